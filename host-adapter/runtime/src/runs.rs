//! Finds the run that a person or an agent means.

use std::path::Path;

use teamcell_host::{Error, Run};

use crate::{Result, Runtime, invalid};

impl Runtime {
    /// The run with this id, or the only one whose id has this part. `last` is the newest that no role started, in
    /// `folder` or in one above it.
    pub fn find_run(&self, typed: &str, folder: &Path) -> Result<String> {
        let mut ids = Run::ids(&self.home)?;
        if typed == "last" {
            let runs = ids.iter().filter_map(|id| Run::summary(&self.plugin, &self.home, id).ok());
            let last = runs
                .filter(|run| !run.is_delegated && folder.starts_with(&run.workspace))
                .max_by_key(|run| run.started_at);
            return last.map(|run| run.run).ok_or_else(|| invalid("unknown-run", "no run has worked in this folder"));
        }
        ids.retain(|id| !typed.is_empty() && id.contains(typed));
        match ids.as_slice() {
            [] => Err(Error::UnknownRun(typed.into())),
            [id] => Ok(id.clone()),
            _ if ids.iter().any(|id| id == typed) => Ok(typed.into()),
            [.., one, other] => {
                Err(invalid("ambiguous-run", format!("{} runs match {typed:?}, such as {one} and {other}", ids.len())))
            }
        }
    }
}
