//! A skill's entry in the registry.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use teamcell_contract::{Dependencies, SkillName, SkillOrigin, is_default};

use super::{
    content::Content,
    header::{self, Header},
    name::Digest,
};
use crate::problem::Result;

/// A skill's current version, with all that a listing needs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Skill {
    pub origin: SkillOrigin,
    pub digest: Digest,
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<Base>,
    /// The guest cannot read these bits back from the files.
    #[serde(default, skip_serializing_if = "is_default")]
    pub executable_files: BTreeSet<String>,
    /// From the frontmatter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub declared: Dependencies,
    /// Set by command, in place of `declared`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub configured: Option<Dependencies>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub links: BTreeMap<SkillName, String>,
}

/// The built-in skill that an override was copied from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Base {
    pub name: SkillName,
    /// Unknown for a copy that was made elsewhere.
    pub digest: Option<Digest>,
}

impl Skill {
    /// Checks `content`, and describes it as a custom skill.
    pub(super) fn of(content: &Content) -> Result<(SkillName, Self)> {
        content.check()?;
        let Header { name, description, dependencies } = Header::of(content)?;
        let skill = Self {
            origin: SkillOrigin::Custom,
            digest: content.digest(),
            description,
            base: None,
            executable_files: content.executable.clone(),
            declared: dependencies,
            configured: None,
            links: header::links(content, &name),
        };
        Ok((name, skill))
    }

    /// Makes this the next version of `previous`, keeping what does not come from the files.
    pub(super) fn following(mut self, name: &SkillName, previous: &Self) -> Self {
        if self.digest == previous.digest {
            // Roles may be using that folder, so its bits are only ever added to.
            self.executable_files.extend(previous.executable_files.iter().cloned());
        }
        self.configured.clone_from(&previous.configured);
        self.based_on(previous.base_for_copies(name))
    }

    pub(super) fn based_on(self, base: Option<Base>) -> Self {
        Self { origin: if base.is_some() { SkillOrigin::Override } else { SkillOrigin::Custom }, base, ..self }
    }

    pub(super) fn base_for_copies(&self, name: &SkillName) -> Option<Base> {
        let itself = || Base { name: name.clone(), digest: Some(self.digest.clone()) };
        (self.origin == SkillOrigin::Builtin).then(itself).or_else(|| self.base.clone())
    }

    pub fn dependencies(&self) -> &Dependencies {
        self.configured.as_ref().unwrap_or(&self.declared)
    }
}
