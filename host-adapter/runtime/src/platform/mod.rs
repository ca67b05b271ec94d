//! What depends on the operating system.

mod confine;
mod supervisor;

use std::{fs::Permissions, io, os::unix::fs::PermissionsExt, path::PathBuf, process::Command};

pub use confine::{Kernel, Reach, kernel, system_paths};
pub use std::os::unix::{fs::symlink, net::UnixStream};
pub use supervisor::{Task, receive_listener, supervise_if_asked};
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

/// This program as a supervisor, which waits for its [`Task`].
pub fn supervisor() -> io::Result<Command> {
    // /proc/self/exe still names it after an upgrade has replaced its file.
    let mut command =
        Command::new(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? });
    command.arg(supervisor::ARGUMENT).env_clear();
    Ok(command)
}
