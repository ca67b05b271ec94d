//! The journal's format: one JSON record a line. docs/journal.md describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    failover::Consequence,
    failure::Class,
    protocol::{Delegation, Reply, ToolResult, Usage},
    route::{Layer, Route},
    settings::{Provider, Settings},
    spec::{Budget, Spec},
    team::is_default,
};

pub const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Line<R = Record> {
    #[serde(flatten)]
    pub record: R,
    /// Milliseconds since the Unix epoch.
    pub at: u64,
}

/// The first record. Its line also holds the host's manifest, which can be large and means nothing to the guest.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename = "team/start")]
pub struct Head {
    pub version: u32,
    pub run: String,
    pub at: u64,
    pub spec: Spec,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
pub enum Record {
    #[serde(rename = "team/plan")]
    Plan(Plan),
    #[serde(rename = "team/plan/rejected")]
    PlanRejected { reason: String },
    #[serde(rename = "team/role/start")]
    RoleStart {
        role: String,
        attempt: u32,
        #[serde(flatten)]
        routing: Routing,
    },
    /// The role's next request takes another route than its last.
    #[serde(rename = "team/role/route")]
    Route {
        role: String,
        #[serde(flatten)]
        routing: Routing,
    },
    #[serde(rename = "team/role/turn")]
    Turn {
        role: String,
        usage: Usage,
        #[serde(skip_serializing_if = "is_default")]
        served_model: Option<String>,
        #[serde(skip_serializing_if = "is_default")]
        message: Option<Reply>,
    },
    #[serde(rename = "team/role/failure")]
    Failure {
        role: String,
        class: Class,
        message: String,
        #[serde(flatten)]
        consequence: Consequence,
        #[serde(default, skip_serializing_if = "is_default")]
        usage: Usage,
    },
    #[serde(rename = "team/role/tool/start")]
    ToolStart { role: String, id: String, name: String },
    #[serde(rename = "team/role/tool/end")]
    ToolEnd {
        role: String,
        #[serde(flatten)]
        result: ToolResult,
    },
    /// What the role is told before its next request.
    #[serde(rename = "team/role/notice")]
    Notice { role: String, text: String },
    /// The role's tool call has started a run.
    #[serde(rename = "team/role/delegating")]
    Delegating {
        role: String,
        #[serde(flatten)]
        delegation: Delegation,
    },
    /// What such a run has spent since the last of these records.
    #[serde(rename = "team/role/delegated")]
    Delegated {
        role: String,
        run: String,
        usage: Usage,
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
    },
    /// What a request that the host made on the role's behalf has spent.
    #[serde(rename = "team/role/errand")]
    Errand { role: String, route: Route, usage: Usage },
    #[serde(rename = "team/role/end")]
    RoleEnd {
        role: String,
        attempt: u32,
        #[serde(flatten)]
        outcome: Outcome,
    },
    /// The role settles without starting.
    #[serde(rename = "team/role/skip")]
    Skip { role: String, status: Skipped, reason: String },
    /// The findings go back to the author `role`, and its review begins again.
    #[serde(rename = "team/revise")]
    Revise { role: String },
    #[serde(rename = "team/approval")]
    Approval { subject: String, state: Approval },
    #[serde(rename = "team/cancel")]
    Cancel { reason: String },
    #[serde(rename = "team/end")]
    End {
        status: RunStatus,
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    #[serde(rename = "team/resume")]
    Resume(Resume),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Routing {
    pub route: Option<Route>,
    pub route_source: Layer,
    /// The waterfall's route, where `route` is a fallback.
    #[serde(skip_serializing_if = "is_default")]
    pub requested_route: Option<Route>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub source: PlanSource,
    /// What the plan adds to the team's own tasks and needs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assignments: Vec<Assignment>,
    /// Why the planner's plan was not used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlanSource {
    /// Every member has a task.
    Declared,
    Planner,
    /// The planner gave no usable plan, so the run follows the team's declared order.
    Fallback,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "an assignment as {role, task, needs}")]
pub struct Assignment {
    pub role: String,
    pub task: String,
    pub needs: crate::team::List,
}

/// How one attempt ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Ended,
    /// Whole, whatever the limits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub output: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: String,
    #[serde(skip_serializing_if = "is_default")]
    pub verdict: Option<Verdict>,
    /// What the planner submitted.
    #[serde(skip_serializing_if = "is_default")]
    pub submission: Option<Value>,
    /// Whether a retry of this failure goes on with the same conversation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub continues: bool,
    /// Whether it stays paused until a resume, whatever routes and budget it has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    /// Whether the role itself said that it was not done.
    #[serde(default, skip_serializing_if = "is_default")]
    pub admitted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ended {
    Completed,
    Failed,
    Cancelled,
    /// It has no route or no budget left.
    Paused,
    /// The driving process died.
    Interrupted,
    /// Its cell trapped.
    Crashed,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skipped {
    Blocked,
    Cancelled,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Revise,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Approval {
    Asked,
    Approved,
    Rejected,
    /// Nobody can answer now.
    Deferred,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RunStatus {
    /// Never in a record: it is the view of a run that a process is driving.
    Running,
    Completed,
    Failed,
    Paused,
    Cancelled,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resume {
    /// Replaces the parts of the budget that it has.
    #[serde(skip_serializing_if = "is_default")]
    pub budget: Budget,
    #[serde(skip_serializing_if = "is_default")]
    pub approve: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub reject: Vec<String>,
    /// For the role of a continuable run.
    #[serde(skip_serializing_if = "is_default")]
    pub message: Option<String>,
    /// Dialects and prices as they are now.
    #[serde(skip_serializing_if = "is_default")]
    pub providers: Option<BTreeMap<String, Provider>>,
    /// The configuration as it is now. It is not recorded.
    #[serde(skip_serializing)]
    pub settings: Option<Box<Settings>>,
    /// Routes that are replaced, each with its successor. The coordinator sets it.
    #[serde(skip_serializing_if = "is_default")]
    pub reroutes: BTreeMap<Route, Route>,
    /// Whether a review that ran out of rounds begins again with its author. The coordinator sets it.
    #[serde(skip_serializing_if = "is_default")]
    pub sends_back: bool,
}

impl Outcome {
    pub fn new(status: Ended, reason: impl Into<String>) -> Self {
        let (output, reason) = (String::new(), reason.into());
        Self { status, output, reason, verdict: None, submission: None, continues: false, held: false, admitted: false }
    }

    pub fn admitted(output: String, reason: String) -> Self {
        Self { output, admitted: true, ..Self::new(Ended::Failed, reason) }
    }

    /// A failure that the role did not report itself, so its conversation is unfinished.
    pub fn stopped(reason: impl Into<String>) -> Self {
        Self { continues: true, ..Self::new(Ended::Failed, reason) }
    }
}
