//! A team, which is also the format of a team file. docs/teams.md has the rules.

use serde::{Deserialize, Deserializer, de::Error};

use crate::{forms::*, *};

/// A team, as its file has it.
#[apply(object!)]
#[derive(Default)]
#[serde(deny_unknown_fields, expecting = "a team, with `name` and `members`")]
pub struct Team {
    /// Of the format: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub version: Option<u32>,
    /// For people.
    #[serde(deserialize_with = "or_blank")]
    pub name: String,
    /// What it is for.
    #[serde(default, deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub description: String,
    /// The team's default route, or an alias.
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<String>,
    /// For the roles that have no `fallback` of their own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fallback: List,
    /// Whether roles that have the workspace get its `AGENTS.md`. Absent: true.
    #[serde(skip_serializing_if = "is_default")]
    pub project_instructions: Option<bool>,
    /// For listings.
    #[serde(default, deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub metadata: Metadata,
    /// Plans and sums up.
    #[serde(skip_serializing_if = "is_default")]
    pub captain: Option<Role>,
    /// Do the work.
    #[serde(default, deserialize_with = "or_blank")]
    pub members: Vec<Role>,
}

/// Shown to people. It never reaches a model.
#[apply(object!)]
#[derive(Default)]
#[serde(default, deny_unknown_fields, expecting = "a mapping of display metadata")]
pub struct Metadata {
    /// One line.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub summary: String,
    /// Words to search by.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    /// When to choose this team.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub use_cases: Vec<String>,
    /// Missions to start from.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub quick_prompts: Vec<String>,
    /// Anything else.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub notes: String,
}

/// The captain or a member.
#[apply(object!)]
#[derive(Default)]
#[serde(default, deny_unknown_fields, expecting = "a role, such as `name: writer`")]
pub struct Role {
    /// Unique among the members.
    #[serde(deserialize_with = "or_blank")]
    pub name: String,
    /// Says which role it is through any edit, so that a restore finds it. The built-in teams' members have one.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub id: String,
    /// A roster entry that supplies whatever this role leaves out.
    #[serde(rename = "use", skip_serializing_if = "is_default")]
    pub base: Option<String>,
    /// What a planner is told about it.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub description: String,
    /// On the board.
    #[serde(deserialize_with = "color", skip_serializing_if = "is_default")]
    pub color: String,
    /// Its system prompt.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub prompt: String,
    /// Its standing assignment. If any member has none, the run is planned.
    #[serde(deserialize_with = "or_blank", skip_serializing_if = "is_default")]
    pub task: String,
    /// A route or an alias.
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<String>,
    /// The routes to try when that one fails.
    #[serde(skip_serializing_if = "is_default")]
    pub fallback: List,
    /// Its longest reply.
    #[serde(skip_serializing_if = "is_default")]
    pub max_tokens: Option<u32>,
    /// Absent: all that the operator allows.
    #[serde(deserialize_with = "policy", skip_serializing_if = "is_default")]
    pub tools: Option<List>,
    /// Tools that it never gets.
    #[serde(skip_serializing_if = "is_default")]
    pub deny: List,
    /// The folders and files of the workspace that it may change. Absent: all of it.
    #[serde(deserialize_with = "policy", skip_serializing_if = "is_default")]
    pub writes: Option<List>,
    /// Of the library.
    #[serde(skip_serializing_if = "is_default")]
    pub skills: List,
    /// The members whose output it waits for.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: List,
    /// Whether one missing input blocks it. Otherwise only the lack of all does.
    #[serde(skip_serializing_if = "is_default")]
    pub needs_all: bool,
    /// Makes it a reviewer.
    #[serde(skip_serializing_if = "is_default")]
    pub reviews: Option<Review>,
    /// Whether a person must approve its start.
    #[serde(skip_serializing_if = "is_default")]
    pub approval: bool,
    /// A command that must pass once it has answered.
    #[serde(deserialize_with = "required_text", skip_serializing_if = "is_default")]
    pub check: Option<String>,
    /// Whether it works in a copy of the workspace, which is merged when it completes.
    #[serde(skip_serializing_if = "is_default")]
    pub isolate: bool,
    /// Makes it a gate: it ends with a verdict, and anything but `pass` fails the run.
    #[serde(skip_serializing_if = "is_default")]
    pub verdict: bool,
    /// A JSON Schema, or the path of one from the team's folder. The role ends with a value that fits it.
    #[serde(skip_serializing_if = "is_default")]
    pub output: Option<serde_json::Value>,
    /// A list in another member's value, as `ROLE.KEY`. One instance works on each item.
    #[serde(deserialize_with = "required_text", skip_serializing_if = "is_default")]
    pub for_each: Option<String>,
    /// A part of another member's value. The role is skipped if that is false or empty.
    #[serde(deserialize_with = "required_text", skip_serializing_if = "is_default")]
    pub when: Option<String>,
}

/// Whose work a reviewer can send back.
#[apply(object!)]
#[serde(deny_unknown_fields, expecting = "a review, such as `{ role: writer }`")]
pub struct Review {
    /// The author.
    pub role: String,
    /// How many verdicts it may give.
    #[serde(default = "default_rounds")]
    pub max_rounds: u32,
}

fn default_rounds() -> u32 {
    3
}

/// A key such as `check` or `when` that has no value must be refused, and not be taken for none.
fn required_text<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    Option::<String>::deserialize(value).map(|text| Some(text.unwrap_or_default()))
}

/// `color: #4c8dff` is a key without a value, and then a comment.
fn color<'de, D: Deserializer<'de>>(value: D) -> Result<String, D::Error> {
    let blank = || D::Error::custom("`color` is blank; `#` starts a comment, so write it in quotes, as \"#4c8dff\"");
    Option::deserialize(value)?.ok_or_else(blank)
}
