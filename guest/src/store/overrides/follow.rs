//! Keeps a team's overrides in step with changes to the team. The host's lock must be held.

use teamcell_contract::Renamed;

use super::{Stored, file};
use crate::{problem::Result, store::home::Home};

/// Moves the overrides of renamed members, and drops those of members that left.
pub fn members(home: &Home, team: &str, renamed: &Renamed, left: &[&str]) -> Result<()> {
    if renamed.is_empty() && left.is_empty() {
        return Ok(());
    }
    let mut stored = Stored::read(home, team)?;
    let before = std::mem::take(&mut stored.overrides.overrides);
    let is_stale = |key: &String| left.contains(&key.as_str()) || renamed.values().any(|new| new == key);
    for (key, route) in &before {
        let key = renamed.get(key).or((!is_stale(key)).then_some(key));
        stored.overrides.overrides.extend(key.map(|key| (key.clone(), route.clone())));
    }
    if stored.overrides.overrides == before { Ok(()) } else { stored.save(home) }
}

/// Removes a team's overrides, so that a later team of the same id starts without them.
pub fn forget(home: &Home, team: &str) -> Result<()> {
    home.remove(&file(team)).map(drop)
}
