//! `teamcell migrate`

mod settings;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde_json::json;
use teamcell_contract::{ItemStatus, LeftBehind, MigrateOptions, MigratedItem, MigrationReport, spelling};
use teamcell_host::Skills;
use teamcell_runtime::folder;

use crate::{
    app::App,
    exit::{Exit, invalid},
    found::{Gathered, not_a_subagent},
    output,
};

const PATCH: &str = "cordis.patch.yml";
const OVERRIDES: &str = "storages/team-models/state.json";

#[derive(clap::Args)]
pub struct Args {
    /// Harness's home, which is only read [default: $DSH_HOME, or ~/.dsh]
    harness_home: Option<PathBuf>,
    /// Report what would happen, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// The profile that comes first where profiles differ [default: web]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// The roster's folder, if the plugin's `entriesDir` moved it
    #[arg(long, value_name = "DIR")]
    entries_dir: Option<PathBuf>,
    /// The skill library's folder, if the plugin's `skillRoot` moved it
    #[arg(long, value_name = "DIR")]
    skill_root: Option<PathBuf>,
}

pub fn run(app: &App, args: &Args) -> Result<Exit> {
    let harness = args.harness_home.clone().or_else(|| folder("DSH_HOME", ".dsh")).unwrap_or_default();
    for named in [&harness].into_iter().chain(&args.entries_dir).chain(&args.skill_root) {
        fs::read_dir(named).map_err(|error| invalid("unreadable-file", format!("{}: {error}", named.display())))?;
    }
    let gathered = gather(&harness, args)?;
    let options = MigrateOptions {
        settings: app.config()?.settings,
        dry_run: args.dry_run,
        profile: args.profile.clone(),
        own_entries_dir: args.entries_dir.is_some(),
        own_skill_root: args.skill_root.is_some(),
        ..MigrateOptions::default()
    };
    let report =
        Skills::open(app.plugin(), app.home())?.migrate(&app.home().lock()?, &gathered.files, &json!(options))?;
    let report: MigrationReport = serde_json::from_value(report)?;
    output::warn_of(&report.warnings);
    app.print(&report, || describe(&report, &harness))?;
    Ok(Exit::Done)
}

/// Exactly what `migration.migrate` lists. The rest of a Harness home, which holds its credentials, is never opened.
fn gather(harness: &Path, args: &Args) -> Result<Gathered> {
    let mut gathered = Gathered::default();
    let profiles = fs::read_dir(harness.join("profiles")).into_iter().flatten().flatten();
    let patches = profiles.map(|profile| format!("profiles/{}/{PATCH}", profile.file_name().to_string_lossy()));
    for path in [PATCH, "settings.yaml", "settings.yaml.imported"].map(String::from).into_iter().chain(patches) {
        gathered.optional(&harness.join(&path), path)?;
    }
    for found in &mut gathered.files {
        found.content = found.content.clone().and_then(settings::of_plugins);
    }
    gathered.optional(&harness.join(OVERRIDES), OVERRIDES.into())?;

    // The plugin keeps its roster in ~/.dsh wherever Harness's home is.
    let usual = [Some(harness.join("subagents")), env::home_dir().map(|home| home.join(".dsh/subagents"))];
    if let Some(entries) = args.entries_dir.clone().or_else(|| usual.into_iter().flatten().find(|path| path.is_dir())) {
        let is_markdown = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"));
        let unwanted = |path: &Path| not_a_subagent(path).or(is_markdown(path).then_some("not YAML"));
        gathered.tree(&entries, "subagents/", true, unwanted)?;
    }

    let skills = args.skill_root.clone().unwrap_or_else(|| harness.join("agent-team-presets/team-skills"));
    for name in ["registry.json", "bindings.json"] {
        gathered.optional(&skills.join(name), format!("team-skills/{name}"))?;
    }
    for (name, unwanted) in [("assets", None), ("inbox", Some("not in the library"))] {
        if skills.join(name).is_dir() {
            gathered.tree(&skills.join(name), &format!("team-skills/{name}/"), false, |_| unwanted)?;
        }
    }
    Ok(gathered)
}

fn describe(report: &MigrationReport, harness: &Path) -> String {
    let (came, left) = (&report.items, &report.left_behind);
    if came.is_empty() && left.is_empty() {
        return format!("{} holds no teams, skills, subagents or model overrides.", harness.display());
    }
    let changes: Vec<&MigratedItem> = came.iter().filter(|item| item.status != ItemStatus::Unchanged).collect();
    let mut parts = Vec::new();
    if !changes.is_empty() {
        let row =
            |item: &&MigratedItem| [spelling(&item.kind), spelling(&item.status), item.name.clone(), item.id.clone()];
        parts.push(output::table(["KIND", "STATUS", "IN HARNESS", "HERE"], changes.iter().map(row)));
    }
    if !left.is_empty() {
        let line = |LeftBehind { kind, name, reason }: &LeftBehind| format!("\n  {} {name}: {reason}", spelling(kind));
        parts.push(format!("Left behind:{}", left.iter().map(line).collect::<String>()));
    }
    let (changed, unchanged) = (changes.len(), came.len() - changes.len());
    let note = if report.dry_run { " This was a dry run: nothing changed." } else { "" };
    parts.push(format!("{changed} brought over, {unchanged} here already, {} left behind.{note}", left.len()));
    parts.join("\n\n")
}
