//! The `bash` tool. It cannot run inside a cell, so the host runs it and has the kernel hold it to the same grant.

mod environment;
pub mod git;
mod output;
mod process;
mod refusals;
pub mod toolchains;
mod trial;

use std::{
    collections::BTreeMap,
    env, io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Duration,
};

use teamcell_contract as contract;
use teamcell_host::RealPath;
use teamcell_host::{Access, Grant, ShellTerms, Workspace};
use tokio_util::sync::CancellationToken;

use crate::{
    Result,
    error::failed,
    hint::Hint,
    net::Proxy,
    platform::{self, Reach, Task},
    temporary::Temporary,
};

pub use trial::Confinement;

/// What all the shells of one workspace have in common.
#[derive(Clone)]
pub struct Site {
    pub workspace: Workspace,
    /// teamcell's.
    pub home: PathBuf,
    pub git_identity: Arc<OnceLock<String>>,
}

/// The commands of one attempt or one check.
pub struct Session<'a> {
    pub site: &'a Site,
    pub grant: &'a Grant,
    pub temporary: &'a Temporary,
    /// Takes what the sandbox refused.
    pub tell: &'a dyn Fn(Hint),
}

impl Session<'_> {
    /// Blocks until the command and all that it started have ended.
    pub fn run(&self, command: String, cancel: &CancellationToken) -> Result<Result<String, String>> {
        self.run_with(command, None, cancel)
    }

    /// The same, with one more variable.
    pub fn run_with(
        &self,
        command: String,
        variable: Option<(String, String)>,
        cancel: &CancellationToken,
    ) -> Result<Result<String, String>> {
        let Self { site, grant, .. } = *self;
        let terms = grant.shell().filter(|_| !grant.awaits_copy()).ok_or_else(|| failed("this role has no shell"))?;
        let toolchains = grant.further().toolchains.iter().flatten().map(PathBuf::from);
        let granted: Vec<PathBuf> = terms.read.iter().cloned().chain(toolchains).collect();
        let furnish = |private: &Path| {
            Reach::furnish(private)?;
            environment::make_home(
                &private.join("own"),
                &granted,
                site.git_identity.get_or_init(|| git::identity(&site.workspace)),
            )
        };
        let private = self
            .temporary
            .path(furnish)
            .map_err(|error| failed(format!("cannot make its temporary folder: {error}")))?;
        let mut reach = self.reach(terms, private, &granted);
        let mut proxy =
            Proxy::open(&grant.further().hosts, terms.confined && !terms.network, &mut reach).map_err(fault)?;

        let (temporary, reach) = (reach.temporary(), terms.confined.then_some(reach));
        let cwd = self.workspace().map_or(temporary.clone(), |mount| mount.real.clone());
        let mut environment = environment::variables(&cwd, &temporary, reach.as_ref(), &grant.further().env);
        environment.extend(environment::python_path(&cwd, grant.lent()).into_iter().chain(variable));
        let task = bash(&platform::bash(&site.workspace).map_err(fault)?, command, &cwd, environment, reach);
        let (kept, timeout) = (&mut self.temporary.supervisor.borrow_mut(), Duration::from_secs(terms.timeout_seconds));
        let ended = process::run(&task, kept, timeout, cancel, |listener| proxy.serve(listener)).map_err(fault)?;

        let (Ok(output) | Err(output)) = &ended;
        let guessed = task.reach.iter().flat_map(|reach| refusals::read(output, &cwd, reach, grant, site));
        proxy.close().into_iter().chain(guessed).for_each(self.tell);
        Ok(ended)
    }

    fn workspace(&self) -> Option<&teamcell_host::Mount> {
        self.grant.mounts().iter().find(|mount| mount.path == "/workspace")
    }

    fn reach(&self, terms: &ShellTerms, private: &Path, granted: &[PathBuf]) -> Reach {
        let (further, system) = (self.grant.further(), platform::system_paths());
        let with = |access, of_repository| {
            let repository = further.repository.iter().filter(move |part| part.access == of_repository);
            let mounts = self.grant.mounts().iter().filter(move |mount| mount.access == access);
            mounts.map(|mount| mount.real.clone()).chain(repository.map(|part| part.real.clone().into()))
        };
        let shared = granted.iter().chain(self.grant.lent()).chain(system.iter().map(|(_, real)| real)).cloned();
        let mut reach = Reach {
            read: with(Access::Read, contract::Access::Read).chain(shared).collect(),
            write: with(Access::Write, contract::Access::Write).collect(),
            private: private.into(),
            network: terms.network,
            namespaces: further.namespaces,
            layer: self.workspace().filter(|_| further.layer).map(|mount| mount.real.clone()),
            ..Reach::default()
        };
        let on_path =
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).chain(env::home_dir()).collect::<Vec<_>>();
        let named = on_path
            .into_iter()
            .filter(|it| it.is_absolute())
            .filter_map(|named| named.real_path().ok().map(|real| (named, real)));
        reach.links = system.iter().cloned().chain(named).filter(|(named, real)| named != real).collect();
        reach
    }
}

fn bash(
    program: &str,
    command: String,
    cwd: &Path,
    mut environment: BTreeMap<String, String>,
    reach: Option<Reach>,
) -> Task {
    let command = platform::script(command, &mut environment);
    let command =
        [program, "--noprofile", "--norc", "-c", "--"].map(String::from).into_iter().chain([command]).collect();
    Task { command, cwd: cwd.into(), environment, reach, serves: false }
}

fn fault(error: io::Error) -> teamcell_host::Error {
    failed(error.to_string())
}
