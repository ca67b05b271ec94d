//! Who is calling, as the host vouches for it.

use easy_ext::ext;
use serde_json::Value;
use teamcell_contract::{Caller, Can, Delegator, RoleSpec, Seat, Spec, Terms, Who};

use super::boolean;
use crate::{
    problem::{Problem, Result},
    store::{
        conversation::{Conversation, SeatRecord},
        home::Home,
    },
    team::value::is_of,
};

#[ext(Abilities)]
pub impl Caller {
    fn can(&self, ability: Can) -> bool {
        self.can.contains(&ability)
    }

    /// Only a lead has the tools to fetch a result later.
    fn can_background(&self) -> bool {
        let leads = matches!(self.who, Who::Lead { .. } | Who::Host);
        leads && self.can(Can::Background) && self.config.enable_run_in_background != Some(false)
    }

    /// Adds the parameter `run_in_background` where it can be honoured.
    fn with_background(&self, mut properties: Value) -> Value {
        if self.can_background() {
            properties["run_in_background"] = boolean("Return at once, and fetch the result later with team_run_get.");
        }
        properties
    }

    /// Whether a person has allowed the call, or `false` if they are still to be asked.
    fn is_approved(&self, what: &str) -> Result<bool> {
        let refuse =
            |why| Err(Problem::refused("approval-required", format!("{what} needs a person's approval, {why}")));
        match self.approved {
            Some(true) => Ok(true),
            Some(false) => refuse("which was not given"),
            None if self.can(Can::Ask) => Ok(false),
            None => refuse("and nobody can be asked here"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    Lead,
    RunCaptain,
    Teammate,
    Outsider,
    Host,
}

/// A caller, with what the store knows of it.
pub struct Call<'a> {
    pub home: &'a Home,
    pub caller: &'a Caller,
    pub identity: Identity<'a>,
}

pub enum Identity<'a> {
    Lead(Box<Conversation>),
    Member(Box<Seat>),
    Role { spec: &'a Spec, role: &'a RoleSpec, captain: bool },
    Teammate { conversation: &'a str, name: &'a str },
    Outsider,
    Host,
}

impl<'a> Call<'a> {
    pub fn new(home: &'a Home, caller: &'a Caller) -> Result<Self> {
        let identity = match &caller.who {
            Who::Lead { conversation } => Identity::Lead(Conversation::load(home, conversation)?.into()),
            Who::Member { child } => Identity::Member(Seat::load(home, child)?.into()),
            Who::Role { spec, name } => {
                let captain = name.starts_with('@');
                let role = if captain {
                    spec.captain.as_ref()
                } else {
                    spec.roles
                        .iter()
                        .find(|role| role.name == *name || (role.for_each.is_some() && is_of(name, &role.name)))
                };
                let unknown = || Problem::refused("unknown-role", format!("the run has no role {name:?} with tools"));
                Identity::Role { spec, role: role.ok_or_else(unknown)?, captain }
            }
            Who::Teammate { conversation, name } => Identity::Teammate { conversation, name },
            Who::Outsider => Identity::Outsider,
            _ => Identity::Host,
        };
        Ok(Self { home, caller, identity })
    }

    pub fn standing(&self) -> Standing {
        match &self.identity {
            Identity::Lead(_) => Standing::Lead,
            Identity::Member(seat) if seat.delegated => Standing::Outsider,
            Identity::Role { captain: true, .. } => Standing::RunCaptain,
            Identity::Member(_) | Identity::Role { .. } => Standing::Teammate,
            Identity::Teammate { .. } | Identity::Outsider => Standing::Outsider,
            Identity::Host => Standing::Host,
        }
    }

    fn seat(&self) -> Option<&Seat> {
        match &self.identity {
            Identity::Lead(conversation) => conversation.team.as_ref().map(|team| &team.captain),
            Identity::Member(seat) => Some(seat),
            _ => None,
        }
    }

    /// Whether the caller is the captain or a member of a conversation's team.
    pub fn is_seated(&self) -> bool {
        self.seat().is_some_and(|seat| !seat.delegated)
    }

    /// The role whose policy binds the caller, if one does.
    pub fn role(&self) -> Option<&RoleSpec> {
        match &self.identity {
            Identity::Role { role, .. } => Some(role),
            _ => self.seat().filter(|seat| seat.is_restricted()).map(|seat| &seat.role),
        }
    }

    pub fn admits(&self, tool: &str) -> bool {
        self.role().is_none_or(|role| role.tools.iter().any(|own| own == tool))
    }

    /// The terms of a run that the caller starts. It gets no more than the operator allows and the caller has.
    pub fn terms(&self, mission: &str) -> Terms {
        let mut terms = Terms { mission: mission.into(), inspect: false, ..self.caller.terms.clone() };
        terms.found.clone_from(&self.caller.found);
        terms.team_tool = self.caller.config.tool_name.clone();
        terms.caller = self.role().map(|role| Delegator {
            tools: role.tools.clone(),
            writes: role.writes.clone(),
            max_depth: role.max_depth,
        });
        match &self.identity {
            Identity::Role { spec, .. } => {
                terms.depth = terms.depth.max(spec.depth);
                terms.allow.retain(|allowed| spec.allow.contains(allowed));
            }
            Identity::Member(_) | Identity::Teammate { .. } | Identity::Outsider => terms.depth = terms.depth.max(1),
            Identity::Lead(_) | Identity::Host => {}
        }
        terms
    }
}
