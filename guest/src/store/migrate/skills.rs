//! The plugin's Team Skills: the current version of each, its dependencies, and the roles that hold it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use teamcell_contract::{Dependencies, ImportSkills, ItemKind, ItemStatus, SkillOrigin, SkillStatus, Team};

use super::{
    Arrival, Migration,
    bindings::{Binding, Bindings},
    cannot,
    harness::{Harness, PRESETS, json, whole},
    teams::Arrived,
};
use crate::{
    problem::Result,
    store::{
        home::Home,
        preset,
        roster::Found,
        skill::{self, DependencyChecks, Entry, EntryKind, Library},
    },
    team::TeamRoles,
};

const ROOT: &str = "team-skills/";
const MAX_PLAIN_SEGMENT: usize = 120;

#[derive(Deserialize)]
struct Registry {
    assets: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Asset {
    id: String,
    skill_id: String,
    origin: String,
    version: String,
    files: Vec<AssetFile>,
    #[serde(default)]
    dependencies: Value,
    official_skill_id: Option<String>,
    source_folder: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct AssetFile {
    path: String,
    sha256: String,
}

impl Migration<'_> {
    /// Returns the bindings, and each skill's name here by its asset id.
    pub(super) fn skills(&mut self, harness: &Harness) -> (Bindings, BTreeMap<String, String>) {
        let moved = harness.moved(PRESETS, "skillRoot", "agent-team-presets/team-skills");
        if let Some(folder) = moved.filter(|_| !self.options.own_skill_root) {
            self.leave(
                ItemKind::Setting,
                "skillRoot",
                format!("the skills are in {folder}; name it with --skill-root"),
            );
            return Default::default();
        }
        let bindings = self.json_file(harness, &format!("{ROOT}bindings.json")).unwrap_or_default();
        let registry: Option<Registry> = self.json_file(harness, &format!("{ROOT}registry.json"));
        let read =
            |asset: &Value| self.or_leave(ItemKind::Skill, asset["id"].as_str().unwrap_or("an asset"), whole(asset));
        let assets: Vec<Asset> = registry.iter().flat_map(|registry| &registry.assets).filter_map(read).collect();

        let mut names: BTreeMap<String, String> = BTreeMap::new();
        let mut new = Vec::new();
        for asset in assets
            .iter()
            .filter(|asset| asset.origin != "builtin" || self.built_in(&asset.id).is_none())
            .collect::<Vec<_>>()
        {
            let name = self.bring(ItemKind::Skill, &asset.id, asset, |migration| {
                let arrival = migration.add_skill(harness, asset, &names)?;
                new.push((asset, arrival.0.clone()));
                Ok(arrival)
            });
            names.extend(name.map(|name| (asset.id.clone(), name)));
        }
        for (asset, name) in new {
            let set = self.set_dependencies(asset, &name, &names);
            self.or_leave(ItemKind::Skill, &format!("the dependencies of {}", asset.id), set);
        }
        let inbox = format!("{ROOT}inbox/");
        let dropped: BTreeSet<&str> =
            harness.beneath(&inbox).filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
        let is_scanned =
            |folder: &str| assets.iter().flat_map(|asset| &asset.source_folder).any(|own| own.ends_with(folder));
        for folder in dropped.into_iter().filter(|folder| !is_scanned(folder)) {
            let reason = "Harness has not taken it from the inbox; `teamcell skill import` takes the folder";
            self.leave(ItemKind::Skill, &format!("{inbox}{folder}"), reason);
        }
        (bindings, names)
    }

    pub(super) fn json_file<T: serde::de::DeserializeOwned>(&mut self, harness: &Harness, path: &str) -> Option<T> {
        self.or_leave(ItemKind::File, path, json(harness.file(path)?))
    }

    /// The name of teamcell's own version of one of the plugin's built-in skills.
    fn built_in<'a>(&self, asset_id: &'a str) -> Option<&'a str> {
        let library = Library::open(self.home).ok()?;
        asset_id
            .strip_prefix("builtin:")
            .filter(|name| library.get(name).is_some_and(|(_, own)| own.origin != SkillOrigin::Custom))
    }

    /// Imports a skill under its name or, if a different skill has that, under a numbered one.
    fn add_skill(&mut self, harness: &Harness, asset: &Asset, earlier: &BTreeMap<String, String>) -> Result<Arrival> {
        let entries = self.entries(harness, asset)?;
        let numbered = (2..).map(|number| format!("{}-{number}", asset.skill_id));
        for name in [asset.skill_id.clone()].into_iter().chain(numbered) {
            if earlier.values().any(|taken| *taken == name) {
                continue;
            }
            let options = ImportSkills {
                dry_run: self.options.dry_run && !self.options.stage,
                name: Some(name.clone()),
                copy_of: asset.official_skill_id.clone(),
                ..ImportSkills::default()
            };
            let staged = skill::import(self.home, entries.clone(), &options)?;
            let status = match staged.report.skills.first().map(|candidate| (candidate.status, &candidate.reason)) {
                Some((SkillStatus::Conflict, _)) => continue,
                Some((SkillStatus::Existing, _)) => ItemStatus::Unchanged,
                Some((_, None)) => ItemStatus::Added,
                Some((_, Some(reason))) => return Err(cannot(reason)),
                None => return Err(cannot("it has no SKILL.md")),
            };
            self.executables.extend(staged.executables());
            self.change(|home| skill::commit(home, staged.ticket))?;
            return Ok((name, status));
        }
        unreachable!("the numbers do not end")
    }

    fn entries(&mut self, harness: &Harness, asset: &Asset) -> Result<Vec<Entry>> {
        // Older stores have the ids as they are.
        let folders = [(segment(&asset.id), segment(&asset.version)), (asset.id.clone(), asset.version.clone())]
            .map(|(id, version)| format!("{ROOT}assets/{id}/{version}"));
        let entry = |file: &AssetFile| {
            let found = folders.iter().find_map(|folder| harness.file(&format!("{folder}/{}", file.path)));
            let Found { content, executable, path } =
                found.ok_or_else(|| cannot(format!("{}/{} is missing", folders[0], file.path)))?;
            let bytes = content.clone().map_err(|why| cannot(format!("{path}: {why}")))?;
            if format!("{:x}", Sha256::digest(&bytes)) != file.sha256 {
                self.warn(&asset.id, format!("{} was changed outside Harness, and came as it is now", file.path));
            }
            let kind = if *executable { EntryKind::Executable } else { EntryKind::File };
            Ok(Entry { path: file.path.clone(), kind, size: bytes.len() as u64, content: Some(bytes) })
        };
        asset.files.iter().map(entry).collect()
    }

    fn set_dependencies(&self, asset: &Asset, name: &str, names: &BTreeMap<String, String>) -> Result<()> {
        let mut stored = asset.dependencies.clone();
        for other in stored.get_mut("otherSkills").and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(name) = other.as_str().and_then(|id| names.get(id)) {
                *other = name.as_str().into();
            }
        }
        let dependencies = if stored.is_null() { Dependencies::default() } else { Dependencies::read(&stored)? };
        let has_own = Library::open(self.home)?.get(name).is_some_and(|(_, own)| own.configured.is_some());
        if has_own || dependencies == Dependencies::default() {
            return Ok(());
        }
        self.change(|home| skill::set_dependencies(home, name, Some(dependencies)))
    }

    pub(super) fn bind(&mut self, bindings: &Bindings, names: &BTreeMap<String, String>, teams: &[Arrived]) {
        for Binding { team_id, role_id, asset_id, captain } in &bindings.bindings {
            let name = format!("{asset_id} for {role_id} of {team_id}");
            // Profiles share the bindings, so one may be for several teams.
            let holders: Vec<(&str, &str)> = (teams.iter())
                .filter_map(|own| Some((&*own.id, own.stored_as(team_id)?.role_key(&own.team, role_id, *captain)?)))
                .collect();
            let Some(skill) = names.get(asset_id).map(String::as_str).or_else(|| self.built_in(asset_id)) else {
                self.leave(ItemKind::Binding, &name, "the skill did not come");
                continue;
            };
            if holders.is_empty() {
                self.leave(ItemKind::Binding, &name, "no team that came has that role");
            }
            for (team, key) in holders {
                self.bring(ItemKind::Binding, &name, &(team, key, skill), |migration| {
                    let holds = |own: &Team| own.role(key).is_ok_and(|role| role.skills.iter().any(|own| own == skill));
                    let is_held = preset::load(migration.home, team).is_ok_and(|own| holds(&own.team));
                    let assign = |own: &mut Team| own.role_mut(key).map(|role| role.skills.0.push(skill.into()));
                    let status = migration
                        .fill(is_held.then_some(skill), skill, |home| preset::update(home, team, None, assign))?;
                    Ok((format!("{skill} for {key} of {team}"), status))
                });
            }
        }
    }
}

/// The executable files of the skills `names`, relative to `skills/versions`.
pub fn executables<'a>(home: &Home, names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let Ok(library) = Library::open(home) else { return Vec::new() };
    let skills = names.filter_map(|name| library.get(name)).map(|(_, skill)| skill);
    skills.flat_map(|skill| skill.executable_files.iter().map(|path| format!("{}/{path}", skill.digest))).collect()
}

/// An id or a version as the plugin spells it in a path.
fn segment(name: &str) -> String {
    let is_plain = name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && !name.ends_with('.')
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'_' | b'-'));
    let hex = || name.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
    let spelt = if is_plain { name.into() } else { format!("~{}", hex()) };
    if spelt.len() > MAX_PLAIN_SEGMENT { format!("~h{:x}", Sha256::digest(name)) } else { spelt }
}
