//! What a host asks for before a run, and what it gets.

use std::collections::{BTreeMap, BTreeSet};

use crate::{forms::*, *};

/// A run of a team.
#[apply(object!)]
pub struct PrepareRequest {
    /// Who works.
    pub team: TeamRef,
    /// On what, and within which limits.
    #[serde(flatten)]
    pub terms: Terms,
}

/// How a host names a team.
#[apply(either!)]
#[serde(untagged, expecting = "a team as {id} or {file, key, text}")]
pub enum TeamRef {
    /// One of the home's.
    Stored {
        /// Its id.
        id: String,
    },
    /// A file that the host has read.
    File {
        /// Its name, for messages.
        file: String,
        /// Identifies it from one run to the next. Its overrides are kept under this.
        key: String,
        /// Its YAML.
        text: String,
        /// The texts of the schemas that it names by path.
        #[serde(default, skip_serializing_if = "is_default")]
        schemas: BTreeMap<String, String>,
    },
}

/// Everything about a run but its team.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Terms {
    /// What the team is to do.
    pub mission: String,
    /// What comes with that.
    pub inputs: Vec<Input>,
    /// The host's path to the workspace.
    pub cwd: String,
    /// The host's configuration.
    pub settings: Settings,
    /// The dispatch route, in place of the one in `settings`.
    pub model: Option<String>,
    /// The operator's ceiling.
    pub allow: Vec<Allow>,
    /// The host's.
    pub features: Vec<Feature>,
    /// What it has besides the tools of every host.
    pub host_tools: Vec<HostTool>,
    /// Laid over the limits in `settings`.
    pub limits: BTreeMap<String, u64>,
    /// For the whole run.
    pub budget: Budget,
    /// Whether a person must approve the plan.
    pub approve_plan: bool,
    /// A command that must pass once the members have settled.
    pub check: Option<String>,
    /// Whether the whole run works in a copy of the workspace.
    pub isolate: bool,
    /// How deep the caller is in a chain of delegation. A person is at 0.
    pub depth: usize,
    /// The role that starts the run, if one does. No role of the run gets more than it has.
    pub caller: Option<Delegator>,
    /// The spec is only to be looked at, so it needs no mission, model or key, and may have any number of roles.
    pub inspect: bool,
    /// The host's name for the `team` tool, if it has renamed it.
    pub team_tool: Option<String>,
    /// Those of the programs in `Prepared.find` that the host has on its `PATH`, once it has looked.
    pub found: Option<Vec<String>>,
}

/// A tool that a host has besides those of every host.
#[apply(object!)]
#[derive(Default)]
pub struct HostTool {
    /// By which roles list and call it.
    pub name: String,
    /// Whether only a role that lists it in `tools` gets it.
    #[serde(default)]
    pub on_request: bool,
    /// Whether the host cannot say what it does, so that it might do what a policy forbids.
    #[serde(default)]
    pub unknown: bool,
    /// What a cell's conversation tells its model about it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    /// The JSON Schema of its arguments. Absent in a host that holds the conversation itself.
    #[serde(skip_serializing_if = "is_default")]
    pub parameters: Option<serde_json::Value>,
}

/// The role on whose behalf a run is started. A `RoleSpec` will do.
#[apply(object!)]
pub struct Delegator {
    /// All that it may call.
    pub tools: Vec<String>,
    /// The only folders that it may change.
    pub writes: Option<Vec<String>>,
    /// The deepest place in a chain for what it starts.
    pub max_depth: Option<usize>,
}

/// A run that can start.
#[apply(object!)]
pub struct Prepared {
    /// For `run.start`.
    pub spec: Spec,
    /// For the person who starts it.
    pub warnings: Vec<String>,
    /// What some role would use if the operator allowed it.
    pub withheld: BTreeSet<Allow>,
    /// The programs that its skills need, if the terms had no `found`. Look for them, and prepare again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub find: Vec<String>,
}
