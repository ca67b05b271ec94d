//! Calls of the tools by which an agent runs and edits teams.

use serde_json::Value;

use crate::{forms::*, *};

/// Who is calling. The host builds it from what it knows, and never from a model's arguments.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Caller {
    /// The agent.
    pub who: Who,
    /// The host gets no answer, and its agents no tool, that needs more.
    pub can: Vec<Can>,
    /// They hold the operator's ceiling. `hostTools` names the host's tools, these among them, and `depth` is the
    /// caller's.
    pub terms: Terms,
    /// The host's options for the tools.
    pub config: ToolsConfig,
    /// Whether a person's message began the caller's turn.
    pub human_turn: bool,
    /// The `child` ids of the members that are running or starting now, in any conversation.
    pub running: Vec<String>,
    /// An unused id, in case the call spawns. Choose ids that you will know as yours after a restart.
    pub new_child: Option<String>,
    /// If the host keeps a roster of the conversation's teammates, all the names in it. It then lists each spawned seat
    /// there under the seat's `name`, which is what results give as the `subagentId`.
    pub teammates: Option<Vec<String>>,
    /// After the answer `ask`.
    pub approved: Option<bool>,
    /// After the answer `prompt`, by role.
    pub replies: Option<std::collections::BTreeMap<String, String>>,
    /// After the answer `inspect`.
    pub run: Option<Box<InspectedRun>>,
    /// After the answer `send`.
    pub sent: bool,
    /// After the answer `find`.
    pub found: Option<Vec<String>>,
    /// After the answer `survey`.
    pub runs: Option<Vec<RunFacts>>,
}

/// An agent.
#[apply(tagged!)]
#[derive(Default)]
pub enum Who {
    /// The one that a person talks to.
    Lead {
        /// The host's id for it.
        conversation: String,
    },
    /// One that a `spawn` answer started.
    Member {
        /// From its seat.
        child: String,
    },
    /// A role of a run.
    Role {
        /// The run's.
        spec: Box<Spec>,
        /// As in its `start`.
        name: String,
    },
    /// One that the host started by itself for a lead. It is an outsider to all but the `team_model_*` tools.
    Teammate {
        /// Its lead's.
        conversation: String,
        /// In the host's roster.
        name: String,
    },
    /// Any other.
    Outsider,
    /// Nobody. Its catalog is every tool that this host could be asked to offer, and it can call none.
    #[default]
    Host,
}

/// What a host can do for a call.
#[apply(word!)]
pub enum Can {
    /// Put a question to a person.
    Ask,
    /// Put a role's question to a person, who answers in words.
    Prompt,
    /// Drive runs.
    Run,
    /// Go on driving after the call.
    Background,
    /// Keep agents that take later messages.
    Spawn,
    /// It has `spawn`, but no task board of its own.
    Board,
    /// Something that only a later component would use.
    #[serde(other)]
    Unknown,
}

/// A host's options for the tools.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct ToolsConfig {
    /// In place of `team`.
    pub tool_name: Option<String>,
    /// Besides the stored teams.
    pub templates: Vec<Template>,
    /// Absent: true.
    pub enable_run_in_background: Option<bool>,
}

/// A team from the host's configuration. It is read as a team file when it is used.
#[apply(object!)]
pub struct Template {
    /// By which a model chooses it.
    pub name: String,
    /// What the model is told about it.
    #[serde(default)]
    pub description: String,
    /// As a team's `members`.
    #[serde(alias = "members")]
    pub roles: Value,
}

/// A run, as the host found it.
#[apply(object!)]
pub struct InspectedRun {
    /// From its snapshot.
    pub spec: Spec,
    /// As it stands.
    pub view: View,
    /// That view, rendered as text.
    pub text: String,
    /// The answer to the query, if there was one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub diff: String,
    /// Its transcript, if that was asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub log: String,
}

/// What a call asks of the host. After the first six, but for `result`, call again with the same arguments and one
/// more key in the caller. After the others, do the work and pass `reply` to `tools.conclude`.
#[apply(tagged!)]
pub enum Answer {
    /// The call has ended.
    Result {
        /// The text that the model gets.
        content: String,
        /// The result as data.
        value: Value,
    },
    /// Ask a person, and set `approved` to whether they allowed it this once.
    Ask {
        /// What to ask.
        question: String,
    },
    /// Ask a person, and set `replies` to what they answered, if anything.
    Prompt {
        /// What roles have asked.
        questions: Vec<Question>,
    },
    /// Set `run`.
    Inspect {
        /// Its id, or `last`.
        run: String,
        /// First wait up to this long for it to end.
        wait_ms: u64,
        /// Perform this query's task too.
        #[serde(default, skip_serializing_if = "is_default")]
        diff: Option<Query>,
        /// Set `log` too: this role's, or with an empty name all.
        #[serde(default, skip_serializing_if = "is_default")]
        log: Option<String>,
    },
    /// Set `found`.
    Find {
        /// The programs to look for on the `PATH`.
        executables: Vec<String>,
    },
    /// Under the lock of the next call, set `runs` to the home's runs.
    Survey,
    /// Start a run. Keep the lock until its first record is written.
    Start {
        /// For `run.start`.
        spec: Box<Spec>,
        /// For the person who watches.
        warnings: Vec<String>,
        /// Whether the call ends at once.
        background: bool,
        /// The component's own.
        reply: Value,
    },
    /// Replay a run, and give it a command.
    Resume {
        /// Its id.
        run: String,
        /// A `resume`, to which the host adds its features and configuration.
        command: Box<Command>,
        /// Whether the call ends at once.
        background: bool,
        /// The component's own.
        reply: Value,
    },
    /// Give a run a `say` or an `answer`, whoever drives it. Then call again with `sent`.
    Send {
        /// Its id.
        run: String,
        /// For its coordinator.
        command: Box<Command>,
    },
    /// Cancel a run that is live, and wait for its end.
    Cancel {
        /// Its id.
        run: String,
        /// The component's own.
        reply: Value,
    },
    /// Start the agent `seat.child`.
    Spawn {
        /// It is already stored.
        seat: Box<Seat>,
        /// The agent's first message.
        task: String,
        /// A few words that label it.
        description: String,
        /// `fresh`, or `fork` if it sees the lead's conversation.
        context: String,
        /// The role's `subagentProvider`.
        #[serde(skip_serializing_if = "is_default")]
        transport: Option<String>,
        /// The component's own.
        reply: Value,
    },
}

/// What came of the host's work for a call. After a spawn it is empty.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct WorkDone {
    /// Of a run that has ended.
    pub view: Option<View>,
    /// That view, rendered as text.
    pub text: String,
    /// The id of a run that goes on in the background.
    pub run: Option<String>,
    /// The host's own id for that.
    pub job_id: Option<String>,
    /// Why the work could not be done. A seat that was stored for it is removed.
    pub error: Option<String>,
}

/// What a client may assume of a tool, in MCP's terms.
#[apply(object!)]
pub struct ToolHints {
    /// It changes nothing.
    pub read_only_hint: bool,
    /// It may do more than add.
    pub destructive_hint: bool,
    /// A second call changes nothing more.
    pub idempotent_hint: bool,
    /// It may reach beyond the home.
    pub open_world_hint: bool,
}
