//! `teamcell roster`

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Map, Value, json};
use teamcell_contract::{
    BackgroundMode, ImportSubagents, ImportedSubagents, ListedSubagent, Roster, RosterDiagnostic, Subagent,
    SubagentFile, spelling,
};
use teamcell_host::{decode, encode};

use super::word;
use crate::{
    app::App,
    exit::{Exit, invalid},
    found::{Gathered, not_a_subagent},
    output,
};

const SHOWN_DESCRIPTION_COLUMNS: usize = 70;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the subagents, and what is wrong with any file
    List,
    /// Print a subagent's file
    Show { id: String },
    /// Add a subagent
    #[command(mut_arg("description", |description| description.required(true)))]
    New {
        id: String,
        #[command(flatten)]
        keys: Keys,
    },
    /// Change a subagent, keeping its file's comments
    Edit {
        id: String,
        #[command(flatten)]
        keys: Keys,
        /// Remove a key, such as model or toolFilter
        #[arg(long, value_name = "KEY", value_delimiter = ',')]
        unset: Vec<String>,
    },
    /// Delete a subagent
    Delete { id: String },
    /// Import roster YAML or Claude Code subagents (.md), from a file or a whole folder
    Import {
        path: PathBuf,
        /// Overwrite a different subagent of the same id, instead of numbering the new one
        #[arg(long)]
        replace: bool,
        /// Report what would happen, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
}

#[derive(Clone, clap::Args)]
pub struct Keys {
    /// What it is for. Agents choose by this
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    /// Its system prompt
    #[arg(long, value_name = "TEXT")]
    persona: Option<String>,
    /// Its provider [default: the caller's]
    #[arg(long)]
    provider: Option<String>,
    /// Its model; without a provider, also a route or an alias [default: the caller's]
    #[arg(long)]
    model: Option<String>,
    /// Its reasoning effort, such as high
    #[arg(long)]
    effort: Option<String>,
    /// The longest reply
    #[arg(long, value_name = "N")]
    max_tokens: Option<u32>,
    /// The only tools that it gets, such as read,grep
    #[arg(long, value_name = "NAMES")]
    tools: Option<String>,
    /// Tools that it never gets
    #[arg(long, value_name = "NAMES")]
    deny: Option<String>,
    /// How deep it and what it starts may be in a chain of delegation
    #[arg(long, value_name = "N")]
    max_depth: Option<u32>,
    /// Whether it takes later messages
    #[arg(long, value_parser = word::<BackgroundMode>(&["one-shot", "continuable"]))]
    mode: Option<BackgroundMode>,
    /// Whether it can be used
    #[arg(long)]
    enabled: Option<bool>,
}

pub fn run(app: &App, command: &Command) -> Result<Exit> {
    match command {
        Command::List => list(app),
        Command::Show { id } => show(app, id),
        Command::New { id, keys } => save(app, id, keys.over(json!({})), None),
        Command::Edit { id, keys, unset } => edit(app, id, keys, unset),
        Command::Delete { id } => delete(app, id),
        Command::Import { path, replace, dry_run } => import(app, path, *replace, *dry_run),
    }
}

fn list(app: &App) -> Result<Exit> {
    let listing: Roster = decode(&app.store()?.roster(|roster, cx| roster.call_list(cx))?)?;
    for RosterDiagnostic { severity, message, .. } in &listing.diagnostics {
        output::progress(&format!("{}: {message}", spelling(severity)));
    }
    app.print(&listing, || {
        if listing.subagents.is_empty() {
            return "There are no subagents. Add one with `teamcell roster new` or `teamcell roster import`.".into();
        }
        output::table(["ID", "MODEL", "MODE", "DESCRIPTION"], listing.subagents.iter().map(row))
    })?;
    Ok(Exit::Done)
}

fn row(ListedSubagent { id, entry, .. }: &ListedSubagent) -> [String; 4] {
    let model = entry.model.as_deref().unwrap_or("(caller's)");
    let provider = entry.provider.as_ref().map(|provider| format!("{provider}/")).unwrap_or_default();
    let effort = entry.reasoning_effort.as_ref().map(|effort| format!("${effort}")).unwrap_or_default();
    let mode =
        if entry.is_enabled() { spelling(&entry.background_mode.unwrap_or_default()) } else { "disabled".into() };
    [id.clone(), format!("{provider}{model}{effort}"), mode, output::cut(&entry.description, SHOWN_DESCRIPTION_COLUMNS)]
}

fn load(app: &App, id: &str) -> Result<SubagentFile> {
    let loaded: SubagentFile = decode(&app.store()?.roster(|roster, cx| roster.call_load(cx, id))?)?;
    loaded.error.as_ref().map_or(Ok(()), |error| Err(invalid("invalid-subagent", error)))?;
    Ok(loaded)
}

fn show(app: &App, id: &str) -> Result<Exit> {
    let loaded = load(app, id)?;
    output::warn_of(&loaded.warnings);
    app.print(&loaded, || loaded.text.clone())?;
    Ok(Exit::Done)
}

fn edit(app: &App, id: &str, keys: &Keys, unset: &[String]) -> Result<Exit> {
    let loaded = load(app, id)?;
    let mut entry = json!(loaded.entry);
    for key in unset {
        entry[key] = Value::Null;
    }
    // Null removes a key and lets the guest name a misspelt one, but a null `enabled` is refused.
    if let Some(fields) = entry.as_object_mut() {
        fields.retain(|key, value| key != "enabled" || !value.is_null());
    }
    save(app, id, keys.over(entry), Some(&loaded.revision))
}

fn save(app: &App, id: &str, entry: Value, revision: Option<&str>) -> Result<Exit> {
    let mut store = app.store()?;
    let lock = app.home().lock()?;
    let revision = store.roster(|roster, cx| roster.call_save(cx, id, &entry.to_string(), revision))?;
    drop(lock);
    app.print(&json!({ "id": id, "revision": revision }), || format!("Saved {id}."))?;
    Ok(Exit::Done)
}

fn delete(app: &App, id: &str) -> Result<Exit> {
    let mut store = app.store()?;
    let lock = app.home().lock()?;
    store.roster(|roster, cx| roster.call_delete(cx, id, None))?;
    drop(lock);
    app.print(&json!({ "id": id }), || format!("Deleted {id}."))?;
    Ok(Exit::Done)
}

fn import(app: &App, path: &Path, replace: bool, dry_run: bool) -> Result<Exit> {
    let metadata =
        path.metadata().map_err(|error| invalid("unreadable-file", format!("{}: {error}", path.display())))?;
    let mut gathered = Gathered::default();
    let root = if metadata.is_dir() {
        gathered.tree(path, "", true, not_a_subagent)?;
        path
    } else {
        gathered.file(path, path.file_name().unwrap_or_default().to_string_lossy().into())?;
        path.parent().unwrap_or(path)
    };
    let mut store = app.store()?;
    let root = teamcell_host::with_slashes(&root.join(""));
    let options = encode(&ImportSubagents { settings: app.config()?.settings, root, replace, dry_run });
    let lock = app.home().lock()?;
    let report = store.roster(|roster, cx| roster.call_import_files(cx, &gathered.files, &options))?;
    drop(lock);

    let report: ImportedSubagents = decode(&report)?;
    let (imported, skipped) = (&report.imported, &report.skipped);
    output::warn_of(&report.warnings);
    skipped.iter().for_each(|file| output::progress(&format!("skipped {}", file.reason)));
    app.print(&report, || {
        let rows = imported.iter().map(|entry| [entry.id.clone(), spelling(&entry.status), entry.file.clone()]);
        let table =
            if imported.is_empty() { String::new() } else { output::table(["ID", "STATUS", "FROM"], rows) + "\n" };
        let note = if dry_run { " This was a dry run: nothing changed." } else { "" };
        format!("{table}{} imported, {} skipped.{note}", imported.len(), skipped.len())
    })?;
    Ok(if imported.is_empty() { Exit::BadInput } else { Exit::Done })
}

impl Keys {
    /// `entry` with the keys that were given. It stays JSON, so that the component can name a key that `--unset` misspelt.
    fn over(&self, mut entry: Value) -> Value {
        let Self { description, persona, provider, model, effort, max_tokens, tools, deny, max_depth, mode, enabled } =
            self.clone();
        let description = description.unwrap_or_default();
        let given = Subagent {
            description,
            persona,
            provider,
            model,
            reasoning_effort: effort,
            max_tokens,
            max_depth,
            background_mode: mode,
            enabled,
            ..Subagent::default()
        };
        let given: Map<String, Value> = serde_json::from_value(json!(given)).unwrap_or_default();
        for (key, value) in given.into_iter().filter(|(key, _)| key != "description" || self.description.is_some()) {
            entry[key] = value;
        }
        for (key, names) in [("allow", tools), ("deny", deny)] {
            names.into_iter().for_each(|names| entry["toolFilter"][key] = names.into());
        }
        entry
    }
}
