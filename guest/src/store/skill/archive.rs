//! Opens a ZIP archive in memory. Hosts call this in an instance that has no preopens, and drop it afterwards.

use std::io::{Cursor, Read};

use zip::{CompressionMethod, System, ZipArchive};

use super::{
    content::{MAX_FILE_BYTES, MAX_SKILL_BYTES, normal_path},
    survey::{Entry, EntryKind},
};
use crate::problem::{Problem, Result};

const MAX_ENTRIES: usize = 4000;
/// What it may expand to, and room for its headers.
pub const MAX_ARCHIVE_BYTES: u64 = MAX_SKILL_BYTES + (8 << 20);

pub fn open_archive(bytes: &[u8]) -> Result<Vec<Entry>> {
    if bytes.len() as u64 > MAX_ARCHIVE_BYTES {
        return Err(too_large(format!("the archive is larger than {} MiB", MAX_ARCHIVE_BYTES >> 20)));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| {
        Problem::invalid("invalid-zip", format!("not a ZIP archive ({error}); give a skill's folder, or a ZIP of it"))
    })?;
    if archive.len() > MAX_ENTRIES {
        return Err(too_large(format!("the archive has more than {MAX_ENTRIES} entries")));
    }
    if archive.has_duplicate_names() {
        return Err(Problem::invalid("duplicate-path", "the archive has two entries with one path; make it again"));
    }
    let mut entries = list(&archive)?;
    for (index, entry) in &mut entries {
        let damaged = |error: &dyn std::fmt::Display| invalid(&entry.path, error);
        let file = archive.by_index(*index).map_err(|error| damaged(&error))?;
        let mut content = Vec::new();
        let read = file.take(entry.size + 1).read_to_end(&mut content);
        if content.len() as u64 > entry.size {
            return Err(too_large(format!("{} expands to more than the archive says", entry.path)));
        }
        if read.map_err(|error| damaged(&error))? as u64 != entry.size {
            return Err(damaged(&"it is shorter than the archive says"));
        }
        entry.content = Some(content);
    }
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}

/// Checks all that the directory declares, before anything is expanded.
fn list(archive: &ZipArchive<Cursor<&[u8]>>) -> Result<Vec<(usize, Entry)>> {
    let (mut entries, mut total) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let unnamed = |error| invalid(&format!("entry {}", index + 1), &error);
        let file = archive.by_index_data(index).map_err(unnamed)?;
        let name = file.name().map_err(unnamed)?;
        // Some Windows tools write their own separator, which no name there can hold.
        let name = if file.system() == System::Dos { name.replace('\\', "/") } else { name.into() };
        if name.ends_with('/') {
            continue;
        }
        let (path, size) = (normal_path(&name)?, file.size());
        if file.encrypted() {
            return Err(Problem::invalid("encrypted-zip", format!("{path} is encrypted; zip it without a password")));
        }
        if !matches!(file.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
            return Err(invalid(&path, &"it is neither stored nor deflated"));
        }
        if size > MAX_FILE_BYTES {
            return Err(too_large(format!("{path} expands to more than {} MiB", MAX_FILE_BYTES >> 20)));
        }
        total += size;
        if total > MAX_SKILL_BYTES {
            return Err(too_large(format!("the archive expands to more than {} MiB", MAX_SKILL_BYTES >> 20)));
        }
        let mode = file.unix_mode().unwrap_or(0);
        let kind = match mode & 0o170_000 {
            0o120_000 => EntryKind::Link,
            _ if mode & 0o100 != 0 => EntryKind::Executable,
            _ => EntryKind::File,
        };
        entries.push((index, Entry { path, kind, size, content: None }));
    }
    Ok(entries)
}

fn invalid(path: &str, why: &dyn std::fmt::Display) -> Problem {
    Problem::invalid("invalid-zip", format!("{path}: {why}; unpack the archive and import its folder"))
}

fn too_large(what: String) -> Problem {
    Problem::invalid("zip-bomb", format!("{what}; leave out what the skill does not need"))
}
