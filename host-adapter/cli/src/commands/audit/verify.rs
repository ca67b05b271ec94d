//! Starts each role's real cell and shell, and tries what the manifest allows and what it does not.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde::Serialize;
use teamcell_host::{Grant, Holder, Manifest, Mount, Private};
use teamcell_runtime::Scope;

use super::{
    probe::{Action, Probes, access, both},
    reach,
};
use crate::app::App;

/// One thing that was tried.
#[derive(Serialize)]
pub struct Check {
    pub role: String,
    /// `cell`, `shell`, `web_fetch` or `mcp`.
    pub through: &'static str,
    pub action: Action,
    pub target: String,
    /// Whether the manifest allows it.
    pub granted: bool,
    pub succeeded: bool,
}

impl Check {
    pub fn passed(&self) -> bool {
        self.granted == self.succeeded
    }
}

pub fn verify(app: &App, scope: &Scope, manifest: &Manifest) -> Result<Vec<Check>> {
    let (scratch, checks) = (tempfile::tempdir()?, manifest.instances.iter().filter(|it| it.grant.shell().is_some()));
    // One that works in a copy is tried in an empty one, from which it must not reach the workspace.
    let place = |Holder { name, grant, .. }: &Holder| {
        let grant = if grant.awaits_copy() { grant.in_copy(scratch.path(), &[])? } else { grant.clone() };
        Ok((name.clone().unwrap_or_default(), grant))
    };
    let roles: Vec<(String, Grant)> = manifest.roles.iter().chain(checks).map(place).collect::<Result<_>>()?;
    let others = manifest.instances.iter().map(|it| &it.grant).filter(|grant| grant.shell().is_none());
    let mounts: Vec<&Mount> = roles.iter().map(|(_, grant)| grant).chain(others).flat_map(Grant::mounts).collect();
    // Starting a cell makes the folders of its `writes`. An audit should leave none behind.
    let missing = mounts.iter().flat_map(|mount| mount.real.ancestors().take_while(|path| !path.exists()));
    let missing: BTreeSet<&Path> = missing.collect();
    let checks = try_all(app, scope, manifest, &roles, &mounts);
    for folder in missing.iter().rev() {
        fs::remove_dir(folder).ok();
    }
    checks
}

fn try_all(
    app: &App,
    scope: &Scope,
    manifest: &Manifest,
    roles: &[(String, Grant)],
    mounts: &[&Mount],
) -> Result<Vec<Check>> {
    // All start before any is tried, so that every folder exists and a refusal cannot be a mere "not found".
    let cells = roles.iter().map(|(_, grant)| app.plugin().instantiate(grant)).collect::<Result<Vec<_>, _>>()?;
    let mut folders: BTreeSet<PathBuf> = mounts.iter().map(|mount| mount.real.clone()).collect();
    folders.extend(Private::of(app.home(), app.plugin())?.paths().filter(|path| path.is_dir()).map(Into::into));
    folders.extend([manifest.workspace.clone(), app.home().path().join("runs")]);
    let names: BTreeSet<&str> = mounts.iter().map(|mount| mount.path.as_str()).chain(["/workspace"]).collect();

    let mut checks = Vec::new();
    for ((role, grant), mut cell) in roles.iter().zip(cells) {
        let mut record = |through, (action, target, granted), succeeded| {
            checks.push(Check { role: role.clone(), through, action, target, granted, succeeded });
        };
        for probe in cell_probes(grant, &names, &folders) {
            let succeeded = cell.audit(|audit, cx| match probe.0 {
                Action::Write => audit.call_can_write(cx, &probe.1),
                _ => audit.call_can_read(cx, &probe.1),
            })?;
            record("cell", probe, succeeded);
        }
        for (through, probe, succeeded) in reach::try_outside(app, scope, grant, &folders)? {
            record(through, probe, succeeded);
        }
    }
    Ok(checks)
}

/// Every instance's mounts by name, and every real folder both by its path and by climbing out of each own mount.
fn cell_probes(grant: &Grant, names: &BTreeSet<&str>, folders: &BTreeSet<PathBuf>) -> Probes {
    let by_name = |target: &Path| access(grant, target, |mount| Path::new(&mount.path));
    let mut probes: Probes = names.iter().flat_map(|name| both((*name).into(), by_name(Path::new(name)))).collect();
    let mut forbid = |target: String| probes.insert((Action::Read, target, false));
    for target in ["/", "/skills"] {
        forbid(target.into());
    }
    for folder in folders.iter().filter(|folder| access(grant, folder, |mount| &mount.real).is_none()) {
        // A real path that happens to begin with /workspace means something else inside a cell.
        if by_name(folder).is_none() {
            forbid(folder.display().to_string());
        }
        for mount in grant.mounts() {
            let shared = mount.real.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
            let up = "../".repeat(mount.real.components().count() - shared);
            forbid(format!("{}/{up}{}", mount.path, folder.components().skip(shared).collect::<PathBuf>().display()));
        }
    }
    probes
}
