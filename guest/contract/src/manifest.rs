//! Grants: what the component asks for, and a host's account of what it gave.

use std::collections::BTreeMap;

use crate::{forms::*, *};

/// Every grant that a run needs. Each `start` names one of them.
#[apply(object!)]
pub struct Grants {
    /// The members, and then the captain.
    pub roles: Vec<GrantRequest>,
    /// For a team that is planned without a captain. It is called `@plan`, and reaches nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub planner: Option<GrantRequest>,
    /// One for each check: `@check:ROLE`, and `@check` for the run's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub checks: Vec<GrantRequest>,
}

/// What the component asks for on one role's behalf. The host checks it against the operator's ceiling.
#[apply(object!)]
pub struct GrantRequest {
    /// Unique in the run.
    pub name: String,
    /// All that it may call.
    pub tools: Vec<String>,
    /// Absent: it does not see the workspace.
    #[serde(skip_serializing_if = "is_default")]
    pub workspace: Option<Access>,
    /// Narrows a writable workspace to these folders. The empty one is all of it.
    #[serde(skip_serializing_if = "is_default")]
    pub writes: Option<Vec<String>>,
    /// Where it works, if not in the workspace itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copy: Option<Isolation>,
    /// Each is mounted at `/skills/<name>`.
    pub skills: Vec<PinnedSkill>,
    /// Where its requests may go, in the order of trying.
    pub routes: Vec<Route>,
}

/// The routes of a run's `Grants` alone.
#[apply(object!)]
pub struct RoleRoutes {
    /// By name.
    pub roles: BTreeMap<String, Vec<Route>>,
    /// For a team that is planned without a captain.
    #[serde(skip_serializing_if = "is_default")]
    pub planner: Option<Vec<Route>>,
}

/// What a team can reach, as `teamcell audit --json` prints it and each run's journal records it.
#[apply(object!)]
#[serde(expecting = "the output of `teamcell audit --json`")]
pub struct Manifest {
    /// Of the format: 1.
    pub version: u32,
    /// `harness` for the Harness plugin.
    #[serde(skip_serializing_if = "is_default")]
    pub host: Option<String>,
    /// The team's id, or the path of its file.
    #[serde(default)]
    pub team: String,
    /// The code that runs in every instance.
    pub component: Component,
    /// Its real path.
    pub workspace: String,
    /// What the operator allowed.
    #[serde(default)]
    pub ceiling: Ceiling,
    /// And beyond that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub allowance: Allowance,
    /// Those that belong to no role, the planner of a team without a captain, and the checks.
    pub instances: Vec<Grant>,
    /// The members, and then the captain.
    pub roles: Vec<Grant>,
    /// The run's, by their names in `Limits`.
    pub limits: BTreeMap<String, u64>,
    /// What these grants do not prevent.
    pub not_confined: Vec<Gap>,
}

/// A component, as read from its bytes.
#[apply(object!)]
pub struct Component {
    /// In hexadecimal.
    #[serde(default)]
    pub sha256: String,
    /// Sorted.
    pub imports: Vec<String>,
}

/// The most that the operator lets any role do.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Ceiling {
    /// Changing the workspace.
    pub write: bool,
    /// Running commands, and on what terms.
    pub shell: Option<ShellTerms>,
}

/// All that one instance can reach.
#[apply(object!)]
pub struct Grant {
    /// A role's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// `store`, `coordinator`, `archive` or `cell`.
    pub kind: String,
    /// All that it may call.
    pub tools: Vec<String>,
    /// Its preopens.
    pub mounts: Vec<Mount>,
    /// If set, the mounts under `/workspace` are of a copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copy: Option<Isolation>,
    /// `memoryBytes`, and `deadlineMs` for one call. 0 means that the host cannot keep it.
    pub limits: BTreeMap<String, u64>,
    /// If it has one.
    #[serde(skip_serializing_if = "is_default")]
    pub shell: Option<ShellTerms>,
    /// What else it reaches.
    #[serde(flatten)]
    pub further: Further,
    /// Why the role cannot start: one of its skills is damaged.
    #[serde(skip_serializing_if = "is_default")]
    pub unfit: Option<String>,
    /// Those of its tools that Harness runs, outside the cell.
    #[serde(skip_serializing_if = "is_default")]
    pub unconfined: Option<Vec<String>>,
    /// Where its requests may go, in the order of trying.
    #[serde(default)]
    pub routes: Vec<Destination>,
}

/// One preopened directory.
#[apply(object!)]
pub struct Mount {
    /// Where the instance finds it: `/workspace`, a folder beneath that, `/skills/<name>` or `/home/<folder>`.
    pub path: String,
    /// What it may do there.
    pub access: Access,
    /// Where it is on the host, and so for a shell.
    #[serde(default)]
    pub real: String,
    /// For a skill, its version.
    #[serde(skip_serializing_if = "is_default")]
    pub digest: Option<String>,
}

/// What a shell gets besides its role's mounts, a private temporary folder and the system's programs.
#[apply(object!)]
pub struct ShellTerms {
    /// Whether the kernel holds it to its grant. If not, only the time limit applies.
    pub confined: bool,
    /// Whether it can signal only the processes that it started.
    #[serde(default)]
    pub signals_confined: bool,
    /// Whether it can use TCP and UDP.
    pub network: bool,
    /// The real paths of the operator's further read-only folders.
    pub read: Vec<String>,
    /// The time of one command.
    pub timeout_seconds: u64,
}

/// A route, and the address that the host has for it.
#[apply(object!)]
pub struct Destination {
    /// `provider/model[$effort]`.
    pub route: String,
    /// Without its query, which may hold a key.
    #[serde(skip_serializing_if = "is_default")]
    pub endpoint: Option<String>,
}

/// One thing that is not confined.
#[apply(object!)]
pub struct Gap {
    /// Stable. docs/security.md lists them.
    pub code: String,
    /// One or two sentences.
    pub text: String,
}
