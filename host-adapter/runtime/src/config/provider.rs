//! One entry of `providers`, over its built-in row and the environment. No message quotes a value, since people paste
//! keys into the wrong places.

use std::{collections::BTreeMap, env, num::NonZeroU64, time::Duration};

use reqwest::{
    Url,
    header::{HeaderMap, HeaderName, HeaderValue},
};
use serde::Deserialize;
use teamcell_contract::{self as contract, Dialect, Protocol, Provider};

use super::{
    built_in::{BUILT_IN, BuiltIn},
    endpoint::{Endpoint, PATHS, urls},
};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(180);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a provider, such as `{ baseUrl: … }`")]
pub struct ProviderEntry {
    base_url: Option<String>,
    api_key_env: Option<String>,
    dialect: Option<Dialect>,
    protocol: Option<Protocol>,
    headers: BTreeMap<String, Header>,
    timeout_seconds: Option<f64>,
    context_window: BTreeMap<String, NonZeroU64>,
    prices: BTreeMap<String, Price>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a header's value: text, or `{ env: NAME }`")]
enum Header {
    Text(String),
    Number(u64),
    Variable { env: String },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "`{ input, output }`, each for a million tokens")]
struct Price {
    input: f64,
    output: f64,
    cached_input: Option<f64>,
    cache_write: Option<f64>,
}

enum Flaw {
    /// In the file: the key at fault, and why.
    Written(&'static str, String),
    /// Only a route to this provider is refused for it.
    Unusable(String),
}

impl ProviderEntry {
    /// What the guest may know, and where requests go if they can. An error is the key at fault, and why.
    pub fn resolve(&self, name: &str) -> Result<(Provider, Option<Endpoint>), (&'static str, String)> {
        let row =
            BUILT_IN.iter().find(|row| row.names.contains(&name) && (row.is_inherited || self.base_url.is_none()));
        let price = |&Price { input, output, cached_input, cache_write }| contract::Price {
            input,
            output,
            cached_input,
            cache_write,
        };
        let about = Provider {
            dialect: self.dialect.or(row.map(|row| row.dialect)).unwrap_or_default(),
            catalog: row.map(|row| row.names[0].into()),
            context_window: self.context_window.iter().map(|(model, tokens)| (model.clone(), tokens.get())).collect(),
            prices: self.prices.iter().map(|(model, it)| (model.clone(), price(it))).collect(),
            ..Provider::default()
        };
        match self.endpoint(row) {
            Ok(endpoint) => {
                let protocol = self.protocol.or(Some(endpoint.protocol).filter(|it| *it != Protocol::Chat));
                Ok((Provider { protocol, missing_key: endpoint.missing_key.clone(), ..about }, Some(endpoint)))
            }
            Err(Flaw::Unusable(why)) => {
                Ok((Provider { unusable: Some(format!("provider {name:?}: {why}")), ..about }, None))
            }
            Err(Flaw::Written(key, why)) => Err((key, why)),
        }
    }

    fn endpoint(&self, row: Option<&BuiltIn>) -> Result<Endpoint, Flaw> {
        let timeout = self.timeout_seconds.map_or(Ok(DEFAULT_TIMEOUT), Duration::try_from_secs_f64);
        let timeout = timeout.ok().filter(|timeout| !timeout.is_zero());
        let timeout = timeout.ok_or(Flaw::Written("timeoutSeconds", "`timeoutSeconds` must be more than 0".into()))?;
        if self.api_key_env.as_deref().is_some_and(|name| !is_variable(name)) {
            let why =
                "`apiKeyEnv` is the name of an environment variable, such as MY_KEY, and not the key or `$MY_KEY`";
            return Err(Flaw::Written("apiKeyEnv", why.into()));
        }
        let (mut headers, mut secrets, mut missing_key) = (HeaderMap::new(), Vec::new(), None);
        for (name, header) in &self.headers {
            let wrong = || {
                Flaw::Written(
                    "headers",
                    "a header's name, its value or its variable has a character that none can".into(),
                )
            };
            let text = match header {
                Header::Text(text) => text.clone(),
                Header::Number(number) => number.to_string(),
                Header::Variable { env } if !is_variable(env) => return Err(wrong()),
                Header::Variable { env } => {
                    let value = variable(env).unwrap_or_default();
                    missing_key = missing_key.or(value.is_empty().then(|| env.clone()));
                    // What follows `Bearer` is the secret, and a provider may quote it alone.
                    secrets.extend(value.split_whitespace().last().map(String::from));
                    value
                }
            };
            headers.insert(
                HeaderName::try_from(name).map_err(|_| wrong())?,
                HeaderValue::try_from(text).map_err(|_| wrong())?,
            );
        }
        let base = self.base(row)?;
        let is_moved = row.is_none_or(|row| address(row.url).ok().as_ref() != Some(&base));

        let names =
            self.api_key_env.as_deref().map_or(row.map_or(Vec::new(), |row| row.keys.into()), |name| vec![name]);
        let key = names.iter().find_map(|name| Some((name, variable(name)?)));
        if let Some((name, _)) = key.as_ref().filter(|(_, key)| !key.chars().all(|c| c.is_ascii_graphic())) {
            return Err(Flaw::Unusable(format!("{name} holds a space or a character that no key has; set it again")));
        }
        let key = key.map(|(_, key)| key);
        secrets.extend(key.clone());
        // A built-in provider on this machine, or one that was pointed at a proxy, may need no key.
        let needs_key = self.api_key_env.is_some() || (!is_moved && base.scheme() == "https");
        let missing_key =
            missing_key.or(names.first().filter(|_| needs_key && key.is_none()).map(|name| name.to_string()));
        // Many servers that stand in for OpenAI have only chat completions.
        let usual = row.map(|row| row.protocol).filter(|protocol| !(is_moved && *protocol == Protocol::Responses));
        let protocol = self.protocol.or(usual).unwrap_or_default();
        Ok(Endpoint { urls: urls(&base), protocol, key, headers, secrets, missing_key, timeout })
    }

    fn base(&self, row: Option<&BuiltIn>) -> Result<Url, Flaw> {
        if let Some(written) = &self.base_url {
            return address(written).map_err(|why| Flaw::Written("baseUrl", format!("`baseUrl` {why}")));
        }
        let row =
            row.ok_or(Flaw::Unusable("it needs a `baseUrl` in config.yaml, such as http://127.0.0.1:8080/v1".into()))?;
        let moved = row.addresses.iter().find_map(|name| Some((*name, variable(name)?)));
        let Some((name, text)) = moved else { return address(row.url).map_err(|why| Flaw::Unusable(why.into())) };
        let mut url = address(&if name == "OLLAMA_HOST" { ollama_url(&text) } else { text })
            .map_err(|why| Flaw::Unusable(format!("{name} {why}")))?;
        if !url.path().ends_with("/v1") {
            url.set_path(&format!("{}{}", url.path().trim_end_matches('/'), row.path));
        }
        Ok(url)
    }
}

/// Reads an address, which may have been copied with a protocol's path.
fn address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.ok_or("must be a URL that starts with http:// or https://")?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err("holds credentials; name a variable in `apiKeyEnv` instead");
    }
    let path = url.path().trim_end_matches('/').to_owned();
    url.set_path(PATHS.iter().find_map(|(_, last)| path.strip_suffix(last)).unwrap_or(&path));
    Ok(url)
}

/// Ollama takes a URL, or a host, a port or both.
fn ollama_url(text: &str) -> String {
    let text = text.trim_matches(['"', '\'']);
    let (place, path) = text.split_at(text.find('/').unwrap_or(text.len()));
    match place.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')) {
        _ if text.contains("://") => text.into(),
        Some(("", port)) => format!("http://127.0.0.1:{port}{path}"),
        Some(_) => format!("http://{text}"),
        None => format!("http://{place}:11434{path}"),
    }
}

fn is_variable(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}
