//! dsh-subagent-library: entries from files and from settings, each profile's routes for them, and groups.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use teamcell_contract::{ItemKind, ItemStatus, Role, Subagent, SubagentStatus, Team};

use super::{
    Migration, cannot,
    harness::{Harness, ROSTER, whole},
    teams::Arrived,
};
use crate::{
    problem::{Result, to_json},
    store::roster::{
        self, Draft, Found, Id, SubagentChecks,
        import::{Importer, route_warning},
    },
    team::{VERSION, source::Source},
};

const FOLDER: &str = "subagents/";
const GROUPS: &str = "subagents/_groups/";
const PROFILES: &str = "subagents/_profiles/";
/// For a slot without an assignment. A member without a task would make the team call a planner.
const WHOLE_MISSION: &str = "Carry out the mission.";

/// The part of an entry that a profile replaces, in the order in which `boundHash` takes it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Overlay {
    #[serde(skip_serializing_if = "Option::is_none")]
    provider: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning_effort: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_tokens: Option<u32>,
    /// With it the other keys are absent, which says the same.
    #[serde(skip_serializing, rename = "inherit")]
    _inherit: bool,
    #[serde(skip_serializing)]
    bound_hash: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    name: Option<String>,
    description: String,
    enabled: Option<bool>,
    instructions: Option<String>,
    members: Vec<Slot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Slot {
    slot: String,
    role: String,
    assignment: Option<String>,
}

impl Migration<'_> {
    /// Returns each entry's id here, by its id in Harness.
    pub(super) fn roster(&mut self, harness: &Harness) -> BTreeMap<String, String> {
        let moved = harness.moved(ROSTER, "entriesDir", ".dsh/subagents").filter(|folder| folder != "subagents");
        if let Some(folder) = moved.filter(|_| !self.options.own_entries_dir) {
            // Settings may still hold older copies of those files, which must not take their ids.
            self.leave(
                ItemKind::Setting,
                "entriesDir",
                format!("the roster is in {folder}; name it with --entries-dir"),
            );
            return BTreeMap::new();
        }
        let mut drafts = self.entry_files(harness);
        self.legacy_entries(harness, &mut drafts);
        self.overlays(harness, &mut drafts);

        let wanted = |name: &str| Id::derived([name]);
        let mut importer = Importer::new(self.home, drafts.keys().map(|name| wanted(name)));
        importer.dry_run = self.options.dry_run;
        let mut ids = BTreeMap::new();
        for (name, draft) in drafts {
            let id = self.bring(ItemKind::Subagent, &name, &draft.entry, |migration| {
                let (id, status) = importer.place(&wanted(&name), &draft)?;
                let of_route = route_warning(&draft.entry, &migration.options.settings);
                draft.warnings.iter().chain(&of_route).for_each(|warning| migration.warn(id.as_str(), warning));
                Ok((
                    id.to_string(),
                    if status == SubagentStatus::Added { ItemStatus::Added } else { ItemStatus::Unchanged },
                ))
            });
            ids.extend(id.map(|id| (name, id)));
        }
        ids
    }

    /// The YAML files directly in `folder`, by stem.
    fn yaml_files<'a>(&mut self, harness: &Harness<'a>, folder: &str, kind: ItemKind) -> BTreeMap<&'a str, &'a Found> {
        let mut files = BTreeMap::new();
        for (name, found) in harness.beneath(folder).filter(|(name, _)| !name.contains('/')) {
            // `.yaml` sorts before `.yml`.
            match roster::stem(name).map(|stem| files.entry(stem).or_insert(found)) {
                Some(first) if first.path != found.path => {
                    self.leave(kind, &found.path, format!("{} has the same id", first.path));
                }
                _ => {}
            }
        }
        files
    }

    fn entry_files(&mut self, harness: &Harness) -> BTreeMap<String, Draft> {
        let mut drafts = BTreeMap::new();
        for (stem, found) in self.yaml_files(harness, FOLDER, ItemKind::Subagent) {
            let draft = found.source(&found.path).and_then(|source| Draft::read(&source));
            drafts.extend(self.or_leave(ItemKind::Subagent, &found.path, draft).map(|draft| (stem.to_owned(), draft)));
        }
        drafts
    }

    /// A file wins over the copy in the settings, which the plugin leaves there when it writes the file.
    fn legacy_entries(&mut self, harness: &Harness, drafts: &mut BTreeMap<String, Draft>) {
        for section in harness.sections(ROSTER) {
            for (id, entry) in section.get::<Map<String, Value>>("entries", self) {
                let name = section.name(&format!("entries.{id}"));
                let draft = whole::<Value>(&entry).and_then(|entry| Draft::read(&Source::written(&name, &entry)?));
                match (self.or_leave(ItemKind::Subagent, &name, draft), drafts.get(&id)) {
                    (Some(legacy), Some(first)) if legacy.entry != first.entry => {
                        self.leave(
                            ItemKind::Subagent,
                            &name,
                            "it differs from the entry that Harness uses, which came",
                        );
                    }
                    (Some(legacy), None) => drop(drafts.insert(id, legacy)),
                    _ => {}
                }
            }
        }
    }

    /// There is one roster here, so it gets the routes of one profile.
    fn overlays(&mut self, harness: &Harness, drafts: &mut BTreeMap<String, Draft>) {
        let own = format!("{PROFILES}{}/", harness.profile);
        for (_, found) in harness.beneath(PROFILES).filter(|(_, found)| !found.path.starts_with(&own)) {
            let reason = format!("the routes of the profile {} came instead; --profile chooses", harness.profile);
            self.leave(ItemKind::File, &found.path, reason);
        }
        for (stem, found) in self.yaml_files(harness, &own, ItemKind::File) {
            let draft = drafts.get_mut(stem).ok_or_else(|| cannot(format!("there is no entry {stem}")));
            let laid = draft.and_then(|draft| lay_over(draft, &found.source(&found.path)?));
            self.or_leave(ItemKind::File, &found.path, laid);
        }
    }

    /// Each group becomes a team whose members `use` their entries and work side by side.
    pub(super) fn groups(&mut self, harness: &Harness, subagents: &BTreeMap<String, String>, teams: &mut Vec<Arrived>) {
        for (stem, found) in self.yaml_files(harness, GROUPS, ItemKind::Group) {
            let team = found.source(&found.path).and_then(|source| source.parse::<Group>()?.team(stem, subagents));
            let Some(team) = self.or_leave(ItemKind::Group, stem, team) else { continue };
            let id = self.bring(ItemKind::Group, stem, &team, |migration| migration.add_team(stem, &team, teams));
            teams.extend(id.map(|id| Arrived { id, team, stored: None }));
        }
    }
}

fn lay_over(draft: &mut Draft, source: &Source) -> Result<()> {
    let Overlay { provider, model, reasoning_effort, max_tokens, bound_hash, .. } = source.parse()?;
    let entry = draft.entry.clone();
    let shared = Overlay {
        provider: entry.provider,
        model: entry.model,
        reasoning_effort: entry.reasoning_effort,
        max_tokens: entry.max_tokens,
        ..Overlay::default()
    };
    let entry = Subagent { provider, model, reasoning_effort, max_tokens, ..entry };
    let laid = Source { file: source.file.clone(), text: draft.text.clone() }.revised(&entry)?;
    (draft.entry, draft.text) = (Subagent::read(&laid)?.0, laid.text);
    if bound_hash.is_some_and(|hash| hash != format!("{:.16x}", Sha256::digest(to_json(&shared)))) {
        draft.warnings.push(format!("it has the route in {}, though its own changed after that was set", source.file));
    }
    Ok(())
}

impl Group {
    fn team(self, id: &str, subagents: &BTreeMap<String, String>) -> Result<Team> {
        if self.enabled == Some(false) {
            return Err(cannot("it is disabled, which a team cannot be; enable it and migrate again"));
        }
        let member = |Slot { slot, role, assignment }: Slot| {
            let base = subagents.get(&role).ok_or_else(|| cannot(format!("its entry {role} did not come")))?;
            let assignment = assignment.filter(|text| !text.trim().is_empty()).unwrap_or(WHOLE_MISSION.into());
            let task = format!("{}\n\n{}", self.instructions.as_deref().unwrap_or_default().trim(), assignment.trim());
            Ok(Role { name: slot, base: Some(base.clone()), task: task.trim().into(), ..Role::default() })
        };
        let members = self.members.into_iter().map(member).collect::<Result<_>>()?;
        let name = self.name.filter(|name| !name.trim().is_empty()).unwrap_or(id.into());
        Ok(Team { version: Some(VERSION), name, description: self.description, members, ..Team::default() })
    }
}
