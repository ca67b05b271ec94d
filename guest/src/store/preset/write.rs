//! Creates, changes and deletes teams. Every write is checked, atomic, and refused if the file changed since it was read.

use teamcell_contract::{Fault, Renamed, Revision, Team, TeamOrigin};

use super::{
    StoredTeam,
    built_in::Deleted,
    category,
    file::{self, TeamFile},
    listing, selection,
    state::State,
};
use crate::{
    problem::{Problem, Result},
    store::{
        home::{Home, refuse_project},
        overrides,
    },
    team::{TeamChanges, TeamChecks, TeamRoles, read_team, source::Source},
};

/// Stores a new team under `id`, or under one made from its name. Fails with `team-exists` if `id` is taken.
pub fn create(home: &Home, id: Option<&str>, team: &Team) -> Result<StoredTeam> {
    create_from(home, id, team, None)
}

/// As [`create`], with the comments and layout of `model`.
pub(super) fn create_from(home: &Home, id: Option<&str>, team: &Team, model: Option<&Source>) -> Result<StoredTeam> {
    team.check().map_err(unsaved)?;
    let file = vacancy(home, id, &team.name)?;
    let source = model.map_or_else(|| Source::written(&file.path, team), |model| model.revised(team))?;
    if id.is_none() {
        // An earlier team may have had this id, until its file was removed by hand.
        category::forget(home, &file.id).and_then(|()| forget(home, &file.id))?;
    }
    home.publish(&file.path, source.text)?;
    file.load(home)
}

/// Applies `change` to a team, keeping its file's comments and layout. Changing a built-in team stores a copy.
/// Nothing is written if `change` fails or changes nothing. Fails with `stale-revision` unless the team is at
/// `expected`. Returns the team as it is afterwards, and what `change` returned.
pub fn update<T>(
    home: &Home,
    id: &str,
    expected: Option<Revision>,
    change: impl FnOnce(&mut Team) -> Result<T>,
) -> Result<(StoredTeam, T)> {
    let before = super::load(home, id)?;
    check_revision(id, expected, before.revision)?;
    let mut team = before.team.clone();
    let result = change(&mut team)?;
    let renamed = before.team.renamed_in(&team);
    Ok((commit(home, before, &team, &renamed)?, result))
}

/// Makes `team` the next version of `before`.
pub(super) fn commit(home: &Home, before: StoredTeam, team: &Team, renamed: &Renamed) -> Result<StoredTeam> {
    if *team == before.team {
        return Ok(before);
    }
    team.check().map_err(unsaved)?;
    // Comments follow a member by its name, so it gets its new one before it moves.
    let mut in_place = before.team.clone();
    for member in &mut in_place.members {
        member.name = renamed.get(&member.name).unwrap_or(&member.name).clone();
    }
    let after = replace(home, &before.id, before.revision, &before.source.revised(&in_place)?.revised(team)?.text)?;
    follow_members(home, &before.team, &after, renamed).map(|()| after)
}

/// Replaces a team's file, which may be broken, with the text of `source`.
pub fn save_text(home: &Home, id: &str, expected: Revision, source: &Source) -> Result<StoredTeam> {
    let team = read_team(source)?;
    let before = match super::load(home, id) {
        Ok(before) if before.source.text == source.text => return Ok(before),
        loaded => loaded.ok(),
    };
    let after = replace(home, id, expected, &source.text)?;
    if let Some(before) = before {
        follow_members(home, &before.team, &after, &before.team.renamed_in(&team))?;
    }
    Ok(after)
}

pub fn rename_role(home: &Home, id: &str, role: &str, name: &str) -> Result<StoredTeam> {
    let rename = |team: &mut Team| {
        let old = std::mem::replace(&mut team.role_mut(role)?.name, name.into());
        team.follow(&[(old, name.into())].into());
        Ok(())
    };
    Ok(update(home, id, None, rename)?.0)
}

pub fn duplicate(home: &Home, id: &str, new_id: Option<&str>, name: Option<&str>) -> Result<StoredTeam> {
    let StoredTeam { mut team, source, .. } = super::load(home, id)?;
    let categories = category::read(home)?;
    team.name = name.map_or_else(|| listing::free_name(home, &team.name), |name| Ok(name.into()))?;
    let copy = create_from(home, new_id, &team, Some(&source))?;
    category::assign(home, &copy.id, categories.of(id)).map(|()| copy)
}

pub fn delete(home: &Home, id: &str, expected: Option<Revision>) -> Result<()> {
    let file = file::find(home, id)?;
    refuse_project(&file.path)?;
    if expected.is_some() {
        check_revision(id, expected, file.read(home)?.revision())?;
    }
    // Recorded first: a kill between the two steps must not put the shipped team in the place of the user's copy.
    if file.origin != TeamOrigin::Custom {
        Deleted::change(home, |deleted| Ok(deleted.teams.insert(id.into())))?;
    }
    home.remove(&file.path)?;
    // A built-in team can come back, and then returns to its category.
    if file.origin == TeamOrigin::Custom {
        category::forget(home, id)?;
    }
    forget(home, id)
}

fn forget(home: &Home, id: &str) -> Result<()> {
    overrides::follow::forget(home, id)?;
    selection::forget(home, id)
}

fn follow_members(home: &Home, before: &Team, after: &StoredTeam, renamed: &Renamed) -> Result<()> {
    let names = before.members.iter().map(|member| member.name.as_str());
    let left: Vec<&str> = names.filter(|name| after.team.member(name).is_none()).collect();
    overrides::follow::members(home, &after.id, renamed, &left)
}

fn replace(home: &Home, id: &str, expected: Revision, text: &str) -> Result<StoredTeam> {
    // An editor does not take the lock, so the file is compared once more at the last moment.
    let file = file::find(home, id)?;
    check_revision(id, Some(expected), file.read(home)?.revision())?;
    home.publish(&file.path, text)?;
    super::load(home, id)
}

/// The file that a new team would get.
pub(super) fn vacancy(home: &Home, id: Option<&str>, name: &str) -> Result<TeamFile> {
    let Some(id) = id else { return Ok(TeamFile::new(&file::free_id(home, name)?)) };
    file::check_id(id)?;
    if file::locate(home, id)?.is_some_and(|file| file.origin != TeamOrigin::Project) {
        return Err(Problem::refused("team-exists", format!("there is already a team {id:?}; choose another id")));
    }
    Ok(TeamFile::new(id))
}

pub(super) fn check_revision(id: &str, expected: Option<Revision>, found: Revision) -> Result<()> {
    if expected.is_some_and(|expected| expected != found) {
        return Err(Problem::refused("stale-revision", format!("team {id:?} has changed since it was read")));
    }
    Ok(())
}

/// A fault in a team that has no file yet, and so no line.
pub(super) fn unsaved(fault: Fault) -> Problem {
    let place = if fault.path.is_empty() { "team".into() } else { fault.path.join(".") };
    Problem::invalid(fault.code, format!("{place}: {}", fault.message))
}
