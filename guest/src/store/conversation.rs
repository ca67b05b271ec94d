//! What is stored of a conversation's team, so that it is the same after a restart.

use easy_ext::ext;
use serde::{Deserialize, Serialize};
use teamcell_contract::{Filter, PinnedSkill, RoleSpec, Seat, SeatRoutes, Spec, TeamName};
use teamcell_yaml::suggest;

use super::{home::Home, record::Record};
use crate::problem::{Problem, Result};

/// The captain's name among its members.
pub const LEAD: &str = "lead";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Conversation {
    pub id: String,
    pub team: Option<Applied>,
    /// All that it ever spawned, since a name is never used twice.
    pub instances: Vec<Instance>,
}

/// A team as it was when the conversation last took it up.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Applied {
    pub spec: Spec,
    pub captain: Seat,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Instance {
    pub name: String,
    /// `None` if the host could not start it.
    pub child: Option<String>,
    pub team: String,
    pub routes: SeatRoutes,
    pub skills: Vec<PinnedSkill>,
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
    pub fn members(&self) -> impl Iterator<Item = &Instance> {
        let team = self.team.as_ref().map(|team| &team.spec.team.id);
        self.instances.iter().filter(move |instance| instance.child.is_some() && Some(&instance.team) == team)
    }

    pub fn at_work(&self, running: &[String]) -> usize {
        self.members().filter(|instance| instance.child.as_ref().is_some_and(|child| running.contains(child))).count()
    }

    /// Fails unless one more member may be at work.
    pub fn check_room(&self, running: &[String]) -> Result<()> {
        match self.team.as_ref().map(|team| team.spec.limits.max_concurrent) {
            Some(limit) if self.at_work(running) >= limit => {
                let message = format!("{limit} members are at work, which is `maxConcurrent`; wait for one to finish");
                Err(Problem::refused("too-many-members", message))
            }
            _ => Ok(()),
        }
    }

    pub fn has_used(&self, name: &str) -> bool {
        self.instances.iter().any(|instance| instance.name == name)
    }

    /// Fails unless a member of this name has been spawned.
    pub fn check_member(&self, name: &str) -> Result<()> {
        if self.members().any(|instance| instance.name == name) {
            return Ok(());
        }
        let fix = suggest(name, self.members().map(|instance| instance.name.as_str()));
        Err(Problem::invalid("unknown-member", format!("no member {name:?} has been spawned; {fix}")))
    }
}

#[ext(SeatRecord)]
pub impl Seat {
    fn new(conversation: &str, name: &str, spec: &Spec, role: &RoleSpec, routing: SeatRoutes) -> Self {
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

    fn load(home: &Home, child: &str) -> Result<Seat> {
        Self::read(home, child)?.filter(|seat| seat.child.as_deref() == Some(child)).ok_or_else(|| {
            let message = format!("there is no record of the member {child:?}, so it cannot run; spawn a new one");
            Problem::refused("unknown-member", message)
        })
    }

    fn is_restricted(&self) -> bool {
        matches!(self.filter, Filter::Allow(_))
    }
}

/// Each skill version that a conversation's present team stands on, after that conversation and who holds it there.
pub fn holds(home: &Home) -> Result<Vec<(String, String, PinnedSkill)>> {
    let mut holds = Vec::new();
    for conversation in Conversation::read_all(home)? {
        let Some(Applied { spec, captain }) = &conversation.team else { continue };
        let unspawned = spec.roles.iter().chain([&captain.role]).map(|role| (&role.name, &role.skills));
        for (name, skills) in conversation.members().map(|instance| (&instance.name, &instance.skills)).chain(unspawned)
        {
            holds.extend(skills.iter().map(|skill| (conversation.id.clone(), name.clone(), skill.clone())));
        }
    }
    Ok(holds)
}
