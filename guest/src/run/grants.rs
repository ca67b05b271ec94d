//! The grants that a run needs. They are worked out here so that every host gives the planner the same one.

use teamcell_contract::{
    Access, Allow, CHECK, Feature, GrantRequest, Grants, Isolation, PLAN, RoleRoutes, RoleSpec, Spec,
};

use crate::{
    problem::{Problem, Result},
    team::{policy::DELEGATION, spec::SpecRoutes},
};

pub fn grants(spec: &Spec) -> Grants {
    let request = |role: &RoleSpec| {
        let RoleSpec { name, tools, workspace, writes, skills, isolate, .. } = role.clone();
        let copy = isolate.then_some(Isolation::Own).or(spec.isolate.then_some(Isolation::Run));
        GrantRequest {
            name,
            tools,
            workspace,
            writes,
            copy: copy.filter(|_| workspace.is_some()),
            skills,
            routes: Vec::new(),
        }
    };
    let mut routes = spec.routes(&spec.overrides).map(|(_, routes)| routes.into_iter().flatten().cloned().collect());
    let mut routed = |role: &RoleSpec| Some(GrantRequest { routes: routes.next()?, ..request(role) });
    let roles = spec.roles.iter().chain(&spec.captain).filter_map(&mut routed).collect();

    let workspace = spec.allow.contains(&Allow::Write).then_some(Access::Write);
    let whole = RoleSpec { name: CHECK.into(), check: spec.check.clone(), workspace, ..RoleSpec::default() };
    let check = |role: &RoleSpec| {
        let (name, workspace) = (check_grant(&role.name), role.workspace.or(Some(Access::Read)));
        request(&RoleSpec { name, workspace, tools: vec!["bash".into()], ..role.clone() })
    };
    let checks = spec.roles.iter().chain([&whole]).filter(|role| role.check.is_some()).map(check).collect();
    Grants { roles, planner: routed(&planner(spec)), checks }
}

pub(super) fn check_grant(role: &str) -> String {
    if role == CHECK { CHECK.into() } else { format!("{CHECK}:{role}") }
}

/// Refuses a run that needs what a host with these features cannot do, or what the operator has not allowed.
pub fn require_features(spec: &Spec, features: &[Feature]) -> Result<()> {
    let first = |of_run: bool, has: fn(&RoleSpec) -> bool| {
        of_run
            .then(|| "the run".to_owned())
            .or_else(|| Some(format!("role {:?}", spec.roles.iter().find(|it| has(it))?.name)))
    };
    let lacks = |feature| !features.contains(&feature);
    if let Some(who) = first(spec.check.is_some(), |role| role.check.is_some()) {
        if lacks(Feature::Checks) {
            return Err(Problem::refused("unsupported", format!("{who} has a `check`, and this host runs none")));
        }
        if !spec.allow.contains(&Allow::Shell) {
            return Err(Problem::invalid("no-shell", format!("{who} has a `check`, which needs a shell; allow one")));
        }
    }
    if let Some(who) =
        first(spec.isolate, |role| role.isolate).filter(|_| lacks(Feature::Copies) || lacks(Feature::Changes))
    {
        let message =
            format!("{who} needs a copy of the workspace (`isolate`), which takes the teamcell command, and git");
        return Err(Problem::refused("unsupported", message));
    }
    let asks = spec.captain.as_ref().is_some_and(|captain| captain.asks);
    let needed = [
        (
            first(false, |role| role.for_each.is_some() || role.when.is_some()),
            Feature::Instances,
            "`forEach` or `when`",
        ),
        (first(asks, |role| role.asks), Feature::Questions, "`ask_user`"),
    ];
    if let Some((Some(who), _, what)) = needed.into_iter().find(|(who, feature, _)| who.is_some() && lacks(*feature)) {
        return Err(Problem::refused("unsupported", format!("{who} has {what}, which this host lacks")));
    }
    // What it started would work in the workspace itself.
    let escapes =
        |role: &&RoleSpec| (spec.isolate || role.isolate) && role.tools.iter().any(|tool| tool == DELEGATION[0]);
    spec.roles.iter().chain(&spec.captain).find(escapes).map_or(Ok(()), |role| {
        let message = format!("role {:?} works in a copy of the workspace, so it cannot have `delegate`", role.name);
        Err(Problem::invalid("invalid-role", message))
    })
}

pub fn routes(spec: &Spec) -> RoleRoutes {
    let Grants { roles, planner, .. } = grants(spec);
    RoleRoutes {
        roles: roles.into_iter().map(|role| (role.name, role.routes)).collect(),
        planner: planner.map(|planner| planner.routes),
    }
}

/// Plans for a team without a captain. It has no tools.
pub(super) fn planner(spec: &Spec) -> RoleSpec {
    RoleSpec { name: PLAN.into(), fallback: spec.team.fallback.clone(), ..RoleSpec::default() }
}
