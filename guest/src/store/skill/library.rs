//! Which skills there are: the registry, over the built-in ones. Publishing the registry is what commits a change.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
};

use serde::{Deserialize, Serialize};
use teamcell_contract::{Dependencies, MissingDependencies, SkillName, SkillOrigin};

use super::{
    builtin::BUILT_IN,
    content::Content,
    entry::Skill,
    name::{Digest, without_origin},
    project::ProjectSkills,
    versions,
};
use crate::{
    problem::{Problem, Result, to_json},
    store::{
        home::{Home, refuse_project},
        project::{FOLDER, clash},
    },
};

const REGISTRY: &str = "skills/registry.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Registry {
    version: u32,
    skills: BTreeMap<SkillName, Skill>,
}

pub struct Library<'a> {
    home: &'a Home,
    registry: Registry,
    /// Whether the registry is a file yet.
    published: bool,
    project: ProjectSkills,
}

impl<'a> Library<'a> {
    pub fn open(home: &'a Home) -> Result<Self> {
        let found = read_registry(home).map_err(|why| {
            let fix =
                "restore it from a backup, or move the home's `skills` folder elsewhere and import its `versions`";
            Problem::refused("library-unreadable", format!("the skill library cannot be read: {REGISTRY}{why}; {fix}"))
        })?;
        let published = found.is_some();
        Ok(Self {
            home,
            published,
            project: ProjectSkills::of(&home.project),
            registry: found.unwrap_or(Registry { version: VERSION, skills: BTreeMap::new() }),
        })
    }

    /// Every skill, by name.
    pub fn skills(&self) -> BTreeMap<&SkillName, &Skill> {
        let of_project = self.project.skills.iter().map(|(name, (skill, _))| (name, skill));
        of_project
            .chain(BUILT_IN.iter().map(|(name, built_in)| (name, &built_in.skill)))
            .chain(&self.registry.skills)
            .collect()
    }

    pub fn get(&self, name: &str) -> Option<(&SkillName, &Skill)> {
        let built_in = || BUILT_IN.get_key_value(name).map(|(name, built_in)| (name, &built_in.skill));
        let of_project = || self.project.skills.get_key_value(name).map(|(name, (skill, _))| (name, skill));
        self.registry.skills.get_key_value(name).or_else(built_in).or_else(of_project)
    }

    /// Names each of the project's skills that cannot be used.
    pub fn project_warnings(&self) -> Vec<String> {
        let is_hidden =
            |name: &&SkillName| self.get(name.as_str()).is_some_and(|(_, skill)| skill.origin != SkillOrigin::Project);
        let hidden =
            self.project.skills.keys().filter(is_hidden).map(|name| clash(&format!("the project's skill {name}")));
        hidden.chain(self.project.faults.iter().cloned()).collect()
    }

    /// What keeps a skill from being assigned. `found` are the executables that the host has on its PATH.
    pub(super) fn missing(&self, needs: &Dependencies, found: &[String]) -> MissingDependencies {
        MissingDependencies {
            executables: needs.executables.iter().filter(|name| !found.contains(name)).cloned().collect(),
            other_skills: needs.other_skills.iter().filter(|name| self.get(name.as_str()).is_none()).cloned().collect(),
        }
    }

    /// Looks up a skill that a person or a model named.
    pub fn find(&self, name: &str) -> Result<(&SkillName, &Skill)> {
        self.get(without_origin(name)).ok_or_else(|| {
            let fix = teamcell_yaml::suggest(name, self.skills().into_keys().map(SkillName::as_str));
            let fault = self.project.faults.iter().find(|fault| fault.contains(name));
            Problem::invalid("unknown-skill", format!("there is no skill {name:?}; {}", fault.unwrap_or(&fix)))
        })
    }

    /// Like [`Self::find`], but refuses a built-in skill.
    pub(super) fn editable(&self, name: &str) -> Result<(&SkillName, &Skill)> {
        let (name, skill) = self.find(name)?;
        if skill.origin == SkillOrigin::Project {
            refuse_project(&format!("{FOLDER}/skills/{name}"))?;
        }
        if skill.origin == SkillOrigin::Builtin {
            let message = format!("{name} is built in and read-only; `teamcell skill copy {name}` makes it editable");
            return Err(Problem::refused("read-only", message));
        }
        Ok((name, skill))
    }

    /// Reads a skill's files, and refuses them if they no longer match its digest.
    pub fn content(&self, name: &SkillName, skill: &Skill) -> Result<Content> {
        if let Some(built_in) = BUILT_IN.get(name).filter(|built_in| built_in.skill.digest == skill.digest) {
            return Ok(Content { executable: skill.executable_files.clone(), ..built_in.content.clone() });
        }
        if let Some((_, content)) = self.project.skills.get(name).filter(|(own, _)| own.digest == skill.digest) {
            return Ok(content.clone());
        }
        let files = versions::read(self.home, &skill.digest).map_err(|why| {
            let message = format!("the skill {name:?} cannot be read: {why}; import it again", name = name.as_str());
            Problem::refused("skill-damaged", message)
        })?;
        Ok(Content { files, executable: skill.executable_files.clone() })
    }

    /// Puts a version on disk, where nothing refers to it yet. Needs the lock.
    pub fn store(&mut self, digest: &Digest, content: &Content) -> Result<()> {
        // The registry comes first, so that versions without one are always a sign of damage.
        if !self.published {
            self.publish([])?;
        }
        versions::store(self.home, digest, content)
    }

    /// Sets skills, or with `None` removes them, all at once. Needs the lock.
    pub(super) fn publish(&mut self, changes: impl IntoIterator<Item = (SkillName, Option<Skill>)>) -> Result<()> {
        for (name, skill) in changes {
            match skill {
                Some(skill) => self.registry.skills.insert(name, skill),
                None => self.registry.skills.remove(&name),
            };
        }
        self.home.publish(REGISTRY, to_json(&self.registry))?;
        self.published = true;
        Ok(())
    }

    /// The stored versions that are no skill's current one.
    pub(super) fn superseded(&self) -> Result<Vec<Digest>> {
        let skills = BUILT_IN.values().map(|built_in| &built_in.skill).chain(self.registry.skills.values());
        let current: BTreeSet<&Digest> = skills.map(|skill| &skill.digest).collect();
        Ok(versions::all(self.home)?.into_iter().filter(|digest| !current.contains(digest)).collect())
    }
}

/// The error continues the file's name.
fn read_registry(home: &Home) -> Result<Option<Registry>, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let path = home.path(REGISTRY);
    let metadata = match fs::metadata(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            if versions::all(home).map_err(|problem| format!(": {problem}"))?.is_empty() {
                return Ok(None);
            }
            // A reader holds no lock, so a writer may have made both since the first look.
            fs::metadata(&path)
        }
        found => found,
    };
    let unreadable = |error| format!(": {}", crate::platform::in_words(&error));
    if !metadata.map_err(unreadable)?.is_file() {
        return Err(": not a regular file".into());
    }
    let bytes = fs::read(&path).map_err(unreadable)?;
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let other_version = |version| format!(" has version {version}, and this teamcell reads version {VERSION}");
    match serde_json::from_slice::<Registry>(json) {
        Ok(registry) if registry.version == VERSION => Ok(Some(registry)),
        Ok(registry) => Err(other_version(registry.version)),
        Err(error) => Err(match serde_json::from_slice(json) {
            Ok(Versioned { version }) if version != VERSION => other_version(version),
            _ => format!(": {error}"),
        }),
    }
}
