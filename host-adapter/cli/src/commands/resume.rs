//! `teamcell resume`

use anyhow::Result;
use teamcell_contract::{Resume, RunStatus, Snapshot};
use teamcell_host::Run;

use crate::{
    app::App,
    ceiling::CeilingFlags,
    exit::Exit,
    input,
    outcome::{self, Shown},
    terminal,
    terms::BudgetFlags,
};

#[derive(clap::Args)]
pub struct Args {
    /// The run's id, a part of it, or `last`
    run: String,
    /// More work for a run that has completed or failed, or - to read that from standard input
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// Answer a role's question; repeatable
    #[arg(long, value_name = "ROLE=TEXT", value_parser = answer)]
    answer: Vec<(String, String)>,
    /// Approve a role that waits, or `plan`; repeatable
    #[arg(long, value_name = "ROLE")]
    approve: Vec<String>,
    /// Reject one. A plan that is rejected with a reason goes back to its planner; repeatable
    #[arg(long, value_name = "ROLE[=REASON]")]
    reject: Vec<String>,
    /// The route from now on for roles that have none of their own
    #[arg(long, value_name = "ROUTE")]
    model: Option<String>,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    ceiling: CeilingFlags,
    #[command(flatten)]
    shown: Shown,
}

fn answer(typed: &str) -> Result<(String, String), &'static str> {
    typed.split_once('=').map(|(role, text)| (role.into(), text.into())).ok_or("write it as ROLE=TEXT")
}

pub fn run(app: &App, args: &Args) -> Result<Exit> {
    let message = args.message.as_deref().map(input::words).transpose()?;
    let mut run = Run::take(app.plugin(), app.home(), &app.run_id(&args.run)?)?;
    args.shown.check(&run.snapshot_as::<Snapshot>()?.spec)?;
    // A finished run needs neither its workspace nor its skills, which may be gone.
    if message.is_none() && run.outline()?.status == RunStatus::Completed {
        return outcome::conclude(app, &mut run, &args.shown);
    }
    let resume = Resume {
        message,
        answers: args.answer.iter().cloned().collect(),
        approve: args.approve.clone(),
        reject: args.reject.iter().filter_map(|typed| Some(typed.split('=').next()?.into())).collect(),
        reasons: args.reject.iter().filter_map(|typed| answer(typed).ok()).collect(),
        model: args.model.clone(),
        budget: (&args.budget).into(),
        ..Resume::default()
    };
    terminal::follow(app, &args.shown, || app.resume_with(run, resume, |own, further| args.ceiling.widen(own, further)))
}
