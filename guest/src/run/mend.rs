//! A run keeps the routes that it started with, except one that the configuration gave, that is not served, and that
//! has since been changed there.

use std::collections::BTreeMap;

use teamcell_contract::{FailureClass, Route, Settings};

use super::state::State;
use crate::team::settings::SettingsChecks;

impl State {
    /// Each such route, with the one that takes its place.
    pub fn mended_routes(&self, settings: &Settings) -> BTreeMap<Route, Route> {
        let unserved =
            self.roles.iter().flat_map(|role| &role.failures).filter(|failed| failed.class == FailureClass::Model);
        let now = settings.named_routes();
        let mend = |failed: &Route| {
            let mut names = self.spec.configured.iter().filter(|(_, then)| then.is_same_model(failed));
            let new = names.find_map(|(name, _)| now.get(name).filter(|new| !new.is_same_model(failed)))?;
            Some((failed.clone(), new.clone()))
        };
        unserved.filter_map(|failed| mend(failed.route.as_ref()?)).collect()
    }

    pub fn reroute(&mut self, mended: &BTreeMap<Route, Route>) {
        let spec = &mut self.spec;
        let roles = spec.roles.iter_mut().chain(&mut spec.captain).chain([&mut self.lead]);
        let of_roles = roles.flat_map(|role| role.model.iter_mut().chain(&mut role.fallback));
        let of_team = spec.team.model.iter_mut().chain(&mut spec.team.fallback).chain(&mut spec.dispatch);
        for route in of_roles.chain(of_team).chain(spec.configured.values_mut()) {
            if let Some((_, new)) = mended.iter().find(|(old, _)| old.is_same_model(route)) {
                *route = Route { effort: new.effort.clone().or(route.effort.take()), ..new.clone() };
            }
        }
    }
}
