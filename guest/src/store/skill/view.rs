//! The library as people and models see it.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{
    Damage, ListedSkill, SkillDetail, SkillFile, SkillHolder, SkillListing, SkillName, SkillOrigin,
};

use super::{
    assign::assignments,
    builtin::BUILT_IN,
    change::unknown_file,
    content::normal_path,
    dependency::DependencyChecks,
    entry::{Base, Skill},
    library::Library,
    versions,
};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
};

/// Every executable that a skill needs, for the host to look for on its PATH.
pub fn executables(home: &Home) -> Result<BTreeSet<String>> {
    let library = Library::open(home)?;
    Ok(library.skills().into_values().flat_map(|skill| skill.dependencies().executables.clone()).collect())
}

/// Reads no skill's files. `found` are those of [`executables`] that the host has.
pub fn list(home: &Home, found: &[String]) -> Result<SkillListing> {
    let library = Library::open(home)?;
    let (mut assigned, diagnostics) = assignments(home)?;
    let skills = library.skills().into_iter().map(|(name, skill)| summary(&library, name, skill, found, &mut assigned));
    Ok(SkillListing { skills: skills.collect(), diagnostics })
}

pub fn show(home: &Home, name: &str, found: &[String]) -> Result<SkillDetail> {
    let library = Library::open(home)?;
    let (name, skill) = library.find(name)?;
    let content = library.content(name, skill);
    let files = content.iter().flat_map(|content| &content.files).map(|(path, bytes)| SkillFile {
        path: path.clone(),
        size: bytes.len(),
        executable: skill.executable_files.contains(path),
        text: str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0')),
    });
    Ok(SkillDetail {
        listed: summary(&library, name, skill, found, &mut assignments(home)?.0),
        dependencies_set: skill.configured.is_some(),
        links: skill.links.clone(),
        folder: versions::folder(&skill.digest),
        files: files.collect(),
        damage: content.err().map(|Problem { code, message, .. }| Damage { kind: "refused".into(), code, message }),
    })
}

pub fn read_file(home: &Home, name: &str, path: &str) -> Result<Vec<u8>> {
    let library = Library::open(home)?;
    let (name, skill) = library.find(name)?;
    let (path, mut content) = (normal_path(path)?, library.content(name, skill)?);
    content.files.remove(&path).ok_or_else(|| unknown_file(name, &path, &content))
}

fn summary(
    library: &Library,
    name: &SkillName,
    skill: &Skill,
    found: &[String],
    assigned: &mut BTreeMap<String, Vec<SkillHolder>>,
) -> ListedSkill {
    let dependencies = skill.dependencies();
    ListedSkill {
        name: name.clone(),
        origin: skill.origin,
        digest: skill.digest.to_string(),
        description: skill.description.clone(),
        editable: matches!(skill.origin, SkillOrigin::Custom | SkillOrigin::Override),
        copy_of: skill.base.as_ref().map(|base| base.name.clone()),
        update_available: update_available(skill),
        dependencies: dependencies.clone(),
        missing: library.missing(dependencies, found),
        unverified: dependencies.unverified(),
        assignments: assigned.remove(name.as_str()).unwrap_or_default(),
    }
}

/// Whether the built-in skill has changed since this copy was made.
fn update_available(skill: &Skill) -> bool {
    let changed = |base: &Base| Some(Some(&BUILT_IN.get(&base.name)?.skill.digest) != base.digest.as_ref());
    skill.base.as_ref().and_then(changed).unwrap_or(false)
}
