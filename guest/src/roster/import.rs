//! Brings in files from elsewhere: roster entries, and Claude Code's subagents.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use teamcell_yaml::suggest;

use super::{
    Entry, Id, claude,
    entry::{KEYS, resembles},
    store,
};
use crate::{
    home::Home,
    problem::{Fault, Problem, Result},
    route::Route,
    settings::Settings,
    source::Source,
};

/// Ignoring a key like one of these would let the subagent do what its author kept from it.
const LIMITS: [&str; 6] = ["toolFilter", "tools", "allow", "deny", "maxDepth", "enabled"];
const PLUGIN_PARTS: [&str; 6] = ["commands", "skills", "hooks", "output-styles", "rules", "scripts"];

/// A file that a host has found.
#[derive(Debug, Clone)]
pub struct Found {
    /// With `/` between its parts.
    pub path: String,
    /// Its bytes, or why the host did not read it.
    pub content: Result<Vec<u8>, String>,
    pub executable: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub settings: Settings,
    /// What precedes each path in messages.
    pub root: String,
    /// Whether a different entry with the same id is overwritten. Otherwise the new one gets another id.
    pub replace: bool,
    pub dry_run: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub imported: Vec<Imported>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Imported {
    pub id: Id,
    pub file: String,
    pub status: Status,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Added,
    Replaced,
    Unchanged,
}

#[derive(Debug, Serialize)]
pub struct Skipped {
    pub file: String,
    /// Starts with the file, and the line where there is one.
    pub reason: String,
}

/// An entry that has no id yet.
#[derive(Debug)]
pub struct Draft {
    /// What it calls itself, where that may differ from its file's name.
    pub name: Option<String>,
    pub entry: Entry,
    /// What its file will hold.
    pub text: String,
    pub warnings: Vec<String>,
}

/// Needs the lock.
pub fn import(home: &Home, files: &[Found], options: &Options) -> Result<Report> {
    let mut report = Report::default();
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
            Err(problem) => report.skipped.push(Skipped { file, reason: problem.message }),
        }
    }
    for (part, count) in parts {
        let file = format!("{}{part}", options.root);
        let what = if part.ends_with("skills/") {
            "skills; bring them in with `teamcell skill import`"
        } else {
            "no subagents"
        };
        report.skipped.push(Skipped { reason: format!("{file}: {count} file(s) of a plugin, which are {what}"), file });
    }
    let mut shelf = Shelf::new(home, drafts.iter().map(|(_, wanted, _)| wanted.clone()));
    (shelf.replace, shelf.dry_run) = (options.replace, options.dry_run);
    // A whole collection tends to name the same few models.
    let mut by_route_warning: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (file, wanted, draft) in drafts {
        let (id, status) = shelf.place(&wanted, &draft)?;
        if id != wanted {
            report.warnings.push(format!("{file}: another subagent is called {wanted}, so this one is {id}"));
        }
        report.warnings.extend(draft.warnings);
        if let Some(why) = route_warning(&draft.entry, &options.settings) {
            by_route_warning.entry(why).or_default().push(id.to_string());
        }
        report.imported.push(Imported { id, file, status });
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
pub fn route_warning(entry: &Entry, settings: &Settings) -> Option<String> {
    let caller: Option<Route> = settings.model.as_ref().and_then(|model| settings.route(model).ok());
    let mut doubts = Vec::new();
    let fault = entry.route(settings, caller.as_ref(), &mut doubts).err().filter(|fault| fault.code != "no-model");
    fault.or(doubts.pop()).map(|fault| fault.message)
}

impl Found {
    /// The file as text, under the name `file`.
    pub fn source(&self, file: &str) -> Result<Source> {
        let wrong = |code, why: &str| Problem::invalid(code, format!("{file}: {why}"));
        let bytes = self.content.as_ref().map_err(|why| wrong("unreadable-file", why))?;
        let text = str::from_utf8(bytes).map_err(|_| wrong("not-utf8", "not UTF-8 text; save it as UTF-8"))?;
        Ok(Source { file: file.into(), text: text.into() })
    }
}

impl Draft {
    /// Checks an entry that was made from the file `file`.
    pub fn of(file: &str, entry: Entry) -> Result<Self> {
        entry.check().map_err(|fault| Problem::invalid(fault.code, format!("{file}: {}", fault.message)))?;
        Ok(Self { name: None, text: Source::written(file, &entry)?.text, entry, warnings: Vec::new() })
    }

    /// Reads a roster file. It keeps its comments, and a key that means nothing here is dropped with a warning.
    pub fn read(source: &Source) -> Result<Self> {
        let mut keys: Map<String, Value> = source.parse()?;
        if !keys.contains_key("description") {
            let message = format!("{}: not a subagent: it has no `description`", source.file);
            return Err(Problem::invalid("invalid-subagent", message));
        }
        let mut warnings = Vec::new();
        for key in keys.keys().filter(|key| !KEYS.contains(&key.as_str())) {
            let say = |text: String| source.locate(Fault::new(&[key], "invalid-subagent", text));
            if LIMITS.iter().any(|limit| resembles(key, limit)) {
                let fix = "limit a subagent with `toolFilter: { allow, deny }`, `maxDepth` and `enabled`";
                return Err(say(format!("unknown key `{key}`; {fix}")));
            }
            if matches!(key.as_str(), "members" | "captain") {
                return Err(say("a team or a group, and not a subagent".into()));
            }
            warnings.push(say(format!("unknown key `{key}` is left out; {}", suggest(key, KEYS))).message);
        }
        keys.retain(|key, _| KEYS.contains(&key.as_str()));
        let source = if warnings.is_empty() { source.clone() } else { source.revised(&keys)? };
        let (entry, more) = Entry::read(&source)?;
        Ok(Self { name: None, entry, text: source.text, warnings: [warnings, more].concat() })
    }
}

/// Gives a batch of drafts their ids and writes them, so that the same batch again changes nothing.
pub struct Shelf<'a> {
    home: &'a Home,
    /// No draft is numbered into an id that another one asks for.
    wanted: BTreeSet<Id>,
    placed: BTreeMap<Id, Entry>,
    pub replace: bool,
    pub dry_run: bool,
}

impl<'a> Shelf<'a> {
    pub fn new(home: &'a Home, wanted: impl IntoIterator<Item = Id>) -> Self {
        Self { home, wanted: wanted.into_iter().collect(), placed: BTreeMap::new(), replace: false, dry_run: false }
    }

    pub fn place(&mut self, wanted: &Id, draft: &Draft) -> Result<(Id, Status)> {
        let numbered = (2..).map(|number| wanted.numbered(number)).filter(|id| !self.wanted.contains(id));
        let mut ids = [wanted.clone()].into_iter().chain(numbered);
        let (id, status) = ids.find_map(|id| Some((id.clone(), self.fit(&id, &draft.entry)?))).expect("ids do not end");
        if status != Status::Unchanged && !self.dry_run {
            store::write(self.home, &id, &draft.text)?;
        }
        self.placed.insert(id.clone(), draft.entry.clone());
        Ok((id, status))
    }

    /// What placing `entry` at `id` would be, or `None` if the id is another's.
    fn fit(&self, id: &Id, entry: &Entry) -> Option<Status> {
        if let Some(placed) = self.placed.get(id) {
            return (placed == entry).then_some(Status::Unchanged);
        }
        match store::source(self.home, id) {
            Ok(None) => Some(Status::Added),
            Ok(Some(stored)) if Entry::read(&stored).is_ok_and(|(stored, _)| stored == *entry) => {
                Some(Status::Unchanged)
            }
            _ => self.replace.then_some(Status::Replaced),
        }
    }
}
