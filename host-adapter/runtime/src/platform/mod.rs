//! What depends on the operating system.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "unconfined.rs")]
mod confine;
mod reach;
#[cfg(any(test, target_os = "macos"))]
mod seatbelt;
mod supervised;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{env, io, path::PathBuf, process::Command};

pub use confine::kernel;
pub use reach::{Kernel, Reach, system_paths};
pub use supervised::Supervisor;
pub use supervisor::{Task, supervise_if_asked};
pub use system::{STANDARD_PATH, USER_VARIABLES, bash, link_folder, receive, receive_status, script};
use teamcell_host::{RealPath, SYSTEM_VARIABLES};
use tempfile::TempDir;

/// Where every role's temporary folder is made.
pub fn temporary_root() -> io::Result<PathBuf> {
    env::temp_dir().real_path()
}

pub fn private_temporary() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("teamcell-").tempdir_in(temporary_root()?)
}

/// This program as a supervisor, which waits for its [`Task`].
pub fn supervisor() -> io::Result<Command> {
    // /proc/self/exe still names it after an upgrade has replaced its file.
    let mut command =
        Command::new(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? });
    let needed = SYSTEM_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
    command.arg(supervisor::ARGUMENT).env_clear().envs(needed);
    #[cfg(windows)]
    teamcell_host::shield(&mut command);
    Ok(command)
}
