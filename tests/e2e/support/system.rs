//! What the tests do differently on Windows.

use std::{
    path::Path,
    process::{Child, Command},
};

/// What `--allow` takes for a role to run commands.
pub const SHELL: &str = if cfg!(windows) { "unconfined-shell" } else { "shell" };

/// What `--allow` takes for a role to write and to run commands.
pub const WRITE_AND_SHELL: &str = if cfg!(windows) { "write,unconfined-shell" } else { "write,shell" };

/// The variable that names the user's folder.
pub const HOME: &str = if cfg!(windows) { "USERPROFILE" } else { "HOME" };

/// The exit status of a program that was killed.
pub const KILLED: Option<i32> = if cfg!(windows) { Some(1) } else { None };

/// The variables of a program that is given no others.
pub fn variables() -> Vec<(&'static str, String)> {
    if cfg!(windows) {
        ["SystemRoot", "PATH", "PATHEXT", "TEMP"].map(|name| (name, std::env::var(name).unwrap())).into()
    } else {
        vec![("PATH", "/usr/local/bin:/usr/bin:/bin".into())]
    }
}

/// Windows has no modes.
#[cfg_attr(windows, expect(unused_variables))]
pub fn set_mode(file: &Path, mode: u32) {
    #[cfg(unix)]
    std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(mode)).unwrap();
}

/// Starts a program that [`interrupt`] can reach alone.
pub fn spawn(mut command: Command) -> Child {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200); // CREATE_NEW_PROCESS_GROUP
    command.spawn().unwrap()
}

/// Presses Ctrl-C.
#[cfg(unix)]
pub fn interrupt(child: &Child) {
    rustix::process::kill_process(rustix::process::Pid::from_child(child), rustix::process::Signal::INT).unwrap();
}

/// Presses Ctrl-Break, since Windows sends Ctrl-C only to a whole console.
#[cfg(windows)]
pub fn interrupt(child: &Child) {
    use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, GenerateConsoleCtrlEvent};
    // SAFETY: it takes two numbers.
    let is_sent = unsafe { GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, child.id()) } != 0;
    assert!(is_sent, "{}", std::io::Error::last_os_error());
}

/// Lets the program write no file past `bytes`.
#[cfg(unix)]
pub fn limit_files(command: &mut Command, bytes: u64) -> &mut Command {
    use rustix::process::{Resource, Rlimit, setrlimit};
    let limit = move || Ok(setrlimit(Resource::Fsize, Rlimit { current: Some(bytes), maximum: Some(bytes) })?);
    // SAFETY: setrlimit is one system call, and allocates nothing.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, limit) }
}
