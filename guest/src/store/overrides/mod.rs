//! Routes that people and agents set over a team's own, while it runs or before.

pub mod follow;
mod keys;
mod seeds;
mod store;

use teamcell_contract::{CAPTAIN, Overrides, Settings, Spec, Terms};

use super::home::Home;
use crate::{
    problem::{Problem, Result},
    team::settings::SettingsChecks,
};

pub use keys::{instance_key, role_key};
pub use store::{Stored, current, file, save};

/// Gives a new run its team's overrides, and returns warnings. A spec that is only inspected changes nothing on disk.
pub fn apply(home: &Home, spec: &mut Spec, terms: &Terms) -> Result<Vec<String>> {
    let mut stored = load(home, spec, &terms.settings)?;
    if !terms.inspect {
        stored.settle(home)?;
        check_providers(spec, &stored.overrides, &terms.settings)?;
    }
    spec.overrides = stored.overrides;
    Ok(stored.warnings)
}

pub fn load(home: &Home, spec: &Spec, settings: &Settings) -> Result<Stored> {
    Stored::read(home, &spec.team.id)?.or_seeded(|| seeds::for_team(spec, settings))
}

/// Hosts share a home but not their providers, so a route that was good where it was set may be unknown here.
fn check_providers(spec: &Spec, overrides: &Overrides, settings: &Settings) -> Result<()> {
    let team = &spec.team.id;
    let in_use = overrides.overrides.iter().filter(|(key, _)| *key == CAPTAIN || keys::member(spec, key).is_some());
    let in_use = in_use.map(|(key, route)| (route, format!("reset {team} {key}")));
    for (route, undo) in in_use.chain(overrides.default.iter().map(|route| (route, format!("default {team}")))) {
        settings.route(&route.to_string()).map_err(|fault| {
            let message = format!("the override {route}: {}; `teamcell model {undo}` removes it", fault.message);
            Problem::invalid(fault.code, message)
        })?;
    }
    Ok(())
}
