//! `teamcell run`

use anyhow::Result;
use teamcell_contract::Terms;
use teamcell_host::Error;
use teamcell_runtime::Work;

use crate::{
    app::App,
    exit::Exit,
    input,
    outcome::Shown,
    output, rehearsal, terminal,
    terms::{Safeguards, TermsFlags},
};

#[derive(clap::Args)]
pub struct Args {
    /// A team's id, or the path of a team file
    team: String,
    /// What the team is to do, or - to read that from standard input
    mission: String,
    /// A text file that every role gets with the mission, or - for standard input; repeatable
    #[arg(long, value_name = "FILE")]
    input: Vec<String>,
    #[command(flatten)]
    terms: TermsFlags,
    /// Wait for a person to approve the plan before any member starts
    #[arg(long)]
    approve_plan: bool,
    #[command(flatten)]
    safeguards: Safeguards,
    #[command(flatten)]
    shown: Shown,
    /// Call no model; show the graph and each role's prompt, route, tools and mounts
    #[arg(long)]
    rehearse: bool,
}

pub fn run(app: &App, args: &Args) -> Result<Exit> {
    let work = Work::Team(app.team(&args.team)?);
    let (mission, inputs) = input::read(&args.mission, &args.input)?;
    let mut terms =
        args.safeguards.over(Terms { inputs, approve_plan: args.approve_plan, ..args.terms.terms(&mission) });
    for limit in ["maxRoleOutputChars", "maxResultChars"].into_iter().filter(|_| args.shown.full) {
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
    args.shown.check(ready.spec())?;
    if args.rehearse {
        return rehearsal::print(app, ready).map(|()| Exit::Done);
    }
    terminal::follow(app, &args.shown, || ready.start())
}
