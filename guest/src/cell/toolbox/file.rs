//! File access that looks before it opens: opening a FIFO would block the cell where no deadline can reach it.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
};

use easy_ext::ext;

use super::place::Place;
use crate::platform::{Kind, Status, in_words, stat};

pub const BOM: &[u8] = b"\xEF\xBB\xBF";

/// The largest file that is held in memory whole.
pub const MAX_WHOLE_BYTES: usize = 16 << 20;

#[ext(Opening)]
pub impl Status {
    fn of(place: &Place) -> Result<Status, String> {
        stat(place.for_reading()).map_err(|error| explain(place, &error))
    }

    /// Hard links in the workspace may be read: package managers fill it with them, and no tool can make one that leads
    /// outside. A skill's files are copies, so a second name there means that the library was tampered with.
    fn open(&self, place: &Place) -> Result<File, String> {
        self.require_file(place)?;
        if self.has_other_names && place.is_skill() {
            return Err(format!("{place} is a hard link, which a skill may not hold."));
        }
        File::open(place.for_reading()).map_err(|error| explain(place, &error))
    }

    fn require_file(&self, place: &Place) -> Result<(), String> {
        match self.kind {
            Kind::File => Ok(()),
            Kind::Folder => Err(format!("{place} is a folder; give the path of a file.")),
            _ => Err(format!("{place} is a pipe, socket or device, not a regular file.")),
        }
    }
}

/// Whether `place` is a regular file or a link to one.
pub fn is_file(place: &Place) -> bool {
    stat(place.for_reading()).is_ok_and(|status| status.kind == Kind::File)
}

pub fn read_whole(place: &Place) -> Result<Vec<u8>, String> {
    let status = Status::of(place)?;
    let file = status.open(place)?;
    if status.bytes > MAX_WHOLE_BYTES as u64 {
        return Err(format!("{place} has {} bytes; this tool handles up to {MAX_WHOLE_BYTES}.", status.bytes));
    }
    let mut bytes = Vec::with_capacity(status.bytes as usize + 1);
    file.take(MAX_WHOLE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| explain(place, &error))?;
    if bytes.len() > MAX_WHOLE_BYTES {
        return Err(format!("{place} is growing; try again once it is complete."));
    }
    Ok(bytes)
}

/// Opens the file that is about to change, if there is one. A rename would get round its permissions, and this does not.
pub fn open_to_change(place: &Place) -> Result<Option<File>, String> {
    match stat(place.for_writing()) {
        Ok(status) if status.has_other_names => Err(format!(
            "{place} is a hard link: changing it would also change a file elsewhere. Use another path, or tell the user."
        )),
        Ok(status) => {
            status.require_file(place)?;
            File::options().write(true).open(place.for_writing()).map(Some).map_err(|error| explain(place, &error))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(explain(place, &error)),
    }
}

pub fn is_utf16(start: &[u8]) -> bool {
    start.starts_with(b"\xFF\xFE") || start.starts_with(b"\xFE\xFF")
}

/// Refuses a file whose first bytes show that it is not text that these tools can handle.
pub fn require_text(place: &Place, start: &[u8]) -> Result<(), String> {
    if is_utf16(start) {
        Err(format!("{place} is saved as UTF-16; these tools handle UTF-8."))
    } else if memchr::memchr(0, &start[..start.len().min(8192)]).is_some() {
        Err(format!("{place} is a binary file, not text."))
    } else {
        Ok(())
    }
}

pub fn explain(place: &Place, error: &io::Error) -> String {
    match error.raw_os_error() {
        Some(libc::ENOENT) => not_found(place),
        Some(libc::ENOTDIR) => format!("{place} cannot exist: one of its parents is a file, not a folder."),
        Some(libc::ELOOP) => format!("{place} goes through a loop of symbolic links."),
        Some(libc::EPERM) => not_permitted(place),
        Some(libc::EACCES) => format!("The permissions of {place} do not allow this."),
        _ => format!("{place}: {}.", in_words(error)),
    }
}

pub fn not_permitted(place: &Place) -> String {
    format!(
        "{place} is not permitted. A symbolic link is followed only if it is relative and stays within the folder that \
         you were granted."
    )
}

/// Looks for a near miss of the first name that is missing.
fn not_found(place: &Place) -> String {
    let mut missing = place.clone();
    while let Some(parent) = missing.parent() {
        if let Ok(listing) = parent.list() {
            let wanted = missing.name().to_lowercase();
            let scored =
                listing.entries.iter().map(|(name, _)| (strsim::jaro_winkler(&wanted, &name.to_lowercase()), name));
            return match scored.filter(|(score, _)| *score > 0.85).max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, name)) if name == missing.name() => format!("{missing} is a symbolic link to nothing."),
                Some((_, name)) => format!("{missing} does not exist. Did you mean {}?", parent.join(name)),
                None => format!("{missing} does not exist."),
            };
        }
        missing = parent;
    }
    format!("{place} does not exist.")
}
