//! What the tools keep under `state/`, filed by a host's id for a conversation or an agent.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use super::home::Home;
use crate::problem::{Kind, Problem, Result, to_json};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    record: T,
}

pub trait Record: Serialize + DeserializeOwned {
    /// Begins the name of each file of this kind.
    const KIND: &str;

    fn read(home: &Home, id: &str) -> Result<Option<Self>> {
        read_file(home, &file::<Self>(id))
    }

    fn read_all(home: &Home) -> Result<Vec<Self>> {
        let is_ours = |name: &String| name.starts_with(&format!("{}-", Self::KIND)) && name.ends_with(".json");
        let names = home.names("state")?.into_iter().filter(is_ours);
        names.filter_map(|name| read_file(home, &format!("state/{name}")).transpose()).collect()
    }

    fn write(&self, home: &Home, id: &str) -> Result<()> {
        let text = to_json(&Versioned { version: VERSION, record: self });
        if text.len() > teamcell_yaml::MAX_BYTES {
            let (kind, limit) = (Self::KIND, teamcell_yaml::MAX_BYTES >> 20);
            return Err(Problem::refused("too-large", format!("the {kind} would be larger than {limit} MiB")));
        }
        home.publish(&file::<Self>(id), text)
    }

    fn erase(home: &Home, id: &str) -> Result<()> {
        home.remove(&file::<Self>(id)).map(drop)
    }
}

/// Hosts' ids can hold anything, so they are hashed.
fn file<T: Record>(id: &str) -> String {
    format!("state/{}-{:x}.json", T::KIND, Sha256::digest(id))
}

fn read_file<T: Record>(home: &Home, file: &str) -> Result<Option<T>> {
    let corrupt = |why: String| {
        let message =
            format!("the record of a {} is damaged ({why}); restore it, or delete it to forget that {0}", T::KIND);
        Problem::refused("corrupt-record", message)
    };
    let source = home
        .read(file)
        .map_err(|problem| if problem.kind == Kind::Invalid { corrupt(problem.message) } else { problem })?;
    let Some(source) = source else { return Ok(None) };
    match serde_json::from_str(&source.text) {
        Ok(Versioned { version: VERSION, record }) => Ok(Some(record)),
        Ok(Versioned { version, .. }) => Err(corrupt(format!("{file}: version {version} is not known"))),
        Err(error) => Err(corrupt(format!("{file}: {error}"))),
    }
}
