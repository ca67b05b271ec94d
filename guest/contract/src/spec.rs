//! The snapshot that a run starts from.

use std::collections::BTreeMap;

use crate::{forms::*, *};

/// A team and a mission, resolved. It is in the journal's first record, so later edits do not reach the run.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Spec {
    /// The team as a whole.
    pub team: TeamSpec,
    /// What it is to do.
    pub mission: String,
    /// What comes with that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inputs: Vec<Input>,
    /// The host's path to the workspace.
    pub cwd: String,
    /// For the roles that have no other route.
    pub dispatch: Option<Route>,
    /// The routes that the settings had names for: each alias, and `model` under the empty name.
    #[serde(skip_serializing_if = "is_default")]
    pub configured: BTreeMap<String, Route>,
    /// As they stood at the start. Unlike the rest, they can change while the run goes on.
    pub overrides: Overrides,
    /// By name.
    pub providers: BTreeMap<String, Provider>,
    /// The operator's ceiling.
    pub allow: Vec<Allow>,
    /// Of the run.
    pub limits: Limits,
    /// For the whole run, and the runs that it starts.
    pub budget: Budget,
    /// Whether a person must approve the plan.
    pub approve_plan: bool,
    /// A command that must pass once the members have settled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub check: Option<String>,
    /// Whether the whole run works in a copy of the workspace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub isolate: bool,
    /// How deep this run's roles are in a chain of delegation. Those that a person starts are at 1.
    pub depth: usize,
    /// The project's own instructions, for each role that has the workspace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub instructions: String,
    /// Whether a finished role keeps its conversation, for a later message.
    pub continuable: bool,
    /// Of the host that prepared it.
    #[serde(skip_serializing_if = "is_default")]
    pub features: Vec<Feature>,
    /// Works as `@plan` and `@summary`.
    pub captain: Option<RoleSpec>,
    /// The members.
    pub roles: Vec<RoleSpec>,
}

/// What a spec has of its team as a whole.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct TeamSpec {
    /// The team's id, or the host's key for a file. Overrides are kept under it.
    pub id: String,
    /// For people.
    pub name: String,
    /// What it is for.
    pub description: String,
    /// Its default route.
    pub model: Option<Route>,
    /// For the planner of a team without a captain.
    pub fallback: Vec<Route>,
}

/// One role, resolved. Hosts build its grant from `tools`, `workspace`, `writes` and `skills`.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct RoleSpec {
    /// Unique in the spec.
    pub name: String,
    /// What a planner is told about it.
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    /// On the board.
    #[serde(skip_serializing_if = "is_default")]
    pub color: String,
    /// Its system prompt, as a template.
    #[serde(skip_serializing_if = "is_default")]
    pub prompt: String,
    /// Its standing assignment, as a template.
    #[serde(skip_serializing_if = "is_default")]
    pub task: String,
    /// Its own route.
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<Route>,
    /// In the order of trying.
    #[serde(skip_serializing_if = "is_default")]
    pub fallback: Vec<Route>,
    /// Its longest reply.
    #[serde(skip_serializing_if = "is_default")]
    pub max_tokens: Option<u32>,
    /// The deepest place in a chain for what it starts, where that is less than the run's limit.
    #[serde(skip_serializing_if = "is_default")]
    pub max_depth: Option<usize>,
    /// How a host that has several ways of starting a subagent starts this one.
    #[serde(skip_serializing_if = "is_default")]
    pub subagent_provider: Option<String>,
    /// All that it may call.
    pub tools: Vec<String>,
    /// Absent: it does not see the workspace.
    #[serde(skip_serializing_if = "is_default")]
    pub workspace: Option<Access>,
    /// Narrows a writable workspace to these folders. The empty one is all of it.
    #[serde(skip_serializing_if = "is_default")]
    pub writes: Option<Vec<String>>,
    /// What it would use if the operator allowed it.
    #[serde(skip_serializing_if = "is_default")]
    pub withheld: Vec<Allow>,
    /// Each is mounted at `/skills/<name>`.
    #[serde(skip_serializing_if = "is_default")]
    pub skills: Vec<PinnedSkill>,
    /// Why this member of a conversation's team cannot be spawned.
    #[serde(skip_serializing_if = "is_default")]
    pub unfit: Option<String>,
    /// Those of its tools that the host runs for its cell's conversation.
    #[serde(skip_serializing_if = "is_default")]
    pub extra_tools: Vec<ExtraTool>,
    /// The members whose output it waits for.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// Whether one missing input blocks it.
    #[serde(skip_serializing_if = "is_default")]
    pub needs_all: bool,
    /// Makes it a reviewer.
    #[serde(skip_serializing_if = "is_default")]
    pub reviews: Option<Review>,
    /// Whether a person must approve its start.
    #[serde(skip_serializing_if = "is_default")]
    pub approval: bool,
    /// A command that must pass once it has answered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub check: Option<String>,
    /// Whether it works in a copy of its own. A host also sets it where `writes` names a file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub isolate: bool,
    /// From which its tools were resolved, if the host has the feature `grants`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub policy: Option<Policy>,
    /// Whether it is a gate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub verdict: bool,
    /// The JSON Schema of its value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub output: Option<serde_json::Value>,
    /// The list whose items its instances get.
    #[serde(default, skip_serializing_if = "is_default")]
    pub for_each: Option<ValuePath>,
    /// What must be true for it to work.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<ValuePath>,
    /// Whether it can ask a person.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asks: bool,
}

/// A part of a member's value.
#[apply(object!)]
pub struct ValuePath {
    /// Whose.
    pub role: String,
    /// The way into it.
    pub keys: Vec<String>,
}

/// A text that comes with the mission.
#[apply(object!)]
pub struct Input {
    /// For the roles, such as its file's.
    pub name: String,
    /// All of it.
    pub text: String,
}

/// One immutable version of a skill.
#[apply(object!)]
pub struct PinnedSkill {
    /// The skill's.
    pub name: String,
    /// What its role is told about it.
    pub description: String,
    /// Names the folder `skills/versions/<digest>` of the home.
    pub digest: String,
    /// For a skill of the project's own, the files that the host makes executable before it mounts them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub of_project: Option<Vec<String>>,
}

/// A tool that is not the cell's own.
#[apply(object!)]
pub struct ExtraTool {
    /// By which the model calls it.
    pub name: String,
    /// What the model is told about it.
    pub description: String,
    /// The JSON Schema of its arguments.
    pub parameters: serde_json::Value,
    /// Whether a call ends the role, with its arguments as the submission.
    #[serde(default, skip_serializing_if = "is_default")]
    pub submits: bool,
}

/// What no role gets unless the operator says so.
#[apply(word!)]
pub enum Allow {
    /// Changing the workspace.
    Write,
    /// Running commands.
    Shell,
    /// Hosts for `web_fetch`. It is only ever in `withheld`, for a host with the feature `grants`.
    Web,
    /// MCP servers, likewise.
    Mcp,
}

/// What a mount allows.
#[apply(word!)]
pub enum Access {
    /// Reading only.
    Read,
    /// Reading and changing.
    Write,
}

/// What a host can do beyond the duties of WIT 1.0.0. It says so when it prepares a run, and again when it resumes one.
/// The component asks nothing of it that needs a feature which it has not named.
#[apply(word!)]
pub enum Feature {
    /// It fails a role whose skill is damaged when that role starts, so the run need not be refused.
    FailsRolesAlone,
    /// It goes on with the runs in a start's `delegations`. Otherwise their calls count as interrupted.
    Delegations,
    /// It posts each request at the path of its `protocol`. Otherwise every request is a chat completion.
    Protocols,
    /// It performs tasks, by which a run's changes are recorded. Otherwise none are.
    Changes,
    /// It runs checks. Otherwise a run that has one is refused.
    Checks,
    /// It lets roles work in copies. Otherwise a run that asks for one is refused.
    Copies,
    /// Its shells can change more than their roles' writable mounts.
    UnboundShells,
    /// Its operator can grant hosts and MCP servers, and can allow more when a run is resumed.
    Grants,
    /// It gives a check its `item`, and takes roles that are `skipped`.
    Instances,
    /// It answers the effect `question`.
    Questions,
    /// One that only a later component knows.
    #[serde(other)]
    Unknown,
}
