//! Delegation. Each link of a chain is a run of one role, which has no more than the role that started it.

use teamcell_contract::{BackgroundMode, Limits, List, Prepared, Role, Team, Terms};

use super::{Purpose, prepare_team};
use crate::{
    problem::{Problem, Result},
    store::{
        home::Home,
        roster::{Based, FilterChecks, find},
    },
    team::policy::{Ceiling, DELEGATION, READ_IMAGE, ROUTING, holds, write_folder},
};

const TASK: &str = "The mission was delegated to you alone. Carry it out, and answer with the result.";

/// Prepares the run in which the entry `id` works on `terms.mission`.
pub fn prepare_subagent(home: &Home, id: &str, terms: &Terms) -> Result<Prepared> {
    let stored = find(home, id)?;
    if !terms.inspect && terms.mission.trim().is_empty() {
        return Err(Problem::invalid("empty-prompt", format!("the prompt is empty; say what {id} should do")));
    }
    // A team's role can delegate only if it asks to. An entry can unless its filter says otherwise.
    let filter = stored.entry.tool_filter.clone().unwrap_or_default();
    let ceiling = Ceiling::of(terms);
    let is_limited = !filter.deny.is_empty();
    let on_request = |tool: &str| {
        let of_host = terms.host_tools.iter().find(|host| host.name == tool);
        of_host.map_or([READ_IMAGE, teamcell_contract::ASK_USER].contains(&tool), |host| {
            host.on_request || (host.unknown && is_limited)
        })
    };
    let everything = ceiling.known().filter(|tool| filter.admits(tool) && !on_request(tool) && !ROUTING.contains(tool));
    let tools = filter.allow.is_none().then(|| List(everything.map(Into::into).collect()));

    let role = Role { name: id.into(), base: Some(id.into()), task: TASK.into(), tools, ..Role::default() };
    let team = Team { name: id.into(), members: vec![role], ..Team::default() };
    // The colon keeps it apart from every team's id, and so from their model overrides.
    let mut prepared = prepare_team(home, &format!("subagent:{id}"), &team, &stored.source, terms, Purpose::Run)?;
    prepared.spec.continuable = stored.entry.background_mode == Some(BackgroundMode::Continuable);
    Ok(prepared)
}

/// Takes from a role what its caller lacks, and delegation if the chain can go no deeper.
pub fn confine(based: &mut Based, ceiling: &Ceiling, terms: &Terms, limits: &Limits) -> Result<()> {
    let (role, caller, depth) = (&mut based.role, terms.caller.as_ref(), terms.depth + 1);
    based.max_depth = based.max_depth.into_iter().chain(caller.and_then(|caller| caller.max_depth)).min();
    if let Some(limit) = based.max_depth.filter(|limit| depth > *limit && !terms.inspect) {
        let message = format!("{} would run at depth {depth}, and maxDepth is {limit}", role.name);
        return Err(Problem::refused("too-deep", message));
    }
    let is_last = depth >= based.max_depth.unwrap_or(usize::MAX).min(limits.max_depth);
    let lacks = |tool: &str| caller.is_some_and(|caller| !caller.tools.iter().any(|own| own == tool));
    let out_of_reach = ceiling.known().filter(|tool| lacks(tool) || (is_last && DELEGATION.contains(tool)));
    role.deny.0.extend(out_of_reach.map(String::from));
    if let Some(outer) = caller.and_then(|caller| caller.writes.as_ref()) {
        let folders = role.writes.as_ref().map_or_else(|| outer.clone(), |own| shared_folders(own, outer));
        // A spec spells the whole workspace as the empty folder, and a role as `.`.
        role.writes = Some(List(folders.iter().map(|folder| format!("./{folder}")).collect()));
    }
    Ok(())
}

fn shared_folders(typed: &List, outer: &[String]) -> Vec<String> {
    let own: Vec<String> = typed.iter().filter_map(|folder| write_folder(folder).ok()).collect();
    let inside = |these: &[String], those: &[String]| -> Vec<String> {
        these.iter().filter(|this| those.iter().any(|that| holds(that, this))).cloned().collect()
    };
    [inside(&own, outer), inside(outer, &own)].concat()
}
