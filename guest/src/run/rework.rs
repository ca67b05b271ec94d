//! How work goes back to a role: after a review, a check or a conflict.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use teamcell_contract::{CHECK, Entry, RoleStatus, ToolResult};

use super::{
    ledger::Reach,
    state::{Feedback, Role, Stage, State, Work},
};
use crate::team::graph::Loop;

impl State {
    /// Whether a role that has completed keeps its conversation.
    pub fn may_be_sent_back(&self, role: usize) -> bool {
        self.is_member(role)
            && (!self.is_judge(role)
                || self.may_write(role)
                || self.loop_of(role).is_some_and(|review| self.graph.loops[review].author == role))
    }

    pub fn revise(&mut self, author: &str) -> Result<(), String> {
        let review = self.graph.loop_of.get(self.find(author)?).copied().flatten();
        let review = self.graph.loops[review.ok_or_else(|| format!("{author:?} has no reviewer"))?].clone();
        if review.members.iter().any(|&member| !self.roles[member].status.is_settled()) {
            return Err(format!("the review of {author:?} is not over"));
        }
        self.send_back(&review);
        Ok(())
    }

    /// The author goes on with its conversation. The others get new inputs, so they begin anew.
    pub fn send_back(&mut self, review: &Loop) {
        let to_authors: BTreeMap<usize, String> =
            self.workers(review.author).map(|it| (it, self.findings(review, it))).collect();
        let to_all = self.findings(review, review.author);
        for &member in &review.members {
            for worker in Vec::from_iter(self.workers(member)) {
                let findings =
                    self.partner(worker, review.author).and_then(|author| to_authors.get(&author)).unwrap_or(&to_all);
                let role = &mut self.roles[worker];
                if findings.is_empty() && role.status == RoleStatus::Completed {
                    continue;
                }
                if member == review.author && role.work.history.iter().any(|entry| entry.reply().is_some()) {
                    role.reopen();
                    role.work.tell(format!("# Findings of the last review\n\n{findings}\n\nDeal with these findings, and hand over your whole result again."));
                } else {
                    let previous = mem::take(&mut role.output);
                    role.send_back(Feedback { previous, findings: findings.clone() });
                }
            }
            if self.spec_of(member).for_each.is_some() {
                self.roles[member].reopen();
                self.roles[member].revisions += 1;
            }
        }
        self.touched.extend(&review.members);
    }

    /// After the run's check has failed.
    pub fn return_to(&mut self, worker: usize, message: String) {
        let member = self.member_of(worker);
        self.judge_again(member);
        [member, worker].into_iter().for_each(|role| self.roles[role].reopen());
        self.roles[worker].work.tell(message);
        self.returns += 1;
    }

    /// The member works again, so no verdict on its earlier work holds.
    pub fn judge_again(&mut self, member: usize) {
        let (mut after, mut pending) = (BTreeSet::new(), self.graph.waiters[member].clone());
        while let Some(role) = pending.pop() {
            pending.extend(after.insert(role).then(|| &self.graph.waiters[role]).into_iter().flatten());
        }
        let review = self.graph.loop_of[member];
        let reviewers = review.map_or(Vec::new(), |review| self.graph.loops[review].reviewers.clone());
        for role in after {
            let is_outside = self.graph.loop_of[role] != review;
            if self.spec_of(role).verdict || (review.is_some() && !is_outside) {
                for worker in Vec::from_iter(self.workers(role).chain([role])) {
                    let role = &mut self.roles[worker];
                    role.reopen();
                    (role.revisions, role.feedback, role.work) = Default::default();
                }
            }
            if self.roles[role].status == RoleStatus::Pending {
                // The roles in between do not work again, so they no longer hold it back.
                for &first in reviewers.iter().filter(|_| is_outside).chain([&member]) {
                    self.graph.waits[role].push(first);
                    self.graph.waiters[first].push(role);
                }
                self.touched.insert(role);
            }
        }
        self.touched.insert(member);
        // Its value may change too. What is still the same in it costs nothing.
        for role in self.graph.waiters[member].clone() {
            if self.roles[role].status.is_settled() && self.rests_on(role, member) {
                self.roles[role].reopen();
                self.judge_again(role);
            }
        }
    }

    /// A check begins or ends. It may write as a shell does.
    pub fn advance_check(&mut self, name: &str, stage: Stage) -> Result<(), String> {
        let role = if name == CHECK { None } else { Some(self.find(name)?) };
        let at = role.map_or(self.common_place(), |role| self.place_of(role));
        match (&stage, role) {
            (Stage::Checked(status, printed), Some(role)) => {
                self.roles[role].checks.push(*status);
                self.roles[role].printed.clone_from(printed);
            }
            (Stage::Checked(status, _), None) => self.checks.push(*status),
            (_, Some(role)) => self.mark(role, CHECK, CHECK, None),
            (_, None) if self.check_may_write() => {
                self.ledger.mark(&at, CHECK, CHECK, Reach::Beneath(vec![String::new()]))
            }
            _ => {}
        }
        if stage != Stage::Checking {
            self.ledger.end_call(&at, name, None);
        }
        match role {
            Some(role) => {
                self.answers.get_mut(&role).ok_or_else(|| format!("{name:?} has not answered"))?.stage = stage
            }
            None => self.verification = stage,
        }
        Ok(())
    }
}

impl Role {
    pub fn reopen(&mut self) {
        (self.status, self.verdict, self.interrupted) = (RoleStatus::Pending, None, false);
        (self.output, self.reason, self.admitted, self.diff, self.returns, self.has_conflicted) = Default::default();
        (self.slips, self.submission, self.is_fanned) = Default::default();
    }

    pub fn send_back(&mut self, feedback: Feedback) {
        self.reopen();
        self.revisions += 1;
        (self.feedback, self.work) = (Some(feedback), Work::default());
    }
}

impl Work {
    /// Keeps the conversation, with a new allowance of turns and tries.
    pub fn renew(&mut self) {
        let Self { history, delegations, shed, follow_ups, .. } = mem::take(self);
        *self = Self { history, delegations, shed, follow_ups, ..Self::default() };
    }

    /// Goes on with a conversation that had ended, perhaps in a submitting call.
    pub fn tell(&mut self, text: String) {
        self.renew();
        let since = self.history.iter().rev().take_while(|entry| entry.reply().is_none());
        let answered = since.filter(|entry| matches!(entry, Entry::ToolEnd(_))).count();
        let calls = self.history.iter().rev().find_map(Entry::reply).into_iter().flat_map(|reply| &reply.calls);
        let result =
            |id| Entry::ToolEnd(ToolResult { id, content: "Your turn ended here.".into(), ..ToolResult::default() });
        let results: Vec<Entry> = calls.skip(answered).map(|call| result(call.id.clone())).collect();
        self.history.extend(results.into_iter().chain([Entry::Message { text }]));
    }
}
