//! Who changed which file. Tool calls leave marks, and each look at the files gives what changed to the marks since the
//! last. A change that no mark explains is the user's own.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{Change, ChangeStatus, Chore, Delta, Found, Selection, ToolResult};

use crate::{
    recorder::{Rules, Site},
    team::{policy::holds, value::is_of},
};

/// The name of the whole run's copy. A member's own is named by its position.
pub const RUN_COPY: &str = "run";

/// A copy by its name, or the workspace.
pub type Where = Option<String>;

#[derive(Default)]
pub struct Ledger {
    /// The ignore rules at the run's start.
    pub rules: Option<(String, Rules)>,
    pub places: BTreeMap<Where, Place>,
    /// Oldest first.
    pub entries: Vec<Entry>,
    /// What the host is doing.
    pub chore: Option<Chore>,
    /// Why nothing more is recorded until a resume.
    pub failure: Option<String>,
    pub unreadable: BTreeSet<String>,
    /// Whether the workspace was looked at so lately that the user has had no time to change it.
    pub is_fresh: bool,
}

#[derive(Default)]
pub struct Place {
    pub tree: Option<String>,
    pub kept: BTreeSet<String>,
    pub links: Vec<String>,
    /// A copy's real path.
    pub folder: String,
    pub marks: Vec<Mark>,
    /// In a member's copy, the files that it must change again before they can be merged.
    pub conflicts: Vec<String>,
}

pub struct Mark {
    pub role: String,
    pub reach: Reach,
    /// The id of the call, until it has ended.
    pub call: Option<String>,
    /// Whether it had ended when the present look began.
    is_past: bool,
}

pub enum Reach {
    File(String),
    /// A file tool wrote through a link, and its result names the real file.
    NamedIn(String),
    /// A shell's.
    Beneath(Vec<String>),
}

#[derive(Clone)]
pub struct Entry {
    pub delta: Delta,
    pub roles: Vec<String>,
    /// The member's copy that it has yet to be merged from.
    pub held: Where,
    /// Whether the workspace has it.
    pub is_applied: bool,
    /// How many tasks began to move it and were never heard of again.
    pub doubts: u32,
}

impl Reach {
    fn covers(&self, path: &str) -> bool {
        match self {
            Self::File(file) => file == path,
            Self::NamedIn(result) => result.contains(&format!(" {path} ")) || result.ends_with(&format!(" {path}.")),
            Self::Beneath(folders) => folders.iter().any(|folder| holds(folder, path)),
        }
    }
}

impl Entry {
    pub fn is_in(&self, Selection { paths, role }: &Selection) -> bool {
        (paths.is_empty() || paths.iter().any(|path| holds(path, &self.delta.path)))
            && role.as_ref().is_none_or(|role| self.roles.iter().any(|name| is_of(name, role)))
    }
}

impl Ledger {
    pub fn mark(&mut self, at: &Where, role: &str, call: &str, reach: Reach) {
        if let Some(place) = self.places.get_mut(at) {
            place.marks.push(Mark { role: role.into(), reach, call: Some(call.into()), is_past: false });
        }
    }

    /// Ends the call that has this result, or else all of the role's.
    pub fn end_call(&mut self, at: &Where, role: &str, result: Option<&ToolResult>) {
        let Some(place) = self.places.get_mut(at) else { return };
        place.marks.retain_mut(|mark| {
            let ends = mark.role == role && mark.call.take_if(|call| result.is_none_or(|it| it.id == *call)).is_some();
            if let (true, Reach::File(path), Some(result)) = (ends, &mark.reach, result) {
                let named = Reach::NamedIn(result.content.clone());
                if !named.covers(path) {
                    mark.reach = named;
                }
                return !result.is_error;
            }
            true
        });
    }

    /// A look begins.
    pub fn age_marks(&mut self, at: &Where) {
        let marks = self.places.get_mut(at).into_iter().flat_map(|place| &mut place.marks);
        marks.for_each(|mark| mark.is_past = mark.call.is_none());
    }

    /// Takes what a look has found.
    pub fn observe(&mut self, at: &Where, found: &Found) {
        if let Some(text) = &found.rules {
            self.rules = Some((text.clone(), Rules::new(text)));
        }
        self.unreadable.extend(found.unreadable.iter().cloned());
        let place = self.places.entry(at.clone()).or_default();
        let held = at.clone().filter(|copy| copy != RUN_COPY);
        for delta in &found.seen {
            let marks = place.marks.iter().filter(|mark| mark.reach.covers(&delta.path));
            let roles = Vec::from_iter(marks.map(|mark| mark.role.clone()).collect::<BTreeSet<_>>());
            if roles.is_empty() {
                continue;
            }
            if place.conflicts.contains(&delta.path) {
                place.conflicts.retain(|path| *path != delta.path);
                self.entries.retain(|entry| entry.held != held || entry.delta.path != delta.path);
            }
            self.entries.push(Entry {
                delta: delta.clone(),
                roles,
                held: held.clone(),
                is_applied: at.is_none(),
                doubts: 0,
            });
        }
        place.marks.retain(|mark| !mark.is_past);
        place.kept.extend(found.admitted.iter().cloned());
        place.tree = found.tree.clone();
        self.is_fresh |= at.is_none();
    }

    /// Whether a file there would go unrecorded.
    pub fn leaves_out(&self, at: &Where, path: &str) -> bool {
        self.rules.as_ref().is_some_and(|(_, rules)| rules.ignore(path))
            && self.places.get(at).is_some_and(|place| !place.kept.contains(path))
    }

    /// The place as a task needs it, which is to record `paths` whatever the rules say.
    pub fn site<'a>(&self, at: &Where, paths: impl IntoIterator<Item = &'a String>) -> Site {
        let admit: BTreeSet<&String> = paths.into_iter().filter(|path| self.leaves_out(at, path)).collect();
        let (rules, admit) = (self.rules.as_ref().map(|(text, _)| text.clone()), admit.into_iter().cloned().collect());
        let (tree, kept, links) =
            self.places.get(at).map(|it| (it.tree.clone(), it.kept.clone(), it.links.clone())).unwrap_or_default();
        Site { copy: at.clone(), rules, tree, kept, admit, links }
    }

    pub fn steps(&self, wanted: impl Fn(&Entry) -> bool) -> Vec<Delta> {
        self.entries.iter().filter(|entry| wanted(entry)).map(|entry| entry.delta.clone()).collect()
    }

    /// The positions of the entries that an undo or an apply would move.
    pub fn moving(&self, chore: &Chore) -> Vec<usize> {
        let (Chore::Undo(selection) | Chore::Apply(selection)) = chore else { return Vec::new() };
        let applies = matches!(chore, Chore::Apply(_));
        let moves = |entry: &Entry| entry.is_in(selection) && (entry.is_applied != applies || entry.doubts > 0);
        let mut moving: Vec<usize> = (0..self.entries.len()).filter(|&at| moves(&self.entries[at])).collect();
        // What a member could not finish is applied only by itself.
        if applies && moving.iter().any(|&at| self.entries[at].held.is_none()) {
            moving.retain(|&at| self.entries[at].held.is_none());
        }
        moving
    }

    /// What the entries amount to for each file.
    pub fn changes(&self, wanted: impl Fn(&Entry) -> bool) -> Vec<Change> {
        let mut files: BTreeMap<&String, Vec<&Entry>> = BTreeMap::new();
        for entry in self.entries.iter().filter(|entry| wanted(entry)) {
            files.entry(&entry.delta.path).or_default().push(entry);
        }
        let change = |(path, entries): (&String, Vec<&Entry>)| {
            let (before, after) = (&entries.first()?.delta.before, &entries.last()?.delta.after);
            let is_unbroken = entries.windows(2).all(|pair| pair[0].delta.after == pair[1].delta.before);
            let status = match (before, after) {
                _ if before == after && (is_unbroken || before.is_none()) => return None,
                (None, _) => ChangeStatus::Added,
                (_, None) => ChangeStatus::Deleted,
                _ => ChangeStatus::Modified,
            };
            let roles: BTreeSet<&String> = entries.iter().flat_map(|entry| &entry.roles).collect();
            let unapplied = entries.iter().any(|entry| !entry.is_applied);
            Some(Change { path: path.clone(), status, roles: roles.into_iter().cloned().collect(), unapplied })
        };
        files.into_iter().filter_map(change).collect()
    }
}
