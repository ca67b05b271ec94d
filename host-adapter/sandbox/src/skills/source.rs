//! Lists and reads what is to be imported. The guest decides which of it is a skill.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use walkdir::{DirEntry, WalkDir};

use super::Skills;
use crate::{
    Grant, Result,
    error::At,
    folder::{Folder, open_regular},
    platform,
    wit::exports::teamcell::plugin::skills::{Entry, EntryKind},
};

impl Skills {
    /// Reads a folder or a ZIP archive. Of a folder, only the files of usable skills are read.
    pub fn read(&mut self, path: &Path) -> Result<Vec<Entry>> {
        let limits = self.call(|guest, cx| guest.call_limits(cx))?;
        if !fs::metadata(path).at(path)?.is_dir() {
            let archive = File::open(path).and_then(|file| read_past(file, limits.archive_bytes));
            return self.unzip(&archive.at(path)?);
        }
        let folder = Folder::open(path)?;
        let dir = folder.dir()?;
        dir.entries().at(path)?;
        let walk = WalkDir::new(&folder.real).min_depth(1).into_iter().filter_entry(|it| it.file_name() != ".git");
        let listed = walk.filter_map(|step| entry(&folder.real, step));
        let mut entries: Vec<Entry> = listed.take(limits.entries as usize + 1).collect();
        for index in self.call(|guest, cx| guest.call_wanted(cx, &entries))? {
            let Some(entry) = entries.get_mut(index as usize) else { continue };
            match open_regular(&dir, &entry.path).and_then(|file| read_past(file, limits.file_bytes)) {
                Ok(content) => entry.content = Some(content),
                Err(error) => entry.kind = EntryKind::Unreadable(error.to_string()),
            }
        }
        Ok(entries)
    }

    /// Opens an archive in an instance that can reach nothing, and drops the instance.
    pub fn unzip(&self, archive: &[u8]) -> Result<Vec<Entry>> {
        self.plugin.instantiate(&Grant::archive())?.skills(|guest, cx| guest.call_open_archive(cx, archive))
    }
}

/// `None` for a folder.
fn entry(root: &Path, step: walkdir::Result<DirEntry>) -> Option<Entry> {
    let described = |real: &Path, kind, size| {
        let path = real.strip_prefix(root).unwrap_or(real);
        let kind = if path.to_str().is_some() { kind } else { EntryKind::Unreadable("its name is not UTF-8".into()) };
        Some(Entry { path: crate::with_slashes(path), kind, size, content: None })
    };
    let (found, metadata) = match step.and_then(|found| found.metadata().map(|metadata| (found, metadata))) {
        Ok(both) => both,
        Err(error) => {
            let why = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            return described(error.path().unwrap_or(root), EntryKind::Unreadable(why), 0);
        }
    };
    let kind = match metadata.file_type() {
        kind if kind.is_dir() => return None,
        kind if kind.is_symlink() => EntryKind::Link,
        kind if !kind.is_file() => EntryKind::Special,
        _ if platform::is_executable(&metadata) => EntryKind::Executable,
        _ => EntryKind::File,
    };
    described(found.path(), kind, metadata.len())
}

/// Reads at most one byte more than `limit`, which is enough for the guest to refuse it.
fn read_past(file: File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
