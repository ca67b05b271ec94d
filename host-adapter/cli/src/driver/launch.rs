//! Makes a run ready to drive: its grants, its journal and its first step.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use teamcell_host::{Ceiling, Error, Grant, Holder, Library, Manifest, Run, Step, Workspace};

use super::rerouter::Rerouter;
use crate::{
    app::App,
    ceiling,
    config::{Config, Endpoint},
    exit::invalid,
    manifest::{self, PLANNER},
};

/// A run that has taken its first step.
pub struct Job {
    pub(super) setting: Setting,
    pub(super) run: Run,
    pub(super) first: Step,
}

/// What the host lets one run reach.
pub struct Setting {
    pub app: App,
    pub config: Config,
    pub workspace: Workspace,
    pub ceiling: Ceiling,
    pub spec: Value,
    /// Holds the grants, so that what is recorded is what is enforced.
    manifest: Manifest,
    /// Where each name is among the manifest's holders.
    positions: BTreeMap<String, usize>,
}

impl Setting {
    pub fn new(app: &App, config: Config, workspace: Workspace, ceiling: Ceiling, spec: Value) -> Result<Self> {
        let library = Library::new(&app.home).deferring_faults();
        let manifest = manifest::build(app, &config, &workspace, &ceiling, &spec, &library)?;
        let faults: Option<Vec<&str>> = manifest.roles.iter().map(|role| role.grant.unfit()).collect();
        if let Some(fault) = faults.iter().flatten().next() {
            return Err(Error::Grant(format!("no role can start: {fault}")).into());
        }
        let names = holders(&manifest).enumerate().filter_map(|(at, holder)| Some((holder.name.clone()?, at)));
        let positions = names.collect();
        Ok(Self { app: app.clone(), config, workspace, ceiling, spec, manifest, positions })
    }

    pub fn grant(&self, role: &str) -> Result<&Grant> {
        let name = if role.starts_with('@') { self.spec["captain"]["name"].as_str().unwrap_or(PLANNER) } else { role };
        let holder = self.positions.get(name).and_then(|&at| holders(&self.manifest).nth(at));
        holder.map(|holder| &holder.grant).with_context(|| format!("role {role:?} has no grant"))
    }

    pub(super) fn endpoint(&self, provider: &str) -> Result<Endpoint> {
        match self.config.endpoints.get(provider) {
            Some(endpoint) => Ok(endpoint.clone()),
            // An override may name a provider that was added after the run began.
            None => (Config::load(&self.app, &mut self.app.store()?)?.endpoints.remove(provider))
                .with_context(|| format!("config.yaml has no provider {provider:?}")),
        }
    }
}

fn holders(manifest: &Manifest) -> impl Iterator<Item = &Holder> {
    manifest.roles.iter().chain(&manifest.instances)
}

impl Job {
    /// Starts the run. Hold the home's lock from preparing its spec until this returns, so that its skills stay.
    pub fn start(setting: Setting) -> Result<Self> {
        let manifest = serde_json::to_string(&setting.manifest)?;
        let App { plugin, home, .. } = &setting.app;
        let (run, first) = Run::start(plugin, home, &setting.spec.to_string(), &manifest)?;
        Ok(Self { setting, run, first })
    }

    /// Takes up a run with the `resume` command. The ceiling and the workspace are the ones that it started with.
    pub fn resume(app: &App, mut run: Run, mut command: Value) -> Result<Self> {
        let mut store = app.store()?;
        let (config, mut snapshot) = (Config::load(app, &mut store)?, run.snapshot()?);
        // Its ceiling and its tools are Harness's, and would mean something else here.
        if snapshot["manifest"]["host"] == "harness" {
            let message = format!("run {0} was started in Harness; resume it there with /team resume {0}", run.id());
            return Err(invalid("other-host", message));
        }
        let workspace = PathBuf::deserialize(&snapshot["manifest"]["workspace"]).context("the run's workspace")?;
        let workspace = Workspace::open(&workspace, &app.home, &app.plugin)?;
        let ceiling = Ceiling::deserialize(&snapshot["manifest"]["ceiling"]).context("the run's ceiling")?;
        ceiling::check(&ceiling, app, &workspace)?;
        (command["providers"], command["settings"]) = (config.settings["providers"].clone(), config.settings.clone());
        let setting = Setting::new(app, config, workspace, ceiling, snapshot["spec"].take())?;
        Rerouter::new(&setting)?.update(&mut run)?;
        let first = run.command(&command)?;
        Ok(Self { setting, run, first })
    }

    pub fn id(&self) -> &str {
        self.run.id()
    }
}
