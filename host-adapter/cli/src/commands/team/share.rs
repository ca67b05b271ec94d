//! `teamcell team import` and `export`

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::json;
use teamcell_contract::{
    CAPTAIN, CollisionChoice, ExportedTeam, ImportTeam, ImportedRole, ImportedTeam, RoleAction, TeamAction, spelling,
};
use teamcell_host::{decode, encode};
use teamcell_runtime::read_text;

use super::{ask, change};
use crate::{app::App, commands::word, output};

const CHOICES: [&str; 2] = ["replace", "rename"];

#[derive(clap::Args)]
pub struct Import {
    /// A share document of version 1, 2 or 3, or a team file
    file: PathBuf,
    /// Show what would happen, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// If a team has the same name: update it, or add this one as "NAME 2"
    #[arg(long, value_parser = word::<CollisionChoice>(&CHOICES), default_value = CHOICES[0], value_name = "CHOICE")]
    on_collision: CollisionChoice,
    /// If the updated team has a role of the same name: update it, or add this one as "NAME 2"
    #[arg(long, value_parser = word::<CollisionChoice>(&CHOICES), default_value = CHOICES[0], value_name = "CHOICE")]
    on_role_collision: CollisionChoice,
    /// The choice for one role. The captain is @captain
    #[arg(long = "role", value_parser = role_choice, value_name = "ROLE=CHOICE")]
    roles: Vec<(String, CollisionChoice)>,
    /// The team to create or update, whatever its name
    #[arg(long)]
    id: Option<String>,
    /// Put the team in this category
    #[arg(long)]
    category: Option<String>,
}

#[derive(clap::Args)]
pub struct Export {
    /// The team's id
    id: String,
    /// Write to this file, or into this folder, instead of standard output
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

fn role_choice(typed: &str) -> Result<(String, CollisionChoice), &'static str> {
    let choice = |(role, choice): (&str, &str)| Some((role.into(), serde_json::from_value(choice.into()).ok()?));
    typed.rsplit_once('=').and_then(choice).ok_or("write ROLE=replace or ROLE=rename")
}

pub fn import(app: &App, args: &Import) -> Result<()> {
    let request = ImportTeam {
        file: args.file.to_string_lossy().into(),
        text: read_text(&args.file)?,
        dry_run: args.dry_run,
        id: args.id.clone(),
        category: args.category.clone(),
        revision: None,
        on_collision: args.on_collision,
        on_role_collision: args.on_role_collision,
        roles: args.roles.iter().cloned().collect(),
    };
    let imported: ImportedTeam = decode(&change(app, |teams, cx| teams.call_import_team(cx, &encode(&request)))?)?;
    output::warn_of(&imported.warnings);
    app.print(&imported, || {
        let verb = match (imported.action, args.dry_run) {
            (TeamAction::Created, false) => "Created",
            (TeamAction::Created, true) => "Would create",
            (TeamAction::Replaced, false) => "Updated",
            (TeamAction::Replaced, true) => "Would update",
            _ => "Nothing to change in",
        };
        let row = |ImportedRole { key, name, action }: &ImportedRole| {
            let title = if key == CAPTAIN && *action != RoleAction::Renamed { " (captain)" } else { "" };
            [format!("{name}{title}"), spelling(action)]
        };
        let roles = output::table(["ROLE", "ACTION"], imported.roles.iter().map(row));
        let changed = if imported.changed.is_empty() {
            String::new()
        } else {
            format!("Changes: {}", imported.changed.join(", "))
        };
        format!("{verb} {} ({})\n{roles}\n{changed}", imported.id, output::one_line(&imported.name))
    })
}

pub fn export(app: &App, Export { id, output }: &Export) -> Result<()> {
    let ExportedTeam { file_name, text, left_out } = ask(app, |teams, cx| teams.call_export_team(cx, id))?;
    left_out.iter().for_each(|what| output::progress(&format!("left out: {what}")));
    let Some(path) = output else {
        // With or without --json, standard output is the document, so that it can be redirected.
        return Ok(output::print_text(&text)?);
    };
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
    }
    let file = if path.is_dir() { path.join(file_name) } else { path.clone() };
    fs::write(&file, &text).with_context(|| format!("cannot write {}", file.display()))?;
    let result = json!({ "id": id, "file": file.to_string_lossy(), "leftOut": left_out });
    app.print(&result, || format!("Wrote {}", file.display()))
}
