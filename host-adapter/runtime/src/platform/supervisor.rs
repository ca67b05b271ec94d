//! The process that stands between teamcell and one shell command.
//!
//! It is the embedder's own executable, started afresh with no environment. It lies outside the command's confinement,
//! adopts whatever the command orphans, and ends all of it when the command exits or its own input closes. That input
//! also closes when teamcell is killed, which no code in teamcell could react to.

use std::collections::BTreeMap;
use std::io::{self, BufRead};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, setsid, wait};
use serde::{Deserialize, Serialize};

use super::confine::{self, Reach};

/// The first argument that makes the executable a supervisor.
pub const ARGUMENT: &str = "--supervise-shell";

/// The first line of the supervisor's input.
#[derive(Serialize, Deserialize)]
pub struct Task {
    pub command: String,
    pub cwd: PathBuf,
    pub environment: BTreeMap<String, String>,
    /// Absent only for a shell that the operator allowed to run unconfined.
    pub reach: Option<Reach>,
}

/// Becomes the supervisor and never returns, if that is what this process was started for.
///
/// The command's output goes to standard output and its status is ours. Standard error is only for our own failure.
pub fn supervise_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        let status = supervise().unwrap_or_else(|error| {
            eprint!("{error:#}");
            1
        });
        std::process::exit(status);
    }
}

fn supervise() -> Result<i32> {
    // Out of the terminal's reach: Ctrl-C must not end us before we have ended the command.
    setsid()?;
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let task: Task = serde_json::from_str(&line)?;

    let mut bash = Command::new("bash");
    bash.args(["--noprofile", "--norc", "-c", "--", &task.command]).current_dir(&task.cwd).envs(&task.environment);
    bash.stdin(Stdio::null()).stdout(io::stdout()).stderr(io::stdout());
    // SAFETY: setsid is async-signal-safe.
    unsafe { bash.pre_exec(|| Ok(setsid().map(drop)?)) };
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    if let Some(reach) = &task.reach {
        confine::apply(reach, &mut bash)?;
    }
    let bash = Pid::from_child(&bash.spawn().context("cannot start bash")?);

    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        let _ = kill_process_group(bash, Signal::KILL);
    });
    let status = loop {
        match wait(WaitOptions::empty()) {
            Ok(Some((pid, status))) if pid == bash => break status,
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    };
    let _ = kill_process_group(bash, Signal::KILL);
    #[cfg(target_os = "linux")]
    end_orphans();
    Ok(status.exit_status().or(status.terminating_signal().map(|signal| 128 + signal)).unwrap_or(1))
}

/// Ends the processes that left the command's group. Each becomes our child once its parent is gone.
#[cfg(target_os = "linux")]
fn end_orphans() {
    use rustix::process::{getpgid, getpid, kill_process};

    let parent_of = |pid: Pid| {
        let stat = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
        // The name, in parentheses, is the process's own choice and may hold anything.
        let after_name = str::from_utf8(stat.rsplit(|byte| *byte == b')').next()?).ok()?;
        Pid::from_raw(after_name.split_whitespace().nth(1)?.parse().ok()?)
    };
    loop {
        match wait(WaitOptions::NOHANG) {
            Ok(Some(_)) | Err(Errno::INTR) => continue,
            Ok(None) => {}
            Err(_) => return,
        }
        let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = processes.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
        // A child's id cannot pass to another process until we reap it, and its group is in a session that the command
        // began, so no stranger is hit.
        for child in pids.filter(|pid| parent_of(*pid) == Some(getpid())) {
            let _ = getpgid(Some(child)).and_then(|group| kill_process_group(group, Signal::KILL));
            let _ = kill_process(child, Signal::KILL);
        }
        thread::sleep(std::time::Duration::from_millis(1));
    }
}
