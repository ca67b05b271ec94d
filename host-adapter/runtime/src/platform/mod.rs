//! What depends on the operating system.

mod confine;
mod supervisor;

use std::{fs::Permissions, io, os::unix::fs::PermissionsExt, path::PathBuf};

pub use confine::{Reach, support, system_paths};
pub use std::os::unix::fs::symlink;
pub use supervisor::{ARGUMENT, Task, supervise_if_asked};
use tempfile::TempDir;

/// Where every role's temporary folder is made.
pub fn temporary_root() -> io::Result<PathBuf> {
    std::env::temp_dir().canonicalize()
}

pub fn private_temporary() -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix("teamcell-")
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(temporary_root()?)
}

/// This program. /proc/self/exe still names it after an upgrade has replaced its file.
pub fn own_executable() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}
