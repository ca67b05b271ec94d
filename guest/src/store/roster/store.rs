//! The roster's files.

use teamcell_contract::{ListedSubagent, Roster, RosterDiagnostic, Severity, Subagent, SubagentFile};
use teamcell_yaml::suggest;

use super::{Id, entry::SubagentChecks};
use crate::{
    problem::{Problem, Result},
    store::{
        home::{Home, refuse_project},
        project,
    },
    team::source::Source,
};

const FOLDER: &str = "subagents";

/// An entry that reads without error.
#[derive(Debug, Clone)]
pub struct Stored {
    pub entry: Subagent,
    pub source: Source,
    pub warnings: Vec<String>,
}

/// Every entry, disabled ones included. A broken file costs only itself.
pub fn list(home: &Home) -> Result<Roster> {
    let mut listing = Roster::default();
    list_folder(home, FOLDER, &home.names(FOLDER)?, &mut listing);
    let names: Vec<String> = home.project.within(FOLDER).map(|(name, _)| name.into()).collect();
    list_folder(home, &project_folder(), &names, &mut listing);
    listing.subagents.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(listing)
}

fn project_folder() -> String {
    format!("{}/{FOLDER}", project::FOLDER)
}

fn list_folder(home: &Home, folder: &str, names: &[String], listing: &mut Roster) {
    for (name, stem) in names.iter().filter_map(|name| Some((name, stem(name)?))) {
        let file = format!("{folder}/{name}");
        let is_homes = |id: Id| folder != FOLDER && !matches!(source(home, &id), Ok(None));
        let is_shadowed = name.ends_with(".yml") && names.binary_search(&format!("{stem}.yaml")).is_ok();
        let is_capitalised = name.contains(|c: char| c.is_ascii_uppercase());
        let opens = !is_shadowed && !is_capitalised && stem.parse::<Id>().is_ok();
        let mut note = |severity, message| {
            listing.diagnostics.push(RosterDiagnostic {
                severity,
                id: stem.into(),
                file: file.clone(),
                opens,
                message,
            });
        };
        if stem.parse().is_ok_and(is_homes) {
            note(Severity::Warning, project::clash(&file));
            continue;
        }
        if is_capitalised {
            note(Severity::Warning, format!("{file}: skipped; rename it to {}", name.to_lowercase()));
            continue;
        }
        if is_shadowed {
            note(Severity::Error, format!("{file}: skipped, because {stem}.yaml has the same id; remove one"));
            continue;
        }
        let id = stem.parse::<Id>().map_err(|why| Problem::invalid("invalid-id", format!("{file}: {why}")));
        match id.and_then(|_| home.read(&file)?.map(Stored::read).transpose()) {
            Ok(Some(stored)) => {
                stored.warnings.iter().for_each(|warning| note(Severity::Warning, warning.clone()));
                listing.subagents.push(ListedSubagent {
                    id: stem.into(),
                    revision: revision(&stored.source),
                    entry: stored.entry,
                });
            }
            Ok(None) => note(Severity::Error, format!("{file}: it is gone, or is a link to nothing")),
            Err(problem) => note(Severity::Error, problem.message),
        }
    }
}

/// The entry that a person, a model or a team has named, if it can be used.
pub fn find(home: &Home, id: &str) -> Result<Stored> {
    let found = match id.parse::<Id>() {
        Ok(id) => match (source(home, &id)?, of_project(home, &id)) {
            (None, other) => other?.map(Stored::read).transpose()?,
            (Some(own), other) => {
                let mut stored = Stored::read(own)?;
                stored.warnings.extend(other.ok().flatten().map(|other| project::clash(&other.file)));
                Some(stored)
            }
        },
        Err(_) => None,
    };
    let Some(stored) = found else { return Err(unknown(home, id)) };
    if !stored.entry.is_enabled() {
        let message = format!("the subagent {id:?} is disabled; remove `enabled: false` from {}", stored.source.file);
        return Err(Problem::refused("subagent-disabled", message));
    }
    Ok(stored)
}

pub fn load(home: &Home, id: &str) -> Result<SubagentFile> {
    let id: Id = id.parse()?;
    let source = source(home, &id)?.map_or_else(|| of_project(home, &id), |own| Ok(Some(own)))?;
    let source = source.ok_or_else(|| unknown(home, id.as_str()))?;
    let (entry, warnings, error) = match Subagent::read(&source) {
        Ok((entry, warnings)) => (Some(entry), warnings, None),
        Err(problem) => (None, Vec::new(), Some(problem.message)),
    };
    Ok(SubagentFile {
        id: id.to_string(),
        revision: revision(&source),
        file: source.file,
        text: source.text,
        entry,
        error,
        warnings,
    })
}

/// Writes the entry in `document`, which is JSON or YAML, and returns its new revision. `expected` is the revision
/// that was edited, or `None` for a new entry. The file keeps its comments. Needs the lock.
pub fn save(home: &Home, id: &str, document: &str, expected: Option<&str>) -> Result<String> {
    put(home, id, document, expected, false)
}

/// The same for YAML that is to be the file, letter for letter.
pub fn save_text(home: &Home, id: &str, text: &str, expected: Option<&str>) -> Result<String> {
    put(home, id, text, expected, true)
}

fn put(home: &Home, id: &str, document: &str, expected: Option<&str>, as_it_is: bool) -> Result<String> {
    let id: Id = id.parse()?;
    let draft = Source { file: format!("subagent {id}"), text: document.into() };
    let (entry, _) = Subagent::read(&draft)?;
    expected.map_or(Ok(()), |_| require_own(home, &id))?;
    let current = source(home, &id)?;
    match (&current, expected) {
        (Some(_), None) => {
            return Err(Problem::refused("subagent-exists", format!("there is a subagent {id} already")));
        }
        (_, Some(expected)) => check_revision(&id, current.as_ref(), expected)?,
        (None, None) => {}
    }
    let saved = match &current {
        _ if as_it_is => draft,
        Some(current) if Subagent::read(current).is_ok() => current.revised(&entry)?,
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
    require_own(home, &id)?;
    if let Some(expected) = expected {
        check_revision(&id, source(home, &id)?.as_ref(), expected)?;
    }
    let [yaml, yml] = files(&id);
    // The hidden spelling is set aside first, so that it neither comes to life nor is lost.
    if home.has(&yaml) && home.has(&yml) {
        let mut names = (1..).map(|number| format!("{FOLDER}/_{id}-{number}.yml"));
        let aside = names.find(|name| !home.has(name)).expect("the numbers do not end");
        std::fs::rename(home.path(&yml), home.path(&aside)).map_err(|error| Problem::io(&yml, &error))?;
    }
    if home.remove(&yml)? | home.remove(&yaml)? { Ok(()) } else { Err(unknown(home, id.as_str())) }
}

pub(super) fn source(home: &Home, id: &Id) -> Result<Option<Source>> {
    files(id).iter().find_map(|file| home.read(file).transpose()).transpose()
}

fn of_project(home: &Home, id: &Id) -> Result<Option<Source>> {
    files(id).iter().find_map(|file| home.read(&format!("{}/{file}", project::FOLDER)).transpose()).transpose()
}

/// Refuses to change an entry that only the project has.
fn require_own(home: &Home, id: &Id) -> Result<()> {
    match (source(home, id), of_project(home, id)) {
        (Ok(None), Ok(Some(other))) => refuse_project(&other.file),
        _ => Ok(()),
    }
}

pub(super) fn write(home: &Home, id: &Id, text: &str) -> Result<()> {
    let [yaml, yml] = files(id);
    if text.len() > teamcell_yaml::MAX_BYTES {
        let limit = teamcell_yaml::MAX_BYTES >> 20;
        return Err(Problem::invalid("too-large", format!("{yaml}: the file would be larger than {limit} MiB")));
    }
    home.publish(if home.has(&yml) && !home.has(&yaml) { &yml } else { &yaml }, text)
}

/// The stem of a file that is meant as an entry. Names that start with `_` or `.` are set aside.
pub fn stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    let is_yaml = ["yaml", "yml"].iter().any(|yaml| extension.eq_ignore_ascii_case(yaml));
    (is_yaml && !name.starts_with(['_', '.'])).then_some(stem)
}

impl Stored {
    fn read(source: Source) -> Result<Self> {
        let (entry, warnings) = Subagent::read(&source)?;
        Ok(Self { entry, source, warnings })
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
