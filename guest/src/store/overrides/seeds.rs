//! The overrides that a host's configuration gives a team the first time that it is used.

use teamcell_contract::{Overrides, Settings, Spec};

use crate::{
    problem::{Problem, Result},
    team::{settings::SettingsChecks, spec::OPEN_TEAM},
};

pub(super) fn for_team(spec: &Spec, settings: &Settings) -> Result<Overrides> {
    // A subagent that names no model uses its caller's.
    if spec.team.id.starts_with("subagent:") {
        return Ok(Overrides::default());
    }
    let route = |text: &str| settings.route(text).map_err(|fault| Problem::invalid(fault.code, fault.message));
    let mut seeded =
        Overrides { default: settings.default_model.as_deref().map(route).transpose()?, ..Default::default() };
    let for_any = settings.overrides.iter().filter(|seed| seed.team.is_none());
    let for_this = settings.overrides.iter().filter(|seed| seed.team.as_ref() == Some(&spec.team.id));
    for seed in for_any.chain(for_this) {
        let to_come = spec.team.id.starts_with(OPEN_TEAM).then(|| seed.member.trim().to_lowercase());
        if let Some(key) = super::role_key(spec, &seed.member).or(to_come) {
            seeded.overrides.insert(key, route(&seed.model)?);
        }
    }
    Ok(seeded)
}
