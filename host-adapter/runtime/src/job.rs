//! A run that has taken its first step.

use std::{path::PathBuf, sync::Arc};

use serde::Deserialize;
use teamcell_contract::{Allowance, Caller, Can, Command, Resume, Snapshot, Spec, Terms};
use teamcell_host::{Ceiling, Decision, Instance, Run, decode, encode};
use tokio_util::sync::CancellationToken;

use crate::{
    Config, Result, Runtime, Watcher,
    driver::{self, Rerouter, Setting},
    invalid, model,
    provider::Parent,
};

/// A run that this process holds, and that goes no further until it is driven.
pub struct Job {
    setting: Setting,
    run: Run,
    first: Decision,
}

/// What a resume needs of a run's manifest.
#[derive(Deserialize)]
pub struct Started {
    host: Option<String>,
    workspace: PathBuf,
    pub ceiling: Ceiling,
    #[serde(default)]
    pub allowance: Allowance,
}

impl Job {
    /// Hold the home's lock from preparing the spec until this returns, so that its skills stay.
    pub(crate) fn start(setting: Setting) -> Result<Self> {
        let Setting { runtime, config, spec, manifest, .. } = &setting;
        spec.dispatch
            .iter()
            .filter_map(|route| config.endpoints.get(&route.provider).cloned())
            .for_each(model::prepare);
        let (run, first) = Run::begin(&runtime.plugin, &runtime.home, spec, manifest, runtime.now())?;
        Ok(Self { setting, run, first })
    }

    /// The run's id.
    pub fn id(&self) -> &str {
        self.run.id()
    }

    /// Blocks until the run has ended, and returns it. Cancelling `cancel` cancels the run.
    pub fn drive(self, watcher: Arc<dyn Watcher>, cancel: &CancellationToken) -> Result<Run> {
        self.drive_for(None, &watcher, cancel)
    }

    pub(crate) fn drive_for(
        self,
        parent: Option<&dyn Parent>,
        watcher: &Arc<dyn Watcher>,
        cancel: &CancellationToken,
    ) -> Result<Run> {
        driver::drive(&self.setting, self.run, self.first, parent, watcher, cancel)
    }
}

impl Runtime {
    /// Takes up a run from [`Run::take`], in the workspace and under the ceiling that it started with.
    pub fn resume(&self, run: Run, resume: Resume) -> Result<Job> {
        self.resume_with(run, resume, |_, _| Ok(()))
    }

    /// The same, with whatever `widen` adds to what the run is allowed. That is journalled, and holds from then on.
    pub fn resume_with(
        &self,
        run: Run,
        mut resume: Resume,
        widen: impl FnOnce(&mut Ceiling, &mut Allowance) -> Result<()>,
    ) -> Result<Job> {
        let (mut run, mut store) = (run.with_clock(self.now()), self.store()?);
        let config = Config::load(&self.home, &mut store)?;
        let Snapshot::<Started> { mut spec, manifest } = run.snapshot_as()?;
        // Its ceiling and its tools are Harness's, and would mean something else here.
        if manifest.host.as_deref() == Some("harness") {
            let message = format!("run {0} was started in Harness; resume it there with /team resume {0}", run.id());
            return Err(invalid("other-host", message));
        }
        let (mut ceiling, mut allowance) = (manifest.ceiling.clone(), manifest.allowance.clone());
        widen(&mut ceiling, &mut allowance)?;
        let scope = self.scope_with(&manifest.workspace, ceiling, allowance)?;
        let (_servers, terms) = (scope.servers.hold()?, self.complete(Terms::default(), &scope, &config));
        self.check_tools(&spec, &terms, &mut store)?;
        let is_wider = encode(&(&scope.ceiling, &scope.allowance)) != encode(&(manifest.ceiling, manifest.allowance));
        if is_wider {
            spec = decode(&store.audit(|audit, cx| audit.call_regrant(cx, &encode(&spec), &encode(&terms)))?)?;
            scope.isolate_writers_of_files(&mut spec);
        }
        let (providers, settings) = (config.settings.providers.clone(), Some(config.settings.clone().into()));
        let setting = Setting::new(self, config, scope, spec)?;
        if is_wider {
            resume.granted =
                Some(Snapshot { spec: setting.spec.clone(), manifest: serde_json::json!(setting.manifest) }.into());
        }
        Rerouter::default().update(&setting, &mut run)?;
        let first = run.instruct(&Command::Resume(Resume {
            features: setting.scope.features(),
            providers,
            settings,
            ..resume
        }))?;
        Ok(Job { setting, run, first })
    }

    /// Refuses a run whose roles have a tool that only another embedder provides, or that its server no longer has.
    fn check_tools(&self, spec: &Spec, terms: &Terms, store: &mut Instance) -> Result<()> {
        let anyone = encode(&Caller { can: vec![Can::Run], ..Caller::default() });
        let mut known: Vec<String> = terms.host_tools.iter().map(|tool| tool.name.clone()).collect();
        let mut needed = spec.roles.iter().chain(&spec.captain).flat_map(|role| &role.extra_tools).peekable();
        if needed.peek().is_some() {
            known.extend(store.tools(|tools, cx| tools.call_catalog(cx, &anyone))?.into_iter().map(|tool| tool.name));
        }
        needed.find(|tool| !known.contains(&tool.name)).map_or(Ok(()), |tool| {
            let message = format!(
                "the run uses the tool {:?}, which is not to be had here; resume it where it started",
                tool.name
            );
            Err(invalid("other-host", message))
        })
    }
}
