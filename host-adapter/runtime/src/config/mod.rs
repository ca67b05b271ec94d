//! `config.yaml`. The host reads it, because it says where requests and keys go; the guest gets only `settings`.

mod built_in;
mod endpoint;
mod provider;
mod server;
mod workspaces;

use std::{collections::BTreeMap, path::PathBuf};

use serde::Deserialize;
use teamcell_contract::Settings;
use teamcell_host::{Home, Instance, encode};

use self::{built_in::BUILT_IN, provider::ProviderEntry};
use crate::{Error, Result, contract, files::expand_home, invalid, read_text};

pub use endpoint::Endpoint;
pub use server::{Launch, ServerEntry, Transport};
pub use workspaces::Saved;

const VERSION: u32 = 1;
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
    mcp_servers: BTreeMap<String, ServerEntry>,
    workspaces: BTreeMap<String, Saved>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an override, such as `{ member: grader, model: provider/model }`")]
struct Seed {
    team: Option<String>,
    member: String,
    model: String,
}

/// The home's `config.yaml` over the built-in providers, with their keys from the environment.
#[non_exhaustive]
pub struct Config {
    /// By provider. One that is unusable has none.
    pub endpoints: BTreeMap<String, Endpoint>,
    /// What the guest may know.
    pub settings: Settings,
    pub(crate) servers: BTreeMap<String, ServerEntry>,
}

/// The file as it was read, for naming the line of a fault.
struct Text {
    path: PathBuf,
    text: String,
}

impl Text {
    fn wrong(&self, error: teamcell_yaml::Error) -> Error {
        invalid("invalid-config", error.in_file(&self.path.to_string_lossy()))
    }

    fn wrong_at(&self, at: &[&str], message: String) -> Error {
        self.wrong(teamcell_yaml::Error { line: teamcell_yaml::line_of(&self.text, at), message })
    }
}

impl ConfigFile {
    /// Checks all but the providers and the settings.
    fn read(home: &Home) -> Result<(Self, Text)> {
        let path = home.path().join("config.yaml");
        let read = Text { text: if path.symlink_metadata().is_ok() { read_text(&path)? } else { String::new() }, path };
        let file: Self = teamcell_yaml::parse(&read.text).map_err(|error| read.wrong(without_value(error)))?;
        if let Some(version) = file.version.filter(|version| *version != VERSION) {
            let message = format!("version {version} is not known to this teamcell, which reads version {VERSION}");
            return Err(read.wrong_at(&["version"], message));
        }
        for (name, server) in &file.mcp_servers {
            let wrong = |why| read.wrong_at(&["mcpServers", name], format!("MCP server {name:?}: {why}"));
            server.check(name).map_err(wrong)?;
        }
        for (name, saved) in &file.workspaces {
            if let Some(path) = saved.allow_read.iter().chain([name]).find(|path| !expand_home(path).is_absolute()) {
                let message = format!("{path:?} must be a whole path, or begin with ~/");
                return Err(read.wrong_at(&["workspaces", name], message));
            }
        }
        Ok((file, read))
    }
}

impl Config {
    /// Reads and checks the home's `config.yaml`, which need not exist.
    pub fn load(home: &Home, store: &mut Instance) -> Result<Self> {
        let (file, read) = ConfigFile::read(home)?;
        let ConfigFile {
            mut providers,
            model,
            aliases,
            limits,
            default_model,
            overrides,
            allow_self_select,
            mcp_servers: servers,
            ..
        } = file;
        for name in BUILT_IN.iter().flat_map(|provider| provider.names) {
            providers.entry((*name).into()).or_default();
        }
        let (mut endpoints, mut described) = (BTreeMap::new(), BTreeMap::new());
        for (name, entry) in providers {
            let (about, endpoint) = entry
                .resolve(&name)
                .map_err(|(key, why)| read.wrong_at(&["providers", &name, key], format!("provider {name:?}: {why}")))?;
            endpoints.extend(endpoint.map(|endpoint| (name.clone(), endpoint)));
            described.insert(name, about);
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
            return Err(read.wrong_at(&fault.path.iter().map(String::as_str).collect::<Vec<_>>(), fault.message));
        }
        Ok(Self { endpoints, settings, servers })
    }

    /// The names of its MCP servers.
    pub fn server_names(&self) -> impl Iterator<Item = &str> {
        self.servers.keys().map(String::as_str)
    }

    /// Whether a variable is meant for a provider's key, or holds one.
    pub(crate) fn is_key(&self, name: &str) -> bool {
        let (value, mut keys) =
            (std::env::var(name).unwrap_or_default(), self.endpoints.values().flat_map(|it| &it.secrets));
        BUILT_IN.iter().any(|row| row.keys.contains(&name))
            || keys.any(|key| value == *key || (key.len() >= 8 && value.contains(key)))
    }

    /// A route to begin with at each built-in provider that takes a key: the route, the key's variable, and whether
    /// that is set.
    pub fn suggestions(&self) -> Vec<(String, &'static str, bool)> {
        let suggest = |row: &built_in::BuiltIn| {
            let is_set = self.endpoints.get(row.names[0]).is_some_and(Endpoint::has_key);
            Some((format!("{}/{}", row.names[0], row.first_model?), *row.keys.first()?, is_set))
        };
        BUILT_IN.iter().filter_map(suggest).collect()
    }
}

/// Text in the wrong place may be a key, and the line number is enough to find it.
fn without_value(mut error: teamcell_yaml::Error) -> teamcell_yaml::Error {
    if let (Some(start), Some(end)) = (error.message.find("string \""), error.message.rfind("\", expected")) {
        error.message.replace_range(start..=end, "text");
    }
    error
}
