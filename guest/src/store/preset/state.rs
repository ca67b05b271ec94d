//! What the home records about teams outside their files: small JSON documents, each with a version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    problem::{Problem, Result, to_json},
    store::home::Home,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub trait State: Default + Serialize + DeserializeOwned {
    const FILE: &str;

    fn read(home: &Home) -> Result<Self> {
        let Some(source) = home.read(Self::FILE)? else { return Ok(Self::default()) };
        let why = match serde_json::from_str(source.text.trim_start_matches('\u{feff}')) {
            Ok(Versioned { version: VERSION, content }) => return Ok(content),
            Ok(Versioned { version, .. }) => format!("version {version} needs a newer teamcell"),
            Err(error) => format!("{error}; repair or remove the file"),
        };
        Err(Problem::invalid("invalid-state", format!("{}: {why}", Self::FILE)))
    }

    /// Writes only if `change` succeeds and changes something.
    fn change<T>(home: &Home, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut state = Versioned { version: VERSION, content: Self::read(home)? };
        let before = to_json(&state);
        let result = change(&mut state.content)?;
        let after = to_json(&state);
        if after.len() >= teamcell_yaml::MAX_BYTES {
            return Err(Problem::refused("too-large", format!("{}: the file is full", Self::FILE)));
        }
        if after != before {
            home.publish(Self::FILE, after + "\n")?;
        }
        Ok(result)
    }
}
