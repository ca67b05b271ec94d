//! Gives skills to roles, and finds out which roles have them.

use std::collections::BTreeMap;

use teamcell_contract::{Assigned, SkillHolder, SkillName, TeamDiagnostic};

use super::{dependency::DependencyChecks, entry::Skill, library::Library, name::without_origin};
use crate::{
    problem::{Problem, Result},
    store::{home::Home, preset},
    team::TeamRoles,
};

type BySkill = BTreeMap<String, Vec<SkillHolder>>;

/// The roles that list each skill, and the team files that could not be read.
pub(super) fn assignments(home: &Home) -> Result<(BySkill, Vec<TeamDiagnostic>)> {
    let all = preset::all(home)?;
    let mut by_skill = BySkill::new();
    for preset in &all.teams {
        for (position, role) in preset.team.roles() {
            let (team, team_name) = (preset.id.clone(), preset.team.name.clone());
            let assignment = SkillHolder { team, team_name, role: preset.team.key(position).into() };
            for name in role.skills.iter() {
                let holders = by_skill.entry(without_origin(name).into()).or_default();
                if holders.last() != Some(&assignment) {
                    holders.push(assignment.clone());
                }
            }
        }
    }
    Ok((by_skill, all.diagnostics))
}

/// `found` are the executables that the host has on its PATH. Needs the lock.
pub fn assign(home: &Home, skill: &str, team: &str, role: &str, found: &[String]) -> Result<Assigned> {
    let library = Library::open(home)?;
    let (name, skill) = library.find(skill)?;
    let (_, assigned) = preset::update(home, team, None, |edited| {
        let key = edited.key(edited.position(role)?).to_owned();
        library.content(name, skill)?;
        check_dependencies(&library, name, skill, found)?;
        let skills = &mut edited.role_mut(role)?.skills.0;
        let changed = !skills.iter().any(|own| without_origin(own) == name.as_str());
        skills.extend(changed.then(|| name.to_string()));
        let (unverified, warnings) = (skill.dependencies().unverified(), gaps(&library, name, skill, skills));
        Ok(Assigned { skill: name.to_string(), team: team.into(), role: key, changed, unverified, warnings })
    })?;
    Ok(assigned)
}

/// Works for a skill that is gone or cannot be read, since that is how a team is mended. Needs the lock.
pub fn unassign(home: &Home, skill: &str, team: &str, role: &str) -> Result<Assigned> {
    let name = without_origin(skill);
    let (_, unassigned) = preset::update(home, team, None, |edited| {
        let key = edited.key(edited.position(role)?).to_owned();
        let skills = &mut edited.role_mut(role)?.skills.0;
        let changed = skills.extract_if(.., |own| without_origin(own) == name).count() > 0;
        if !changed {
            // A misspelt name must not pass for a skill that was taken away.
            Library::open(home)?.find(name)?;
        }
        Ok(Assigned { skill: name.into(), team: team.into(), role: key, changed, ..Assigned::default() })
    })?;
    Ok(unassigned)
}

fn check_dependencies(library: &Library, name: &SkillName, skill: &Skill, found: &[String]) -> Result<()> {
    let missing = library.missing(skill.dependencies(), found);
    let programs = missing.executables.iter().map(|program| format!("the program `{program}`, which is not on PATH"));
    let skills = missing.other_skills.iter().map(|other| format!("the skill `{other}`, which is not in the library"));
    let needs: Vec<String> = programs.chain(skills).collect();
    if needs.is_empty() {
        return Ok(());
    }
    let fix = format!("install what is missing, or change what it needs with `teamcell skill deps {name}`");
    Err(Problem::refused(
        "dependency-missing",
        format!("dependency-missing: {name} needs {}; {fix}", needs.join(", and ")),
    ))
}

/// The other skills that `skill` needs or links into, and that a role with the skills `held` cannot reach.
fn gaps(library: &Library, name: &SkillName, skill: &Skill, held: &[String]) -> Vec<String> {
    let needed = skill.dependencies().other_skills.iter().map(|other| (other, format!("{name} needs")));
    let linked = skill.links.iter().map(|(other, file)| (other, format!("{name}/{file} links into")));
    let unreachable = |(other, _): &(&SkillName, String)| !held.iter().any(|own| without_origin(own) == other.as_str());
    let warning = |(other, how): (&SkillName, String)| match library.get(other.as_str()) {
        Some(_) => format!("{how} the skill {other}, which this role does not have; assign that too"),
        None => format!("{how} the skill {other}, which is not in the library; import and assign that too"),
    };
    needed.chain(linked).filter(unreachable).map(warning).collect()
}
