//! What keeps an engine's time: its calls' deadlines, and WASI's own timers.

use std::{io, thread, time::Duration};

use tokio::runtime::{Builder, Handle};
use wasmtime::Engine;

/// How often deadlines are checked.
pub const TICK: Duration = Duration::from_millis(100);

/// Keeps it on `runtime`, or else on a thread that ends with the engine. Calls that are not made within the handle would
/// start a runtime of WASI's own, with a thread for each core.
pub fn start(engine: &Engine, runtime: Option<&Handle>) -> io::Result<Handle> {
    let engine = engine.weak();
    let tick = async move {
        while engine.upgrade().inspect(Engine::increment_epoch).is_some() {
            tokio::time::sleep(TICK).await;
        }
    };
    if let Some(runtime) = runtime {
        runtime.spawn(tick);
        return Ok(runtime.clone());
    }
    let runtime = Builder::new_current_thread().enable_time().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new().spawn(move || runtime.block_on(tick)).map(|_| handle)
}
