//! The host's duties to the skill library: executable bits, and the facts that the guest cannot see.

mod source;

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{HeldSkills, MigrateOptions, RoleSkills, RunFacts, RunSummary, spelling};

use crate::{
    Context, Error, Grant, Home, Instance, Limits, Lock, Plugin, Problem, Result, Run, Workspace, decode, encode,
    journal,
    library::make_executable,
    wit::exports::teamcell::plugin::{
        roster::Found,
        skills::{Entry, Guest, Staged},
    },
};

/// An import syncs every file that it writes, and can write thousands.
const DEADLINE_MS: u64 = 600_000;

/// A home's skill library, through a store instance of its own.
pub struct Skills {
    plugin: Plugin,
    home: Home,
    store: Instance,
}

/// As much of a journal's first record as any version is expected to have.
#[derive(Deserialize)]
struct Head {
    spec: Spec,
}

#[derive(Deserialize)]
struct Spec {
    #[serde(default)]
    continuable: bool,
    captain: Option<RoleSkills>,
    roles: Vec<RoleSkills>,
}

impl Skills {
    /// Starts the instance.
    pub fn open(plugin: &Plugin, home: &Home) -> Result<Self> {
        let grant = Grant::store(home)?;
        let limits = Limits { deadline_ms: DEADLINE_MS, ..grant.limits() };
        Ok(Self { plugin: plugin.clone(), home: home.clone(), store: plugin.instantiate(&grant.with_limits(limits))? })
    }

    /// Has it find a workspace's own skills and teams too.
    pub fn within(mut self, workspace: &Workspace) -> Result<Self> {
        workspace.show_to(&mut self.store).map(|()| self)
    }

    /// Calls any function of the `skills` interface.
    pub fn call<T>(
        &mut self,
        call: impl FnOnce(&Guest, &mut Context) -> wasmtime::Result<Result<T, Problem>>,
    ) -> Result<T> {
        self.store.skills(call)
    }

    /// Those of the executables that skills need which are on this process's `PATH`.
    pub fn found(&mut self) -> Result<Vec<String>> {
        Ok(Self::on_path(self.call(|guest, cx| guest.call_executables(cx))?))
    }

    /// Those of `executables` that are on this process's `PATH`.
    pub fn on_path(mut executables: Vec<String>) -> Vec<String> {
        executables.retain(|name| !name.contains('/') && which::which_global(name).is_ok());
        executables
    }

    /// The home's runs, as the interface's `runs`. Under the lock, no new one can start.
    pub fn runs(&self, _held: &Lock) -> Result<Value> {
        let mut runs = Vec::new();
        for id in Run::ids(&self.home)? {
            match Run::summary(&self.plugin, &self.home, &id) {
                Ok(RunSummary { run, status, team_name, mission, spec, .. }) => {
                    runs.push(RunFacts { run, status: spelling(&status), team_name, mission, spec })
                }
                // It cannot be resumed, so it holds nothing.
                Err(Error::Problem(problem)) if matches!(&*problem.code, "corrupt-journal" | "empty-journal") => {}
                // Another version may resume it, so it holds what its first record names.
                Err(error) => {
                    let first = journal::parts(&journal::find(&self.home, &id)?)?()?;
                    let head =
                        serde_json::Deserializer::from_slice(&first).into_iter::<Head>().next().and_then(Result::ok);
                    let Spec { continuable, captain, roles } = head.ok_or(error)?.spec;
                    runs.push(RunFacts {
                        run: id,
                        status: "paused".into(),
                        spec: HeldSkills { continuable, captain, roles },
                        ..RunFacts::default()
                    });
                }
            }
        }
        Ok(json!(runs))
    }

    /// Imports what [`read`](Self::read) or [`unzip`](Self::unzip) gave, and returns the report.
    pub fn import(&mut self, held: &Lock, entries: &[Entry], options: &Value) -> Result<Value> {
        self.change(held, |guest, cx| guest.call_stage_import(cx, entries, &options.to_string()))
    }

    /// Calls `migration.migrate`, which adds skills among other things, and returns its report.
    pub fn migrate(&mut self, _held: &Lock, files: &[Found], options: &Value) -> Result<Value> {
        let mut call = |options: &MigrateOptions| {
            let migrated = self.store.migration(|guest, cx| guest.call_migrate(cx, files, &encode(options)))?;
            make_executable(&self.home, &migrated.executables)?;
            decode(&migrated.report)
        };
        let options: MigrateOptions = decode(&options.to_string())?;
        if !options.dry_run {
            call(&MigrateOptions { dry_run: true, stage: true, ..options.clone() })?;
        }
        call(&options)
    }

    /// Takes one of the `stage-` functions through to its commit, and returns its report. If old versions could not be
    /// discarded afterwards, the report's `notPruned` says why.
    pub fn change(
        &mut self,
        held: &Lock,
        stage: impl FnOnce(&Guest, &mut Context) -> wasmtime::Result<Result<Staged, Problem>>,
    ) -> Result<Value> {
        let staged = self.call(stage)?;
        let mut report: serde_json::Map<String, Value> = decode(&staged.report)?;
        make_executable(&self.home, &staged.executables)?;
        if self.call(|guest, cx| guest.call_commit(cx, &staged.ticket))?
            && let Err(error) = self.prune(held)
        {
            report.insert("notPruned".into(), error.to_string().into());
        }
        Ok(report.into())
    }

    /// Discards the old versions that nothing holds, and returns their number.
    pub fn prune(&mut self, held: &Lock) -> Result<u32> {
        let runs = self.runs(held)?.to_string();
        self.call(|guest, cx| guest.call_prune(cx, &runs))
    }
}
