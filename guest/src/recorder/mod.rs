//! Records, compares and merges a workspace's files. It sees nothing itself: each step is an operation of the host's.

mod copy;
mod diff;
mod git;
mod host;
mod merge;
mod rules;
mod scan;

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use serde::{Deserialize, Serialize};
use teamcell_contract::{Delta, Found, Operation, Task};

use self::{git::Git, host::Host};
use crate::problem::{Problem, Result};
pub use diff::Form;
pub use git::name;
pub use rules::Rules;
pub use scan::Site;

/// What a [`Task`] holds.
#[derive(Serialize, Deserialize)]
pub enum Job {
    Scan {
        site: Site,
        cwd: String,
    },
    /// Makes `copy` from the last look at `from`, with as many of `steps` as merge.
    Copy {
        from: Site,
        copy: String,
        steps: Vec<Delta>,
    },
    /// Takes all of `steps`, or none.
    Merge {
        into: Site,
        steps: Vec<Delta>,
    },
    Diff {
        steps: Vec<Delta>,
        form: Form,
    },
    Discard {
        copy: String,
    },
    Forget,
}

impl Job {
    pub fn task(self, run: &str, grant: Option<String>) -> Task {
        Task { grant, job: serde_json::json!((run, self)) }
    }

    async fn perform(self, git: Git) -> Result<(Found, Vec<u8>), String> {
        let found = match self {
            Self::Scan { site, cwd } => scan::look(&git, site, &cwd).await?,
            Self::Copy { from, copy, steps } => copy::make(&git, &from, copy, &steps).await?,
            Self::Merge { into, steps } => merge::take(&git, into, &steps).await?,
            Self::Diff { steps, form } => {
                let bytes = diff::of(&git, &steps, form).await?;
                let diff = if form == Form::Preview { String::from_utf8_lossy(&bytes).into() } else { String::new() };
                return Ok((Found { diff, ..Found::default() }, bytes));
            }
            Self::Discard { copy } => git.host.ask(Operation::Discard { copy }, []).await.map(|_| Found::default())?,
            Self::Forget => git.forget().await.map(|()| Found::default())?,
        };
        Ok((found, Vec::new()))
    }
}

type Work = Pin<Box<dyn Future<Output = Result<(Found, Vec<u8>), String>>>>;

/// A task in progress.
pub struct Performance {
    host: Host,
    work: Work,
}

impl Performance {
    pub fn open(task: Task) -> Result<Self> {
        let (run, job): (String, Job) = serde_json::from_value(task.job)
            .map_err(|error| Problem::invalid("invalid-json", format!("task: {error}")))?;
        let host = Host::default();
        Ok(Self { work: Box::pin(job.perform(Git { host: host.clone(), run })), host })
    }

    pub fn step(&mut self, reply: Result<Vec<u8>, String>) -> (Operation, Vec<u8>) {
        self.host.reply(reply);
        let (found, bytes) = match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => return self.host.asked(),
            Poll::Ready(Ok(done)) => done,
            Poll::Ready(Err(error)) => (Found { error: Some(error), ..Found::default() }, Vec::new()),
        };
        (Operation::Done(found.into()), bytes)
    }
}
