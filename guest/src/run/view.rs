//! The result of a run, which is also its board.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    record::{Approval, PlanSource, Routing, RunStatus, Verdict},
    review::Standing,
    state::{Attempt, FailedRequest, State, Status},
};
use crate::{
    protocol::Usage,
    route::{Layer, Route},
    spec::Budget,
    text::{fair_limit, truncate},
};

/// What a role's heading and its mark of truncation take of the result's limit.
const ROLE_OVERHEAD_CHARS: usize = 300;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Options {
    /// A process is driving the run.
    pub live: bool,
    /// No text is cut.
    pub full: bool,
    /// Outputs and tasks are left out.
    pub brief: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    pub run: &'a str,
    pub status: RunStatus,
    /// Why it did not complete.
    pub reason: &'a str,
    /// The captain's closing words, or else a count of the roles.
    pub summary: Cow<'a, str>,
    pub summary_truncated: bool,
    /// What has passed, besides the roles' own word.
    pub evidence: Vec<Evidence>,
    pub team: &'a str,
    pub team_name: &'a str,
    pub mission: &'a str,
    pub started_at: u64,
    pub updated_at: u64,
    pub plan: Option<PlanView<'a>>,
    /// What waits for a person's approval.
    pub approvals: Vec<&'a str>,
    pub usage: Usage,
    /// Of the requests that have a price.
    pub cost: Option<f64>,
    pub budget: Budget,
    /// The budget for a run that one of these roles starts.
    pub budget_left: Budget,
    /// Why no further request may be made, by these roles or by a run that they start.
    pub budget_spent: Option<String>,
    pub roles: Vec<RoleView<'a>>,
    /// The planning and the summing up, where the run has them.
    pub captain: Vec<RoleView<'a>>,
    #[serde(skip)]
    pub limit: usize,
    /// The roles whose work a review has passed.
    #[serde(skip)]
    pub reviewed: Vec<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    Review,
}

#[derive(Serialize)]
pub struct PlanView<'a> {
    pub source: PlanSource,
    pub reason: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RoleView<'a> {
    pub name: &'a str,
    pub status: Status,
    pub output: Cow<'a, str>,
    pub output_truncated: bool,
    pub reason: &'a str,
    /// The route that it last used, or would use.
    pub route: Option<Route>,
    pub route_source: Layer,
    /// The waterfall's route, which differs from `route` after a failover.
    pub requested_route: Option<Route>,
    /// What the provider said that it ran.
    pub served_model: Option<&'a str>,
    pub usage: Usage,
    pub cost: Option<f64>,
    pub task: String,
    pub needs: Vec<&'a str>,
    pub reviews: Option<&'a str>,
    pub verdict: Option<Verdict>,
    pub waits_for: Option<String>,
    pub color: &'a str,
    pub attempts: &'a [Attempt],
    pub failures: &'a [FailedRequest],
}

impl State {
    pub fn view(&self, options: Options) -> View<'_> {
        let (status, reason) = match &self.end {
            Some((status, reason)) => (*status, reason.as_str()),
            None if options.live => (RunStatus::Running, ""),
            None => (RunStatus::Paused, "the process that drove the run ended before it did"),
        };
        let limit = self.output_limit(options);
        let role = |role| self.role_view(role, status, options, limit);
        let summariser = &self.roles[self.summariser()];
        let completed = self.members().filter(|&role| self.roles[role].status == Status::Completed).count();
        let is_summed_up = (summariser.status == Status::Completed || summariser.admitted) && !options.brief;
        let count = || format!("{completed} of {} roles completed.", self.members().len()).into();
        let summary = if is_summed_up { truncate(&summariser.output, limit) } else { count() };
        let passed = self.graph.loops.iter().filter(|review| self.standing(review) == Standing::Accepted);
        let reviewed: Vec<&str> = passed.map(|review| self.name(review.author)).collect();
        let leads = [(self.planner(), self.spec.planned()), (self.summariser(), self.spec.captain.is_some())];
        let waiting = self.asking.iter().copied().chain(self.deferred()).filter(|_| status != RunStatus::Cancelled);
        View {
            run: &self.id,
            status,
            reason,
            summary_truncated: is_summed_up && summary != summariser.output,
            summary,
            evidence: Vec::from_iter((!reviewed.is_empty()).then_some(Evidence::Review)),
            reviewed,
            team: &self.spec.team.id,
            team_name: &self.spec.team.name,
            mission: &self.spec.mission,
            started_at: self.started_at,
            updated_at: self.updated_at,
            plan: self.plan.as_ref().map(|plan| PlanView { source: plan.source, reason: &plan.reason }),
            approvals: waiting.map(|role| self.name(role)).collect(),
            usage: self.usage,
            cost: self.roles.iter().any(|role| role.cost.is_some()).then_some(self.cost),
            budget: self.spec.budget,
            budget_left: Budget {
                tokens: self.spec.budget.tokens.map(|limit| limit.saturating_sub(self.usage.total())),
                money: self.spec.budget.money.map(|limit| (limit - self.cost).max(0.0)),
            },
            budget_spent: self.spent_budget(),
            roles: self.members().map(role).collect(),
            captain: leads.into_iter().filter(|(_, present)| *present).map(|(lead, _)| role(lead)).collect(),
            limit: if options.full { usize::MAX } else { self.spec.limits.max_result_chars },
        }
    }

    /// What nobody was there to approve.
    pub fn deferred(&self) -> Vec<usize> {
        let waits = |role: usize| role == self.planner() || self.roles[role].status == Status::Pending;
        (0..self.roles.len())
            .filter(|&role| self.roles[role].approval == Some(Approval::Deferred) && waits(role))
            .collect()
    }

    /// Outputs share the result's limit, so that early roles cannot crowd out the last.
    fn output_limit(&self, options: Options) -> usize {
        if options.full || options.brief {
            return usize::MAX;
        }
        let limits = &self.spec.limits;
        let shown = self.members().chain([self.summariser()]);
        let lengths = shown.map(|role| self.roles[role].output.chars().take(limits.max_role_output_chars).count());
        let overhead = (self.roles.len() * ROLE_OVERHEAD_CHARS).min(limits.max_result_chars / 2);
        fair_limit(lengths.collect(), limits.max_result_chars - overhead).min(limits.max_role_output_chars)
    }

    fn role_view(&self, position: usize, run: RunStatus, options: Options, limit: usize) -> RoleView<'_> {
        let (role, spec) = (&self.roles[position], self.spec_of(position));
        let status = match role.status {
            Status::Running if run != RunStatus::Running => Status::Pending,
            status => status,
        };
        let (route, route_source) = self.waterfall(position);
        let Routing { route, route_source, requested_route } =
            role.routing.clone().unwrap_or(Routing { route: route.cloned(), route_source, requested_route: None });
        let waits_for = (status == Status::Pending && matches!(run, RunStatus::Running | RunStatus::Paused))
            .then(|| if self.end.is_none() && !options.live { "a resume".into() } else { self.waits_for(position) });
        let is_member = self.members().contains(&position);
        let output = if options.brief { "".into() } else { truncate(&role.output, limit) };
        RoleView {
            name: &role.name,
            status,
            output_truncated: !options.brief && output != role.output,
            output,
            reason: &role.reason,
            task: if is_member && !options.brief { self.task(position, route.as_ref()) } else { String::new() },
            requested_route: requested_route.or_else(|| route.clone()),
            route,
            route_source,
            served_model: role.served_model.as_deref(),
            usage: role.usage,
            cost: role.cost,
            needs: self.graph.needs.get(position).into_iter().flatten().map(|&need| self.name(need)).collect(),
            reviews: spec.reviews.as_ref().map(|review| review.role.as_str()),
            verdict: role.verdict,
            waits_for,
            color: &spec.color,
            attempts: &role.attempts,
            failures: &role.failures,
        }
    }
}
