//! What is stored of a conversation's team, so that it is the same after a restart.

use serde::{Deserialize, Serialize};
use teamcell_yaml::suggest;

use super::{Routes, targets};
use crate::{
    home::Home,
    problem::{Problem, Result},
    spec::{PinnedSkill, RoleSpec, Spec},
    tools::record::Record,
};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Conversation {
    pub id: String,
    pub team: Option<Applied>,
    /// All that it ever spawned, since a name is never used twice.
    pub(super) instances: Vec<Instance>,
}

/// A team as it was when the conversation last took it up.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Applied {
    pub spec: Spec,
    pub captain: Seat,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Instance {
    pub name: String,
    /// `None` if the host could not start it.
    pub child: Option<String>,
    pub team: String,
    pub routes: Routes,
    pub skills: Vec<PinnedSkill>,
}

/// All that one agent is given. No part has a default: a record that lacks one is refused.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    pub conversation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub child: Option<String>,
    pub name: String,
    pub team: TeamName,
    pub system: String,
    pub role: RoleSpec,
    pub(super) filter: Filter,
    pub routing: Routes,
    pub max_depth: usize,
    /// Whether it is a subagent from the roster, and so no member of the conversation's team.
    pub delegated: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamName {
    pub id: String,
    pub name: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Filter {
    Allow(Vec<String>),
    Deny(Vec<String>),
}

impl Record for Conversation {
    const KIND: &str = "conversation";
}

impl Record for Seat {
    const KIND: &str = "member";
}

impl Conversation {
    pub fn load(home: &Home, id: &str) -> Result<Self> {
        Ok(Self::read(home, id)?.unwrap_or_else(|| Self { id: id.into(), ..Self::default() }))
    }

    /// The instances of the team that the conversation has now.
    pub(super) fn crew(&self) -> impl Iterator<Item = &Instance> {
        let team = self.team.as_ref().map(|team| &team.spec.team.id);
        self.instances.iter().filter(move |instance| instance.child.is_some() && Some(&instance.team) == team)
    }

    pub(super) fn at_work(&self, running: &[String]) -> usize {
        self.crew().filter(|instance| instance.child.as_ref().is_some_and(|child| running.contains(child))).count()
    }

    /// Fails unless one more member may be at work.
    pub(super) fn check_room(&self, running: &[String]) -> Result<()> {
        match self.team.as_ref().map(|team| team.spec.limits.max_concurrent) {
            Some(limit) if self.at_work(running) >= limit => {
                let message = format!("{limit} members are at work, which is `maxConcurrent`; wait for one to finish");
                Err(Problem::refused("too-many-members", message))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn has_used(&self, name: &str) -> bool {
        self.instances.iter().any(|instance| instance.name == name)
    }

    /// Fails unless a member of this name has been spawned.
    pub fn check_member(&self, name: &str) -> Result<()> {
        if self.crew().any(|instance| instance.name == name) {
            return Ok(());
        }
        let fix = suggest(name, self.crew().map(|instance| instance.name.as_str()));
        Err(Problem::invalid("unknown-member", format!("no member {name:?} has been spawned; {fix}")))
    }

    /// Each instance by its name, and each member that has none yet by its target.
    pub fn teammates(&self) -> Vec<(String, Routes)> {
        let Some(Applied { spec, .. }) = &self.team else { return Vec::new() };
        let mut teammates = Vec::new();
        for (role, target) in spec.roles.iter().zip(targets(spec.roles.iter().map(|role| &role.name))) {
            let spawned = self.crew().filter(|instance| instance.routes.role == role.name);
            let spawned: Vec<_> = spawned.map(|instance| (instance.name.clone(), instance.routes.clone())).collect();
            teammates.extend(if spawned.is_empty() { vec![(target, Routes::of(spec, role))] } else { spawned });
        }
        teammates
    }
}

impl Seat {
    pub(super) fn new(conversation: &str, name: &str, spec: &Spec, role: &RoleSpec, routing: Routes) -> Self {
        Self {
            conversation: conversation.into(),
            child: None,
            name: name.into(),
            team: TeamName { id: spec.team.id.clone(), name: spec.team.name.clone() },
            system: String::new(),
            role: role.clone(),
            filter: Filter::Allow(role.tools.clone()),
            routing,
            max_depth: role.max_depth.unwrap_or(usize::MAX).min(spec.limits.max_depth),
            delegated: false,
        }
    }

    pub fn load(home: &Home, child: &str) -> Result<Self> {
        Self::read(home, child)?.filter(|seat| seat.child.as_deref() == Some(child)).ok_or_else(|| {
            let message = format!("there is no record of the member {child:?}, so it cannot run; spawn a new one");
            Problem::refused("unknown-member", message)
        })
    }

    pub fn is_restricted(&self) -> bool {
        matches!(self.filter, Filter::Allow(_))
    }
}

/// Each skill version that a conversation's present team stands on, with who holds it.
pub fn holds(home: &Home) -> Result<Vec<(String, PinnedSkill)>> {
    let mut holds = Vec::new();
    for conversation in Conversation::read_all(home)? {
        let Some(Applied { spec, captain }) = &conversation.team else { continue };
        let unspawned = spec.roles.iter().chain([&captain.role]).map(|role| (&role.name, &role.skills));
        for (name, skills) in conversation.crew().map(|instance| (&instance.name, &instance.skills)).chain(unspawned) {
            let holder = format!("{name} in conversation {}", conversation.id);
            holds.extend(skills.iter().map(|skill| (holder.clone(), skill.clone())));
        }
    }
    Ok(holds)
}
