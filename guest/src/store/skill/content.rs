//! A skill's files, and the rules for their paths and sizes.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::name::Digest;
use crate::problem::{Problem, Result};

pub const INSTRUCTIONS: &str = "SKILL.md";
pub const MAX_FILES: usize = 2000;
pub const MAX_FILE_BYTES: u64 = 10 << 20;
pub const MAX_SKILL_BYTES: u64 = 64 << 20;
const MAX_PATH_CHARS: usize = 512;
/// What file systems allow.
const MAX_SEGMENT_BYTES: usize = 255;

/// One version of a skill, in memory. Paths are relative to its folder, with `/`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Content {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Not part of the digest: an archive made on Windows has no such bits, and is still the same skill.
    pub executable: BTreeSet<String>,
}

impl Content {
    pub fn digest(&self) -> Digest {
        Digest::of(self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())))
    }

    pub fn check(&self) -> Result<()> {
        check_files(self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.len() as u64)))
    }
}

/// Returns the one spelling of a path, or refuses a path that leaves its folder.
pub fn normal_path(path: &str) -> Result<String> {
    let relative = path.strip_prefix("./").unwrap_or(path);
    let (code, why) = match relative.as_bytes() {
        [] => ("empty-path", "is empty"),
        [b'/', ..] => ("absolute-path", "is absolute"),
        [letter, b':', ..] if letter.is_ascii_alphabetic() => ("drive-letter", "starts with a drive letter"),
        bytes if bytes.contains(&0) => ("nul-byte", "holds a NUL byte"),
        _ if relative.split('/').any(|segment| matches!(segment, "" | "." | "..")) => {
            ("parent-traversal", "has a segment that is empty, `.` or `..`")
        }
        // macOS takes accented letters apart in the archives that it makes.
        _ => return Ok(relative.nfc().collect()),
    };
    Err(Problem::invalid(code, format!("the path {path:?} {why}; a skill's files stay inside its folder")))
}

/// Checks a skill by its files' paths and sizes, so that nothing has to be read for a refusal.
pub fn check_files<'a>(files: impl Iterator<Item = (&'a str, u64)>) -> Result<()> {
    let refuse = |code, message: String| Err(Problem::invalid(code, message));
    let (mut paths, mut total) = (BTreeSet::new(), 0);
    for (path, size) in files {
        check_spelling(path)?;
        if size > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            return refuse("file-too-large", format!("{path} is larger than {limit} MiB; remove or split it"));
        }
        if !paths.insert(path) {
            return refuse("duplicate-path", format!("{path} appears twice; keep one"));
        }
        if paths.len() > MAX_FILES {
            return refuse("too-many-files", format!("a skill has at most {MAX_FILES} files; remove some"));
        }
        total += size;
        if total > MAX_SKILL_BYTES {
            let limit = MAX_SKILL_BYTES >> 20;
            return refuse("folder-too-large", format!("a skill has at most {limit} MiB of files; remove some"));
        }
    }
    match paths.iter().flat_map(|path| folders_of(path)).find(|folder| paths.contains(folder)) {
        Some(both) => refuse("duplicate-path", format!("{both} is both a file and a folder; rename one")),
        None => Ok(()),
    }
}

fn check_spelling(path: &str) -> Result<()> {
    if path.chars().count() > MAX_PATH_CHARS || path.split('/').any(|segment| segment.len() > MAX_SEGMENT_BYTES) {
        let start: String = path.chars().take(60).collect();
        let limits = format!("{MAX_PATH_CHARS} characters, and each name in it {MAX_SEGMENT_BYTES} bytes");
        return Err(Problem::invalid("too-long", format!("{start}…: a path has at most {limits}; shorten it")));
    }
    let (code, what) = if path.contains('\\') {
        ("backslash", "a backslash")
    } else if path.contains(char::is_control) {
        ("control-character", "a control character")
    } else {
        return Ok(());
    };
    Err(Problem::invalid(code, format!("the path {path:?} holds {what}; rename the file")))
}

/// The folders that hold `path`, outermost first.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}
