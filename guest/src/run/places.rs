//! Where each role works, and what each task does to the ledger.

use serde_json::Value;
use teamcell_contract::{Access, CHECK, Chore, Delta, Feature, Found, WorkCopy};

use super::{
    ledger::{Entry, Place, RUN_COPY, Reach, Where},
    state::{Stage, State},
};
use crate::{
    cell::arguments,
    team::{
        policy::{READING, holds},
        spelling::path_within,
    },
};

impl State {
    /// Whether what the role does is to be recorded.
    pub fn may_write(&self, role: usize) -> bool {
        let spec = self.spec_of(role);
        let has_shell = spec.check.is_some() || spec.tools.iter().any(|tool| tool == "bash");
        spec.workspace == Some(Access::Write) || (has_shell && self.has(Feature::UnboundShells))
    }

    pub fn is_recording(&self) -> bool {
        self.has(Feature::Changes) && self.ledger.failure.is_none()
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.spec.features.contains(&feature)
    }

    /// Where the members' work comes together.
    pub fn common_place(&self) -> Where {
        self.spec.isolate.then(|| RUN_COPY.into())
    }

    pub fn place_of(&self, role: usize) -> Where {
        if self.spec_of(role).isolate { Some(role.to_string()) } else { self.common_place() }
    }

    /// What a copy is made from.
    pub fn source_of(&self, copy: &str) -> Where {
        self.common_place().filter(|_| copy != RUN_COPY)
    }

    pub fn work_copy(&self, at: Where) -> Option<WorkCopy> {
        let links = self.ledger.places.get(&at).map(|place| place.links.clone()).unwrap_or_default();
        Some(WorkCopy { name: at?, links })
    }

    /// The real path of what the role knows as its workspace.
    pub fn cwd_of(&self, role: usize) -> &str {
        let copy = self.ledger.places.get(&self.place_of(role)).filter(|place| !place.folder.is_empty());
        copy.map_or(&self.spec.cwd, |place| &place.folder)
    }

    /// The file that a call is to write, if it is recorded.
    pub fn written_by(&self, role: usize, tool: &str, given: &str) -> Option<String> {
        let spec = self.spec_of(role);
        let writes =
            matches!(tool, "write" | "edit") && self.is_recording() && spec.tools.iter().any(|own| own == tool);
        let given: Value =
            arguments::coerce(writes.then_some(given)?, &serde_json::json!({ "type": "object" })).ok()?;
        path_within(self.cwd_of(role), given["file_path"].as_str()?)
    }

    /// Notes that a call has begun. Any tool that is not known to only read may write what a shell could.
    pub fn mark(&mut self, role: usize, call: &str, tool: &str, path: Option<String>) {
        let spec = self.spec_of(role);
        let is_granted = tool == CHECK || spec.tools.iter().any(|own| own == tool);
        let bound = spec.writes.clone().filter(|_| !spec.isolate && !self.has(Feature::UnboundShells));
        let reach = match path {
            _ if !self.may_write(role) || !is_granted || READING.contains(&tool) => return,
            Some(path) => Reach::File(path),
            None if matches!(tool, "write" | "edit") => return,
            None => Reach::Beneath(bound.unwrap_or_else(|| vec![String::new()])),
        };
        self.ledger.mark(&self.place_of(role), &self.roles[role].name, call, reach);
    }

    /// Whether the entry is one that a merge of this member brings out of its copy.
    pub fn merges(&self, role: usize, entry: &Entry) -> bool {
        let allowed = |writes: &Vec<String>| writes.iter().any(|folder| holds(folder, &entry.delta.path));
        entry.held == self.place_of(role) && self.spec_of(role).writes.as_ref().is_none_or(allowed)
    }

    /// The positions of the entries that a chore brings into a place or out of it.
    fn moved_by(&self, chore: &Chore) -> Result<Vec<usize>, String> {
        let Chore::Merge { role } = chore else { return Ok(self.ledger.moving(chore)) };
        let (role, entries) = (self.find(role)?, &self.ledger.entries);
        Ok((0..entries.len()).filter(|&at| !self.spec.isolate && self.merges(role, &entries[at])).collect())
    }

    pub fn begin_chore(&mut self, chore: Chore) -> Result<(), String> {
        match &chore {
            Chore::Scan { copy, .. } => self.ledger.age_marks(copy),
            Chore::Merge { .. } => self.ledger.age_marks(&self.common_place()),
            _ => {}
        }
        self.moved_by(&chore)?.into_iter().for_each(|at| self.ledger.entries[at].doubts += 1);
        self.ledger.chore = Some(chore);
        Ok(())
    }

    pub fn end_chore(&mut self, found: Found) -> Result<(), String> {
        let chore = self.ledger.chore.take().ok_or("no task has begun")?;
        for at in self.moved_by(&chore)? {
            let entry = &mut self.ledger.entries[at];
            match (&found.error, found.conflicts.is_empty()) {
                (Some(_), _) => {}
                (None, true) => (entry.is_applied, entry.doubts) = (!matches!(chore, Chore::Undo(_)), 0),
                (None, false) => entry.doubts -= 1,
            }
        }
        match (chore, &found.error) {
            (Chore::Undo(_) | Chore::Apply(_), _) => {}
            (Chore::Discard { copy }, _) => drop(self.ledger.places.remove(&Some(copy))),
            (Chore::Show { role }, error) => {
                let role = self.find(&role)?;
                self.roles[role].diff =
                    Some(error.as_ref().map_or(found.diff, |why| format!("[There is no diff: {why}]")));
                self.touched.insert(role);
            }
            (_, Some(error)) => {
                self.ledger.failure = Some(error.clone());
                self.touched.append(&mut self.ready);
            }
            (Chore::Scan { copy, .. }, _) => self.ledger.observe(&copy, &found),
            (Chore::Copy { copy }, _) => self.copied(copy, found),
            (Chore::Merge { role }, _) => self.merged(self.find(&role)?, found),
            _ => return Err("the task is not known here".into()),
        }
        Ok(())
    }

    fn copied(&mut self, copy: String, Found { tree, written, conflicts, diff, folder, links, .. }: Found) {
        let (role, at) =
            (copy.parse().ok().filter(|role| *role < self.roles.len() && self.is_member(*role)), Some(copy.clone()));
        let sources = [self.source_of(&copy), at.clone()];
        let kept = sources.iter().filter_map(|at| self.ledger.places.get(at)).flat_map(|it| it.kept.clone()).collect();
        if let Some(role) = role {
            // What conflicts stays on record until the role has done it again.
            self.ledger.entries.retain(|entry| entry.held != at || conflicts.contains(&entry.delta.path));
            self.enter(role, written, at.clone());
            self.answers.entry(role).and_modify(|answer| answer.stage = Stage::Rebased(diff));
        }
        self.ledger.places.insert(at, Place { tree, kept, links, folder, conflicts, marks: Vec::new() });
    }

    fn merged(&mut self, role: usize, found: Found) {
        self.ledger.observe(&self.common_place(), &found);
        let stage = if found.conflicts.is_empty() {
            let at = self.place_of(role);
            self.ledger.entries.retain(|entry| entry.held != at);
            self.enter(role, found.written, None);
            Stage::Merged
        } else {
            Stage::Conflict(found.conflicts)
        };
        self.answers.entry(role).and_modify(|answer| answer.stage = stage);
    }

    fn enter(&mut self, role: usize, deltas: Vec<Delta>, held: Where) {
        let (roles, is_applied) = (vec![self.name(role).to_owned()], held.is_none() && !self.spec.isolate);
        let entry = |delta| Entry { delta, roles: roles.clone(), held: held.clone(), is_applied, doubts: 0 };
        self.ledger.entries.extend(deltas.into_iter().map(entry));
    }
}
