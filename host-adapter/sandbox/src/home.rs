use std::{
    fs::File,
    path::{Path, PathBuf},
};

use crate::{Result, error::At, folder::Folder, platform};

/// The folders that the store instance sees. `config.yaml` and `runs` are not among them.
pub(crate) const DATA_FOLDERS: [&str; 5] = ["teams", "subagents", "skills", "models", "state"];

/// Where teams, skills and runs are kept.
#[derive(Clone)]
pub struct Home {
    pub(crate) folder: Folder,
    /// The path as it was given, links and all.
    pub(crate) named: PathBuf,
}

/// The store's lock, held until this is dropped. The kernel releases it if the process dies.
#[must_use]
pub struct Lock {
    _file: File,
}

impl Home {
    /// Opens the home at `path`, creating it, private to the user, if it is missing.
    pub fn open(path: &Path) -> Result<Self> {
        for name in DATA_FOLDERS.iter().chain(&["runs"]) {
            platform::create_private(&path.join(name)).at(&path.join(name))?;
        }
        Ok(Self { folder: Folder::open(path)?, named: path.into() })
    }

    /// The home's real path.
    pub fn path(&self) -> &Path {
        &self.folder.real
    }

    /// Waits for the lock that guards every change to the store: an exclusive `flock` on the file `lock`.
    pub fn lock(&self) -> Result<Lock> {
        Lock::take(&self.path().join("lock"))
    }
}

impl Lock {
    /// Windows locks only a file that is open for reading.
    pub(crate) fn file(path: &Path) -> Result<File> {
        File::options().create(true).read(true).append(true).open(path).at(path)
    }

    pub(crate) fn take(path: &Path) -> Result<Self> {
        let file = Self::file(path)?;
        file.lock().at(path)?;
        Ok(Self { _file: file })
    }
}
