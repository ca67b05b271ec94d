//! Finds the skills in a listing of a folder or an archive, before any file is read.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::SkippedPath;

use super::content::{Content, INSTRUCTIONS, check_files, folders_of, normal_path};
use crate::problem::{Problem, Result};

pub const MAX_ENTRIES: usize = 200_000;
/// An import is held in memory.
const MAX_IMPORT_BYTES: u64 = 256 << 20;
/// What version control, file managers and interpreters leave in a folder.
const LITTER: [&str; 7] = [".git", "__MACOSX", ".DS_Store", "Icon\r", "Thumbs.db", "desktop.ini", "__pycache__"];

/// Anything but a folder.
#[derive(Debug, Clone)]
pub struct Entry {
    pub path: String,
    pub kind: EntryKind,
    pub size: u64,
    /// Present once the file has been read.
    pub content: Option<Vec<u8>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum EntryKind {
    File,
    Executable,
    Link,
    /// A FIFO, a socket or a device.
    Special,
    /// With what the system said.
    Unreadable(String),
}

/// A folder that has a SKILL.md.
#[derive(Default)]
pub struct Found {
    /// Each file's path in the skill, and its index in the listing.
    pub files: Vec<(String, usize)>,
    pub problem: Option<Problem>,
}

pub struct Survey {
    /// By folder. The listing's own root is the empty path.
    pub skills: BTreeMap<String, Found>,
    pub skipped: Vec<SkippedPath>,
}

/// The indices of the files that an import needs to read.
pub fn wanted(entries: &[Entry]) -> Result<Vec<usize>> {
    let usable = survey(entries)?.skills.into_values().filter(|found| found.problem.is_none());
    Ok(usable.flat_map(|found| found.files).map(|(_, index)| index).collect())
}

pub fn survey(entries: &[Entry]) -> Result<Survey> {
    if entries.len() > MAX_ENTRIES {
        let message = format!("there are more than {MAX_ENTRIES} files; import the folder that holds the skills");
        return Err(Problem::invalid("too-many-files", message));
    }
    // A name such as `a:b.txt` leads nowhere else, so it spoils only the skill that it is in.
    let spell = |path: &str| {
        normal_path(path).or_else(|why| {
            if why.code == "drive-letter" && !path.contains(['/', '\\']) { Ok(path.into()) } else { Err(why) }
        })
    };
    let paths = entries.iter().map(|entry| spell(&entry.path)).collect::<Result<Vec<String>>>()?;
    let roots = roots(&paths)?;
    let on_the_way: BTreeSet<&str> = roots.iter().flat_map(|root| folders_of(root)).collect();

    let (mut skills, mut skipped) = (BTreeMap::<String, Found>::new(), BTreeMap::new());
    for (index, (path, entry)) in paths.iter().zip(entries).enumerate() {
        if let Some(litter) = litter(path) {
            skipped.insert(litter, "left by a tool, and no part of a skill");
        } else if let Some(root) = [""].into_iter().chain(folders_of(path)).find(|folder| roots.contains(folder)) {
            let (found, inside) = (skills.entry(root.into()).or_default(), path[root.len()..].trim_start_matches('/'));
            let mut refuse = |code, why: &str| {
                found.problem.get_or_insert_with(|| Problem::invalid(code, format!("{inside}: {why}")));
            };
            match &entry.kind {
                _ if normal_path(inside).is_err() => {
                    refuse("drive-letter", "Windows takes this name for a drive; rename it")
                }
                EntryKind::File | EntryKind::Executable => found.files.push((inside.into(), index)),
                EntryKind::Link => refuse("symlink-escape", "a symbolic link; put a copy of its target in its place"),
                EntryKind::Unreadable(why) => refuse("unreadable-file", why),
                EntryKind::Special => drop(skipped.insert(path, "not a regular file")),
            }
        } else {
            let (outermost, reason) = match (folders_of(path).find(|folder| !on_the_way.contains(folder)), &entry.kind)
            {
                (Some(folder), _) => (folder, "a folder without a SKILL.md"),
                (None, EntryKind::Link) => (path.as_str(), "a symbolic link, which is not followed; import its target"),
                (None, EntryKind::Unreadable(_)) => (path.as_str(), "it cannot be read"),
                (None, _) => (path.as_str(), "not in a folder that has a SKILL.md"),
            };
            skipped.insert(outermost, reason);
        }
    }

    let mut total = 0;
    for found in skills.values_mut().filter(|found| found.problem.is_none()) {
        let sizes = found.files.iter().map(|(path, index)| (path.as_str(), entries[*index].size));
        let problem = check_files(sizes.clone()).and_then(|()| check_instructions(&found.files)).err();
        total += if problem.is_none() { sizes.map(|(_, size)| size).sum() } else { 0 };
        found.problem = problem;
    }
    if total > MAX_IMPORT_BYTES {
        let message = format!("the skills hold more than {} MiB; import them in parts", MAX_IMPORT_BYTES >> 20);
        return Err(Problem::invalid("folder-too-large", message));
    }
    let skipped =
        skipped.into_iter().map(|(path, reason)| SkippedPath { path: path.into(), reason: reason.into() }).collect();
    Ok(Survey { skills, skipped })
}

/// The folders that have a SKILL.md. One in the wrong case counts, so that it can be reported, unless it would hide
/// other skills.
fn roots(paths: &[String]) -> Result<BTreeSet<&str>> {
    let kept = || paths.iter().filter(|path| litter(path).is_none());
    // Packages bring skills of their own, which nobody asked for.
    let own = kept().filter(|path| !path.split('/').any(|segment| segment == "node_modules"));
    let files = own.map(|path| path.rsplit_once('/').unwrap_or(("", path)));
    let (exact, miscased): (Vec<_>, Vec<_>) =
        files.filter(|(_, name)| name.eq_ignore_ascii_case(INSTRUCTIONS)).partition(|(_, name)| *name == INSTRUCTIONS);
    let mut roots: BTreeSet<&str> = exact.iter().map(|(folder, _)| *folder).collect();
    let above: BTreeSet<&str> = roots.iter().flat_map(|root| [""].into_iter().chain(folders_of(root))).collect();
    roots.extend(miscased.iter().map(|(folder, _)| *folder).filter(|folder| !above.contains(folder)));
    if kept().next().is_none() {
        return Err(Problem::invalid("empty-folder", "there are no files; a skill is a folder with a SKILL.md"));
    }
    if roots.is_empty() {
        let message = "there is no SKILL.md in it or in any folder beneath, and links are not followed";
        return Err(Problem::invalid("missing-skill-file", message));
    }
    Ok(roots)
}

fn check_instructions(files: &[(String, usize)]) -> Result<()> {
    if files.iter().any(|(path, _)| path == INSTRUCTIONS) {
        return Ok(());
    }
    let message = match files.iter().find(|(path, _)| path.eq_ignore_ascii_case(INSTRUCTIONS)) {
        Some((path, _)) => format!("{path}: rename it to {INSTRUCTIONS}"),
        None => format!("{INSTRUCTIONS}: not a regular file"),
    };
    Err(Problem::invalid("missing-skill-file", message))
}

/// The part of `path` that is litter, if any is.
fn litter(path: &str) -> Option<&str> {
    folders_of(path).chain([path]).find(|part| {
        let name = part.rsplit('/').next().unwrap_or(part);
        LITTER.contains(&name) || name.starts_with("._")
    })
}

/// Takes one skill's files out of the listing.
pub fn gather(found: Found, entries: &mut [Entry]) -> Result<Content> {
    found.problem.map_or(Ok(()), Err)?;
    let mut content = Content::default();
    for (path, index) in found.files {
        let unread = || Problem::invalid("unreadable-file", format!("{path}: its content was not supplied"));
        let bytes = entries[index].content.take().ok_or_else(unread)?;
        content.executable.extend((entries[index].kind == EntryKind::Executable).then(|| path.clone()));
        content.files.insert(path, bytes);
    }
    Ok(content)
}
