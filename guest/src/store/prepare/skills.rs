//! Fixes the versions that a run's roles get, and checks that they can be used.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{Fault, Feature, PinnedSkill, Role, SkillOrigin, Terms};

use super::Purpose;
use crate::{
    problem::{Problem, Result},
    store::{home::Home, skill::Library},
};

/// Opens the library at the first skill, so that a team without skills does not depend on it.
pub struct SkillVersions<'a> {
    home: &'a Home,
    terms: &'a Terms,
    purpose: Purpose,
    library: Option<Library<'a>>,
    pinned: BTreeMap<String, Pinned>,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
struct Pinned {
    skill: PinnedSkill,
    programs: Vec<String>,
    damage: Option<Problem>,
}

impl<'a> SkillVersions<'a> {
    /// Unless it is only for a check, built-in skills are put on disk, which needs the lock.
    pub fn new(home: &'a Home, terms: &'a Terms, purpose: Purpose) -> Self {
        Self { home, terms, purpose, library: None, pinned: BTreeMap::new(), warnings: Vec::new() }
    }

    /// Pins the skills that a role lists, and says why it cannot have the others. `locate` places a fault of the role
    /// in its team's file.
    pub fn role(
        &mut self,
        role: &Role,
        has_shell: bool,
        locate: impl Fn(Fault) -> Problem,
    ) -> (Vec<PinnedSkill>, Vec<Problem>) {
        let (mut skills, mut faults) = (Vec::new(), Vec::new());
        for (index, name) in role.skills.iter().enumerate() {
            match self.pin(name).and_then(|pinned| self.admit(pinned, &role.name, has_shell)) {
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

    pub fn is_damaged(&self, skills: &[PinnedSkill]) -> bool {
        self.pinned.values().any(|pinned| pinned.damage.is_some() && skills.contains(&pinned.skill))
    }

    /// All that the pinned skills need.
    pub fn programs(&self) -> BTreeSet<String> {
        self.pinned.values().flat_map(|pinned| pinned.programs.clone()).collect()
    }

    /// A role without a shell could not run a program anyway, and can still read the skill.
    fn admit(
        &mut self,
        Pinned { skill, mut programs, damage }: Pinned,
        role: &str,
        has_shell: bool,
    ) -> Result<PinnedSkill> {
        match damage {
            Some(damage) if self.terms.features.contains(&Feature::FailsRolesAlone) && !self.terms.inspect => {
                self.warnings.push(format!("role {role:?} will fail: {damage}"))
            }
            Some(damage) => return Err(damage),
            None => {}
        }
        programs.retain(|program| self.terms.found.as_ref().is_some_and(|found| !found.contains(program)));
        let lacks = format!("{} needs {}, which the PATH lacks", skill.name, programs.join(", "));
        match (programs.is_empty(), has_shell) {
            (true, _) => {}
            (false, true) => return Err(Problem::refused("dependency-missing", format!("{lacks}; install it"))),
            (false, false) => {
                self.warnings.push(format!("the skill {lacks}; role {role:?} has no shell to run it with"))
            }
        }
        Ok(skill)
    }

    /// Returns a skill's current version.
    fn pin(&mut self, name: &str) -> Result<Pinned> {
        if let Some(pinned) = self.pinned.get(name) {
            return Ok(pinned.clone());
        }
        let library = match &mut self.library {
            Some(library) => library,
            unopened => {
                let library = unopened.insert(Library::open(self.home)?);
                self.warnings.extend(library.project_warnings());
                library
            }
        };
        let (found, skill) = library.find(name)?;
        let content = library.content(found, skill);
        let (digest, description) = (skill.digest.clone(), skill.description.clone());
        let of_project = (skill.origin == SkillOrigin::Project).then(|| Vec::from_iter(skill.executable_files.clone()));
        let pinned = Pinned {
            skill: PinnedSkill { name: found.to_string(), description, digest: digest.to_string(), of_project },
            programs: skill.dependencies().executables.clone(),
            damage: content.as_ref().err().cloned(),
        };
        if let Ok(content) = content
            && self.purpose != Purpose::Check
            && skill.origin != SkillOrigin::Custom
        {
            // The content may have come from the component, and not from the disk.
            library.store(&digest, &content)?;
        }
        self.pinned.insert(name.into(), pinned.clone());
        Ok(pinned)
    }
}
