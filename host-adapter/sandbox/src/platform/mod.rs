//! What depends on the operating system.

mod held;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    io,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

pub use held::{once_free, persist, until_free};
pub use system::*;

/// A path as the component spells it on every system.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Resolves paths in the one spelling that teamcell compares, records and passes on.
pub trait RealPath {
    /// As `canonicalize`, which on Windows gives a prefix that git and people do not understand.
    fn real_path(&self) -> io::Result<PathBuf>;
}

impl RealPath for Path {
    fn real_path(&self) -> io::Result<PathBuf> {
        dunce::canonicalize(self)
    }
}
