//! Puts new content in a file's place, whole or not at all. It is written to a draft beside the file, which is then
//! renamed over it. WASI cannot set a mode, so the draft of an existing file is made first, for the host to give it one.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use sha2::{Digest, Sha256};

use super::{
    file::{self, explain},
    place::Place,
};
use crate::platform::{sync_parent, write_at};

/// An empty file that waits for the new content of another. It is removed when dropped.
pub struct Draft {
    pub path: String,
    pub of: String,
    /// Windows renames and removes a file only once it is closed.
    file: Option<File>,
}

impl Draft {
    /// The draft for a file that exists and may be changed. Any other has no mode to keep.
    pub fn replacing(place: &Place) -> Option<io::Result<Self>> {
        matches!(file::open_to_change(place), Ok(Some(_))).then(|| Self::beside(place))
    }

    fn beside(place: &Place) -> io::Result<Self> {
        discard_draft(place);
        let path = draft_path(place);
        Ok(Self { file: Some(File::create_new(&path)?), path, of: place.for_writing() })
    }

    fn put_in_place(mut self, content: &[u8]) -> io::Result<()> {
        self.file.take().map_or(Ok(()), |file| write_at(&file, content, 0).and_then(|()| file.sync_all()))?;
        fs::rename(&self.path, &self.of)?;
        // The file has changed, so the call must not fail where a folder cannot be synced.
        let _ = sync_parent(Path::new(&self.of));
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.file = None;
        let _ = fs::remove_file(&self.path);
    }
}

/// It follows from the file's name, so that the next change finds what a killed one left.
fn draft_path(place: &Place) -> String {
    let name = format!(".teamcell-{:.16x}.draft", Sha256::digest(place.name()));
    place.parent().unwrap_or_else(|| place.clone()).join(&name).for_writing()
}

pub fn discard_draft(place: &Place) {
    let _ = fs::remove_file(draft_path(place));
}

/// Writes a file, with any folders that it lacks. `draft` is the one that the host has prepared, if it asked for one.
pub fn save(place: &Place, content: &[u8], draft: Option<io::Result<Draft>>) -> Result<(), String> {
    let saved = match (file::open_to_change(place)?, draft) {
        (_, Some(Err(error))) => Err(error),
        (Some(old), Some(Ok(draft))) if draft.of == place.for_writing() => {
            // Windows may refuse to replace a file that is open.
            drop(old);
            draft.put_in_place(content)
        }
        (Some(file), _) => overwrite(file, content),
        (None, unused) => {
            drop(unused);
            let folder = place.parent().map_or(Ok(()), |parent| fs::create_dir_all(parent.for_writing()));
            folder.and_then(|()| Draft::beside(place)?.put_in_place(content))
        }
    };
    saved.map_err(|error| explain(place, &error))
}

/// For a host that prepares no draft. The file grows first, so that a full disk leaves it as it was. A kill may not.
fn overwrite(file: File, content: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    let (over, beyond) = content.split_at(content.len().min(length.try_into().unwrap_or(usize::MAX)));
    if let Err(error) = write_at(&file, beyond, length).and_then(|()| file.sync_all()) {
        return file.set_len(length).and(Err(error));
    }
    write_at(&file, over, 0)?;
    file.set_len(content.len() as u64)
}
