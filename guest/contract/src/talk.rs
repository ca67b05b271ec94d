//! What passes between a person and a role.

use crate::forms::*;

/// The tool by which a role asks.
pub const ASK_USER: &str = "ask_user";

/// Words for a role's next request.
#[apply(object!)]
pub struct Say {
    /// Its name. A role with instances stands for those that are not done.
    pub role: String,
    /// The person's.
    pub text: String,
    /// The host's own, by which a repeat is known. It may be empty.
    #[serde(default)]
    pub id: String,
}

/// What a role wants to know.
#[apply(object!)]
pub struct Question {
    /// Its name.
    pub role: String,
    /// Its model wrote this, so show it as text.
    pub question: String,
}

/// One step of a run's transcript.
#[apply(object!)]
pub struct LogEntry {
    /// When.
    pub at: u64,
    /// Whose. Empty for the run's own.
    pub role: String,
    /// One word, such as `says`, `calls`, `result`, `check` or `ends`.
    pub kind: String,
    /// Whole.
    pub text: String,
}

/// One step of a run's transcript, for a page.
#[apply(object!)]
pub struct ShownEntry {
    /// When.
    pub at: u64,
    /// Whose. Empty for the run's own.
    pub role: String,
    /// As in a `LogEntry`, or `verdict`.
    pub kind: String,
    /// Of a `verdict`, a `check`, an `approval` or what `ends`, the word for how it went.
    pub state: String,
    /// Whether it belongs to the history of the run as a whole.
    pub milestone: bool,
    /// As from `orchestration.markup`. Long calls and results are cut.
    pub html: String,
}
