//! A run's result, which is also its board.

use crate::{forms::*, *};

/// What to show of a run.
#[apply(object!)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct ViewOptions {
    /// A process is driving it.
    pub live: bool,
    /// No text is cut.
    pub full: bool,
    /// Outputs and tasks are left out.
    pub brief: bool,
}

/// What to show of a run in its `html` report.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct ReportOptions {
    /// As for its view.
    #[serde(flatten)]
    pub view: ViewOptions,
    /// From `orchestration.transcript`.
    pub log: Vec<ShownEntry>,
    /// Whether that has only the milestones of the run's later part.
    pub log_is_cut: bool,
    /// The answer to the query `preview`.
    pub diff: String,
}

/// A run's result so far.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct View {
    /// Its id.
    pub run: String,
    /// Where it stands.
    pub status: RunStatus,
    /// Why it did not complete.
    pub reason: String,
    /// The captain's closing words, or else a count of the roles.
    pub summary: String,
    /// Whether a limit cut them.
    pub summary_truncated: bool,
    /// What has passed, besides the roles' own word.
    pub evidence: Vec<Evidence>,
    /// Each file that the run changed, by path.
    pub changes: Vec<Change>,
    /// Why `changes` may be incomplete.
    #[serde(skip_serializing_if = "is_default")]
    pub unrecorded: Option<String>,
    /// Each time that the check of the whole run has ended, oldest first.
    pub checks: Vec<CheckView>,
    /// What the sandbox has kept from roles since the last resume that allowed more.
    #[serde(skip_serializing_if = "is_default")]
    pub refusals: Vec<Refusal>,
    /// The team's id, or the key of its file.
    pub team: String,
    /// For people.
    pub team_name: String,
    /// What it is to do.
    pub mission: String,
    /// The time of its first record.
    pub started_at: u64,
    /// The time of its last.
    pub updated_at: u64,
    /// Null until it has one.
    pub plan: Option<PlanView>,
    /// What waits for a person's approval.
    pub approvals: Vec<String>,
    /// What roles wait to be told.
    pub questions: Vec<Question>,
    /// Of all its roles, and the runs that they started.
    pub usage: Usage,
    /// Of the requests that have a price.
    pub cost: Option<f64>,
    /// Whether `cost` leaves out requests that have no price.
    pub cost_is_partial: bool,
    /// As it was last set.
    pub budget: Budget,
    /// What remains of each part. It is the budget of a run that one of these roles starts.
    pub budget_left: Budget,
    /// Why no further request may be made, by these roles or by a run that they start.
    pub budget_spent: Option<String>,
    /// The members, in the team's order.
    pub roles: Vec<RoleView>,
    /// The planning and the summing up, where the run has them.
    pub captain: Vec<RoleView>,
}

impl View {
    /// The planning, the members and the summing up, in that order, without instances.
    pub fn everyone(&self) -> impl Iterator<Item = &RoleView> {
        let lead = |name| self.captain.iter().filter(move |lead| lead.name == name);
        lead(PLAN).chain(&self.roles).chain(lead(SUMMARY))
    }
}

/// What a success can rest on.
#[apply(word!)]
pub enum Evidence {
    /// A reviewer or a gate submitted `pass`.
    Review,
    /// A command that teamcell ran exited with 0.
    Check,
    /// A role's value fits its schema.
    Output,
}

/// How the work was ordered.
#[apply(object!)]
pub struct PlanView {
    /// By whom.
    pub source: PlanSource,
    /// Why the planner's plan was not used.
    pub reason: String,
}

/// One role's part of the result.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct RoleView {
    /// A member's, or `@plan` or `@summary`.
    pub name: String,
    /// Where it stands.
    pub status: RoleStatus,
    /// What it handed over.
    pub output: String,
    /// Whether a limit cut that.
    pub output_truncated: bool,
    /// If it has an `output`, and whole. With instances, the list of theirs.
    #[serde(skip_serializing_if = "is_default")]
    pub value: Option<serde_json::Value>,
    /// Of a role with `forEach`, in the list's order.
    #[serde(skip_serializing_if = "is_default")]
    pub instances: Option<Vec<RoleView>>,
    /// An instance's.
    #[serde(skip_serializing_if = "is_default")]
    pub item: Option<serde_json::Value>,
    /// While it runs, in words.
    #[serde(skip_serializing_if = "is_default")]
    pub doing: Option<String>,
    /// Why it did not complete.
    pub reason: String,
    /// The route that it last used, or would use.
    pub route: Option<Route>,
    /// Where that came from.
    pub route_source: Layer,
    /// The waterfall's route, which differs from `route` after a failover.
    pub requested_route: Option<Route>,
    /// The waterfall's route now, if that is no longer `requestedRoute`.
    #[serde(skip_serializing_if = "is_default")]
    pub next_route: Option<Route>,
    /// What the provider said that it ran.
    pub served_model: Option<String>,
    /// Of all its attempts.
    pub usage: Usage,
    /// Of the requests that have a price.
    pub cost: Option<f64>,
    /// Whether `cost` leaves out requests that have no price.
    pub cost_is_partial: bool,
    /// Its own, and the planner's.
    pub task: String,
    /// Whose output it waits for.
    pub needs: Vec<String>,
    /// Whose work it judges.
    pub reviews: Option<String>,
    /// A reviewer's last.
    pub verdict: Option<Verdict>,
    /// Each time that its check has ended, oldest first.
    pub checks: Vec<CheckView>,
    /// While it waits for approval, what a person needs to decide: its task, its inputs and the diff so far.
    #[serde(skip_serializing_if = "is_default")]
    pub proposal: Option<String>,
    /// While it is pending, in words.
    pub waits_for: Option<String>,
    /// From the team file.
    pub color: String,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// Oldest first.
    pub failures: Vec<FailedRequest>,
}

/// Where a role stands.
#[apply(word!)]
#[derive(Default)]
pub enum RoleStatus {
    /// It has yet to start, or to go on.
    #[default]
    Pending,
    /// It is at work.
    Running,
    /// It handed over its work.
    Completed,
    /// It did not.
    Failed,
    /// What it needs is missing.
    Blocked,
    /// A person stopped or rejected it.
    Cancelled,
    /// It was not needed, which fails nothing.
    Skipped,
}

impl RoleStatus {
    /// Whether nothing more comes of the role without a resume.
    pub fn is_settled(self) -> bool {
        !matches!(self, Self::Pending | Self::Running)
    }
}

/// One spell of a role's work.
#[apply(object!)]
pub struct Attempt {
    /// When it began.
    pub started_at: u64,
    /// Null while it is open.
    pub ended_at: Option<u64>,
    /// Null while it is open.
    pub status: Option<Ended>,
}

/// A request that brought no reply.
#[apply(object!)]
pub struct FailedRequest {
    /// When.
    pub at: u64,
    /// Where it went.
    pub route: Option<Route>,
    /// What that means.
    pub class: FailureClass,
    /// One line.
    pub message: String,
    /// What was done about it.
    #[serde(flatten)]
    pub consequence: Consequence,
}

/// A run's row in a listing.
#[apply(object!)]
pub struct RunSummary {
    /// Its id.
    pub run: String,
    /// Where it stands.
    pub status: RunStatus,
    /// Why it did not complete.
    pub reason: String,
    /// The team's id, or the key of its file.
    pub team: String,
    /// For people.
    pub team_name: String,
    /// What it is to do.
    pub mission: String,
    /// The time of its first record.
    pub started_at: u64,
    /// Of all its roles.
    pub usage: Usage,
    /// Of the requests that have a price.
    #[serde(default)]
    pub cost: Option<f64>,
    /// Whether that leaves out requests.
    #[serde(default)]
    pub cost_is_partial: bool,
    /// Its real path.
    pub workspace: String,
    /// Whether a role started it.
    #[serde(default)]
    pub is_delegated: bool,
    /// The runs that its roles started.
    #[serde(default)]
    pub children: Vec<String>,
    /// What the `skills` interface needs of it.
    pub spec: HeldSkills,
}
