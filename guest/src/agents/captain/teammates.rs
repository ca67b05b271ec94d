//! The teammates that a host starts by itself, such as Harness's `spawn_teammate` does. They have no seat, and all
//! that is kept for them is their models.

use teamcell_contract::{Caller, RoleSpec, SeatRoutes, Spec, TeamName, TeamSpec, Teammate, Who};

use crate::{
    problem::{Problem, Result},
    store::{conversation::Conversation, home::Home, routing::TeamRoutes},
    team::{seat::SeatWaterfall, spec::OPEN_TEAM},
};

/// Those of one conversation, as a team whose roles have only names.
pub fn spec(caller: &Caller, conversation: &Conversation) -> Spec {
    let names = caller.teammates.iter().flatten().filter(|name| !conversation.has_used(name));
    Spec {
        team: TeamSpec { id: format!("{OPEN_TEAM}{}", conversation.id), ..TeamSpec::default() },
        dispatch: caller.terms.model.as_ref().and_then(|route| route.parse().ok()),
        roles: names.map(|name| RoleSpec { name: name.clone(), ..RoleSpec::default() }).collect(),
        ..Spec::default()
    }
}

/// What the router needs for one of them.
pub fn routing(home: &Home, caller: &Caller) -> Result<Teammate> {
    let Who::Teammate { conversation, name } = &caller.who else {
        return Err(Problem::invalid("outside-team", "the caller is not one of the host's teammates"));
    };
    let spec = spec(caller, &Conversation { id: conversation.clone(), ..Conversation::default() });
    let spec = TeamRoutes::of(home, spec, &caller.terms.settings)?.spec;
    let routing = SeatRoutes::of(&spec, &RoleSpec { name: name.clone(), ..RoleSpec::default() });
    Ok(Teammate { team: TeamName { id: spec.team.id, name: String::new() }, routing })
}
