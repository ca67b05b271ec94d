//! An entry's id, which is the stem of its file.

use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::problem::Problem;

const MAX_CHARS: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Id(String);

impl FromStr for Id {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let why = if text.is_empty() || text.starts_with('-') || !text.chars().all(is_id_char) {
            "use lower-case letters, digits and hyphens, and start with a letter or a digit"
        } else if text.len() > MAX_CHARS {
            "use at most 64 characters"
        } else if is_device(text) {
            "Windows keeps that name for a device, so choose another"
        } else {
            return Ok(Self(text.into()));
        };
        Err(Problem::invalid("invalid-id", format!("{text:?} is not a subagent id; {why}")))
    }
}

impl Id {
    /// An id made from the first of `names` that has something to make one from.
    pub fn derived<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let derive = |name: &str| {
            let lower = name.to_lowercase();
            let words: Vec<&str> =
                lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty()).collect();
            name.parse().or_else(|_| words.join("-").chars().take(MAX_CHARS).collect::<String>().parse()).ok()
        };
        names.into_iter().find_map(derive).unwrap_or_else(|| Self("subagent".into()))
    }

    /// The id of a namesake.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!("-{number}");
        Self(format!("{}{suffix}", &self.0[..self.0.len().min(MAX_CHARS - suffix.len())]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn is_id_char(c: char) -> bool {
    matches!(c, 'a'..='z' | '0'..='9' | '-')
}

fn is_device(name: &str) -> bool {
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    matches!(name, "con" | "prn" | "aux" | "nul") || port.is_some_and(|n| matches!(n.as_bytes(), [b'1'..=b'9']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_a_file_stem_that_every_system_can_hold() {
        for id in ["k3-reviewer", "a--b", "a-", "7", "com0", "com10", &"a".repeat(64)] {
            assert!(id.parse::<Id>().is_ok(), "{id}");
        }
        for id in ["", "-a", "A", "a_b", "a.b", "../a", "审核", "con", "lpt9", &"a".repeat(65)] {
            assert!(id.parse::<Id>().is_err(), "{id}");
        }
    }
}
