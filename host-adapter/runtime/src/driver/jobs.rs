//! What a run has going: its roles' attempts, its checks and its tasks.

use std::{
    collections::BTreeMap,
    sync::mpsc::{self, Receiver},
    thread::Scope,
};

use tokio_util::sync::CancellationToken;

use super::threads::Threads;
use crate::{Result, error::failed};

pub struct Jobs<'s, 'e> {
    threads: Threads<'s, 'e>,
    all: CancellationToken,
    /// Each role's latest.
    by_role: BTreeMap<String, Job>,
    stopping: Vec<Job>,
}

struct Job {
    attempt: u32,
    cancel: CancellationToken,
    /// Disconnects when it has ended.
    ended: Receiver<()>,
}

impl<'s, 'e> Jobs<'s, 'e> {
    pub fn new(scope: &'s Scope<'s, 'e>, all: &CancellationToken) -> Self {
        Self { threads: Threads::new(scope), all: all.clone(), by_role: BTreeMap::new(), stopping: Vec::new() }
    }

    pub fn begin(
        &mut self,
        (role, attempt): (String, u32),
        work: impl FnOnce(&CancellationToken) + Send + 's,
    ) -> Result<()> {
        let (cancel, (going, ended)) = (self.all.child_token(), mpsc::channel());
        self.by_role.insert(role, Job { attempt, cancel: cancel.clone(), ended });
        self.start(move || {
            work(&cancel);
            drop(going);
        })
    }

    pub fn stop(&mut self, role: String, attempt: u32) {
        let stopped = self.by_role.extract_if(role.clone()..=role, |_, job| job.attempt == attempt).map(|(_, job)| job);
        self.stopping.extend(stopped.inspect(|job| job.cancel.cancel()));
    }

    /// Begins `work` once nothing that was stopped can change a file any more.
    pub fn after_stops(&mut self, work: impl FnOnce() + Send + 's) -> Result<()> {
        let stopping = std::mem::take(&mut self.stopping);
        self.start(move || {
            stopping.into_iter().flat_map(|job| job.ended).for_each(drop);
            work();
        })
    }

    fn start(&self, work: impl FnOnce() + Send + 's) -> Result<()> {
        self.threads.start(work).map_err(|error| failed(format!("cannot start a thread: {error}")))
    }
}
