//! What every command starts from: the runtime, and how results are printed.

use std::{env, ops::Deref};

use anyhow::Result;
use serde::Serialize;
use teamcell_contract::Snapshot;
use teamcell_host::{Error, Instance, Run, Workspace};
use teamcell_runtime::{Config, Runtime};

use crate::{exit::invalid, output};

pub struct App {
    pub runtime: Runtime,
    /// Whether results are printed as JSON.
    pub json: bool,
}

impl Deref for App {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        &self.runtime
    }
}

impl App {
    pub fn open(json: bool) -> Result<Self> {
        Ok(Self { runtime: Runtime::from_environment()?, json })
    }

    pub fn config(&self) -> Result<Config> {
        Ok(Config::load(self.home(), &mut self.runtime.store()?)?)
    }

    /// The folder in which the command is given, unless roles could not work there.
    pub fn here(&self) -> Option<Workspace> {
        Workspace::open(".".as_ref(), self.home(), self.plugin()).ok()
    }

    /// A store that also finds this folder's own teams, skills and subagents.
    pub fn store(&self) -> Result<Instance, Error> {
        self.here().map_or_else(|| self.runtime.store(), |here| self.store_in(&here))
    }

    /// The run that a person means by its id, by a part of that, or by `last`.
    pub fn run_id(&self, typed: &str) -> Result<String> {
        let mut ids = Run::ids(self.home())?;
        if typed == "last" {
            return self.last(ids).ok_or_else(|| invalid("unknown-run", "no run has worked in this folder"));
        }
        ids.retain(|id| !typed.is_empty() && id.contains(typed));
        match ids.as_slice() {
            [] => Err(Error::UnknownRun(typed.into()).into()),
            [id] => Ok(id.clone()),
            _ if ids.iter().any(|id| id == typed) => Ok(typed.into()),
            [.., one, other] => {
                Err(invalid("ambiguous-run", format!("{} runs match {typed:?}, such as {one} and {other}", ids.len())))
            }
        }
    }

    /// The newest that a person started in this folder, or in one above it.
    fn last(&self, mut ids: Vec<String>) -> Option<String> {
        let here = env::current_dir().ok()?;
        ids.sort_by_cached_key(|id| Run::summary(self.plugin(), self.home(), id).map(|run| run.started_at).ok());
        let spec = |id: &str| Run::read(self.plugin(), self.home(), id)?.snapshot_as::<Snapshot>().map(|it| it.spec);
        ids.into_iter().rfind(|id| spec(id).is_ok_and(|spec| spec.depth <= 1 && here.starts_with(spec.cwd)))
    }

    /// Prints a command's result, as JSON or as `text`.
    pub fn print(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        Ok(if self.json { output::print_json(value) } else { output::print_text(&text()) }?)
    }
}
