//! The skill library. docs/skills.md has the rules.

use std::collections::BTreeMap;

use crate::{forms::*, *};

/// The library.
#[apply(object!)]
pub struct SkillListing {
    /// By name.
    pub skills: Vec<ListedSkill>,
    /// The team files that could not be read, whose assignments are therefore not shown.
    pub diagnostics: Vec<TeamDiagnostic>,
}

/// A skill's row in a listing.
#[apply(object!)]
pub struct ListedSkill {
    /// By which roles list it.
    pub name: SkillName,
    /// Whose it is.
    pub origin: SkillOrigin,
    /// Of its current version.
    pub digest: String,
    /// From its frontmatter.
    pub description: String,
    /// False for a built-in skill.
    pub editable: bool,
    /// For an override, the built-in skill that it is a copy of.
    pub copy_of: Option<SkillName>,
    /// Whether that has changed since the copy was made.
    pub update_available: bool,
    /// What it needs.
    pub dependencies: Dependencies,
    /// Those of them that keep it from being assigned.
    pub missing: MissingDependencies,
    /// The MCP servers that it requires.
    pub unverified: Vec<String>,
    /// The roles that list it.
    pub assignments: Vec<SkillHolder>,
}

/// Whose a skill is.
#[apply(word!)]
pub enum SkillOrigin {
    /// It is as shipped.
    Builtin,
    /// The user's own.
    Custom,
    /// An editable copy of a built-in skill.
    Override,
    /// In the workspace's `.teamcell/skills`.
    Project,
}

/// A role that lists a skill.
#[apply(object!)]
pub struct SkillHolder {
    /// Its team's id.
    pub team: String,
    /// For people.
    pub team_name: String,
    /// A member's name, or `@captain`.
    pub role: String,
}

/// What a skill needs.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Dependencies {
    /// Programs on the `PATH`.
    pub executables: Vec<String>,
    /// Of the library.
    pub other_skills: Vec<SkillName>,
    /// Only ever reported.
    pub mcp_servers: Vec<McpServer>,
}

/// An MCP server that a skill names. Nothing here says how to start one.
#[apply(object!)]
pub struct McpServer {
    /// As the host knows it.
    #[serde(alias = "name")]
    pub server_name: String,
    /// True unless it is said otherwise.
    #[serde(default = "required")]
    pub required: bool,
    /// What the skill uses of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub capabilities: Vec<String>,
    /// The tools that the skill calls.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tool_names: Vec<String>,
}

fn required() -> bool {
    true
}

/// What a skill needs and does not find.
#[apply(object!)]
pub struct MissingDependencies {
    /// Not on the `PATH`.
    pub executables: Vec<String>,
    /// Not in the library.
    pub other_skills: Vec<SkillName>,
}

/// A skill, with its files.
#[apply(object!)]
pub struct SkillDetail {
    /// As in a listing.
    #[serde(flatten)]
    pub listed: ListedSkill,
    /// Whether a command set the dependencies, in place of the frontmatter.
    pub dependencies_set: bool,
    /// The sibling skills that it links into, each with a file that does.
    pub links: BTreeMap<SkillName, String>,
    /// Relative to the home. A built-in skill is put there when a role first needs it.
    pub folder: String,
    /// By path.
    pub files: Vec<SkillFile>,
    /// Why the files cannot be read. The rest is still shown, so that the skill can be mended or removed.
    pub damage: Option<Damage>,
}

/// One file of a skill.
#[apply(object!)]
pub struct SkillFile {
    /// Relative to the skill's folder, with `/`.
    pub path: String,
    /// In bytes.
    pub size: usize,
    /// Whether its owner may run it.
    pub executable: bool,
    /// Whether an editor can show it.
    pub text: bool,
}

/// The problem that reading a skill's files gives.
#[apply(object!)]
pub struct Damage {
    /// `refused`.
    pub kind: String,
    /// `skill-damaged`.
    pub code: String,
    /// What is wrong and how to mend it.
    pub message: String,
}

/// A skill as a change leaves it.
#[apply(object!)]
pub struct ChangedSkill {
    /// Its own, or its copy's.
    pub name: SkillName,
    /// Whose it is.
    pub origin: SkillOrigin,
    /// Of its new version.
    pub digest: String,
}

/// How to import the skills of a folder or an archive.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct ImportSkills {
    /// Only report.
    pub dry_run: bool,
    /// Let a skill take the place of another of its name.
    pub replace: bool,
    /// The name of what is imported, for a skill at its top that names itself nowhere.
    pub folder: Option<String>,
    /// New names for some of the skills, by their `path` in the report.
    pub names: BTreeMap<String, String>,
    /// In place of the name in the frontmatter. Like the keys that follow, only for a single skill.
    pub name: Option<String>,
    /// The built-in skill that this one is a copy of.
    pub copy_of: Option<String>,
    /// In place of those in the frontmatter, and as lenient.
    pub dependencies: Option<serde_json::Value>,
}

/// What became of each skill.
#[apply(object!)]
pub struct ImportedSkills {
    /// Whether nothing was changed.
    pub dry_run: bool,
    /// By folder.
    pub skills: Vec<ImportedSkill>,
    /// What belongs to no skill.
    pub skipped: Vec<SkippedPath>,
}

/// A folder that has a SKILL.md.
#[apply(object!)]
pub struct ImportedSkill {
    /// Its folder in what was imported.
    pub path: String,
    /// What became of it.
    pub status: SkillStatus,
    /// Null if it could not be read.
    pub name: Option<SkillName>,
    /// Null if it could not be read.
    pub digest: Option<String>,
    /// Why it is `invalid` or a `conflict`, as a problem's.
    pub code: Option<String>,
    /// The same, for people.
    pub reason: Option<String>,
    /// What to look at before assigning it.
    pub warnings: Vec<String>,
}

/// What an import does with a skill.
#[apply(word!)]
pub enum SkillStatus {
    /// It is new.
    Imported,
    /// It replaced another version.
    Updated,
    /// It was there already.
    Existing,
    /// Its name is taken.
    Conflict,
    /// It cannot be used.
    Invalid,
}

/// A file or folder that was left out.
#[apply(object!)]
pub struct SkippedPath {
    /// In what was imported.
    pub path: String,
    /// Why.
    pub reason: String,
}

/// What giving a skill to a role, or taking it, did.
#[apply(object!)]
#[derive(Default)]
pub struct Assigned {
    /// Its name.
    pub skill: String,
    /// The team's id.
    pub team: String,
    /// A member's name, or `@captain`.
    pub role: String,
    /// False if the role already was as asked.
    pub changed: bool,
    /// The MCP servers that the skill requires.
    pub unverified: Vec<String>,
    /// About other skills that it needs and the role lacks.
    pub warnings: Vec<String>,
}

/// One run of the home, which only the host can see. A `RunSummary` will do.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct RunFacts {
    /// Its id.
    pub run: String,
    /// Of its view.
    pub status: String,
    /// For people.
    pub team_name: String,
    /// For people.
    pub mission: String,
    /// Its whole `Spec` will do.
    pub spec: HeldSkills,
}

/// The part of a spec that says which skills its run may still mount.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct HeldSkills {
    /// Whether it holds them even once it has completed.
    pub continuable: bool,
    /// The captain's.
    pub captain: Option<RoleSkills>,
    /// Those of the members that have any.
    pub roles: Vec<RoleSkills>,
}

/// One role's skills.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct RoleSkills {
    /// The role's.
    pub name: String,
    /// In the versions that it got.
    pub skills: Vec<PinnedSkill>,
}

/// What removing a skill did, or would do.
#[apply(object!)]
pub struct Removal {
    /// The skill's.
    pub name: SkillName,
    /// Whether it is gone.
    pub removed: bool,
    /// What holds it.
    pub blockers: Vec<Blocker>,
    /// About skills that link into it.
    pub warnings: Vec<String>,
}

/// Something that holds a skill.
#[apply(object!)]
#[derive(Eq, PartialOrd, Ord)]
pub struct Blocker {
    /// What it is.
    pub kind: BlockerKind,
    /// A team's id, a run's, a member's name or a skill's.
    pub holder: String,
    /// Of that team or run.
    #[serde(skip_serializing_if = "is_default")]
    pub role: Option<String>,
    /// What people know the team or the run by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// Of a member.
    #[serde(default, skip_serializing_if = "is_default")]
    pub conversation: Option<String>,
    /// Whether `skills.release` lets go of it, for a run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub can_release: bool,
    /// Who holds the skill, and how to make them let go.
    pub message: String,
}

/// What can hold a skill.
#[apply(word!)]
pub enum BlockerKind {
    /// teamcell itself.
    Builtin,
    /// A role of a stored team.
    Role,
    /// A team file that cannot be read, and may list the skill.
    BrokenTeam,
    /// A member of a conversation's team.
    Member,
    /// A run that can go on.
    Run,
    /// Another skill, which depends on it.
    Skill,
}
