//! Runs teams of AI agents. It adds to [`host`], the sandbox, all else that a host needs: the configuration, the
//! driver, the model client, the shell and the manifest.
//!
//! Open a [`Runtime`], say in a [`Scope`] where roles work and how far they may go, [`prepare`](Runtime::prepare) a run,
//! [`start`](Ready::start) it and [`drive`](Job::drive) it to its end. `host-adapter/examples/runtime` does that, with a
//! [`ToolProvider`] of its own.
//!
//! Calls block, and panic inside an async context: an async embedder makes them on a blocking thread. A program that
//! allows shells must call [`supervise_if_asked`] first in `main`.

#![deny(missing_docs)]

mod agents;
mod changes;
mod clock;
mod config;
mod driver;
mod error;
mod files;
mod hint;
mod http;
mod job;
mod manifest;
mod mcp;
mod model;
mod net;
mod platform;
mod provider;
mod reactor;
mod ready;
mod runs;
mod scope;
mod shell;
mod temporary;
mod tools;
mod watcher;

use std::{path::Path, sync::Arc};

pub use agents::AgentTools;
pub use clock::{Clock, SystemClock};
pub use config::{Config, Endpoint, Saved};
pub use error::invalid;
pub use files::{folder, read_text};
pub use job::Job;
pub use net::{allows as allows_host, host_rule};
pub use platform::supervise_if_asked;
pub use provider::{ToolCall, ToolProvider};
pub use reactor::reactor;
pub use ready::{Ready, Work};
pub use scope::Scope;
pub use shell::Confinement;
pub use teamcell_contract as contract;
pub use teamcell_host as host;
pub use teamcell_host::{Error, Result};
use teamcell_host::{Grant, Home, Instance, Plugin};
pub use tokio_util::sync::CancellationToken;
pub use tools::Shell;
pub use watcher::Watcher;

/// A home, the compiled component, a clock and the providers of tools. Clones share them.
#[derive(Clone)]
pub struct Runtime {
    home: Home,
    plugin: Plugin,
    clock: Arc<dyn Clock>,
    /// The first that runs a call gets it.
    tools: Vec<Arc<dyn ToolProvider>>,
}

impl Runtime {
    /// Opens the home at `home`, creating it if it is missing. The compiled component is kept in `cache`.
    pub fn open(home: &Path, cache: Option<&Path>) -> Result<Self> {
        let tools: Vec<Arc<dyn ToolProvider>> = vec![Arc::new(Shell), Arc::new(agents::ForRoles)];
        let (home, plugin) = (Home::open(home)?, Plugin::embedded_on(reactor().handle(), cache)?);
        Ok(Self { home, plugin, clock: Arc::new(SystemClock), tools })
    }

    /// Opens the home and the cache that the `teamcell` command uses: `TEAMCELL_HOME`, or else `~/.teamcell`.
    pub fn from_environment() -> Result<Self> {
        let home = folder("TEAMCELL_HOME", ".teamcell")
            .ok_or_else(|| invalid("no-home", "there is no home directory; set TEAMCELL_HOME"))?;
        let cache = folder("XDG_CACHE_HOME", ".cache").filter(|path| path.is_absolute());
        Self::open(&home, cache.map(|path| path.join("teamcell")).as_deref())
    }

    /// Adds tools of the embedder's own.
    pub fn with_tools(mut self, provider: impl ToolProvider + 'static) -> Self {
        self.tools.insert(0, Arc::new(provider));
        self
    }

    /// Replaces the system's clock.
    pub fn with_clock(self, clock: impl Clock + 'static) -> Self {
        Self { clock: Arc::new(clock), ..self }
    }

    /// Where teams, skills and runs are kept.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The compiled component.
    pub fn plugin(&self) -> &Plugin {
        &self.plugin
    }

    /// A new store instance. Hold the home's lock around calls that change the store.
    pub fn store(&self) -> Result<Instance> {
        self.plugin.instantiate(&Grant::store(&self.home)?)
    }
}
