//! Stored teams: listing, loading, checking and saving them.

use std::{collections::BTreeMap, fmt::Display};

use crate::{forms::*, *};

/// Identifies a file's content, so that any edit is noticed. It has 48 bits, which JavaScript's numbers hold exactly.
pub type Revision = u64;

/// Members' new names, by their old ones.
pub type Renamed = BTreeMap<String, String>;

/// A stored team.
#[apply(object!)]
pub struct Preset {
    /// Its file's name, without the extension.
    pub id: String,
    /// Changes with any edit of the file.
    pub revision: Revision,
    /// Whose it is.
    pub origin: TeamOrigin,
    /// Relative to the home. Null for a built-in team that was never edited.
    pub file: Option<String>,
    /// The id of a built-in team's series.
    pub series: Option<String>,
    /// The id of its category.
    pub category: Option<String>,
    /// Of a built-in team that has its shipped name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chinese: Option<Translation>,
    /// What the file says.
    pub team: Team,
}

/// Whose a team is.
#[apply(word!)]
pub enum TeamOrigin {
    /// It is as shipped.
    Builtin,
    /// A built-in team of which the home has its own copy.
    Edited,
    /// The user's own.
    Custom,
    /// In the workspace's `.teamcell/teams`.
    Project,
}

/// A team's YAML as it is, even if it is broken.
#[apply(object!)]
pub struct TeamText {
    /// The name that people know it by.
    pub file: String,
    /// Its content.
    pub text: String,
    /// For saving over it.
    pub revision: Revision,
}

/// Which teams to list.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct TeamQuery {
    /// Words that must all occur, in any order and any case.
    pub search: String,
    /// Only the built-in ones, or only the others.
    pub source: Option<TeamSource>,
    /// A category's or a series' id or name, or `none`.
    pub category: Option<String>,
    /// How many matches to skip.
    pub offset: usize,
    /// The most to return.
    pub limit: Option<usize>,
    /// For search as a person types, any text. Listings in a row that give the same one share one reading of the team
    /// files, so choose another whenever those may have changed.
    pub snapshot: Option<String>,
}

/// The two halves of a listing.
#[apply(word!)]
pub enum TeamSource {
    /// Edited or not.
    Builtin,
    /// The user's own.
    Custom,
}

/// The teams that match a query. The counts of sources, series and categories heed only its `search`.
#[apply(object!)]
pub struct TeamListing {
    /// Those whose names match come first.
    pub teams: Vec<ListedTeam>,
    /// All teams.
    pub total: usize,
    /// It counts past `limit`.
    pub matched: usize,
    /// By source.
    pub sources: SourceCounts,
    /// Of the built-in teams.
    pub series: Vec<TeamGroup>,
    /// In the user's order.
    pub categories: Vec<TeamGroup>,
    /// The built-in teams that `restore` can bring back.
    pub deleted: Vec<String>,
    /// A file that cannot be read is no failure.
    pub diagnostics: Vec<TeamDiagnostic>,
}

/// A team's row in a listing.
#[apply(object!)]
pub struct ListedTeam {
    /// By which it is loaded.
    pub id: String,
    /// What its file says.
    #[serde(flatten)]
    pub card: TeamCard,
    /// As in a `Preset`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chinese: Option<Translation>,
    /// Whose it is.
    pub origin: TeamOrigin,
    /// The id of a built-in team's series.
    pub series: Option<String>,
    /// The id of its category.
    pub category: Option<String>,
}

/// What a listing shows of a team's file.
#[apply(object!)]
pub struct TeamCard {
    /// For people.
    pub name: String,
    /// What it is for.
    pub description: String,
    /// One line.
    pub summary: String,
    /// Words to search by.
    pub tags: Vec<String>,
    /// When to choose it.
    pub use_cases: Vec<String>,
    /// Missions to start from.
    pub quick_prompts: Vec<String>,
    /// Its name.
    pub captain: Option<String>,
    /// Their names.
    pub members: Vec<String>,
}

/// How many teams match.
#[apply(object!)]
pub struct SourceCounts {
    /// Edited or not.
    pub builtin: usize,
    /// Of the user's own.
    pub custom: usize,
}

/// A category or a series.
#[apply(object!)]
pub struct TeamGroup {
    /// It never changes.
    pub id: String,
    /// For people.
    pub name: String,
    /// How many of its teams match.
    pub count: usize,
}

/// A file that was skipped, and why.
#[apply(object!)]
pub struct TeamDiagnostic {
    /// Relative to the home.
    pub file: String,
    /// The team that the file would be, if it is named as one.
    pub id: Option<String>,
    /// As a problem's.
    pub code: String,
    /// Begins with the file's name.
    pub message: String,
}

/// A new team, or a new version of one.
#[apply(object!)]
#[derive(Default)]
pub struct SaveTeam<T = Team> {
    /// What its file is to say.
    pub team: T,
    /// Without it, a new team gets one made from its name.
    pub id: Option<String>,
    /// The one that was edited. Without it, the team is new.
    pub revision: Option<Revision>,
    /// The team as it was loaded, so that `stale-revision` can name what has changed since.
    pub base: Option<Team>,
    /// With it, `needs` and `reviews` hold the old names, and follow, as model overrides do.
    pub renamed: Option<Renamed>,
    /// With them, a new route is refused unless it can be read and its provider is known.
    pub settings: Option<Settings>,
    /// Left alone if absent, and cleared if null.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "is_default")]
    pub category: Option<Option<String>>,
}

/// A team to check, on the terms of a run.
#[apply(object!)]
#[derive(Default)]
pub struct CheckTeam<T = Team> {
    /// One that is stored, or a file.
    pub team: Option<TeamRef>,
    /// In place of `team`, one that is being edited.
    pub draft: Option<T>,
    /// As in `SaveTeam`.
    pub renamed: Option<Renamed>,
    /// They say which tools, providers and skills there are.
    #[serde(flatten)]
    pub terms: Terms,
}

/// All that is wrong in a team.
#[apply(object!)]
#[derive(Default)]
pub struct Checked {
    /// Each keeps it from running.
    pub faults: Vec<Fault>,
    /// None of these does.
    pub warnings: Vec<String>,
    /// Those that the team names, for a host that knows which models there are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub routes: Vec<Route>,
}

/// Something wrong at one place in a document.
#[apply(object!)]
pub struct Fault {
    /// Such as `["members", "1", "needs", "0"]`. Empty for the document as a whole.
    pub path: Vec<String>,
    /// As a problem's.
    pub code: String,
    /// What is wrong and how to fix it.
    pub message: String,
}

impl Fault {
    /// A fault at the place that these keys and indices lead to.
    pub fn new(path: &[&dyn Display], code: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.iter().map(ToString::to_string).collect(), code: code.into(), message: message.into() }
    }

    /// Places the fault beneath `path`.
    pub fn under(mut self, path: &[&dyn Display]) -> Self {
        self.path.splice(0..0, path.iter().map(ToString::to_string));
        self
    }
}

/// One built-in team to bring back.
#[apply(object!)]
#[derive(Default)]
pub struct RestoreTeam {
    /// The team's.
    pub id: String,
    /// Only report.
    #[serde(default)]
    pub dry_run: bool,
    /// That of the dry run, to restore exactly what was shown.
    pub revision: Option<Revision>,
}

/// What a team is called in another language.
#[apply(object!)]
pub struct Translation {
    /// For people.
    pub name: String,
    /// One line.
    pub summary: String,
}

/// What a restore did.
#[apply(object!)]
pub struct Restored {
    /// Those that changed.
    pub teams: Vec<RestoredTeam>,
}

/// A built-in team that was brought back.
#[apply(object!)]
pub struct RestoredTeam {
    /// The team's.
    pub id: String,
    /// Whether it had been deleted.
    pub undeleted: bool,
    /// Paths, such as `members.writer.prompt`.
    pub changed: Vec<String>,
    /// Of `before`.
    pub revision: Revision,
    /// The members that get their shipped names back.
    pub renamed: Renamed,
    /// As it was.
    pub before: Team,
    /// As it is afterwards.
    pub team: Team,
}
