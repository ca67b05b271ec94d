//! What has been brought over, and under which id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use teamcell_contract::ItemKind;

use crate::{
    problem::{Result, to_json},
    store::{home::Home, preset::State},
};

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    arrived: BTreeMap<String, String>,
}

impl State for Ledger {
    const FILE: &str = "state/migrated.json";
}

impl Ledger {
    /// The content is part of the key, so that what has changed in Harness comes again, beside the earlier version.
    pub fn key(kind: ItemKind, name: &str, content: &impl Serialize) -> String {
        format!("{:.24x}", Sha256::digest(to_json(&(kind, name, content))))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.arrived.get(key).map(String::as_str)
    }

    pub fn insert(&mut self, key: String, id: &str) {
        self.arrived.insert(key, id.into());
    }

    pub fn save(self, home: &Home) -> Result<()> {
        Self::change(home, |stored| {
            *stored = self;
            Ok(())
        })
    }
}
