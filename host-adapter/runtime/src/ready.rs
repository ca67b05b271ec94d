//! Prepares a run, and shows what it would do.

use std::collections::BTreeSet;

use teamcell_contract::{Allow, PrepareRequest, Prepared, Rehearsal, Spec, TeamRef, Terms};
use teamcell_host::{Grant, Instance, Library, Lock, Manifest, Skills, decode, encode};

use crate::{Config, Job, Result, Runtime, Scope, driver::Setting, manifest};

/// Who is to work.
#[non_exhaustive]
pub enum Work {
    /// A team, as from [`Runtime::team`].
    Team(TeamRef),
    /// The roster's entry of this id.
    Subagent(String),
}

/// A run that can start. It holds the home's lock, so that its skills stay: start it or drop it soon.
pub struct Ready {
    /// For the person who starts it.
    pub warnings: Vec<String>,
    /// What some role would use if the ceiling allowed it.
    pub withheld: BTreeSet<Allow>,
    setting: Setting,
    _lock: Lock,
}

impl Runtime {
    /// Resolves a run, or says what is wrong before any model is called. The runtime fills in the `cwd`, `settings`,
    /// `allow`, `features`, `host_tools` and `found` of `terms`.
    pub fn prepare(&self, scope: &Scope, work: &Work, terms: Terms) -> Result<Ready> {
        let (mut store, _servers) = (self.store_in(&scope.workspace)?, scope.servers.hold()?);
        let config = Config::load(&self.home, &mut store)?;
        let (terms, lock) = (self.complete(terms, scope, &config), self.home.lock()?);
        let mut prepared = ask(&mut store, work, &terms)?;
        if !prepared.find.is_empty() {
            prepared = ask(&mut store, work, &Terms { found: Some(Skills::on_path(prepared.find)), ..terms })?;
        }
        let Prepared { mut spec, mut warnings, withheld, .. } = prepared;
        // The next instance gets its memory.
        drop(store);
        warnings.extend(scope.venv_warning());
        scope.isolate_writers_of_files(&mut spec);
        Ok(Ready { warnings, withheld, setting: Setting::new(self, config, scope.clone(), spec)?, _lock: lock })
    }

    /// What such a run could reach, and warnings. It needs no mission, model or key.
    pub fn audit(&self, scope: &Scope, work: &Work, terms: Terms) -> Result<(Manifest, Vec<String>)> {
        let (mut store, _servers) = (self.store_in(&scope.workspace)?, scope.servers.hold()?);
        let config = Config::load(&self.home, &mut store)?;
        let _lock = self.home.lock()?;
        let Prepared { mut spec, warnings, .. } =
            ask(&mut store, work, &Terms { inspect: true, ..self.complete(terms, scope, &config) })?;
        scope.isolate_writers_of_files(&mut spec);
        let mut guest = self.plugin.instantiate(&Grant::coordinator())?;
        Ok((manifest::build(self, &config, scope, &spec, &Library::new(&self.home), &mut guest)?, warnings))
    }
}

fn ask(store: &mut Instance, work: &Work, terms: &Terms) -> Result<Prepared> {
    decode(&match work {
        Work::Team(team) => {
            let request = encode(&PrepareRequest { team: team.clone(), terms: terms.clone() });
            store.presets(|presets, cx| presets.call_prepare(cx, &request))?
        }
        Work::Subagent(id) => store.roster(|roster, cx| roster.call_prepare(cx, id, &encode(terms)))?,
    })
}

impl Ready {
    /// What it starts from.
    pub fn spec(&self) -> &Spec {
        &self.setting.spec
    }

    /// What the holder of this name can reach.
    pub fn grant(&self, name: &str) -> Result<&Grant> {
        self.setting.grant(name)
    }

    /// What each role would be given. No model is called.
    pub fn rehearse(&self) -> Result<Rehearsal> {
        let mut coordinator = self.setting.runtime.plugin.instantiate(&Grant::coordinator())?;
        decode(&coordinator.orchestration(|guest, cx| guest.call_rehearse(cx, &encode(self.spec())))?)
    }

    /// Writes the run's first record.
    pub fn start(self) -> Result<Job> {
        Job::start(self.setting)
    }
}
