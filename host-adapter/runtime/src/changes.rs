//! Reads, undoes and applies what a run changed.

use teamcell_contract::{Chore, Command, Effect, Moved, Query, RunStatus, Selection, Snapshot};
use teamcell_host::{Error, Recorder, Run};

use crate::{Result, Runtime, error::failed};

impl Runtime {
    /// Answers a query about a run's changes, also while it goes on. The answer is empty if there are none.
    pub fn diff(&self, id: &str, query: &Query) -> Result<Vec<u8>> {
        let mut run = Run::read(&self.plugin, &self.home, id)?;
        // A process that was killed has not looked at what its roles did last.
        if run.outline()?.status == RunStatus::Paused {
            match self.tend(id, None) {
                Ok(_) | Err(Error::Busy(_)) => run = Run::read(&self.plugin, &self.home, id)?,
                Err(error) => return Err(error),
            }
        }
        self.answer(&mut run, query)
    }

    /// Takes changes of a run out of its workspace, and keeps what was changed since. On a conflict it changes nothing.
    pub fn undo(&self, id: &str, selection: Selection) -> Result<Moved> {
        self.tend(id, Some(Chore::Undo(selection)))
    }

    /// In the same way, puts in changes that were undone, or made in a copy.
    pub fn apply(&self, id: &str, selection: Selection) -> Result<Moved> {
        let moved = self.tend(id, Some(Chore::Apply(selection)))?;
        // The run's copy may have served its purpose.
        self.tend(id, None).map(|_| moved)
    }

    /// Removes a run for good, and the versions of files that only it kept.
    pub fn delete_run(&self, id: &str) -> Result<()> {
        match Run::take(&self.plugin, &self.home, id) {
            // What cannot be read can still be deleted.
            Ok(mut run) => drop(self.answer(&mut run, &Query::Forget)),
            Err(busy @ Error::Busy(_)) => return Err(busy),
            Err(_) => {}
        }
        Run::delete(&self.home, id)
    }

    fn answer(&self, run: &mut Run, query: &Query) -> Result<Vec<u8>> {
        let Some(task) = run.query(query)? else { return Ok(Vec::new()) };
        let (found, answer) = self.recorder(run)?.perform(&task, &[]);
        found.error.map_or(Ok(answer), |error| Err(failed(error)))
    }

    fn tend(&self, id: &str, wish: Option<Chore>) -> Result<Moved> {
        let mut run = Run::take(&self.plugin, &self.home, id)?.with_clock(self.now());
        let (recorder, mut done) = (self.recorder(&mut run)?, None);
        let writes = Vec::from_iter(wish.as_ref().map(|_| String::new()));
        loop {
            done = match run.instruct(&Command::Tend { wish: wish.clone(), done })?.effects.pop() {
                Some(Effect::Task(task)) => Some(recorder.perform(&task, &writes).0.into()),
                Some(Effect::Moved(moved)) => return Ok(moved),
                other => return Err(failed(format!("this host cannot carry out {other:?}"))),
            };
        }
    }

    fn recorder(&self, run: &mut Run) -> Result<Recorder> {
        let Snapshot { spec, .. } = run.snapshot_as::<Snapshot>()?;
        Recorder::new(&self.plugin, &self.home, run.id(), &spec.cwd)
    }
}
