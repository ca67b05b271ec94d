//! Carries out a run's effects, with a thread and a cell for each running role. It decides nothing.

mod crew;
mod extra;
mod launch;
mod parent;
mod rerouter;
mod role;

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, Scope},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use crew::Crew;
pub use launch::{Job, Setting};
pub use parent::Parent;
use rerouter::Rerouter;
use serde_json::{Value, json};
use teamcell_host::{Detail, Effect, Note, Order, Run, Step};
use tokio_util::sync::CancellationToken;

const TICK: Duration = Duration::from_millis(100);

/// Whoever follows a run.
pub trait Watcher: Send + Sync {
    fn note(&self, note: &Note);

    /// Called several times a second. `view` gives the board, at a cost that grows with the team.
    fn tick(&self, _view: &mut dyn FnMut() -> Result<Value>) {}

    /// Asks a person, and may block until they answer. `None` leaves the question for a resume.
    fn approve(&self, _question: &str) -> Option<bool> {
        None
    }
}

/// What the roles' threads share.
struct Driver<'a> {
    setting: &'a Setting,
    watcher: &'a Arc<dyn Watcher>,
    parent: Option<&'a Parent<'a>>,
    run: Mutex<Run>,
    rerouter: Mutex<Rerouter>,
    inbox: Sender<Message>,
}

enum Message {
    Act(Vec<Effect>, Vec<Note>),
    Command(Value),
    /// The run cannot go on, most likely because its journal cannot be written.
    Abort(anyhow::Error),
}

impl Job {
    /// Blocks until the run has ended, and returns it. Cancelling `cancel` cancels the run.
    pub fn drive(self, watcher: &Arc<dyn Watcher>, cancel: &CancellationToken, parent: Option<&Parent>) -> Result<Run> {
        let Self { setting, run, first } = self;
        let (inbox, messages) = mpsc::channel();
        let rerouter = Mutex::new(Rerouter::new(&setting)?);
        let driver = Driver { setting: &setting, watcher, parent, run: Mutex::new(run), rerouter, inbox };
        driver.pass_on(first);
        thread::scope(|scope| {
            let work = cancel.child_token();
            let _stop_the_roles = work.clone().drop_guard();
            driver.serve(scope, &messages, &work)
        })?;
        Ok(driver.run.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<'a> Driver<'a> {
    fn serve<'s>(
        &'s self,
        scope: &'s Scope<'s, '_>,
        messages: &Receiver<Message>,
        work: &CancellationToken,
    ) -> Result<()> {
        let crew = Crew::new(scope);
        let mut attempts: BTreeMap<String, (u32, CancellationToken)> = BTreeMap::new();
        let (mut next_tick, mut cancelled) = (Instant::now(), false);
        loop {
            if work.is_cancelled() && !std::mem::replace(&mut cancelled, true) {
                self.step(|run| run.command(&json!({ "type": "cancel" })))?;
            }
            let (effects, notes) = match messages.recv_timeout(next_tick.saturating_duration_since(Instant::now())) {
                Ok(Message::Act(effects, notes)) => (effects, notes),
                Ok(Message::Command(command)) => self.step(|run| run.command(&command)).map(|_| Default::default())?,
                Ok(Message::Abort(error)) => return Err(error),
                Err(_) => Default::default(),
            };
            notes.iter().for_each(|note| self.watcher.note(note));
            for effect in effects {
                match effect {
                    Effect::Start(start) => {
                        let cancel = work.child_token();
                        attempts.insert(start.role.clone(), (start.attempt, cancel.clone()));
                        crew.start(move || role::work(self, &start, &cancel))
                            .context("cannot start a role's thread")?;
                    }
                    Effect::Stop { role, attempt } => {
                        attempts.get(&role).filter(|open| open.0 == attempt).inspect(|open| open.1.cancel());
                    }
                    Effect::Ask { subject, question } => self.ask(subject, question),
                    Effect::End { .. } => return Ok(()),
                }
            }
            if Instant::now() >= next_tick {
                let began = Instant::now();
                self.watcher.tick(&mut || Ok(lock(&self.run).view(Detail::Brief)?));
                // The board of a huge team must not starve the run.
                next_tick = Instant::now() + TICK.max(began.elapsed() * 10);
            }
        }
    }

    /// The thread is not joined: a question that is never answered must not keep the run from ending.
    fn ask(&self, subject: String, question: String) {
        let (watcher, inbox) = (self.watcher.clone(), self.inbox.clone());
        thread::spawn(move || {
            let answer = watcher.approve(&question).map_or("defer", |yes| if yes { "approve" } else { "reject" });
            inbox.send(Message::Command(json!({ "type": answer, "subject": subject }))).ok();
        });
    }

    /// Takes one step of the run. Its effects are queued before the run is let go, so they keep the journal's order.
    fn step(&self, take: impl FnOnce(&mut Run) -> teamcell_host::Result<Step>) -> Result<Order> {
        let mut run = lock(&self.run);
        Ok(self.pass_on(take(&mut run)?))
    }

    fn pass_on(&self, Step { effects, order, notes }: Step) -> Order {
        if !effects.is_empty() || !notes.is_empty() {
            self.inbox.send(Message::Act(effects, notes)).ok();
        }
        order
    }

    /// Reports an event, with the overrides as they stand now: any event may lead to a request or start a role.
    fn report(&self, role: &str, attempt: u32, event: &str) -> Result<Order> {
        let report = |event: &str| {
            self.step(|run| {
                lock(&self.rerouter).update(run)?;
                run.report(role, attempt, event)
            })
        };
        let Some(parent) = self.parent else { return report(event) };
        let kind = serde_json::from_str::<Value>(event)?["type"].take();
        let order = match (kind == "request").then(|| parent.budget_spent()).transpose()?.flatten() {
            Some(reason) => report(&json!({ "type": "pause", "reason": reason }).to_string())?,
            None => report(event)?,
        };
        if matches!(kind.as_str(), Some("turn" | "failure" | "delegated")) {
            let view = lock(&self.run).view(Detail::Brief)?;
            parent.charge(&view)?;
        }
        Ok(order)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
