//! A manifest for a person to read.

use teamcell_contract::{Further, Isolation, spelling};
use teamcell_host::{Access, Holder, Kind, Manifest, Mount, ShellTerms};

use crate::output::{one_line, table};

pub fn render(manifest: &Manifest) -> String {
    let component = &manifest.component;
    let limits: Vec<String> = manifest.limits.iter().map(|(name, value)| format!("{name} {value}")).collect();
    let mut rows = Vec::new();
    for holder in manifest.roles.iter().chain(&manifest.instances) {
        let mut name = Some(label(holder));
        rows.extend(
            facts(holder).into_iter().map(|(what, value)| [name.take().unwrap_or_default(), what.into(), value]),
        );
    }
    [
        format!("Team       {}", one_line(&manifest.team)),
        format!("Workspace  {}", one_line(&manifest.workspace.to_string_lossy())),
        format!("Component  sha256 {}", component.sha256),
        String::new(),
        table(["WHO", "HAS", ""], rows),
        indented("Imports of the component", component.imports.iter()),
        indented("Limits of a run", limits.iter()),
        indented("Not confined", manifest.not_confined.iter().map(|gap| gap.text)),
    ]
    .join("\n")
}

pub fn indented(heading: &str, lines: impl Iterator<Item = impl AsRef<str>>) -> String {
    format!("\n{heading}{}", lines.map(|line| format!("\n  {}", one_line(line.as_ref()))).collect::<String>())
}

pub fn label(holder: &Holder) -> String {
    let kind = match holder.grant.kind() {
        Kind::Store => "(store)",
        Kind::Coordinator => "(coordinator)",
        Kind::Archive => "(archive)",
        _ => "(cell)",
    };
    holder.name.clone().unwrap_or_else(|| kind.into())
}

fn facts(Holder { grant, routes, .. }: &Holder) -> Vec<(&'static str, String)> {
    let mut facts = Vec::new();
    if grant.kind() == Kind::Cell {
        facts.push(("tools", if grant.tools().is_empty() { "none".into() } else { grant.tools().join(", ") }));
    }
    if grant.mounts().is_empty() {
        facts.push(("mounts", "none".into()));
    }
    facts.extend(grant.mounts().iter().map(mount));
    facts.extend(grant.isolation().map(|copy| match copy {
        Isolation::Own => ("copy", "its own, of which only what it may write is merged".into()),
        _ => ("copy", "the run's, which stays out of the workspace until it is applied".into()),
    }));
    let further = grant.further();
    facts.extend(grant.shell().map(|terms| ("shell", shell(terms, further))));
    facts.extend(further.toolchains.iter().flatten().map(|path| ("toolchain", path.clone())));
    facts.extend(further.repository.iter().map(|part| ("git", format!("{} {}", spelling(&part.access), part.real))));
    facts.extend(further.hosts.iter().map(|host| ("host", host.clone())));
    facts.extend(further.env.iter().map(|name| ("variable", name.clone())));
    facts.extend(further.servers.iter().map(|server| ("server", format!("{} at {}", server.name, server.at))));
    facts.extend(routes.iter().map(|to| match &to.endpoint {
        Some(endpoint) => ("route", format!("{} at {endpoint}", to.route)),
        None => ("route", to.route.clone()),
    }));
    let limits = grant.limits();
    facts.push(("limits", format!("{} MiB, {} s a call", limits.memory_bytes >> 20, limits.deadline_ms / 1000)));
    facts
}

fn mount(mount: &Mount) -> (&'static str, String) {
    let access = if mount.access == Access::Write { "write" } else { "read" };
    (access, mount.digest.as_ref().map_or_else(|| mount.path.clone(), |digest| format!("{} ({digest})", mount.path)))
}

fn shell(terms: &ShellTerms, further: &Further) -> String {
    let time = format!("{} s a command", terms.timeout_seconds);
    if !terms.confined {
        return format!("UNCONFINED; {time}");
    }
    let folders: String = terms.read.iter().map(|folder| format!(", {}", folder.display())).collect();
    let network = if terms.network {
        "the network"
    } else if further.hosts.is_empty() {
        "no network"
    } else {
        "only its hosts"
    };
    let layer = if further.layer { "; its changes are thrown away" } else { "" };
    format!("its mounts, a temporary folder, the system's programs{folders}; {network}; {time}{layer}")
}
