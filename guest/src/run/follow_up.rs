//! More work for a run that has ended. Those whom it concerns go on with their conversations, and are judged again.

use teamcell_contract::{Assignment, Compaction, Entry, RoleStatus};

use super::state::{Feedback, State, Work};
use crate::{
    cell::conversation::history::{compact, weight},
    team::spec::SpecRoutes,
};

/// Beyond this much in all, a completed role keeps its conversation without its long results.
const KEPT_BYTES: usize = 16 << 20;

impl State {
    /// Keeps a completed member's conversation for whatever it is told later.
    pub fn keep_conversation(&mut self, role: usize) {
        self.kept_bytes = self.kept_bytes.saturating_add(weight(&self.roles[role].work.history));
        let is_due = self.loop_of(role).is_some() || self.spec.check.is_some() || self.spec.continuable;
        let work = &mut self.roles[role].work;
        work.renew();
        work.is_over = true;
        if self.kept_bytes > KEPT_BYTES && !is_due {
            compact(&mut work.history, &Compaction { entries: usize::MAX, summary: None });
        }
    }

    pub fn follow_up(&mut self, text: String) -> Result<(), String> {
        if self.spec.continuable {
            let role = self.roles.first_mut().filter(|role| role.status == RoleStatus::Completed);
            let role = role.ok_or("a message needs a role that has completed")?;
            role.reopen();
            role.work.renew();
            role.work.history.push(Entry::Message { text });
            return Ok(());
        }
        self.follow_ups.push(text);
        self.earlier_needs.clone_from(&self.planned_needs);
        // Their inputs may change, and a signature covers all that came before it.
        self.roles
            .iter_mut()
            .for_each(|role| compact(&mut role.work.history, &Compaction { entries: 0, summary: None }));
        for lead in [self.planner(), self.summariser()] {
            let lead = &mut self.roles[lead];
            lead.reopen();
            (lead.work, lead.feedback, lead.approval) = Default::default();
        }
        self.plan = None;
        Ok(())
    }

    /// A person has rejected the plan, and said why.
    pub fn plan_again(&mut self) {
        let position = self.planner();
        let planner = &mut self.roles[position];
        let previous = planner.submission.take().unwrap_or_default().to_string();
        let findings =
            format!("The person who set the mission rejected it: {}", std::mem::take(&mut planner.objection));
        planner.send_back(Feedback { previous, findings });
        (planner.approval, self.plan) = (None, None);
    }

    /// Puts the approved plan for the last follow-up to work. One that gives nobody a task concerns everybody.
    pub fn hand_out(&mut self, assignments: &[Assignment]) -> Result<(), String> {
        let given = assignments.iter().filter(|given| !given.task.is_empty());
        let mut tasks = given
            .map(|given| Ok((self.find(&given.role)?, given.task.as_str())))
            .collect::<Result<Vec<_>, String>>()?;
        let is_for_all = tasks.is_empty() || !self.spec.planned();
        if is_for_all {
            tasks = self.members().map(|member| (member, "")).collect();
        }
        let message = self.follow_ups.last().cloned().unwrap_or_default();
        for &(member, task) in &tasks {
            let part = if task.is_empty() { String::new() } else { format!("\n\n# Your part in it\n\n{task}") };
            for worker in Vec::from_iter(self.workers(member)) {
                let (is_judge, own) = (self.is_judge(worker), &mut self.roles[worker]);
                own.reopen();
                if is_judge {
                    (own.work, own.feedback) = (Work::default(), None);
                }
                let is_new = own.work.history.is_empty();
                let text = if is_new {
                    part.trim().into()
                } else {
                    format!("# A follow-up to the mission\n\n{message}{part}")
                };
                own.inbox.extend(Some(text).filter(|text| !text.is_empty()));
            }
            let own = &mut self.roles[member];
            own.reopen();
            (own.revisions, own.approval) = Default::default();
        }
        tasks.iter().filter(|_| !is_for_all).for_each(|&(member, _)| self.judge_again(member));
        self.touched.extend(self.members());
        Ok(())
    }
}
