//! The process that stands between teamcell and a shell or an MCP server.
//!
//! It is the embedder's own executable, started afresh with no environment. It lies outside the command's confinement,
//! adopts whatever the command orphans, and ends all of it when the command exits or its own input closes. That input
//! also closes when teamcell is killed, which no code in teamcell could react to.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, Write},
    path::PathBuf,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{Reach, confine, system};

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

impl Task {
    /// Whether its supervisor stays for further commands, since making namespaces costs more than most commands do. A
    /// layer would not show what others change meanwhile, and ports are served for one command.
    pub fn stays(&self) -> bool {
        self.reach.as_ref().is_some_and(|reach| reach.namespaces && reach.layer.is_none() && reach.ports.is_empty())
    }

    pub(super) fn command(&self) -> Result<Command> {
        let (program, arguments) = self.command.split_first().context("there is no command")?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.cwd).envs(&self.environment);
        Ok(command)
    }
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
    system::take_charge()?;
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let task: Task = serde_json::from_str(&line)?;

    #[cfg(target_os = "linux")]
    if task.stays() {
        return confine::stay(task);
    }
    let mut command = task.command()?;
    if let Some(reach) = &task.reach {
        confine::apply(reach, &mut command)?;
    }
    if task.serves {
        command.stdin(Stdio::piped()).stdout(io::stdout());
    } else {
        command.stdin(Stdio::null()).stdout(io::stdout()).stderr(io::stdout());
    }
    let (family, input) = system::Family::start(command, task.reach.as_ref())
        .with_context(|| format!("cannot start {}", task.command[0]))?;

    let stop = family.stopper();
    thread::spawn(move || {
        if let Some(mut input) = input {
            // A server that has stopped reading must not keep us from seeing the end.
            let (lines, queue) = mpsc::channel::<Vec<u8>>();
            thread::spawn(move || queue.iter().try_for_each(|line| input.write_all(&[&line, &b"\n"[..]].concat())));
            io::stdin().lock().split(b'\n').map_while(io::Result::ok).for_each(|line| drop(lines.send(line)));
            drop(lines);
            thread::sleep(GRACE);
            stop(Stop::Ask);
            thread::sleep(GRACE);
        }
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        stop(Stop::Force);
    });
    Ok(family.wait()?)
}

#[derive(PartialEq)]
pub enum Stop {
    Ask,
    Force,
}
