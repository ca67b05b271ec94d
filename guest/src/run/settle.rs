//! What lies between a role's answer and its end, which is its check and its merge, and the check of the whole run.

use teamcell_contract::{
    Access, Allow, CHECK, Check, CheckStatus, Chore, Effect, Ended, Feature, Outcome, Record, RoleStatus,
};

use super::{
    Transition,
    grants::check_grant,
    ledger::Where,
    outcome::Outcomes,
    state::{Stage, State},
};
use crate::{
    team::value::plain,
    text::{excerpt, fenced},
};

/// How often one check's failure goes back.
const MAX_RETURNS: u32 = 3;
const NAMES_CHARS: usize = 300;

impl Transition<'_> {
    /// Takes a role that has answered one step further.
    pub fn settle(&mut self, role: usize) {
        let state = &*self.state;
        let (answer, spec, name) = (&state.answers[&role], state.spec_of(role), state.name(role).to_owned());
        let (own, command) = (&state.roles[role], spec.check.as_deref().unwrap_or_default());
        let ending = |status, reason| Outcome {
            output: answer.outcome.output.clone(),
            continues: true,
            ..Outcome::new(status, reason)
        };
        let outcome = match (&answer.stage, &state.ledger.failure) {
            (Stage::Answered, _) if spec.check.is_some() => {
                return self.check(name, own.attempts.len(), command.into(), state.place_of(role));
            }
            (Stage::Checking, _) => return,
            (Stage::Checked(CheckStatus::Failed, printed), _) if own.returns < MAX_RETURNS => Outcome {
                message: failure_message(command, printed, own.returns),
                ..ending(Ended::Returned, format!("its check `{command}` failed"))
            },
            (Stage::Checked(status, printed), _) if *status != CheckStatus::Passed => {
                ending(Ended::Failed, format!("its check {}", failure_reason(command, *status, printed)))
            }
            (Stage::Merged, _) => answer.outcome.clone(),
            _ if !spec.isolate => answer.outcome.clone(),
            (_, Some(why)) => ending(Ended::Failed, format!("its changes could not be merged: {why}")),
            (Stage::Conflict(paths), _) if own.has_conflicted => ending(
                Ended::Failed,
                format!("its changes to {} conflict with others'", excerpt(&paths.join(", "), NAMES_CHARS)),
            ),
            (Stage::Conflict(_), _) => return self.begin(Chore::Copy { copy: role.to_string() }),
            (Stage::Rebased(diff), _) => Outcome {
                message: conflict_message(diff),
                ..ending(Ended::Returned, "its changes conflict with others'".into())
            },
            _ => return self.begin(Chore::Merge { role: name }),
        };
        self.close(role, outcome);
    }

    /// With every member settled, takes the run's check one step further. Says whether the run must wait for that.
    pub fn verify(&mut self) -> bool {
        let state = &*self.state;
        let Some(command) = state.spec.check.clone() else { return false };
        match &state.verification {
            Stage::Answered => {
                let (at, attempt) = (state.common_place(), state.checks.len() + 1);
                if !self.waits_for(state.readying(at.clone(), state.check_may_write())) {
                    self.check(CHECK.into(), attempt, command, at);
                }
            }
            Stage::Checked(CheckStatus::Failed, printed) if state.returns < MAX_RETURNS => {
                let Some(role) = state.last_writer() else { return false };
                let (role, message) = (state.name(role).into(), failure_message(&command, printed, state.returns));
                self.record(Record::CheckReturn { role, message });
                self.advance();
            }
            stage => return *stage == Stage::Checking,
        }
        true
    }

    fn check(&mut self, role: String, attempt: usize, command: String, at: Where) {
        let position = self.state.positions.get(&role).copied();
        let (grant, copy) =
            (check_grant(position.map_or(CHECK, |it| &self.state.spec_of(it).name)), self.state.work_copy(at));
        let item = position.and_then(|it| self.state.item_of(it)).map(plain);
        self.record(Record::CheckStart { role: role.clone() });
        self.step.effects.push(Effect::Check(Check { role, attempt: attempt as u32, grant, command, item, copy }));
    }

    /// Takes a check's result, unless it is no longer awaited.
    pub fn checked(&mut self, role: String, attempt: u32, status: CheckStatus, output: String) {
        let state = &*self.state;
        let awaited = match state.positions.get(&role) {
            Some(at) => state.answers.get(at).map(|answer| (&answer.stage, state.roles[*at].attempts.len())),
            None => (role == CHECK).then_some((&state.verification, state.checks.len() + 1)),
        };
        if awaited == Some((&Stage::Checking, attempt as usize)) {
            self.record(Record::CheckEnd { role, status, output });
        }
    }

    /// Gives up the run's check, if it has begun.
    pub fn stop_verifying(&mut self) -> Option<Effect> {
        let attempt = (self.state.verification == Stage::Checking).then(|| self.state.checks.len() as u32 + 1)?;
        self.checked(CHECK.into(), attempt, CheckStatus::NotRun, "the run was stopped".into());
        Some(Effect::Stop { role: CHECK.into(), attempt })
    }
}

impl State {
    pub fn check_may_write(&self) -> bool {
        self.spec.allow.contains(&Allow::Write) || self.has(Feature::UnboundShells)
    }

    /// Why the run's check keeps it from completing, if it does.
    pub fn unverified(&self) -> Option<String> {
        let command = self.spec.check.as_ref()?;
        match &self.verification {
            Stage::Checked(CheckStatus::Passed, _) => None,
            Stage::Checked(status, printed) => Some(format!("the check {}", failure_reason(command, *status, printed))),
            _ => Some(format!("the check `{command}` was not run")),
        }
    }

    /// The member that last changed files, or else the last that could have. Nobody mends a run that has failed anyway.
    fn last_writer(&self) -> Option<usize> {
        let ended = |role: &usize| self.roles[*role].attempts.last().map(|attempt| attempt.ended_at);
        let may_mend = |role: &usize| {
            self.is_member(*role)
                && self.roles[*role].status == RoleStatus::Completed
                && self.spec_of(*role).workspace == Some(Access::Write)
        };
        let writers =
            |names: &[String]| names.iter().filter_map(|name| self.find(name).ok()).filter(may_mend).max_by_key(ended);
        let last = self.ledger.entries.iter().rev().find_map(|entry| writers(&entry.roles));
        let is_whole =
            self.members().all(|role| matches!(self.roles[role].status, RoleStatus::Completed | RoleStatus::Skipped));
        last.or_else(|| self.members().flat_map(|role| self.workers(role)).filter(may_mend).max_by_key(ended))
            .filter(|_| is_whole)
    }
}

fn failure_message(command: &str, printed: &str, returns: u32) -> String {
    format!(
        "The work is not accepted. teamcell ran this check, and it failed:\n\n{}\n\nIt printed:\n\n{}\n\nFind the cause and \
         fix it, without weakening the check or the tests, and then hand over your whole result again. If you cannot, \
         begin with NOT DONE. This is try {} of {}.",
        fenced(command),
        fenced(printed),
        returns + 2,
        MAX_RETURNS + 1
    )
}

/// A command's last words usually say what went wrong.
fn failure_reason(command: &str, status: CheckStatus, printed: &str) -> String {
    let mut last: Vec<&str> = printed.lines().rev().filter(|line| !line.trim().is_empty()).take(2).collect();
    last.reverse();
    let what = if status == CheckStatus::Failed { "failed" } else { "could not be run" };
    format!("`{command}` {what}: {}", excerpt(&last.join(" "), NAMES_CHARS))
}

fn conflict_message(diff: &str) -> String {
    format!(
        "Your changes could not be merged, because others changed the same places meanwhile. Your copy now has their \
         work, and all of yours except this:\n\n{}\n\nRead those files again, redo your change on top of theirs, and hand \
         over your whole result again. A second conflict fails your work.",
        fenced(diff)
    )
}
