//! The operator's flags, and the ceiling that they set.

use std::path::{Path, PathBuf};

use anyhow::Result;
use teamcell_host::{Ceiling, ShellTerms};
use teamcell_runtime::{Scope, Shell};

use crate::{app::App, exit::invalid, output};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Allow {
    /// Roles may change the workspace
    Write,
    /// Roles may run commands, confined to their own mounts
    Shell,
    /// As shell, but where it cannot be confined, run it with all of your access
    UnconfinedShell,
    /// Shells may use the network
    Network,
}

#[derive(Debug, Clone, clap::Args)]
pub struct CeilingFlags {
    /// What roles may do besides reading, separated by commas
    #[arg(long, value_delimiter = ',', value_name = "WHAT")]
    pub allow: Vec<Allow>,
    /// A further folder that shells may read and run from, such as a toolchain; repeatable
    #[arg(long, value_name = "DIR")]
    allow_read: Vec<PathBuf>,
    /// The time limit of one shell command
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    shell_timeout: u64,
}

impl CeilingFlags {
    /// Warns if a shell was allowed and has to be withheld.
    pub fn scope(&self, app: &App, workspace: &Path) -> Result<Scope> {
        let read = self.allow_read.iter().map(|folder| real_folder(folder)).collect::<Result<_>>()?;
        let ceiling = Ceiling { write: self.allows(Allow::Write), shell: self.shell(read) };
        Ok(app.scope(workspace, ceiling)?)
    }

    fn allows(&self, what: Allow) -> bool {
        self.allow.contains(&what)
    }

    fn shell(&self, mut read: Vec<PathBuf>) -> Option<ShellTerms> {
        if !self.allows(Allow::Shell) && !self.allows(Allow::UnconfinedShell) {
            return None;
        }
        read.sort();
        read.dedup();
        let timeout_seconds = self.shell_timeout;
        match Shell::confined(timeout_seconds) {
            Ok(terms) => Some(ShellTerms { network: self.allows(Allow::Network), read, ..terms }),
            Err(why) if self.allows(Allow::UnconfinedShell) => {
                output::warn(&format!("shells run unconfined, with all of your access: {why}"));
                Some(ShellTerms { confined: false, signals_confined: false, network: true, read, timeout_seconds })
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
    let real = folder.canonicalize().map_err(|error| wrong(&error))?;
    if real.is_dir() { Ok(real) } else { Err(wrong(&"not a folder")) }
}
