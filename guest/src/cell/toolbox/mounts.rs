//! Turns the paths that a model writes into places within the cell's mounts.

use teamcell_contract::{Access, Mount};

use super::{
    clip, listed,
    place::{Place, Root},
    real::{as_stored, looks_the_same, without_links},
    repository::is_gits_own,
};
use crate::team::spelling::{WORKSPACE, beneath, beneath_real, is_absolute, is_reserved, is_windows, normalize};

const SKILLS: &str = "/skills";
const MAX_PATH_BYTES: usize = 4096;

pub struct Mounts {
    roots: Vec<Root>,
    /// Relative to the workspace; the empty path is all of it.
    pub writable: Vec<String>,
    pub has_shell: bool,
}

impl Mounts {
    pub fn new(mounts: Vec<Mount>, has_shell: bool) -> Self {
        let mut writable: Vec<String> = mounts
            .iter()
            .filter(|mount| mount.access == Access::Write)
            .filter_map(|mount| beneath(&mount.path, WORKSPACE).map(str::to_owned))
            .collect();
        writable.sort();
        let mut roots: Vec<Root> = mounts
            .into_iter()
            .filter(|mount| mount.path == WORKSPACE || beneath(&mount.path, SKILLS).is_some())
            .map(|Mount { path, real, .. }| {
                let real = if real.is_empty() { path.clone() } else { normalize(&real) };
                let shown = match (path == WORKSPACE, has_shell) {
                    (true, _) => String::new(),
                    (false, true) => real.clone(),
                    (false, false) => path.clone(),
                };
                Root { path, real, shown }
            })
            .collect();
        roots.sort_by(|a, b| a.path.cmp(&b.path));
        Self { roots, writable, has_shell }
    }

    pub fn skills(&self) -> impl Iterator<Item = &str> {
        self.roots.iter().filter_map(|root| beneath(&root.path, SKILLS))
    }

    /// Finds a path given relative to the workspace, by its mount, or as the host knows it.
    pub fn resolve(&self, path: &str) -> Result<Place<'_>, String> {
        self.as_typed(path).map(as_stored)
    }

    fn as_typed(&self, path: &str) -> Result<Place<'_>, String> {
        if path.len() > MAX_PATH_BYTES || path.contains('\0') {
            return Err(format!("{:?} is not a valid path.", clip(path, 100)));
        }
        let place = if is_absolute(path) {
            let path = normalize(path);
            // Real paths come first, since a workspace may really be at /workspace/project.
            let place = self.find(&path, |root| &root.real).or_else(|| self.find(&path, |root| &root.path));
            if place.is_none() && beneath(&path, SKILLS).is_some() {
                return Err(self.no_such_skill());
            }
            place
        } else {
            let workspace = self.roots.iter().find(|root| root.path == WORKSPACE);
            workspace.and_then(|root| self.find(&normalize(&format!("{}/{path}", root.real)), |root| &root.real))
        };
        let on_windows = place.iter().filter(|place| is_windows(&place.root.real));
        if let Some(name) = on_windows.flat_map(|place| place.relative.split('/')).find(|name| is_reserved(name)) {
            return Err(format!("Windows allows no file to be named {:?}. Choose another name.", clip(name, 100)));
        }
        place.ok_or_else(|| {
            let folders = self.roots.iter().map(|root| if root.shown.is_empty() { &root.real } else { &root.shown });
            format!("That path is outside your folders, which are: {}.", listed(folders))
        })
    }

    /// As [`Self::resolve`], for a file that is about to change. The place has no link in it, so a link stays one.
    pub fn resolve_writable(&self, path: &str) -> Result<Place<'_>, String> {
        let typed = self.as_typed(path)?;
        let stored = as_stored(typed.clone());
        self.check_writable(&stored)?;
        // The record of changes has gone by the name as it was typed, and saving under that would rename the file.
        if !looks_the_same(&typed.relative, &stored.relative) {
            return Err(format!("{typed} is spelled {stored} here, where case makes no other name. Spell it so."));
        }
        let real = without_links(&stored)?;
        self.check_writable(&real).map(|()| real)
    }

    /// The file tools and the record of changes go by a folder's stored name, and would find nothing inside another.
    pub fn check_spelling(&self) -> Result<(), String> {
        for typed in self.writable.iter().flat_map(|folder| self.as_typed(folder)) {
            let stored = as_stored(typed.clone());
            if stored.relative != typed.relative {
                return Err(format!("`writes` names {typed}, which is spelled {stored} here; spell it so"));
            }
        }
        Ok(())
    }

    fn check_writable(&self, place: &Place) -> Result<(), String> {
        if place.is_skill() {
            return Err(format!("{place} belongs to a skill, and skills are read-only."));
        }
        if !self.writable.iter().any(|folder| beneath(&place.relative, folder).is_some()) {
            return Err(match self.writable.as_slice() {
                [] => format!("{place} cannot be changed: your workspace is read-only."),
                folders => format!("{place} cannot be changed: you may write only under {}.", listed(folders.iter())),
            });
        }
        if is_gits_own(place) {
            return Err(format!("{place} is git's own data, which the file tools do not change."));
        }
        Ok(())
    }

    /// Finds `path` starting from a skill's folder. It may lead to another skill of this role, never to the workspace.
    pub fn resolve_in_skill(&self, name: &str, path: &str) -> Result<Place<'_>, String> {
        if !self.skills().any(|skill| skill == name) {
            return Err(self.no_such_skill());
        }
        let place = if is_absolute(path) {
            self.resolve(path).ok()
        } else {
            self.find(&normalize(&format!("{SKILLS}/{name}/{}", path.replace('\\', "/"))), |root| &root.path)
        };
        place.filter(Place::is_skill).map(as_stored).ok_or_else(|| {
            format!("That path is outside your skills. Give one relative to the folder of {name}, such as SKILL.md.")
        })
    }

    /// Says nothing of the name asked for: a skill that is someone else's must look like one that does not exist.
    fn no_such_skill(&self) -> String {
        format!("You have no skill of that name. Your skills: {}.", listed(self.skills()))
    }

    fn find(&self, path: &str, prefix: fn(&Root) -> &String) -> Option<Place<'_>> {
        self.roots.iter().find_map(|root| Some(Place { root, relative: beneath_real(path, prefix(root))?.to_owned() }))
    }
}
