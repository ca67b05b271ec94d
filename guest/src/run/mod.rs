//! What runs in the coordinator, which sees nothing.
//!
//! A run is a state machine. Every decision becomes a record, and the state is the fold of the records, so a run can
//! be rebuilt from its journal at any point.

mod brief;
mod chores;
mod command;
mod facts;
pub mod failover;
pub mod failure;
mod fan;
mod fold;
mod follow_up;
mod grants;
mod ledger;
pub mod markup;
mod mend;
mod note;
mod notice;
mod outcome;
mod output;
mod page;
mod persona;
mod places;
mod plan;
mod prose;
mod readiness;
mod rehearsal;
mod reopen;
mod report;
mod review;
mod rework;
mod schedule;
mod settle;
mod state;
mod talk;
mod tend;
mod transcript;
mod view;
mod widening;

use serde::{Deserialize, de::IgnoredAny};
use teamcell_contract::{
    Command, Effect, Event, Head, HeldSkills, Line, Note, Order, Query, Record, RoleSkills, RoleSpec, RunSummary, Spec,
    Task, View, ViewOptions,
};

use self::{state::State, view::Board};
use crate::problem::{Problem, Result, from_json, to_json};

pub use grants::{grants, require_features, routes};
pub use persona::{Setting, fill, grant_notes};
pub use rehearsal::rehearse;
pub use transcript::transcript;
pub use widening::widenings;

/// Of the journal's format.
const VERSION: u32 = 1;

pub struct Run {
    state: State,
    /// The journal's first line.
    head: String,
    /// How many lines were replayed.
    lines: usize,
}

/// What follows from one event. The records are synced before anything else in it is acted on.
#[derive(Debug, Default)]
pub struct Step {
    pub records: Vec<String>,
    pub effects: Vec<Effect>,
    pub order: Option<Order>,
    pub notes: Vec<Note>,
}

/// A step in the making.
struct Transition<'a> {
    state: &'a mut State,
    now: u64,
    step: Step,
}

impl Transition<'_> {
    fn record(&mut self, record: Record) {
        self.step.notes.extend(self.state.note(self.now, &record));
        self.step.records.push(to_json(&Line { record: &record, at: self.now }));
        self.state.fold(self.now, record).expect("the coordinator keeps the journal's invariant");
    }
}

impl Run {
    pub fn start(now: u64, id: String, spec: Spec, manifest: &str) -> Result<(Self, Step)> {
        from_json::<IgnoredAny>("manifest", manifest)?;
        require_features(&spec, &spec.features)?;
        let first = Head { version: VERSION, run: id, at: now, spec };
        // In valid JSON, a line break is only ever white space.
        let own = to_json(&first);
        let parts =
            [&own[..own.len() - 1], r#","manifest":"#].into_iter().chain(manifest.split(['\n', '\r'])).chain(["}"]);
        let head = parts.collect::<Vec<_>>().concat();
        drop(own);
        let step = Step { records: vec![head.clone()], ..Step::default() };
        let mut state = State::new(first).map_err(|why| Problem::invalid("invalid-spec", why))?;
        let mut transition = Transition { state: &mut state, now, step };
        transition.advance();
        let step = transition.step;
        Ok((Self { state, head, lines: 1 }, step))
    }

    /// Returns the run and the length of the journal's whole lines. Nothing was done on the word of a line that was
    /// not synced, so a torn one is left out.
    pub fn replay(journal: &[u8]) -> Result<(Self, usize)> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let end =
            memchr::memchr(b'\n', journal).ok_or_else(|| Problem::refused("empty-journal", "the run never started"))?;
        let (first, rest) = journal.split_at(end + 1);
        let Versioned { version } = serde_json::from_slice(first).map_err(|error| corrupt(1, &error))?;
        if version != VERSION {
            let message = format!("the journal has version {version}, and this teamcell reads version {VERSION}");
            return Err(Problem::refused("unsupported-version", message));
        }
        let head = String::from_utf8(first.trim_ascii().into()).map_err(|error| corrupt(1, &error))?;
        let first = serde_json::from_str(&head).map_err(|error| corrupt(1, &error))?;
        let mut run = Self { state: State::new(first).map_err(|why| corrupt(1, &why))?, head, lines: 1 };
        let whole = end + 1 + run.extend(rest)?;
        Ok((run, whole))
    }

    /// Goes on with a replay, and returns the length of the whole lines in `more`.
    pub fn extend(&mut self, more: &[u8]) -> Result<usize> {
        let mut whole = 0;
        for end in memchr::memchr_iter(b'\n', more) {
            let line = &more[std::mem::replace(&mut whole, end + 1)..end];
            self.lines += 1;
            if !line.trim_ascii().is_empty() {
                let Line { record, at } = serde_json::from_slice(line).map_err(|error| corrupt(self.lines, &error))?;
                self.state.fold(at, record).map_err(|why| corrupt(self.lines, &why))?;
            }
        }
        Ok(whole)
    }

    pub fn report(&mut self, now: u64, role: &str, attempt: u32, event: Event) -> Step {
        let is_open = |&role: &usize| {
            self.state.running.contains(&role)
                && !self.state.answers.contains_key(&role)
                && self.state.roles[role].attempts.len() == attempt as usize
        };
        let Some(role) = self.state.positions.get(role).copied().filter(is_open) else {
            return Step { order: Some(Order::Stop), ..Step::default() };
        };
        let mut transition = Transition { state: &mut self.state, now, step: Step::default() };
        let order = transition.report(role, event);
        if order == Order::Stop {
            transition.advance();
        }
        Step { order: Some(order), ..transition.step }
    }

    pub fn command(&mut self, now: u64, command: Command) -> Result<Step> {
        // Overrides may be sent to a replayed run before it is resumed, when nothing may start yet.
        let advances =
            !matches!(command, Command::Overrides(_) | Command::Refused(_) | Command::Say(_) | Command::Tend { .. });
        let mut transition = Transition { state: &mut self.state, now, step: Step::default() };
        transition.command(command)?;
        if advances {
            transition.advance();
        }
        Ok(transition.step)
    }

    pub fn view(&self, options: ViewOptions) -> Board {
        self.state.board(options)
    }

    pub fn outline(&self, live: bool) -> View {
        self.state.outline(live)
    }

    pub fn query(&self, query: Query) -> Result<Option<Task>> {
        self.state.query(query)
    }

    pub fn snapshot(&self) -> String {
        self.state.granted.as_ref().map_or_else(|| self.head.clone(), to_json)
    }

    /// What a listing shows of the run, and what it needs of the skill library.
    pub fn summary(&self, live: bool) -> RunSummary {
        let View { run, status, reason, team, team_name, mission, started_at, usage, cost, cost_is_partial, .. } =
            self.outline(live);
        let held = |role: &RoleSpec| RoleSkills { name: role.name.clone(), skills: role.skills.clone() };
        let Spec { continuable, captain, roles, cwd, depth, .. } = &self.state.spec;
        let roles = roles.iter().filter(|role| !role.skills.is_empty()).map(held).collect();
        let spec = HeldSkills { continuable: *continuable, captain: captain.as_ref().map(held), roles };
        let (workspace, is_delegated, children) = (cwd.clone(), *depth > 1, self.state.children.clone());
        RunSummary {
            run,
            status,
            reason,
            team,
            team_name,
            mission,
            started_at,
            usage,
            cost,
            cost_is_partial,
            workspace,
            is_delegated,
            children,
            spec,
        }
    }
}

fn corrupt(line: usize, why: &dyn std::fmt::Display) -> Problem {
    Problem::refused("corrupt-journal", format!("line {line} of the journal is damaged: {why}"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_record_of_planning_that_is_out_of_place_is_damage() {
        let spec = serde_json::from_value(json!({ "roles": [{ "name": "a" }] })).unwrap();
        let planning = Run::start(0, "r".into(), spec, "{}").unwrap().1.records.join("\n");
        let replay = |record: serde_json::Value| Run::replay(format!("{planning}\n{record}\n").as_bytes()).map(drop);

        assert_eq!(replay(json!({ "type": "team/role/turn", "role": "@plan", "usage": {}, "at": 1 })), Ok(()));
        for misplaced in [
            json!({ "type": "team/plan/rejected", "reason": "r", "at": 1 }),
            json!({ "type": "team/plan", "source": "declared", "at": 1 }),
            json!({ "type": "team/role/start", "role": "a", "attempt": 1, "at": 1 }),
        ] {
            assert_eq!(replay(misplaced).unwrap_err().code, "corrupt-journal");
        }
    }
}
