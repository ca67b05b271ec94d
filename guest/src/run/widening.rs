//! Whether one manifest grants more than another.
//!
//! A manifest saved on one machine is checked on another, so real paths and the component's hash are not compared.

use std::collections::BTreeMap;

use easy_ext::ext;
use teamcell_contract::{Access, Destination, Further, Grant, Manifest, Mount, ShellTerms, spelling};

use crate::{
    problem::{Problem, Result},
    team::{policy::holds, spelling::normalize},
};

const VERSION: u32 = 1;

type Limits = BTreeMap<String, u64>;

/// One line for each thing that `current` grants and `saved` did not.
pub fn widenings(saved: &str, current: &str) -> Result<Vec<String>> {
    let (saved, current) = (read("saved", saved)?, read("current", current)?);
    let mut found = Vec::new();

    let interface = |import: &str| import.split('@').next().unwrap_or_default().to_owned();
    for import in &current.component.imports {
        if !saved.component.imports.iter().any(|known| interface(known) == interface(import)) {
            found.push(format!("the component now imports {import}"));
        }
    }
    if current.workspace != saved.workspace && holds_real(&current.workspace, &saved.workspace) {
        found.push(format!("the workspace grew from {} to {}", saved.workspace, current.workspace));
    }
    for (before, now) in [(&saved.instances, &current.instances), (&saved.roles, &current.roles)] {
        let before: BTreeMap<String, &Grant> = before.iter().map(|grant| (grant.label(), grant)).collect();
        for grant in now {
            let label = grant.label();
            match before.get(&label) {
                Some(before) => found.extend(grant.beyond(before).iter().map(|what| format!("{label} {what}"))),
                None => found.push(format!("{label} is new")),
            }
        }
    }
    // A manifest leaves out `maxItems` while it is the usual.
    let [before, now] = [&saved.limits, &current.limits].map(|limits| {
        let mut all = limits.clone();
        all.entry("maxItems".into()).or_insert(teamcell_contract::Limits::default().max_items as u64);
        all
    });
    found.extend(raised(&before, &now).map(|what| format!("the run {what}")));
    let new_gaps = current.not_confined.iter().filter(|gap| !saved.not_confined.iter().any(|it| it.code == gap.code));
    found.extend(new_gaps.map(|gap| format!("newly not confined: {}", gap.text)));
    Ok(found)
}

fn read(which: &str, json: &str) -> Result<Manifest> {
    let invalid = |why: String| {
        let message = format!("the {which} manifest {why}; save one with `teamcell audit TEAM --json`");
        Problem::invalid("invalid-manifest", message)
    };
    let manifest: Manifest = serde_json::from_str(json.trim_start_matches('\u{FEFF}'))
        .map_err(|error| invalid(format!("cannot be read: {error}")))?;
    match manifest.version {
        VERSION => Ok(manifest),
        other => Err(invalid(format!("has version {other}, and this teamcell reads version {VERSION}"))),
    }
}

#[ext(GrantChanges)]
impl Grant {
    fn label(&self) -> String {
        if self.name.is_empty() { format!("the {} instance", self.kind) } else { format!("role {}", self.name) }
    }

    fn beyond(&self, before: &Self) -> Vec<String> {
        let new_tools = self.tools.iter().filter(|tool| !before.tools.contains(tool));
        let mut found: Vec<String> = new_tools.map(|tool| format!("gains the tool {tool}")).collect();

        for Mount { path, access, digest, .. } in &self.mounts {
            let around: Vec<&Mount> = before.mounts.iter().filter(|mount| holds(&mount.path, path)).collect();
            if *access == Access::Write && !around.iter().any(|mount| mount.access == Access::Write) {
                found.push(format!("can now write {path}"));
            } else if around.is_empty() {
                found.push(format!("can now read {path}"));
            } else if !around.iter().any(|mount| mount.digest == *digest) {
                found.push(format!("has other content at {path}"));
            }
        }
        if before.copy.is_some() && self.copy.is_none() {
            found.push("no longer works in a copy".into());
        }
        // Neither how hard a model thinks nor the protocol changes who sees the request.
        let base = |endpoint: &str| {
            let paths = ["/chat/completions", "/responses", "/messages"];
            paths.iter().find_map(|path| endpoint.strip_suffix(path)).unwrap_or(endpoint).to_owned()
        };
        let model = |route: &Destination| {
            (route.route.split('$').next().map(str::to_owned), route.endpoint.as_deref().map(base))
        };
        for route in self.routes.iter().filter(|route| !before.routes.iter().any(|it| model(it) == model(route))) {
            let at = route.endpoint.as_ref().map(|endpoint| format!(" at {endpoint}")).unwrap_or_default();
            found.push(format!("can now send to {}{at}", route.route));
        }
        match (&before.shell, &self.shell) {
            (None, Some(_)) => found.push("gains a shell".into()),
            (Some(before), Some(now)) => found.extend(now.beyond(before)),
            (_, None) => {}
        }
        found.extend(self.further.beyond(&before.further));
        found.extend(raised(&before.limits, &self.limits));
        found
    }
}

#[ext(FurtherChanges)]
impl Further {
    fn beyond(&self, before: &Self) -> Vec<String> {
        let new = |now: &[String], before: &[String], say: fn(&String) -> String| -> Vec<String> {
            now.iter().filter(|it| !before.contains(it)).map(say).collect()
        };
        let servers = |of: &Self| of.servers.iter().map(|it| format!("{} at {}", it.name, it.at)).collect::<Vec<_>>();
        let parts = |of: &Self| {
            of.repository.iter().map(|it| format!("{} {}", spelling(&it.access), it.path)).collect::<Vec<_>>()
        };
        let gains_toolchains = self.toolchains.is_some() && before.toolchains.is_none();
        [
            Vec::from_iter(gains_toolchains.then(|| "can now read the operator's toolchains".into())),
            new(&self.hosts, &before.hosts, |host| format!("can now reach {host}")),
            new(&self.env, &before.env, |name| format!("now gets the variable {name}")),
            new(&servers(self), &servers(before), |server| format!("can now use the MCP server {server}")),
            new(&parts(self), &parts(before), |part| format!("can now {part} of the main repository")),
        ]
        .concat()
    }
}

#[ext(ShellChanges)]
impl ShellTerms {
    fn beyond(&self, before: &Self) -> Vec<String> {
        let mut found = Vec::new();
        if self.timeout_seconds > before.timeout_seconds {
            found.push(format!(
                "has its shell's time raised from {} to {} s",
                before.timeout_seconds, self.timeout_seconds
            ));
        }
        if !before.confined {
            return found;
        }
        if !self.confined {
            found.push("now has an unconfined shell".into());
        }
        if self.network && !before.network {
            found.push("can now reach the network from its shell".into());
        }
        let new = self.read.iter().filter(|folder| !before.read.iter().any(|known| holds_real(known, folder)));
        found.extend(new.map(|folder| format!("can now read {folder} from its shell")));
        found
    }
}

fn raised(before: &Limits, now: &Limits) -> impl Iterator<Item = String> {
    // Of an instance's limits, 0 means that the host cannot keep it.
    let holds = |(name, value): &(&String, &u64)| **value > 0 || !matches!(name.as_str(), "deadlineMs" | "memoryBytes");
    let kept = move |name| now.get_key_value(name).filter(holds).map(|(_, value)| value);
    before.iter().filter(holds).filter_map(move |(name, before)| match kept(name) {
        Some(now) if now > before => Some(format!("has {name} raised from {before} to {now}")),
        Some(_) => None,
        None => Some(format!("no longer has the limit {name}")),
    })
}

/// Of two folders as the host spells them.
fn holds_real(outer: &str, inner: &str) -> bool {
    holds(&normalize(outer), &normalize(inner))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn manifest() -> Value {
        json!({
            "version": 1,
            "component": { "sha256": "a", "imports": ["wasi:io/poll@0.2.6"] },
            "workspace": "/repo/app",
            "instances": [{ "kind": "coordinator", "tools": [], "mounts": [], "limits": {} }],
            "roles": [{
                "name": "writer",
                "kind": "cell",
                "tools": ["read", "bash"],
                "mounts": [
                    { "path": "/workspace", "access": "read" },
                    { "path": "/workspace/docs", "access": "write" },
                    { "path": "/skills/notes", "access": "read", "digest": "d1" },
                ],
                "limits": { "deadlineMs": 30 },
                "routes": [{ "route": "a/big", "endpoint": "http://a" }],
                "shell": { "confined": true, "network": false, "read": ["/opt/go"], "timeoutSeconds": 300 },
            }],
            "limits": { "maxTurns": 60 },
            "notConfined": [],
        })
    }

    fn after(pointer: &str, value: Value) -> Vec<String> {
        let mut changed = manifest();
        *changed.pointer_mut(pointer).unwrap() = value;
        widenings(&format!("\u{FEFF}{}", manifest()), &changed.to_string()).unwrap()
    }

    #[test]
    fn each_way_to_grant_more_is_named() {
        let mount = json!([{ "path": "/home/teams", "access": "read" }]);
        for (pointer, value, said) in [
            ("/component/imports/0", json!("wasi:sockets/tcp@0.2.6"), "imports wasi:sockets"),
            ("/workspace", json!("/repo"), "the workspace grew"),
            ("/instances/0/mounts", mount, "the coordinator instance can now read /home/teams"),
            ("/roles/0/name", json!("other"), "role other is new"),
            ("/roles/0/tools/0", json!("write"), "role writer gains the tool write"),
            ("/roles/0/mounts/0/access", json!("write"), "can now write /workspace"),
            ("/roles/0/mounts/1/path", json!("/workspace/docs-old"), "can now write /workspace/docs-old"),
            ("/roles/0/mounts/2/path", json!("/skills/ledger"), "can now read /skills/ledger"),
            ("/roles/0/mounts/2/digest", json!("d2"), "other content at /skills/notes"),
            ("/roles/0/routes/0/route", json!("b/big"), "send to b/big"),
            ("/roles/0/routes/0/endpoint", json!("http://b"), "at http://b"),
            ("/roles/0/shell/confined", json!(false), "unconfined"),
            ("/roles/0/shell/network", json!(true), "network"),
            ("/roles/0/shell/read/0", json!("/opt"), "read /opt from its shell"),
            ("/roles/0/shell/timeoutSeconds", json!(301), "300 to 301"),
            ("/roles/0/limits/deadlineMs", json!(31), "deadlineMs raised"),
            ("/roles/0/limits/deadlineMs", json!(0), "no longer has the limit deadlineMs"),
            ("/limits", json!({}), "no longer has the limit maxTurns"),
            ("/notConfined", json!([{ "code": "c", "text": "signals" }]), "not confined: signals"),
        ] {
            let found = after(pointer, value);
            assert!(found.len() == 1 && found[0].contains(said), "{pointer}: {found:?}");
        }
    }

    #[test]
    fn granting_less_or_moving_to_another_machine_is_no_widening() {
        for (pointer, value) in [
            ("/component", json!({ "sha256": "b", "imports": ["wasi:io/poll@0.2.9"] })),
            ("/workspace", json!("/build/app")),
            ("/roles", json!([])),
            ("/roles/0/tools", json!(["read"])),
            ("/roles/0/mounts/1/path", json!("/workspace/docs/api")),
            ("/roles/0/mounts/1/access", json!("read")),
            ("/roles/0/routes/0/route", json!("a/big$high")),
            ("/roles/0/shell", Value::Null),
            ("/limits/maxTurns", json!(10)),
        ] {
            assert_eq!(after(pointer, value), [""; 0], "{pointer}");
        }
    }

    #[test]
    fn what_is_not_a_manifest_never_passes() {
        let newer = manifest().to_string().replace("\"version\":1", "\"version\":2");
        for saved in ["", "{}", "[]", &newer] {
            assert_eq!(widenings(saved, &manifest().to_string()).unwrap_err().code, "invalid-manifest");
        }
    }
}
