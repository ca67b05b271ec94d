//! The user's own grouping of teams. It is local to a home, and so is kept outside team files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use teamcell_yaml::suggest;

use super::{built_in::SERIES, file, state::State};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
    team::same_name,
};

/// As a filter, the teams that are in no category and no series.
pub const NONE: &str = "none";
const MAX_NAME_CHARS: usize = 64;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Categories {
    /// In the user's order.
    pub categories: Vec<Category>,
    /// Each team's category, by id.
    teams: BTreeMap<String, String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Category {
    pub id: String,
    pub name: String,
}

impl State for Categories {
    const FILE: &str = "state/categories.json";
}

impl Categories {
    /// The id of a team's category.
    pub fn of(&self, team: &str) -> Option<&str> {
        self.teams.get(team).map(String::as_str)
    }

    /// Finds a category by id, or else by name.
    pub fn find(&self, category: &str) -> Result<&Category> {
        Ok(&self.categories[self.position(category)?])
    }

    fn position(&self, category: &str) -> Result<usize> {
        let by_id = self.categories.iter().position(|own| own.id == category);
        by_id.or_else(|| self.categories.iter().position(|own| same_name(&own.name, category))).ok_or_else(|| {
            let fix = suggest(category, self.categories.iter().map(|own| own.name.as_str()));
            Problem::invalid("unknown-category", format!("there is no category {category:?}; {fix}"))
        })
    }

    /// Checks that `word` can stand for one more category, or for the one at `own`.
    fn claim(&self, word: &str, own: Option<usize>) -> Result<String> {
        let word = word.trim();
        if !(1..=MAX_NAME_CHARS).contains(&word.chars().count()) || word.chars().any(char::is_control) {
            let message = format!("a category's name is one line of 1 to {MAX_NAME_CHARS} characters");
            return Err(Problem::invalid("invalid-category", message));
        }
        if word == NONE || self.position(word).is_ok_and(|taken| Some(taken) != own) {
            return Err(Problem::refused("category-exists", format!("{word:?} is taken; choose another name")));
        }
        Ok(word.into())
    }
}

pub fn read(home: &Home) -> Result<Categories> {
    Categories::read(home)
}

/// Adds a category at the end, under `id` or a new one, and returns its id.
pub fn create(home: &Home, id: Option<&str>, name: &str) -> Result<String> {
    Categories::change(home, |all| {
        let name = all.claim(name, None)?;
        let id = match id.filter(|id| !SERIES.iter().any(|series| series.0 == *id)) {
            Some(id) => all.claim(id, None)?,
            None => {
                let mut ids = (1..).map(|number| format!("category-{number}"));
                ids.find(|id| all.position(id).is_err()).expect("the numbers do not end")
            }
        };
        all.categories.push(Category { id: id.clone(), name });
        Ok(id)
    })
}

pub fn rename(home: &Home, category: &str, name: &str) -> Result<()> {
    Categories::change(home, |all| {
        let position = all.position(category)?;
        all.categories[position].name = all.claim(name, Some(position))?;
        Ok(())
    })
}

/// `position` counts from 0.
pub fn reorder(home: &Home, category: &str, position: usize) -> Result<()> {
    Categories::change(home, |all| {
        let moved = all.categories.remove(all.position(category)?);
        all.categories.insert(position.min(all.categories.len()), moved);
        Ok(())
    })
}

pub fn delete(home: &Home, category: &str) -> Result<()> {
    Categories::change(home, |all| {
        let deleted = all.categories.remove(all.position(category)?);
        all.teams.retain(|_, id| *id != deleted.id);
        Ok(())
    })
}

/// Puts a team in a category, named by id or name, or in none.
pub fn assign(home: &Home, team: &str, category: Option<&str>) -> Result<()> {
    file::find(home, team)?;
    let Some(category) = category else { return forget(home, team) };
    Categories::change(home, |all| Ok(all.teams.insert(team.into(), all.find(category)?.id.clone()))).map(drop)
}

pub(super) fn forget(home: &Home, team: &str) -> Result<()> {
    Categories::change(home, |all| Ok(all.teams.remove(team))).map(drop)
}
