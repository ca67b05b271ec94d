//! The home's data folders, as the store instance sees them. Paths here are relative to the home, and callers build
//! them from validated names only.

use std::{
    cell::RefCell,
    fs::{self, File},
    io,
    path::PathBuf,
    rc::Rc,
};

use super::project::Project;
use crate::{
    platform::{sync_parent, write_at},
    problem::{Problem, Result},
    team::source::Source,
};

const MAX_LINKS: usize = 40;

#[derive(Debug, Clone)]
pub struct Home {
    root: PathBuf,
    /// Its files are read by their paths from the workspace, and never written.
    pub project: Rc<Project>,
}

thread_local! {
    static PROJECT: RefCell<Rc<Project>> = RefCell::default();
}

impl Home {
    /// The home as hosts mount it.
    pub fn mounted() -> Self {
        Self { project: PROJECT.with_borrow(Rc::clone), ..Self::at("/home") }
    }

    pub fn set_project(project: Project) {
        PROJECT.set(project.into());
    }

    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), project: Rc::default() }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    /// Whether anything has this name, even a link to nothing.
    pub fn has(&self, file: &str) -> bool {
        self.path(file).symlink_metadata().is_ok()
    }

    /// Reads a text file of at most `teamcell_yaml::MAX_BYTES`, or returns `None` if there is no such file.
    pub fn read(&self, file: &str) -> Result<Option<Source>> {
        if Project::has_path(file) {
            return self.project.read(file);
        }
        let path = self.path(file);
        // Checked before opening: opening a FIFO blocks the host where no deadline can reach it.
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(_) if path.is_symlink() => {
                let message =
                    format!("{file}: a link that leaves its folder is not followed, so put the file itself here");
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
        Source::of(file, fs::read(&path).map_err(|error| Problem::io(file, &error))?).map(Some)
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
        refuse_project(file)?;
        // A link stays one. The host follows none that leaves its folder.
        let links =
            std::iter::successors(Some(self.path(file)), |path| Some(path.parent()?.join(fs::read_link(path).ok()?)));
        let path = links.take(MAX_LINKS).last().unwrap_or_default();
        let temporary = path.with_file_name(".publishing");
        let write = || {
            let out = File::create(&temporary)?;
            write_at(&out, content.as_ref(), 0)?;
            out.sync_all()?;
            drop(out);
            fs::rename(&temporary, &path)?;
            sync_parent(&path)
        };
        write().map_err(|error| Problem::io(file, &error))
    }

    /// Removes a file for good, and says whether it existed.
    pub fn remove(&self, file: &str) -> Result<bool> {
        refuse_project(file)?;
        let path = self.path(file);
        match fs::remove_file(&path).and_then(|()| sync_parent(&path)) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(error) => Err(Problem::io(file, &error)),
        }
    }
}

pub fn refuse_project(file: &str) -> Result<()> {
    if Project::has_path(file) {
        return Err(Problem::refused(
            "read-only",
            format!("{file} is the project's own; change that file, or copy it to the home"),
        ));
    }
    Ok(())
}
