//! Windows. unix.rs says what each function is for.

use std::{
    io,
    os::windows::{io::AsRawHandle, process::CommandExt},
    path::Path,
    process::Command,
};

use tokio::signal::windows::{self as signal, CtrlBreak, CtrlC, CtrlClose};
use windows_sys::Win32::System::Console::{ENABLE_ECHO_INPUT, FlushConsoleInputBuffer, GetConsoleMode, SetConsoleMode};

pub const SHELL: &str = "unconfined-shell";

pub enum Signal {
    Interrupt(CtrlC),
    Break(CtrlBreak),
    Close(CtrlClose),
}

impl Signal {
    pub async fn recv(&mut self) -> Option<()> {
        match self {
            Self::Interrupt(signals) => signals.recv().await,
            Self::Break(signals) => signals.recv().await,
            Self::Close(signals) => signals.recv().await,
        }
    }
}

pub fn interruptions() -> io::Result<Vec<Signal>> {
    Ok(vec![
        Signal::Interrupt(signal::ctrl_c()?),
        Signal::Break(signal::ctrl_break()?),
        Signal::Close(signal::ctrl_close()?),
    ])
}

/// A folder in the user's profile is private from the start.
pub fn is_open(_: &Path) -> bool {
    false
}

/// The name goes in a variable, since cmd.exe has no quoting that holds for every name.
pub fn edit(editor: &str, file: &Path) -> Command {
    let mut command = Command::new("cmd");
    command.raw_arg(format!(r#"/d /s /c "{editor} "%TEAMCELL_FILE%"""#)).env("TEAMCELL_FILE", file);
    command
}

pub fn has_terminal() -> bool {
    true
}

pub fn echo(is_on: bool) -> io::Result<()> {
    let (console, mut modes) = (io::stdin().as_raw_handle(), 0);
    // SAFETY: the calls write only `modes`, and fail on a handle that is no console's.
    let is_set = unsafe {
        GetConsoleMode(console, &mut modes) != 0
            && SetConsoleMode(console, if is_on { modes | ENABLE_ECHO_INPUT } else { modes & !ENABLE_ECHO_INPUT }) != 0
            && FlushConsoleInputBuffer(console) != 0
    };
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}
