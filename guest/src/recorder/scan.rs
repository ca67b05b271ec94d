//! One look at the workspace or a copy. Git's index remembers each file's size and times, so only what is new is read.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use teamcell_contract::Found;

use super::{
    git::{self, Git, Result, index_info, names},
    rules::{self, Rules},
};
use crate::text::caseless;

const MAX_NEW_FILES: usize = 200_000;
/// From this many, files are stored in one pack in place of a file each.
const MANY: usize = 500;
/// Git enters a nested repository only if its index has a file there.
const PLACEHOLDER: (&str, &str) = (".teamcell-nested", "100644 e69de29bb2d1d6434b8b29ae775ad8c2e48c5391");

/// The workspace or a copy, as a run knows it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Site {
    pub copy: Option<String>,
    /// Absent before a run's first look.
    pub rules: Option<String>,
    /// Of the last look.
    pub tree: Option<String>,
    /// Recorded whatever the rules say.
    pub kept: BTreeSet<String>,
    /// To be added to those.
    pub admit: Vec<String>,
    /// The ignored folders to which a copy has links.
    pub links: Vec<String>,
}

impl Site {
    pub fn all_rules(&self) -> Vec<u8> {
        let links = self.links.iter().map(|link| rules::literal(link) + "\n");
        self.rules.iter().cloned().chain(links).collect::<String>().into()
    }
}

pub async fn look(git: &Git, mut site: Site, cwd: &str) -> Result<Found> {
    let mut found = Found::default();
    if site.rules.is_none() {
        let (rules, tracked) = freeze_rules(git, cwd).await?;
        let matcher = Rules::new(&rules);
        site.admit.extend(tracked.into_iter().filter(|path| matcher.ignore(path)));
        (found.rules, site.rules) = (Some(rules.clone()), Some(rules));
    }
    site.kept.extend(site.admit.iter().cloned());
    let (copy, rules) = (&site.copy, site.all_rules());
    let (changed, gone): (Vec<_>, Vec<_>) = git::deltas(&git.on(copy, "stale", &[], &[]).await?)
        .into_iter()
        .partition(|it| it.before.is_some() && it.after.is_some());
    // Another run may have had other rules.
    let listing = git.on(copy, "listed-ignored", &[], &rules).await?;
    let mut dropped: BTreeSet<String> = names(&listing).filter(|path| !site.kept.contains(path)).collect();
    dropped.extend(gone.into_iter().map(|delta| delta.path));
    set(git, copy, dropped.iter().map(|path| (path.as_str(), None))).await?;

    let mut paths = new_files(git, copy, &rules).await?;
    if paths.len() > MAX_NEW_FILES {
        return Err(format!("there are more than {MAX_NEW_FILES} files; leave some out with a .gitignore"));
    }
    let may_have_twins = !paths.is_empty() || !site.kept.is_empty();
    paths.extend(changed.into_iter().map(|delta| delta.path).filter(|path| !dropped.contains(path)));
    found.unreadable = add(git, copy, &paths).await?;
    // One of these may be beyond a link, or a folder by now.
    add(git, copy, &Vec::from_iter(site.kept.iter().cloned())).await?;
    if may_have_twins {
        keep_stored_spellings(git, copy).await?;
    }

    let tree = git::id(git.on(copy, "write", &[], &[]).await?);
    if site.tree.as_ref() != Some(&tree) {
        git.pin(&tree, &tree).await?;
    }
    if let Some(last) = &site.tree {
        found.seen = git.compare(last, &tree).await?;
        found.seen.retain(|delta| delta.before != delta.after && !site.admit.contains(&delta.path));
    }
    Ok(Found { tree: Some(tree), admitted: site.admit, ..found })
}

/// Where case makes no other name, git still finds a renamed file by its old one, and has it twice. Only a listing of its
/// folder tells which is real.
async fn keep_stored_spellings(git: &Git, copy: &Option<String>) -> Result<()> {
    let mut spellings: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for path in names(&git.on(copy, "listed", &[], &[]).await?) {
        spellings.entry(caseless(&path)).or_default().push(path);
    }
    let twins = Vec::from_iter(spellings.values().filter(|same| same.len() > 1).flatten().map(String::as_str));
    if !twins.is_empty() {
        set(git, copy, twins.iter().map(|path| (*path, None))).await?;
        add(git, copy, &new_files(git, copy, &git::bytes(&rules::all_but(&twins))).await?).await?;
    }
    Ok(())
}

/// Those of `paths`, which the last look did not find, at which the system has a file all the same.
pub async fn found_anyway(git: &Git, copy: &Option<String>, paths: &[&str]) -> Result<Vec<String>> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    set(git, copy, paths.iter().map(|path| (*path, Some(PLACEHOLDER.1)))).await?;
    let stale = git::deltas(&git.on(copy, "stale", &[], &[]).await?);
    set(git, copy, paths.iter().map(|path| (*path, None))).await?;
    Ok(stale.into_iter().filter(|it| it.after.is_some() && paths.contains(&&*it.path)).map(|it| it.path).collect())
}

async fn freeze_rules(git: &Git, cwd: &str) -> Result<(String, Vec<String>)> {
    let (mut rules, tracked) = rules::outer(git, &cwd.split(['/', '\\']).skip(1).collect::<Vec<_>>()).await?;
    let mut paths = new_files(git, &None, format!("{rules}!.gitignore\n").as_bytes()).await?;
    paths.extend(names(&git.call("listed", &[], &[]).await?));
    // A folder sorts before those in it, whose rules must come later.
    let folders: BTreeSet<&str> = paths.iter().filter_map(|path| path.strip_suffix("/.gitignore")).collect();
    for folder in folders {
        rules += &rules::inner(git, folder).await;
    }
    Ok((rules, tracked))
}

async fn new_files(git: &Git, copy: &Option<String>, rules: &[u8]) -> Result<Vec<String>> {
    let mut placeholders = BTreeSet::new();
    loop {
        let listing = git.on(copy, "new", &[], rules).await?;
        let (nested, files): (Vec<String>, Vec<String>) = names(&listing).partition(|path| path.ends_with('/'));
        let known = placeholders.len();
        placeholders.extend(nested.into_iter().map(|folder| folder + PLACEHOLDER.0));
        let version = (placeholders.len() > known).then_some(PLACEHOLDER.1);
        set(git, copy, placeholders.iter().map(|path| (path.as_str(), version))).await?;
        if version.is_none() {
            return Ok(files);
        }
    }
}

async fn set<'a>(
    git: &Git,
    copy: &Option<String>,
    files: impl Iterator<Item = (&'a str, Option<&'a str>)>,
) -> Result<()> {
    let info = index_info(files);
    if info.is_empty() { Ok(()) } else { git.on(copy, "set", &[], &info).await.map(drop) }
}

/// Returns those that cannot be read. Git gives up at the first, so they are found by halving.
async fn add(git: &Git, copy: &Option<String>, paths: &[String]) -> Result<Vec<String>> {
    let (mut parts, mut unreadable) = (vec![paths], Vec::new());
    while let Some(part) = parts.pop().filter(|part| !part.is_empty()) {
        let list: Vec<u8> = part.iter().flat_map(|path| git::bytes(&format!("{path}\0"))).collect();
        match (git.on(copy, if part.len() < MANY { "add" } else { "add-many" }, &[], &list).await, part) {
            (Ok(_), _) => {}
            (Err(error), _) if !error.contains("Unable to process path") => return Err(error),
            (Err(_), [path]) => unreadable.push(path.clone()),
            (Err(_), _) => parts.extend(<[_; 2]>::from(part.split_at(part.len() / 2))),
        }
    }
    Ok(unreadable)
}
