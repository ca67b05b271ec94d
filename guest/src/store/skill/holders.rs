//! What keeps a skill from being removed, and an old version from being discarded.

use std::collections::BTreeSet;

use easy_ext::ext;
use serde::{Deserialize, Serialize};
use teamcell_contract::{Blocker, BlockerKind, PinnedSkill, Removal, RoleSkills, RunFacts, SkillOrigin};

use super::{assign::assignments, builtin::BUILT_IN, library::Library, versions};
use crate::{
    problem::Result,
    store::{conversation, home::Home, preset::State},
    text::excerpt,
};

#[ext(NewBlocker)]
impl Blocker {
    fn new(kind: BlockerKind, holder: &str, role: Option<&str>, message: String) -> Self {
        let (holder, role, title) = (holder.into(), role.map(Into::into), String::new());
        Self { kind, holder, role, title, conversation: None, can_release: false, message }
    }
}

const TITLE_CHARS: usize = 80;

/// The skills that a person has made runs let go of, each after its run.
#[derive(Default, Serialize, Deserialize)]
struct Released {
    runs: BTreeSet<(String, String)>,
}

impl State for Released {
    const FILE: &str = "state/released-skills.json";
}

/// Lets a skill be removed although a run at rest has it. That run's roles then cannot go on without it. Needs the lock.
pub fn release(home: &Home, name: &str, run: &str) -> Result<()> {
    Released::change(home, |released| Ok(released.runs.insert((run.into(), name.into())))).map(drop)
}

/// The versions that agents may still mount, each with its holder.
fn pins(home: &Home, runs: &[RunFacts]) -> Result<Vec<(PinnedSkill, Blocker)>> {
    let (mut pins, released) = (Vec::new(), Released::read(home)?.runs);
    for RunFacts { run, status, team_name, mission, spec } in
        runs.iter().filter(|run| run.status != "completed" || run.spec.continuable)
    {
        for RoleSkills { name, skills } in spec.captain.iter().chain(&spec.roles) {
            let (state, fix) = match status.as_str() {
                "running" => ("is running", "wait for it to complete".into()),
                "completed" => ("can be continued", format!("run `teamcell runs delete {run}`")),
                _ => ("can be resumed", format!("resume it to its end, or run `teamcell runs delete {run}`")),
            };
            let message = format!("role {name} of run {run}, which {state}; {fix}");
            let (title, can_release) = (format!("{team_name}: {}", excerpt(mission, TITLE_CHARS)), status != "running");
            let blocker = || Blocker {
                title: title.clone(),
                can_release,
                ..Blocker::new(BlockerKind::Run, run, Some(name), message.clone())
            };
            let is_held = |skill: &&PinnedSkill| !can_release || !released.contains(&(run.clone(), skill.name.clone()));
            pins.extend(skills.iter().filter(is_held).map(|skill| (skill.clone(), blocker())));
        }
    }
    pins.extend(conversation::holds(home)?.into_iter().map(|(id, name, skill)| {
        let member = format!("{name} in conversation {id}");
        let message = format!("the member {member}; select another team there, or none");
        (
            skill,
            Blocker {
                title: name,
                conversation: Some(id),
                ..Blocker::new(BlockerKind::Member, &member, None, message)
            },
        )
    }));
    Ok(pins)
}

/// Says what [`remove`] would meet, and removes nothing.
pub fn blockers(home: &Home, name: &str, runs: &[RunFacts]) -> Result<Removal> {
    let library = Library::open(home)?;
    let (name, skill) = library.find(name)?;
    let (mut blockers, mut warnings) = (BTreeSet::new(), Vec::new());
    let (assigned, broken) = assignments(home)?;
    for held in assigned.get(name.as_str()).into_iter().flatten() {
        let message = format!("role {} of team {}; unassign it", held.role, held.team);
        blockers.insert(Blocker {
            title: held.team_name.clone(),
            ..Blocker::new(BlockerKind::Role, &held.team, Some(&held.role), message)
        });
    }
    let mut block = |kind, holder: &str, role, message| blockers.insert(Blocker::new(kind, holder, role, message));

    if skill.origin == SkillOrigin::Builtin {
        block(BlockerKind::Builtin, name.as_str(), None, "teamcell itself: the skill is built in".into());
    } else if skill.origin == SkillOrigin::Project {
        library.editable(name.as_str())?;
    } else if BUILT_IN.contains_key(name) {
        warnings.push(format!("`teamcell skill restore {name}` drops this copy, and its roles get the built-in skill"));
    }
    for (team, broken) in broken.iter().filter_map(|broken| Some((broken.id.as_ref()?, broken))) {
        if !matches!(home.read(&broken.file), Ok(Some(source)) if !source.text.contains(name.as_str())) {
            let message = format!("perhaps team {team}, which must be mended first: {}", broken.message);
            block(BlockerKind::BrokenTeam, team, None, message);
        }
    }
    for (other, skill) in library.skills().into_iter().filter(|(other, _)| *other != name) {
        if skill.dependencies().other_skills.contains(name) {
            let message = format!("the skill {other}, which depends on it; remove that, or change its dependencies");
            block(BlockerKind::Skill, other.as_str(), None, message);
        }
        warnings.extend(skill.links.get(name).map(|file| format!("{other}/{file} links into {name}")));
    }
    let pinned = pins(home, runs)?.into_iter().filter(|(pinned, _)| pinned.name == name.as_str());
    blockers.extend(pinned.map(|(_, blocker)| blocker));
    Ok(Removal { name: name.clone(), removed: false, blockers: blockers.into_iter().collect(), warnings })
}

/// Removes a skill and its versions, unless anything holds it. Needs the lock, from before `runs` were read.
pub fn remove(home: &Home, name: &str, runs: &[RunFacts]) -> Result<Removal> {
    let mut removal = blockers(home, name, runs)?;
    if removal.blockers.is_empty() {
        Library::open(home)?.publish([(removal.name.clone(), None)])?;
        removal.removed = true;
        removal.warnings.retain(|_| !BUILT_IN.contains_key(&removal.name));
        removal.warnings.extend(prune(home, runs).err().map(|problem| format!("its files remain: {problem}")));
    }
    Ok(removal)
}

/// Discards the versions that are not current and that nothing holds, and says how many.
/// Needs the lock, from before `runs` were read.
pub fn prune(home: &Home, runs: &[RunFacts]) -> Result<u32> {
    let held: BTreeSet<String> = pins(home, runs)?.into_iter().map(|(skill, _)| skill.digest).collect();
    let mut discarded = 0;
    for digest in Library::open(home)?.superseded()?.iter().filter(|digest| !held.contains(digest.as_str())) {
        versions::discard(home, digest)?;
        discarded += 1;
    }
    versions::tidy(home)?;
    Ok(discarded)
}
