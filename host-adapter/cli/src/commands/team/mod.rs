//! `teamcell team`

mod category;
mod check;
mod edit;
mod share;
mod view;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::json;
use teamcell_contract::{Restored, RestoredTeam, TeamListing, TeamQuery};
use teamcell_host::{Context, Reply, decode, encode, wit::exports::teamcell::plugin::presets::Guest};

use crate::{app::App, exit::Exit};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// List or search teams
    List(view::List),
    /// Show a team's roles
    Show(view::Show),
    /// Create a team
    New(edit::New),
    /// Copy a team
    Duplicate {
        /// The team to copy
        id: String,
        /// The copy's id. Without it, one made from its name
        new_id: Option<String>,
        /// The copy's name
        #[arg(long)]
        name: Option<String>,
    },
    /// Change a team in $VISUAL or $EDITOR, or from the flags
    Edit(edit::Edit),
    /// Rename a role, with all that refers to it
    RenameRole {
        /// The team's id
        id: String,
        /// A member's name, or the captain's
        role: String,
        /// Its new name
        name: String,
    },
    /// Delete a team. A built-in one stays deleted until it is restored
    Delete {
        /// The team's id
        id: String,
    },
    /// Find what is wrong in a team, without calling a model
    Check(check::Check),
    /// Import a share document or a team file
    Import(share::Import),
    /// Write a team as a share document, without routes or policies
    Export(share::Export),
    /// Bring back the shipped fields of a built-in team, keeping local routes and policies
    Restore {
        /// The team's id
        #[arg(required_unless_present = "all")]
        id: Option<String>,
        /// Restore every built-in team
        #[arg(long, conflicts_with = "id")]
        all: bool,
    },
    /// Show or change the team that a conversation has selected
    Select {
        /// The team to select. Without it, the selection is shown
        id: Option<String>,
        /// The conversation's id in its host
        #[arg(long)]
        conversation: String,
        /// Select no team
        #[arg(long, conflicts_with = "id")]
        none: bool,
    },
    /// Group teams in categories of your own
    #[command(subcommand)]
    Category(category::Command),
}

pub fn run(app: &App, command: &Command) -> Result<Exit> {
    match command {
        Command::List(args) => view::list(app, args)?,
        Command::Show(args) => view::show(app, args)?,
        Command::New(args) => edit::new(app, args)?,
        Command::Duplicate { id, new_id, name } => {
            let copy = change(app, |teams, cx| teams.call_duplicate(cx, id, new_id.as_deref(), name.as_deref()))?;
            edit::print_saved(app, "Created", &copy)?;
        }
        Command::Edit(args) => edit::edit(app, args)?,
        Command::RenameRole { id, role, name } => {
            edit::print_saved(app, "Saved", &change(app, |teams, cx| teams.call_rename_role(cx, id, role, name))?)?;
        }
        Command::Delete { id } => {
            change(app, |teams, cx| teams.call_delete(cx, id, None))?;
            app.print(&json!({ "id": id }), || format!("Deleted {id}"))?;
        }
        Command::Check(args) => return check::run(app, args),
        Command::Import(args) => share::import(app, args)?,
        Command::Export(args) => share::export(app, args)?,
        Command::Restore { id, .. } => restore(app, id.as_deref())?,
        Command::Select { id, conversation, none } => select(app, conversation, id.as_deref(), *none)?,
        Command::Category(command) => category::run(app, command)?,
    }
    Ok(Exit::Done)
}

fn restore(app: &App, id: Option<&str>) -> Result<()> {
    let restored: Restored = decode(&change(app, |teams, cx| teams.call_restore(cx, id))?)?;
    app.print(&restored, || {
        let line = |RestoredTeam { id, changed, .. }: &RestoredTeam| match changed.join(", ") {
            changed if changed.is_empty() => format!("Restored {id}\n"),
            changed => format!("Restored {id}: {changed}\n"),
        };
        let lines: String = restored.teams.iter().map(line).collect();
        if lines.is_empty() { "Nothing to restore".into() } else { lines }
    })
}

fn select(app: &App, conversation: &str, id: Option<&str>, none: bool) -> Result<()> {
    if id.is_some() || none {
        change(app, |teams, cx| teams.call_select(cx, conversation, id))?;
    }
    let id = app.store()?.presets(|teams, cx| teams.call_selected(cx, conversation))?;
    app.print(&json!({ "conversation": conversation, "id": id }), || id.clone().unwrap_or("No team".into()))
}

/// Makes a call that only reads, and parses its answer.
fn ask<T: DeserializeOwned>(app: &App, call: impl FnOnce(&Guest, &mut Context) -> Reply<String>) -> Result<T> {
    Ok(decode(&app.store()?.presets(call)?)?)
}

fn listing(app: &App, query: &TeamQuery) -> Result<TeamListing> {
    ask(app, |teams, cx| teams.call_list(cx, &encode(query)))
}

/// Makes a call under the store's lock.
fn change<T>(app: &App, call: impl FnOnce(&Guest, &mut Context) -> Reply<T>) -> Result<T> {
    let mut store = app.store()?;
    let _lock = app.home().lock()?;
    Ok(store.presets(call)?)
}
