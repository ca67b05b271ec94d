//! What makes a host's settings usable, and the routes that they name.

use std::collections::BTreeMap;

use easy_ext::ext;
use teamcell_contract::{Fault, Limits, Price, Provider, Route, Settings};
use teamcell_yaml::suggest;

#[ext(LimitsByName)]
pub impl Limits {
    fn set(&mut self, values: &BTreeMap<String, u64>) -> Result<(), Fault> {
        let mut fields = [
            ("maxConcurrent", &mut self.max_concurrent, 1),
            ("maxRoles", &mut self.max_roles, 1),
            ("maxRoleOutputChars", &mut self.max_role_output_chars, 1),
            ("maxResultChars", &mut self.max_result_chars, 1),
            ("maxDepth", &mut self.max_depth, 0),
            ("maxTurns", &mut self.max_turns, 1),
            ("maxItems", &mut self.max_items, 1),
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

#[ext(SettingsChecks)]
pub impl Settings {
    /// Reads a route or an alias, and checks that the host has its provider.
    fn route(&self, text: &str) -> Result<Route, Fault> {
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
    fn named_routes(&self) -> BTreeMap<String, Route> {
        let named =
            self.aliases.iter().map(|(name, text)| (name.as_str(), text)).chain(self.model.iter().map(|it| ("", it)));
        named.filter_map(|(name, text)| Some((name.into(), self.route(text).ok()?))).collect()
    }

    fn check(&self) -> Result<(), Fault> {
        for alias in self.aliases.keys() {
            self.route(alias).map_err(|fault| fault.under(&[&"aliases", alias]))?;
        }
        if let Some(model) = &self.model {
            self.route(model).map_err(|fault| fault.under(&[&"model"]))?;
        }
        for (name, provider) in self.providers.iter().flatten() {
            let parts = |price: &Price| [Some(price.input), Some(price.output), price.cached_input, price.cache_write];
            if let Some((model, _)) =
                provider.prices.iter().find(|(_, price)| parts(price).iter().flatten().any(|it| *it < 0.0))
            {
                let path: &[&dyn std::fmt::Display] = &[&"providers", name, &"prices", model];
                return Err(Fault::new(path, "invalid-price", "a price cannot be negative"));
            }
        }
        if let Some(model) = &self.default_model {
            self.route(model).map_err(|fault| fault.under(&[&"defaultModel"]))?;
        }
        for (index, seed) in self.overrides.iter().enumerate() {
            self.route(&seed.model).map_err(|fault| fault.under(&[&"overrides", &index, &"model"]))?;
        }
        Limits::default().set(&self.limits)
    }
}

/// The providers as a journal has them. Whether a key is set is no fact about a run.
pub fn recorded(mut providers: BTreeMap<String, Provider>) -> BTreeMap<String, Provider> {
    providers.values_mut().for_each(|provider| (provider.missing_key, provider.unusable) = (None, None));
    providers
}
