//! `teamcell runs`

mod changes;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use teamcell_contract::{RunSummary, spelling};
use teamcell_host::{Detail, Run};

use self::changes::Which;
use crate::{app::App, exit::Exit, output, terminal};

const MISSION_COLUMNS: usize = 60;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the runs, newest first
    List,
    /// Show a run's result so far
    Show {
        /// The run's id, a part of it, or `last`
        run: String,
        /// Show every output whole, whatever the run's limits
        #[arg(long)]
        full: bool,
        /// Write one self-contained page with the graph, a timeline and every output
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// Print what a run changed, as a patch that `git apply` takes
    Diff {
        #[command(flatten)]
        which: Which,
        /// Print a line for each file in place of the patch
        #[arg(long)]
        stat: bool,
    },
    /// Take back what a run changed, and keep what was changed since
    Undo(Which),
    /// Put in changes that were undone, or made in a copy
    Apply(Which),
    /// Remove a run and its journal, so that it can no longer be shown, resumed or undone
    Delete {
        /// The run's id, a part of it, or `last`
        run: String,
    },
}

pub fn run(app: &App, command: &Command) -> Result<Exit> {
    match command {
        Command::List => list(app)?,
        Command::Diff { which, stat } => return changes::diff(app, which, *stat),
        Command::Undo(which) => return changes::shift(app, which, |id, selection| app.undo(id, selection)),
        Command::Apply(which) => return changes::shift(app, which, |id, selection| app.apply(id, selection)),
        Command::Delete { run } => {
            let run = app.run_id(run)?;
            app.delete_run(&run)?;
            app.print(&json!({ "deleted": run }), || format!("Deleted run {run}."))?;
        }
        Command::Show { run, full, html } => {
            let mut run = Run::read(app.plugin(), app.home(), &app.run_id(run)?)?;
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
