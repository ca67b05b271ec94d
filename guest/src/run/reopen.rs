//! What a resume takes up again.

use teamcell_contract::{Approval, CHECK, Resume, RoleSpec, RoleStatus, RunStatus, Spec};

use super::state::{Role, Stage, State};

impl State {
    pub fn resume(&mut self, resume: Resume) -> Result<(), String> {
        let retry = matches!(self.end.take(), Some((RunStatus::Failed, _)));
        self.spec.budget = resume.budget.over(self.spec.budget);
        self.spec.features = resume.features;
        if let Some(granted) = resume.granted {
            self.take_grants(&granted.spec);
            (self.granted, self.refusals) = (Some(granted), Vec::new());
        }
        self.spec.providers.extend(resume.providers.into_iter().flatten());
        (self.bench, self.cancelling) = Default::default();
        (self.ledger.chore, self.ledger.failure, self.returns) = Default::default();
        self.ledger.end_call(&self.common_place(), CHECK, None);
        // The files may have changed since.
        self.verification = Stage::Answered;
        self.asking.clear();
        self.spec.limits.max_items = resume.max_items.unwrap_or(self.spec.limits.max_items);
        if let Some(route) = resume.model {
            self.spec.dispatch = Some(route.parse()?);
            self.spec.configured.remove("");
        }
        for (role, answer) in resume.answers {
            self.end_question(self.find(&role)?, Some(answer));
        }
        self.unput = self.questions.keys().copied().collect();
        self.ready.clear();
        self.touched.extend(self.members().chain(self.summariser() + 1..self.roles.len()));
        if retry {
            self.reopen_failed_planning()?;
            self.mark_missed_inputs();
        }

        self.reroute(&resume.reroutes);
        let (planner, summariser) = (self.planner(), self.summariser());
        // Asking the captain again about the same results could turn its "not done" into a success.
        let retry = retry
            && !(self.roles[summariser].admitted
                && self.members().all(|it| self.roles[it].status == RoleStatus::Completed));
        let mut retried = Vec::new();
        for review in self.exhausted_reviews().into_iter().filter(|_| retry && resume.sends_back) {
            self.send_back(&review);
            retried.push(review.author);
        }
        for (position, role) in self.roles.iter_mut().enumerate() {
            (role.work.failover, role.held) = Default::default();
            role.diff.take_if(|_| role.attempts.is_empty());
            role.approval.take_if(|approval| *approval != Approval::Approved);
            let unfinished = matches!(role.status, RoleStatus::Failed | RoleStatus::Blocked | RoleStatus::Cancelled);
            if retry && position != planner && (unfinished || position == summariser) {
                retried.push(position);
                role.reopen();
            } else if role.interrupted {
                role.reopen();
            }
        }
        // A review that is tried again has all its rounds again.
        for review in retried.iter().filter_map(|&role| self.loop_of(role)).collect::<Vec<_>>() {
            self.graph.loops[review].members.iter().for_each(|&member| self.roles[member].revisions = 0);
        }
        for (subjects, answer) in [(&resume.approve, Approval::Approved), (&resume.reject, Approval::Rejected)] {
            for subject in subjects {
                let position = self.find(subject)?;
                self.roles[position].approval.get_or_insert(answer);
                self.roles[position].objection = resume.reasons.get(subject).cloned().unwrap_or_default();
            }
        }
        resume.message.map_or(Ok(()), |text| self.follow_up(text))
    }

    /// A role's routes may have been mended since the snapshot, so they stay.
    fn take_grants(&mut self, granted: &Spec) {
        self.spec.allow.clone_from(&granted.allow);
        let own = self.spec.roles.iter_mut().chain(&mut self.spec.captain).chain([&mut self.lead]);
        for (role, new) in own.zip(granted.roles.iter().chain(&granted.captain).chain(&granted.captain)) {
            *role = RoleSpec { model: role.model.take(), fallback: std::mem::take(&mut role.fallback), ..new.clone() };
        }
    }

    /// The declared order stood in for a planner that failed. If no member has worked by it, the planner tries again.
    fn reopen_failed_planning(&mut self) -> Result<(), String> {
        let planner = self.planner();
        let has_worked = |role: &Role| role.status == RoleStatus::Completed || role.usage.total() > 0;
        if self.roles[planner].status == RoleStatus::Failed && !self.roles[self.members()].iter().any(has_worked) {
            (self.planned_needs, self.graph) = self.graph_with(&[])?;
            self.plan = None;
            self.roles[planner].reopen();
            // What a person approved was the old plan and its tasks.
            self.roles.iter_mut().for_each(|role| role.approval = None);
        }
        Ok(())
    }

    /// A retry leaves completed roles alone. Once their needs complete too, nothing else shows what they lacked.
    fn mark_missed_inputs(&mut self) {
        for role in self.members() {
            let needs = self.graph.needs[role].iter().copied();
            let missed = self.names(needs.filter(|&need| self.missing(role, need).is_some()));
            let role = &mut self.roles[role];
            if role.status == RoleStatus::Completed && role.reason.is_empty() && !missed.is_empty() {
                role.reason = format!("it worked without the output of {missed}, and the resume did not run it again");
            }
        }
    }
}
