//! The host's part in changing a file whole: WASI has neither locks nor modes.

use std::{fs::File, path::Path};

use cap_fs_ext::{FollowSymlinks, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::fs::OpenOptions;

use crate::{Access, Error, Grant, Lock, Result, error::At, platform, wit::exports::teamcell::plugin::cell::Draft};

/// Waits until no other cell of this home is changing a file. A cell that can change none waits for nothing.
pub(crate) fn take_turn(grant: &Grant) -> Result<Option<Lock>> {
    grant.turns.as_deref().map(Lock::take).transpose()
}

/// Gives the draft the mode of the file that it replaces, and its owner as far as this user may. The cell names both,
/// so they are opened beneath a mount that it may change anyway.
pub(crate) fn dress(grant: &Grant, Draft { path, of }: &Draft) -> Result<()> {
    let open = |path: &str| -> Result<File> {
        let mut writable = grant.mounts().iter().filter(|mount| mount.access == Access::Write);
        let found = writable.find_map(|mount| Some((mount, Path::new(path).strip_prefix(&mount.path).ok()?)));
        let (mount, relative) = found.ok_or_else(|| Error::Grant(format!("{path} is in no writable folder")))?;
        let mut options = OpenOptions::new();
        options.write(true).nonblock(true).follow(FollowSymlinks::No);
        Ok(mount.folder()?.dir()?.open_with(relative, &options).at(relative)?.into_std())
    };
    let (draft, original) = (open(path)?, open(of)?);
    platform::copy_mode(&original, &draft).at(Path::new(path))
}
