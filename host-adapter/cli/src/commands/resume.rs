//! `teamcell resume`

use anyhow::Result;
use serde_json::json;
use teamcell_host::{Detail, Run};

use crate::{app::App, driver::Job, exit::Exit, terminal, terms::Budget};

#[derive(clap::Args)]
pub struct Args {
    /// The run's id
    run: String,
    #[command(flatten)]
    budget: Budget,
    /// Approve a role that waits, or `plan`; repeatable
    #[arg(long, value_name = "ROLE")]
    approve: Vec<String>,
    /// Show every output whole, whatever the run's limits
    #[arg(long)]
    full: bool,
}

pub fn run(app: &App, Args { run, budget, approve, full }: &Args) -> Result<Exit> {
    let mut run = Run::take(&app.plugin, &app.home, run)?;
    // A finished run needs neither its workspace nor its skills, which may be gone.
    if run.view(Detail::Brief)?["status"] == "completed" {
        return terminal::conclude(app, &mut run, terminal::detail(*full));
    }
    terminal::follow(app, terminal::detail(*full), || {
        Job::resume(app, run, json!({ "type": "resume", "budget": budget, "approve": approve }))
    })
}
