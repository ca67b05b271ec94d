//! Brings in files from elsewhere: roster entries, and Claude Code's subagents.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{
    ImportSubagents, ImportedSubagent, ImportedSubagents, Route, Settings, SkippedFile, Subagent, SubagentStatus,
};

use super::{Draft, Found, Id, base::SubagentRoute, claude, entry::SubagentChecks, store};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
    team::settings::SettingsChecks,
};

const PLUGIN_PARTS: [&str; 6] = ["commands", "skills", "hooks", "output-styles", "rules", "scripts"];

/// Needs the lock.
pub fn import(home: &Home, files: &[Found], options: &ImportSubagents) -> Result<ImportedSubagents> {
    let mut report = ImportedSubagents::default();
    let mut files: Vec<&Found> = files.iter().collect();
    files.sort_by_key(|found| &found.path);
    let mut drafts = Vec::new();
    let plugins: BTreeSet<&str> = files.iter().filter_map(|found| plugin_of(&found.path)).collect();
    let mut parts: BTreeMap<&str, usize> = BTreeMap::new();
    for found in files {
        if let Some(part) = plugins.iter().rev().find_map(|plugin| other_part(plugin, &found.path)).flatten() {
            *parts.entry(part).or_default() += 1;
            continue;
        }
        let file = format!("{}{}", options.root, found.path);
        match draft(found, &file, &options.settings) {
            Ok((wanted, draft)) => drafts.push((file, wanted, draft)),
            Err(problem) => report.skipped.push(SkippedFile { file, reason: problem.message }),
        }
    }
    for (part, count) in parts {
        let file = format!("{}{part}", options.root);
        let what = if part.ends_with("skills/") {
            "skills; bring them in with `teamcell skill import`"
        } else {
            "no subagents"
        };
        report
            .skipped
            .push(SkippedFile { reason: format!("{file}: {count} file(s) of a plugin, which are {what}"), file });
    }
    let mut importer = Importer::new(home, drafts.iter().map(|(_, wanted, _)| wanted.clone()));
    (importer.replace, importer.dry_run) = (options.replace, options.dry_run);
    // A whole collection tends to name the same few models.
    let mut by_route_warning: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (file, wanted, draft) in drafts {
        let (id, status) = importer.place(&wanted, &draft)?;
        if id != wanted {
            report.warnings.push(format!("{file}: another subagent is called {wanted}, so this one is {id}"));
        }
        report.warnings.extend(draft.warnings);
        if let Some(why) = route_warning(&draft.entry, &options.settings) {
            by_route_warning.entry(why).or_default().push(id.to_string());
        }
        report.imported.push(ImportedSubagent { id: id.to_string(), file, status });
    }
    report.warnings.extend(by_route_warning.iter().map(|(why, ids)| format!("{}: {why}", ids.join(", "))));
    Ok(report)
}

/// The folder of a Claude Code plugin, with its closing `/`, if `path` is in one of the folders that make one.
fn plugin_of(path: &str) -> Option<&str> {
    let starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
    let mut folders =
        starts.filter(|&at| path[at..].starts_with("agents/") || path[at..].starts_with(".claude-plugin/"));
    folders.next().map(|at| &path[..at])
}

/// For a path in `plugin`, the folder that holds it if that is for something else than agents. Slash commands and
/// output styles look just like them.
fn other_part<'a>(plugin: &str, path: &'a str) -> Option<Option<&'a str>> {
    let folder = path.strip_prefix(plugin)?.split_once('/').map(|(folder, _)| folder);
    Some(folder.filter(|folder| PLUGIN_PARTS.contains(folder)).map(|folder| &path[..plugin.len() + folder.len() + 1]))
}

fn draft(found: &Found, file: &str, settings: &Settings) -> Result<(Id, Draft)> {
    let skip = |why: &str| Err(Problem::invalid("skipped", format!("{file}: {why}")));
    let name = found.path.rsplit('/').next().unwrap_or_default();
    match found.path.split('/').find(|part| part.starts_with('_')) {
        Some("_groups" | "_profiles") => return skip("not an entry; `teamcell migrate` brings groups and profiles"),
        Some(_) => return skip("a name that starts with `_` is set aside"),
        None if name == "SKILL.md" => return skip("a skill; bring it in with `teamcell skill import`"),
        None => {}
    }
    let source = found.source(file)?;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let draft = match extension.to_lowercase().as_str() {
        "yaml" | "yml" => Draft::read(&source)?,
        "md" => claude::read(&source, settings)?,
        _ => return skip("not a .yaml, .yml or .md file"),
    };
    Ok((Id::derived(draft.name.as_deref().into_iter().chain([stem])), draft))
}

/// What a delegation would say of the entry's route, as the configuration stands.
pub fn route_warning(entry: &Subagent, settings: &Settings) -> Option<String> {
    let caller: Option<Route> = settings.model.as_ref().and_then(|model| settings.route(model).ok());
    let mut doubts = Vec::new();
    let fault = entry.route(settings, caller.as_ref(), &mut doubts).err().filter(|fault| fault.code != "no-model");
    fault.or(doubts.pop()).map(|fault| fault.message)
}

/// Gives a batch of drafts their ids and writes them, so that the same batch again changes nothing.
pub struct Importer<'a> {
    home: &'a Home,
    /// No draft is numbered into an id that another one asks for.
    wanted: BTreeSet<Id>,
    placed: BTreeMap<Id, Subagent>,
    pub replace: bool,
    pub dry_run: bool,
}

impl<'a> Importer<'a> {
    pub fn new(home: &'a Home, wanted: impl IntoIterator<Item = Id>) -> Self {
        Self { home, wanted: wanted.into_iter().collect(), placed: BTreeMap::new(), replace: false, dry_run: false }
    }

    pub fn place(&mut self, wanted: &Id, draft: &Draft) -> Result<(Id, SubagentStatus)> {
        let numbered = (2..).map(|number| wanted.numbered(number)).filter(|id| !self.wanted.contains(id));
        let mut ids = [wanted.clone()].into_iter().chain(numbered);
        let (id, status) = ids.find_map(|id| Some((id.clone(), self.fit(&id, &draft.entry)?))).expect("ids do not end");
        if status != SubagentStatus::Unchanged && !self.dry_run {
            store::write(self.home, &id, &draft.text)?;
        }
        self.placed.insert(id.clone(), draft.entry.clone());
        Ok((id, status))
    }

    /// What placing `entry` at `id` would be, or `None` if the id is another's.
    fn fit(&self, id: &Id, entry: &Subagent) -> Option<SubagentStatus> {
        if let Some(placed) = self.placed.get(id) {
            return (placed == entry).then_some(SubagentStatus::Unchanged);
        }
        match store::source(self.home, id) {
            Ok(None) => Some(SubagentStatus::Added),
            Ok(Some(stored)) if Subagent::read(&stored).is_ok_and(|(stored, _)| stored == *entry) => {
                Some(SubagentStatus::Unchanged)
            }
            _ => self.replace.then_some(SubagentStatus::Replaced),
        }
    }
}
