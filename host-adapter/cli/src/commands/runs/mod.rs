//! `teamcell runs`

mod changes;
mod list;
mod talk;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::json;
use teamcell_contract::{Query, Snapshot};
use teamcell_host::Run;

use self::changes::Which;
use crate::{
    app::App,
    exit::Exit,
    outcome::{self, Shown},
    output,
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// List the runs, newest first
    List,
    /// Show a run's result so far
    Show {
        /// The run's id, a part of it, or `last`
        run: String,
        #[command(flatten)]
        shown: Shown,
        /// Write one self-contained page with the history, the diff, the graph and every transcript and output
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// Print a transcript, with tool calls, review rounds and checks
    Log(talk::Log),
    /// Say something to a role at work, or answer its question
    Say(talk::Say),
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
        Command::List => list::run(app)?,
        Command::Log(args) => talk::log(app, args)?,
        Command::Say(args) => talk::say(app, args)?,
        Command::Diff { which, stat } => return changes::diff(app, which, *stat),
        Command::Undo(which) => return changes::shift(app, which, |id, selection| app.undo(id, selection)),
        Command::Apply(which) => return changes::shift(app, which, |id, selection| app.apply(id, selection)),
        Command::Delete { run } => {
            let run = app.run_id(run)?;
            app.delete_run(&run)?;
            app.print(&json!({ "deleted": run }), || format!("Deleted run {run}."))?;
        }
        Command::Show { run, shown, html } => {
            let mut run = Run::read(app.plugin(), app.home(), &app.run_id(run)?)?;
            shown.check(&run.snapshot_as::<Snapshot>()?.spec)?;
            if let Some(file) = html {
                // The page says so itself if the changes are not known.
                let diff = app.diff(run.id(), &Query::Preview(Default::default())).unwrap_or_default();
                run = Run::read(app.plugin(), app.home(), run.id())?;
                let page = run.report_page(app.home(), String::from_utf8_lossy(&diff).into())?;
                fs::write(file, page).with_context(|| format!("cannot write {}", file.display()))?;
                output::progress(&format!("wrote {}", file.display()));
            }
            if html.is_none() || app.json {
                outcome::print(app, &mut run, shown)?;
            }
        }
    }
    Ok(Exit::Done)
}
