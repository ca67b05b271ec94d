//! Brings built-in teams back to what was shipped, apart from what is local to this home.

use teamcell_contract::{Renamed, RestoreTeam, RestoredTeam, Role, Team, TeamOrigin};
use teamcell_yaml::suggest;

use super::{
    built_in::{self, Deleted},
    file::TeamFile,
    state::State,
    write::{check_revision, commit},
};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
    team::{RoleChanges, TeamChanges, read_team, same_name},
};

/// Restores one built-in team, or all of them, and returns those that changed.
pub fn restore(home: &Home, id: Option<&str>) -> Result<Vec<RestoredTeam>> {
    let ids: Vec<&str> = id.map_or_else(|| built_in::ids().collect(), |id| vec![id]);
    // A broken copy stops the whole restore before anything is written: the policy in it cannot be read.
    for id in &ids {
        if built_in::has(id) && super::exists(home, id)? {
            super::load(home, id).map_err(|problem| {
                let fix = format!("mend the file, or run `teamcell team delete {id}` and restore again");
                Problem { message: format!("{problem}; to restore the team, {fix}"), ..problem }
            })?;
        }
    }
    let mut restored = ids
        .iter()
        .map(|id| restore_one(home, &RestoreTeam { id: (*id).into(), ..RestoreTeam::default() }))
        .collect::<Result<Vec<_>>>()?;
    restored.retain(|team| team.undeleted || !team.changed.is_empty());
    Ok(restored)
}

pub fn restore_one(home: &Home, RestoreTeam { id, dry_run, revision }: &RestoreTeam) -> Result<RestoredTeam> {
    let shipped = built_in::source(id).filter(|_| built_in::has(id)).ok_or_else(|| {
        Problem::invalid("not-built-in", format!("{id:?} is not a built-in team; {}", suggest(id, built_in::ids())))
    })?;
    let undeleted = !super::exists(home, id)?;
    let local = if undeleted { TeamFile::built_in(id).load(home) } else { super::load(home, id) }?;
    check_revision(id, *revision, local.revision)?;
    let renamed = local.team.renamed_in(&read_team(&shipped)?);
    let team = with_local(read_team(&shipped)?, &local.team, &renamed);
    let changed = local.team.differences(&team);
    let (before, revision) = (local.team.clone(), local.revision);
    let restored = RestoredTeam {
        id: id.clone(),
        undeleted,
        changed,
        revision,
        renamed: renamed.clone(),
        before,
        team: team.clone(),
    };
    if *dry_run {
        return Ok(restored);
    }
    Deleted::change(home, |deleted| Ok(deleted.teams.remove(id)))?;
    let after = commit(home, local, &team, &renamed)?;
    // Without a copy, the team follows later releases again. A copy with comments of its own stays.
    let comments = |text: &str| text.matches('#').count();
    if after.origin == TeamOrigin::Edited
        && team == read_team(&shipped)?
        && comments(&after.source.text) <= comments(&shipped.text)
    {
        home.remove(&after.source.file)?;
    }
    Ok(restored)
}

fn with_local(shipped: Team, local: &Team, renamed: &Renamed) -> Team {
    let merge = |role: Role, local: Option<&Role>| match local {
        Some(local) => role.with_local(local),
        None => role,
    };
    let member = |role: Role| {
        let is_same = |own: &&Role| same_name(renamed.get(&own.name).unwrap_or(&own.name), &role.name);
        let own = local.members.iter().filter(is_same).max_by_key(|own| renamed.contains_key(&own.name));
        merge(role, own)
    };
    Team {
        model: local.model.clone(),
        fallback: local.fallback.clone(),
        captain: shipped.captain.map(|captain| merge(captain, local.captain.as_ref())),
        members: shipped.members.into_iter().map(member).collect(),
        ..shipped
    }
}
