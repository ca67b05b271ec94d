//! Where roles work, and how far they may go.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use teamcell_contract::{Allowance, Feature, Further, GrantRequest, Spec};
use teamcell_host::RealPath;
use teamcell_host::{Ceiling, Grant, Instance, Private, Workspace};

use crate::{
    Config, Result, Runtime, invalid,
    mcp::Servers,
    net::{fetch, host_rule},
    platform,
    shell::{Confinement, Site, git, toolchains},
};

/// A workspace and what the operator allows, checked against each other. No run reaches more.
#[derive(Clone)]
pub struct Scope {
    pub(crate) workspace: Workspace,
    pub(crate) ceiling: Ceiling,
    pub(crate) allowance: Allowance,
    pub(crate) servers: Arc<Servers>,
    pub(crate) site: Site,
    toolchains: Vec<PathBuf>,
}

impl Scope {
    /// The folder that roles work in.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// The most that any role may do.
    pub fn ceiling(&self) -> &Ceiling {
        &self.ceiling
    }

    /// What roles may reach beyond that.
    pub fn allowance(&self) -> &Allowance {
        &self.allowance
    }

    /// What allowing toolchains would let shells read here.
    pub fn find_toolchains(&self) -> Vec<PathBuf> {
        toolchains::find(self.workspace.path())
    }

    /// Whether `web_fetch` would go to this `HOST:PORT` for the holder of `grant`. The name is looked up, and no more.
    pub fn lets_fetch(&self, grant: &Grant, target: &str) -> bool {
        fetch::would_get(&grant.further().hosts, target)
    }

    /// Whether an allowed MCP server starts and answers now.
    pub fn reaches_server(&self, name: &str) -> bool {
        self.servers.answers(name)
    }

    /// Whether a run that was started on these terms reaches nothing that this scope does not.
    pub(crate) fn covers(&self, ceiling: &Ceiling, other: &Allowance) -> bool {
        let own = &self.allowance;
        let lists = [(&own.hosts, &other.hosts), (&own.env, &other.env), (&own.mcp, &other.mcp)];
        let has_all = lists.iter().all(|(own, other)| other.iter().all(|it| own.contains(it)));
        self.ceiling.covers(ceiling) && has_all && (own.toolchains || !other.toolchains)
    }

    /// What this host tells the component that it can do here.
    pub(crate) fn features(&self) -> Vec<Feature> {
        use Feature::*;
        let copies = self.workspace.outside_program("git").map(|_| Copies);
        let unbound = self.ceiling.shell.as_ref().is_some_and(|shell| !shell.confined);
        let always = [FailsRolesAlone, Delegations, Protocols, Changes, Checks, Grants, Instances, Questions];
        always.into_iter().chain(copies).chain(unbound.then_some(UnboundShells)).collect()
    }

    /// Only a copy can hold a role to single files: saving one takes the right to change its folder.
    pub(crate) fn isolate_writers_of_files(&self, spec: &mut Spec) {
        for role in &mut spec.roles {
            role.isolate |= role.writes.iter().flatten().any(|path| self.workspace.has_file(path));
        }
    }

    /// A role's share of the allowance, which follows from its tools.
    pub(crate) fn further(&self, role: &GrantRequest, grant: &Grant) -> Further {
        let (allowance, shell) = (&self.allowance, grant.shell());
        let confinement = shell.filter(|terms| terms.confined).and_then(|_| Confinement::here().ok());
        let is_proxied = confinement.is_some() && shell.is_some_and(|terms| !terms.network);
        let (fetches, writes) = (role.tools.iter().any(|tool| tool == fetch::NAME), grant.writes());
        let in_workspace = confinement.is_some() && role.workspace.is_some() && role.copy.is_none();
        let repository = in_workspace
            .then(|| git::main_repository(self.workspace.path(), writes.contains(&String::new())))
            .flatten();
        let toolchains = || self.toolchains.iter().map(|path| path.display().to_string()).collect();
        Further {
            toolchains: (allowance.toolchains && shell.is_some()).then(toolchains),
            hosts: if fetches || is_proxied { allowance.hosts.clone() } else { Vec::new() },
            env: shell.map(|_| allowance.env.clone()).unwrap_or_default(),
            servers: self.servers.behind(&role.tools),
            repository: repository.filter(|parts| !self.site.home.starts_with(&parts[0].real)).unwrap_or_default(),
            namespaces: confinement.is_some_and(Confinement::has_namespaces),
            layer: confinement.is_some_and(|it| it.layer) && role.workspace.is_some() && writes.is_empty(),
            project_skills: role.skills.iter().filter(|it| it.of_project.is_some()).map(|it| it.name.clone()).collect(),
        }
    }

    /// Says so if the project's virtual environment cannot work in a shell, which a role would find out at some cost.
    pub(crate) fn venv_warning(&self) -> Option<String> {
        let terms = self.ceiling.shell.as_ref().filter(|terms| terms.confined)?;
        let python = [".venv", "venv"]
            .iter()
            .find_map(|name| self.workspace.path().join(name).join("bin/python").real_path().ok())?;
        let mut granted =
            terms.read.iter().chain(&self.toolchains).chain(platform::system_paths().iter().map(|(_, real)| real));
        if granted.any(|folder| python.starts_with(folder)) || python.starts_with(self.workspace.path()) {
            return None;
        }
        let is_toolchain = self.find_toolchains().iter().any(|part| python.starts_with(part));
        let flag = if is_toolchain { "--allow toolchains" } else { "--allow-read with its installation" };
        Some(format!(
            "shells cannot read {}, which the project's virtual environment needs; grant {flag}",
            python.display()
        ))
    }
}

impl Runtime {
    /// Refuses a workspace or a ceiling by which a role could reach teamcell's own files.
    pub fn scope(&self, workspace: &Path, ceiling: Ceiling) -> Result<Scope> {
        self.scope_with(workspace, ceiling, Allowance::default())
    }

    /// The same, with further grants. It refuses a server that is not configured, and a variable that holds a key.
    pub fn scope_with(&self, workspace: &Path, ceiling: Ceiling, mut allowance: Allowance) -> Result<Scope> {
        let workspace = Workspace::open(workspace, &self.home, &self.plugin)?;
        let hosts = allowance.hosts.iter().map(|host| host_rule(host).map_err(|why| invalid("invalid-host", why)));
        allowance.hosts = hosts.collect::<Result<_>>()?;
        for list in [&mut allowance.hosts, &mut allowance.env, &mut allowance.mcp] {
            list.sort();
            list.dedup();
        }
        let mut entries = Default::default();
        if !allowance.env.is_empty() || !allowance.mcp.is_empty() {
            let config = Config::load(&self.home, &mut self.store()?)?;
            check_names(&allowance, &config)?;
            entries = config.servers.into_iter().filter(|(name, _)| allowance.mcp.contains(name)).collect();
        }
        let mut toolchains = if allowance.toolchains { toolchains::find(workspace.path()) } else { Vec::new() };
        let confined = ceiling.shell.as_ref().filter(|terms| terms.confined);
        if confined.is_some() || allowance.toolchains {
            let exposure = Exposure::of(self)?;
            toolchains.retain(|folder| exposure.of_folder(folder, "").is_none());
            confined.map_or(Ok(()), |terms| exposure.check(&terms.read, workspace.path()))?;
        }
        let servers = Arc::new(Servers::new(entries, &workspace));
        let site = Site { workspace: workspace.clone(), home: self.home.path().into(), git_identity: Arc::default() };
        Ok(Scope { workspace, ceiling, allowance, servers, site, toolchains })
    }

    /// A new store instance that also finds the workspace's own teams, skills and subagents.
    pub fn store_in(&self, workspace: &Workspace) -> Result<Instance> {
        let mut store = self.store()?;
        workspace.show_to(&mut store).map(|()| store)
    }
}

fn check_names(Allowance { env, mcp, .. }: &Allowance, config: &Config) -> Result<()> {
    // What was typed may be a value, so it is not shown.
    if !env.iter().all(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')) {
        return Err(invalid("invalid-variable", "--allow-env takes a variable's name, without `$` or a value"));
    }
    if let Some(name) = env.iter().find(|name| config.is_key(name)) {
        return Err(invalid("invalid-variable", format!("{name} is a provider's key, which no shell gets")));
    }
    mcp.iter().find(|name| !config.servers.contains_key(*name)).map_or(Ok(()), |name| {
        let fix = teamcell_yaml::suggest(name, config.server_names());
        Err(invalid("unknown-server", format!("config.yaml has no {name:?} under `mcpServers`; {fix}")))
    })
}

/// What a confined shell must not be able to read: teamcell's own files, and other roles'.
struct Exposure {
    private: Private,
    temporary: std::io::Result<PathBuf>,
}

impl Exposure {
    fn of(runtime: &Runtime) -> Result<Self> {
        Ok(Self { private: Private::of(&runtime.home, &runtime.plugin)?, temporary: platform::temporary_root() })
    }

    fn of_folder(&self, folder: &Path, fix: &str) -> Option<String> {
        let holds_temporary = self.temporary.as_ref().is_ok_and(|root| root.starts_with(folder));
        let temporary = || {
            holds_temporary.then(|| "would hold every role's temporary files; set TMPDIR to a folder outside it".into())
        };
        self.private.overlap(folder).map(|overlap| format!("overlaps {overlap}; {fix}")).or_else(temporary)
    }

    fn check(&self, granted: &[PathBuf], workspace: &Path) -> Result<()> {
        self.temporary.as_ref().map_err(|error| invalid("no-temporary-folder", format!("TMPDIR: {error}")))?;
        let system = platform::system_paths()
            .iter()
            .map(|(_, real)| (real.as_path(), "move that with TEAMCELL_HOME or XDG_CACHE_HOME"));
        let granted = granted.iter().map(|folder| (folder.as_path(), "grant a narrower folder"));
        for (folder, fix) in granted.chain(system).chain([(workspace, "choose another workspace")]) {
            if let Some(why) = self.of_folder(folder, fix) {
                return Err(invalid("exposed-folder", format!("a shell could read {}, which {why}", folder.display())));
            }
        }
        Ok(())
    }
}
