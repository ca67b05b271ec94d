//! Which task on the files is due. One is performed at a time, and nothing starts meanwhile.

use teamcell_contract::{Chore, Delta, Effect, Record, RoleStatus, RunStatus};

use super::{
    Transition,
    ledger::{Mark, Where},
    state::State,
};
use crate::recorder::{Form, Job};

impl Transition<'_> {
    /// Begins a chore, if there is one, and says whether the run must wait for one.
    pub fn waits_for(&mut self, chore: Option<Chore>) -> bool {
        if let Some(chore) = chore.filter(|_| self.state.ledger.chore.is_none()) {
            self.begin(chore);
        }
        self.state.ledger.chore.is_some()
    }

    pub fn begin(&mut self, chore: Chore) {
        let grant = if let Chore::Merge { role } = &chore {
            Some(self.state.spec_of(self.state.positions[role]).name.clone())
        } else {
            None
        };
        self.step.effects.push(Effect::Task(self.state.job(&chore).task(&self.state.id, grant)));
        self.record(Record::TaskStart(chore));
    }
}

impl State {
    /// A look at where a role has finished, or the removal of a copy whose work is merged.
    pub fn loose_end(&self) -> Option<Chore> {
        let status = |role: usize| self.roles[role].status;
        let is_at_work = |role: &usize| status(*role) == RoleStatus::Running && !self.answers.contains_key(role);
        let is_over = |mark: &Mark| mark.call.is_none() && !self.positions.get(&mark.role).is_some_and(is_at_work);
        self.ledger.places.iter().filter(|_| self.is_recording()).find_map(|(at, place)| {
            if place.marks.iter().any(is_over) {
                return Some(Chore::Scan { copy: at.clone(), admit: None });
            }
            let copy = at.clone()?;
            let is_spent =
                copy.parse().map_or_else(|_| self.is_all_applied(), |role| status(role) == RoleStatus::Completed);
            is_spent.then_some(Chore::Discard { copy })
        })
    }

    fn is_all_applied(&self) -> bool {
        matches!(self.end, Some((RunStatus::Completed, _))) && self.ledger.entries.iter().all(|entry| entry.is_applied)
    }

    /// What must be done before the role starts.
    pub fn preparation(&self, role: usize) -> Option<Chore> {
        self.showing(role)
            .filter(|_| self.is_judge(role))
            .or_else(|| self.readying(self.place_of(role), self.may_write(role)))
    }

    /// Makes the diff for the role, or for whoever approves it.
    pub fn showing(&self, role: usize) -> Option<Chore> {
        let lacks = self.is_recording() && self.roles[role].diff.is_none() && !self.ledger.entries.is_empty();
        lacks.then(|| Chore::Show { role: self.name(role).into() })
    }

    /// Makes a copy that is missing. With `writes`, it keeps the user's latest changes from being taken for a role's.
    pub fn readying(&self, at: Where, writes: bool) -> Option<Chore> {
        match at {
            _ if !self.is_recording() => None,
            None => (writes && !self.ledger.is_fresh).then_some(Chore::Scan { copy: None, admit: None }),
            Some(_) if self.ledger.places.contains_key(&at) => None,
            Some(copy) => self.readying(self.source_of(&copy), true).or(Some(Chore::Copy { copy })),
        }
    }

    fn job(&self, chore: &Chore) -> Job {
        let ledger = &self.ledger;
        let position = |role: &String| self.positions[role];
        let merge = |into: Where, steps: Vec<Delta>| Job::Merge {
            into: ledger.site(&into, steps.iter().map(|it| &it.path)),
            steps,
        };
        let moving = || ledger.moving(chore).into_iter().map(|at| ledger.entries[at].delta.clone());
        match chore {
            Chore::Scan { copy, admit } => Job::Scan { site: ledger.site(copy, admit), cwd: self.spec.cwd.clone() },
            Chore::Copy { copy } => {
                let steps = ledger.steps(|entry| entry.held.as_ref() == Some(copy));
                Job::Copy { from: ledger.site(&self.source_of(copy), []), copy: copy.clone(), steps }
            }
            Chore::Merge { role } => {
                merge(self.common_place(), ledger.steps(|entry| self.merges(position(role), entry)))
            }
            Chore::Show { role } => {
                Job::Diff { steps: ledger.steps(|entry| self.is_shown(position(role), entry)), form: Form::Preview }
            }
            Chore::Discard { copy } => Job::Discard { copy: copy.clone() },
            Chore::Undo(_) => {
                let backwards = |Delta { path, before, after }| Delta { path, before: after, after: before };
                merge(None, moving().rev().map(backwards).collect())
            }
            _ => merge(None, moving().collect()),
        }
    }
}
