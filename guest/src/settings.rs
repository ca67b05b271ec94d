//! What a host tells the component of its configuration. Providers appear by name, without address or key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use teamcell_yaml::suggest;

use crate::{overrides::Seeds, problem::Fault, route::Route};

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// `None` where the host checks providers itself.
    pub providers: Option<BTreeMap<String, Provider>>,
    /// Where a person adds a provider, as in `in Harness's settings`, if not in config.yaml.
    pub providers_at: Option<String>,
    /// The dispatch route.
    pub model: Option<String>,
    pub aliases: BTreeMap<String, String>,
    pub limits: BTreeMap<String, u64>,
    #[serde(flatten)]
    pub seeds: Seeds,
    /// Whether a teammate may change its own route. It may unless this says otherwise.
    pub allow_self_select: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Provider {
    pub dialect: Dialect,
    /// The variable that should hold the provider's key, if it is not set.
    #[serde(skip_serializing)]
    pub missing_key: Option<String>,
    /// By model.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub prices: BTreeMap<String, Price>,
}

/// How a provider departs from the common chat-completions protocol.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    #[default]
    Compatible,
    Deepseek,
    Openai,
    Openrouter,
}

/// Money for a million tokens, in whatever currency the budget is in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub input: f64,
    pub output: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Limits {
    pub max_concurrent: usize,
    pub max_roles: usize,
    /// How much of a role's output its dependants and the result get.
    pub max_role_output_chars: usize,
    pub max_result_chars: usize,
    pub max_depth: usize,
    /// Finished requests of one role in one round.
    pub max_turns: usize,
    /// Further tries on one route after a failure that may pass.
    pub max_retries: usize,
    /// A longer `Retry-After` fails over or pauses instead.
    pub max_retry_wait_seconds: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_concurrent: 4,
            max_roles: 8,
            max_role_output_chars: 20_000,
            max_result_chars: 50_000,
            max_depth: 3,
            max_turns: 60,
            max_retries: 3,
            max_retry_wait_seconds: 60,
        }
    }
}

impl Limits {
    pub fn set(&mut self, values: &BTreeMap<String, u64>) -> Result<(), Fault> {
        let mut fields = [
            ("maxConcurrent", &mut self.max_concurrent, 1),
            ("maxRoles", &mut self.max_roles, 1),
            ("maxRoleOutputChars", &mut self.max_role_output_chars, 1),
            ("maxResultChars", &mut self.max_result_chars, 1),
            ("maxDepth", &mut self.max_depth, 0),
            ("maxTurns", &mut self.max_turns, 1),
            ("maxRetries", &mut self.max_retries, 0),
            ("maxRetryWaitSeconds", &mut self.max_retry_wait_seconds, 0),
        ];
        for (key, &value) in values {
            let fault = |message| Fault::new(&[&"limits", key], "invalid-limit", message);
            let Some((_, field, least)) = fields.iter_mut().find(|(name, ..)| name == key) else {
                return Err(fault(format!("unknown limit `{key}`; {}", suggest(key, fields.iter().map(|f| f.0)))));
            };
            if value < *least {
                return Err(fault(format!("`{key}` must be at least {least}")));
            }
            **field = value.min(u32::MAX.into()) as usize;
        }
        Ok(())
    }
}

impl Settings {
    /// Reads a route or an alias, and checks that the host has its provider.
    pub fn route(&self, text: &str) -> Result<Route, Fault> {
        let text = self.aliases.get(text.trim()).map_or(text, String::as_str);
        let route: Route = text.parse().map_err(|message: String| Fault::new(&[], "invalid-route", message))?;
        match &self.providers {
            Some(providers) if !providers.contains_key(&route.provider) => {
                let (name, fix) = (&route.provider, suggest(&route.provider, providers.keys().map(String::as_str)));
                let place = self.providers_at.as_deref().unwrap_or("under `providers` in config.yaml");
                let message = format!("unknown provider {name:?}; {fix} (or add it {place})");
                Err(Fault::new(&[], "unknown-provider", message))
            }
            _ => Ok(route),
        }
    }

    /// Each alias's route, and under the empty name that of `model`.
    pub fn named_routes(&self) -> BTreeMap<String, Route> {
        let named =
            self.aliases.iter().map(|(name, text)| (name.as_str(), text)).chain(self.model.iter().map(|it| ("", it)));
        named.filter_map(|(name, text)| Some((name.into(), self.route(text).ok()?))).collect()
    }

    pub fn check(&self) -> Result<(), Fault> {
        for alias in self.aliases.keys() {
            self.route(alias).map_err(|fault| fault.under(&[&"aliases", alias]))?;
        }
        if let Some(model) = &self.model {
            self.route(model).map_err(|fault| fault.under(&[&"model"]))?;
        }
        for (name, provider) in self.providers.iter().flatten() {
            if let Some((model, _)) = provider.prices.iter().find(|(_, price)| price.input < 0.0 || price.output < 0.0)
            {
                let path: &[&dyn std::fmt::Display] = &[&"providers", name, &"prices", model];
                return Err(Fault::new(path, "invalid-price", "a price cannot be negative"));
            }
        }
        self.seeds.check(self)?;
        Limits::default().set(&self.limits)
    }
}
