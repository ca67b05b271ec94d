use std::{
    path::Path,
    sync::{Arc, OnceLock},
};

use semver::{Version, VersionReq};
use sha2::{Digest, Sha256};
use tokio::runtime::Handle;
use wasmtime::{Config, Engine, component::Component};

use crate::{
    Error, Grant, Instance, Result, cache, engine,
    instance::{Linked, refused},
    platform,
    tuning::trace,
};

/// The component that this library was built with.
pub const COMPONENT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/teamcell.wasm"));

/// The SHA-256 of that, in hexadecimal.
pub const COMPONENT_SHA256: &str = env!("COMPONENT_SHA256");
/// What a release carries of it as native code.
const COMPILED: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/compiled.rs"));
const PACKAGE: &str = "teamcell:plugin/";
const SUPPORTED: &str = "^1.0.0";
/// WASI's linker offers sockets to whoever asks, so "no network" is enforced on the component's imports.
const FORBIDDEN_IMPORTS: [&str; 2] = ["wasi:sockets/", "wasi:http/"];
/// The compiled component. Load it once in a process; clones share it.
#[derive(Clone)]
pub struct Plugin {
    linked: Arc<Linked>,
    /// The component on an engine without a pool, for when that is full.
    overflow: Arc<OnceLock<Option<Arc<Linked>>>>,
    sha256: Arc<str>,
    imports: Arc<[String]>,
    cache: Option<Arc<Path>>,
}

impl Plugin {
    /// Compiles a component, such as [`COMPONENT`], or loads it from the folder `cache`.
    /// Refuses one that imports the network or exports a version of the interfaces that this host does not speak.
    pub fn load(bytes: &[u8], cache: Option<&Path>) -> Result<Self> {
        Self::load_hashed(bytes, format!("{:x}", Sha256::digest(bytes)), cache, None)
    }

    /// Loads [`COMPONENT`]. It was hashed when it was embedded, so with a warm cache its bytes are not even paged in.
    pub fn embedded(cache: Option<&Path>) -> Result<Self> {
        Self::load_hashed(COMPONENT, COMPONENT_SHA256.into(), cache, None)
    }

    /// The same without a thread of its own: `runtime` keeps its calls' deadlines. That must outlive it, and have timers and
    /// a worker that nothing blocks.
    pub fn embedded_on(runtime: &Handle, cache: Option<&Path>) -> Result<Self> {
        match trace::reporting(COMPONENT)? {
            Some(traced) => Self::load(&traced, cache),
            None => Self::load_hashed(COMPONENT, COMPONENT_SHA256.into(), cache, Some(runtime)),
        }
    }

    fn load_hashed(bytes: &[u8], sha256: String, cache: Option<&Path>, on: Option<&Handle>) -> Result<Self> {
        let config = config();
        let engine = engine::pooled(&config).map_or_else(|| Engine::new(&config), Ok).map_err(refused)?;
        // A release's profile comes from a build that carries none, and fits only code of the same shape.
        let carried = if sha256 == COMPONENT_SHA256 { std::hint::black_box(COMPILED) } else { &[] };
        let mut imports = Vec::new();
        let linked = Arc::new(Linked::new(&engine, on, || {
            let component = cache::load(&engine, bytes, &sha256, carried, cache).map_err(refused)?;
            imports = checked_imports(&component)?;
            check_version(component.component_type().exports(&engine).map(|(name, _)| name))?;
            Ok(component)
        })?);
        Ok(Self {
            linked,
            overflow: Arc::default(),
            sha256: sha256.into(),
            imports: imports.into(),
            cache: cache.map(Into::into),
        })
    }

    /// Starts an instance that can reach what `grant` lists and nothing else.
    pub fn instantiate(&self, grant: &Grant) -> Result<Instance> {
        let overflow = || self.overflow.get_or_init(|| self.without_pool().ok()).as_ref();
        Instance::new(&self.linked, grant, overflow)
    }

    fn without_pool(&self) -> Result<Arc<Linked>> {
        let engine = Engine::new(&config()).map_err(refused)?;
        // SAFETY: the code is what this process runs already.
        let load = |code| unsafe { Component::deserialize(&engine, code) };
        Linked::new(&engine, None, || self.linked.component().serialize().and_then(load).map_err(refused)).map(Arc::new)
    }

    /// The SHA-256 of the component's bytes, in hexadecimal.
    pub fn sha256(&self) -> &str {
        &self.sha256
    }

    /// The interfaces that the component imports, read from its bytes, sorted.
    pub fn imports(&self) -> &[String] {
        &self.imports
    }

    /// The folder of the compile cache.
    pub fn cache(&self) -> Option<&Path> {
        self.cache.as_deref()
    }
}

fn config() -> Config {
    engine::config(platform::limits_address_space(), cfg!(windows))
}

fn checked_imports(component: &Component) -> Result<Vec<String>> {
    let mut imports: Vec<String> =
        component.component_type().imports(component.engine()).map(|(name, _)| name.into()).collect();
    imports.sort();
    match imports.iter().find(|name| FORBIDDEN_IMPORTS.iter().any(|bad| name.starts_with(bad))) {
        Some(import) => Err(Error::Component(format!("it imports {import}, and a teamcell component has no network"))),
        None => Ok(imports),
    }
}

fn check_version<'a>(exports: impl Iterator<Item = &'a str>) -> Result<()> {
    let supported = VersionReq::parse(SUPPORTED).expect("a valid requirement");
    let ours: Vec<&str> = exports.filter(|name| name.starts_with(PACKAGE)).collect();
    let speaks = |name: &str| {
        name.split_once('@')
            .and_then(|(_, version)| Version::parse(version).ok())
            .is_some_and(|v| supported.matches(&v))
    };
    match ours.iter().find(|name| !speaks(name)) {
        Some(name) => Err(Error::Component(format!("it exports {name}, and this host needs version {SUPPORTED}"))),
        None if ours.is_empty() => Err(Error::Component("it exports no teamcell:plugin interface".into())),
        None => Ok(()),
    }
}
