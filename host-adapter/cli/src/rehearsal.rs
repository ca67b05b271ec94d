//! Prints what a run would do, with the mounts that its grants really have.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use teamcell_contract::{PLAN, Rehearsal, RehearsedRole, spelling};
use teamcell_host::Mount;
use teamcell_runtime::Ready;

use crate::{app::App, output};

const LABEL: &str = "REHEARSAL: no model was called, and no file in the workspace was changed.";

#[derive(Serialize)]
struct Report<'a> {
    rehearsal: bool,
    team: String,
    planned: bool,
    roles: Vec<Mounted<'a>>,
    captain: Vec<Mounted<'a>>,
}

#[derive(Serialize)]
struct Mounted<'a> {
    #[serde(flatten)]
    role: RehearsedRole,
    mounts: &'a [Mount],
}

pub fn print(app: &App, ready: Ready) -> Result<()> {
    let Rehearsal { rehearsal, team, planned, roles, captain } = ready.rehearse()?;
    let mounted = |role: RehearsedRole| Ok(Mounted { mounts: ready.grant(&role.grant)?.mounts(), role });
    let [roles, captain] = [roles, captain].map(|roles| roles.into_iter().map(mounted).collect::<Result<_>>());
    let report = Report { rehearsal, team, planned, roles: roles?, captain: captain? };
    let (json, text) = (json!(report), describe(&report));
    // It holds the home's lock, and a reader may be slow.
    drop(ready);
    app.print(&json, || text)
}

fn describe(Report { team, planned, roles, captain, .. }: &Report) -> String {
    let edges = |Mounted { role, .. }: &Mounted| {
        let approval = if role.approval { "needed" } else { "" };
        [role.name.clone(), joined(&role.needs), role.reviews.clone().unwrap_or_default(), approval.into()]
    };
    let graph = output::table(["ROLE", "NEEDS", "REVIEWS", "APPROVAL"], roles.iter().map(edges));
    let mut parts = vec![LABEL.into(), format!("# {team}"), graph];
    if *planned {
        parts.push("A planner first gives each role its assignment, and may add to these needs.".into());
    }
    let (planning, summing_up): (Vec<_>, Vec<_>) = captain.iter().partition(|lead| lead.role.name == PLAN);
    parts.extend(planning.into_iter().chain(roles).chain(summing_up).map(role));
    parts.push(LABEL.into());
    parts.join("\n\n")
}

fn role(Mounted { role, mounts }: &Mounted) -> String {
    let quoted = |text: &str| text.lines().map(|line| format!("\n  | {line}")).collect::<String>();
    format!(
        "## {}\nroute:    {}\nfallback: {}\ntools:    {}\nmounts:   {}\nsystem prompt:{}\nprompt:{}",
        role.name,
        role.route.as_ref().map_or("none configured".into(), |route| format!("{route} ({})", role.route_source)),
        joined(&role.fallback),
        joined(&role.tools),
        joined(mounts.iter().map(|mount| format!("{} ({})", mount.path, spelling(&mount.access)))),
        quoted(&role.system),
        quoted(&role.prompt),
    )
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}
