//! `teamcell runs`

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use teamcell_contract::{RunSummary, spelling};
use teamcell_host::{Detail, Run};

use crate::{app::App, exit::Exit, output, terminal};

const MISSION_COLUMNS: usize = 60;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the runs, newest first
    List,
    /// Show a run's result so far
    Show {
        /// The run's id
        run: String,
        /// Show every output whole, whatever the run's limits
        #[arg(long)]
        full: bool,
        /// Write one self-contained page with the graph, a timeline and every output
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// Remove a run and its journal, so that it can no longer be shown or resumed
    Delete {
        /// The run's id
        run: String,
    },
}

pub fn run(app: &App, command: &Command) -> Result<Exit> {
    match command {
        Command::List => list(app)?,
        Command::Delete { run } => {
            Run::delete(app.home(), run)?;
            app.print(&json!({ "deleted": run }), || format!("Deleted run {run}."))?;
        }
        Command::Show { run, full, html } => {
            let mut run = Run::read(app.plugin(), app.home(), run)?;
            if let Some(file) = html {
                let page = run.render("html", Detail::Full)?;
                fs::write(file, page).with_context(|| format!("cannot write {}", file.display()))?;
                output::progress(&format!("wrote {}", file.display()));
            }
            if html.is_none() || app.json {
                terminal::print(app, &mut run, terminal::detail(*full))?;
            }
        }
    }
    Ok(Exit::Done)
}

fn list(app: &App) -> Result<()> {
    let (mut runs, mut diagnostics) = (Vec::new(), Vec::new());
    for id in Run::ids(app.home())? {
        match Run::summary(app.plugin(), app.home(), &id) {
            Ok(summary) => runs.push(summary),
            Err(error) => {
                output::warn(&format!("run {id}: {error}"));
                diagnostics.push(json!({ "run": id, "message": error.to_string() }));
            }
        }
    }
    runs.sort_by_key(|run| std::cmp::Reverse(run.started_at));
    let row = |run: &RunSummary| {
        [run.run.clone(), spelling(&run.status), run.team_name.clone(), output::cut(&run.mission, MISSION_COLUMNS)]
    };
    let table = || match runs.as_slice() {
        [] => "There are no runs yet.".into(),
        runs => output::table(["RUN", "STATUS", "TEAM", "MISSION"], runs.iter().map(row)),
    };
    let listed = |RunSummary { run, status, reason, team, team_name, mission, started_at, usage, .. }: &RunSummary| {
        json!({
            "run": run, "status": status, "reason": reason, "team": team, "teamName": team_name, "mission": mission,
            "startedAt": started_at, "usage": usage,
        })
    };
    app.print(&json!({ "runs": runs.iter().map(listed).collect::<Value>(), "diagnostics": diagnostics }), table)
}
