//! Which roles hold which skills, as the plugin stores it.

use serde::Deserialize;
use teamcell_contract::Team;

use super::harness_team::HarnessTeam;
use crate::team::TeamRoles;

#[derive(Default, Deserialize)]
pub struct Bindings {
    pub bindings: Vec<Binding>,
    /// Each default that has been offered, as the JSON of `[teamId, roleId, assetId]`.
    #[serde(default)]
    seeded: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Binding {
    pub team_id: String,
    pub role_id: String,
    pub asset_id: String,
    pub captain: Option<bool>,
}

impl Bindings {
    /// Takes away the default skills that Harness has offered already. Those that the user kept have a binding.
    pub fn withdraw_defaults(&self, stored: &HarnessTeam, team: &mut Team) {
        let offers = self.seeded.iter().filter_map(|offer| serde_json::from_str::<[String; 3]>(offer).ok());
        for [_, role_id, asset_id] in offers.filter(|[team_id, ..]| *team_id == stored.id) {
            let key = stored.role_key(team, &role_id, None).map(String::from);
            if let Some(Ok(role)) = key.map(|key| team.role_mut(&key)) {
                role.skills.0.retain(|skill| asset_id.strip_prefix("builtin:") != Some(skill));
            }
        }
    }
}
