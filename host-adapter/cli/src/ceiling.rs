//! The operator's flags, and what they allow.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use teamcell_contract::{Allowance, List};
use teamcell_host::RealPath;
use teamcell_host::{Ceiling, ShellTerms};
use teamcell_runtime::{Confinement, Result, Saved, Scope, Shell, invalid};

use crate::{app::App, output};

const SHELL_SECONDS: u64 = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Allow {
    /// Roles may change the workspace
    Write,
    /// Roles may run commands, confined to their own mounts
    Shell,
    /// As shell, but where it cannot be confined, run it with all of your access
    UnconfinedShell,
    /// Shells may use the network
    Network,
    /// Shells may read the installations behind your PATH, but not their credentials
    Toolchains,
}

#[derive(Debug, Clone, clap::Args)]
pub struct CeilingFlags {
    /// What roles may do besides reading, separated by commas
    #[arg(long, value_delimiter = ',', value_name = "WHAT")]
    pub allow: Vec<Allow>,
    /// A further folder that shells may read and run from; repeatable
    #[arg(long, value_name = "DIR")]
    allow_read: Vec<PathBuf>,
    /// A host that shells and web_fetch may reach. *.HOST is its subdomains, and * any public host; repeatable
    #[arg(long, value_delimiter = ',', value_name = "HOST[:PORT]")]
    pub allow_host: Vec<String>,
    /// An MCP server of config.yaml whose tools roles may have; repeatable
    #[arg(long, value_delimiter = ',', value_name = "SERVER")]
    pub allow_mcp: Vec<String>,
    /// A variable that shells get; repeatable
    #[arg(long, value_delimiter = ',', value_name = "NAME")]
    allow_env: Vec<String>,
    /// The time limit of one shell command [default: 300]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    shell_timeout: Option<u64>,
}

impl CeilingFlags {
    /// With what config.yaml has saved for the workspace.
    pub fn scope(&self, app: &App, workspace: &Path) -> Result<Scope> {
        let (mut all, (mut ceiling, mut allowance)) = (self.clone(), Default::default());
        if let Some(saved) = Saved::of(app.home(), workspace)? {
            let wrong = |word: &String| {
                let fix = teamcell_yaml::suggest(word, ["write", "shell", "unconfined-shell", "network", "toolchains"]);
                invalid("invalid-config", format!("config.yaml allows {word:?} for this workspace; {fix}"))
            };
            all.allow.extend(
                saved
                    .allow
                    .iter()
                    .map(|word| Allow::from_str(word, true).map_err(|_| wrong(word)))
                    .collect::<Result<Vec<_>>>()?,
            );
            all.allow_read.extend(saved.allow_read.iter().map(Into::into));
            all.allow_host.extend(saved.allow_host.0);
            all.allow_mcp.extend(saved.allow_mcp.0);
            all.allow_env.extend(saved.allow_env.0);
        }
        all.widen(&mut ceiling, &mut allowance)?;
        app.scope_with(workspace, ceiling, allowance)
    }

    /// Adds to what is allowed already. Warns if a shell was allowed and has to be withheld.
    pub fn widen(&self, ceiling: &mut Ceiling, allowance: &mut Allowance) -> Result<()> {
        let read = self.allow_read.iter().map(|folder| real_folder(folder)).collect::<Result<Vec<_>>>()?;
        ceiling.write |= self.allows(Allow::Write);
        ceiling.shell = ceiling.shell.take().or_else(|| self.shell());
        if let Some(shell) = &mut ceiling.shell {
            shell.network |= self.allows(Allow::Network);
            shell.timeout_seconds = self.shell_timeout.unwrap_or(shell.timeout_seconds);
            shell.read.extend(read);
            shell.read.sort();
            shell.read.dedup();
        }
        allowance.toolchains |= self.allows(Allow::Toolchains);
        allowance.hosts.extend_from_slice(&self.allow_host);
        allowance.mcp.extend_from_slice(&self.allow_mcp);
        allowance.env.extend_from_slice(&self.allow_env);
        for name in self.allow_env.iter().filter(|name| !name.contains(['=', '$']) && std::env::var_os(name).is_none())
        {
            output::warn(&format!("{name} is not set, so shells will not have it"));
        }
        Ok(())
    }

    pub fn to_saved(&self) -> Saved {
        let words = self.allow.iter().filter_map(ValueEnum::to_possible_value).map(|value| value.get_name().into());
        let read = self.allow_read.iter().filter_map(|folder| Some(folder.real_path().ok()?.display().to_string()));
        let [allow_host, allow_mcp, allow_env] =
            [&self.allow_host, &self.allow_mcp, &self.allow_env].map(|list| List(list.clone()));
        Saved { allow: List(words.collect()), allow_read: List(read.collect()), allow_host, allow_mcp, allow_env }
    }

    fn allows(&self, what: Allow) -> bool {
        self.allow.contains(&what)
    }

    fn shell(&self) -> Option<ShellTerms> {
        if !self.allows(Allow::Shell) && !self.allows(Allow::UnconfinedShell) {
            return None;
        }
        if let Some(confinement) = Confinement::here().ok().filter(|it| it.is_impaired()) {
            output::warn(&format!("shells here go without {}", confinement.lacks().join("; ")));
        }
        match Shell::confined(SHELL_SECONDS) {
            Ok(terms) => Some(terms),
            Err(why) if self.allows(Allow::UnconfinedShell) => {
                output::warn(&format!("shells run unconfined, with all of your access: {why}"));
                Some(ShellTerms {
                    confined: false,
                    signals_confined: false,
                    network: true,
                    read: Vec::new(),
                    timeout_seconds: SHELL_SECONDS,
                })
            }
            Err(why) => {
                let fix = "--allow unconfined-shell runs it with all of your access";
                output::warn(&format!("bash is withheld, as it cannot be confined: {why}; {fix}"));
                None
            }
        }
    }
}

fn real_folder(folder: &Path) -> Result<PathBuf> {
    let wrong =
        |why: &dyn std::fmt::Display| invalid("invalid-folder", format!("--allow-read {}: {why}", folder.display()));
    let real = folder.real_path().map_err(|error| wrong(&error))?;
    if real.is_dir() { Ok(real) } else { Err(wrong(&"not a folder")) }
}
