//! Exit statuses, and how an error becomes one.

use std::process::ExitCode;

use serde_json::json;
use teamcell_host::{Error, Problem, ProblemKind};

use crate::output;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// A role did not complete, or the operation was refused.
    Failed = 1,
    BadInput = 2,
    Paused = 3,
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// An error that exits with 2.
pub fn invalid(code: &str, message: impl Into<String>) -> anyhow::Error {
    teamcell_runtime::invalid(code, message).into()
}

/// The stable code of an error, and the status that it exits with.
pub fn classify(error: &anyhow::Error) -> (&str, Exit) {
    let error = error.downcast_ref::<Error>();
    let exit = match error {
        Some(
            Error::Problem(Problem { kind: ProblemKind::Invalid, .. }) | Error::Workspace(_) | Error::UnknownRun(_),
        ) => Exit::BadInput,
        _ => Exit::Failed,
    };
    (error.map_or("failed", Error::code), exit)
}

pub fn report(error: &anyhow::Error, json: bool) -> Exit {
    let ((code, exit), message) = (classify(error), format!("{error:#}"));
    output::progress(&format!("error: {message}"));
    if json {
        output::print_json(&json!({ "error": { "code": code, "message": message } })).ok();
    }
    exit
}
