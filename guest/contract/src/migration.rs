//! Moving over from the Harness plugins that teamcell replaces.

use crate::{forms::*, *};

/// How to migrate.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct MigrateOptions {
    /// They only lead to warnings.
    pub settings: Settings,
    /// These too.
    pub host_tools: Vec<HostTool>,
    /// Only report.
    pub dry_run: bool,
    /// A dry run that also puts the skills' files on disk, unlisted, for the host to mark as executable.
    pub stage: bool,
    /// The Harness profile that comes first where profiles differ. The default is `web`.
    pub profile: Option<String>,
    /// Whether the host was told where the roster is. If not, one that Harness's settings have moved is left behind.
    pub own_entries_dir: bool,
    /// The same for the skill library.
    pub own_skill_root: bool,
}

/// What a migration did.
#[apply(object!)]
#[derive(Default)]
pub struct MigrationReport {
    /// Whether nothing was changed.
    pub dry_run: bool,
    /// What is here now.
    pub items: Vec<MigratedItem>,
    /// What could not come.
    pub left_behind: Vec<LeftBehind>,
    /// About what came.
    pub warnings: Vec<String>,
}

/// One thing that came.
#[apply(object!)]
pub struct MigratedItem {
    /// What it is.
    pub kind: ItemKind,
    /// What Harness calls it.
    pub name: String,
    /// What it is called here.
    pub id: String,
    /// What happened.
    pub status: ItemStatus,
}

/// One thing that did not.
#[apply(object!)]
pub struct LeftBehind {
    /// What it is.
    pub kind: ItemKind,
    /// What Harness calls it.
    pub name: String,
    /// Why, and what to do.
    pub reason: String,
}

/// What the plugins store.
#[apply(word!)]
pub enum ItemKind {
    /// A roster entry.
    Subagent,
    /// Of subagents. It becomes a team.
    Group,
    /// Its current version.
    Skill,
    /// A preset.
    Team,
    /// A skill's assignment to a role.
    Binding,
    /// Or a team's place in one.
    Category,
    /// A conversation's team.
    Selection,
    /// A member's route.
    Override,
    /// A plugin's option.
    Setting,
    /// A whole file.
    File,
}

/// What happened to a thing.
#[apply(word!)]
pub enum ItemStatus {
    /// It is new here.
    Added,
    /// A built-in team that was deleted in Harness.
    Deleted,
    /// It is here already, or came earlier and has been edited or deleted since.
    Unchanged,
}
