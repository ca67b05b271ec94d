//! Passing a team from one person to another.

use std::collections::BTreeMap;

use crate::{forms::*, *};

/// A share document of version 1, 2 or 3, or a team file, to bring in.
#[apply(object!)]
#[derive(Default)]
pub struct ImportTeam {
    /// Its name, for messages.
    pub file: String,
    /// Its content.
    pub text: String,
    /// Only report.
    #[serde(default)]
    pub dry_run: bool,
    /// The team to create or update, whatever its name.
    pub id: Option<String>,
    /// Where to put it.
    pub category: Option<String>,
    /// That of the previewed collision.
    pub revision: Option<Revision>,
    /// If a team has the same name.
    #[serde(default)]
    pub on_collision: CollisionChoice,
    /// If the updated team has a role of the same name.
    #[serde(default)]
    pub on_role_collision: CollisionChoice,
    /// For single roles, by their `key`.
    #[serde(default)]
    pub roles: BTreeMap<String, CollisionChoice>,
}

/// What to do when a name is taken.
#[apply(word!)]
#[derive(Default)]
pub enum CollisionChoice {
    /// Update what has it.
    #[default]
    Replace,
    /// Keep both, and number the new one.
    Rename,
}

/// What an import did, or would do.
#[apply(object!)]
pub struct ImportedTeam {
    /// Of the team that it ends up as.
    pub id: String,
    /// Of that team.
    pub name: String,
    /// To that team.
    pub action: TeamAction,
    /// Whether nothing was changed.
    pub dry_run: bool,
    /// The stored team that stood in the way.
    pub collision: Option<Collision>,
    /// Of the file, and then the stored ones that it lacks.
    pub roles: Vec<ImportedRole>,
    /// Paths, such as `members.writer.prompt`.
    pub changed: Vec<String>,
    /// What to look at before running it.
    pub warnings: Vec<String>,
    /// The team that it updates, as it was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub before: Option<Team>,
    /// As it is afterwards.
    pub team: Team,
}

/// What an import does to a team.
#[apply(word!)]
pub enum TeamAction {
    /// It is new.
    Created,
    /// It is updated.
    Replaced,
    /// It already says the same.
    Unchanged,
}

/// A stored team that has an imported one's name or id.
#[apply(object!)]
pub struct Collision {
    /// The stored team's.
    pub id: String,
    /// The stored team's.
    pub name: String,
    /// For importing over exactly what was previewed.
    pub revision: Revision,
}

/// What an import does to one role.
#[apply(object!)]
pub struct ImportedRole {
    /// Its name in the document, or `@captain`.
    pub key: String,
    /// The one that it ends up with.
    pub name: String,
    /// In a word.
    pub action: RoleAction,
}

/// What an import can do to a role.
#[apply(word!)]
pub enum RoleAction {
    /// It is new.
    Added,
    /// It updates the stored role of its name.
    Replaced,
    /// It is added beside that one.
    Renamed,
    /// A stored role that the document does not have.
    Kept,
}

/// A team as a share document of version 2.
#[apply(object!)]
pub struct ExportedTeam {
    /// Made from the team's name.
    pub file_name: String,
    /// The document.
    pub text: String,
    /// What it cannot carry.
    pub left_out: Vec<String>,
}
