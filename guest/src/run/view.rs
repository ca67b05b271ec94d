//! The result of a run, which is also its board.

use std::ops::Range;

use teamcell_contract::{
    Approval, Budget, CheckStatus, CheckView, Evidence, PlanView, Question, RoleSpec, RoleStatus, RoleView, Routing,
    RunStatus, Verdict, View, ViewOptions,
};

use super::{review::Standing, state::State};
use crate::{
    team::spec::SpecRoutes,
    text::{fair_limit, truncate},
};

/// What a role's heading and its mark of truncation take of the result's limit.
const ROLE_OVERHEAD_CHARS: usize = 300;

const MIN_INSTANCE_CHARS: usize = 200;

/// A view, with what it takes to put it into words.
pub struct Board {
    pub view: View,
    /// The most characters of its text.
    pub limit: usize,
    /// The roles whose work a review has passed.
    pub reviewed: Vec<String>,
    /// The gates that have passed it.
    pub gates: Vec<String>,
    /// The roles whose own check has passed.
    pub checked: Vec<String>,
    /// Whether the run's has.
    pub is_verified: bool,
}

impl State {
    pub fn board(&self, options: ViewOptions) -> Board {
        self.board_of(self.members(), options)
    }

    /// The brief view, without the members.
    pub fn outline(&self, live: bool) -> View {
        self.board_of(0..0, ViewOptions { live, brief: true, full: false }).view
    }

    fn board_of(&self, shown: Range<usize>, options: ViewOptions) -> Board {
        let (status, reason) = match &self.end {
            Some((status, reason)) => (*status, reason.as_str()),
            None if options.live => (RunStatus::Running, ""),
            None => (RunStatus::Paused, "the process that drove the run ended before it did"),
        };
        let limit = self.output_limit(options);
        let role = |role: usize| self.role_view(role, status, options, limit);
        let summariser = &self.roles[self.summariser()];
        let completed = self.members().filter(|&role| self.roles[role].status == RoleStatus::Completed).count();
        let is_summed_up = (summariser.status == RoleStatus::Completed || summariser.admitted) && !options.brief;
        let skipped = self.members().filter(|&role| self.roles[role].status == RoleStatus::Skipped).count();
        let rest = if skipped > 0 { format!(", and {skipped} did not have to work") } else { String::new() };
        let count = || format!("{completed} of {} roles completed{rest}.", self.members().len()).into();
        let summary = if is_summed_up { truncate(&summariser.output, limit) } else { count() };
        // A role with an empty list has completed, and has shown nothing.
        let has_worked =
            |role: usize| self.roles[role].status == RoleStatus::Completed && self.workers(role).next().is_some();
        let passed = self.graph.loops.iter().filter(|review| {
            self.standing(review) == Standing::Accepted && review.reviewers.iter().any(|&it| has_worked(it))
        });
        let reviewed: Vec<String> = passed.map(|review| self.name(review.author).into()).collect();
        let completed_with = |has: fn(&RoleSpec) -> bool| -> Vec<String> {
            let done = self.members().filter(|&role| has_worked(role) && has(self.spec_of(role)));
            done.map(|role| self.name(role).into()).collect()
        };
        let (gates, mut checked) = (completed_with(|spec| spec.verdict), completed_with(|spec| spec.check.is_some()));
        checked.retain(|name| self.roles[self.positions[name]].verdict != Some(Verdict::Revise));
        let is_verified = self.spec.check.is_some() && self.unverified().is_none();
        let evidence = [
            (Evidence::Check, is_verified || !checked.is_empty()),
            (Evidence::Review, reviewed.len() + gates.len() > 0),
            (Evidence::Output, !completed_with(|spec| spec.output.is_some()).is_empty()),
        ];
        let leads = [(self.planner(), self.spec.planned()), (self.summariser(), self.spec.captain.is_some())];
        let waiting = self
            .asking
            .iter()
            .copied()
            .filter(|role| !self.questions.contains_key(role))
            .chain(self.deferred())
            .filter(|_| status != RunStatus::Cancelled);
        let view = View {
            run: self.id.clone(),
            status,
            reason: reason.into(),
            summary_truncated: is_summed_up && summary != summariser.output,
            summary: summary.into(),
            evidence: evidence.into_iter().filter_map(|(kind, holds)| holds.then_some(kind)).collect(),
            changes: self.ledger.changes(|_| true),
            unrecorded: self.unrecorded(),
            refusals: self.refusals.clone(),
            checks: check_views(&self.spec.check, &self.checks),
            team: self.spec.team.id.clone(),
            team_name: self.spec.team.name.clone(),
            mission: self.spec.mission.clone(),
            started_at: self.started_at,
            updated_at: self.updated_at,
            plan: self.plan.as_ref().map(|plan| PlanView { source: plan.source, reason: plan.reason.clone() }),
            approvals: waiting.map(|role| self.name(role).into()).collect(),
            questions: self
                .questions
                .iter()
                .map(|(&role, question)| Question { role: self.name(role).into(), question: question.clone() })
                .collect(),
            usage: self.usage,
            cost: self.roles.iter().any(|role| role.cost.is_some()).then_some(self.cost),
            cost_is_partial: self.roles.iter().any(|role| role.cost.is_some())
                && self.roles.iter().any(|role| role.has_unpriced),
            budget: self.spec.budget,
            budget_left: Budget {
                tokens: self.spec.budget.tokens.map(|limit| limit.saturating_sub(self.usage.total())),
                money: self.spec.budget.money.map(|limit| (limit - self.cost).max(0.0)),
            },
            budget_spent: self.spent_budget(),
            roles: shown.map(role).collect(),
            captain: leads.into_iter().filter(|(_, present)| *present).map(|(lead, _)| role(lead)).collect(),
        };
        let limit = if options.full { usize::MAX } else { self.spec.limits.max_result_chars };
        Board { view, limit, reviewed, gates, checked, is_verified }
    }

    /// What nobody was there to approve.
    pub fn deferred(&self) -> Vec<usize> {
        let waits = |role: usize| role == self.planner() || self.roles[role].status == RoleStatus::Pending;
        (0..self.roles.len())
            .filter(|&role| self.roles[role].approval == Some(Approval::Deferred) && waits(role))
            .collect()
    }

    /// Outputs share the result's limit, so that early roles cannot crowd out the last.
    fn output_limit(&self, options: ViewOptions) -> usize {
        if options.full || options.brief {
            return usize::MAX;
        }
        let limits = &self.spec.limits;
        let shown = self.members().chain([self.summariser()]);
        let lengths = shown.map(|role| self.roles[role].output.chars().take(limits.max_role_output_chars).count());
        let overhead = ((self.members().len() + 2) * ROLE_OVERHEAD_CHARS).min(limits.max_result_chars / 2);
        fair_limit(lengths.collect(), limits.max_result_chars - overhead).min(limits.max_role_output_chars)
    }

    fn role_view(&self, position: usize, run: RunStatus, options: ViewOptions, limit: usize) -> RoleView {
        let (role, spec) = (&self.roles[position], self.spec_of(position));
        let status = match role.status {
            RoleStatus::Running if run != RunStatus::Running => RoleStatus::Pending,
            RoleStatus::Pending if run == RunStatus::Running && role.is_fanned => RoleStatus::Running,
            status => status,
        };
        let (route, route_source) = self.waterfall(position);
        let next_route = route.cloned();
        let Routing { route, route_source, requested_route } =
            role.routing.clone().unwrap_or(Routing { route: route.cloned(), route_source, requested_route: None });
        let waits_for = (status == RoleStatus::Pending && matches!(run, RunStatus::Running | RunStatus::Paused))
            .then(|| if self.end.is_none() && !options.live { "a resume".into() } else { self.waits_for(position) });
        let is_member = self.members().contains(&position);
        let is_asked = is_member
            && status == RoleStatus::Pending
            && matches!(role.approval, Some(Approval::Asked | Approval::Deferred));
        let output = if options.brief { "".into() } else { truncate(&role.output, limit) };
        let each = (limit / role.instances.len().max(1)).max(MIN_INSTANCE_CHARS);
        let has_instances = spec.for_each.is_some() && role.instance.is_none();
        let shown = role.instances.iter().filter(|_| role.status != RoleStatus::Skipped);
        let instances = has_instances.then(|| shown.map(|&it| self.role_view(it, run, options, each)).collect());
        let paying = || self.workers(position).map(|it| &self.roles[it]);
        let cost = paying().filter_map(|it| it.cost).reduce(|sum, cost| sum + cost);
        RoleView {
            name: role.name.clone(),
            value: self.value_of(position).filter(|_| !options.brief).cloned(),
            instances,
            item: self.item_of(position).cloned(),
            doing: self.doing(position).filter(|_| run == RunStatus::Running),
            status,
            output_truncated: !options.brief && output != role.output,
            output: output.into(),
            reason: role.reason.clone(),
            task: if self.is_member(position) && !options.brief {
                self.task(position, route.as_ref())
            } else {
                String::new()
            },
            next_route: next_route.filter(|next| Some(next) != requested_route.as_ref().or(route.as_ref())),
            requested_route: requested_route.or_else(|| route.clone()),
            route,
            route_source,
            served_model: role.served_model.clone(),
            usage: paying().fold(Default::default(), |mut sum, it| {
                sum += it.usage;
                sum
            }),
            cost,
            cost_is_partial: cost.is_some() && paying().any(|it| it.has_unpriced),
            needs: self.graph.needs.get(position).into_iter().flatten().map(|&need| self.name(need).into()).collect(),
            reviews: spec.reviews.as_ref().map(|review| review.role.clone()),
            verdict: role.verdict,
            checks: check_views(&spec.check, &role.checks),
            proposal: (is_asked && !options.brief).then(|| self.question(position)),
            waits_for,
            color: spec.color.clone(),
            attempts: role.attempts.clone(),
            failures: role.failures.clone(),
        }
    }
}

fn check_views(command: &Option<String>, statuses: &[CheckStatus]) -> Vec<CheckView> {
    statuses.iter().filter_map(|&status| Some(CheckView { command: command.clone()?, status })).collect()
}
