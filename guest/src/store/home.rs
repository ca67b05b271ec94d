//! The home's data folders, as the store instance sees them. Paths here are relative to the home, and callers build
//! them from validated names only.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use crate::{
    platform::{sync_parent, write_at},
    problem::{Problem, Result},
    team::source::Source,
};

#[derive(Debug, Clone)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    /// The home as hosts mount it.
    pub fn mounted() -> Self {
        Self::at("/home")
    }

    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    /// Reads a text file of at most `teamcell_yaml::MAX_BYTES`, or returns `None` if there is no such file.
    pub fn read(&self, file: &str) -> Result<Option<Source>> {
        let path = self.path(file);
        // Checked before opening: opening a FIFO blocks the host where no deadline can reach it.
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) if path.is_symlink() => {
                let message = format!(
                    "{file}: {error}; a link that leaves its folder is not followed, so put the file itself here"
                );
                return Err(Problem::invalid("not-a-file", message));
            }
            found => found.map_err(|error| Problem::io(file, &error))?,
        };
        if !metadata.is_file() {
            return Err(Problem::invalid("not-a-file", format!("{file}: not a regular file")));
        }
        if metadata.len() > teamcell_yaml::MAX_BYTES as u64 {
            let limit = teamcell_yaml::MAX_BYTES >> 20;
            return Err(Problem::invalid("too-large", format!("{file}: the file is larger than {limit} MiB")));
        }
        let text = String::from_utf8(fs::read(&path).map_err(|error| Problem::io(file, &error))?)
            .map_err(|_| Problem::invalid("not-utf8", format!("{file}: not UTF-8 text; save it as UTF-8")))?;
        Ok(Some(Source { file: file.into(), text }))
    }

    /// The names in a folder, sorted. A missing folder has none.
    pub fn names(&self, folder: &str) -> Result<Vec<String>> {
        let list = || -> io::Result<Vec<String>> {
            fs::read_dir(self.path(folder))?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
        };
        let mut names = match list() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            listed => listed.map_err(|error| Problem::io(folder, &error))?,
        };
        names.sort();
        Ok(names)
    }

    /// Replaces a file so that a kill at any point leaves the old content or the new. The host's lock must be held:
    /// it is what makes one temporary name enough.
    pub fn publish(&self, file: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(file);
        let temporary = path.with_file_name(".publishing");
        let write = || {
            let out = File::create(&temporary)?;
            write_at(&out, content.as_ref(), 0)?;
            out.sync_all()?;
            fs::rename(&temporary, &path)?;
            sync_parent(&path)
        };
        write().map_err(|error| Problem::io(file, &error))
    }

    /// Removes a file for good, and says whether it existed.
    pub fn remove(&self, file: &str) -> Result<bool> {
        let path = self.path(file);
        match fs::remove_file(&path).and_then(|()| sync_parent(&path)) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(error) => Err(Problem::io(file, &error)),
        }
    }
}
