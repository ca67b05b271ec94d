//! A YAML file's text with its name, so that whatever is wrong in it can be reported with file and line.

use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};
use teamcell_contract::{Fault, Revision};

use crate::problem::{Problem, Result};

#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// The name that people know the file by.
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn of(file: &str, bytes: Vec<u8>) -> Result<Self> {
        let text = String::from_utf8(bytes)
            .map_err(|_| Problem::invalid("not-utf8", format!("{file}: not UTF-8 text; save it as UTF-8")))?;
        Ok(Self { file: file.into(), text })
    }

    /// A new file that holds `value`.
    pub fn written<T: Serialize + DeserializeOwned>(file: &str, value: &T) -> Result<Self> {
        Ok(Self { file: file.into(), text: teamcell_yaml::write(value).map_err(|error| unwritable(file, &error))? })
    }

    /// This file changed to hold `value`, with its comments and layout. The text is verified to parse to `value`.
    pub fn revised<T: Serialize + DeserializeOwned>(&self, value: &T) -> Result<Self> {
        let text = teamcell_yaml::revise(&self.text, value).map_err(|error| unwritable(&self.file, &error))?;
        Ok(Self { file: self.file.clone(), text })
    }

    pub fn revision(&self) -> Revision {
        Sha256::digest(&self.text).iter().take(6).fold(0, |revision, byte| revision << 8 | u64::from(*byte))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        teamcell_yaml::parse(&self.text).map_err(|error| Problem::invalid("invalid-yaml", error.in_file(&self.file)))
    }

    pub fn locate(&self, fault: Fault) -> Problem {
        let line = teamcell_yaml::line_of(&self.text, &fault.path);
        let problem = Problem::invalid(
            &fault.code,
            teamcell_yaml::Error { line, message: fault.message.clone() }.in_file(&self.file),
        );
        Problem { fault: Some(fault.into()), ..problem }
    }
}

fn unwritable(file: &str, error: &teamcell_yaml::Error) -> Problem {
    Problem::invalid("unwritable", format!("{file} was not saved: {}", error.message))
}
