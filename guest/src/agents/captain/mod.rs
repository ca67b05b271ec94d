//! Captain mode: a conversation's lead takes the captain's place in a team, and spawns its members as it goes.

mod account;
mod brief;
mod names;
mod router;
mod spawn;
pub mod teammates;

use teamcell_contract::{
    Account, Caller, Filter, HostTool, Lead, Prepared, Role, RoutedSeat, Seat, SeatRoutes, Seats, SpawnedMember, Terms,
    Who,
};

use super::{all, board::Board, caller::Abilities};
use crate::{
    problem::{Problem, Result},
    store::{
        conversation::{Applied, Conversation, Instance, LEAD, SeatRecord},
        home::Home,
        overrides,
        prepare::{NEVER, Purpose, prepare_team},
        preset::{self, selection},
        record::Record,
        routing::TeamRoutes,
    },
    team::{policy::restricts, seat::SeatWaterfall},
};

pub use account::Accounting;

pub use names::{find_member, targets};
pub use router::Router;

pub(super) use spawn::{TOOLS, seat_subagent, unseat};

/// Takes up the conversation's selected team, unless its members are at work, and returns what the lead is given.
pub fn lead(home: &Home, caller: &Caller) -> Result<Lead> {
    let Who::Lead { conversation: id } = &caller.who else {
        return Err(Problem::invalid("lead-only", "only the lead of a conversation can be a captain"));
    };
    let mut conversation = Conversation::load(home, id)?;
    let mut warnings = Vec::new();
    if conversation.at_work(&caller.running) == 0 {
        let selected = match selection::selected(home, id) {
            // All conversations share that file, and one that has taken up no team has no policy to lose.
            Err(problem) if conversation.team.is_none() => {
                warnings.push(problem.message);
                None
            }
            selected => selected?,
        };
        let team = selected.map(|team| take_up(home, caller, id, &team, &mut warnings)).transpose()?;
        if team != conversation.team {
            conversation.team = team;
            conversation.write(home, id)?;
        }
    }
    let spawned = |Instance { name, child, .. }| Some(SpawnedMember { name, child: child? });
    let members = conversation.instances.into_iter().filter_map(spawned).collect();
    Ok(Lead { members, warnings, seat: conversation.team.map(|team| team.captain) })
}

/// What the conversation's agents have: the captain, each instance, and each member as its next spawn would be.
pub fn seats(home: &Home, id: &str) -> Result<Seats> {
    let conversation = Conversation::load(home, id)?;
    let Applied { spec, captain } = conversation.team.as_ref().ok_or_else(no_team)?;
    let children = conversation.instances.iter().flat_map(|instance| &instance.child);
    // One whose record is lost cannot run.
    let mut members: Vec<Seat> = children.filter_map(|child| Seat::load(home, child).ok()).collect();
    for (role, target) in spec.roles.iter().zip(targets(spec.roles.iter().map(|role| &role.name))) {
        if role.unfit.is_none() && !members.iter().any(|seat| seat.role == *role) {
            let name = names::first_free(&target, |name| conversation.has_used(name));
            members.push(Seat::new(id, &name, spec, role, SeatRoutes::of(spec, role)));
        }
    }
    let routed = |seat: Seat| {
        let overrides = overrides::current(home, &seat.team.id).unwrap_or_default();
        let first = seat.routing.resolve(&overrides).0.or(spec.dispatch.as_ref());
        RoutedSeat { routes: first.into_iter().chain(&seat.routing.fallback).cloned().collect(), seat }
    };
    Ok(Seats {
        captain: captain.clone(),
        members: members.into_iter().map(routed).collect(),
        limits: spec.limits.clone(),
    })
}

/// Refuses a message that would set one member too many to work. `to` is a name or a child's id.
pub fn admit_message(home: &Home, id: &str, to: &str, running: &[String]) -> Result<Option<String>> {
    let conversation = Conversation::load(home, id)?;
    let is_meant = |instance: &&Instance| instance.name == to.trim() || instance.child.as_deref() == Some(to);
    let child = conversation.members().find(is_meant).and_then(|instance| instance.child.clone());
    let woken = child.filter(|child| !running.contains(child));
    if woken.is_some() {
        conversation.check_room(running)?;
    }
    Ok(woken)
}

fn no_team() -> Problem {
    Problem::refused("no-selection", "no team is selected for the conversation")
}

pub fn dismiss(home: &Home, id: &str) -> Result<()> {
    // A damaged record is the best of reasons to dismiss a conversation.
    let instances = Conversation::load(home, id).map(|conversation| conversation.instances).unwrap_or_default();
    instances.iter().flat_map(|instance| &instance.child).try_for_each(|child| Seat::erase(home, child))?;
    Board::erase(home, id)?;
    Account::erase(home, id)?;
    Conversation::erase(home, id)
}

fn take_up(
    home: &Home,
    caller: &Caller,
    conversation: &str,
    team: &str,
    warnings: &mut Vec<String>,
) -> Result<Applied> {
    let (prepared, restricted) = resolve(home, caller, team)?;
    let routing = TeamRoutes::of(home, prepared.spec, &caller.terms.settings)?;
    let mut spec = routing.spec;
    // They are read at each request, and a copy here would only go stale.
    spec.overrides = Default::default();
    *warnings = prepared.warnings;
    warnings.extend(routing.warnings);
    warnings.dedup();

    let role = spec.captain.take().unwrap_or_default();
    let mut captain = Seat::new(conversation, LEAD, &spec, &role, SeatRoutes::of_lead(&spec, &role));
    captain.system = brief::captain(&spec, &role);
    if !restricted {
        let never = caller.terms.host_tools.iter().filter(|tool| tool.name == NEVER);
        captain.filter = Filter::Deny(never.map(|tool| tool.name.clone()).collect());
    }
    Ok(Applied { spec, captain })
}

/// The team as it now is, with a captain even if its file has none, and whether that captain's tools are limited.
fn resolve(home: &Home, caller: &Caller, id: &str) -> Result<(Prepared, bool)> {
    let mut preset = preset::load(home, id)?;
    let captain = preset.team.captain.get_or_insert_with(|| Role { name: "captain".into(), ..Role::default() });
    let restricted = restricts(captain) || captain.base.is_some();

    let mut terms = Terms { inspect: true, team_tool: caller.config.tool_name.clone(), ..caller.terms.clone() };
    let ours = all().filter(|tool| tool.needs.is_none_or(|need| caller.can(need))).map(|tool| tool.name_for(caller));
    let unlisted = ours.filter(|name| !caller.terms.host_tools.iter().any(|tool| tool.name == *name));
    terms.host_tools.extend(unlisted.map(|name| HostTool { name: name.into(), ..HostTool::default() }));
    Ok((prepare_team(home, id, &preset.team, &preset.source, &terms, Purpose::Conversation)?, restricted))
}
