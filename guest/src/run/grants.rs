//! The grants that a run needs. They are worked out here so that every host gives the planner the same one.

use teamcell_contract::{GrantRequest, Grants, PLAN, RoleRoutes, RoleSpec, Spec};

use crate::team::spec::SpecRoutes;

pub fn grants(spec: &Spec) -> Grants {
    let mut routes = spec.routes(&spec.overrides).map(|(_, routes)| routes.into_iter().flatten().cloned().collect());
    let mut request = |role: &RoleSpec| {
        let (name, tools, skills) = (role.name.clone(), role.tools.clone(), role.skills.clone());
        Some(GrantRequest {
            name,
            tools,
            workspace: role.workspace,
            writes: role.writes.clone(),
            skills,
            routes: routes.next()?,
        })
    };
    let roles = spec.roles.iter().chain(&spec.captain).filter_map(&mut request).collect();
    Grants { roles, planner: request(&planner(spec)) }
}

pub fn routes(spec: &Spec) -> RoleRoutes {
    let Grants { roles, planner } = grants(spec);
    RoleRoutes {
        roles: roles.into_iter().map(|role| (role.name, role.routes)).collect(),
        planner: planner.map(|planner| planner.routes),
    }
}

/// Plans for a team without a captain. It has no tools.
pub(super) fn planner(spec: &Spec) -> RoleSpec {
    RoleSpec { name: PLAN.into(), fallback: spec.team.fallback.clone(), ..RoleSpec::default() }
}
