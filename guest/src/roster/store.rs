//! The roster's files.

use serde::Serialize;
use teamcell_yaml::suggest;

use super::{Entry, Id};
use crate::{
    home::Home,
    problem::{Problem, Result},
    source::Source,
};

const FOLDER: &str = "subagents";

/// An entry that reads without error.
#[derive(Debug, Clone, Serialize)]
pub struct Stored {
    pub id: Id,
    #[serde(flatten)]
    pub entry: Entry,
    pub revision: String,
    #[serde(skip)]
    pub source: Source,
    #[serde(skip)]
    pub warnings: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Listing {
    pub subagents: Vec<Stored>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Debug, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The file's stem, which may not be a valid id.
    pub id: String,
    pub file: String,
    /// Whether `id` names this file, so that it can be loaded, saved over and deleted.
    pub opens: bool,
    /// Starts with the file, and the line where there is one.
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// An entry's file, for an editor. A broken one has an `error` in place of its `entry`.
#[derive(Debug, Serialize)]
pub struct Loaded {
    pub id: Id,
    pub file: String,
    pub revision: String,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    pub warnings: Vec<String>,
}

/// Every entry, disabled ones included. A broken file costs only itself.
pub fn list(home: &Home) -> Result<Listing> {
    let names = home.names(FOLDER)?;
    let mut listing = Listing::default();
    for (name, stem) in names.iter().filter_map(|name| Some((name, stem(name)?))) {
        let file = format!("{FOLDER}/{name}");
        let is_shadowed = name.ends_with(".yml") && names.binary_search(&format!("{stem}.yaml")).is_ok();
        let is_capitalised = name.contains(|c: char| c.is_ascii_uppercase());
        let opens = !is_shadowed && !is_capitalised && stem.parse::<Id>().is_ok();
        let mut note = |severity, message| {
            listing.diagnostics.push(Diagnostic { severity, id: stem.into(), file: file.clone(), opens, message });
        };
        if is_capitalised {
            note(Severity::Warning, format!("{file}: skipped; rename it to {}", name.to_lowercase()));
            continue;
        }
        if is_shadowed {
            note(Severity::Error, format!("{file}: skipped, because {stem}.yaml has the same id; remove one"));
            continue;
        }
        let id = stem.parse().map_err(|why| Problem::invalid("invalid-id", format!("{file}: {why}")));
        match id.and_then(|id| home.read(&file)?.map(|source| Stored::read(id, source)).transpose()) {
            Ok(Some(stored)) => {
                stored.warnings.iter().for_each(|warning| note(Severity::Warning, warning.clone()));
                listing.subagents.push(stored);
            }
            Ok(None) => note(Severity::Error, format!("{file}: it is gone, or is a link to nothing")),
            Err(problem) => note(Severity::Error, problem.message),
        }
    }
    listing.subagents.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(listing)
}

/// The entry that a person, a model or a team has named, if it can be used.
pub fn find(home: &Home, id: &str) -> Result<Stored> {
    let found = match id.parse::<Id>() {
        Ok(id) => source(home, &id)?.map(|source| Stored::read(id, source)).transpose()?,
        Err(_) => None,
    };
    let Some(stored) = found else { return Err(unknown(home, id)) };
    if !stored.entry.is_enabled() {
        let message = format!("the subagent {id:?} is disabled; remove `enabled: false` from {}", stored.source.file);
        return Err(Problem::refused("subagent-disabled", message));
    }
    Ok(stored)
}

pub fn load(home: &Home, id: &str) -> Result<Loaded> {
    let id: Id = id.parse()?;
    let source = source(home, &id)?.ok_or_else(|| unknown(home, id.as_str()))?;
    let (entry, warnings, error) = match Entry::read(&source) {
        Ok((entry, warnings)) => (Some(entry), warnings, None),
        Err(problem) => (None, Vec::new(), Some(problem.message)),
    };
    Ok(Loaded { id, revision: revision(&source), file: source.file, text: source.text, entry, error, warnings })
}

/// Writes the entry in `document`, which is JSON or YAML, and returns its new revision. `expected` is the revision
/// that was edited, or `None` for a new entry. The file keeps its comments. Needs the lock.
pub fn save(home: &Home, id: &str, document: &str, expected: Option<&str>) -> Result<String> {
    let id: Id = id.parse()?;
    let draft = Source { file: format!("subagent {id}"), text: document.into() };
    let (entry, _) = Entry::read(&draft)?;
    let current = source(home, &id)?;
    match (&current, expected) {
        (Some(_), None) => {
            return Err(Problem::refused("subagent-exists", format!("there is a subagent {id} already")));
        }
        (_, Some(expected)) => check_revision(&id, current.as_ref(), expected)?,
        (None, None) => {}
    }
    let saved = match &current {
        Some(current) if Entry::read(current).is_ok() => current.revised(&entry)?,
        _ => Source::written(&draft.file, &entry)?,
    };
    if current.as_ref() != Some(&saved) {
        write(home, &id, &saved.text)?;
    }
    Ok(revision(&saved))
}

/// Removes an entry, broken or not, unless it has changed since `expected`. Needs the lock.
pub fn delete(home: &Home, id: &str, expected: Option<&str>) -> Result<()> {
    let id: Id = id.parse()?;
    if let Some(expected) = expected {
        check_revision(&id, source(home, &id)?.as_ref(), expected)?;
    }
    let [yaml, yml] = files(&id);
    // The hidden spelling goes first, so that a kill between the two does not bring it to life.
    if home.remove(&yml)? | home.remove(&yaml)? { Ok(()) } else { Err(unknown(home, id.as_str())) }
}

pub(super) fn source(home: &Home, id: &Id) -> Result<Option<Source>> {
    files(id).iter().find_map(|file| home.read(file).transpose()).transpose()
}

pub(super) fn write(home: &Home, id: &Id, text: &str) -> Result<()> {
    let [yaml, yml] = files(id);
    if text.len() > teamcell_yaml::MAX_BYTES {
        let limit = teamcell_yaml::MAX_BYTES >> 20;
        return Err(Problem::invalid("too-large", format!("{yaml}: the file would be larger than {limit} MiB")));
    }
    home.publish(&yaml, text)?;
    home.remove(&yml).map(drop)
}

/// The stem of a file that is meant as an entry. Names that start with `_` or `.` are set aside.
pub fn stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    let is_yaml = ["yaml", "yml"].iter().any(|yaml| extension.eq_ignore_ascii_case(yaml));
    (is_yaml && !name.starts_with(['_', '.'])).then_some(stem)
}

impl Stored {
    fn read(id: Id, source: Source) -> Result<Self> {
        let (entry, warnings) = Entry::read(&source)?;
        Ok(Self { id, entry, revision: revision(&source), source, warnings })
    }
}

fn files(id: &Id) -> [String; 2] {
    ["yaml", "yml"].map(|extension| format!("{FOLDER}/{id}.{extension}"))
}

fn revision(source: &Source) -> String {
    source.revision().to_string()
}

fn check_revision(id: &Id, current: Option<&Source>, expected: &str) -> Result<()> {
    let what = match current {
        Some(current) if revision(current) == expected => return Ok(()),
        Some(_) => "changed",
        None => "deleted",
    };
    Err(Problem::refused("stale-revision", format!("the subagent {id} was {what} since it was read; read it again")))
}

fn unknown(home: &Home, id: &str) -> Problem {
    let listing = list(home).unwrap_or_default();
    let fix = suggest(id, listing.subagents.iter().map(|stored| stored.id.as_str()));
    Problem::invalid("unknown-subagent", format!("there is no subagent {id:?}; {fix}"))
}
