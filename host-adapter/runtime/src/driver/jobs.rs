//! What a run has going: its roles' attempts, its checks and its tasks. A thread that is free takes the next of them.

use std::{
    collections::{BTreeMap, VecDeque, btree_map::Entry},
    sync::{
        Condvar, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
};

use teamcell_contract::{Check, Start, Task};
use tokio_util::sync::CancellationToken;

use super::lock;

pub enum Job {
    Role(Box<Start>, Going),
    Check(Check, Going),
    /// It may begin once these have disconnected, when nothing that was stopped can change a file any more.
    Task(Box<Task>, Vec<Receiver<()>>),
}

impl Job {
    fn role(&self) -> Option<&str> {
        match self {
            Self::Role(start, _) => Some(&start.role),
            Self::Check(check, _) => Some(&check.role),
            Self::Task(..) => None,
        }
    }
}

/// Held until an attempt or a check has ended.
pub struct Going {
    pub cancel: CancellationToken,
    _ended: Sender<()>,
}

pub struct Jobs {
    /// Cancels them all.
    pub all: CancellationToken,
    state: Mutex<State>,
    added: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Job>,
    /// How many threads wait for a job, or are being started for one.
    free: usize,
    is_closed: bool,
    /// Each role's attempt that is going, with what cancels it and what disconnects when it has ended.
    by_role: BTreeMap<String, (u32, CancellationToken, Receiver<()>)>,
    stopping: Vec<Receiver<()>>,
}

impl Jobs {
    pub fn new(all: CancellationToken) -> Self {
        Self { all, state: Mutex::default(), added: Condvar::new() }
    }

    pub fn begin(&self, role: String, attempt: u32, job: impl FnOnce(Going) -> Job) {
        let (cancel, (_ended, ended), mut state) = (self.all.child_token(), mpsc::channel(), lock(&self.state));
        state.by_role.insert(role, (attempt, cancel.clone(), ended));
        state.waiting.push_back(job(Going { cancel, _ended }));
    }

    pub fn stop(&self, role: String, attempt: u32) {
        let State { by_role, stopping, .. } = &mut *lock(&self.state);
        for (_, (_, cancel, ended)) in by_role.extract_if(role.clone()..=role, |_, (own, ..)| *own == attempt) {
            cancel.cancel();
            stopping.push(ended);
        }
    }

    pub fn after_stops(&self, task: Box<Task>) {
        let State { waiting, stopping, .. } = &mut *lock(&self.state);
        waiting.push_back(Job::Task(task, std::mem::take(stopping)));
    }

    /// Wakes a thread for each job that waits, and returns how many more must be started to [`serve`](Self::serve).
    /// A caller that `is_done` with its own job is about to take one of them itself.
    pub fn staff(&self, is_done: bool) -> usize {
        let mut state = lock(&self.state);
        let wanted = state.waiting.len().saturating_sub(is_done.into());
        (0..wanted.min(state.free)).for_each(|_| self.added.notify_one());
        let lacking = wanted.saturating_sub(state.free);
        state.free += lacking;
        lacking
    }

    /// Does jobs until there will be no more.
    pub fn serve(&self, work: impl Fn(Job)) {
        let mut state = lock(&self.state);
        while !state.is_closed {
            let Some(job) = state.waiting.pop_front() else {
                state = self.added.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            state.free -= 1;
            drop(state);
            let role = job.role().map(String::from);
            work(job);
            state = lock(&self.state);
            // The role may have begun something else meanwhile.
            if let Some(Entry::Occupied(latest)) = role.map(|role| state.by_role.entry(role))
                && latest.get().2.try_recv() == Err(TryRecvError::Disconnected)
            {
                latest.remove();
            }
            state.free += 1;
        }
    }

    /// Cancels all that is going, and lets the threads end.
    pub fn close(&self) {
        self.all.cancel();
        lock(&self.state).is_closed = true;
        self.added.notify_all();
    }
}
