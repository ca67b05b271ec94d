//! What decides a seat's route, apart from the overrides, which are read at each request.

use easy_ext::ext;
use teamcell_contract::{CAPTAIN, Layer, Overrides, RoleSpec, Route, SeatRoutes, Spec};

use super::route::Waterfall;

#[ext(SeatWaterfall)]
pub impl SeatRoutes {
    fn of(spec: &Spec, role: &RoleSpec) -> Self {
        Self {
            role: role.name.clone(),
            key: role.name.clone(),
            model: role.model.clone(),
            team: spec.team.model.clone(),
            fallback: role.fallback.clone(),
            limits: spec.limits.clone(),
        }
    }

    fn of_lead(spec: &Spec, captain: &RoleSpec) -> Self {
        Self { role: CAPTAIN.into(), key: CAPTAIN.into(), ..Self::of(spec, captain) }
    }

    /// `None` is the route that the host would use by itself, which the lead of a conversation always keeps.
    fn resolve<'a>(&'a self, overrides: &'a Overrides) -> (Option<&'a Route>, Layer) {
        if self.role == CAPTAIN {
            return (None, Layer::Dispatch);
        }
        let key = if overrides.overrides.contains_key(&self.key) { &self.key } else { &self.role };
        Waterfall { overrides, team: self.team.as_ref(), dispatch: None }.resolve(key, self.model.as_ref())
    }
}
