use std::{
    fs::File,
    io,
    path::{Component, Path, PathBuf},
};

use cap_fs_ext::{DirExt, FollowSymlinks, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::{ambient_authority, fs::OpenOptions};
use serde::{Deserialize, Serialize};
use wasmtime_wasi::{FsPerms, OpenMode, filesystem::Dir};

use crate::RealPath;
use crate::{Result, error::At};

/// What a mount allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    /// Reading only.
    Read,
    /// Reading and changing.
    Write,
}

/// An open directory. Clones share one descriptor, however many instances mount it.
#[derive(Clone)]
pub(crate) struct Folder {
    pub real: PathBuf,
    handle: Dir,
}

impl Folder {
    /// Opens a path that the operator chose, following links.
    pub fn open(path: &Path) -> Result<Self> {
        let real = path.real_path().at(path)?;
        Ok(Self::new(cap_std::fs::Dir::open_ambient_dir(&real, ambient_authority()).at(path)?, real))
    }

    fn new(dir: cap_std::fs::Dir, real: PathBuf) -> Self {
        // The last argument lets file calls run on the calling thread, which makes them several times faster.
        Self { real, handle: Dir::new(dir.into_std_file(), FsPerms::ReadOnly, OpenMode::READ, true) }
    }

    pub fn dir(&self) -> Result<cap_std::fs::Dir> {
        self.handle.dir.try_clone().map(cap_std::fs::Dir::from_std_file).at(&self.real)
    }

    /// Opens a folder beneath this one. It follows no link, not even one that stays inside.
    pub fn beneath(&self, relative: &Path, create: bool) -> Result<Self> {
        let (mut dir, mut real) = (self.dir()?, self.real.clone());
        for part in relative.components() {
            real.push(part);
            let Component::Normal(name) = part else {
                return Err(io::Error::other("the path leaves its folder")).at(&real);
            };
            if create {
                let exists =
                    |error: io::Error| if error.kind() == io::ErrorKind::AlreadyExists { Ok(()) } else { Err(error) };
                dir.create_dir(name).or_else(exists).at(&real)?;
            }
            dir = dir.open_dir_nofollow(name).at(&real)?;
        }
        Ok(Self::new(dir, real))
    }

    pub fn preopen(&self, access: Access) -> Dir {
        let mut preopen = self.handle.clone();
        if access == Access::Write {
            (preopen.perms, preopen.open_mode) = (FsPerms::ReadWrite, OpenMode::READ | OpenMode::WRITE);
        }
        preopen
    }
}

/// Neither follows nor blocks on what may have been put in the file's place since it was listed.
pub fn open_regular(dir: &cap_std::fs::Dir, path: impl AsRef<Path>) -> io::Result<File> {
    let file = dir.open_with(path, OpenOptions::new().read(true).nonblock(true).follow(FollowSymlinks::No))?;
    if file.metadata()?.is_file() { Ok(file.into_std()) } else { Err(io::Error::other("not a regular file")) }
}
