//! What the operator can tell a run.

use teamcell_contract::{
    Approval, CAPTAIN, Command, Effect, Ended, Outcome, Record, Resume, RoleStatus, RunStatus, Settings, Skipped,
};
use teamcell_yaml::suggest;

use super::{Transition, grants::require_features, outcome::Outcomes, talk::require_words};
use crate::{
    problem::{Problem, Result},
    team::{
        settings::{SettingsChecks, recorded},
        spec::SpecRoutes,
    },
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
            Command::Abandon => self.abandon(),
            Command::Switch { role, route, settings } => self.switch(role, route, &settings)?,
            Command::Say(say) if self.state.said.contains(&say.id) => {}
            Command::Say(_) | Command::Answer { text: Some(_), .. } if self.state.end.is_some() => {
                return Err(Problem::refused(
                    "not-running",
                    format!("run {} is not running; a resume takes answers and messages", self.state.id),
                ));
            }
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
            Command::Say(say) => self.say(say)?,
            Command::Answer { role, text } => self.reply(&role, text)?,
            Command::Approve { subject } => self.answer(&subject, Approval::Approved, String::new())?,
            Command::Reject { subject, reason } => self.answer(&subject, Approval::Rejected, reason)?,
            Command::Defer { subject } => self.answer(&subject, Approval::Deferred, String::new())?,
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
            Some(_) if !state.spec.continuable && state.spec.team.id.starts_with("subagent:") => {
                let why = "only a subagent that started with `backgroundMode: continuable` does";
                let message = format!("run {} takes no further message; {why}", state.id);
                return Err(Problem::refused("not-continuable", message));
            }
            Some(_) if !completed && (state.spec.continuable || !matches!(state.end, Some((RunStatus::Failed, _)))) => {
                let message = format!("run {} is not done with what it has been given; resume it first", state.id);
                return Err(Problem::refused("not-finished", message));
            }
            Some(text) => require_words(text)?,
            None => {}
        }
        let of_subject = |(name, reason): (&String, &String)| {
            Ok((state.name(self.subject(name)?).to_owned(), reason.trim().to_owned()))
        };
        resume.reasons = resume.reasons.iter().map(of_subject).collect::<Result<_>>()?;
        let of_asker = |(name, text): (&String, &String)| {
            require_words(text).and(Ok((state.name(state.asker(name)?).to_owned(), text.clone())))
        };
        resume.answers = resume.answers.iter().map(of_asker).collect::<Result<_>>()?;
        let settings = resume.settings.clone().unwrap_or_default();
        let route = resume
            .model
            .map(|typed| settings.route(&typed).map_err(|fault| Problem::invalid(fault.code, fault.message)));
        resume.model = route.transpose()?.map(String::from);
        let max_items = settings.limits.get("maxItems").map(|limit| (*limit).min(u32::MAX.into()) as usize);
        resume.max_items = max_items.filter(|limit| *limit > state.spec.limits.max_items);
        for subject in resume.approve.iter_mut().chain(&mut resume.reject) {
            *subject = state.name(self.subject(subject)?).into();
        }
        // The resume would go on to run it.
        if let Some(name) =
            resume.reject.iter().find(|name| state.roles[state.positions[*name]].approval == Some(Approval::Approved))
        {
            return Err(Problem::refused(
                "not-waiting",
                format!("{name} has been approved already, so nothing was done"),
            ));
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

    fn abandon(&mut self) {
        if matches!(self.state.end, None | Some((RunStatus::Paused, _))) {
            self.interrupt();
            self.record(Record::End { status: RunStatus::Cancelled, reason: CANCELLED.into() });
        }
    }

    fn switch(&mut self, role: Option<String>, route: Option<String>, settings: &Settings) -> Result<()> {
        let state = &*self.state;
        let key = |name: String| {
            if name == CAPTAIN { Ok(name) } else { state.named(&name).map(|it| state.route_key(it).into()) }
        };
        let role = role.map(key).transpose()?;
        let route = route.map(|typed| settings.route(&typed)).transpose();
        let route = route.map_err(|fault| Problem::invalid(fault.code, fault.message))?;
        if route.is_some() || !state.chosen.is_empty() {
            self.record(Record::Switch { role, route });
        }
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
        let named = self.state.named(name)?;
        // Without a plan the members would start in their declared order.
        if named == self.state.planner() && (self.state.plan.is_none() || self.state.lacks_approval(named)) {
            self.record(Record::Cancel { reason: CANCELLED.into() });
            return Ok(());
        }
        let all = if self.state.roles[named].is_fanned { self.state.workers(named).collect() } else { vec![named] };
        for role in all {
            match self.state.roles[role].status {
                RoleStatus::Running => self.stop(role, Outcome::new(Ended::Cancelled, CANCELLED)),
                RoleStatus::Pending => self.skip(role, Skipped::Cancelled, CANCELLED.into()),
                _ => {}
            }
        }
        Ok(())
    }

    fn answer(&mut self, subject: &str, state: Approval, reason: String) -> Result<()> {
        let role = self.subject(subject)?;
        let own = &self.state.roles[role];
        // An answer can cross its role's cancellation, and must not count for a later resume.
        let waits = role == self.state.planner() || own.status == RoleStatus::Pending;
        if waits && !matches!(own.approval, Some(Approval::Approved | Approval::Rejected)) {
            self.record(Record::Approval {
                subject: self.state.name(role).into(),
                state,
                reason: reason.trim().into(),
            });
        }
        Ok(())
    }

    /// Finds what a person means to approve.
    fn subject(&self, name: &str) -> Result<usize> {
        let state = &*self.state;
        state.named(name).ok().filter(|&role| state.wants_approval(role)).ok_or_else(|| {
            let subjects = (0..state.roles.len()).filter(|&role| state.wants_approval(role));
            let fix = suggest(name, subjects.map(|role| state.name(role)));
            Problem::invalid("unknown-role", format!("{name:?} is not something that this run needs approved; {fix}"))
        })
    }
}
