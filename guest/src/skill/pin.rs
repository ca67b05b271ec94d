//! Fixes the versions that a run's roles get.

use std::collections::BTreeMap;

use super::library::{Library, Origin};
use crate::{
    home::Home,
    problem::{Fault, Problem, Result},
    spec::PinnedSkill,
    team::Role,
};

/// Opens the library at the first skill, so that a team without skills does not depend on it.
pub struct Pinner<'a> {
    home: &'a Home,
    mounting: bool,
    library: Option<Library<'a>>,
    pinned: BTreeMap<String, PinnedSkill>,
}

impl<'a> Pinner<'a> {
    /// With `mounting`, built-in skills are put on disk, which needs the lock.
    pub fn new(home: &'a Home, mounting: bool) -> Self {
        Self { home, mounting, library: None, pinned: BTreeMap::new() }
    }

    /// Pins the skills that a role lists, and says why it cannot have the others. `locate` places a fault of the role
    /// in its team's file.
    pub fn role(&mut self, role: &Role, locate: impl Fn(Fault) -> Problem) -> (Vec<PinnedSkill>, Vec<Problem>) {
        let (mut skills, mut faults) = (Vec::new(), Vec::new());
        for (index, name) in role.skills.iter().enumerate() {
            match self.pin(name) {
                Ok(skill) if skills.contains(&skill) => {}
                Ok(skill) => skills.push(skill),
                Err(Problem { kind, code, message, .. }) => {
                    let message = format!("role {:?} cannot have its skill: {message}", role.name);
                    faults.push(Problem { kind, ..locate(Fault::new(&[&"skills", &index], code, message)) });
                }
            }
        }
        (skills, faults)
    }

    /// Returns a skill's current version, or refuses a damaged one.
    fn pin(&mut self, name: &str) -> Result<PinnedSkill> {
        if let Some(pinned) = self.pinned.get(name) {
            return Ok(pinned.clone());
        }
        let library = match &mut self.library {
            Some(library) => library,
            unopened => unopened.insert(Library::open(self.home)?),
        };
        let (found, skill) = library.find(name)?;
        let content = library.content(found, skill)?;
        let (digest, description) = (skill.digest.clone(), skill.description.clone());
        let pinned = PinnedSkill { name: found.to_string(), description, digest: digest.to_string() };
        if self.mounting && skill.origin != Origin::Custom {
            // The content may have come from the component, and not from the disk.
            library.store(&digest, &content)?;
        }
        self.pinned.insert(name.into(), pinned.clone());
        Ok(pinned)
    }
}
