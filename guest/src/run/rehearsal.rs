//! What a run would start, without starting it.

use teamcell_contract::{Head, Rehearsal, RehearsedRole, Routing, Spec};

use super::{VERSION, state::State};
use crate::{
    problem::{Problem, Result},
    team::spec::SpecRoutes,
};

pub fn rehearse(spec: Spec) -> Result<Rehearsal> {
    let head = Head { version: VERSION, run: String::new(), at: 0, spec };
    let mut state = State::new(head).map_err(|why| Problem::invalid("invalid-spec", why))?;
    let planned = state.spec.planned();
    for member in state.members().filter(|_| planned) {
        state.roles[member].assignment = "[the planner's assignment goes here]".into();
    }
    let part = |role: usize| {
        let (route, route_source) = state.waterfall(role);
        let start = state.brief(role, &Routing { route: route.cloned(), route_source, requested_route: None });
        let (spec, mut tools) = (state.spec_of(role), start.tools);
        tools.extend(start.extra_tools.into_iter().map(|tool| tool.name).filter(|name| !spec.tools.contains(name)));
        RehearsedRole {
            name: start.role,
            grant: start.grant,
            needs: state.graph.needs.get(role).into_iter().flatten().map(|&need| state.name(need).into()).collect(),
            reviews: spec.reviews.as_ref().map(|review| review.role.clone()),
            approval: state.wants_approval(role),
            route: start.route,
            route_source,
            fallback: spec.fallback.clone(),
            tools,
            system: start.system,
            prompt: start.prompt,
        }
    };
    let leads = [planned.then_some(state.planner()), state.spec.captain.as_ref().map(|_| state.summariser())];
    let (roles, captain) = (state.members().map(part).collect(), leads.into_iter().flatten().map(part).collect());
    Ok(Rehearsal { rehearsal: true, team: state.spec.team.name.clone(), planned, roles, captain })
}
