//! Whom each of the agents' tools is for.

/// A host may give this tool another name.
pub const TEAM: &str = "team";

/// Who may call a tool, if their own policy admits it too.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Anyone,
    /// Those whom no role's policy binds: a team that they start would not be bound by it either.
    LeadOrOutsider,
    /// The lead of a conversation.
    Lead,
    /// The lead of a conversation that has a team.
    Captain,
    /// That captain, and the members that it spawned.
    Seated,
    /// Leads and teammates, in a conversation or in a run.
    Team,
    /// The same, without teammates where `allowSelfSelect` is off.
    SelfSelect,
    /// The lead of a conversation or the captain of a run.
    TeamLead,
}

impl Audience {
    /// `None` for any other tool.
    pub fn of(tool: &str) -> Option<Self> {
        Some(match tool {
            "list_subagents" | "delegate" => Self::Anyone,
            "spawn_team_member" => Self::Captain,
            "list_team_skills"
            | "assign_team_skill"
            | "unassign_team_skill"
            | "remove_team_skill"
            | "set_team_skill_dependencies"
            | "get_team_preset"
            | "update_team_preset"
            | "team_run_get"
            | "team_run_resume"
            | "team_run_say"
            | "team_run_cancel" => Self::Lead,
            TEAM => Self::LeadOrOutsider,
            "team_task_create" | "team_task_get" | "team_task_list" | "team_task_update" => Self::Seated,
            "team_model_set" | "team_model_reset" => Self::SelfSelect,
            "team_model_list" => Self::Team,
            "team_model_default" => Self::TeamLead,
            _ => return None,
        })
    }
}
