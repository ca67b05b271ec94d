//! The runs that calls have started, and that are still going.

use std::{
    collections::BTreeMap,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

use tokio_util::sync::CancellationToken;

#[derive(Default)]
pub struct LiveRuns {
    by_id: Mutex<BTreeMap<String, CancellationToken>>,
    one_ended: Condvar,
}

/// Keeps a run among the live ones until it is dropped.
pub struct Live {
    runs: Arc<LiveRuns>,
    pub id: String,
    pub cancel: CancellationToken,
}

impl LiveRuns {
    /// Cancels them all, and waits until each has recorded its end.
    pub fn stop(&self) {
        let mut live = self.lock();
        while !live.is_empty() {
            live.values().for_each(CancellationToken::cancel);
            live = self.one_ended.wait(live).unwrap_or_else(PoisonError::into_inner);
        }
    }

    pub fn enter(self: &Arc<Self>, id: &str, cancel: CancellationToken) -> Live {
        self.lock().insert(id.into(), cancel.clone());
        Live { runs: self.clone(), id: id.into(), cancel }
    }

    pub fn cancel(&self, id: &str) -> bool {
        self.lock().get(id).map(CancellationToken::cancel).is_some()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<String, CancellationToken>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.runs.lock().remove(&self.id);
        self.runs.one_ended.notify_all();
    }
}
