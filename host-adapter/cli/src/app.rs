//! What every command starts from: the runtime, and how results are printed.

use std::{env, ops::Deref};

use anyhow::Result;
use serde::Serialize;

use teamcell_host::{Error, Instance, Workspace};
use teamcell_runtime::{Config, Runtime};

use crate::output;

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
        Ok(self.find_run(typed, &env::current_dir()?)?)
    }

    /// Prints a command's result, as JSON or as `text`.
    pub fn print(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        Ok(if self.json { output::print_json(value) } else { output::print_text(&text()) }?)
    }
}
