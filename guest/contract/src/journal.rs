//! The journal's records, one a line. A host only appends them. docs/journal.md has the rules.

use crate::{forms::*, *};

/// The first record. Its line also holds the host's `manifest`, which can be large and means nothing to the component.
#[apply(object!)]
#[serde(tag = "type", rename = "team/start")]
#[cfg_attr(test, schemars(rename = "Head", transform = crate::schema::head))]
pub struct Head {
    /// Of the journal's format: 1.
    pub version: u32,
    /// The run's id.
    pub run: String,
    /// When it started.
    pub at: u64,
    /// What it started from.
    pub spec: Spec,
}

/// Every later line.
#[apply(object!)]
pub struct Line<R = Record> {
    /// What happened.
    #[serde(flatten)]
    pub record: R,
    /// When.
    pub at: u64,
}

/// One thing that happened in a run.
#[apply(tagged!)]
pub enum Record {
    /// The work is ordered.
    #[serde(rename = "team/plan")]
    Plan(Plan),
    /// The plan goes back to the planner.
    #[serde(rename = "team/plan/rejected")]
    PlanRejected {
        /// What is wrong with it.
        reason: String,
    },
    /// An attempt opens.
    #[serde(rename = "team/role/start")]
    RoleStart {
        /// Its name.
        role: String,
        /// Counted from 1.
        attempt: u32,
        /// Of its first request.
        #[serde(flatten)]
        routing: Routing,
    },
    /// A role's next request takes another route than its last.
    #[serde(rename = "team/role/route")]
    Route {
        /// Its name.
        role: String,
        /// The new one.
        #[serde(flatten)]
        routing: Routing,
    },
    /// A role's request finished.
    #[serde(rename = "team/role/turn")]
    Turn {
        /// Its name.
        role: String,
        /// What it is charged.
        usage: Usage,
        /// What the provider said that it ran.
        #[serde(skip_serializing_if = "is_default")]
        served_model: Option<String>,
        /// What the model said.
        #[serde(skip_serializing_if = "is_default")]
        message: Option<Reply>,
        /// In money. Absent: by the price in the spec, if it has one.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
        /// Whether the provider seems to have dropped some of the request.
        #[serde(default, skip_serializing_if = "is_default")]
        seems_cut: bool,
    },
    /// A role's request failed.
    #[serde(rename = "team/role/failure")]
    Failure {
        /// Its name.
        role: String,
        /// What that means.
        class: FailureClass,
        /// One line.
        message: String,
        /// What is done about it.
        #[serde(flatten)]
        consequence: Consequence,
        /// In money. Absent: by the price in the spec, if it has one.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
        /// What it is charged all the same.
        #[serde(default, skip_serializing_if = "is_default")]
        usage: Usage,
    },
    /// A role's conversation is shortened.
    #[serde(rename = "team/role/compact")]
    Compact {
        /// Its name.
        role: String,
        /// How.
        #[serde(flatten)]
        compaction: Compaction,
        /// Of the request for the summary.
        #[serde(default, skip_serializing_if = "is_default")]
        usage: Usage,
        /// In money. Absent: by the price in the spec, if it has one.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
    },
    /// A role's tool call is about to run.
    #[serde(rename = "team/role/tool/start")]
    ToolStart {
        /// Its name.
        role: String,
        /// The call's.
        id: String,
        /// The tool's.
        name: String,
        /// For a file tool that writes, the file, from the workspace.
        #[serde(default, skip_serializing_if = "is_default")]
        path: Option<String>,
    },
    /// A role's tool call has ended.
    #[serde(rename = "team/role/tool/end")]
    ToolEnd {
        /// Its name.
        role: String,
        /// What it gave back.
        #[serde(flatten)]
        result: ToolResult,
    },
    /// A role is told something before its next request.
    #[serde(rename = "team/role/notice")]
    Notice {
        /// Its name.
        role: String,
        /// As its model gets it.
        text: String,
        /// Whether this is what a person has said.
        #[serde(default, skip_serializing_if = "is_default")]
        heard: bool,
    },
    /// A role's tool call has started a run.
    #[serde(rename = "team/role/delegating")]
    Delegating {
        /// Its name.
        role: String,
        /// Which call, and which run.
        #[serde(flatten)]
        delegation: Delegation,
    },
    /// A role is charged for what such a run has spent since the last of these records.
    #[serde(rename = "team/role/delegated")]
    Delegated {
        /// Its name.
        role: String,
        /// That run's id.
        run: String,
        /// In tokens.
        usage: Usage,
        /// In money.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
        /// Whether some of that run's requests have no price.
        #[serde(default, skip_serializing_if = "is_default")]
        cost_is_partial: bool,
    },
    /// A role is charged for a request that the host made on its behalf.
    #[serde(rename = "team/role/errand")]
    SideRequest {
        /// Its name.
        role: String,
        /// Where it went.
        route: Route,
        /// In money. Absent: by the price in the spec, if it has one.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
        /// In tokens.
        usage: Usage,
    },
    /// An attempt closes.
    #[serde(rename = "team/role/end")]
    RoleEnd {
        /// Its name.
        role: String,
        /// Counted from 1.
        attempt: u32,
        /// What came of it.
        #[serde(flatten)]
        outcome: Outcome,
    },
    /// A role has answered. Its attempt stays open for its check and its merge.
    #[serde(rename = "team/role/answer")]
    Answer {
        /// Its name.
        role: String,
        /// How it ends if those go well.
        #[serde(flatten)]
        outcome: Outcome,
    },
    /// A check is about to run.
    #[serde(rename = "team/check/start")]
    CheckStart {
        /// A member, or `@check`.
        role: String,
    },
    /// It has ended.
    #[serde(rename = "team/check/end")]
    CheckEnd {
        /// A member, or `@check`.
        role: String,
        /// What came of it.
        status: CheckStatus,
        /// What it printed.
        output: String,
    },
    /// The failure of the run's check goes back to a member, whose work is then judged again.
    #[serde(rename = "team/check/return")]
    CheckReturn {
        /// Its name.
        role: String,
        /// What it is told.
        message: String,
    },
    /// The sandbox kept something from a role.
    #[serde(rename = "team/refusal")]
    Refusal(Refusal),
    /// A task is about to be performed.
    #[serde(rename = "team/files/start")]
    TaskStart(Chore),
    /// It has ended.
    #[serde(rename = "team/files/end")]
    TaskEnd(Box<Found>),
    /// A role settles without starting.
    #[serde(rename = "team/role/skip")]
    Skip {
        /// Its name.
        role: String,
        /// As what.
        status: Skipped,
        /// Why.
        reason: String,
    },
    /// A role gets an instance for each item of its list.
    #[serde(rename = "team/fan/start")]
    Fan {
        /// Its name.
        role: String,
        /// How many.
        items: usize,
    },
    /// They have all settled, and so has the role.
    #[serde(rename = "team/fan/end")]
    Join {
        /// Its name.
        role: String,
    },
    /// A person has something to say to a role.
    #[serde(rename = "team/say")]
    Say(Say),
    /// A role whose conversation had ended goes on with a message.
    #[serde(rename = "team/message")]
    Message {
        /// Its name.
        role: String,
        /// As its model gets it.
        text: String,
    },
    /// A role asks a person.
    #[serde(rename = "team/question")]
    Question(Question),
    /// They have answered, or left it for later.
    #[serde(rename = "team/question/end")]
    QuestionEnd {
        /// Its name.
        role: String,
        /// Null for later.
        answer: Option<String>,
    },
    /// The members whom a follow-up concerns are given it.
    #[serde(rename = "team/follow-up")]
    HandOut,
    /// A person has rejected the plan with a reason, so the planner tries again.
    #[serde(rename = "team/plan/again")]
    Replan,
    /// The findings go back to an author, and its review begins again.
    #[serde(rename = "team/revise")]
    Revise {
        /// Its name.
        role: String,
    },
    /// A person is asked, or has answered.
    #[serde(rename = "team/approval")]
    Approval {
        /// A role, or `@plan`.
        subject: String,
        /// Where the question stands.
        state: Approval,
        /// Why they said no.
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    /// A person has chosen a route for the rest of the run.
    #[serde(rename = "team/switch")]
    Switch {
        /// A member, or `@captain`. Null for every role.
        role: Option<String>,
        /// Null undoes the choice.
        route: Option<Route>,
    },
    /// The run is being cancelled.
    #[serde(rename = "team/cancel")]
    Cancel {
        /// Why.
        reason: String,
    },
    /// The run is over until it is resumed.
    #[serde(rename = "team/end")]
    End {
        /// How it ended.
        status: RunStatus,
        /// Why it did not complete.
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    /// It goes on.
    #[serde(rename = "team/resume")]
    Resume(Resume),
}

/// The route of a role's requests.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Routing {
    /// Null for the host's own.
    pub route: Option<Route>,
    /// Where it came from.
    pub route_source: Layer,
    /// The waterfall's route, where `route` is a fallback.
    #[serde(skip_serializing_if = "is_default")]
    pub requested_route: Option<Route>,
}

/// The order of work.
#[apply(object!)]
pub struct Plan {
    /// Who made it.
    pub source: PlanSource,
    /// What it adds to the team's own tasks and needs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assignments: Vec<Assignment>,
    /// Why the planner's plan was not used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: String,
}

/// Who made a plan.
#[apply(word!)]
pub enum PlanSource {
    /// The team file: every member has a task.
    Declared,
    /// The captain, or the built-in planner.
    Planner,
    /// The planner gave no usable plan, so the run follows the team's declared order.
    Fallback,
}

/// What a plan gives one member.
#[apply(object!)]
#[derive(Default)]
#[serde(default, expecting = "an assignment as {role, task, needs}")]
pub struct Assignment {
    /// Its name.
    pub role: String,
    /// Besides its standing one.
    pub task: String,
    /// Besides its declared ones.
    pub needs: List,
}

/// Where a question to a person stands.
#[apply(word!)]
pub enum Approval {
    /// It is being put.
    Asked,
    /// Yes.
    Approved,
    /// No.
    Rejected,
    /// Nobody can answer now.
    Deferred,
}

/// What a failed request means. docs/providers.md has the providers' own codes for each.
#[apply(word!)]
pub enum FailureClass {
    /// A burst limit, a server error or a broken stream: the same request may work soon.
    Transient,
    /// Nothing answers at the provider's address.
    Unreachable,
    /// The account has nothing left to spend, on this model or on any.
    Quota,
    /// The key is missing or refused.
    Key,
    /// The provider does not serve this model to this account.
    Model,
    /// The conversation is too long for the model.
    Context,
    /// The provider refuses the request for another reason.
    Request,
}

/// What follows from one failure.
#[apply(either!)]
#[serde(tag = "then")]
pub enum Consequence {
    /// Try the same route again.
    Retry {
        /// No sooner than this.
        after: u64,
    },
    /// Try it again now, with a shorter conversation.
    Shed {
        /// How many of its oldest entries can be compacted.
        results: usize,
    },
    /// Try it again now, with a tool error in place of each image.
    DropImages,
    /// Every role speaks Responses to the model from now on, as its server has asked.
    UseResponses,
    /// This role gives up the route.
    Leave,
    /// Every role gives up the model.
    BenchModel {
        /// When the provider said that it is back.
        until: Option<u64>,
    },
    /// Every role gives up the provider.
    BenchProvider,
    /// The role has failed.
    Fail,
}
