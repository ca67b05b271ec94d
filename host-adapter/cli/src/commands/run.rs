//! `teamcell run`

use anyhow::Result;
use teamcell_contract::Terms;
use teamcell_host::Error;
use teamcell_runtime::Work;

use crate::{
    app::App,
    exit::Exit,
    output, rehearsal, terminal,
    terms::{Safeguards, TermsFlags},
};

#[derive(clap::Args)]
pub struct Args {
    /// A team's id, or the path of a team file
    team: String,
    /// What the team is to do
    mission: String,
    #[command(flatten)]
    terms: TermsFlags,
    /// Wait for a person to approve the plan before any member starts
    #[arg(long)]
    approve_plan: bool,
    #[command(flatten)]
    safeguards: Safeguards,
    /// Cut no output, neither between roles nor in the result
    #[arg(long)]
    full: bool,
    /// Call no model; show the graph and each role's prompt, route, tools and mounts
    #[arg(long)]
    rehearse: bool,
}

pub fn run(app: &App, args: &Args) -> Result<Exit> {
    let work = Work::Team(app.team(&args.team)?);
    let mut terms = args.safeguards.over(Terms { approve_plan: args.approve_plan, ..args.terms.terms(&args.mission) });
    for limit in ["maxRoleOutputChars", "maxResultChars"].into_iter().filter(|_| args.full) {
        terms.limits.insert(limit.into(), u32::MAX.into());
    }
    let ready = args.terms.settle(app, !args.rehearse, |scope| match app.prepare(scope, &work, terms.clone()) {
        // A rehearsal is refused whenever the run would be, except that it needs no model.
        Err(Error::Problem(problem)) if args.rehearse && matches!(&*problem.code, "no-model" | "missing-key") => {
            output::warn(&problem.message);
            app.prepare(scope, &work, Terms { inspect: true, ..terms.clone() })
        }
        ready => ready,
    })?;
    if args.rehearse {
        return rehearsal::print(app, ready).map(|()| Exit::Done);
    }
    terminal::follow(app, terminal::detail(args.full), || ready.start())
}
