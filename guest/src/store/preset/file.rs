//! Which file holds which team. A team's id is its file's name without `.yaml` or `.yml`.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{TeamDiagnostic, TeamOrigin};
use teamcell_yaml::suggest;

use super::{
    StoredTeam,
    built_in::{self, Deleted},
    diagnostic,
    state::State,
};
use crate::{
    problem::{Problem, Result},
    store::{home::Home, project},
    team::{folded, read_team, source::Source},
};

const FOLDER: &str = "teams";
const EXTENSIONS: [&str; 2] = ["yaml", "yml"];
/// Leaves room for the extension in the 255 bytes that file systems allow.
const MAX_ID_BYTES: usize = 250;
const MAX_DERIVED_ID_CHARS: usize = 48;

/// Where a team is. Nothing has been read yet.
#[derive(Debug, Clone)]
pub struct TeamFile {
    pub id: String,
    /// From the home. For a built-in team, this is where its copy would go.
    pub path: String,
    pub origin: TeamOrigin,
}

impl TeamFile {
    fn own(id: &str, extension: &str) -> Self {
        let origin = if built_in::has(id) { TeamOrigin::Edited } else { TeamOrigin::Custom };
        Self { id: id.into(), path: format!("{FOLDER}/{id}.{extension}"), origin }
    }

    fn of_project(id: &str, extension: &str) -> Self {
        Self {
            id: id.into(),
            path: format!("{}/{FOLDER}/{id}.{extension}", project::FOLDER),
            origin: TeamOrigin::Project,
        }
    }

    /// The file of a team that is about to be stored.
    pub fn new(id: &str) -> Self {
        Self::own(id, EXTENSIONS[0])
    }

    pub fn built_in(id: &str) -> Self {
        Self { origin: TeamOrigin::Builtin, ..Self::new(id) }
    }

    pub fn read(&self, home: &Home) -> Result<Source> {
        let source =
            if self.origin == TeamOrigin::Builtin { built_in::source(&self.id) } else { home.read(&self.path)? };
        source.ok_or_else(|| Problem::invalid("unknown-team", format!("{}: the file is gone", self.path)))
    }

    pub fn load(&self, home: &Home) -> Result<StoredTeam> {
        let source = self.read(home)?;
        let (team, revision) = (read_team(&source)?, source.revision());
        Ok(StoredTeam { id: self.id.clone(), team, source, revision, origin: self.origin })
    }

    pub fn diagnostic(&self, problem: Problem) -> TeamDiagnostic {
        diagnostic(&self.path, Some(&self.id), problem)
    }
}

pub fn locate(home: &Home, id: &str) -> Result<Option<TeamFile>> {
    if !is_file_stem(id) {
        return Ok(None);
    }
    let mut own = Vec::new();
    for file in EXTENSIONS.map(|extension| TeamFile::own(id, extension)) {
        match home.path(&file.path).symlink_metadata() {
            Ok(_) => own.push(file),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            // The built-in team must not stand in for a copy that may hold a stricter policy.
            Err(error) => return Err(Problem::io(&file.path, &error)),
        }
    }
    if own.is_empty() && !built_in::has(id) {
        own.extend(EXTENSIONS.map(|extension| TeamFile::of_project(id, extension)));
        own.retain(|file| home.project.contains(&file.path));
    }
    match own.len() {
        0 if built_in::has(id) && !Deleted::read(home)?.teams.contains(id) => Ok(Some(TeamFile::built_in(id))),
        0 | 1 => Ok(own.pop()),
        _ => Err(two_files(id)),
    }
}

pub fn find(home: &Home, id: &str) -> Result<TeamFile> {
    if let Some(file) = locate(home, id)? {
        return Ok(file);
    }
    let message = if built_in::has(id) {
        format!("the built-in team {id:?} was deleted; `teamcell team restore {id}` brings it back")
    } else {
        format!("there is no team {id:?}; {}", suggest(id, all(home)?.0.iter().map(|file| file.id.as_str())))
    };
    Err(Problem::invalid("unknown-team", message))
}

/// Every team's file, by id, and the files that look like teams but are not read.
pub fn all(home: &Home) -> Result<(Vec<TeamFile>, Vec<TeamDiagnostic>)> {
    let mut diagnostics = Vec::new();
    let mut files: BTreeMap<String, Option<TeamFile>> = BTreeMap::new();
    for name in home.names(FOLDER)?.iter().filter(|name| !name.starts_with(['.', '_'])) {
        let Some((id, extension)) = name.rsplit_once('.') else { continue };
        let file = TeamFile::own(id, extension);
        if !EXTENSIONS.contains(&extension) || !is_file_stem(id) {
            diagnostics.extend(misnamed(&file.path).map(|problem| diagnostic(&file.path, None, problem)));
        } else if let Some(first) = files.get_mut(id) {
            *first = None;
            diagnostics.push(file.diagnostic(two_files(id)));
        } else {
            files.insert(id.into(), Some(file));
        }
    }
    match Deleted::read(home) {
        Ok(deleted) => {
            for id in built_in::ids().filter(|id| !deleted.teams.contains(*id)) {
                files.entry(id.into()).or_insert_with(|| Some(TeamFile::built_in(id)));
            }
        }
        Err(problem) => diagnostics.push(diagnostic(Deleted::FILE, None, problem)),
    }
    for (name, found) in home.project.within(FOLDER).filter(|(name, _)| !name.starts_with(['.', '_'])) {
        match name.rsplit_once('.').filter(|(id, extension)| EXTENSIONS.contains(extension) && is_file_stem(id)) {
            Some((id, _)) if files.contains_key(id) || built_in::has(id) => {
                diagnostics.push(diagnostic(
                    &found.path,
                    None,
                    Problem::invalid("duplicate-team", project::clash(&found.path)),
                ));
            }
            Some((id, extension)) => drop(files.insert(id.into(), Some(TeamFile::of_project(id, extension)))),
            None => diagnostics.extend(misnamed(&found.path).map(|problem| diagnostic(&found.path, None, problem))),
        }
    }
    Ok((files.into_values().flatten().collect(), diagnostics))
}

/// Backups, notes and the like are passed over in silence.
fn misnamed(path: &str) -> Option<Problem> {
    let lower = path.to_lowercase();
    let fix = if lower.ends_with(".json") {
        "bring it in with `teamcell team import`"
    } else if [".yaml", ".yml", ".yaml.txt", ".yml.txt"].iter().any(|ending| lower.ends_with(ending)) {
        "give it a plain name that ends in `.yaml`"
    } else {
        return None;
    };
    Some(Problem::invalid("misnamed-file", format!("{path}: not read as a team; {fix}")))
}

fn two_files(id: &str) -> Problem {
    let message = format!("{FOLDER}/{id}.yml: {FOLDER}/{id}.yaml has the same id; rename or remove one of them");
    Problem::invalid("duplicate-team", message)
}

/// Whether `id` can be joined to the folder's path.
fn is_file_stem(id: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&id.len())
        && !id.starts_with(['.', '_'])
        && !id.chars().any(|c| c.is_control() || matches!(c, '/' | '\\' | char::REPLACEMENT_CHARACTER))
}

/// Checks an id for a new team. It is stricter than what is read, so that the id is easy to type on any system.
pub fn check_id(id: &str) -> Result<()> {
    let is_plain = id.starts_with(char::is_alphanumeric) && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if is_plain && is_file_stem(id) {
        return Ok(());
    }
    let rule =
        format!("use letters, digits, `-` and `_`, start with a letter or digit, and keep to {MAX_ID_BYTES} bytes");
    Err(Problem::invalid("invalid-id", format!("{id:?} cannot be a team's id; {rule}")))
}

/// An id for a team called `name` that no file, no built-in team and no device of Windows has, in any case.
pub fn free_id(home: &Home, name: &str) -> Result<String> {
    let name = folded(name);
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let base: String = words.join("-").chars().take(MAX_DERIVED_ID_CHARS).collect();
    let base = if base.is_empty() { "team" } else { base.trim_end_matches('-') };
    let names = home.names(FOLDER)?;
    let stems = names.iter().filter_map(|name| Some(folded(name.rsplit_once('.')?.0)));
    let taken: BTreeSet<String> =
        stems.chain(built_in::ids().chain(["con", "prn", "aux", "nul"]).map(Into::into)).collect();
    let mut ids = [base.to_owned()].into_iter().chain((2..).map(|number| format!("{base}-{number}")));
    Ok(ids.find(|id| !taken.contains(id)).expect("the numbers do not end"))
}
