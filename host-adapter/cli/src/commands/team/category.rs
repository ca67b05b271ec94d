//! `teamcell team category`

use anyhow::Result;
use serde_json::json;
use teamcell_contract::{TeamGroup, TeamListing, TeamQuery};

use super::{change, listing};
use crate::{app::App, output};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// List your categories and the built-in series, with how many teams each has
    List,
    /// Add a category
    New {
        /// Its name
        name: String,
    },
    /// Rename a category
    Rename {
        /// Its name or id
        category: String,
        /// Its new name
        name: String,
    },
    /// Change a category's place in the order
    Move {
        /// Its name or id
        category: String,
        /// Counted from 1
        #[arg(value_parser = clap::value_parser!(u32).range(1..))]
        position: u32,
    },
    /// Delete a category and keep its teams
    Delete {
        /// Its name or id
        category: String,
    },
    /// Put a team in a category
    Set {
        /// The team's id
        team: String,
        /// A category's name or id. Without it, the team leaves its category
        category: Option<String>,
    },
}

/// Every command answers with the categories as they then are.
pub fn run(app: &App, command: &Command) -> Result<()> {
    match command {
        Command::List => {}
        Command::New { name } => change(app, |teams, cx| teams.call_create_category(cx, name)).map(drop)?,
        Command::Rename { category, name } => change(app, |teams, cx| teams.call_rename_category(cx, category, name))?,
        Command::Move { category, position } => {
            change(app, |teams, cx| teams.call_move_category(cx, category, position - 1))?;
        }
        Command::Delete { category } => change(app, |teams, cx| teams.call_delete_category(cx, category))?,
        Command::Set { team, category } => {
            change(app, |teams, cx| teams.call_set_category(cx, team, category.as_deref()))?;
        }
    }
    let TeamListing { categories, series, diagnostics, .. } =
        listing(app, &TeamQuery { limit: Some(0), ..TeamQuery::default() })?;
    output::warn_of(diagnostics.iter().map(|diagnostic| &diagnostic.message));
    app.print(&json!({ "categories": categories, "series": series }), || {
        let row = |group: &TeamGroup| [group.id.clone(), group.name.clone(), group.count.to_string()];
        output::table(["ID", "NAME", "TEAMS"], categories.iter().chain(&series).map(row))
    })
}
