//! What passes between the coordinator and the host about a run as a whole.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{forms::*, *};

/// The name under which the captain, or the built-in planner, plans. No member's name starts with `@`.
pub const PLAN: &str = "@plan";
/// The name under which the captain sums up.
pub const SUMMARY: &str = "@summary";
/// The name under which the check of the whole run goes.
pub const CHECK: &str = "@check";

/// What the operator or the host tells a run.
#[apply(tagged!)]
pub enum Command {
    /// Go on after an end, or after the driving process died.
    Resume(Resume),
    /// Cancel the run, or one role.
    Cancel {
        /// Its name.
        role: Option<String>,
    },
    /// Cancel a run that is paused. Nobody drives it, so it has no effects.
    Abandon,
    /// Choose a route for the rest of this run, over the team's own and its overrides. A run at rest takes it too.
    Switch {
        /// Whose. Without one, every role's.
        role: Option<String>,
        /// A route, or an alias in `settings`. Without one, the choice is undone.
        route: Option<String>,
        /// The configuration as it is now. It is not recorded.
        #[serde(default)]
        settings: Box<Settings>,
    },
    /// Answer an `ask` with yes.
    Approve {
        /// As it was asked.
        subject: String,
    },
    /// Answer with no.
    Reject {
        /// As it was asked.
        subject: String,
        /// Why. A plan that is rejected with one goes back to its planner.
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    /// Say something to a role.
    Say(Say),
    /// Answer a `question`.
    Answer {
        /// Whose.
        role: String,
        /// Null leaves it for later.
        text: Option<String>,
    },
    /// Leave an `ask` for a resume.
    Defer {
        /// As it was asked.
        subject: String,
    },
    /// The team's stored overrides, which apply from each role's next request.
    Overrides(Overrides),
    /// The sandbox has kept something from a role.
    Refused(Refusal),
    /// A `task` has ended.
    Done(Box<Found>),
    /// A `check` has ended.
    Checked {
        /// As in the effect.
        role: String,
        /// As in the effect.
        attempt: u32,
        /// What came of it.
        status: CheckStatus,
        /// What it printed, or why it did not run.
        output: String,
    },
    /// For a run that nobody drives: record what a killed process left, and then do as wished. While the effect is a
    /// `task`, perform it and send this again. The last effect is `moved`.
    Tend {
        /// An `undo` or an `apply`.
        wish: Option<Chore>,
        /// What came of the last task.
        done: Option<Box<Found>>,
    },
}

/// How a run goes on.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Resume {
    /// Replaces the parts of the budget that it has.
    #[serde(skip_serializing_if = "is_default")]
    pub budget: Budget,
    /// Roles that wait for approval, or `plan`.
    #[serde(skip_serializing_if = "is_default")]
    pub approve: Vec<String>,
    /// The same, with the other answer.
    #[serde(skip_serializing_if = "is_default")]
    pub reject: Vec<String>,
    /// Why, for some of those.
    #[serde(skip_serializing_if = "is_default")]
    pub reasons: BTreeMap<String, String>,
    /// To the roles' questions, by role.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: BTreeMap<String, String>,
    /// The dispatch route from now on, or an alias in `settings`.
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<String>,
    /// The limit in `settings`, if it is higher. The coordinator sets it.
    #[serde(skip_serializing_if = "is_default")]
    pub max_items: Option<usize>,
    /// More work for a run that has completed or failed.
    #[serde(skip_serializing_if = "is_default")]
    pub message: Option<String>,
    /// Of the host that drives it from now on.
    #[serde(skip_serializing_if = "is_default")]
    pub features: Vec<Feature>,
    /// As they are configured now.
    #[serde(skip_serializing_if = "is_default")]
    pub providers: Option<BTreeMap<String, Provider>>,
    /// The configuration as it is now. It is not recorded.
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Option<Box<Settings>>,
    /// If the operator now allows more: the spec from `audit.regrant`, with its manifest. The run's roles take its grants.
    #[serde(skip_serializing_if = "is_default")]
    pub granted: Option<Box<Snapshot>>,
    /// Routes that are replaced, each with its successor. The coordinator sets it.
    #[serde(skip_serializing_if = "is_default")]
    pub reroutes: BTreeMap<Route, Route>,
    /// Whether a review that ran out of rounds begins again with its author. The coordinator sets it.
    #[serde(skip_serializing_if = "is_default")]
    pub sends_back: bool,
}

/// What the host does for a run.
#[apply(tagged!)]
pub enum Effect {
    /// Run a role.
    Start(Box<Start>),
    /// Abandon an attempt's work. It is already closed in the journal.
    Stop {
        /// Whose.
        role: String,
        /// Which.
        attempt: u32,
    },
    /// Answer with the command `approve`, `reject` or `defer`.
    Ask {
        /// A role, or `@plan`.
        subject: String,
        /// For a person.
        question: String,
    },
    /// Answer with the command `answer`.
    Question(Question),
    /// Wait until what was told to `stop` has ended, perform it, and answer with `done`. It is never abandoned.
    Task(Task),
    /// Run a command, and answer with `checked`.
    Check(Check),
    /// Ends a `tend`.
    Moved(Moved),
    /// The run is over until it is resumed.
    End {
        /// How it ended.
        status: RunStatus,
    },
}

/// Where a run stands.
#[apply(word!)]
#[derive(Default)]
pub enum RunStatus {
    /// A process is driving it. This is never in a record.
    #[default]
    Running,
    /// Every role has completed.
    Completed,
    /// A resume retries what did not complete.
    Failed,
    /// It waits for a route, a budget, an approval or a process.
    Paused,
    /// The operator stopped it.
    Cancelled,
}

/// What a run started from: its journal's first record.
#[apply(object!)]
pub struct Snapshot<M = Value> {
    /// From `presets.prepare`.
    pub spec: Spec,
    /// The host's account of its grants, as the host gave it.
    pub manifest: M,
}

/// What a run would start.
#[apply(object!)]
pub struct Rehearsal {
    /// Always true, so that nobody takes this for a result.
    pub rehearsal: bool,
    /// Its name.
    pub team: String,
    /// Whether a planner would add assignments and needs to these.
    pub planned: bool,
    /// The members.
    pub roles: Vec<RehearsedRole>,
    /// The planning and the summing up, where the run has them.
    pub captain: Vec<RehearsedRole>,
}

/// What one role would be given.
#[apply(object!)]
pub struct RehearsedRole {
    /// As in its `start`.
    pub name: String,
    /// As in its `start`.
    pub grant: String,
    /// Whose output it waits for.
    pub needs: Vec<String>,
    /// Whose work it judges.
    pub reviews: Option<String>,
    /// Whether a person is asked first.
    pub approval: bool,
    /// Of its first request.
    pub route: Option<Route>,
    /// Where that came from.
    pub route_source: Layer,
    /// In the order of trying.
    pub fallback: Vec<Route>,
    /// All that it is offered.
    pub tools: Vec<String>,
    /// Its system prompt.
    pub system: String,
    /// With a placeholder for each input.
    pub prompt: String,
}
