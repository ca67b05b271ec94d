//! Where roles work, and how far they may go.

use std::path::Path;

use teamcell_contract::{Allow, Feature, Spec, Terms};
use teamcell_host::{Ceiling, Private, Recorder, Workspace};

use crate::{Config, Result, Runtime, invalid, platform};

/// A workspace and the operator's ceiling, checked against each other. No run reaches more.
#[derive(Clone)]
pub struct Scope {
    pub(crate) workspace: Workspace,
    pub(crate) ceiling: Ceiling,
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

    /// What this host tells the component that it can do here.
    pub(crate) fn features(&self) -> Vec<Feature> {
        use Feature::*;
        let copies = self.ceiling.write && Recorder::is_available(&self.workspace);
        let unbound = self.ceiling.shell.as_ref().is_some_and(|shell| !shell.confined);
        let always = [FailsRolesAlone, Delegations, Protocols, Changes, Checks];
        always.into_iter().chain(copies.then_some(Copies)).chain(unbound.then_some(UnboundShells)).collect()
    }

    /// Only a copy can hold a role to single files: saving one takes the right to change its folder.
    pub(crate) fn isolate_writers_of_files(&self, spec: &mut Spec) {
        for role in &mut spec.roles {
            role.isolate |= role.writes.iter().flatten().any(|path| self.workspace.has_file(path));
        }
    }
}

impl Runtime {
    /// Refuses a workspace or a ceiling by which a role could reach teamcell's own files.
    pub fn scope(&self, workspace: &Path, ceiling: Ceiling) -> Result<Scope> {
        let workspace = Workspace::open(workspace, &self.home, &self.plugin)?;
        check_shell(&ceiling, self, &workspace)?;
        Ok(Scope { workspace, ceiling })
    }

    /// `terms`, with all that is the host's to say.
    pub(crate) fn complete(&self, terms: Terms, scope: &Scope, config: &Config) -> Terms {
        let Scope { workspace, ceiling } = scope;
        Terms {
            cwd: workspace.path().to_string_lossy().into(),
            settings: config.settings.clone(),
            allow: ceiling
                .write
                .then_some(Allow::Write)
                .into_iter()
                .chain(ceiling.shell.as_ref().map(|_| Allow::Shell))
                .collect(),
            features: scope.features(),
            host_tools: self.tools.iter().flat_map(|provider| provider.tools()).collect(),
            ..terms
        }
    }
}

/// Refuses a ceiling under which a confined shell could read teamcell's own files or another role's.
fn check_shell(ceiling: &Ceiling, runtime: &Runtime, workspace: &Workspace) -> Result<()> {
    let Some(terms) = ceiling.shell.as_ref().filter(|terms| terms.confined) else { return Ok(()) };
    let private = Private::of(&runtime.home, &runtime.plugin)?;
    let temporary =
        platform::temporary_root().map_err(|error| invalid("no-temporary-folder", format!("TMPDIR: {error}")))?;
    let system = platform::system_paths();
    let readable = (terms.read.iter().map(|folder| (folder.as_path(), "grant a narrower folder")))
        .chain(system.iter().map(|folder| (folder.as_path(), "move that with TEAMCELL_HOME or XDG_CACHE_HOME")))
        .chain([(workspace.path(), "choose another workspace")]);
    for (folder, fix) in readable {
        let refuse =
            |why| Err(invalid("exposed-folder", format!("a shell could read {}, which {why}", folder.display())));
        if let Some(overlap) = private.overlap(folder) {
            return refuse(format!("overlaps {overlap}; {fix}"));
        }
        if temporary.starts_with(folder) {
            return refuse("would hold every role's temporary files; set TMPDIR to a folder outside it".into());
        }
    }
    Ok(())
}
