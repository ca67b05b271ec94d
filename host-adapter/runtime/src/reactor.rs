//! The one thread that serves the component's deadlines, timers, signals, and all sockets but those of model requests.

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};
use tokio_util::sync::CancellationToken;

/// The Tokio runtime of servers and the web. Calls into the component block, so they stay outside it.
pub fn reactor() -> &'static Runtime {
    static REACTOR: LazyLock<Runtime> = LazyLock::new(|| {
        Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a thread can be started")
    });
    &REACTOR
}

/// Blocks on `work`, or returns `None` once `cancel` is cancelled.
pub fn wait<T>(cancel: &CancellationToken, work: impl Future<Output = T>) -> Option<T> {
    wait_on(reactor(), cancel, work)
}

/// The same on another runtime.
pub fn wait_on<T>(runtime: &Runtime, cancel: &CancellationToken, work: impl Future<Output = T>) -> Option<T> {
    if cancel.is_cancelled() { None } else { runtime.block_on(cancel.run_until_cancelled(work)) }
}
