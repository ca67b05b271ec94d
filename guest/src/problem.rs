//! Why a call did nothing.

use std::{fmt, io};

use serde::{Serialize, de::DeserializeOwned};

pub type Result<T, E = Problem> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The input or the configuration is wrong.
    Invalid,
    /// The input is fine, but the operation is not allowed or not possible now.
    Refused,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Problem {
    pub kind: Kind,
    pub code: &'static str,
    pub message: String,
    /// The place in a document that the message is about, for editors that show it there.
    #[serde(skip)]
    pub fault: Option<Box<Fault>>,
}

impl Problem {
    pub fn invalid(code: &'static str, message: impl Into<String>) -> Self {
        Self { kind: Kind::Invalid, code, message: message.into(), fault: None }
    }

    pub fn refused(code: &'static str, message: impl Into<String>) -> Self {
        Self { kind: Kind::Refused, code, message: message.into(), fault: None }
    }

    pub fn io(file: impl fmt::Display, error: &io::Error) -> Self {
        Self::refused("io", format!("{file}: {}", in_words(error)))
    }
}

/// What went wrong, without the error's number: WASI's numbers are not those of the user's system.
pub fn in_words(error: &io::Error) -> String {
    match error.raw_os_error() {
        Some(libc::ENOSPC) => "no space left on the disk".into(),
        Some(libc::EDQUOT) => "no space left in the disk quota".into(),
        Some(libc::EFBIG) => "no space left under the limit on a file's size".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Something wrong at one place in a document, before it is known which file and line that is.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Fault {
    pub path: Vec<String>,
    pub code: &'static str,
    pub message: String,
}

impl Fault {
    pub fn new(path: &[&dyn fmt::Display], code: &'static str, message: impl Into<String>) -> Self {
        Self { path: path.iter().map(ToString::to_string).collect(), code, message: message.into() }
    }

    /// Places the fault beneath `path`.
    pub fn under(mut self, path: &[&dyn fmt::Display]) -> Self {
        self.path.splice(0..0, path.iter().map(ToString::to_string));
        self
    }
}

/// Reads a JSON document that a host passed in as `what`.
pub fn from_json<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Problem::invalid("invalid-json", format!("{what}: {error}")))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our documents have only string keys")
}
