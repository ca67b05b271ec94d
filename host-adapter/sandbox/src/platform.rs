//! What depends on the operating system.

use std::{
    fs::{DirBuilder, File, Metadata, Permissions},
    io,
    os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, fchown},
    path::Path,
};

/// Makes a folder, and those above it, that only this user can enter.
pub fn create_private(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// The same for every path to one file.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().map(|found| (found.dev(), found.ino()))
}

/// Whether a file's owner may run it.
pub fn is_executable(file: &Metadata) -> bool {
    file.mode() & 0o100 != 0
}

/// Whoever may read the file may run it.
pub fn make_executable(file: &File) -> io::Result<()> {
    let mode = file.metadata()?.mode() & 0o777;
    file.set_permissions(Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

/// Gives an empty `draft` the mode of `original`, and its owner as far as this user may.
pub fn copy_mode(original: &File, draft: &File) -> io::Result<()> {
    let (now, wanted) = (draft.metadata()?, original.metadata()?);
    if !now.is_file() || now.len() > 0 || now.nlink() > 1 {
        return Err(io::Error::other("it is not a draft"));
    }
    if (now.uid(), now.gid()) != (wanted.uid(), wanted.gid()) {
        let _ = fchown(draft, Some(wanted.uid()), Some(wanted.gid())).or(fchown(draft, None, Some(wanted.gid())));
    }
    // As with any write, the set-id bits go. A file system without modes shows the same one for both.
    let mode = wanted.mode() & 0o777;
    if now.mode() & 0o777 == mode { Ok(()) } else { draft.set_permissions(Permissions::from_mode(mode)) }
}
