//! One `grep` on several cores. Each share is done by an instance with the role's own grant.

use std::{panic, sync::LazyLock, thread};

use crate::{Grant, Plugin, Result, wit::exports::teamcell::plugin::cell::Mount};

/// Each share lists every folder, so more of them gain little.
const MAX_PARTS: usize = 4;

/// Returns nothing where the cell must make the call itself.
pub fn share(
    plugin: &Plugin,
    grant: &Grant,
    mounts: &[Mount],
    tools: &[String],
    arguments: &str,
) -> Result<Option<String>> {
    static PARTS: LazyLock<u32> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_PARTS) as u32));
    let search = |part| -> Result<_> {
        let mut instance = plugin.instantiate(grant)?;
        let toolbox = instance.cell(|cell, cx| cell.toolbox().call_open(cx, mounts, tools))?;
        let found = instance
            .cell(|cell, cx| cell.toolbox().call_search(cx, toolbox, &arguments.into(), part, *PARTS).map(Ok))?;
        Ok((instance, toolbox, found))
    };
    thread::scope(|scope| {
        let start = |part| thread::Builder::new().spawn_scoped(scope, move || Ok(search(part)?.2)).ok();
        let Some(others) = (1..*PARTS).map(start).collect::<Option<Vec<_>>>() else { return Ok(None) };
        let (mut instance, toolbox, first) = search(0)?;
        let others = others.into_iter().map(|other| other.join().unwrap_or_else(|why| panic::resume_unwind(why)));
        let shares = [Ok(first)].into_iter().chain(others).collect::<Result<Option<Vec<String>>>>()?;
        shares.map(|shares| instance.cell(|cell, cx| cell.toolbox().call_gather(cx, toolbox, &shares))).transpose()
    })
}
