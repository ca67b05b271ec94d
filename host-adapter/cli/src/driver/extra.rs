//! The agent-facing tools that a role has listed. They need the store, so they run outside its cell.

use std::sync::Arc;

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::json;
use teamcell_host::{Note, Request, Start};
use tokio_util::sync::CancellationToken;

use super::{Driver, Parent, Watcher};
use crate::{
    ceiling,
    field::{items, text},
    tools::{Ending, Venue},
};

/// Whether the role was granted `name`, and as a tool that the host runs.
pub fn is_extra(driver: &Driver, start: &Start, name: &str) -> bool {
    let mut extra = start.brief.get("extraTools").and_then(|tools| tools.as_array()).into_iter().flatten();
    let is_granted = driver.setting.grant(&start.role).is_ok_and(|grant| grant.tools().iter().any(|tool| tool == name));
    is_granted && extra.any(|tool| tool["name"] == name)
}

/// Answers the call that the event `announced`. `last` is the role's last request, whose route a subagent inherits.
pub fn call(
    driver: &Driver,
    start: &Start,
    last: Option<&Request>,
    announced: &str,
    cancel: &CancellationToken,
) -> Result<String> {
    #[derive(Deserialize)]
    struct Call {
        id: String,
        name: String,
        arguments: String,
    }

    let Call { id, name, arguments } = serde_json::from_str(announced)?;
    let (setting, spec, parent) = (driver.setting, &driver.setting.spec, Parent { driver, start, call: &id });
    let watcher: Arc<dyn Watcher> = Arc::new(Nested { role: start.role.clone(), outer: driver.watcher.clone() });
    let (app, workspace, ceiling) = (&setting.app, &setting.workspace, &setting.ceiling);
    let venue =
        Venue { app, workspace, ceiling, runs: &Arc::default(), watcher: &watcher, cancel, parent: Some(&parent) };

    // A provider may use an id again, so only a call from before this attempt's first request can be an earlier one.
    let begun = start.brief.get("delegations").filter(|_| last.is_none()).map_or(&[][..], items);
    let ending = match begun.iter().find(|delegation| delegation["call"] == id) {
        Some(delegation) => venue.rejoin(text(&delegation["run"]), &delegation["reply"], &parent)?,
        None => {
            let route = last.and_then(Request::route).or_else(|| start.brief.get("route")?.as_str());
            let caller = json!({
                "who": { "type": "role", "spec": spec, "name": start.role },
                "can": ["run"],
                "terms": {
                    "cwd": spec["cwd"], "model": route, "allow": ceiling::allowed(&setting.ceiling),
                    "limits": spec["limits"], "budget": parent.view()?["budgetLeft"],
                },
            });
            venue.call(caller, &name, &arguments)?
        }
    };
    match ending {
        Ending::Result { content, .. } => Ok(content),
        Ending::Ask { .. } => bail!("{name} needs a person's approval, and a role cannot ask for it"),
    }
}

/// Shows a subagent's notes among those of the run whose role started it.
struct Nested {
    role: String,
    outer: Arc<dyn Watcher>,
}

impl Watcher for Nested {
    fn note(&self, note: &Note) {
        self.outer.note(&Note { warning: note.warning, text: format!("{} > {}", self.role, note.text) });
    }
}
