//! Takes steps that were made on other versions of the files. An undo is the same steps backwards.

use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};
use teamcell_contract::{Delta, Found, Operation};

use super::{
    git::{self, Git, Result, Version, names},
    scan::{Site, found_anyway, look},
};
use crate::text::caseless;

const PLAN: &str = "plan";
const LINK: &str = "120000";

/// Stored before the first write, so that after a kill the same steps find which files are done.
#[derive(Default, Serialize, Deserialize)]
struct Plan {
    copy: Option<String>,
    steps: Vec<Delta>,
    writes: Vec<Delta>,
}

#[derive(Default)]
pub struct Merged {
    pub writes: Vec<Delta>,
    pub conflicts: Vec<String>,
}

impl Merged {
    /// Those of `present` that it does not remove.
    fn staying<'a>(&self, present: impl Iterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
        let removed = BTreeSet::from_iter(self.writes.iter().filter(|it| it.after.is_none()).map(|it| &it.path));
        present.filter(move |path| !removed.contains(path)).map(String::as_str)
    }

    /// The new files that differ only in case from one of `present` that stays.
    fn twins_of<'a>(&self, present: impl Iterator<Item = &'a String>) -> Vec<&str> {
        let staying = LazyCell::new(|| BTreeSet::from_iter(self.staying(present).map(caseless)));
        let new = self.writes.iter().filter(|write| write.before.is_none()).map(|write| write.path.as_str());
        new.filter(|path| staying.contains(&caseless(path))).collect()
    }

    pub async fn tree(&self, git: &Git, base: &str) -> Result<String> {
        let tree = git.amend(base, self.writes.iter().map(|write| (&write.path, &write.after))).await?;
        git.pin(&tree, &tree).await.map(|()| tree)
    }
}

/// Changes no file unless all of them merge.
pub async fn take(git: &Git, site: Site, steps: &[Delta]) -> Result<Found> {
    let (copy, rules) = (site.copy.clone(), site.all_rules());
    let found = look(git, site, "").await?;
    let tree = found.tree.clone().unwrap_or_default();
    let files = git.entries(&tree).await?;

    let earlier: Plan = serde_json::from_slice(&git.pinned(PLAN).await?).unwrap_or_default();
    let mut done = if earlier.copy == copy && earlier.steps == steps { earlier.writes } else { Vec::new() };
    done.retain(|write| files.get(&write.path) == write.after.as_ref());
    let skipped: BTreeSet<&String> = done.iter().map(|write| &write.path).collect();
    let left: Vec<Delta> = steps.iter().filter(|step| !skipped.contains(&step.path)).cloned().collect();

    let ignored = Vec::from_iter(names(&git.on(&copy, "ignored", &[], &rules).await?));
    let mut merged = onto(git, &files, &ignored, &left).await?;
    let replacing = found_anyway(git, &copy, &merged.twins_of(files.keys().chain(&ignored))).await?;
    merged.conflicts.extend(replacing);
    merged
        .conflicts
        .extend(found.unreadable.iter().filter(|path| left.iter().any(|step| step.path == **path)).cloned());
    if !merged.conflicts.is_empty() {
        return Ok(Found { conflicts: merged.conflicts, ..found });
    }
    let tree = merged.tree(git, &tree).await?;
    let plan = Plan { copy: copy.clone(), steps: steps.into(), writes: [done, merged.writes.clone()].concat() };
    git.pin(PLAN, &git.store(crate::problem::to_json(&plan).as_bytes()).await?).await?;

    merged.writes.sort_by_key(|write| write.after.is_some());
    for Delta { path, after, .. } in &merged.writes {
        let operation = match after.as_ref().map(|version| parts(version)) {
            Some((mode, id)) => Operation::Put { copy: copy.clone(), mode: mode.into(), id: id.into() },
            None => Operation::Remove { copy: copy.clone() },
        };
        git.host.ask(operation, git::bytes(path)).await?;
    }
    Ok(Found { tree: Some(tree), written: plan.writes, ..found })
}

/// What `steps` make of `files`. `others` are the paths that are there too, folders with a closing slash.
pub async fn onto(git: &Git, files: &BTreeMap<String, String>, others: &[String], steps: &[Delta]) -> Result<Merged> {
    let mut merged = Merged::default();
    for (path, steps) in by_path(steps) {
        let before = files.get(path).cloned();
        match replay(git, before.clone(), &steps).await? {
            Some(after) if after == before => {}
            Some(after) => merged.writes.push(Delta { path: path.clone(), before, after }),
            None => merged.conflicts.push(path.clone()),
        }
    }
    let taken: BTreeSet<&str> = merged.staying(files.keys().chain(others)).collect();
    // No new file goes where a folder is, or beneath a file or a link.
    let is_blocked = |path: &str| {
        let folder = format!("{path}/");
        path.match_indices('/').any(|(at, _)| taken.contains(&path[..at]))
            || taken.range(folder.as_str()..).next().is_some_and(|next| next.starts_with(&folder))
    };
    let (blocked, free): (Vec<Delta>, _) =
        merged.writes.iter().cloned().partition(|write| write.before.is_none() && is_blocked(&write.path));
    merged.conflicts.extend(blocked.into_iter().map(|write| write.path));
    Ok(Merged { writes: free, ..merged })
}

/// Each file's steps, with those that follow one another made one.
pub fn by_path(steps: &[Delta]) -> BTreeMap<&String, Vec<Delta>> {
    let mut files: BTreeMap<&String, Vec<Delta>> = BTreeMap::new();
    for step in steps {
        let own = files.entry(&step.path).or_default();
        match own.last_mut().filter(|last| last.after == step.before) {
            Some(last) => last.after = step.after.clone(),
            None => own.push(step.clone()),
        }
    }
    files
}

/// The version that a file's steps lead to from `now`, unless one conflicts.
pub async fn replay(git: &Git, mut now: Version, steps: &[Delta]) -> Result<Option<Version>> {
    for Delta { before, after, .. } in steps {
        now = match (choose(before, &now, after), before, &now, after) {
            (Some(version), ..) => version.clone(),
            (None, Some(base), Some(ours), Some(theirs)) => {
                match blend(git, [base, ours, theirs].map(|it| parts(it))).await? {
                    None => return Ok(None),
                    blended => blended,
                }
            }
            _ => return Ok(None),
        };
    }
    Ok(Some(now))
}

/// Merges three versions of a file, each as its mode and id.
async fn blend(git: &Git, [base, ours, theirs]: [(&str, &str); 3]) -> Result<Version> {
    let is_link = [base, ours, theirs].iter().any(|(mode, _)| *mode == LINK);
    let Some(mode) = choose(base.0, ours.0, theirs.0).filter(|_| !is_link) else { return Ok(None) };
    if let Some(id) = choose(base.1, ours.1, theirs.1) {
        return Ok(Some(format!("{mode} {id}")));
    }
    let mut texts = Vec::new();
    for (_, id) in [base, ours, theirs] {
        texts.push(git.call("content", &[id], &[]).await?);
    }
    if texts.iter().any(|text| text.contains(&0)) {
        return Ok(None);
    }
    let Ok(text) = diffy::merge_bytes(&texts[0], &texts[1], &texts[2]) else { return Ok(None) };
    Ok(Some(format!("{mode} {}", git.store(&text).await?)))
}

/// The side that has changed, unless they have changed in different ways.
fn choose<T: PartialEq>(base: T, ours: T, theirs: T) -> Option<T> {
    if ours == base { Some(theirs) } else { (theirs == base || theirs == ours).then_some(ours) }
}

fn parts(version: &str) -> (&str, &str) {
    version.split_once(' ').unwrap_or_default()
}
