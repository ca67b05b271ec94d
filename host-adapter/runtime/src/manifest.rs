//! Makes a run's grants from its spec. Cells are built from the same values that an audit prints.

use teamcell_contract::{GrantRequest, Grants, Route, Spec};
use teamcell_host::{Destination, Grant, Holder, Instance, Library, Manifest, decode, encode};

use crate::{Config, Result, Runtime, Scope};

/// `guest` is an instance that sees nothing.
pub fn build(
    runtime: &Runtime,
    config: &Config,
    scope: &Scope,
    spec: &Spec,
    library: &Library,
    guest: &mut Instance,
) -> Result<Manifest> {
    let Scope { workspace, ceiling, .. } = scope;

    let asked: Grants = decode(&guest.audit(|audit, cx| audit.call_grants(cx, &encode(spec)))?)?;
    let destination = |route: &Route| Destination {
        route: route.to_string(),
        endpoint: config.endpoints.get(&route.provider).map(|endpoint| endpoint.address()),
    };
    let holder = |role: &GrantRequest| -> Result<Holder> {
        let grant = Grant::role(role, ceiling, workspace, library)?;
        let further = scope.further(role, &grant);
        let grant = grant.with_further(further);
        Ok(Holder { name: Some(role.name.clone()), grant, routes: role.routes.iter().map(destination).collect() })
    };
    let roles = asked.roles.iter().chain(&asked.checks).map(holder).collect::<Result<_>>()?;
    let mut manifest = Manifest::new(&runtime.plugin, &runtime.home, workspace, ceiling, roles)?;
    manifest.allowance.clone_from(&scope.allowance);
    manifest.instances.extend(asked.planner.as_ref().map(holder).transpose()?);
    manifest.instances.extend(manifest.roles.drain(asked.roles.len()..));
    (manifest.team, manifest.limits) = (spec.team.id.clone(), decode(&encode(&spec.limits))?);
    Ok(manifest)
}
