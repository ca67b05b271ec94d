//! The waterfall that picks a route for a role.

use teamcell_contract::{Layer, Overrides, Route};

/// Names a route, where `None` is the one that the host would use by itself.
pub fn describe(route: Option<&Route>) -> String {
    route.map_or_else(|| "the host's model".into(), ToString::to_string)
}

/// The layers that a team's roles share.
pub struct Waterfall<'a> {
    pub overrides: &'a Overrides,
    pub team: Option<&'a Route>,
    pub dispatch: Option<&'a Route>,
}

impl<'a> Waterfall<'a> {
    /// The route of the role `name`, whose own is `role`. With no route at any layer, the host's passes through.
    pub fn resolve(&self, name: &str, role: Option<&'a Route>) -> (Option<&'a Route>, Layer) {
        let layers = [
            (self.overrides.overrides.get(name), Layer::Override),
            (role, Layer::Role),
            (self.overrides.default.as_ref().or(self.team), Layer::Team),
        ];
        layers.into_iter().find(|(route, _)| route.is_some()).unwrap_or((self.dispatch, Layer::Dispatch))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_may_hold_slashes_and_colons() {
        let route: Route = " openrouter/vendor/model:free$high ".parse().unwrap();
        assert_eq!((route.provider.as_str(), route.model.as_str()), ("openrouter", "vendor/model:free"));
        assert_eq!(route.effort.as_deref(), Some("high"));
        assert_eq!(route.to_string(), "openrouter/vendor/model:free$high");
    }

    #[test]
    fn malformed_routes_are_refused() {
        for text in ["", "model", "/model", "provider/", "a/b$", "a/b$x$y", "a/b c", "a/$high", "a/b\u{1b}"] {
            assert!(text.parse::<Route>().is_err(), "{text:?}");
        }
    }
}
