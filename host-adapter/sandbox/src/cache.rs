//! Compiled components, kept between processes. They are native code, so no preopen may overlap their folder.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    hint,
    io::{self, Write},
    panic,
    path::Path,
    thread,
    time::Duration,
};

use wasmtime::{Engine, component::Component};

use crate::{Lock, platform};

/// Entries of other builds go once they are this old.
const KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// A release has the functions that every run calls within this much of its start.
const EVERYDAY_BYTES: usize = 3 << 20;

/// Loads the compiled form of `bytes` from `folder`. Failing that, it takes one of the `carried` forms that this machine
/// can run, or else compiles. A cache that cannot be written costs time and nothing else.
pub fn load(
    engine: &Engine,
    bytes: &[u8],
    sha256: &str,
    carried: &[&'static [u8]],
    folder: Option<&Path>,
) -> wasmtime::Result<Component> {
    // SAFETY: they are part of this executable, and the engine refuses one that was made for other settings.
    let take_carried = || carried.iter().find_map(|&form| unsafe { Component::deserialize(engine, form) }.ok());
    let Some(folder) = folder else {
        return take_carried().map_or_else(|| Component::new(engine, bytes), Ok);
    };
    let mut settings = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut settings);
    let path = folder.join(format!("{sha256}-{:016x}.cwasm", settings.finish()));
    // SAFETY: only `keep` writes here, by renaming a whole file into a folder that is private to the user and that no
    // grant can reach.
    let load = || unsafe {
        // Windows could not delete a file that is mapped, and Wine cannot map it.
        if cfg!(windows) {
            Component::deserialize(engine, fs::read(&path)?)
        } else {
            Component::deserialize_file(engine, &path)
        }
    };
    if let Ok(component) = load() {
        return Ok(component);
    }
    // Processes that start together compile once.
    let _turn = platform::create_private(folder).map(|()| Lock::take(&folder.join("lock")));
    if let Ok(component) = load() {
        return Ok(component);
    }
    let kept = carried.iter().find_map(|form| keep(form, folder, &path).ok().and_then(|()| load().ok()));
    if let Some(component) = kept.or_else(take_carried) {
        return Ok(component);
    }
    let component = Component::new(engine, bytes)?;
    keep(&component.serialize()?, folder, &path).ok();
    Ok(component)
}

/// Each part goes to the disk while the next is written.
fn write_and_sync(compiled: &[u8], mut file: &File) -> io::Result<()> {
    thread::scope(|scope| {
        let mut syncs = Vec::new();
        for (at, part) in compiled.chunks(EVERYDAY_BYTES).enumerate() {
            // Linux caches a file in pieces as large as its writes, and maps a whole piece for one function that is called.
            // It falls back to single pages, which take twice as long, if the source has not been touched yet.
            hint::black_box(part.iter().step_by(4096).max());
            part.chunks(if at == 0 { 1 << 20 } else { 64 << 10 }).try_for_each(|piece| file.write_all(piece))?;
            syncs.push(thread::Builder::new().spawn_scoped(scope, move || file.sync_data())?);
        }
        syncs.into_iter().try_for_each(|sync| sync.join().unwrap_or_else(|why| panic::resume_unwind(why)))
    })
}

fn keep(compiled: &[u8], folder: &Path, path: &Path) -> io::Result<()> {
    let file = tempfile::NamedTempFile::new_in(folder)?;
    write_and_sync(compiled, file.as_file())?;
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
