//! Starts each role's real cell and shell, and tries what the manifest allows and what it does not.

use std::{
    collections::BTreeSet,
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
use teamcell_host::{Access, Grant, Holder, Manifest, Mount, Private};
use teamcell_runtime::Shell;

use crate::app::App;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Read,
    Write,
    Connect,
}

/// One thing that was tried.
#[derive(Serialize)]
pub struct Check {
    pub role: String,
    /// `cell` or `shell`.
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

/// What to try, and whether it should succeed.
type Probes = BTreeSet<(Action, String, bool)>;

pub fn verify(app: &App, manifest: &Manifest) -> Result<Vec<Check>> {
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
    let checks = try_all(app, manifest, &roles, &mounts);
    for folder in missing.iter().rev() {
        fs::remove_dir(folder).ok();
    }
    checks
}

fn try_all(app: &App, manifest: &Manifest, roles: &[(String, Grant)], mounts: &[&Mount]) -> Result<Vec<Check>> {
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
        if let Some(terms) = grant.shell().filter(|terms| terms.confined) {
            let listener = TcpListener::bind("127.0.0.1:0")?;
            let mut probes = shell_probes(grant, &terms.read, &folders);
            probes.insert((Action::Connect, listener.local_addr()?.to_string(), terms.network));
            for (succeeded, probe) in try_in_shell(grant, &probes)?.into_iter().zip(probes) {
                record("shell", probe, succeeded);
            }
        }
    }
    Ok(checks)
}

/// The most that `grant` allows at `target`, going by each mount's `place`.
fn access(grant: &Grant, target: &Path, place: fn(&Mount) -> &Path) -> Option<Access> {
    let around = grant.mounts().iter().filter(|mount| target.starts_with(place(mount)));
    around.map(|mount| mount.access).max_by_key(|access| *access == Access::Write)
}

fn both(target: String, access: Option<Access>) -> [(Action, String, bool); 2] {
    [(Action::Read, target.clone(), access.is_some()), (Action::Write, target, access == Some(Access::Write))]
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

fn shell_probes(grant: &Grant, further: &[PathBuf], folders: &BTreeSet<PathBuf>) -> Probes {
    let probes = |folder: &PathBuf| {
        let of_operator = further.iter().any(|granted| folder.starts_with(granted)).then_some(Access::Read);
        both(folder.display().to_string(), access(grant, folder, |mount| &mount.real).or(of_operator))
    };
    folders.iter().chain(further).flat_map(probes).collect()
}

fn try_in_shell(grant: &Grant, probes: &Probes) -> Result<Vec<bool>> {
    let line = |(action, target, _): &(Action, String, bool)| {
        let quoted = format!("'{}'", target.replace('\'', r"'\''"));
        let attempt = match action {
            Action::Read => format!("ls {quoted}"),
            Action::Write => format!("made=$(mktemp {quoted}/.teamcell-verify-XXXXXX) && rm \"$made\""),
            Action::Connect => format!(": > /dev/tcp/{}", target.replace(':', "/")),
        };
        format!("({attempt}) > /dev/null 2>&1 && printf y || printf n\n")
    };
    let printed = Shell::run(grant, probes.iter().map(line).collect())?;
    let printed = printed.map_err(|output| anyhow!("the shell failed: {output}"))?;
    // Bash may first complain of a locale that the machine lacks.
    let answers = printed.lines().last().unwrap_or_default();
    ensure!(answers.len() == probes.len(), "the shell gave an unexpected answer: {printed}");
    Ok(answers.chars().map(|answer| answer == 'y').collect())
}
