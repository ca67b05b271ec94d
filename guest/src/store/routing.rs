//! Shows and changes the routes of one team's roles.

use teamcell_contract::{CAPTAIN, List, Route, RouteRow, RouteTable, Settings, Spec, TeamRef, Terms};
use teamcell_yaml::suggest;

use super::{
    home::Home,
    overrides::{self, instance_key, role_key},
    prepare::{Purpose, prepare_team},
    preset::NamedTeam,
};
use crate::{
    problem::{Problem, Result},
    team::{read_team, settings::SettingsChecks, spec::SpecRoutes},
};

/// One team's routes, open for reading and changing. The host's lock must be held.
pub struct TeamRoutes<'a> {
    home: &'a Home,
    settings: &'a Settings,
    /// With the overrides as they are now.
    pub spec: Spec,
    pub warnings: Vec<String>,
}

/// A team's spec, as far as its routes go.
pub fn routes_of(home: &Home, team: &TeamRef, settings: &Settings) -> Result<Spec> {
    let source = team.source(home)?;
    let mut file = read_team(&source)?;
    // Only routes matter here, and the team may be meant for a host with other tools and providers.
    for role in file.members.iter_mut().chain(&mut file.captain) {
        (role.tools, role.deny, role.skills) = (Some(List::default()), List::default(), List::default());
    }
    let terms = Terms { settings: Settings { providers: None, ..settings.clone() }, inspect: true, ..Terms::default() };
    Ok(prepare_team(home, team.key(), &file, &source, &terms, Purpose::Run)?.spec)
}

impl<'a> TeamRoutes<'a> {
    pub fn open(home: &'a Home, team: &TeamRef, settings: &'a Settings) -> Result<Self> {
        Self::of(home, routes_of(home, team, settings)?, settings)
    }

    /// The routes of a team that is already resolved, with the overrides that are stored now.
    pub fn of(home: &'a Home, mut spec: Spec, settings: &'a Settings) -> Result<Self> {
        let mut stored = overrides::load(home, &spec, settings)?;
        stored.settle(home)?;
        spec.overrides = stored.overrides;
        Ok(Self { home, settings, spec, warnings: stored.warnings })
    }

    pub fn set(&mut self, role: &str, route: &str) -> Result<()> {
        let (key, route) = (self.key(role)?, self.route(route)?);
        self.spec.overrides.overrides.insert(key, route);
        self.save()
    }

    /// Overrides every role's route, and that of each instance which has one of its own.
    pub fn set_all(&mut self, route: &str) -> Result<()> {
        let route = self.route(route)?;
        let keys = self.table().roles.into_iter().map(|row| if row.captain { CAPTAIN.into() } else { row.name });
        self.spec.overrides.overrides.extend(keys.map(|key| (key, route.clone())));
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

    pub fn table(&self) -> RouteTable {
        let spec = &self.spec;
        let row = |name: &str, key: &str, own: Option<&Route>| {
            let (route, route_source) = spec.waterfall(&spec.overrides).resolve(key, own);
            RouteRow { name: name.into(), captain: key == CAPTAIN, route: route.cloned(), route_source }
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
        RouteTable {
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
        overrides::save(self.home, &self.spec.team.id, &self.spec.overrides)
    }
}
