//! Writes a trace. A place reports by asking for as many more entries of a table as its offset, which the host refuses.
//! That needs no import, and the component never grows a table itself.

use std::{
    collections::HashSet,
    fs::File,
    hint::black_box,
    io::Write,
    sync::{LazyLock, Mutex, PoisonError},
};

use wasm_encoder::{Function, HeapType};
use wasmtime::{ResourceLimiter, Store};

use super::{Aim, rewrite};
use crate::Result;

struct Trace {
    file: File,
    /// The places that this process has added to it.
    seen: HashSet<usize>,
}

/// In the file that the build names, if that exists. A traced instance has no limit on its memory, so only the build
/// that scripts/release trains with names one.
static TRACE: LazyLock<Option<Mutex<Trace>>> = LazyLock::new(|| {
    // A release's profile fits only code of the same shape.
    let file = File::options().append(true).open(black_box(option_env!("TEAMCELL_TRACE"))?).ok()?;
    Some(Mutex::new(Trace { file, seen: HashSet::new() }))
});

/// What to run in the place of `component`, if this process is traced.
pub fn reporting(component: &[u8]) -> Result<Option<Vec<u8>>> {
    TRACE.as_ref().map(|_| rewrite(component, Aim::Trace)).transpose()
}

pub fn listen<T>(store: &mut Store<T>) {
    if TRACE.is_some() {
        store.limiter(|_| Box::leak(Box::new(Listener)));
    }
}

pub(super) fn reporter() -> Function {
    let mut function = Function::new([]);
    function.instructions().ref_null(HeapType::FUNC).local_get(0).table_grow(0).drop().end();
    function
}

struct Listener;

impl ResourceLimiter for Listener {
    fn memory_growing(&mut self, _: usize, _: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        Ok(true)
    }

    fn table_growing(&mut self, current: usize, desired: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        // A new table grows from nothing.
        let Some(trace) = TRACE.as_ref().filter(|_| current > 0) else { return Ok(true) };
        let (Trace { file, seen }, place) =
            (&mut *trace.lock().unwrap_or_else(PoisonError::into_inner), desired - current);
        if seen.insert(place) {
            file.write_all(format!("{place}\n").as_bytes())?;
        }
        Ok(false)
    }
}
