//! Carries out a run's effects, with a thread and a cell for each running role. It decides nothing.

mod delegates;
mod jobs;
mod rerouter;
mod role;
mod setting;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, Scope},
    time::{Duration, Instant},
};

use teamcell_contract::{Check, CheckStatus, Command, Effect, Event, Order, Refusal, Start, Task, View};
use teamcell_host::{Decision, Detail, Error, Inbox, Note, Recorder, Run};
use tokio_util::sync::CancellationToken;

use self::jobs::{Job, Jobs};
use crate::{Result, Watcher, error::failed, hint::Hint, provider::Parent, shell::Session};

pub use rerouter::Rerouter;
pub use setting::Setting;

const TICK: Duration = Duration::from_millis(100);

/// What the roles' threads share.
struct Driver<'a> {
    setting: &'a Setting,
    watcher: &'a Arc<dyn Watcher>,
    parent: Option<&'a dyn Parent>,
    run: Mutex<Run>,
    rerouter: Mutex<Rerouter>,
    recorder: Recorder,
    jobs: Jobs,
    /// They wait for the next tick or message, since waking a thread for each costs more than a role does.
    notes: Mutex<Vec<Note>>,
    from_others: Inbox,
    inbox: Sender<Message>,
}

enum Message {
    /// The jobs need one more.
    Thread,
    /// An effect that is no job.
    Act(Effect),
    Command(Command),
    /// A person's, which may no longer be wanted.
    Reply(Command),
    /// The run cannot go on, most likely because its journal cannot be written.
    Abort(Error),
}

/// Blocks until the run has ended, and returns it. `parent` is the role that started it, if one did.
pub fn drive(
    setting: &Setting,
    run: Run,
    first: Decision,
    parent: Option<&dyn Parent>,
    watcher: &Arc<dyn Watcher>,
    cancel: &CancellationToken,
) -> Result<Run> {
    let (inbox, messages) = mpsc::channel();
    let rerouter = Mutex::default();
    let recorder = Recorder::new(&setting.runtime.plugin, &setting.runtime.home, run.id(), &setting.spec.cwd)?;
    let from_others = Inbox::of(&setting.runtime.home, run.id())?;
    let (run, jobs, notes) = (Mutex::new(run), Jobs::new(cancel.child_token()), Mutex::default());
    let driver = Driver { from_others, setting, watcher, parent, run, rerouter, recorder, jobs, notes, inbox };
    driver.pass_on(first, false);
    thread::scope(|scope| {
        let served = panic::catch_unwind(AssertUnwindSafe(|| driver.serve(scope, &messages)));
        driver.jobs.close();
        served.unwrap_or_else(|why| panic::resume_unwind(why))
    })
    .inspect_err(|_| driver.tell_notes())?;
    Ok(driver.run.into_inner().unwrap_or_else(PoisonError::into_inner))
}

impl Driver<'_> {
    fn serve<'s>(&'s self, scope: &'s Scope<'s, '_>, messages: &Receiver<Message>) -> Result<()> {
        let (mut next_tick, mut cancelled) = (Instant::now(), false);
        loop {
            if self.jobs.all.is_cancelled() && !std::mem::replace(&mut cancelled, true) {
                self.step(false, |run| run.instruct(&Command::Cancel { role: None }))?;
            }
            let message = messages.recv_timeout(next_tick.saturating_duration_since(Instant::now()));
            self.tell_notes();
            match message {
                Ok(Message::Thread) => {
                    let started = thread::Builder::new().spawn_scoped(scope, || self.jobs.serve(|job| self.work(job)));
                    started.map_err(|error| failed(format!("cannot start a thread: {error}")))?;
                }
                Ok(Message::Act(Effect::Ask { subject, question })) => {
                    self.ask(move |watcher| match watcher.approve(&question) {
                        Some(Ok(())) => Command::Approve { subject },
                        Some(Err(reason)) => Command::Reject { subject, reason },
                        None => Command::Defer { subject },
                    })
                }
                Ok(Message::Act(Effect::Question(question))) => {
                    self.ask(move |watcher| Command::Answer { text: watcher.answer(&question), role: question.role })
                }
                Ok(Message::Act(Effect::End { .. })) => return Ok(()),
                Ok(Message::Act(other)) => return Err(failed(format!("this host cannot carry out {other:?}"))),
                Ok(Message::Command(command)) => self.instruct(&command)?,
                // Another process may have answered first.
                Ok(Message::Reply(command)) => match self.instruct(&command) {
                    Ok(()) | Err(Error::Problem(_)) => {}
                    Err(error) => return Err(error),
                },
                Ok(Message::Abort(error)) => return Err(error),
                Err(_) => {}
            }
            if Instant::now() >= next_tick {
                self.from_others.drain(|command| self.instruct(command))?;
                let began = Instant::now();
                self.watcher.tick(&mut || lock(&self.run).view_as(Detail::Brief));
                // The board of a huge team must not starve the run.
                next_tick = Instant::now() + TICK.max(began.elapsed() * 10);
            }
        }
    }

    fn tell_notes(&self) {
        let notes = std::mem::take(&mut *lock(&self.notes));
        self.watcher.notes(&notes);
    }

    fn work(&self, job: Job) {
        match job {
            Job::Role(start, going) => role::work(self, &start, &going.cancel),
            Job::Check(check, going) => self.check(check, &going.cancel),
            Job::Task(task, stopping) => {
                stopping.into_iter().flatten().for_each(drop);
                self.perform(&task);
            }
        }
    }

    fn check(&self, Check { role, attempt, grant, command, item, copy }: Check, cancel: &CancellationToken) {
        let grant = self.setting.grant(&grant).and_then(|grant| self.recorder.place(grant, copy.as_ref()));
        let (site, tell) = (&self.setting.scope.site, &|hint| self.refused(&role, hint));
        let variables = item.map(|item| ("TEAMCELL_ITEM".into(), item.replace('\0', "")));
        let run = |grant| {
            Session { site, grant: &grant, temporary: &Default::default(), tell }.run_with(command, variables, cancel)
        };
        let (status, output) = match grant.and_then(run) {
            _ if cancel.is_cancelled() => return,
            Ok(Ok(output)) => (CheckStatus::Passed, output),
            Ok(Err(output)) => (CheckStatus::Failed, output),
            Err(error) => (CheckStatus::NotRun, error.to_string()),
        };
        self.inbox.send(Message::Command(Command::Checked { role, attempt, status, output })).ok();
    }

    /// A person may copy the flag into a terminal, so it holds nothing that a shell would act on.
    fn refused(&self, role: &str, Hint { what, flag }: Hint) {
        if flag.concat().chars().all(|c| c.is_alphanumeric() || "-_./:@+[]".contains(c)) {
            let refusal = Command::Refused(Refusal { role: role.into(), what, flag });
            if let Err(error) = self.step(false, |run| run.instruct(&refusal)) {
                self.inbox.send(Message::Abort(error)).ok();
            }
        }
    }

    fn perform(&self, task: &Task) {
        let writes = task.grant.iter().flat_map(|name| self.setting.grant(name)).flat_map(|grant| grant.writes());
        let (found, _) = self.recorder.perform(task, &Vec::from_iter(writes));
        self.inbox.send(Message::Command(Command::Done(found.into()))).ok();
    }

    /// The thread is not joined: a question that is never answered must not keep the run from ending.
    fn ask(&self, ask: impl FnOnce(&dyn Watcher) -> Command + Send + 'static) {
        let (watcher, inbox) = (self.watcher.clone(), self.inbox.clone());
        thread::spawn(move || drop(inbox.send(Message::Reply(ask(&*watcher)))));
    }

    fn instruct(&self, command: &Command) -> Result<()> {
        self.step(false, |run| lock(&self.rerouter).update(self.setting, run).and_then(|()| run.instruct(command)))
            .map(drop)
    }

    /// Takes one step of the run. Its effects are queued before the run is let go, so they keep the journal's order.
    fn step(&self, can_leave: bool, take: impl FnOnce(&mut Run) -> Result<Decision>) -> Result<Order> {
        let mut run = lock(&self.run);
        Ok(self.pass_on(take(&mut run)?, can_leave))
    }

    /// A caller that `can_leave` at once, if it is told to stop, takes the next job itself.
    fn pass_on(&self, Decision { effects, order, notes, .. }: Decision, can_leave: bool) -> Order {
        lock(&self.notes).extend(notes);
        let acts = !effects.is_empty();
        for effect in effects {
            match effect {
                Effect::Start(start) => self.jobs.begin(start.role.clone(), start.attempt, |it| Job::Role(start, it)),
                Effect::Check(check) => self.jobs.begin(check.role.clone(), check.attempt, |it| Job::Check(check, it)),
                Effect::Stop { role, attempt } => self.jobs.stop(role, attempt),
                Effect::Task(task) => self.jobs.after_stops(task.into()),
                other => drop(self.inbox.send(Message::Act(other))),
            }
        }
        let lacking = if acts { self.jobs.staff(can_leave && order == Order::Stop) } else { 0 };
        (0..lacking).for_each(|_| drop(self.inbox.send(Message::Thread)));
        order
    }

    /// Reports an event, with the overrides as they stand now: any but a turn may lead to a request or start a role.
    fn report(&self, start: &Start, event: &Event, can_leave: bool) -> Result<Order> {
        let above = self.parent.filter(|_| *event == Event::Request).map(Parent::budget_spent).transpose()?.flatten();
        let pause = above.map(|reason| Event::Pause { reason });
        let order = self.step(can_leave, |run| match event {
            Event::Turn { .. } if self.parent.is_none() => run.tell_first(&start.role, start.attempt, event),
            // A parent is charged for it next, so it must be in the journal by then.
            Event::Turn { .. } => run.tell(&start.role, start.attempt, event),
            _ => {
                lock(&self.rerouter).update(self.setting, run)?;
                run.tell(&start.role, start.attempt, pause.as_ref().unwrap_or(event))
            }
        })?;
        if let (
            Some(parent),
            Event::Turn { .. } | Event::Failure { .. } | Event::Compacted { .. } | Event::Delegated { .. },
        ) = (self.parent, event)
        {
            parent.charge(&self.outline()?)?;
        }
        Ok(order)
    }

    fn outline(&self) -> Result<View> {
        lock(&self.run).outline()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
