//! The time of a run.

use std::{sync::Arc, time::Duration};

use tokio_util::sync::CancellationToken;

use crate::{Runtime, reactor::wait};

/// Dates a run's records, and times its waits between tries. Deadlines of calls, commands and requests stay real.
pub trait Clock: Send + Sync {
    /// Milliseconds since the Unix epoch.
    fn now(&self) -> u64;

    /// Returns when that many milliseconds have passed, or `cancel` is cancelled.
    fn sleep(&self, ms: u64, cancel: &CancellationToken);
}

/// The real time.
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        teamcell_host::system_time()
    }

    fn sleep(&self, ms: u64, cancel: &CancellationToken) {
        wait(cancel, async { tokio::time::sleep(Duration::from_millis(ms)).await });
    }
}

impl Runtime {
    pub(crate) fn now(&self) -> teamcell_host::Now {
        let clock = self.clock.clone();
        Arc::new(move || clock.now())
    }
}
