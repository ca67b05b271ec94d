//! Resolves the tools of a run's roles again, when its operator allows more. All else stays as it was pinned.

use teamcell_contract::{Access, List, Policy, Role, Spec, Terms};

use super::admission;
use crate::{
    problem::{Problem, Result},
    team::policy::Ceiling,
};

pub fn regrant(mut spec: Spec, terms: &Terms) -> Result<Spec> {
    spec.allow.clone_from(&terms.allow);
    let members = spec.roles.iter_mut().map(|role| (role, false));
    for (role, is_captain) in members.chain(spec.captain.iter_mut().map(|role| (role, true))) {
        let Some(Policy { tools, deny, writes, isolate }) = role.policy.clone() else { continue };
        let skills = List(role.skills.iter().map(|skill| skill.name.clone()).collect());
        let policy = Role { name: role.name.clone(), tools, deny, writes, skills, ..Role::default() };
        let granted = Ceiling::of(terms).grant(&policy).map_err(|fault| Problem::invalid(fault.code, fault.message))?;
        role.isolate |= isolate && granted.workspace == Some(Access::Write);
        (role.tools, role.workspace, role.writes, role.withheld) =
            (granted.tools, granted.workspace, granted.writes, granted.withheld);
        admission::apply(role, &policy, is_captain, terms, false);
    }
    Ok(spec)
}
