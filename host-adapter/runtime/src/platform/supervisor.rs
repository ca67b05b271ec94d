//! The process that stands between teamcell and one shell command or MCP server.
//!
//! It is the embedder's own executable, started afresh with no environment. It lies outside the command's confinement,
//! adopts whatever the command orphans, and ends all of it when the command exits or its own input closes. That input
//! also closes when teamcell is killed, which no code in teamcell could react to.

use std::collections::BTreeMap;
use std::io::{self, BufRead, IoSlice, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::net::{Ipv4Addr, TcpListener};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::io::Errno;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
    recvmsg, sendmsg,
};
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, setsid, wait};
use serde::{Deserialize, Serialize};

use super::confine::{self, Reach};

/// The first argument that makes the executable a supervisor.
pub const ARGUMENT: &str = "--supervise-shell";

/// How long a server gets to stop after its input has closed, and again after it was asked to.
const GRACE: Duration = Duration::from_secs(1);

/// The first line of the supervisor's input.
#[derive(Serialize, Deserialize)]
pub struct Task {
    /// The program and its arguments.
    pub command: Vec<String>,
    pub cwd: PathBuf,
    pub environment: BTreeMap<String, String>,
    /// Absent for a server, and for a shell that the operator allowed to run unconfined.
    pub reach: Option<Reach>,
    /// Whether it is a server. It then gets the rest of the input, its errors apart, and time to stop by itself.
    pub serves: bool,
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

    let (program, arguments) = task.command.split_first().context("there is no command")?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&task.cwd).envs(&task.environment).stdout(io::stdout());
    if task.serves {
        command.stdin(Stdio::piped());
    } else {
        command.stdin(Stdio::null()).stderr(io::stdout());
    }
    // SAFETY: setsid is async-signal-safe.
    unsafe { command.pre_exec(|| Ok(setsid().map(drop)?)) };
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    if let Some(reach) = &task.reach {
        confine::apply(reach, &mut command)?;
        if reach.namespaces {
            reach.ports.iter().try_for_each(|port| send_listener(*port))?;
        }
    }
    let mut started = command.spawn().with_context(|| format!("cannot start {program}"))?;
    let (child, input) = (Pid::from_child(&started), started.stdin.take());
    thread::spawn(move || {
        if let Some(mut input) = input {
            // A server that has stopped reading must not keep us from seeing the end.
            let (lines, queue) = mpsc::channel::<Vec<u8>>();
            thread::spawn(move || queue.iter().try_for_each(|line| input.write_all(&[&line, &b"\n"[..]].concat())));
            io::stdin().lock().split(b'\n').map_while(io::Result::ok).for_each(|line| drop(lines.send(line)));
            drop(lines);
            thread::sleep(GRACE);
            let _ = kill_process_group(child, Signal::TERM);
            thread::sleep(GRACE);
        }
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        let _ = kill_process_group(child, Signal::KILL);
    });
    let status = loop {
        match wait(WaitOptions::empty()) {
            Ok(Some((pid, status))) if pid == child => break status,
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    };
    let _ = kill_process_group(child, Signal::KILL);
    // In namespaces the kernel does it.
    #[cfg(target_os = "linux")]
    if task.reach.is_none_or(|reach| !reach.namespaces) {
        end_orphans();
    }
    Ok(status.exit_status().or(status.terminating_signal().map(|signal| 128 + signal)).unwrap_or(1))
}

/// Listens on the command's own loopback, and hands that to teamcell over the socket that is our input.
fn send_listener(port: u16) -> Result<()> {
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot listen on port {port}"))?;
    let (handles, mut space) = ([listener.as_fd()], [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))]);
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&handles));
    Ok(sendmsg(io::stdin(), &[IoSlice::new(&[0])], &mut control, SendFlags::empty()).map(drop)?)
}

/// Takes the next of those, unless the supervisor has ended.
pub fn receive_listener(socket: &UnixStream) -> Option<TcpListener> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::CMSG_CLOEXEC).ok()?;
    let RecvAncillaryMessage::ScmRights(mut handles) = control.drain().next()? else { return None };
    handles.next().map(Into::into)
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
        thread::sleep(Duration::from_millis(1));
    }
}
