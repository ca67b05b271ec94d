//! What depends on the operating system.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    io,
    path::{Path, PathBuf},
};

pub use system::*;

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
