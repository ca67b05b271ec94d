//! A Harness home's files, and the plugins' settings within them.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use teamcell_contract::ItemKind;
use teamcell_yaml::suggest;

use super::{Migration, cannot};
use crate::{
    problem::{Problem, Result, from_json},
    store::roster::Found,
};

const PATCH: &str = "cordis.patch.yml";
/// Harness 0.2 renames the first to the second as it starts, and takes over only the plugins that are loaded then.
const SETTINGS: [&str; 2] = ["settings.yaml", "settings.yaml.imported"];
const USUAL_PROFILE: &str = "web";

pub const PRESETS: &str = "agent-team-presets";
pub const ROSTER: &str = "subagent-library";
pub const MODELS: &str = "team-models";
/// Each plugin, with the keys of its settings that are brought over or followed.
const PLUGINS: [(&str, &[&str]); 4] = [
    (PRESETS, &["teams", "selections", "categories", "teamCategories", "seededDefaults", "skillRoot"]),
    (ROSTER, &["entries", "entriesDir"]),
    (MODELS, &["defaultModel", "overrides"]),
    ("agent-teams", &[]),
];
/// Settings that say what teamcell does anyway.
const DEFAULTS: [(&str, &str); 4] =
    [("freshProvider", "spawn"), ("forkProvider", "fork"), ("subagentProvider", "spawn"), ("allowSelfSelect", "true")];

pub struct Harness<'a> {
    files: BTreeMap<&'a str, &'a Found>,
    /// Strongest first.
    sections: Vec<Section>,
    pub profile: String,
}

/// One plugin's settings in one file.
pub struct Section {
    plugin: &'static str,
    pub file: String,
    keys: Map<String, Value>,
}

impl<'a> Harness<'a> {
    pub fn read(found: &'a [Found], migration: &mut Migration) -> Result<Self> {
        let files: BTreeMap<&str, &Found> = found.iter().map(|found| (found.path.as_str(), found)).collect();
        let profile = profile(&files, migration.options.profile.as_deref())?;
        let own = format!("profiles/{profile}/{PATCH}");
        let others = files.keys().copied().filter(|path| path.starts_with("profiles/") && *path != own);
        let mut sections = Vec::new();
        for found in [PATCH, &own].into_iter().chain(others).chain(SETTINGS).filter_map(|path| files.get(path)) {
            if let Some(document) = migration.or_leave(ItemKind::File, &found.path, settings(found)) {
                sections.extend(PLUGINS.iter().filter_map(|plugin| Section::find(&document, found, plugin, migration)));
            }
        }
        Ok(Self { files, sections, profile })
    }

    pub fn sections(&self, plugin: &'static str) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(move |section| section.plugin == plugin)
    }

    pub fn file(&self, path: &str) -> Option<&'a Found> {
        self.files.get(path).copied()
    }

    /// The files beneath `folder`, which ends in `/`, each with the rest of its path.
    pub fn beneath<'s>(&'s self, folder: &'s str) -> impl Iterator<Item = (&'a str, &'a Found)> + 's {
        self.files
            .iter()
            .skip_while(move |(path, _)| **path < folder)
            .map_while(move |(path, found)| Some((path.strip_prefix(folder)?, *found)))
    }

    /// Whether the plugin keeps its files in a folder that the host has not read. `usual` ends the default's path.
    pub fn moved(&self, plugin: &'static str, key: &str, usual: &str) -> Option<String> {
        let value = self.sections(plugin).find_map(|section| section.keys.get(key))?;
        match value.as_str().map(|path| path.trim().trim_end_matches('/')) {
            Some(path) if path.is_empty() || path.ends_with(usual) => None,
            Some(path) => Some(path.into()),
            None => (!value.is_null()).then(|| "a folder that Harness computes".into()),
        }
    }
}

fn profile(files: &BTreeMap<&str, &Found>, chosen: Option<&str>) -> Result<String> {
    let in_path = |path: &'_ str| {
        let rest = path.strip_prefix("profiles/").or(path.strip_prefix("subagents/_profiles/"))?;
        rest.split_once('/').map(|(profile, _)| profile.to_owned())
    };
    let mut profiles: Vec<String> = files.keys().filter_map(|path| in_path(path)).collect();
    profiles.sort();
    profiles.dedup();
    let has = |name: &str| profiles.iter().any(|profile| profile == name);
    match chosen {
        Some(name) if !has(name) => {
            let fix = suggest(name, profiles.iter().map(String::as_str));
            Err(Problem::invalid("unknown-profile", format!("Harness has no profile {name:?}; {fix}")))
        }
        Some(name) => Ok(name.into()),
        None => Ok(profiles.first().filter(|_| !has(USUAL_PROFILE)).map_or(USUAL_PROFILE, |first| first).into()),
    }
}

impl Section {
    fn find(
        document: &Value,
        found: &Found,
        &(plugin, brought): &(&'static str, &[&str]),
        migration: &mut Migration,
    ) -> Option<Self> {
        let settings = document.get(plugin)?;
        let name = format!("{plugin} in {}", found.path);
        let keys: Option<Map<String, Value>> = migration.or_leave(ItemKind::Setting, &name, typed(settings, true))?;
        let section = Self { plugin, file: found.path.clone(), keys: keys? };
        for (key, value) in section.keys.iter().filter(|(key, _)| !brought.contains(&key.as_str())) {
            let shown = value.as_str().map_or_else(|| value.to_string(), Into::into);
            if !DEFAULTS.contains(&(key, &shown)) && !matches!(shown.as_str(), "" | "[]" | "null") {
                let reason = "a plugin's options are not brought over; set it in config.yaml or on teamcell's row";
                migration.leave(ItemKind::Setting, &section.name(key), reason);
            }
        }
        Some(section)
    }

    pub fn name(&self, key: &str) -> String {
        format!("{}.{key} in {}", self.plugin, self.file)
    }

    /// The value of `key`, whose own parts may yet be unreadable. It is left behind if it has another shape.
    pub fn get<T: DeserializeOwned + Default>(&self, key: &str, migration: &mut Migration) -> T {
        let value = self.keys.get(key).filter(|value| !value.is_null());
        value
            .and_then(|value| migration.or_leave(ItemKind::Setting, &self.name(key), typed(value, true)))
            .unwrap_or_default()
    }

    /// The readable items of the list at `key`. The others are left behind.
    pub fn items<T: DeserializeOwned>(&self, key: &str, kind: ItemKind, migration: &mut Migration) -> Vec<T> {
        let items: Vec<Value> = self.get(key, migration);
        let read = |(index, item): (usize, &Value)| {
            let name = item["id"].as_str().map_or_else(|| self.name(&format!("{key}[{index}]")), Into::into);
            migration.or_leave(kind, &name, whole(item))
        };
        items.iter().enumerate().filter_map(read).collect()
    }
}

/// What stands in for a value that Harness computes, as with `!!js`.
fn computed() -> Value {
    json!({ "!": "computed" })
}

fn holds_computed(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_computed),
        Value::Object(keys) => *value == computed() || keys.values().any(holds_computed),
        _ => false,
    }
}

fn typed<T: DeserializeOwned>(value: &Value, parts_may_be_computed: bool) -> Result<T> {
    if *value == computed() || (!parts_may_be_computed && holds_computed(value)) {
        return Err(cannot("it holds a tagged value, such as `!!js`, which only Harness can work out; write it out"));
    }
    T::deserialize(value).map_err(|error| cannot(error.to_string()))
}

/// Reads one thing, all of which must be plain data.
pub fn whole<T: DeserializeOwned>(value: &Value) -> Result<T> {
    typed(value, false)
}

/// The plugins' settings, as the host cut them out of one of Harness's files.
fn settings(found: &Found) -> Result<Value> {
    from_json(&found.path, &found.source(&found.path)?.text)
}

/// Reads one of the plugins' JSON files, all of which are at version 1.
pub fn json<T: DeserializeOwned>(found: &Found) -> Result<T> {
    let text = found.source(&found.path)?.text;
    let document: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| cannot(format!("not JSON: {error}")))?;
    if document["version"] != 1 {
        return Err(cannot(format!("its `version` is {}, and only version 1 is known", document["version"])));
    }
    whole(&document)
}
