//! The `bash` tool. It cannot run inside a cell, so the host runs it and has the kernel hold it to the same grant.

mod environment;
mod output;
mod process;

use std::time::Duration;

use serde::Deserialize;
use teamcell_contract::HostTool;
use teamcell_host::{Access, Grant, ShellTerms};
use tokio_util::sync::CancellationToken;

use crate::{
    Result, ToolCall, ToolProvider,
    error::failed,
    platform::{self, Reach, Task},
    provider::Temporary,
};

/// Linux takes no argument over 128 KiB.
const MAX_COMMAND_BYTES: usize = 120_000;

#[derive(Deserialize)]
struct Arguments {
    command: String,
}

/// The provider of `bash`.
pub struct Shell;

impl Shell {
    /// The terms of a confined shell on this machine, without the network or further folders. The error says why no
    /// shell can be confined here.
    pub fn confined(timeout_seconds: u64) -> Result<ShellTerms, String> {
        let signals_confined = platform::support()?.signals;
        Ok(ShellTerms { confined: true, signals_confined, network: false, read: Vec::new(), timeout_seconds })
    }

    /// Runs one command as the holder of `grant` would. The inner result is its output, as an error unless it exited
    /// with 0.
    pub fn run(grant: &Grant, command: String) -> Result<Result<String, String>> {
        run(grant, &Temporary::default(), command, &CancellationToken::new())
    }
}

impl ToolProvider for Shell {
    /// Every role can name `bash`, and its cell describes it.
    fn tools(&self) -> Vec<HostTool> {
        Vec::new()
    }

    fn runs(&self, call: &ToolCall) -> bool {
        call.name == "bash" && call.grant.shell().is_some()
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        let Arguments { command } = serde_json::from_str(call.arguments)
            .map_err(|error| format!("Invalid arguments: {error}. Send one JSON object with `command`."))?;
        if command.len() > MAX_COMMAND_BYTES || command.contains('\0') {
            return Err(format!("A command holds at most {MAX_COMMAND_BYTES} bytes, and no NUL. Split it up."));
        }
        run(call.grant, call.temporary, command, call.cancel)
            .map_err(|error| format!("The command was not run: {error}."))?
    }
}

/// Blocks until the command and all that it started have ended.
pub fn run(
    grant: &Grant,
    temporary: &Temporary,
    command: String,
    cancel: &CancellationToken,
) -> Result<Result<String, String>> {
    let terms = grant.shell().filter(|_| !grant.awaits_copy()).ok_or_else(|| failed("this role has no shell"))?;
    let temporary = temporary.path(|folder| environment::make_home(folder, &terms.read));
    let temporary = temporary.map_err(|error| failed(format!("cannot make its temporary folder: {error}")))?;
    let mounts = grant.mounts();
    let with = |access| mounts.iter().filter(move |mount| mount.access == access).map(|mount| mount.real.clone());
    let reach = terms.confined.then(|| Reach {
        read: with(Access::Read)
            .chain(terms.read.clone())
            .chain(grant.lent().to_vec())
            .chain(platform::system_paths())
            .collect(),
        write: with(Access::Write).collect(),
        temporary: temporary.into(),
        network: terms.network,
    });
    let cwd = mounts.iter().find(|mount| mount.path == "/workspace").map_or(temporary, |mount| &mount.real);
    let mut environment = environment::variables(cwd, temporary, reach.as_ref());
    environment.extend(environment::python_path(cwd, grant.lent()));
    let task = Task { command, cwd: cwd.into(), environment, reach };
    process::run(&task, Duration::from_secs(terms.timeout_seconds), cancel).map_err(|error| failed(error.to_string()))
}
