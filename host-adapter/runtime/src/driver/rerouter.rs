//! Keeps a run told of its team's overrides, which another process may change at any time.

use std::io::ErrorKind;

use teamcell_host::{Error, Instance, Run};

use super::Setting;
use crate::Result;

#[derive(Default)]
pub struct Rerouter {
    /// Most teams have no overrides, and seeing that there is still no file costs far less than asking a store.
    store: Option<Instance>,
}

impl Rerouter {
    /// Gives the run the overrides as they stand now. While their file is damaged, it keeps those that it has.
    pub fn update(&mut self, setting: &Setting, run: &mut Run) -> Result<()> {
        let Setting { runtime, spec, overrides, .. } = setting;
        if overrides.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return run.set_overrides("{}");
        }
        let store = match &mut self.store {
            Some(store) => store,
            none => none.insert(runtime.store()?),
        };
        match store.models(|models, cx| models.call_overrides(cx, &spec.team.id)) {
            Err(Error::Problem(problem)) if problem.code == "corrupt-overrides" => Ok(()),
            overrides => run.set_overrides(&overrides?),
        }
    }
}
