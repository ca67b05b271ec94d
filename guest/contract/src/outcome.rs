//! How a role's work ends.

use serde_json::Value;

use crate::forms::*;

/// How one attempt ended.
#[apply(object!)]
pub struct Outcome {
    /// In a word.
    pub status: Ended,
    /// Whole, whatever the limits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub output: String,
    /// Why it did not complete.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: String,
    /// A reviewer's.
    #[serde(skip_serializing_if = "is_default")]
    pub verdict: Option<Verdict>,
    /// What the planner submitted, or a role's value.
    #[serde(skip_serializing_if = "is_default")]
    pub submission: Option<Value>,
    /// Whether a retry of this failure goes on with the same conversation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub continues: bool,
    /// Whether it stays paused until a resume, whatever routes and budget it has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    /// Whether the role itself said that it was not done.
    #[serde(default, skip_serializing_if = "is_default")]
    pub admitted: bool,
    /// What a role whose work is returned is told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub message: String,
}

/// How an attempt can end.
#[apply(word!)]
pub enum Ended {
    /// It handed over its work.
    Completed,
    /// It did not.
    Failed,
    /// A person stopped it.
    Cancelled,
    /// It has no route or no budget left.
    Paused,
    /// The driving process died.
    Interrupted,
    /// Its cell trapped.
    Crashed,
    /// Its check failed, its changes conflict, its value does not fit or a person has spoken, and it goes on.
    Returned,
}

/// How a role settles without starting.
#[apply(word!)]
pub enum Skipped {
    /// What it needs is missing.
    Blocked,
    /// A person stopped or rejected it.
    Cancelled,
    /// Its `when` is false, or all that it needs was skipped.
    Skipped,
    /// Its list cannot be used.
    Failed,
}

/// A reviewer's word on an author's work.
#[apply(word!)]
pub enum Verdict {
    /// It can be used as it is.
    Pass,
    /// It goes back with findings.
    Revise,
}
