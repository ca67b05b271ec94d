//! Asks a person at a terminal, once, for what a team could use and has not been allowed.

use std::collections::BTreeSet;

use anyhow::Result;
use teamcell_contract::{Allow as Wanted, List};
use teamcell_runtime::{Config, Scope, host_rule};

use crate::{
    app::App,
    ceiling::{Allow, CeilingFlags},
    output, terminal,
};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Yes,
    Always,
    WriteOnly,
    No,
}

/// Adds to `flags` what the person grants.
pub fn offer(app: &App, scope: &Scope, withheld: &BTreeSet<Wanted>, flags: &mut CeilingFlags) -> Result<()> {
    let (mut wider, mut parts, workspace) = (flags.clone(), Vec::new(), scope.workspace().path());
    if withheld.contains(&Wanted::Write) {
        wider.allow.push(Allow::Write);
        parts.push(format!("change files in {}", workspace.display()));
    }
    if withheld.contains(&Wanted::Shell) {
        let toolchains = scope.find_toolchains();
        let installations: BTreeSet<String> =
            toolchains.iter().filter_map(|part| Some(part.parent()?.display().to_string())).collect();
        let mut installations = Vec::from_iter(installations);
        installations.dedup_by(|inner, outer| inner.starts_with(&format!("{outer}/")));
        wider.allow.extend([Allow::Shell].into_iter().chain(toolchains.first().map(|_| Allow::Toolchains)));
        let reading = toolchains.first().map(|_| format!(" that reads your toolchains ({})", installations.join(", ")));
        parts.push(format!("run commands in a confined shell{}", reading.unwrap_or_default()));
    }
    if withheld.contains(&Wanted::Web) {
        let hosts = names("Which hosts may roles read on the web? * is any, and nothing is none", |host| {
            host_rule(host).map(drop)
        });
        parts.extend(hosts.first().map(|_| format!("reach {}", hosts.join(", "))));
        wider.allow_host.extend(hosts);
    }
    let config = app.config()?;
    let servers: Vec<&str> = config.server_names().collect();
    if withheld.contains(&Wanted::Mcp) && !servers.is_empty() {
        let known = |name: &str| servers.contains(&name).then_some(()).ok_or(format!("there is no server {name:?}"));
        let chosen =
            names(&format!("Which MCP servers may roles use, of {}? Nothing is none", servers.join(", ")), known);
        parts.extend(chosen.first().map(|_| format!("use {}", chosen.join(", "))));
        wider.allow_mcp.extend(chosen);
    }
    if parts.is_empty() {
        return Ok(());
    }
    let has_both = withheld.contains(&Wanted::Write) && parts.len() > 1;
    let mut answers =
        vec![("yes", Answer::Yes), ("always", Answer::Always), ("write", Answer::WriteOnly), ("no", Answer::No)];
    answers.retain(|(_, answer)| has_both || *answer != Answer::WriteOnly);
    let choices = format!("[y]es, [a]lways here{} or [n]o", if has_both { ", [w]rite only" } else { "" });
    match terminal::ask(&format!("May roles {}? {choices}", parts.join(" and ")), &answers).unwrap_or(Answer::No) {
        Answer::Yes => *flags = wider,
        Answer::Always => {
            Config::save(app.home(), workspace, &wider.to_saved())?;
            output::progress(&format!(
                "saved under `workspaces` in {}",
                app.home().path().join("config.yaml").display()
            ));
        }
        Answer::WriteOnly => flags.allow.push(Allow::Write),
        Answer::No => {}
    }
    Ok(())
}

/// Asks until every name that is typed passes `check`.
fn names(question: &str, check: impl Fn(&str) -> Result<(), String>) -> Vec<String> {
    loop {
        let List(names) = List::typed(&terminal::read_line(question).unwrap_or_default().replace(' ', ","));
        match names.iter().try_for_each(|name| check(name)) {
            Ok(()) => return names,
            Err(why) => output::progress(&why),
        }
    }
}
