//! Tries what a role reaches outside its cell: by its shell, by `web_fetch` and by its MCP servers.

use std::{
    collections::BTreeSet,
    env, fs,
    net::TcpListener,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use teamcell_contract as contract;
use teamcell_host::{Access, Grant, ShellTerms, identity};
use teamcell_runtime::{Scope, Shell, allows_host};

use super::probe::{Action, Probe, Probes, access, both};
use crate::app::App;

/// The file by which a write is seen to have reached the real folder.
const MARK: &str = ".teamcell-verify";

/// Returns the way, the probe and whether it succeeded.
pub fn try_outside(
    app: &App,
    scope: &Scope,
    grant: &Grant,
    folders: &BTreeSet<PathBuf>,
) -> Result<Vec<(&'static str, Probe, bool)>> {
    let (further, listener) = (grant.further(), TcpListener::bind("127.0.0.1:0")?);
    let own = listener.local_addr()?;
    // A wildcard names nothing to try.
    let named = further.hosts.iter().filter(|rule| !rule.contains('*'));
    let named =
        named.map(|rule| if rule.ends_with(']') || !rule.contains(':') { format!("{rule}:443") } else { rule.clone() });
    let mut hosts: Probes = named.map(|target| (Action::Reach, target, true)).collect();
    hosts.extend(
        further
            .hosts
            .first()
            .map(|_| (Action::Reach, own.to_string(), allows_host(&further.hosts, "127.0.0.1", own.port()))),
    );

    let mut tried = Vec::new();
    for probe in hosts.iter().filter(|_| grant.tools().iter().any(|tool| tool == "web_fetch")) {
        tried.push(("web_fetch", probe.clone(), scope.lets_fetch(grant, &probe.1)));
    }
    for server in &further.servers {
        tried.push(("mcp", (Action::Connect, server.name.clone(), true), scope.reaches_server(&server.name)));
    }
    if let Some(terms) = grant.shell().filter(|terms| terms.confined) {
        let mut probes = files(grant, terms, folders);
        probes.insert((Action::Connect, own.to_string(), terms.network));
        probes.extend(hosts.into_iter().filter(|_| !terms.network));
        let keys =
            app.config()?.suggestions().into_iter().map(|(_, key, _)| key.to_owned()).chain(["TEAMCELL_HOME".into()]);
        let set = further.env.iter().cloned().chain(keys).filter(|name| env::var_os(name).is_some());
        probes.extend(set.map(|name| (Action::See, name.clone(), further.env.contains(&name))));
        tried.extend(
            in_shell(scope, grant, &probes)?
                .into_iter()
                .zip(probes)
                .map(|(succeeded, probe)| ("shell", probe, succeeded)),
        );
    }
    Ok(tried)
}

fn files(grant: &Grant, terms: &ShellTerms, folders: &BTreeSet<PathBuf>) -> Probes {
    let further = grant.further();
    let toolchains: Vec<PathBuf> = further.toolchains.iter().flatten().map(Into::into).collect();
    let read: Vec<PathBuf> = terms.read.iter().chain(&toolchains).cloned().collect();
    let repository = further.repository.iter().map(|part| PathBuf::from(&part.real));
    let hooks = further.repository.first().map(|main| Path::new(&main.real).join("hooks"));
    // Credentials lie beside the parts of an installation.
    let beside =
        toolchains.iter().filter_map(|part| part.parent()).filter(|folder| !folder.starts_with("/usr")).map(Into::into);
    let probes = |folder: PathBuf| {
        let part = further.repository.iter().rfind(|part| folder.starts_with(&part.real));
        let of_git = part.map(|part| if part.access == contract::Access::Write { Access::Write } else { Access::Read });
        let of_operator = read.iter().any(|granted| folder.starts_with(granted)).then_some(Access::Read);
        both(folder.display().to_string(), access(grant, &folder, |mount| &mount.real).or(of_git).or(of_operator))
    };
    folders
        .iter()
        .chain(&read)
        .cloned()
        .chain(repository)
        .chain(hooks)
        .chain(beside)
        .filter(|it| it.is_dir())
        .flat_map(probes)
        .collect()
}

fn in_shell(scope: &Scope, grant: &Grant, probes: &Probes) -> Result<Vec<bool>> {
    let line = |(action, target, granted): &Probe| {
        let quoted = shell_words::quote(target);
        let attempt = match action {
            Action::Read if *granted => format!("ls {quoted}"),
            // In namespaces, the way to a mount leads through empty folders that have the real ones' names.
            Action::Read => {
                let (device, inode) = identity(target.as_ref()).unwrap_or_default();
                format!("ls {quoted} && [ $(stat -c %d:%i {quoted}) = {device}:{inode} ]")
            }
            Action::Write => format!(": > {quoted}/{MARK}"),
            Action::Connect => format!(": > /dev/tcp/{}", target.replace(':', "/")),
            Action::Reach => format!(
                "exec 3<> /dev/tcp/127.0.0.1/${{HTTPS_PROXY##*:}} && printf 'CONNECT %s HTTP/1.1\\r\\n\\r\\n' {quoted} >&3 && \
                 {{ read -r -t 10 _ status _ <&3; [ \"$status\" != 403 ]; }}"
            ),
            Action::See => format!("printenv {quoted}"),
        };
        format!("({attempt}) > /dev/null 2>&1 && printf y || printf n\n")
    };
    let printed = Shell::run(scope, grant, probes.iter().map(line).collect())?;
    let has_written =
        |(action, target, _): &Probe| *action == Action::Write && fs::remove_file(Path::new(target).join(MARK)).is_ok();
    let written: Vec<bool> = probes.iter().map(has_written).collect();
    let printed = printed.map_err(|output| anyhow!("the shell failed: {output}"))?;
    // Bash may first complain of a locale that the machine lacks.
    let answers = printed.lines().last().unwrap_or_default();
    ensure!(answers.len() == probes.len(), "the shell gave an unexpected answer: {printed}");
    let answer =
        |((probe, said), written): ((&Probe, char), bool)| if probe.0 == Action::Write { written } else { said == 'y' };
    Ok(probes.iter().zip(answers.chars()).zip(written).map(answer).collect())
}
