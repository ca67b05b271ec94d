//! The runtime's own providers of tools.

use std::sync::Arc;

use serde::Deserialize;
use teamcell_contract::{Allow, HostTool, Terms};
use teamcell_host::{Grant, ShellTerms};
use tokio_util::sync::CancellationToken;

use crate::{
    Config, Result, Runtime, Scope, ToolCall, ToolProvider,
    mcp::Servers,
    net::fetch::{self, Fetch},
    shell::{Confinement, Session},
    temporary::Temporary,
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
        let signals_confined = Confinement::here()?.signals();
        Ok(ShellTerms { confined: true, signals_confined, network: false, read: Vec::new(), timeout_seconds })
    }

    /// Runs one command as the holder of `grant` would. The inner result is its output, as an error unless it exited
    /// with 0.
    pub fn run(scope: &Scope, grant: &Grant, command: String) -> Result<Result<String, String>> {
        Session { site: &scope.site, grant, temporary: &Temporary::default(), tell: &drop }
            .run(command, &CancellationToken::new())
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
        let ToolCall { scope, grant, temporary, tell, .. } = *call;
        Session { site: &scope.site, grant, temporary, tell }
            .run(command, call.cancel)
            .map_err(|error| format!("The command was not run: {error}."))?
    }
}

/// The provider of `web_fetch`, for these hosts.
struct Web(Vec<String>);

impl ToolProvider for Web {
    fn tools(&self) -> Vec<HostTool> {
        Vec::from_iter((!self.0.is_empty()).then(|| fetch::describe(&self.0)))
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        let ToolCall { runtime, grant, temporary, tell, cancel, .. } = *call;
        Fetch { plugin: &runtime.plugin, rules: &grant.further().hosts, temporary, tell, cancel }.call(call.arguments)
    }
}

impl ToolProvider for Servers {
    fn tools(&self) -> Vec<HostTool> {
        self.describe()
    }

    fn runs(&self, call: &ToolCall) -> bool {
        self.has(call.name)
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        self.perform(call.name, call.arguments, call.cancel)
    }
}

impl Runtime {
    /// The first that runs a call gets it.
    pub(crate) fn providers(&self, scope: &Scope) -> Vec<Arc<dyn ToolProvider>> {
        let of_scope: [Arc<dyn ToolProvider>; 2] =
            [Arc::new(Web(scope.allowance.hosts.clone())), scope.servers.clone()];
        of_scope.into_iter().chain(self.tools.iter().cloned()).collect()
    }

    /// `terms`, with all that is the host's to say. Hold the scope's servers first, so that their tools are known.
    pub(crate) fn complete(&self, terms: Terms, scope: &Scope, config: &Config) -> Terms {
        let Scope { workspace, ceiling, .. } = scope;
        Terms {
            cwd: workspace.path().to_string_lossy().into(),
            settings: config.settings.clone(),
            allow: ceiling
                .write
                .then_some(Allow::Write)
                .into_iter()
                .chain(ceiling.shell.as_ref().map(|_| Allow::Shell))
                .collect(),
            features: scope.features(),
            host_tools: self.providers(scope).iter().flat_map(|provider| provider.tools()).collect(),
            ..terms
        }
    }
}
