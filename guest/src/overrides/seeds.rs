//! The overrides that a host's configuration gives a team the first time that it is used.

use serde::Deserialize;

use crate::{
    problem::{Fault, Problem, Result},
    route::Overrides,
    settings::Settings,
    spec::Spec,
};

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Seeds {
    default_model: Option<String>,
    overrides: Vec<Seed>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
struct Seed {
    /// Absent: every team that has such a member.
    team: Option<String>,
    member: String,
    model: String,
}

impl Seeds {
    pub fn check(&self, settings: &Settings) -> Result<(), Fault> {
        if let Some(model) = &self.default_model {
            settings.route(model).map_err(|fault| fault.under(&[&"defaultModel"]))?;
        }
        for (index, seed) in self.overrides.iter().enumerate() {
            settings.route(&seed.model).map_err(|fault| fault.under(&[&"overrides", &index, &"model"]))?;
        }
        Ok(())
    }

    pub(super) fn for_team(&self, spec: &Spec, settings: &Settings) -> Result<Overrides> {
        // A subagent that names no model uses its caller's.
        if spec.team.id.starts_with("subagent:") {
            return Ok(Overrides::default());
        }
        let route = |text: &str| settings.route(text).map_err(|fault| Problem::invalid(fault.code, fault.message));
        let mut seeded =
            Overrides { default: self.default_model.as_deref().map(route).transpose()?, ..Default::default() };
        let for_any = self.overrides.iter().filter(|seed| seed.team.is_none());
        let for_this = self.overrides.iter().filter(|seed| seed.team.as_ref() == Some(&spec.team.id));
        for seed in for_any.chain(for_this) {
            let to_come = spec.team.id.starts_with(super::OPEN_TEAM).then(|| seed.member.trim().to_lowercase());
            if let Some(key) = super::role_key(spec, &seed.member).or(to_come) {
                seeded.overrides.insert(key, route(&seed.model)?);
            }
        }
        Ok(seeded)
    }
}
