use std::{collections::BTreeMap, path::PathBuf};

use serde::Serialize;
use teamcell_contract::{Allowance, is_default};

use crate::{Access, Ceiling, Grant, Home, Plugin, Result, Workspace};

const VERSION: u32 = 1;

/// What a team can reach. It holds the very grants from which instances are built.
/// Its JSON is a [`contract::Manifest`](crate::contract::Manifest).
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    version: u32,
    /// The team's id, or the path of its file.
    pub team: String,
    /// The code that runs in every instance.
    pub component: Component,
    /// The workspace's real path.
    pub workspace: PathBuf,
    /// What the operator allowed.
    pub ceiling: Ceiling,
    /// And beyond that.
    #[serde(skip_serializing_if = "is_default")]
    pub allowance: Allowance,
    /// The instances that belong to no role.
    pub instances: Vec<Holder>,
    /// The members, and then the captain.
    pub roles: Vec<Holder>,
    /// The run's own limits.
    pub limits: BTreeMap<String, u64>,
    /// What these grants do not prevent.
    pub not_confined: Vec<Gap>,
}

/// A component, as read from its bytes.
#[derive(Serialize)]
pub struct Component {
    /// In hexadecimal.
    pub sha256: String,
    /// Sorted.
    pub imports: Vec<String>,
}

/// A role or another kind of instance, with its grant.
#[derive(Serialize)]
pub struct Holder {
    /// A role's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What it can reach.
    #[serde(flatten)]
    pub grant: Grant,
    /// Where its requests may go, in the order of trying.
    pub routes: Vec<Destination>,
}

/// A route, and the address that the host has for it.
#[derive(Serialize)]
pub struct Destination {
    /// `provider/model[$effort]`.
    pub route: String,
    /// Without its query, which may hold a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endpoint: Option<String>,
}

/// One thing that is not confined.
#[derive(Serialize)]
pub struct Gap {
    /// Stable.
    pub code: &'static str,
    /// One or two sentences.
    pub text: &'static str,
}

/// A gap's code, whether a role's grant opens it, and its text.
type GapRule = (&'static str, fn(&Grant) -> bool, &'static str);

const ROLE_TOOLS: [&str; 8] = ["read", "read_image", "write", "edit", "glob", "grep", "bash", "skill"];

const GAPS: [GapRule; 13] = [
    ("host", |_| true, "The host is trusted: teamcell's native code, wasmtime and the kernel."),
    (
        "outputs",
        |_| true,
        "Whatever a role reads can go to its routes, and into its output, which other roles are given.",
    ),
    (
        "workspace-content",
        |grant| grant.mounts().iter().any(|mount| mount.path == "/workspace"),
        "All of the workspace is readable: ignored files, secrets kept there, and hard links to files elsewhere.",
    ),
    (
        "written-files",
        |grant| grant.mounts().iter().any(|mount| mount.access == Access::Write),
        "What a role writes is not checked. It runs with your access if you later build or run it.",
    ),
    (
        "host-tools",
        |grant| grant.tools().iter().any(|tool| !ROLE_TOOLS.contains(&tool.as_str())),
        "A role has tools that act outside its cell. A role that it starts has a grant of its own, under the same ceiling.",
    ),
    (
        "hosts",
        |grant| !grant.further().hosts.is_empty(),
        "A role can send whatever it has read to the hosts that it reaches, and what they answer can steer it.",
    ),
    (
        "mcp-servers",
        |grant| !grant.further().servers.is_empty(),
        "An MCP server acts outside the cell, with your access. A role's mounts and `writes` do not bind it.",
    ),
    (
        "project-skills",
        |grant| !grant.further().project_skills.is_empty(),
        "A skill of the project's own lies in the workspace, where any role that sees the workspace can read it.",
    ),
    (
        "shell-metadata",
        |grant| grant.shell().is_some() && !grant.further().namespaces,
        "A shell can list processes with their command lines, and learn the size and times of any path that it can name.",
    ),
    (
        "shell-resources",
        |grant| grant.shell().is_some(),
        "A shell's time and output are limited. Its limits on memory and processes stop accidents only, and its disk space has none.",
    ),
    (
        "shell-signals",
        |grant| grant.shell().is_some_and(|shell| !shell.signals_confined),
        "A shell can signal your other processes. Confining that needs Linux 6.12 or later.",
    ),
    (
        "shell-network",
        |grant| grant.shell().is_some_and(|shell| shell.network),
        "A shell can reach any network address, this machine's own services included.",
    ),
    (
        "unconfined-shell",
        |grant| grant.shell().is_some_and(|shell| !shell.confined),
        "A shell runs unconfined. It can reach all that you can, every skill and your keys included.",
    ),
];

impl Manifest {
    /// The manifest of `roles`, with no team name or limits yet.
    pub fn new(
        plugin: &Plugin,
        home: &Home,
        workspace: &Workspace,
        ceiling: &Ceiling,
        roles: Vec<Holder>,
    ) -> Result<Self> {
        let open = GAPS.iter().filter(|(_, opens, _)| roles.iter().any(|role| opens(&role.grant)));
        let instances = [Grant::store(home)?, Grant::coordinator(), Grant::archive()];
        Ok(Self {
            version: VERSION,
            team: String::new(),
            component: Component { sha256: plugin.sha256().into(), imports: plugin.imports().into() },
            workspace: workspace.path().into(),
            ceiling: ceiling.clone(),
            allowance: Allowance::default(),
            instances: instances.map(|grant| Holder { name: None, grant, routes: Vec::new() }).into(),
            not_confined: open.map(|&(code, _, text)| Gap { code, text }).collect(),
            roles,
            limits: BTreeMap::new(),
        })
    }
}
