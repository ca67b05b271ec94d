//! The routes that a spec's roles may take, and what they cost.

use easy_ext::ext;
use teamcell_contract::{Budget, CAPTAIN, Dialect, Overrides, Route, Spec, Usage};

use super::{
    catalog::Catalog,
    route::{Waterfall, describe},
};
use crate::problem::{Problem, Result};

#[ext(SpecRoutes)]
pub impl Spec {
    /// Whether a planner gives the roles their assignments.
    fn planned(&self) -> bool {
        self.roles.iter().any(|role| role.task.trim().is_empty())
    }

    fn waterfall<'a>(&'a self, overrides: &'a Overrides) -> Waterfall<'a> {
        Waterfall { overrides, team: self.team.model.as_ref(), dispatch: self.dispatch.as_ref() }
    }

    fn cost(&self, route: &Route, usage: Usage) -> Option<f64> {
        self.providers.get(&route.provider)?.cost(&route.model, usage)
    }

    /// Whether the cost of its requests will be known. OpenRouter reports each one's.
    fn has_price(&self, route: &Route) -> bool {
        self.cost(route, Usage::default()).is_some()
            || self.providers.get(&route.provider).is_some_and(|provider| provider.dialect == Dialect::Openrouter)
    }

    /// Each role that will call a model, the planner included, as its name and its routes in the order of trying.
    /// The first route is missing where no layer of the waterfall has one.
    fn routes<'a>(&'a self, overrides: &'a Overrides) -> impl Iterator<Item = (&'a str, Vec<Option<&'a Route>>)> {
        let lead = match &self.captain {
            Some(captain) => Some((captain.name.as_str(), CAPTAIN, &captain.model, &captain.fallback)),
            None => self.planned().then_some(("the planner", CAPTAIN, &None, &self.team.fallback)),
        };
        let members =
            self.roles.iter().map(|role| (role.name.as_str(), role.name.as_str(), &role.model, &role.fallback));
        members.chain(lead).map(|(name, key, model, fallback)| {
            let first = self.waterfall(overrides).resolve(key, model.as_ref()).0;
            (name, [first].into_iter().chain(fallback.iter().map(Some)).collect())
        })
    }

    /// Refuses a money budget that could not be kept, because a route has no price.
    fn check_budget(&self, budget: Budget, overrides: &Overrides) -> Result<()> {
        if budget.money.is_none() {
            return Ok(());
        }
        for (name, routes) in self.routes(overrides) {
            if let Some(unpriced) = routes.iter().find(|route| !route.is_some_and(|route| self.has_price(route))) {
                let route = describe(*unpriced);
                let message = format!(
                    "a money budget needs a price for {route}, which {name} may use; \
                     add it under the provider's `prices` in config.yaml, or set a token budget"
                );
                return Err(Problem::invalid("unpriced-model", message));
            }
        }
        Ok(())
    }
}

/// Begins the id of a team that has no file, and whose members come as a conversation goes on.
pub const OPEN_TEAM: &str = "conversation:";
