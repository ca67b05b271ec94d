//! Windows. Files have no modes there: each takes the access rules of its folder. unix.rs says what each function is for.

use std::{
    fs::{self, File, Metadata},
    io,
    os::windows::process::CommandExt,
    path::Path,
    process::Command,
};

use cap_fs_ext::MetadataExt;
use cap_std::{ambient_authority, fs::Dir};

/// The variables without which no program starts.
pub const SYSTEM_VARIABLES: &[&str] = &["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT"];

pub fn create_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Only NTFS removes a file that is marked as read-only.
pub fn make_removable(file: &Path) -> io::Result<()> {
    let mut permissions = fs::metadata(file)?.permissions();
    #[expect(clippy::permissions_set_readonly_false, reason = "here it gives nobody any access")]
    permissions.set_readonly(false);
    fs::set_permissions(file, permissions)
}

/// Git for Windows writes UTF-8. Anything else becomes the empty path, which names no file.
pub fn path_from(bytes: &[u8]) -> &Path {
    Path::new(str::from_utf8(bytes).unwrap_or_default())
}

/// A junction needs no privilege, and a symbolic link needs Developer Mode.
pub fn link(_: &Dir, real: &Path, target: &Path, name: &Path) -> io::Result<()> {
    if target.is_absolute() && target.is_dir() {
        junction::create(target, real.join(name))
    } else {
        std::os::windows::fs::symlink_file(target, real.join(name))
    }
}

/// NTFS journals its folders, and has no call to sync one.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn limits_address_space() -> bool {
    false
}

/// Keeps Ctrl-C from ending the program, so that it can finish what a cancelled run needs.
pub fn shield(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// The same for every path to one folder.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    let found = Dir::open_ambient_dir(path, ambient_authority()).ok()?.dir_metadata().ok()?;
    Some((found.dev(), found.ino()))
}

/// Windows has no such mark.
pub fn is_executable(_: &Metadata) -> bool {
    false
}

pub fn set_executable(_: &File, _: bool) -> io::Result<()> {
    Ok(())
}

pub fn copy_mode(_: &File, _: &File) -> io::Result<()> {
    Ok(())
}
