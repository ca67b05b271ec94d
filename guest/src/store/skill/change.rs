//! Changes to skills' files. WASI cannot set executable bits, so each takes two steps under one hold of the lock:
//! staging puts the new versions on disk, the host marks [`Staged::executables`], and [`commit`] makes them current.

use std::collections::BTreeMap;

use teamcell_contract::{ChangedSkill, Dependencies, SkillName, SkillOrigin};

use super::{
    builtin::BUILT_IN,
    content::{Content, normal_path},
    entry::Skill,
    header::rename,
    library::Library,
    versions,
};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
};

/// The registry's new entries. `None` removes one.
pub type Ticket = BTreeMap<SkillName, Option<Skill>>;

#[derive(Debug)]
pub struct Staged<R> {
    /// What will have happened after the commit.
    pub report: R,
    pub ticket: Ticket,
}

impl<R> Staged<R> {
    /// The files to make executable, relative to `skills/versions`.
    pub fn executables(&self) -> Vec<String> {
        let skills = self.ticket.values().flatten();
        skills.flat_map(|skill| skill.executable_files.iter().map(|path| format!("{}/{path}", skill.digest))).collect()
    }
}

/// What happens to one file.
#[derive(Debug)]
pub struct Edit {
    pub path: String,
    /// `None` deletes the file.
    pub content: Option<Vec<u8>>,
    /// Makes the file executable. One that already is stays so.
    pub executable: bool,
}

/// Makes staged versions current, and says whether that leaves old ones for [`super::prune`].
pub fn commit(home: &Home, ticket: Ticket) -> Result<bool> {
    let mut library = Library::open(home)?;
    if ticket.is_empty() {
        return Ok(false);
    }
    if !ticket.values().flatten().all(|skill| home.path(&versions::folder(&skill.digest)).is_dir()) {
        let message = "the staged version is gone; hold the lock from staging a change until it is committed";
        return Err(Problem::refused("stale-ticket", message));
    }
    library.publish(ticket)?;
    Ok(!library.superseded()?.is_empty())
}

/// Stages a new version with `edits` applied. `seen` is the digest that the editor started from.
pub fn edit(home: &Home, name: &str, seen: Option<&str>, edits: Vec<Edit>) -> Result<Staged<ChangedSkill>> {
    let library = Library::open(home)?;
    let (name, current) = library.editable(name)?;
    if seen.is_some_and(|seen| seen != current.digest.as_str()) {
        let message = format!("{name} was changed after this edit began; open it again");
        return Err(Problem::refused("stale-revision", message));
    }
    let mut content = library.content(name, current)?;
    for Edit { path, content: bytes, executable } in edits {
        let path = normal_path(&path)?;
        let Some(bytes) = bytes else {
            content.executable.remove(&path);
            content.files.remove(&path).ok_or_else(|| unknown_file(name, &path, &content))?;
            continue;
        };
        content.executable.extend(executable.then(|| path.clone()));
        content.files.insert(path, bytes);
    }
    let (named, skill) = Skill::of(&content)?;
    if named != *name {
        let fix = format!("keep `name: {name}`, or run `teamcell skill copy {name} --as {named}`");
        return Err(Problem::invalid("name-changed", format!("SKILL.md: an edit cannot rename a skill; {fix}")));
    }
    let skill = skill.following(name, current);
    stage(library, named, skill, &content)
}

/// Stages an editable copy. Under a built-in skill's own name, it takes that skill's place in every role.
pub fn copy(home: &Home, name: &str, new_name: Option<&str>) -> Result<Staged<ChangedSkill>> {
    let library = Library::open(home)?;
    let (name, original) = library.find(name)?;
    let new_name = new_name.map_or_else(|| Ok(name.clone()), parse_name)?;
    if library.get(new_name.as_str()).is_some() && (new_name != *name || original.origin != SkillOrigin::Builtin) {
        let message = format!("there already is a skill {:?}; choose another name with --as", new_name.as_str());
        return Err(Problem::refused("duplicate", message));
    }
    let mut content = library.content(name, original)?;
    rename(&mut content, &new_name)?;
    let skill = Skill::of(&content)?.1.following(name, original);
    stage(library, new_name, skill, &content)
}

/// Stages the return of a local copy to the built-in skill's content.
pub fn restore(home: &Home, name: &str) -> Result<Staged<ChangedSkill>> {
    let library = Library::open(home)?;
    let (name, current) = library.find(name)?;
    let base = current.base.as_ref().map_or(name, |base| &base.name);
    let built_in = BUILT_IN.get(base).ok_or_else(|| {
        Problem::refused("not-an-override", format!("{name} is not a copy of a built-in skill: nothing to restore"))
    })?;
    if base == name {
        let report = ChangedSkill {
            name: name.clone(),
            origin: SkillOrigin::Builtin,
            digest: built_in.skill.digest.to_string(),
        };
        return Ok(Staged { report, ticket: [(name.clone(), None)].into() });
    }
    let mut content = built_in.content.clone();
    rename(&mut content, name)?;
    let (name, skill) = Skill::of(&content)?;
    let skill = skill.based_on(built_in.skill.base_for_copies(base));
    stage(library, name, skill, &content)
}

/// Sets a skill's dependencies, or with `None` returns to those of its frontmatter. Needs the lock.
pub fn set_dependencies(home: &Home, name: &str, dependencies: Option<Dependencies>) -> Result<()> {
    let mut library = Library::open(home)?;
    let (name, skill) = library.editable(name)?;
    let change = (name.clone(), Some(Skill { configured: dependencies, ..skill.clone() }));
    library.publish([change])
}

fn stage(mut library: Library, name: SkillName, skill: Skill, content: &Content) -> Result<Staged<ChangedSkill>> {
    library.store(&skill.digest, content)?;
    let report = ChangedSkill { name: name.clone(), origin: skill.origin, digest: skill.digest.to_string() };
    Ok(Staged { report, ticket: [(name, Some(skill))].into() })
}

pub(super) fn parse_name(name: &str) -> Result<SkillName> {
    name.to_owned().try_into().map_err(|why: String| Problem::invalid("invalid-name", why))
}

pub(super) fn unknown_file(name: &SkillName, path: &str, content: &Content) -> Problem {
    let fix = teamcell_yaml::suggest(path, content.files.keys().map(String::as_str));
    Problem::invalid("unknown-file", format!("{name} has no file {path:?}; {fix}"))
}
