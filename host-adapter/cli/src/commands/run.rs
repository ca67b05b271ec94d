//! `teamcell run`

use anyhow::Result;
use serde_json::{Value, json};
use teamcell_host::{Error, Instance};

use crate::{app::App, driver::Job, exit::Exit, output, rehearsal, terminal, terms::TermsFlags};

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
    /// Cut no output, neither between roles nor in the result
    #[arg(long)]
    full: bool,
    /// Call no model; show the graph and each role's prompt, route, tools and mounts
    #[arg(long)]
    rehearse: bool,
}

pub fn run(app: &App, args: &Args) -> Result<Exit> {
    let team = app.team(&args.team)?;
    let prepare = |store: &mut Instance, mut request: Value| {
        (request["team"], request["mission"]) = (team.clone(), json!(args.mission));
        request["approvePlan"] = args.approve_plan.into();
        for limit in ["maxRoleOutputChars", "maxResultChars"].into_iter().filter(|_| args.full) {
            request["limits"][limit] = u32::MAX.into();
        }
        match store.presets(|presets, cx| presets.call_prepare(cx, &request.to_string())) {
            // A rehearsal is refused whenever the run would be, except that it needs no model.
            Err(Error::Problem(problem)) if args.rehearse && matches!(&*problem.code, "no-model" | "missing-key") => {
                output::warn(&problem.message);
                request["inspect"] = true.into();
                store.presets(|presets, cx| presets.call_prepare(cx, &request.to_string()))
            }
            prepared => prepared,
        }
    };
    let (setting, lock) = args.terms.settle(app, !args.rehearse, prepare)?;
    if args.rehearse {
        drop(lock);
        return rehearsal::print(&setting).map(|()| Exit::Done);
    }
    terminal::follow(app, terminal::detail(args.full), || Job::start(setting).inspect(|_| drop(lock)))
}
