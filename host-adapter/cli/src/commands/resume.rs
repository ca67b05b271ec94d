//! `teamcell resume`

use anyhow::Result;
use teamcell_contract::{Resume, RunStatus, View};
use teamcell_host::{Detail, Run};

use crate::{app::App, ceiling::CeilingFlags, exit::Exit, terminal, terms::BudgetFlags};

#[derive(clap::Args)]
pub struct Args {
    /// The run's id, a part of it, or `last`
    run: String,
    #[command(flatten)]
    budget: BudgetFlags,
    /// Approve a role that waits, or `plan`; repeatable
    #[arg(long, value_name = "ROLE")]
    approve: Vec<String>,
    #[command(flatten)]
    ceiling: CeilingFlags,
    /// Show every output whole, whatever the run's limits
    #[arg(long)]
    full: bool,
}

pub fn run(app: &App, Args { run, budget, approve, ceiling, full }: &Args) -> Result<Exit> {
    let mut run = Run::take(app.plugin(), app.home(), &app.run_id(run)?)?;
    // A finished run needs neither its workspace nor its skills, which may be gone.
    if run.view_as::<View>(Detail::Brief)?.status == RunStatus::Completed {
        return terminal::conclude(app, &mut run, terminal::detail(*full));
    }
    let resume = Resume { budget: budget.into(), approve: approve.clone(), ..Resume::default() };
    terminal::follow(app, terminal::detail(*full), || {
        app.resume_with(run, resume, |own, further| ceiling.widen(own, further))
    })
}
