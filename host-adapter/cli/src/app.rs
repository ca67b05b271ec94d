//! What every command starts from: the runtime, and how results are printed.

use std::ops::Deref;

use anyhow::Result;
use serde::Serialize;
use teamcell_runtime::{Config, Runtime};

use crate::output;

pub struct App {
    runtime: Runtime,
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
        Ok(Config::load(self.home(), &mut self.store()?)?)
    }

    /// Prints a command's result, as JSON or as `text`.
    pub fn print(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        Ok(if self.json { output::print_json(value) } else { output::print_text(&text()) }?)
    }
}
