//! What a person can do with the changes of a run: read them, take them back and put them in.

use teamcell_contract::{CHECK, Chore, Effect, Found, Moved, Query, Record, Selection, Task};

use super::{Transition, state::State};
use crate::{
    problem::{Problem, Result},
    recorder::{Form, Job},
    team::policy::holds,
};

const MAX_NAMED: usize = 20;

impl Transition<'_> {
    pub fn tend(&mut self, wish: Option<Chore>, done: Option<Box<Found>>) {
        match (done, self.state.ledger.chore.clone()) {
            (Some(found), Some(chore)) => {
                let moved = matches!(chore, Chore::Undo(_) | Chore::Apply(_)).then(|| self.state.moved(&chore, &found));
                self.record(Record::TaskEnd(found));
                if let Some(moved) = moved {
                    return self.step.effects.push(Effect::Moved(moved));
                }
            }
            _ => self.interrupt(),
        }
        match self.state.loose_end().map_or_else(|| self.state.grant(wish), Ok) {
            Ok(chore) => self.begin(chore),
            Err(moved) => self.step.effects.push(Effect::Moved(moved)),
        }
    }
}

impl State {
    pub fn query(&self, query: Query) -> Result<Option<Task>> {
        let (selection, form) = match query {
            Query::Patch(selection) => (selection, Form::Patch),
            Query::Preview(selection) => (selection, Form::Preview),
            Query::Stat(selection) => (selection, Form::Stat),
            Query::Forget => return Ok(self.ledger.rules.as_ref().map(|_| Job::Forget.task(&self.id, None))),
            _ => return Err(Problem::invalid("invalid-json", "query: it is not known here")),
        };
        let selection = self.resolve(selection)?;
        let steps = self.ledger.steps(|entry| entry.is_in(&selection));
        Ok((!steps.is_empty()).then(|| Job::Diff { steps, form }.task(&self.id, None)))
    }

    /// Refuses a role or a path that the run has nothing of, since a slip would otherwise look like success.
    fn resolve(&self, Selection { paths, role }: Selection) -> Result<Selection> {
        if let Some(why) = self.unrecorded().filter(|_| self.ledger.entries.is_empty()) {
            return Err(Problem::refused("unrecorded", format!("the changes of run {} are not known: {why}", self.id)));
        }
        role.iter().filter(|name| *name != CHECK).try_for_each(|name| self.named(name).map(drop))?;
        let changed = || self.ledger.entries.iter().map(|entry| entry.delta.path.as_str());
        let find = |typed: String| {
            let path = typed.split('/').filter(|name| !matches!(*name, "" | ".")).collect::<Vec<_>>().join("/");
            if path.is_empty() || changed().any(|file| holds(&path, file)) {
                return Ok(path);
            }
            Err(Problem::invalid("unchanged-path", format!("the run changed nothing at {typed:?}")))
        };
        Ok(Selection { paths: paths.into_iter().map(find).collect::<Result<_>>()?, role })
    }

    /// The chore that a wish comes to, or else the answer to it.
    fn grant(&self, wish: Option<Chore>) -> Result<Chore, Moved> {
        let refused = |Problem { code, message, .. }| Moved { problem: Some(code), message, ..Moved::default() };
        let (chore, idle) = match wish {
            Some(Chore::Undo(it)) => (Chore::Undo(self.resolve(it).map_err(refused)?), "undo: the workspace has none"),
            Some(Chore::Apply(it)) => {
                (Chore::Apply(self.resolve(it).map_err(refused)?), "apply: the workspace has all")
            }
            _ => return Err(Moved::default()),
        };
        if self.ledger.moving(&chore).is_empty() {
            return Err(Moved { message: format!("There is nothing to {idle} of these changes."), ..Moved::default() });
        }
        Ok(chore)
    }

    fn moved(&self, chore: &Chore, found: &Found) -> Moved {
        let (verb, done) = if matches!(chore, Chore::Undo(_)) { ("undo", "Undid") } else { ("apply", "Applied") };
        let mut paths: Vec<String> = found.written.iter().map(|write| write.path.clone()).collect();
        paths.sort();
        let entries = || self.ledger.moving(chore).into_iter().map(|at| &self.ledger.entries[at]);
        let (problem, mut message) = match (&found.error, found.conflicts.as_slice()) {
            (Some(error), _) => (Some("failed"), format!("the {verb} stopped: {error}. Repeat it to go on")),
            (None, []) if paths.is_empty() => (None, format!("There was nothing left to {verb}.")),
            (None, []) => (None, format!("{done} the changes to:{}", listed(&paths))),
            (None, conflicts) => {
                let why = "have changed in the same places since. Name the other paths to take only those";
                (Some("conflict"), format!("nothing was changed, because these files {why}:{}", listed(conflicts)))
            }
        };
        if let (None, Some(entry)) = (problem, entries().find(|entry| entry.held.is_some())) {
            message += &format!("\nThese include the work of {}, which did not complete.", entry.roles.join(", "));
        }
        if let (None, Some(why)) = (problem, self.unrecorded()) {
            message += &format!("\nThe run may have changed more: {why}.");
        }
        Moved { paths, conflicts: found.conflicts.clone(), problem: problem.map(Into::into), message }
    }
}

fn listed(paths: &[String]) -> String {
    let more = paths.len().checked_sub(MAX_NAMED + 1).map(|more| format!("and {} more", more + 1));
    paths.iter().take(MAX_NAMED).chain(&more).map(|line| format!("\n  {line}")).collect()
}
