//! A team as dsh-agent-team-presets stores it, and the team file that says the same.

use serde::{Deserialize, Serialize};
use teamcell_contract::{CAPTAIN, List, Metadata, Role, Team};

use crate::{
    store::preset::share::name_roles,
    team::{VERSION, same_name},
};

const CAPTAIN_ID: &str = "captain";
/// Tools on which a role's list had no bearing: the plugin always denied the first five, and always allowed the rest.
const BEYOND_POLICY: [&str; 17] = [
    "spawn_teammate",
    "run_code",
    "subagent",
    "subagent_fork",
    "workflow",
    "skill",
    "spawn_team_member",
    "get_team_preset",
    "update_team_preset",
    "send_message",
    "list_agents",
    "wait_agent",
    "interrupt_agent",
    "team_task_create",
    "team_task_get",
    "team_task_list",
    "team_task_update",
];

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HarnessTeam {
    pub id: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    captain: HarnessRole,
    #[serde(default)]
    members: Vec<HarnessRole>,
    #[serde(default)]
    metadata: Metadata,
    #[serde(default)]
    official_skills: Vec<OfficialSkill>,
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct HarnessRole {
    /// Each profile makes up its own, so it is no part of what the team is.
    #[serde(skip_serializing)]
    id: String,
    name: String,
    description: String,
    system_prompt: String,
    color: String,
    tool_mode: Option<ToolMode>,
    tools: Vec<String>,
    provider: String,
    model: String,
    reasoning_effort: String,
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ToolMode {
    All,
    Custom,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct OfficialSkill {
    skill_id: String,
    role_name: String,
}

impl HarnessTeam {
    /// The team, with its roles in the same order. What it cannot hold is added to `notes`.
    ///
    /// `shipped` is teamcell's own team of that id. It supplies what the plugin has no word for: the order of work, and
    /// limits on the roles that had none.
    pub fn team(&self, shipped: Option<&Team>, notes: &mut Vec<String>) -> Team {
        let keys = self.others.keys().chain(self.roles().flat_map(|role| role.others.keys()));
        notes.extend(keys.map(|key| format!("the unknown key `{key}` is left out")));
        let mut team = Team {
            version: Some(VERSION),
            name: if self.name.trim().is_empty() { self.id.clone() } else { self.name.clone() },
            description: self.description.clone(),
            metadata: self.metadata.clone(),
            captain: Some(self.role(&self.captain, shipped.and_then(|team| team.captain.as_ref()))),
            ..Team::default()
        };
        for member in &self.members {
            let own = shipped.and_then(|team| team.members.iter().find(|own| same_name(&own.name, &member.name)));
            team.members.push(Role { model: member.route(notes), ..self.role(member, own) });
        }
        name_roles(&mut team, notes);
        // The user may have removed a member that the shipped order of work names.
        let names: Vec<String> = team.members.iter().map(|member| member.name.clone()).collect();
        for member in &mut team.members {
            member.needs.0.retain(|need| names.contains(need));
            member.reviews.take_if(|review| !names.contains(&review.role));
        }
        team
    }

    fn role(&self, stored: &HarnessRole, shipped: Option<&Role>) -> Role {
        let mut role = Role {
            name: stored.name.clone(),
            description: stored.description.clone(),
            color: stored.color.clone(),
            prompt: stored.system_prompt.clone(),
            ..shipped.cloned().unwrap_or_default()
        };
        if stored.tool_mode.map_or(!stored.tools.is_empty(), |mode| mode == ToolMode::Custom) {
            let tools = stored.tools.iter().filter(|tool| !BEYOND_POLICY.contains(&tool.as_str()));
            (role.tools, role.deny) = (Some(List(tools.cloned().collect())), List::default());
        }
        for official in self.official_skills.iter().filter(|official| official.role_name == stored.name) {
            if !role.skills.contains(&official.skill_id) {
                role.skills.0.push(official.skill_id.clone());
            }
        }
        role
    }

    fn roles(&self) -> impl Iterator<Item = &HarnessRole> {
        [&self.captain].into_iter().chain(&self.members)
    }

    /// The key in `team` of the role that a binding names. `captain` settles it where a member is called `captain`.
    pub fn role_key<'a>(&self, team: &'a Team, role_id: &str, captain: Option<bool>) -> Option<&'a str> {
        if captain.unwrap_or(role_id == CAPTAIN_ID) {
            return Some(CAPTAIN);
        }
        let by_id = self.members.iter().position(|member| member.id == role_id);
        let index = by_id.or_else(|| self.members.iter().position(|member| member.name == role_id))?;
        Some(&team.members[index].name)
    }
}

impl HarnessRole {
    fn route(&self, notes: &mut Vec<String>) -> Option<String> {
        match [&self.provider, &self.model, &self.reasoning_effort].map(|part| part.trim()) {
            ["", "", ""] => None,
            ["", _, _] | [_, "", _] => {
                let (name, why) = (&self.name, "a route needs both a provider and a model");
                notes.push(format!("the provider, model or effort of {name:?} is left out: {why}"));
                None
            }
            [provider, model, ""] => Some(format!("{provider}/{model}")),
            [provider, model, effort] => Some(format!("{provider}/{model}${effort}")),
        }
    }
}
