//! The runtime's own errors are problems, as the component's are.

use teamcell_host::{Error, Problem, ProblemKind};

/// The input or the configuration is wrong.
pub fn invalid(code: &str, message: impl Into<String>) -> Error {
    Error::Problem(Problem { kind: ProblemKind::Invalid, code: code.into(), message: message.into() })
}

/// Anything else that has no code of its own.
pub fn failed(message: impl Into<String>) -> Error {
    Error::Problem(Problem { kind: ProblemKind::Refused, code: "failed".into(), message: message.into() })
}
