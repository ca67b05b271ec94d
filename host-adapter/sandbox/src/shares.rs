//! One call on several cores. Each share is done by an instance of its own, with the same grant.

use std::{panic, sync::LazyLock, thread};

use crate::{Grant, Home, Instance, Plugin, Result, wit::exports::teamcell::plugin::cell::Mount};

/// Each share lists every folder, so more of them gain little.
const MAX_PARTS: usize = 4;

impl Plugin {
    /// Indexes a large home's teams, if that has not been done. A listing would do the same on one core.
    pub fn index_teams(&self, home: &Home) -> Result<()> {
        let read = |store: &mut Instance, part, parts| {
            store.presets(|presets, cx| presets.call_index_share(cx, part, parts).map(Ok))
        };
        let Some((mut store, shares)) = self.deal(&Grant::store(home)?, read)? else { return Ok(()) };
        store.presets(|presets, cx| presets.call_keep_index(cx, &shares).map(Ok))
    }

    /// The answer to a call of `grep`. There is none where the cell must make the call itself.
    pub(crate) fn grep(
        &self,
        grant: &Grant,
        mounts: &[Mount],
        tools: &[String],
        arguments: String,
    ) -> Result<Option<String>> {
        let open = |instance: &mut Instance| instance.cell(|cell, cx| cell.toolbox().call_open(cx, mounts, tools));
        let search = |instance: &mut Instance, part, parts| {
            let toolbox = open(instance)?;
            instance.cell(|cell, cx| cell.toolbox().call_search(cx, toolbox, &arguments, part, parts).map(Ok))
        };
        let Some((mut instance, shares)) = self.deal(grant, search)? else { return Ok(None) };
        let toolbox = open(&mut instance)?;
        instance.cell(|cell, cx| cell.toolbox().call_gather(cx, toolbox, &shares)).map(Some)
    }

    /// All the shares and the first one's instance, unless one is missing or there is no second core.
    fn deal(
        &self,
        grant: &Grant,
        work: impl Fn(&mut Instance, u32, u32) -> Result<Option<String>> + Sync,
    ) -> Result<Option<(Instance, Vec<String>)>> {
        static PARTS: LazyLock<u32> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_PARTS) as u32));
        let share = |part| -> Result<_> {
            let mut instance = self.instantiate(grant)?;
            Ok((work(&mut instance, part, *PARTS)?, instance))
        };
        thread::scope(|scope| {
            let start = |part| thread::Builder::new().spawn_scoped(scope, move || Ok(share(part)?.0)).ok();
            let others = (1..*PARTS).map(start).collect::<Option<Vec<_>>>();
            let Some(others) = others.filter(|others| !others.is_empty()) else { return Ok(None) };
            let (first, instance) = share(0)?;
            let others = others.into_iter().map(|other| other.join().unwrap_or_else(|why| panic::resume_unwind(why)));
            let shares = [Ok(first)].into_iter().chain(others).collect::<Result<Option<Vec<String>>>>()?;
            Ok(shares.map(|shares| (instance, shares)))
        })
    }
}
