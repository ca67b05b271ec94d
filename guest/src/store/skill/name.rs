//! The two names that become parts of paths: a skill's, and a version's.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// Drops the origin from one of Harness's asset ids, such as `custom:report-style`.
pub fn without_origin(id: &str) -> &str {
    ["builtin:", "custom:", "override:"].iter().find_map(|origin| id.strip_prefix(origin)).unwrap_or(id)
}

/// Names one version of a skill by its content: 64 lower-case hexadecimal digits.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(String);

impl Digest {
    /// Takes each file's path and bytes, in the byte order of the paths.
    pub fn of<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Self {
        let mut digest = Sha256::new();
        for (path, bytes) in files {
            digest.update(format!("{path}\0{:x}\n", Sha256::digest(bytes)));
        }
        Self(format!("{:x}", digest.finalize()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Digest {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.len() == 64 && text.bytes().all(|byte| matches!(byte, b'a'..=b'f' | b'0'..=b'9')) {
            return Ok(Self(text));
        }
        Err(format!("{text:?} is not a digest"))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
