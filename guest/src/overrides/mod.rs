//! Routes that people and agents set over a team's own, while it runs or before.

pub mod follow;
mod seeds;
mod store;

pub use seeds::Seeds;
use serde::Serialize;
pub use store::{Stored, current, file};
use teamcell_yaml::suggest;

use crate::{
    home::Home,
    prepare::{Terms, prepare_team},
    preset::TeamRef,
    problem::{Problem, Result},
    route::{CAPTAIN, Layer, Overrides, Route},
    settings::Settings,
    spec::Spec,
    team::{List, Team},
};

/// Begins the id of a team that has no file, and whose members come as a conversation goes on.
pub const OPEN_TEAM: &str = "conversation:";

/// One team's routes, open for reading and changing. The host's lock must be held.
pub struct Routing<'a> {
    home: &'a Home,
    settings: &'a Settings,
    /// With the overrides as they are now.
    pub spec: Spec,
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Table {
    pub team: String,
    pub default: Option<Route>,
    pub roles: Vec<Row>,
    /// After a reset, whose overrides went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cleared: Option<Vec<String>>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub name: String,
    pub captain: bool,
    pub route: Option<Route>,
    pub route_source: Layer,
}

/// Gives a new run its team's overrides, and returns warnings. A spec that is only inspected changes nothing on disk.
pub fn apply(home: &Home, spec: &mut Spec, terms: &Terms) -> Result<Vec<String>> {
    let mut stored = load(home, spec, &terms.settings)?;
    if !terms.inspect {
        stored.settle(home)?;
        check_providers(spec, &stored.overrides, &terms.settings)?;
    }
    spec.overrides = stored.overrides;
    Ok(stored.warnings)
}

fn load(home: &Home, spec: &Spec, settings: &Settings) -> Result<Stored> {
    Stored::read(home, &spec.team.id)?.or_seeded(|| settings.seeds.for_team(spec, settings))
}

/// Hosts share a home but not their providers, so a route that was good where it was set may be unknown here.
fn check_providers(spec: &Spec, overrides: &Overrides, settings: &Settings) -> Result<()> {
    let team = &spec.team.id;
    let in_use = overrides.overrides.iter().filter(|(key, _)| *key == CAPTAIN || member(spec, key).is_some());
    let in_use = in_use.map(|(key, route)| (route, format!("reset {team} {key}")));
    for (route, undo) in in_use.chain(overrides.default.iter().map(|route| (route, format!("default {team}")))) {
        settings.route(&route.to_string()).map_err(|fault| {
            let message = format!("the override {route}: {}; `teamcell model {undo}` removes it", fault.message);
            Problem::invalid(fault.code, message)
        })?;
    }
    Ok(())
}

fn member<'a>(spec: &'a Spec, typed: &str) -> Option<&'a str> {
    let typed = typed.trim().to_lowercase();
    spec.roles.iter().map(|role| role.name.as_str()).find(|name| name.to_lowercase() == typed)
}

/// The key of a role's override. A member wins over the captain, who can always be named as `@captain`.
fn role_key(spec: &Spec, typed: &str) -> Option<String> {
    let captain = spec.captain.as_ref().map(|captain| captain.name.as_str());
    let names_captain = captain.into_iter().chain([CAPTAIN, "captain"]).any(|name| name.eq_ignore_ascii_case(typed));
    let has_captain = captain.is_some() || spec.planned();
    let role = member(spec, typed).or((names_captain && has_captain).then_some(CAPTAIN));
    role.map(Into::into).or_else(|| instance_key(spec, typed))
}

/// `executor#2` is the second instance that a conversation's captain has spawned of the member `executor`.
fn instance_key(spec: &Spec, typed: &str) -> Option<String> {
    let (name, number) = typed.rsplit_once('#')?;
    Some(format!("{}#{}", member(spec, name)?, number.parse::<u32>().ok().filter(|number| *number > 1)?))
}

/// A team's spec, as far as its routes go.
pub fn routes_of(home: &Home, team: &TeamRef, settings: &Settings) -> Result<Spec> {
    let source = team.source(home)?;
    let mut file = Team::read(&source)?;
    // Only routes matter here, and the team may be meant for a host with other tools and providers.
    for role in file.members.iter_mut().chain(&mut file.captain) {
        (role.tools, role.deny, role.skills) = (Some(List::default()), List::default(), List::default());
    }
    let terms = Terms { settings: Settings { providers: None, ..settings.clone() }, inspect: true, ..Terms::default() };
    Ok(prepare_team(home, team.key(), &file, &source, &terms)?.spec)
}

impl<'a> Routing<'a> {
    pub fn open(home: &'a Home, team: &TeamRef, settings: &'a Settings) -> Result<Self> {
        Self::of(home, routes_of(home, team, settings)?, settings)
    }

    /// The routes of a team that is already resolved, with the overrides that are stored now.
    pub fn of(home: &'a Home, mut spec: Spec, settings: &'a Settings) -> Result<Self> {
        let mut stored = load(home, &spec, settings)?;
        stored.settle(home)?;
        spec.overrides = stored.overrides;
        Ok(Self { home, settings, spec, warnings: stored.warnings })
    }

    pub fn set(&mut self, role: &str, route: &str) -> Result<()> {
        let (key, route) = (self.key(role)?, self.route(route)?);
        self.spec.overrides.overrides.insert(key, route);
        self.save()
    }

    /// Clears one role's override, or all of them, and returns whose went. The default stays.
    pub fn reset(&mut self, role: Option<&str>) -> Result<Vec<String>> {
        let keys = match role {
            None => self.spec.overrides.overrides.keys().cloned().collect(),
            // The role may have left the team since.
            Some(role) if self.spec.overrides.overrides.contains_key(role) => vec![role.into()],
            Some(role) => vec![self.key(role)?],
        };
        let cleared = keys.into_iter().filter(|key| self.spec.overrides.overrides.remove(key).is_some()).collect();
        self.save().map(|()| cleared)
    }

    pub fn set_default(&mut self, route: Option<&str>) -> Result<()> {
        self.spec.overrides.default = route.map(|route| self.route(route)).transpose()?;
        self.save()
    }

    /// The stored default, or else the team file's.
    pub fn default(&self) -> Option<&Route> {
        self.spec.overrides.default.as_ref().or(self.spec.team.model.as_ref())
    }

    pub fn table(&self) -> Table {
        let spec = &self.spec;
        let row = |name: &str, key: &str, own: Option<&Route>| {
            let (route, route_source) = spec.waterfall(&spec.overrides).resolve(key, own);
            Row { name: name.into(), captain: key == CAPTAIN, route: route.cloned(), route_source }
        };
        let captain = match &spec.captain {
            Some(captain) => Some(row(&captain.name, CAPTAIN, captain.model.as_ref())),
            None => spec.planned().then(|| row(CAPTAIN, CAPTAIN, None)),
        };
        let members = spec.roles.iter().map(|role| row(&role.name, &role.name, role.model.as_ref()));
        let instances = spec.overrides.overrides.keys().filter(|key| instance_key(spec, key).is_some());
        let members = members.chain(instances.map(|key| row(key, key, None)));
        let strays = spec.overrides.overrides.keys().filter(|key| role_key(spec, key).as_ref() != Some(key));
        let strays = strays.map(|key| format!("there is an override for {key:?}, which is no longer a role; reset it"));
        Table {
            team: spec.team.id.clone(),
            default: self.default().cloned(),
            roles: captain.into_iter().chain(members).collect(),
            cleared: None,
            warnings: self.warnings.iter().cloned().chain(strays).collect(),
        }
    }

    fn key(&self, role: &str) -> Result<String> {
        role_key(&self.spec, role).ok_or_else(|| {
            let names = self.spec.captain.iter().chain(&self.spec.roles).map(|role| role.name.as_str());
            let message = format!("team {:?} has no role {role:?}; {}", self.spec.team.id, suggest(role, names));
            Problem::invalid("unknown-role", message)
        })
    }

    pub fn route(&self, text: &str) -> Result<Route> {
        self.settings.route(text).map_err(|fault| Problem::invalid(fault.code, fault.message))
    }

    fn save(&self) -> Result<()> {
        store::save(self.home, &self.spec.team.id, &self.spec.overrides)
    }
}
