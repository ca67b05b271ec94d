//! What a role's policy does not decide: the host's tools that it can never have, and those that it always has.

use teamcell_contract::{Role, RoleSpec, Terms};

use crate::team::{
    audience::{Audience, TEAM},
    policy::restricts,
};

/// It starts a teammate that no team file describes.
pub const NEVER: &str = "spawn_teammate";
/// A host applies a role's filter to that agent alone, so whatever these start would have every tool.
const ESCAPES: [&str; 6] = ["run_code", "subagent", "workflow", "ralph", "cordis_define", "cordis_run"];
/// So would the agents of `subagent_fork`, `subagent_codex` and their like.
const ESCAPE_PREFIX: &str = "subagent_";
/// The host's means of talking within a conversation's team. Only `deny` takes them, or the task board, from a seat.
const COORDINATION: [&str; 4] = ["send_message", "list_agents", "wait_agent", "interrupt_agent"];
const CAPTAIN_ALWAYS: [&str; 3] = ["skill", "get_team_preset", "update_team_preset"];

/// Corrects the tools that `policy` gave `role`.
pub fn apply(role: &mut RoleSpec, policy: &Role, is_captain: bool, terms: &Terms, seated: bool) {
    let is_lead = is_captain && seated;
    let audience = |name: &str| Audience::of(if terms.team_tool.as_deref() == Some(name) { TEAM } else { name });
    role.tools.retain(|name| match audience(name) {
        None => {
            name != NEVER
                && !(restricts(policy) && (ESCAPES.contains(&name.as_str()) || name.starts_with(ESCAPE_PREFIX)))
        }
        Some(Audience::Anyone | Audience::Team) => true,
        Some(Audience::SelfSelect) => is_captain || terms.settings.allow_self_select != Some(false),
        Some(Audience::TeamLead) => is_captain,
        Some(Audience::Seated) => seated,
        Some(Audience::Lead | Audience::Captain) => is_lead,
        Some(Audience::LeadOrOutsider) => is_lead && !restricts(policy),
    });
    for name in terms.host_tools.iter().map(|tool| &tool.name).filter(|_| seated) {
        let is_denied = policy.deny.iter().any(|denied| denied.eq_ignore_ascii_case(name));
        let for_all = !is_denied && (COORDINATION.contains(&name.as_str()) || audience(name) == Some(Audience::Seated));
        let for_lead = CAPTAIN_ALWAYS.contains(&name.as_str()) || audience(name) == Some(Audience::Captain);
        if (for_all || (for_lead && is_lead)) && !role.tools.contains(name) {
            role.tools.push(name.clone());
        }
    }
}
