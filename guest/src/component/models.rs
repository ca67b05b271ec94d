use teamcell_contract::{RouteTable, RoutedTeam, Settings};

use super::{
    Answer, Component,
    exports::teamcell::plugin::models::{Fault, Guest},
};
use crate::{
    problem::{Result, from_json, to_json},
    store::{home::Home, overrides, routing::TeamRoutes},
    team::settings::SettingsChecks,
};

impl Guest for Component {
    fn check_settings(settings: String) -> Answer<Option<Fault>> {
        let settings: Settings = from_json("settings", &settings)?;
        Ok(settings.check().err().map(|fault| Fault { path: fault.path, message: fault.message }))
    }

    fn overrides(team: String) -> Answer<String> {
        Ok(to_json(&overrides::current(&Home::mounted(), &team)?))
    }

    fn overrides_file(team: String) -> Answer<String> {
        Ok(overrides::file(&team))
    }

    fn routes(team: String, settings: String) -> Answer<String> {
        table_after(&team, &settings, |_| Ok(None))
    }

    fn set(team: String, settings: String, role: String, route: String) -> Answer<String> {
        table_after(&team, &settings, |routing| routing.set(&role, &route).map(|()| None))
    }

    fn set_all(team: String, settings: String, route: String) -> Answer<String> {
        table_after(&team, &settings, |routing| routing.set_all(&route).map(|()| None))
    }

    fn reset(team: String, settings: String, role: Option<String>) -> Answer<String> {
        table_after(&team, &settings, |routing| routing.reset(role.as_deref()).map(Some))
    }

    fn set_default(team: String, settings: String, route: Option<String>) -> Answer<String> {
        table_after(&team, &settings, |routing| routing.set_default(route.as_deref()).map(|()| None))
    }
}

/// Makes a change, which says whose overrides it cleared, and returns the routes that follow from it.
fn table_after(
    team: &str,
    settings: &str,
    change: impl FnOnce(&mut TeamRoutes) -> Result<Option<Vec<String>>>,
) -> Answer<String> {
    let (home, settings) = (Home::mounted(), from_json("settings", settings)?);
    let mut routing = match from_json("team", team)? {
        RoutedTeam::OfRun { spec } => TeamRoutes::of(&home, *spec, &settings)?,
        _ => TeamRoutes::open(&home, &from_json("team", team)?, &settings)?,
    };
    let cleared = change(&mut routing)?;
    Ok(to_json(&RouteTable { cleared, ..routing.table() }))
}
