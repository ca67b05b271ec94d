//! Saves a team from an editor, and loses no one else's change.

use serde_json::Value;
use serde_path_to_error::Segment;
use teamcell_contract::{Fault, Renamed, SaveTeam, Settings, Team};

use super::{
    StoredTeam, category,
    write::{check_revision, commit, unsaved},
};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
    team::{TeamChanges, settings::SettingsChecks},
};

pub fn save(home: &Home, request: SaveTeam<Value>) -> Result<StoredTeam> {
    let team = read(request.team, request.renamed.as_ref()).map_err(unsaved)?;
    if let Some(Some(category)) = &request.category {
        category::read(home)?.find(category)?;
    }
    let known = request.id.as_ref().and_then(|id| super::load(home, id).ok());
    check_routes(&team, known.as_ref().map(|it| &it.team), request.settings.as_ref()).map_err(unsaved)?;
    let saved = match (request.id.as_deref(), request.revision) {
        (id, None) => super::create(home, id, &team)?,
        (None, Some(_)) => return Err(Problem::invalid("invalid-json", "request: `revision` needs an `id`")),
        (Some(id), expected) => {
            let stored = super::load(home, id)?;
            check_revision(id, expected, stored.revision).map_err(|problem| {
                let what = what_changed(request.base.as_ref(), &team, &stored.team);
                Problem { message: format!("{problem}: {what}"), ..problem }
            })?;
            let mut renamed = request.renamed.unwrap_or_else(|| stored.team.renamed_in(&team));
            renamed.retain(|old, new| stored.team.member(old).is_some() && team.member(new).is_some());
            commit(home, stored, &team, &renamed)?
        }
    };
    if let Some(category) = request.category {
        category::assign(home, &saved.id, category.as_deref())?;
    }
    Ok(saved)
}

/// A route that was there already may be meant for another host, and must not keep the rest from being edited.
fn check_routes(team: &Team, stored: Option<&Team>, settings: Option<&Settings>) -> Result<(), Fault> {
    for (path, text) in team.routes() {
        let is_new = !stored.is_some_and(|stored| stored.routes().iter().any(|(_, known)| *known == text));
        let fault = match settings.filter(|_| is_new) {
            _ if text.trim().is_empty() => {
                Some(Fault::new(&[], "invalid-route", "the model is blank; choose one, or remove it"))
            }
            settings => settings.and_then(|settings| settings.route(text).err()),
        };
        fault.map_or(Ok(()), |fault| Err(Fault { path, ..fault }))?;
    }
    Ok(())
}

fn what_changed(base: Option<&Team>, draft: &Team, stored: &Team) -> String {
    match (base, base.unwrap_or(draft).differences(stored).join(", ")) {
        (_, paths) if paths.is_empty() => "only in its comments or layout".into(),
        (Some(_), paths) => paths,
        (None, paths) => format!("it differs from the draft in {paths}"),
    }
}

pub fn read(draft: Value, renamed: Option<&Renamed>) -> Result<Team, Fault> {
    let mut team: Team = serde_path_to_error::deserialize(draft).map_err(|error| {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => index.to_string(),
            key => key.to_string(),
        };
        Fault {
            path: error.path().iter().map(step).collect(),
            code: "invalid-team".into(),
            message: teamcell_yaml::in_plain_words(error.inner().to_string()),
        }
    })?;
    team.follow(renamed.unwrap_or(&Renamed::new()));
    Ok(team)
}
