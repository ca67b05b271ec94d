//! `teamcell skill`

mod change;
mod import;
mod show;
mod usage;

use anyhow::Result;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use teamcell_host::Skills;

use crate::{app::App, exit::Exit, output};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// List the library's skills
    List,
    /// Show a skill's files, dependencies and roles, or print one of its files
    Show(show::Show),
    /// Import a skill's folder, a ZIP archive or a tree of many skills
    Import(import::Import),
    /// Change one of a skill's files in $VISUAL or $EDITOR
    Edit(change::Edit),
    /// Add, replace or delete one of a skill's files
    Write(change::Write),
    /// Make an editable copy of a skill
    Copy(change::Copy),
    /// Discard the changes to a copy of a built-in skill
    Restore(Named),
    /// Show or set what a skill needs
    Deps(usage::Deps),
    /// Give a skill to a role
    Assign(usage::RoleSkill),
    /// Take a skill from a role
    Unassign(usage::RoleSkill),
    /// Delete a skill, unless something holds it
    Remove(usage::Remove),
    /// Discard the old versions that no run holds any more
    Prune,
}

#[derive(clap::Args)]
pub struct Named {
    /// The skill's name
    skill: String,
}

pub fn run(app: &App, command: &Command) -> Result<Exit> {
    let skills = &mut app.here().iter().try_fold(Skills::open(app.plugin(), app.home())?, Skills::within)?;
    match command {
        Command::Import(args) => return import::run(app, skills, args),
        Command::Remove(args) => return usage::remove(app, skills, args),
        Command::List => show::list(app, skills),
        Command::Show(args) => show::show(app, skills, args),
        Command::Edit(args) => change::edit(app, skills, args),
        Command::Write(args) => change::write(app, skills, args),
        Command::Copy(args) => change::copy(app, skills, args),
        Command::Restore(Named { skill }) => change::restore(app, skills, skill),
        Command::Deps(args) => usage::deps(app, skills, args),
        Command::Assign(args) => usage::assign(app, skills, args),
        Command::Unassign(args) => usage::unassign(app, skills, args),
        Command::Prune => change::prune(app, skills),
    }?;
    Ok(Exit::Done)
}

/// What `Skills::change` gives.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Committed<R> {
    #[serde(flatten)]
    report: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_pruned: Option<String>,
}

impl<R: DeserializeOwned> Committed<R> {
    fn read(report: Value) -> Result<Self> {
        let committed: Self = serde_json::from_value(report)?;
        committed.not_pruned.iter().for_each(|why| output::warn(&format!("old versions were kept: {why}")));
        Ok(committed)
    }
}

/// A report, with the error that the command exits by.
#[derive(Serialize)]
struct WithError<R> {
    #[serde(flatten)]
    report: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Value>,
}
