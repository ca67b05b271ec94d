//! Makes a team's grants from its spec. `run` builds cells from them and `audit` prints them.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;
use teamcell_host::{Ceiling, Destination, Grant, Holder, Library, Manifest, RoleRequest, Workspace};

use crate::{app::App, config::Config};

/// The planner of a team without a captain.
pub const PLANNER: &str = "@plan";

#[derive(Deserialize)]
struct Spec {
    team: Team,
    limits: BTreeMap<String, u64>,
    captain: Option<RoleRequest>,
    roles: Vec<RoleRequest>,
}

#[derive(Deserialize)]
struct Team {
    id: String,
}

#[derive(Deserialize)]
struct Routes {
    roles: BTreeMap<String, Vec<String>>,
    planner: Option<Vec<String>>,
}

pub fn build(
    app: &App,
    config: &Config,
    workspace: &Workspace,
    ceiling: &Ceiling,
    spec: &Value,
    library: &Library,
) -> Result<Manifest> {
    let mut guest = app.plugin.instantiate(&Grant::coordinator())?;
    let mut routes: Routes = serde_json::from_str(&guest.audit(|audit, cx| audit.call_routes(cx, &spec.to_string()))?)?;
    let Spec { team, limits, captain, roles } = Spec::deserialize(spec)?;
    let holder = |role: &RoleRequest, routes: Vec<String>| -> Result<Holder> {
        let routes = routes.into_iter().map(|route| destination(route, config)).collect();
        Ok(Holder { name: Some(role.name.clone()), grant: Grant::cell(role, ceiling, workspace, library)?, routes })
    };
    let roles =
        roles.iter().chain(&captain).map(|role| holder(role, routes.roles.remove(&role.name).unwrap_or_default()));
    let mut manifest = Manifest::new(&app.plugin, &app.home, workspace, ceiling, roles.collect::<Result<_>>()?)?;
    if let Some(routes) = routes.planner {
        manifest.instances.push(holder(&RoleRequest { name: PLANNER.into(), ..RoleRequest::default() }, routes)?);
    }
    (manifest.team, manifest.limits) = (team.id, limits);
    Ok(manifest)
}

fn destination(route: String, config: &Config) -> Destination {
    let url = route.split_once('/').and_then(|(provider, _)| config.endpoints.get(provider)).map(|to| &to.url);
    Destination { endpoint: url.map(|url| format!("{}{}", url.origin().ascii_serialization(), url.path())), route }
}
