//! Linux and macOS.

use std::{
    io::{self, IsTerminal},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
};

use rustix::termios;
use tokio::signal::unix::{Signal, SignalKind, signal};

/// The word of `--allow` that gives roles a shell.
pub const SHELL: &str = "shell";

/// Ctrl-C, a request to terminate and a closed terminal. Call it inside the reactor.
pub fn interruptions() -> io::Result<Vec<Signal>> {
    // With a handler, passing a limit on file size fails the write instead of killing the process.
    let _handled = signal(SignalKind::from_raw(libc::SIGXFSZ))?;
    // nohup sends nothing to a terminal, and its runs are meant to outlive one.
    let hangup = io::stderr().is_terminal().then(SignalKind::hangup);
    [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup).map(signal).collect()
}

/// Whether other users can enter a folder.
pub fn is_open(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|found| found.permissions().mode() & 0o011 != 0)
}

/// By convention, `editor` is a shell command, such as `code --wait`.
pub fn edit(editor: &str, file: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{editor} \"$1\""), "sh"]).arg(file);
    command
}

/// A job in the background may not touch the terminal.
pub fn has_terminal() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == rustix::process::getpgrp())
}

/// Also throws away what was typed.
pub fn echo(is_on: bool) -> io::Result<()> {
    let mut modes = termios::tcgetattr(io::stdin())?;
    modes.local_modes.set(termios::LocalModes::ECHO, is_on);
    Ok(termios::tcsetattr(io::stdin(), termios::OptionalActions::Flush, &modes)?)
}
