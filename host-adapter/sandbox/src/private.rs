//! Keeps workspaces and shells away from teamcell's own files.

use std::{
    ffi::OsStr,
    fs,
    path::{self, Component, Path, PathBuf},
};

use crate::{Error, Home, Plugin, Result, Workspace, error::At, folder::Folder, platform::identity};

/// As many links as Linux follows in one path.
const MAX_LINKS: usize = 40;

impl Workspace {
    /// Opens a workspace. One that overlaps the home or the compile cache would expose them, and is refused.
    pub fn open(path: &Path, home: &Home, plugin: &Plugin) -> Result<Self> {
        let folder = Folder::open(path).map_err(|error| Error::Workspace(format!("the workspace {error}")))?;
        let private = Private::of(home, plugin)?;
        if let Some(overlap) = private.overlap(&folder.real).or_else(|| private.link_in(&folder.real)) {
            return Err(Error::Workspace(format!(
                "the workspace {} overlaps {overlap}, which roles must not reach; choose another folder",
                folder.real.display()
            )));
        }
        Ok(Self { folder, turns: home.path().join("files.lock") })
    }
}

/// What no role may reach: the home, the compile cache, and whatever the home's own links lead to.
pub struct Private {
    places: Vec<Place>,
}

struct Place {
    what: &'static str,
    real: PathBuf,
    /// The links that lead to it. Whoever can replace one chooses teamcell's next configuration or native code.
    links: Vec<PathBuf>,
}

impl Private {
    /// The private places of this home and this plugin.
    pub fn of(home: &Home, plugin: &Plugin) -> Result<Self> {
        let mut places = vec![Place::at("home", &home.named)?];
        for entry in fs::read_dir(home.path()).at(home.path())? {
            let entry = entry.at(home.path())?;
            if entry.file_type().at(&entry.path())?.is_symlink() {
                places.push(Place::at("home, through a link to", &entry.path())?);
            }
        }
        places.extend(plugin.cache().map(|cache| Place::at("compile cache", cache)).transpose()?);
        Ok(Self { places })
    }

    /// The real path of each.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.places.iter().map(|place| place.real.as_path())
    }

    /// Names the private place that the real path `folder` holds or lies in, if there is one.
    pub fn overlap(&self, folder: &Path) -> Option<String> {
        let place = self.places.iter().find(|place| holds(folder, &place.real) || holds(&place.real, folder))?;
        Some(format!("teamcell's {} {}", place.what, place.real.display()))
    }

    fn link_in(&self, folder: &Path) -> Option<String> {
        let link = self.places.iter().flat_map(|place| &place.links).find(|link| link.starts_with(folder))?;
        Some(format!("{}, a link on the way to teamcell's own files", link.display()))
    }
}

impl Place {
    /// Unlike `canonicalize`, this tells which links it passed, and accepts a cache that has not been made yet.
    fn at(what: &'static str, path: &Path) -> Result<Self> {
        let mut place = Self { what, real: PathBuf::new(), links: Vec::new() };
        place.follow(&path::absolute(path).at(path)?);
        Ok(place)
    }

    fn follow(&mut self, path: &Path) {
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(self.real.pop()),
                part => self.step(part.as_os_str()),
            }
        }
    }

    fn step(&mut self, name: &OsStr) {
        let next = self.real.join(name);
        match fs::read_link(&next) {
            Ok(target) if self.links.len() < MAX_LINKS => {
                self.links.push(next);
                self.follow(&target);
            }
            _ => self.real = next,
        }
    }
}

/// Also compares by identity, since a bind mount or a file system that ignores case gives one folder two real paths.
fn holds(outer: &Path, inner: &Path) -> bool {
    inner.starts_with(outer)
        || identity(outer).is_some_and(|outer| inner.ancestors().any(|above| identity(above) == Some(outer)))
}
