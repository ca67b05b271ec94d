//! Named subagents. docs/roster.md has the rules.

use std::collections::BTreeMap;

use crate::{forms::*, *};

/// A roster entry, as its file has it. A blank value is the same as an absent one, except for `enabled`.
#[apply(object!)]
#[derive(Default)]
#[serde(deny_unknown_fields, expecting = "a subagent, with at least a `description`")]
pub struct Subagent {
    /// Of the format: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub version: Option<u32>,
    /// What it is for. Agents choose by this.
    #[serde(deserialize_with = "or_blank")]
    pub description: String,
    /// Absent: the caller's.
    #[serde(skip_serializing_if = "is_default")]
    pub provider: Option<String>,
    /// Absent: the caller's. Without `provider`, it may also be a whole route or an alias.
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<String>,
    /// Such as `high`.
    #[serde(skip_serializing_if = "is_default")]
    pub reasoning_effort: Option<String>,
    /// Its longest reply.
    #[serde(skip_serializing_if = "is_default")]
    pub max_tokens: Option<u32>,
    /// How a host that has several ways of starting a subagent starts this one.
    #[serde(skip_serializing_if = "is_default")]
    pub subagent_provider: Option<String>,
    /// Absent: every tool.
    #[serde(skip_serializing_if = "is_default")]
    pub tool_filter: Option<ToolFilter>,
    /// The deepest place in a chain for it and for all that it starts. What a person starts is at 1.
    #[serde(skip_serializing_if = "is_default")]
    pub max_depth: Option<u32>,
    /// Absent: `one-shot`.
    #[serde(skip_serializing_if = "is_default")]
    pub background_mode: Option<BackgroundMode>,
    /// Absent: true.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "is_default")]
    pub enabled: Option<bool>,
    /// Its system prompt.
    #[serde(skip_serializing_if = "is_default")]
    pub persona: Option<String>,
}

impl Subagent {
    /// Whether it can be used.
    pub fn is_enabled(&self) -> bool {
        self.enabled != Some(false)
    }
}

/// Whether a subagent takes later messages.
#[apply(word!)]
#[derive(Default)]
pub enum BackgroundMode {
    /// It does not.
    #[default]
    OneShot,
    /// It does.
    Continuable,
}

/// Limits a subagent's tools.
#[apply(object!)]
#[derive(Default)]
#[serde(default, expecting = "a filter, such as `{ allow: [read] }` or `{ deny: [write, edit] }`")]
pub struct ToolFilter {
    /// Absent: every tool.
    #[serde(skip_serializing_if = "is_default")]
    pub allow: Option<List>,
    /// Tools that it never gets.
    #[serde(skip_serializing_if = "is_default")]
    pub deny: List,
    /// dsh-subagent-library loads a file that has other keys here, so they are no error.
    #[serde(flatten, skip_serializing)]
    pub others: BTreeMap<String, serde_json::Value>,
}

/// Every entry, disabled ones included.
#[apply(object!)]
#[derive(Default)]
pub struct Roster {
    /// By id.
    pub subagents: Vec<ListedSubagent>,
    /// A broken file has one of these, and no row.
    pub diagnostics: Vec<RosterDiagnostic>,
}

/// An entry that reads without error.
#[apply(object!)]
pub struct ListedSubagent {
    /// Its file's name, without the extension.
    pub id: String,
    /// What the file says.
    #[serde(flatten)]
    pub entry: Subagent,
    /// Changes with any edit of the file.
    pub revision: String,
}

/// Something wrong with one file.
#[apply(object!)]
pub struct RosterDiagnostic {
    /// Whether the entry is lost by it.
    pub severity: Severity,
    /// The file's stem, which may not be a valid id.
    pub id: String,
    /// Relative to the home.
    pub file: String,
    /// Whether `id` names this file, so that it can be loaded, saved over and deleted.
    pub opens: bool,
    /// Starts with the file, and the line where there is one.
    pub message: String,
}

/// How much a diagnostic matters.
#[apply(word!)]
pub enum Severity {
    /// The file cannot be used.
    Error,
    /// It may not do what its author meant.
    Warning,
}

/// An entry's file, for an editor.
#[apply(object!)]
pub struct SubagentFile {
    /// The entry's.
    pub id: String,
    /// Relative to the home.
    pub file: String,
    /// For saving over it.
    pub revision: String,
    /// Its content.
    pub text: String,
    /// Absent if the file is broken.
    #[serde(skip_serializing_if = "is_default")]
    pub entry: Option<Subagent>,
    /// Why it is broken. It can be saved over.
    #[serde(skip_serializing_if = "is_default")]
    pub error: Option<String>,
    /// About keys that are ignored.
    pub warnings: Vec<String>,
}

/// How to import roster files and Claude Code subagents.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct ImportSubagents {
    /// They say which models and aliases there are.
    pub settings: Settings,
    /// What precedes each path in messages.
    pub root: String,
    /// Whether a different entry with the same id is overwritten. Otherwise the new one is numbered.
    pub replace: bool,
    /// Only report.
    pub dry_run: bool,
}

/// What became of each file.
#[apply(object!)]
#[derive(Default)]
pub struct ImportedSubagents {
    /// By path.
    pub imported: Vec<ImportedSubagent>,
    /// By path.
    pub skipped: Vec<SkippedFile>,
    /// About what was left out of the imported ones.
    pub warnings: Vec<String>,
}

/// A file that became an entry.
#[apply(object!)]
pub struct ImportedSubagent {
    /// The entry's.
    pub id: String,
    /// Where it came from.
    pub file: String,
    /// What happened to the entry.
    pub status: SubagentStatus,
}

/// What an import does to an entry.
#[apply(word!)]
pub enum SubagentStatus {
    /// It is new.
    Added,
    /// It overwrote another.
    Replaced,
    /// It was there already.
    Unchanged,
}

/// A file that became none.
#[apply(object!)]
pub struct SkippedFile {
    /// Where it is.
    pub file: String,
    /// Starts with the file, and the line where there is one.
    pub reason: String,
}
