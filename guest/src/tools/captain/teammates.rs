//! The teammates that a host starts by itself, such as Harness's `spawn_teammate` does. They have no seat, and all
//! that is kept for them is their models.

use serde_json::{Value, json};

use super::{Conversation, Routes};
use crate::{
    home::Home,
    overrides::{OPEN_TEAM, Routing},
    problem::{Problem, Result},
    spec::{RoleSpec, Spec, TeamSpec},
    tools::{Caller, caller::Who},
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
pub fn routing(home: &Home, caller: &Caller) -> Result<Value> {
    let Who::Teammate { conversation, name } = &caller.who else {
        return Err(Problem::invalid("outside-team", "the caller is not one of the host's teammates"));
    };
    let spec = spec(caller, &Conversation { id: conversation.clone(), ..Conversation::default() });
    let spec = Routing::of(home, spec, &caller.terms.settings)?.spec;
    let routing = Routes::of(&spec, &RoleSpec { name: name.clone(), ..RoleSpec::default() });
    Ok(json!({ "team": { "id": spec.team.id }, "routing": routing }))
}
