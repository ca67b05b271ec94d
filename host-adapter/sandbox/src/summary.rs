//! `summary.json` in a run's folder, which spares a listing the replay. It is only a cache: one that is missing, stale or
//! damaged is made again.

use std::{fs, path::Path, time::SystemTime};

use serde::{Deserialize, Serialize};
use teamcell_contract::RunSummary;

use crate::journal::EVENTS;

const FILE: &str = "summary.json";
const VERSION: u32 = 1;

/// Tells one state of a journal from another.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Stamp {
    version: u32,
    bytes: u64,
    modified_ms: u64,
}

#[derive(Serialize, Deserialize)]
struct Kept<S> {
    journal: Stamp,
    summary: S,
}

impl Stamp {
    pub fn of(folder: &Path) -> Option<Self> {
        let found = fs::metadata(folder.join(EVENTS)).ok()?;
        let modified = found.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
        Some(Self { version: VERSION, bytes: found.len(), modified_ms: modified.as_millis() as u64 })
    }

    pub fn read(&self, folder: &Path) -> Option<RunSummary> {
        let kept: Kept<RunSummary> = serde_json::from_slice(&fs::read(folder.join(FILE)).ok()?).ok()?;
        (kept.journal == *self).then_some(kept.summary)
    }

    pub fn keep(self, folder: &Path, summary: &RunSummary) {
        let _ = serde_json::to_vec(&Kept { journal: self, summary }).map(|json| fs::write(folder.join(FILE), json));
    }
}
