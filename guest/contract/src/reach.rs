//! What an operator can grant beyond the workspace and a shell.

use crate::{forms::*, *};

/// The operator's further grants, as they were asked for.
#[apply(object!)]
#[derive(Default)]
pub struct Allowance {
    /// Whether shells may read the installations behind the operator's `PATH`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toolchains: bool,
    /// What shells and `web_fetch` may reach, each as `HOST[:PORT]`. A host may begin with `*.`, or be `*`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hosts: Vec<String>,
    /// The names of the variables that shells get.
    #[serde(default, skip_serializing_if = "is_default")]
    pub env: Vec<String>,
    /// The names of the MCP servers whose tools roles may have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mcp: Vec<String>,
}

/// What one role has of those, and what its shell gets with its workspace.
#[apply(object!)]
#[derive(Default)]
pub struct Further {
    /// The real paths that its shell may read for them, if toolchains are allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toolchains: Option<Vec<String>>,
    /// What its shell and its `web_fetch` may reach.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hosts: Vec<String>,
    /// The names of its shell's further variables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub env: Vec<String>,
    /// The MCP servers of which it has tools.
    #[serde(default, skip_serializing_if = "is_default")]
    pub servers: Vec<Server>,
    /// In a linked worktree, its shell's parts of the main repository.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repository: Vec<Mount>,
    /// Whether its shell has a `/tmp`, terminals and a loopback of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub namespaces: bool,
    /// Whether its shell sees a workspace that it may not change through a layer, which is thrown away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub layer: bool,
    /// Those of its skills that are the project's own, and so lie in the workspace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub project_skills: Vec<String>,
}

/// An MCP server.
#[apply(object!)]
pub struct Server {
    /// In the configuration.
    pub name: String,
    /// Its URL without the query, or its command with a digest of the arguments. Either could hold a key.
    pub at: String,
}

/// Something that the sandbox kept from a role.
#[apply(object!)]
pub struct Refusal {
    /// Its name.
    pub role: String,
    /// A path or a host. It comes from what the role did, so show it as text.
    pub what: String,
    /// The words of the flag that would allow it.
    pub flag: Vec<String>,
}

/// What a role's team says of its tools, kept so that a resume can allow more.
#[apply(object!)]
#[derive(Default)]
pub struct Policy {
    /// As in a `Role`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tools: Option<List>,
    /// As in a `Role`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deny: List,
    /// As in a `Role`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub writes: Option<List>,
    /// As in a `Role`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub isolate: bool,
}
