//! `teamcell runs list`

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};
use teamcell_contract::{RunSummary, spelling};
use teamcell_host::{Run, system_time};

use crate::{app::App, output};

const MISSION_COLUMNS: usize = 50;

pub fn run(app: &App) -> Result<()> {
    let (mut runs, mut diagnostics) = (Vec::new(), Vec::new());
    for id in Run::ids(app.home())? {
        match Run::summary(app.plugin(), app.home(), &id) {
            Ok(summary) => runs.push(summary),
            Err(error) => {
                output::warn(&format!("run {id}: {error}"));
                diagnostics.push(json!({ "run": id, "message": error.to_string() }));
            }
        }
    }
    runs.sort_by_key(|run| std::cmp::Reverse(run.started_at));
    let parents: BTreeMap<&String, &String> =
        runs.iter().flat_map(|run| run.children.iter().map(|child| (child, &run.run))).collect();
    let table = || {
        let by_id: BTreeMap<&String, &RunSummary> = runs.iter().map(|run| (&run.run, run)).collect();
        let mut pending: Vec<_> =
            runs.iter().rev().filter(|run| !parents.contains_key(&run.run)).map(|run| (0, run)).collect();
        let rows = std::iter::from_fn(|| {
            let (depth, run) = pending.pop()?;
            pending.extend(run.children.iter().rev().filter_map(|child| Some((depth + 1, *by_id.get(child)?))));
            Some(row(depth, run))
        });
        let header = ["RUN", "STATUS", "AGE", "COST", "TEAM", "WORKSPACE", "MISSION"];
        if runs.is_empty() { "There are no runs yet.".into() } else { output::table(header, rows) }
    };
    let listed = |run: &RunSummary| {
        let mut keys = json!(run);
        for own in ["spec", "children", "isDelegated"] {
            keys.as_object_mut().and_then(|keys| keys.shift_remove(own));
        }
        keys["parent"] = json!(parents.get(&run.run));
        keys
    };
    app.print(&json!({ "runs": runs.iter().map(listed).collect::<Value>(), "diagnostics": diagnostics }), table)
}

fn row(depth: usize, run: &RunSummary) -> [String; 7] {
    let seconds = system_time().saturating_sub(run.started_at) / 1000;
    let (size, unit) =
        [(86_400, "d"), (3600, "h"), (60, "min")].into_iter().find(|(size, _)| seconds >= *size).unwrap_or((1, "s"));
    let own = std::env::home_dir().and_then(|home| {
        Some(format!("~/{}", std::path::Path::new(&run.workspace).strip_prefix(home).ok()?.display()))
    });
    [
        format!("{}{}", "└ ".repeat(depth), run.run),
        spelling(&run.status),
        format!("{} {unit}", seconds / size),
        output::cost(run.cost, run.cost_is_partial),
        run.team_name.clone(),
        own.unwrap_or(run.workspace.clone()),
        output::cut(&run.mission, MISSION_COLUMNS),
    ]
}
