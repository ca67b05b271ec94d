//! `teamcell model`

use anyhow::Result;
use teamcell_contract::{RouteRow, RouteTable};
use teamcell_host::{decode, encode};

use crate::{app::App, exit::Exit, output};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Show each role's route and where it comes from
    List {
        /// A team's id, or a file
        team: String,
    },
    /// Send a role's requests to another model, from its next request on
    Set {
        /// A team's id, or a file
        team: String,
        /// A member's name, or the captain's
        #[arg(required_unless_present = "all")]
        role: Option<String>,
        /// provider/model, provider/model$effort, or an alias
        #[arg(required_unless_present = "all")]
        route: Option<String>,
        /// Send every role there, even one that has a model of its own
        #[arg(long, value_name = "ROUTE", conflicts_with = "role")]
        all: Option<String>,
    },
    /// Remove one role's override, or every role's
    Reset {
        /// A team's id, or a file
        team: String,
        /// Without it, every role
        role: Option<String>,
    },
    /// Set or clear the route of the roles that have none of their own
    Default {
        /// A team's id, or a file
        team: String,
        /// Without it, the team file's `model` applies again
        route: Option<String>,
    },
}

pub fn run(app: &App, command: &Command) -> Result<Exit> {
    let (Command::List { team }
    | Command::Set { team, .. }
    | Command::Reset { team, .. }
    | Command::Default { team, .. }) = command;
    let team = encode(&app.team(team)?);
    let mut store = app.store()?;
    let settings = encode(&app.config()?.settings);

    let lock = app.home().lock()?;
    let table = store.models(|models, cx| match command {
        Command::List { .. } => models.call_routes(cx, &team, &settings),
        Command::Set { all: Some(route), .. } => models.call_set_all(cx, &team, &settings, route),
        Command::Set { role, route, .. } => {
            let [role, route] = [role, route].map(|word| word.as_deref().unwrap_or_default());
            models.call_set(cx, &team, &settings, role, route)
        }
        Command::Reset { role, .. } => models.call_reset(cx, &team, &settings, role.as_deref()),
        Command::Default { route, .. } => models.call_set_default(cx, &team, &settings, route.as_deref()),
    })?;
    drop(lock);

    let table: RouteTable = decode(&table)?;
    output::warn_of(&table.warnings);
    app.print(&table, || {
        let row = |RouteRow { name, captain, route, route_source }: &RouteRow| {
            let title = if *captain { " (captain)" } else { "" };
            [format!("{name}{title}"), route.clone().map_or("(none)".into(), Into::into), route_source.to_string()]
        };
        output::table(["ROLE", "ROUTE", "SOURCE"], table.roles.iter().map(row))
    })?;
    Ok(Exit::Done)
}
