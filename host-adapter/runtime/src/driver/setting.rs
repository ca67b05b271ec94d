//! What the host lets one run reach.

use std::{borrow::Cow, collections::BTreeMap, path::PathBuf, sync::Arc};

use teamcell_contract::Spec;
use teamcell_host::{Error, Grant, Holder, Library, Manifest};

use crate::{Config, Endpoint, Result, Runtime, Scope, ToolProvider, error::failed, manifest, mcp::Running};

pub struct Setting {
    pub runtime: Runtime,
    pub config: Config,
    pub scope: Scope,
    pub spec: Spec,
    /// Holds the grants, so that what is recorded is what is enforced.
    pub manifest: Manifest,
    /// The file of the team's overrides, which need not exist.
    pub overrides: PathBuf,
    /// Where each name is among the manifest's holders.
    positions: BTreeMap<String, usize>,
    pub providers: Vec<Arc<dyn ToolProvider>>,
    _servers: Arc<Running>,
}

impl Setting {
    pub fn new(runtime: &Runtime, config: Config, scope: Scope, spec: Spec) -> Result<Self> {
        let (_servers, providers) = (scope.servers.hold()?, runtime.providers(&scope));
        let (library, mut guest) =
            (Library::new(&runtime.home).deferring_faults(), runtime.plugin.instantiate(&Grant::coordinator())?);
        let manifest = manifest::build(runtime, &config, &scope, &spec, &library, &mut guest)?;
        let overrides =
            runtime.home.path().join(guest.models(|models, cx| models.call_overrides_file(cx, &spec.team.id))?);
        let faults: Option<Vec<&str>> = manifest.roles.iter().map(|role| role.grant.unfit()).collect();
        if let Some(fault) = faults.iter().flatten().next() {
            return Err(Error::Grant(format!("no role can start: {fault}")));
        }
        let positions =
            holders(&manifest).enumerate().filter_map(|(at, holder)| Some((holder.name.clone()?, at))).collect();
        Ok(Self { runtime: runtime.clone(), config, scope, spec, manifest, overrides, positions, providers, _servers })
    }

    pub fn grant(&self, name: &str) -> Result<&Grant> {
        let holder = self.positions.get(name).and_then(|&at| holders(&self.manifest).nth(at));
        holder.map(|holder| &holder.grant).ok_or_else(|| failed(format!("role {name:?} has no grant")))
    }

    pub fn endpoint(&self, provider: &str) -> Result<Cow<'_, Endpoint>> {
        match self.config.endpoints.get(provider) {
            Some(endpoint) => Ok(Cow::Borrowed(endpoint)),
            // An override may name a provider that was added after the run began.
            None => (Config::load(&self.runtime.home, &mut self.runtime.store()?)?.endpoints.remove(provider))
                .map(Cow::Owned)
                .ok_or_else(|| {
                    failed(format!("config.yaml has no usable provider {provider:?}; see `teamcell doctor`"))
                }),
        }
    }
}

fn holders(manifest: &Manifest) -> impl Iterator<Item = &Holder> {
    manifest.roles.iter().chain(&manifest.instances)
}
