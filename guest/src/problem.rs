//! Why a call did nothing.

use std::{fmt, io};

use serde::{Serialize, de::DeserializeOwned};
use teamcell_contract::Fault;

use crate::platform::in_words;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The input or the configuration is wrong.
    Invalid,
    /// The input is fine, but the operation is not allowed or not possible now.
    Refused,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub kind: Kind,
    pub code: String,
    pub message: String,
    /// The place in a document that the message is about, for editors that show it there.
    pub fault: Option<Box<Fault>>,
}

impl Problem {
    pub fn invalid(code: impl Into<String>, message: impl Into<String>) -> Self {
        Self { kind: Kind::Invalid, code: code.into(), message: message.into(), fault: None }
    }

    pub fn refused(code: impl Into<String>, message: impl Into<String>) -> Self {
        Self { kind: Kind::Refused, code: code.into(), message: message.into(), fault: None }
    }

    pub fn io(file: impl fmt::Display, error: &io::Error) -> Self {
        Self::refused("io", format!("{file}: {}", in_words(error)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Reads a JSON document that a host passed in as `what`.
pub fn from_json<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let said = error.to_string();
        let (why, place) = said.split_at(said.rfind(" at line ").unwrap_or(said.len()));
        Problem::invalid("invalid-json", format!("{what}: {}{place}", teamcell_yaml::in_plain_words(why.into())))
    })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our documents have only string keys")
}
