//! Does whatever the state makes due. It looks only at the state, so a run that was cut off between any two records
//! goes on as if it had not been.

use teamcell_contract::{Approval, Effect, Ended, Outcome, Record, RoleStatus, RunStatus, Skipped};

use super::{Transition, outcome::Outcomes, review::Standing};
use crate::{team::spec::SpecRoutes, text::excerpt};

impl Transition<'_> {
    pub fn advance(&mut self) {
        let planner = self.state.planner();
        if self.state.end.is_some() {
            return;
        }
        if self.state.roles[planner].approval == Some(Approval::Rejected) && self.state.cancelling.is_none() {
            let objection = &self.state.roles[planner].objection;
            let reason = with_reason("the plan was not approved", objection);
            let goes_back = self.state.spec.planned() && !objection.is_empty();
            self.record(if goes_back { Record::Replan } else { Record::Cancel { reason } });
        }
        if let Some(reason) = self.state.cancelling.clone() {
            for role in self.state.running.clone() {
                self.stop(role, Outcome::new(Ended::Cancelled, &reason));
            }
            let stop = self.stop_verifying();
            self.step.effects.extend(stop);
            if !self.waits_for(self.state.loose_end()) {
                self.end(RunStatus::Cancelled, reason);
            }
            return;
        }
        for role in Vec::from_iter(self.state.answers.keys().copied()) {
            if !self.waits_for(self.state.loose_end()) {
                self.settle(role);
            }
        }
        if self.waits_for(self.state.loose_end()) {
            return;
        }
        if let Some(why) = self.state.ledger.failure.as_ref().filter(|_| self.state.spec.isolate) {
            let reason = format!("the run's copy of the workspace cannot be used: {why}");
            self.state.running.clone().into_iter().for_each(|role| self.stop(role, Outcome::stopped(&reason)));
            return self.end(RunStatus::Failed, reason);
        }
        while let Some(&role) = self.state.unput.first() {
            self.put(role, self.state.questions[&role].clone());
        }
        while self.state.plan.is_none()
            && let Some(result) = self.state.planning_result()
        {
            self.record(result);
        }
        if self.state.plan.is_none() {
            self.try_start(planner);
        } else if self.state.lacks_approval(planner) {
            self.ask(planner);
        } else {
            if self.state.handed_out < self.state.follow_ups.len() {
                self.record(Record::HandOut);
            }
            while self.state.ledger.chore.is_none()
                && let Some(role) = self.state.touched.pop_first()
            {
                self.examine(role);
            }
            self.fill_slots();
        }
        if self.state.running.is_empty() && self.state.asking.is_empty() && self.state.ledger.chore.is_none() {
            self.conclude();
        }
    }

    fn examine(&mut self, role: usize) {
        let state = &*self.state;
        if let Some(instance) = &state.roles[role].instance {
            if state.roles[role].status == RoleStatus::Pending
                && state.roles[instance.of].is_fanned
                && state.roles[instance.of].instances.get(instance.index) == Some(&role)
            {
                match state.lack_of_copy(role) {
                    Some(reason) => self.skip(role, Skipped::Blocked, reason),
                    None => drop(self.state.ready.insert(role)),
                }
            }
            return;
        }
        if state.roles[role].is_fanned {
            return self.fan(role);
        }
        if let Some(review) = state.graph.loop_of[role].map(|review| &state.graph.loops[review])
            && state.standing(review) == Standing::Revise
            && review.members.iter().all(|&member| state.roles[member].status.is_settled())
        {
            return self.record(Record::Revise { role: state.name(review.author).into() });
        }
        // Roles tend to settle in order, so searching from the back ends at once.
        if state.roles[role].status != RoleStatus::Pending || state.awaited(role).next_back().is_some() {
            return;
        }
        if let Some(reason) = state.blocker(role) {
            self.skip(role, Skipped::Blocked, reason);
        } else if let Some(reason) = state.needless(role) {
            self.skip(role, Skipped::Skipped, reason);
        } else if state.roles[role].approval == Some(Approval::Rejected) {
            self.skip(role, Skipped::Cancelled, with_reason("it was not approved", &state.roles[role].objection));
        } else if state.lacks_approval(role) {
            if !self.waits_for(state.showing(role)) {
                self.ask(role);
            }
        } else if state.spec_of(role).for_each.is_some() {
            self.fan(role);
        } else {
            self.state.ready.insert(role);
        }
    }

    fn fill_slots(&mut self) {
        let mut from = 0;
        while self.state.running.len() < self.state.spec.limits.max_concurrent
            && self.state.spent_budget().is_none()
            && self.state.ledger.chore.is_none()
            && let Some(&role) = self.state.ready.range(from..).next()
        {
            from = role + 1;
            if self.state.other_writer(role).is_none() {
                self.try_start(role);
            }
        }
    }

    fn try_start(&mut self, role: usize) {
        if self.state.roles[role].status == RoleStatus::Pending
            && let Ok((routing, _)) = self.state.next_route(role)
            && !self.waits_for(self.state.preparation(role))
        {
            if let Some(text) = self.state.unheard(role).filter(|_| self.state.roles[role].work.is_over) {
                self.record(Record::Message {
                    role: self.state.name(role).into(),
                    text: self.state.with_news(role, text),
                });
            }
            let start = self.state.brief(role, &routing);
            self.record(Record::RoleStart { role: start.role.clone(), attempt: start.attempt, routing });
            self.step.effects.push(Effect::Start(Box::new(start)));
        }
    }

    fn ask(&mut self, role: usize) {
        if self.state.roles[role].approval.is_none() {
            let subject = self.state.name(role).to_owned();
            self.record(Record::Approval { subject: subject.clone(), state: Approval::Asked, reason: String::new() });
            self.step.effects.push(Effect::Ask { subject, question: self.state.question(role) });
        }
    }

    /// Nothing is running and nobody is being asked.
    fn conclude(&mut self) {
        let is_pending = |role: usize| self.state.roles[role].status == RoleStatus::Pending;
        if self.state.members().any(is_pending) {
            return self.end(RunStatus::Paused, self.pause_reason());
        }
        if self.verify() {
            return;
        }
        let state = &*self.state;
        let with = |status| state.members().filter(move |&role| state.roles[role].status == status);
        let summariser = state.summariser();
        let sums_up = state.spec.captain.is_some() && with(RoleStatus::Completed).next().is_some();

        if sums_up && state.roles[summariser].status == RoleStatus::Pending {
            self.try_start(summariser);
            if let Err(reason) = self.state.next_route(summariser) {
                self.end(RunStatus::Paused, reason);
            }
            return;
        }
        let mut expected = state.members().chain(sums_up.then_some(summariser));
        let unfinished =
            |role: &usize| !matches!(state.roles[*role].status, RoleStatus::Completed | RoleStatus::Skipped);
        // A blocked role is only ever a consequence, so name its cause.
        let cause =
            with(RoleStatus::Failed).chain(with(RoleStatus::Cancelled)).next().or_else(|| expected.find(unfinished));
        if let Some(reason) =
            cause.map(|role| format!("{}: {}", state.name(role), state.roles[role].reason)).or(state.unverified())
        {
            return self.end(RunStatus::Failed, reason);
        }
        self.end(RunStatus::Completed, String::new());
    }

    fn pause_reason(&self) -> String {
        let state = &*self.state;
        let held = state.ready.iter().copied().chain(state.plan.is_none().then_some(state.planner()));
        let mut reasons: Vec<String> = held.filter_map(|role| state.next_route(role).err()).collect();
        let deferred = state.deferred();
        if !deferred.is_empty() {
            reasons.push(format!("waiting for approval of {}", state.names(deferred)));
        }
        reasons.sort();
        reasons.dedup();
        excerpt(&reasons.join("; "), 2000)
    }

    pub fn skip(&mut self, role: usize, status: Skipped, reason: String) {
        self.record(Record::Skip { role: self.state.name(role).into(), status, reason });
    }

    /// Ends the role's open attempt.
    pub fn close(&mut self, role: usize, outcome: Outcome) {
        let attempt = self.state.roles[role].attempts.len() as u32;
        self.record(Record::RoleEnd { role: self.state.name(role).into(), attempt, outcome });
    }

    /// Ends the role's open attempt while it is at work.
    pub fn stop(&mut self, role: usize, outcome: Outcome) {
        let attempt = self.state.roles[role].attempts.len() as u32;
        self.step.effects.push(Effect::Stop { role: self.state.name(role).into(), attempt });
        self.close(role, outcome);
    }

    fn end(&mut self, status: RunStatus, reason: String) {
        self.record(Record::End { status, reason });
        self.step.effects.push(Effect::End { status });
    }
}

fn with_reason(what: &str, reason: &str) -> String {
    if reason.is_empty() { what.into() } else { format!("{what}: {reason}") }
}
