//! Processes on Linux and macOS.

use std::{
    collections::BTreeMap,
    io::{self, IoSlice, IoSliceMut, Read},
    mem::MaybeUninit,
    net::{Ipv4Addr, TcpListener},
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::{net::UnixStream, process::CommandExt},
    },
    path::Path,
    process::{ChildStdin, Command, Stdio},
};

use anyhow::{Context, Result};
use rustix::{
    io::Errno,
    net::{
        RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
        recvmsg, sendmsg,
    },
    process::{Pid, Signal, WaitOptions, kill_process_group, setsid, wait},
};
use teamcell_host::Workspace;

use super::{Reach, supervisor::Stop};

pub const STANDARD_PATH: &[&str] = &["/usr/local/bin", "/usr/bin", "/bin"];

/// The variables, beside `HOME`, by which this system's programs find their user and their installations.
pub const USER_VARIABLES: &str = "";

pub type Input = UnixStream;

/// It is found on the shell's own `PATH`.
pub fn bash(_: &Workspace) -> io::Result<String> {
    Ok("bash".into())
}

/// The argument by which bash, started with these variables, runs `command`.
pub fn script(command: String, _: &mut BTreeMap<String, String>) -> String {
    command
}

pub fn link_folder(target: &Path, name: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, name)
}

/// A supervisor's input, and our end of it.
pub fn input() -> io::Result<(Stdio, UnixStream)> {
    UnixStream::pair().map(|(theirs, ours)| (OwnedFd::from(theirs).into(), ours))
}

/// Makes this process a supervisor.
pub fn take_charge() -> io::Result<()> {
    // Out of the terminal's reach: Ctrl-C must not end us before we have ended the command.
    setsid()?;
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// A command, and all that it starts.
pub struct Family {
    first: Pid,
    /// In namespaces the kernel ends those that have left the group.
    has_namespaces: bool,
}

impl Family {
    pub fn start(mut command: Command, reach: Option<&Reach>) -> Result<(Self, Option<ChildStdin>)> {
        let within = reach.filter(|reach| reach.namespaces);
        within.iter().flat_map(|reach| &reach.ports).try_for_each(|port| send_listener(*port))?;
        // SAFETY: setsid is async-signal-safe.
        let mut started = unsafe { command.pre_exec(|| Ok(setsid().map(drop)?)) }.spawn()?;
        Ok((Self { first: Pid::from_child(&started), has_namespaces: within.is_some() }, started.stdin.take()))
    }

    pub fn stopper(&self) -> impl Fn(Stop) + use<> {
        let first = self.first;
        move |how| {
            let _ = kill_process_group(first, if how == Stop::Ask { Signal::TERM } else { Signal::KILL });
        }
    }

    /// Returns the command's status, once the rest have been ended.
    pub fn wait(self) -> io::Result<i32> {
        let status = loop {
            match wait(WaitOptions::empty()) {
                Ok(Some((pid, status))) if pid == self.first => break status,
                Ok(_) | Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
        };
        self.stopper()(Stop::Force);
        if cfg!(target_os = "linux") && !self.has_namespaces {
            end_orphans();
        }
        Ok(status.exit_status().or(status.terminating_signal().map(|signal| 128 + signal)).unwrap_or(1))
    }
}

/// Listens on the command's own loopback, and hands that to teamcell over the socket that is our input.
fn send_listener(port: u16) -> Result<()> {
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot listen on port {port}"))?;
    send(listener.as_fd())
}

pub fn send(handle: BorrowedFd) -> Result<()> {
    let (handles, mut space) = ([handle], [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))]);
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&handles));
    Ok(sendmsg(io::stdin(), &[IoSlice::new(&[0])], &mut control, SendFlags::empty()).map(drop)?)
}

/// Takes the next of those, unless the supervisor has ended.
pub fn receive<T: From<OwnedFd>>(socket: &UnixStream) -> Option<T> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    // Only Linux has namespaces, and only it has the flag.
    #[cfg(target_os = "linux")]
    let flags = RecvFlags::CMSG_CLOEXEC;
    #[cfg(not(target_os = "linux"))]
    let flags = RecvFlags::empty();
    recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, flags).ok()?;
    let RecvAncillaryMessage::ScmRights(mut handles) = control.drain().next()? else { return None };
    handles.next().map(Into::into)
}

/// The status of a command whose supervisor stays, unless that has ended.
pub fn receive_status(mut socket: &UnixStream) -> Option<i32> {
    let mut status = [0];
    socket.read_exact(&mut status).ok().map(|()| status[0].into())
}

/// Ends the processes that left the command's group. Each becomes our child once its parent is gone.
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
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}
