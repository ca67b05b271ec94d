//! The teams that a home has: its own files, over the built-in ones. Whatever changes them needs the host's lock.

mod built_in;
pub mod category;
pub mod draft;
mod file;
pub mod index;
pub mod listing;
mod restore;
pub mod selection;
pub mod share;
mod state;
mod write;

use easy_ext::ext;
use teamcell_contract::{Preset, Revision, Team, TeamDiagnostic, TeamOrigin, TeamRef};

use super::{home::Home, project};
use crate::{
    problem::{Problem, Result},
    team::{read_team, source::Source},
};

pub use file::{check_id, free_id};
pub use restore::{restore, restore_one};
pub use state::State;
pub use write::{create, delete, duplicate, rename_role, save_text, update};

/// A stored team that has passed its checks.
#[derive(Debug, Clone)]
pub struct StoredTeam {
    pub id: String,
    pub team: Team,
    pub source: Source,
    pub revision: Revision,
    pub origin: TeamOrigin,
}

impl StoredTeam {
    /// As hosts see it. Damaged categories do not hide a team: listings report them.
    pub fn describe(self, home: &Home) -> Preset {
        let Self { id, team, source, revision, origin } = self;
        let (series, categories) = (built_in::series(&id).map(Into::into), category::read(home).unwrap_or_default());
        let (file, category) =
            ((origin != TeamOrigin::Builtin).then_some(source.file), categories.of(&id).map(Into::into));
        let chinese = built_in::chinese(&id, &team.name);
        Preset { id, revision, origin, file, series, category, chinese, team }
    }
}

fn diagnostic(file: &str, id: Option<&str>, problem: Problem) -> TeamDiagnostic {
    TeamDiagnostic { file: file.into(), id: id.map(Into::into), code: problem.code, message: problem.message }
}

#[derive(Debug, Default)]
pub struct All {
    /// By id.
    pub teams: Vec<StoredTeam>,
    pub diagnostics: Vec<TeamDiagnostic>,
}

#[ext(NamedTeam)]
pub impl TeamRef {
    /// What the team's overrides are kept under.
    fn key(&self) -> &str {
        match self {
            Self::Stored { id: key } | Self::File { key, .. } => key,
            _ => "",
        }
    }

    fn source(&self, home: &Home) -> Result<Source> {
        match self {
            Self::Stored { id } => source(home, id),
            Self::File { file, text, .. } => Ok(Source { file: file.clone(), text: text.clone() }),
            _ => Err(Problem::invalid("invalid-json", "team: it is not named in a way that is known here")),
        }
    }
}

/// Fails with `unknown-team`, or with what is wrong in the team's file.
pub fn load(home: &Home, id: &str) -> Result<StoredTeam> {
    file::find(home, id)?.load(home)
}

/// A team's file, even a broken one.
pub fn source(home: &Home, id: &str) -> Result<Source> {
    file::find(home, id)?.read(home)
}

/// A built-in team as it is shipped, whatever the home has made of it.
pub fn shipped(id: &str) -> Option<Team> {
    read_team(&built_in::source(id).filter(|_| built_in::has(id))?).ok()
}

/// Whether a team has this id, even a broken one.
pub fn exists(home: &Home, id: &str) -> Result<bool> {
    Ok(file::locate(home, id)?.is_some())
}

/// Says so if the project has a team of this id that is not the one meant by it.
pub fn clash(home: &Home, id: &str) -> Option<String> {
    let own = |(name, _): &(&str, _)| name.rsplit_once('.').is_some_and(|(stem, _)| stem == id);
    let (_, found) = home.project.within("teams").find(own)?;
    file::find(home, id).is_ok_and(|file| file.origin != TeamOrigin::Project).then(|| project::clash(&found.path))
}

/// Reads every team in full. A file that cannot be read becomes a diagnostic.
pub fn all(home: &Home) -> Result<All> {
    let (files, diagnostics) = file::all(home)?;
    let mut all = All { teams: Vec::new(), diagnostics };
    for file in files {
        match file.load(home) {
            Ok(preset) => all.teams.push(preset),
            Err(problem) => all.diagnostics.push(file.diagnostic(problem)),
        }
    }
    Ok(all)
}
