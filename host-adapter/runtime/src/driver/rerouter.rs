//! Keeps a run told of its team's overrides, which another process may change at any time.

use std::path::PathBuf;

use teamcell_host::{Error, Instance, Run};

use super::Setting;
use crate::Result;

pub struct Rerouter {
    store: Instance,
    team: String,
    file: PathBuf,
    /// Most teams have no overrides, and seeing that there is still no file costs far less than asking the store.
    had_none: bool,
}

impl Rerouter {
    pub fn new(setting: &Setting) -> Result<Self> {
        let (mut store, team) = (setting.runtime.store()?, &setting.spec.team.id);
        let file = setting.runtime.home.path().join(store.models(|models, cx| models.call_overrides_file(cx, team))?);
        Ok(Self { store, team: team.into(), file, had_none: false })
    }

    /// Gives the run the overrides as they stand now. While their file is damaged, it keeps those that it has.
    pub fn update(&mut self, run: &mut Run) -> Result<()> {
        let has_none = !self.file.exists();
        if std::mem::replace(&mut self.had_none, has_none) && has_none {
            return Ok(());
        }
        match self.store.models(|models, cx| models.call_overrides(cx, &self.team)) {
            Err(Error::Problem(problem)) if problem.code == "corrupt-overrides" => Ok(()),
            overrides => run.set_overrides(&overrides?),
        }
    }
}
