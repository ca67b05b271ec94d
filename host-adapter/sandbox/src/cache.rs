//! Compiled components, kept between processes. They are native code, so no preopen may overlap their folder.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::Path,
    time::Duration,
};

use wasmtime::{Engine, component::Component};

use crate::platform;

/// Entries of other builds go once they are this old.
const KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Loads the compiled form of `bytes`, or compiles it. A cache that cannot be written costs time and nothing else.
pub fn compile(engine: &Engine, bytes: &[u8], sha256: &str, folder: &Path) -> wasmtime::Result<Component> {
    let mut settings = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut settings);
    let path = folder.join(format!("{sha256}-{:016x}.cwasm", settings.finish()));
    // SAFETY: only `keep` writes here, by renaming a whole file into a folder that is private to the user and that no
    // grant can reach.
    let load = || unsafe { Component::deserialize_file(engine, &path) };
    if let Ok(component) = load() {
        return Ok(component);
    }
    // Processes that start together compile once.
    let _turn = wait_for_turn(folder);
    if let Ok(component) = load() {
        return Ok(component);
    }
    let component = Component::new(engine, bytes)?;
    keep(&component.serialize()?, folder, &path).ok();
    Ok(component)
}

fn wait_for_turn(folder: &Path) -> io::Result<File> {
    platform::create_private(folder)?;
    let lock = File::open(folder)?;
    lock.lock()?;
    Ok(lock)
}

fn keep(compiled: &[u8], folder: &Path, path: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(compiled)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let old = entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > KEPT);
        if old && entry.path().extension().is_some_and(|extension| extension == "cwasm") {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
