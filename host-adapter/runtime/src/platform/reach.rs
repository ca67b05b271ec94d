//! What a shell may reach.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use serde::{Deserialize, Serialize};

use teamcell_host::RealPath;

use super::confine::SYSTEM;

/// What this machine has of [`SYSTEM`], each by its name there and by its real path.
pub fn system_paths() -> &'static [(PathBuf, PathBuf)] {
    static PATHS: LazyLock<Vec<(PathBuf, PathBuf)>> = LazyLock::new(|| {
        let etc: Vec<PathBuf> = std::fs::read_dir("/etc").into_iter().flatten().flatten().map(|it| it.path()).collect();
        let expand = |entry: &&str| match entry.strip_suffix('*') {
            Some(stem) => etc.iter().filter(|path| path.to_string_lossy().starts_with(stem)).cloned().collect(),
            None => vec![PathBuf::from(entry)],
        };
        SYSTEM.iter().flat_map(expand).filter_map(|named| named.real_path().ok().map(|real| (named, real))).collect()
    });
    &PATHS
}

/// Every path here is real: it has no link in it.
#[derive(Default, Serialize, Deserialize)]
pub struct Reach {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// The role's private folder, as [`Reach::furnish`] leaves it. The shell gets only parts of it.
    pub private: PathBuf,
    pub network: bool,
    /// Without the network, the ports of the loopback behind which the host answers.
    pub ports: Vec<u16>,
    /// Otherwise Landlock alone confines it.
    pub namespaces: bool,
    /// With namespaces, other names that paths need, each with its real path.
    pub links: Vec<(PathBuf, PathBuf)>,
    /// With namespaces, a folder of `read` that takes changes and throws them away.
    pub layer: Option<PathBuf>,
}

impl Reach {
    pub fn furnish(private: &Path) -> std::io::Result<()> {
        ["own", "tmp", "root"].iter().try_for_each(|name| std::fs::create_dir(private.join(name)))
    }

    /// Writable, and a place where it may connect to a Unix socket.
    pub fn temporary(&self) -> PathBuf {
        self.private.join("own")
    }

    pub fn reads(&self, path: &Path) -> bool {
        self.read.iter().chain(&self.write).any(|folder| path.starts_with(folder))
    }
}

/// What the system says that it has. Whether that works, only a trial shows.
#[derive(Clone, Debug)]
pub struct Kernel {
    /// Whether namespaces are worth a trial.
    pub has_namespaces: bool,
    /// What confines a shell without them, or why nothing does.
    pub rules: Result<&'static str, &'static str>,
    /// Whether that confines signals.
    pub signals: bool,
    /// Whether it can tell a shell's own Unix sockets from others. If not, a shell gets none.
    pub unix_sockets: bool,
}
