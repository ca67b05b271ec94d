//! The runtime of model requests. It has no thread: whoever waits for a reply serves everyone's sockets meanwhile, so a
//! request costs no change of threads.

use std::sync::LazyLock;

use tokio::{
    runtime::{Builder, Runtime},
    task::yield_now,
};
use tokio_util::sync::CancellationToken;

use crate::reactor::wait_on;

pub static WIRE: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().expect("sockets can be watched"));

/// Blocks on `work`, or returns `None` once `cancel` is cancelled.
pub fn wait<T>(cancel: &CancellationToken, work: impl Future<Output = T>) -> Option<T> {
    wait_on(&WIRE, cancel, work)
}

/// Does what is due and waits for nothing. That closes the connections of requests that were dropped.
pub fn catch_up() {
    WIRE.block_on(async {
        // The first turn learns what has happened, and the second acts on it.
        yield_now().await;
        yield_now().await;
    });
}

/// Has `work` go on whenever someone waits.
pub fn spawn(work: impl Future<Output = ()> + Send + 'static) {
    WIRE.spawn(work);
}
