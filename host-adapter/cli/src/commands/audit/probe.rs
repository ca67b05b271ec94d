//! What `--verify` tries.

use std::{collections::BTreeSet, path::Path};

use serde::Serialize;
use teamcell_host::{Access, Grant, Mount};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Read,
    Write,
    Connect,
    /// Asking the proxy for a host.
    Reach,
    /// Of a variable.
    See,
}

/// What to try, on what, and whether it should succeed.
pub type Probe = (Action, String, bool);
pub type Probes = BTreeSet<Probe>;

/// The most that `grant` allows at `target`, going by each mount's `place`.
pub fn access(grant: &Grant, target: &Path, place: fn(&Mount) -> &Path) -> Option<Access> {
    let around = grant.mounts().iter().filter(|mount| target.starts_with(place(mount)));
    around.map(|mount| mount.access).max_by_key(|access| *access == Access::Write)
}

pub fn both(target: String, access: Option<Access>) -> [Probe; 2] {
    [(Action::Read, target.clone(), access.is_some()), (Action::Write, target, access == Some(Access::Write))]
}
