//! Names, and lists of them.

use std::{borrow::Borrow, fmt, ops};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, SeqAccess, Visitor},
};

const MAX_NAME_BYTES: usize = 64;

/// A list of names. It is also read as people type it: `read, grep`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
pub struct List(pub Vec<String>);

impl List {
    /// The names between the commas.
    pub fn typed(text: &str) -> Self {
        Self(text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Into::into).collect())
    }
}

impl ops::Deref for List {
    type Target = Vec<String>;

    fn deref(&self) -> &Vec<String> {
        &self.0
    }
}

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Names { blank_is_empty: true })
    }
}

/// Reads a list that limits access. Absent means "everything" and `[]` "nothing", so a blank value is refused.
pub(crate) fn policy<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<List>, D::Error> {
    deserializer.deserialize_any(Names { blank_is_empty: false }).map(Some)
}

struct Names {
    blank_is_empty: bool,
}

impl<'de> Visitor<'de> for Names {
    type Value = List;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of names, such as [a, b]")
    }

    fn visit_unit<E: de::Error>(self) -> Result<List, E> {
        if self.blank_is_empty {
            return Ok(List::default());
        }
        Err(E::custom("the value is blank; write [] for none, or remove the key for no limit"))
    }

    fn visit_str<E>(self, text: &str) -> Result<List, E> {
        Ok(List::typed(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<List, A::Error> {
        let mut names = Vec::new();
        while let Some(name) = seq.next_element::<String>()? {
            names.push(name.trim().into());
        }
        Ok(List(names))
    }
}

/// Lower-case letters and digits, in words joined by single hyphens.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct SkillName(String);

impl SkillName {
    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for SkillName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if name.len() > MAX_NAME_BYTES {
            return Err(format!("a skill's name has at most {MAX_NAME_BYTES} characters; shorten it"));
        }
        let lower = name.to_lowercase();
        let words = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let nearest = words.collect::<Vec<_>>().join("-");
        if nearest == name && !name.is_empty() {
            return Ok(Self(name));
        }
        let example = if nearest.is_empty() { "release-notes" } else { &nearest };
        Err(format!("{name:?} is not a skill's name; use lower-case letters, digits and hyphens, as in `{example}`"))
    }
}

impl Borrow<str> for SkillName {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SkillName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
