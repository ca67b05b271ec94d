//! Linux and macOS.

use std::{
    ffi::OsStr,
    fs::{DirBuilder, File, Metadata, Permissions},
    io,
    os::unix::{
        ffi::OsStrExt,
        fs::{DirBuilderExt, MetadataExt, PermissionsExt, fchown},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

/// The variables without which no program starts.
pub const SYSTEM_VARIABLES: &[&str] = &[];

/// Makes a folder, and those above it, that only this user can enter.
pub fn create_private(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

pub fn make_private(folder: &Path) -> io::Result<()> {
    std::fs::set_permissions(folder, Permissions::from_mode(0o700))
}

/// Here that depends on its folder alone.
pub fn make_removable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// A path as git spells it.
pub fn path_from(bytes: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(bytes))
}

/// Makes a symbolic link, wherever it leads.
pub fn link(dir: &cap_std::fs::Dir, _real: &Path, target: &Path, name: &Path) -> io::Result<()> {
    dir.symlink_contents(target, name)
}

/// Puts a folder's entries on disk.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}

/// Whether the process may reserve only so much address space, as under `ulimit -v`.
pub fn limits_address_space() -> bool {
    rustix::process::getrlimit(rustix::process::Resource::As).current.is_some()
}

/// Keeps Ctrl-C from ending the program, so that it can finish what a cancelled run needs.
pub fn shield(command: &mut Command) {
    command.process_group(0);
}

/// The same for every path to one file.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().map(|found| (found.dev(), found.ino()))
}

/// Whether a file's owner may run it.
pub fn is_executable(file: &Metadata) -> bool {
    file.mode() & 0o100 != 0
}

/// Whoever may read an executable file may run it. A file that is already as wanted keeps its mode.
pub fn set_executable(file: &File, wanted: bool) -> io::Result<()> {
    let found = file.metadata()?;
    let mode = found.mode() & 0o777;
    match (wanted, is_executable(&found)) {
        (true, false) => file.set_permissions(Permissions::from_mode(mode | (mode & 0o444) >> 2)),
        (false, true) => file.set_permissions(Permissions::from_mode(mode & 0o666)),
        _ => return Ok(()),
    }?;
    file.sync_all()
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
