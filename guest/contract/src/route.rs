//! Routes, and the overrides that people and agents set over a team's own.

use std::{collections::BTreeMap, fmt, str::FromStr};

use crate::{forms::*, *};

/// The key of the captain's override. No member can have this name.
pub const CAPTAIN: &str = "@captain";

/// A model at a provider, written `provider/model[$effort]`.
#[apply(object!)]
#[derive(Eq, PartialOrd, Ord)]
#[serde(try_from = "String", into = "String")]
pub struct Route {
    /// The host alone knows its address and key.
    pub provider: String,
    /// May hold `/` and `:`.
    pub model: String,
    /// How hard the model thinks, such as `high`.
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
    /// Whether the two differ at most in their effort.
    pub fn is_same_model(&self, other: &Self) -> bool {
        (&self.provider, &self.model) == (&other.provider, &other.model)
    }

    /// `provider/model`, without the effort.
    pub fn without_effort(&self) -> String {
        [&self.provider, "/", &self.model].concat()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.without_effort())?;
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

/// Where a role's route came from. The first four are the waterfall, strongest first.
#[apply(word!)]
#[derive(Default)]
pub enum Layer {
    /// `teamcell model set`, or the model tools.
    Override,
    /// The role's own `model`.
    Role,
    /// The team's default.
    Team,
    /// Whoever started the run.
    #[default]
    Dispatch,
    /// The role's `fallback` list, after the waterfall's route failed.
    Fallback,
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spelling(self))
    }
}

/// What was set for one team with `teamcell model` or the model tools.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Overrides {
    /// Takes the place of the team file's `model`.
    #[serde(skip_serializing_if = "is_default")]
    pub default: Option<Route>,
    /// By member name, or `@captain`.
    pub overrides: BTreeMap<String, Route>,
}

/// The team whose routes are meant.
#[apply(either!)]
#[serde(untagged, expecting = "a team as {id}, {file, key, text} or {spec}")]
pub enum RoutedTeam {
    /// That of a run, which may be stored nowhere.
    OfRun {
        /// The run's.
        spec: Box<Spec>,
    },
    /// A stored team or a file.
    Named(TeamRef),
}

/// The route of each of a team's roles.
#[apply(object!)]
pub struct RouteTable {
    /// The key under which its overrides are kept.
    pub team: String,
    /// The stored default, or else the team file's.
    pub default: Option<Route>,
    /// The captain first.
    pub roles: Vec<RouteRow>,
    /// After a reset, whose overrides went.
    #[serde(skip_serializing_if = "is_default")]
    pub cleared: Option<Vec<String>>,
    /// About damaged or stray overrides.
    pub warnings: Vec<String>,
}

/// One role's route.
#[apply(object!)]
pub struct RouteRow {
    /// The role's.
    pub name: String,
    /// Whether it is the captain or the planner.
    pub captain: bool,
    /// Null if no layer has one.
    pub route: Option<Route>,
    /// Where it came from.
    pub route_source: Layer,
}
