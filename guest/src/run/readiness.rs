//! What stands between a role and its next request. The scheduler acts on these answers and the board shows them.

use teamcell_contract::{Approval, Layer, RoleStatus, Route, Routing, Usage};

use super::{failover::model_key, review::Standing, state::State};
use crate::team::{policy::holds, spec::SpecRoutes, spending::BudgetChecks};

impl State {
    /// The roles that `role` is still waiting for.
    pub fn awaited(&self, role: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.graph.waits[role].iter().copied().filter(move |&other| {
            let review = self.graph.foreign_loop(role, other).map(|review| &self.graph.loops[review]);
            !self.roles[other].status.is_settled()
                || review.is_some_and(|review| self.standing(review) == Standing::Revise)
        })
    }

    /// Why `role` does not get the output of the settled role `need`, or `None` if it does.
    pub fn missing(&self, role: usize, need: usize) -> Option<&'static str> {
        let review =
            self.graph.foreign_loop(self.member_of(role), self.member_of(need)).map(|review| &self.graph.loops[review]);
        match self.roles[need].status {
            RoleStatus::Skipped => None,
            RoleStatus::Completed if review.is_none_or(|review| self.standing(review) == Standing::Accepted) => None,
            RoleStatus::Completed => Some("did not pass its review"),
            RoleStatus::Blocked => Some("was blocked"),
            RoleStatus::Cancelled => Some("was cancelled"),
            _ => Some("failed"),
        }
    }

    /// Why a role whose needs have all settled cannot run, if it cannot.
    pub fn blocker(&self, role: usize) -> Option<String> {
        let (spec, needs) = (self.spec_of(role), &self.graph.needs[role]);

        let missing: Vec<(usize, &str)> =
            needs.iter().filter_map(|&need| Some((need, self.missing(role, need)?))).collect();
        let is_vital = |need: usize| self.spec_of(need).verdict || self.rests_on(role, need);
        let gives_nothing = |need: &usize| {
            self.roles[*need].status == RoleStatus::Skipped
                || (self.missing(role, *need).is_some() && !self.is_partial(role, *need))
        };
        let blocked = !missing.is_empty()
            && (spec.needs_all || needs.iter().all(gives_nothing) || missing.iter().any(|(need, _)| is_vital(*need)));
        blocked
            .then(|| {
                missing.iter().map(|(need, why)| format!("{} {why}", self.name(*need))).collect::<Vec<_>>().join(", ")
            })
            .or_else(|| self.lack_of_copy(role))
    }

    pub fn lack_of_copy(&self, role: usize) -> Option<String> {
        self.ledger
            .failure
            .as_ref()
            .filter(|_| self.spec_of(role).isolate)
            .map(|why| format!("it can have no copy of the workspace: {why}"))
    }

    /// Whether `role` gets the work of some instances of `need`, although others did not complete.
    pub fn is_partial(&self, role: usize, need: usize) -> bool {
        let own = &self.roles[need];
        own.status == RoleStatus::Failed
            && !own.output.is_empty()
            && self.graph.foreign_loop(self.member_of(role), self.member_of(need)).is_none()
            && own.instances.iter().any(|&it| self.roles[it].status == RoleStatus::Completed)
    }

    /// Whether a person has yet to approve the role, or for the planner, the plan.
    pub fn lacks_approval(&self, role: usize) -> bool {
        self.wants_approval(role) && self.roles[role].approval != Some(Approval::Approved)
    }

    pub fn wants_approval(&self, role: usize) -> bool {
        if role == self.planner() {
            self.spec.approve_plan
        } else {
            self.spec_of(role).approval && self.roles[role].instance.is_none()
        }
    }

    /// The running role that is writing where `role` would.
    pub fn other_writer(&self, role: usize) -> Option<usize> {
        let writes = |role: usize| self.spec_of(role).writes.as_ref().filter(|_| !self.spec_of(role).isolate);
        let own = writes(role)?;
        let overlaps = |theirs: &String| own.iter().any(|folder| holds(folder, theirs) || holds(theirs, folder));
        self.running.iter().copied().find(|&other| writes(other).into_iter().flatten().any(overlaps))
    }

    pub fn spent_budget(&self) -> Option<String> {
        self.spec.budget.spent(self.usage, self.cost)
    }

    pub fn lacks_price(&self, route: Option<&Route>) -> Option<String> {
        self.spec.budget.money?;
        // A provider that is expected to report its costs may turn out not to.
        let has_price = |route: &Route| {
            self.spec.cost(route, Usage::default()).is_some()
                || (self.spec.has_price(route) && !self.unpriced.contains(&model_key(Some(route))))
        };
        self.spec.budget.unpriced(route, route.is_some_and(has_price))
    }

    /// The route of the role's next request and the earliest time for it, or why it cannot make one.
    pub fn next_route(&self, role: usize) -> Result<(Routing, u64), String> {
        if let Some(spent) = self.spent_budget() {
            return Err(spent);
        }
        if self.questions.contains_key(&role) {
            return Err(format!("{} waits for an answer", self.name(role)));
        }
        if self.roles[role].held {
            return Err(self.roles[role].reason.clone());
        }
        let first = self.waterfall(role);
        let choice = self.roles[role].work.failover.choose(&self.bench, first, &self.spec_of(role).fallback)?;
        if let Some(unpriced) = self.lacks_price(choice.route) {
            return Err(unpriced);
        }
        let requested_route = first.0.filter(|_| choice.layer == Layer::Fallback).cloned();
        Ok((Routing { route: choice.route.cloned(), route_source: choice.layer, requested_route }, choice.after))
    }

    /// What a pending role waits for, in words.
    pub fn waits_for(&self, role: usize) -> String {
        let is_member = self.members().contains(&role);
        if self.questions.contains_key(&role) {
            return "an answer".into();
        }
        if role != self.planner() {
            if self.plan.is_none() {
                return "the plan".into();
            }
            if self.lacks_approval(self.planner()) {
                return "approval of the plan".into();
            }
        }
        if is_member && self.awaited(role).next().is_some() {
            return self.names(self.awaited(role));
        }
        if role == self.summariser() && !self.members().all(|member| self.roles[member].status.is_settled()) {
            return "the team".into();
        }
        if is_member && self.lacks_approval(role) {
            return "approval".into();
        }
        match (self.next_route(role), self.other_writer(role)) {
            (Err(_), _) if self.spent_budget().is_some() => "a larger budget".into(),
            (Err(_), _) if self.roles[role].held => "a resume".into(),
            (Err(_), _) => "a working route".into(),
            (_, Some(other_writer)) => format!("{} to finish writing", self.name(other_writer)),
            _ => "a free slot".into(),
        }
    }
}
