//! The snapshot that a run starts from. It is the first record of the journal, so later edits do not reach the run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    policy::{Allow, WorkspaceAccess},
    protocol::Usage,
    route::{Overrides, Route, Waterfall},
    settings::{Limits, Price, Provider},
    team::{Review, is_default},
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Spec {
    pub team: TeamSpec,
    pub mission: String,
    /// The host's path to the workspace.
    pub cwd: String,
    pub dispatch: Option<Route>,
    /// The routes that the configuration had names for, as from `Settings::named_routes`.
    #[serde(skip_serializing_if = "is_default")]
    pub configured: BTreeMap<String, Route>,
    /// As they stood at the start. Unlike the rest, they can change while the run goes on.
    pub overrides: Overrides,
    pub providers: BTreeMap<String, Provider>,
    pub allow: Vec<Allow>,
    pub limits: Limits,
    pub budget: Budget,
    pub approve_plan: bool,
    /// How deep this run's roles are in a chain of delegation. Those that a person starts are at 1.
    pub depth: usize,
    /// Whether a finished role keeps its conversation, for a later message.
    pub continuable: bool,
    pub captain: Option<RoleSpec>,
    pub roles: Vec<RoleSpec>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TeamSpec {
    /// The team's id, or the host's key for a file. Overrides are kept under it.
    pub id: String,
    pub name: String,
    pub description: String,
    pub model: Option<Route>,
    /// For the planner of a team without a captain.
    pub fallback: Vec<Route>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Budget {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub money: Option<f64>,
}

/// One role, resolved. Hosts build its grant from `tools`, `workspace`, `writes` and `skills`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RoleSpec {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub color: String,
    #[serde(skip_serializing_if = "is_default")]
    pub prompt: String,
    #[serde(skip_serializing_if = "is_default")]
    pub task: String,
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<Route>,
    #[serde(skip_serializing_if = "is_default")]
    pub fallback: Vec<Route>,
    #[serde(skip_serializing_if = "is_default")]
    pub max_tokens: Option<u32>,
    /// The deepest place in a chain for what it starts, where that is less than the run's limit.
    #[serde(skip_serializing_if = "is_default")]
    pub max_depth: Option<usize>,
    /// How a host that has several ways of starting a subagent starts this one.
    #[serde(skip_serializing_if = "is_default")]
    pub subagent_provider: Option<String>,
    pub tools: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub workspace: Option<WorkspaceAccess>,
    #[serde(skip_serializing_if = "is_default")]
    pub writes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    pub withheld: Vec<Allow>,
    #[serde(skip_serializing_if = "is_default")]
    pub skills: Vec<PinnedSkill>,
    /// Why this member of a conversation's team cannot be spawned.
    #[serde(skip_serializing_if = "is_default")]
    pub unfit: Option<String>,
    /// Tools that the host runs for the role's conversation, with what the model is told about them.
    #[serde(skip_serializing_if = "is_default")]
    pub extra_tools: Vec<ExtraTool>,
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub needs_all: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub reviews: Option<Review>,
    #[serde(skip_serializing_if = "is_default")]
    pub approval: bool,
}

/// One immutable version of a skill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PinnedSkill {
    pub name: String,
    pub description: String,
    /// Names the folder `skills/versions/<digest>` of the home.
    pub digest: String,
}

/// A tool that is not the cell's own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExtraTool {
    pub name: String,
    pub description: String,
    pub parameters: serde_json::Value,
    /// Whether a call ends the role, with its arguments as the submission.
    #[serde(default, skip_serializing_if = "is_default")]
    pub submits: bool,
}

impl Budget {
    /// This budget, with the parts of `base` that it lacks.
    pub fn over(self, base: Self) -> Self {
        Self { tokens: self.tokens.or(base.tokens), money: self.money.or(base.money) }
    }

    /// Why nothing more may be spent, if so.
    pub fn spent(self, usage: Usage, cost: f64) -> Option<String> {
        let tokens = usage.total();
        let of_tokens = self.tokens.filter(|limit| tokens >= *limit);
        let of_tokens = of_tokens.map(|limit| format!("the token budget is spent ({tokens} of {limit})"));
        let of_money = self.money.filter(|limit| cost >= *limit);
        of_tokens.or_else(|| of_money.map(|limit| format!("the money budget is spent ({cost:.4} of {limit})")))
    }

    /// Why it could not be kept on a route that has this price, if so.
    pub fn unpriced(self, route: Option<&Route>, price: Option<Price>) -> Option<String> {
        let lacks = self.money.is_some() && price.is_none();
        lacks.then(|| format!("{} has no price, so the money budget cannot be kept", crate::route::describe(route)))
    }
}

impl Price {
    pub fn of(self, usage: Usage) -> f64 {
        (usage.input as f64 * self.input + usage.output as f64 * self.output) / 1e6
    }
}

impl RoleSpec {
    /// The role with only the tools that change nothing.
    pub fn read_only(&self) -> Self {
        let tools = self.tools.iter().filter(|tool| matches!(tool.as_str(), "read" | "glob" | "grep" | "skill"));
        let workspace = self.workspace.map(|_| WorkspaceAccess::Read);
        Self { tools: tools.cloned().collect(), workspace, writes: None, extra_tools: Vec::new(), ..self.clone() }
    }
}

impl Spec {
    /// Whether a planner gives the roles their assignments.
    pub fn planned(&self) -> bool {
        self.roles.iter().any(|role| role.task.trim().is_empty())
    }

    pub fn waterfall<'a>(&'a self, overrides: &'a Overrides) -> Waterfall<'a> {
        Waterfall { overrides, team: self.team.model.as_ref(), dispatch: self.dispatch.as_ref() }
    }

    pub fn price(&self, route: &Route) -> Option<Price> {
        self.providers.get(&route.provider)?.prices.get(&route.model).copied()
    }

    /// Each role that will call a model, the planner included, as its name and its routes in the order of trying.
    /// The first route is missing where no layer of the waterfall has one.
    pub fn routes<'a>(&'a self, overrides: &'a Overrides) -> impl Iterator<Item = (&'a str, Vec<Option<&'a Route>>)> {
        let lead = match &self.captain {
            Some(captain) => Some((captain.name.as_str(), crate::route::CAPTAIN, &captain.model, &captain.fallback)),
            None => self.planned().then_some(("the planner", crate::route::CAPTAIN, &None, &self.team.fallback)),
        };
        let members =
            self.roles.iter().map(|role| (role.name.as_str(), role.name.as_str(), &role.model, &role.fallback));
        members.chain(lead).map(|(name, key, model, fallback)| {
            let first = self.waterfall(overrides).resolve(key, model.as_ref()).0;
            (name, [first].into_iter().chain(fallback.iter().map(Some)).collect())
        })
    }

    /// Refuses a money budget that could not be kept, because a route has no price.
    pub fn check_budget(&self, budget: Budget, overrides: &Overrides) -> crate::problem::Result<()> {
        if budget.money.is_none() {
            return Ok(());
        }
        for (name, routes) in self.routes(overrides) {
            if let Some(unpriced) = routes.iter().find(|route| route.and_then(|route| self.price(route)).is_none()) {
                let route = crate::route::describe(*unpriced);
                let message = format!(
                    "a money budget needs a price for {route}, which {name} may use; \
                     add it under the provider's `prices` in config.yaml, or set a token budget"
                );
                return Err(crate::problem::Problem::invalid("unpriced-model", message));
            }
        }
        Ok(())
    }
}
