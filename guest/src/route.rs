//! Routes, written `provider/model[$effort]`, and the waterfall that picks one for a role.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Route {
    pub provider: String,
    /// May hold `/` and `:`.
    pub model: String,
    pub effort: Option<String>,
}

impl FromStr for Route {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let wrong =
            |why: &str| format!("{text:?} is not a route: {why}; write provider/model or provider/model$effort");
        if text.chars().any(|c| c.is_whitespace() || c.is_control()) {
            return Err(wrong("it holds a space"));
        }
        let (target, effort) = text.split_once('$').map_or((text, None), |(target, effort)| (target, Some(effort)));
        let Some((provider, model)) = target.split_once('/').filter(|(p, m)| !p.is_empty() && !m.is_empty()) else {
            return Err(wrong("it needs both a provider and a model"));
        };
        if effort.is_some_and(|effort| effort.is_empty() || effort.contains('$')) {
            return Err(wrong("one word must follow a single `$`"));
        }
        Ok(Self { provider: provider.into(), model: model.into(), effort: effort.map(Into::into) })
    }
}

impl Route {
    pub fn is_same_model(&self, other: &Self) -> bool {
        (&self.provider, &self.model) == (&other.provider, &other.model)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.provider, self.model)?;
        self.effort.as_ref().map_or(Ok(()), |effort| write!(f, "${effort}"))
    }
}

impl TryFrom<String> for Route {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

/// Names a route, where `None` is the one that the host would use by itself.
pub fn describe(route: Option<&Route>) -> String {
    route.map_or("the host's model".into(), ToString::to_string)
}

/// Where a role's route came from. The first four are the waterfall, strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Default)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Override,
    Role,
    Team,
    #[default]
    Dispatch,
    /// The role's `fallback` list, after the waterfall's route failed.
    Fallback,
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// The key of the captain's override. No member can have this name.
pub const CAPTAIN: &str = "@captain";

/// What was set for one team with `teamcell model` or the model tools.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overrides {
    /// Takes the place of the team file's `model`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Route>,
    /// By member name, or [`CAPTAIN`].
    pub overrides: BTreeMap<String, Route>,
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
