//! dsh-team-models: one set of overrides by member name, which here are kept for each team.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use teamcell_contract::{ItemKind, ItemStatus, Route, Team};

use super::{
    Migration, cannot,
    harness::{Harness, MODELS, whole},
    teams::Arrived,
};
use crate::{
    problem::Result,
    store::{overrides::Stored, preset},
    team::same_name,
};

const STATE: &str = "storages/team-models/state.json";
const DEFAULT: &str = "the default model";

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    default_model: Option<Value>,
    overrides: BTreeMap<String, Value>,
    #[serde(default)]
    managed: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RouteObject {
    provider: String,
    model: String,
    reasoning_effort: Option<String>,
}

#[derive(Deserialize)]
struct Seed {
    member: String,
    model: Value,
}

impl Migration<'_> {
    pub(super) fn overrides(&mut self, harness: &Harness, arrived: &[Arrived]) {
        let mut state: State = self.json_file(harness, STATE).unwrap_or_default();
        if state.managed.as_array().is_some_and(|conversations| !conversations.is_empty()) {
            self.leave(
                ItemKind::Setting,
                &format!("managed in {STATE}"),
                "overrides are kept by team, not by conversation",
            );
        }
        // At each start, the plugin fills in from its settings what the state lacks.
        for section in harness.sections(MODELS) {
            state.default_model = state.default_model.or(section.get("defaultModel", self));
            for Seed { member, model } in section.items("overrides", ItemKind::Override, self) {
                state.overrides.entry(member).or_insert(model);
            }
        }
        let arrived: BTreeMap<&str, &Team> = arrived.iter().map(|own| (own.id.as_str(), &own.team)).collect();
        let others = preset::all(self.home).unwrap_or_default().teams;
        let others: BTreeMap<&str, &Team> = others.iter().map(|own| (own.id.as_str(), &own.team)).collect();
        let by_member = state.overrides.iter().map(|(member, route)| (Some(member.as_str()), route));
        for (member, stored) in state.default_model.iter().map(|route| (None, route)).chain(by_member) {
            let name = member.unwrap_or(DEFAULT);
            let Some(route) = self.or_leave(ItemKind::Override, name, route(stored)) else { continue };
            // The teams that were here already are touched only for want of a team from Harness.
            let holders =
                [&arrived, &others].into_iter().map(|teams| holders(teams, member)).find(|holders| !holders.is_empty());
            self.bring(ItemKind::Override, name, &route, |migration| {
                let fix = "`overrides` in config.yaml gives it to any team that has one";
                let holders = holders.ok_or_else(|| cannot(format!("no team has such a member for {route}; {fix}")))?;
                let (mut teams, mut status) = (Vec::new(), ItemStatus::Unchanged);
                for (team, member) in holders {
                    let set = migration.set_override(team, member, &route);
                    let Some(set) = migration.or_leave(ItemKind::Override, &format!("{name} in {team}"), set) else {
                        continue;
                    };
                    status = if set == ItemStatus::Added { set } else { status };
                    teams.push(team);
                }
                migration.check_provider(name, &route);
                Ok((
                    format!("{route} in {}", if teams.is_empty() { "no team".into() } else { teams.join(", ") }),
                    status,
                ))
            });
        }
    }

    fn set_override(&self, team: &str, member: Option<&str>, route: &Route) -> Result<ItemStatus> {
        let mut stored = Stored::read(self.home, team)?;
        let own = match member {
            Some(member) => stored.overrides.overrides.insert(member.into(), route.clone()),
            None => stored.overrides.default.replace(route.clone()),
        };
        self.fill(own.map(String::from).as_deref(), &route.to_string(), |home| stored.save(home))
    }
}

/// The state has routes as objects, and the settings as text.
fn route(stored: &Value) -> Result<Route> {
    let text = match stored.as_str() {
        Some(text) => text.into(),
        None => {
            let RouteObject { provider, model, reasoning_effort } = whole(stored)?;
            let effort = reasoning_effort.filter(|effort| !effort.is_empty()).map(|effort| format!("${effort}"));
            format!("{provider}/{model}{}", effort.unwrap_or_default())
        }
    };
    text.parse().map_err(|why: String| cannot(why))
}

/// Each team that an override is for, with its member's name there. The default, which has no `member`, is for all.
fn holders<'a>(teams: &BTreeMap<&'a str, &'a Team>, member: Option<&str>) -> Vec<(&'a str, Option<&'a str>)> {
    let holder = |(id, team): (&&'a str, &&'a Team)| {
        let Some(member) = member else { return Some((*id, None)) };
        let by_name = team.members.iter().find(|role| same_name(&role.name, member));
        // Harness starts a member whose name is not plain ASCII under its position.
        let position = member.strip_prefix("member-").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let is_plain =
            |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') && !same_name(name, "lead");
        let by_position = || team.members.get(position?).filter(|role| !is_plain(&role.name));
        Some((*id, Some(by_name.or_else(by_position)?.name.as_str())))
    };
    teams.iter().filter_map(holder).collect()
}
