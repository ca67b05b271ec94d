//! What the operator can tell a run.

use teamcell_contract::{
    Approval, Command, Effect, Ended, Outcome, PLAN, Record, Resume, RoleStatus, RunStatus, Skipped,
};
use teamcell_yaml::suggest;

use super::{Transition, grants::require_features, outcome::Outcomes};
use crate::{
    problem::{Problem, Result},
    team::{settings::recorded, spec::SpecRoutes},
};

const CANCELLED: &str = "cancelled by the operator";
const MAX_REFUSALS: usize = 20;

impl Transition<'_> {
    /// Records nothing unless it succeeds.
    pub fn command(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Overrides(overrides) => self.state.overrides = overrides,
            Command::Resume(resume) => self.resume(resume)?,
            Command::Tend { wish, done } => self.tend(wish, done),
            // An answer or a cancellation can cross the run's end on its way.
            _ if self.state.end.is_some() => {}
            Command::Cancel { role: None } => self.record(Record::Cancel { reason: CANCELLED.into() }),
            Command::Cancel { role: Some(name) } => self.cancel(&name)?,
            Command::Done(found) if self.state.ledger.chore.is_some() => self.record(Record::TaskEnd(found)),
            Command::Checked { role, attempt, status, output } => self.checked(role, attempt, status, output),
            Command::Refused(refusal) => {
                let known = &self.state.refusals;
                if known.len() < MAX_REFUSALS && !known.iter().any(|it| it.flag == refusal.flag) {
                    self.record(Record::Refusal(refusal));
                }
            }
            Command::Approve { subject } => self.answer(&subject, Approval::Approved)?,
            Command::Reject { subject } => self.answer(&subject, Approval::Rejected)?,
            Command::Defer { subject } => self.answer(&subject, Approval::Deferred)?,
            _ => return Err(Problem::invalid("invalid-json", "command: it is not known here")),
        }
        Ok(())
    }

    fn resume(&mut self, mut resume: Resume) -> Result<()> {
        let state = &*self.state;
        let completed = matches!(state.end, Some((RunStatus::Completed, _)));
        match &resume.message {
            None if completed => {
                self.step.effects.push(Effect::End { status: RunStatus::Completed });
                return Ok(());
            }
            Some(_) if !state.spec.continuable => {
                let why = "only a subagent that started with `backgroundMode: continuable` does";
                let message = format!("run {} takes no further message; {why}", state.id);
                return Err(Problem::refused("not-continuable", message));
            }
            Some(_) if !completed => {
                let message = format!("run {} has not answered its last message; resume it first", state.id);
                return Err(Problem::refused("not-finished", message));
            }
            Some(text) if text.trim().is_empty() => {
                return Err(Problem::invalid("empty-mission", "the message is empty"));
            }
            _ => {}
        }
        for subject in resume.approve.iter_mut().chain(&mut resume.reject) {
            *subject = state.name(self.subject(subject)?).into();
        }
        let spec = resume.granted.as_ref().map_or(&state.spec, |granted| &granted.spec);
        if !spec.roles.iter().map(|role| &role.name).eq(state.spec.roles.iter().map(|role| &role.name)) {
            return Err(Problem::invalid("invalid-spec", "the grants are those of another run's roles"));
        }
        require_features(spec, &resume.features)?;
        resume.sends_back = !state.exhausted_reviews().is_empty();
        resume.reroutes = resume.settings.take().map(|settings| state.mended_routes(&settings)).unwrap_or_default();
        resume.providers = resume.providers.map(recorded).filter(|providers| *providers != state.spec.providers);
        if resume.budget.money.is_some() {
            let mut repriced = state.spec.clone();
            repriced.providers.extend(resume.providers.clone().into_iter().flatten());
            repriced.check_budget(resume.budget, &state.overrides)?;
        }

        self.record(Record::Resume(resume));
        self.interrupt();
        Ok(())
    }

    /// Closes what a process that has died left open.
    pub fn interrupt(&mut self) {
        self.stop_verifying();
        for role in self.state.running.clone() {
            let outcome = match &self.state.roles[role].work.fatal {
                Some(message) => Outcome::stopped(message),
                None => Outcome::new(Ended::Interrupted, "the process that drove the run ended"),
            };
            self.close(role, outcome);
        }
    }

    fn cancel(&mut self, name: &str) -> Result<()> {
        let role = *self.state.positions.get(name).ok_or_else(|| {
            let fix = suggest(name, self.state.members().map(|member| self.state.name(member)));
            Problem::invalid("unknown-role", format!("the run has no role {name:?}; {fix}"))
        })?;
        match self.state.roles[role].status {
            RoleStatus::Running => self.stop(role, Outcome::new(Ended::Cancelled, CANCELLED)),
            RoleStatus::Pending => self.skip(role, Skipped::Cancelled, CANCELLED.into()),
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, subject: &str, state: Approval) -> Result<()> {
        let role = self.subject(subject)?;
        if !matches!(self.state.roles[role].approval, Some(Approval::Approved | Approval::Rejected)) {
            self.record(Record::Approval { subject: self.state.name(role).into(), state });
        }
        Ok(())
    }

    /// Finds what a person means to approve. `plan` is the plan, unless a member has that name.
    fn subject(&self, name: &str) -> Result<usize> {
        let state = &*self.state;
        let found = state.positions.get(name).or(state.positions.get(PLAN).filter(|_| name == "plan"));
        found.copied().filter(|&role| state.wants_approval(role)).ok_or_else(|| {
            let subjects = (0..state.roles.len()).filter(|&role| state.wants_approval(role));
            let fix = suggest(name, subjects.map(|role| state.name(role)));
            Problem::invalid("unknown-role", format!("{name:?} is not something that this run needs approved; {fix}"))
        })
    }
}
