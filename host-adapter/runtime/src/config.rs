//! `config.yaml`. The host reads it, because it says where requests and keys go; the guest gets only `settings`.

use std::{collections::BTreeMap, env, time::Duration};

use reqwest::Url;
use serde::Deserialize;
use teamcell_contract::{Dialect, Provider, Settings};
use teamcell_host::{Home, Instance, encode};

use crate::{Result, contract, invalid, read_text};

const VERSION: u32 = 1;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(180);

struct BuiltIn {
    names: &'static [&'static str],
    url: &'static str,
    /// The variable by which the provider's own tools are pointed elsewhere.
    url_variable: Option<&'static str>,
    key_variable: Option<&'static str>,
    dialect: Dialect,
}

const BUILT_IN: [BuiltIn; 4] = [
    BuiltIn {
        names: &["deepseek", "deepseek-official"],
        url: "https://api.deepseek.com",
        url_variable: Some("DEEPSEEK_BASE_URL"),
        key_variable: Some("DEEPSEEK_API_KEY"),
        dialect: Dialect::Deepseek,
    },
    BuiltIn {
        names: &["openai"],
        url: "https://api.openai.com/v1",
        url_variable: Some("OPENAI_BASE_URL"),
        key_variable: Some("OPENAI_API_KEY"),
        dialect: Dialect::Openai,
    },
    BuiltIn {
        names: &["openrouter"],
        url: "https://openrouter.ai/api/v1",
        url_variable: None,
        key_variable: Some("OPENROUTER_API_KEY"),
        dialect: Dialect::Openrouter,
    },
    BuiltIn {
        names: &["ollama"],
        url: "http://127.0.0.1:11434/v1",
        url_variable: None,
        key_variable: None,
        dialect: Dialect::Compatible,
    },
];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a mapping of settings")]
struct ConfigFile {
    version: Option<u32>,
    providers: BTreeMap<String, ProviderEntry>,
    model: Option<String>,
    aliases: BTreeMap<String, String>,
    limits: BTreeMap<String, u64>,
    default_model: Option<String>,
    overrides: Vec<Seed>,
    allow_self_select: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an override, such as `{ member: grader, model: provider/model }`")]
struct Seed {
    team: Option<String>,
    member: String,
    model: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a provider, such as `{ baseUrl: … }`")]
struct ProviderEntry {
    base_url: Option<String>,
    api_key_env: Option<String>,
    dialect: Option<Dialect>,
    timeout_seconds: Option<f64>,
    prices: BTreeMap<String, Price>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ input, output }`, each for a million tokens")]
struct Price {
    input: f64,
    output: f64,
}

/// Where one provider's requests go.
#[derive(Clone)]
pub struct Endpoint {
    pub(crate) url: Url,
    pub(crate) key: Option<String>,
    /// The variable that should hold the key, if the provider needs one and it is not set.
    pub missing_key: Option<String>,
    /// The longest silence, before the response or within it.
    pub(crate) timeout: Duration,
}

impl Endpoint {
    /// Without its query, which may hold a key.
    pub fn address(&self) -> String {
        format!("{}{}", self.url.origin().ascii_serialization(), self.url.path())
    }

    /// Whether requests carry a key.
    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    /// Whether requests would leave this machine unencrypted.
    pub fn is_exposed(&self) -> bool {
        self.url.scheme() == "http" && !is_local(&self.url)
    }
}

pub fn is_local(url: &Url) -> bool {
    matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]"))
}

/// The home's `config.yaml` over the built-in providers, with their keys from the environment.
#[non_exhaustive]
pub struct Config {
    /// By provider.
    pub endpoints: BTreeMap<String, Endpoint>,
    /// What the guest may know.
    pub settings: Settings,
}

impl Config {
    /// Reads and checks the home's `config.yaml`, which need not exist.
    pub fn load(home: &Home, store: &mut Instance) -> Result<Self> {
        let path = home.path().join("config.yaml");
        let text = if path.symlink_metadata().is_ok() { read_text(&path)? } else { String::new() };
        let wrong = |error: teamcell_yaml::Error| invalid("invalid-config", error.in_file(&path.to_string_lossy()));
        let wrong_at =
            |at: &[&str], message| wrong(teamcell_yaml::Error { line: teamcell_yaml::line_of(&text, at), message });

        let ConfigFile { version, mut providers, model, aliases, limits, default_model, overrides, allow_self_select } =
            teamcell_yaml::parse(&text).map_err(|error| wrong(without_value(error)))?;
        if let Some(version) = version.filter(|version| *version != VERSION) {
            let message = format!("version {version} is not known to this teamcell, which reads version {VERSION}");
            return Err(wrong_at(&["version"], message));
        }
        for name in BUILT_IN.iter().flat_map(|provider| provider.names) {
            providers.entry((*name).into()).or_default();
        }
        let (mut endpoints, mut described) = (BTreeMap::new(), BTreeMap::new());
        for (name, entry) in providers {
            let built_in = BUILT_IN.iter().find(|provider| provider.names.contains(&name.as_str()));
            let endpoint = entry
                .endpoint(built_in)
                .map_err(|(key, why)| wrong_at(&["providers", &name, key], format!("provider {name:?}: {why}")))?;
            let dialect = entry.dialect.or(built_in.map(|provider| provider.dialect)).unwrap_or_default();
            let prices = entry
                .prices
                .into_iter()
                .map(|(model, Price { input, output })| (model, contract::Price { input, output }));
            let about = Provider { dialect, missing_key: endpoint.missing_key.clone(), prices: prices.collect() };
            described.insert(name.clone(), about);
            endpoints.insert(name, endpoint);
        }
        let overrides =
            overrides.into_iter().map(|Seed { team, member, model }| contract::Seed { team, member, model }).collect();
        let settings = Settings {
            providers: Some(described),
            providers_at: None,
            model,
            aliases,
            limits,
            default_model,
            overrides,
            allow_self_select,
        };
        if let Some(fault) = store.models(|models, cx| models.call_check_settings(cx, &encode(&settings)))? {
            return Err(wrong_at(&fault.path.iter().map(String::as_str).collect::<Vec<_>>(), fault.message));
        }
        Ok(Self { endpoints, settings })
    }
}

impl ProviderEntry {
    /// An error is the key at fault, and why. It quotes no value, since people paste keys into the wrong places.
    fn endpoint(&self, built_in: Option<&BuiltIn>) -> Result<Endpoint, (&'static str, String)> {
        let moved = self.base_url.clone().or_else(|| variable(built_in?.url_variable?));
        let base = moved.as_deref().or(built_in.map(|provider| provider.url));
        let base = base.ok_or(("baseUrl", "it needs a `baseUrl`, such as http://127.0.0.1:8080/v1".into()))?;
        let mut url = Url::parse(base.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or(("baseUrl", "`baseUrl` must be a URL that starts with http:// or https://".into()))?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err(("baseUrl", "`baseUrl` holds credentials; name a variable in `apiKeyEnv` instead".into()));
        }
        let folder = url.path().trim_end_matches('/').trim_end_matches("/chat/completions");
        url.set_path(&format!("{folder}/chat/completions"));

        let is_name = |name: &String| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if self.api_key_env.as_ref().is_some_and(|name| !is_name(name)) {
            let why =
                "`apiKeyEnv` is the name of an environment variable, such as MY_KEY, and not the key or `$MY_KEY`";
            return Err(("apiKeyEnv", why.into()));
        }
        let key_variable = self.api_key_env.as_deref().or(built_in.and_then(|provider| provider.key_variable));
        let key = key_variable.and_then(variable);
        if key.as_ref().is_some_and(|key| !key.chars().all(|c| c.is_ascii_graphic())) {
            let name = key_variable.unwrap_or_default();
            return Err(("apiKeyEnv", format!("{name} holds a space or a character that no key has; set it again")));
        }
        // A built-in provider that was pointed at a proxy or a local server may need no key.
        let needs_key = self.api_key_env.is_some() || moved.is_none();
        let missing_key = key_variable.filter(|_| needs_key && key.is_none()).map(Into::into);

        let timeout = self.timeout_seconds.map_or(Ok(DEFAULT_TIMEOUT), Duration::try_from_secs_f64);
        let timeout = timeout.ok().filter(|timeout| !timeout.is_zero());
        let timeout = timeout.ok_or(("timeoutSeconds", "`timeoutSeconds` must be more than 0".into()))?;
        Ok(Endpoint { url, key, missing_key, timeout })
    }
}

/// Text in the wrong place may be a key, and the line number is enough to find it.
fn without_value(mut error: teamcell_yaml::Error) -> teamcell_yaml::Error {
    if let (Some(start), Some(end)) = (error.message.find("string \""), error.message.rfind("\", expected")) {
        error.message.replace_range(start..=end, "text");
    }
    error
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}
