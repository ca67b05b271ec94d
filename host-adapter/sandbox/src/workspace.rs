use std::path::{Path, PathBuf};

use crate::RealPath;
use crate::{Result, folder::Folder};

/// The folder that a team works in.
#[derive(Clone)]
pub struct Workspace {
    pub(crate) folder: Folder,
    /// The lock by which changes to files take turns. It is in the home, where no role can hold it.
    pub(crate) turns: PathBuf,
}

impl Workspace {
    /// The workspace's real path.
    pub fn path(&self) -> &Path {
        &self.folder.real
    }

    /// A program on the `PATH` that no role of this workspace can have put there.
    pub fn outside_program(&self, name: &str) -> Option<PathBuf> {
        find_program(name, self.path())
    }

    /// Whether an entry of a role's `writes` is a file. A new name is one if it has an extension.
    pub fn has_file(&self, relative: &str) -> bool {
        let path = self.path().join(relative);
        path.symlink_metadata().map_or(path.extension().is_some(), |found| found.is_file())
    }

    /// Checks one entry of a role's `writes`. It need not exist yet, but no link may make it mean another place.
    pub(crate) fn check_writable(&self, relative: &str, takes_files: bool) -> Result<(), String> {
        if !relative.split('/').all(|name| !matches!(name, "" | "." | "..")) {
            return Err("it is not a folder inside the workspace".into());
        }
        let mut path = self.path().to_owned();
        for name in relative.split('/') {
            path.push(name);
            match path.symlink_metadata() {
                Ok(found) if found.is_symlink() => {
                    return Err(format!("{} is a symbolic link; name the real folder", path.display()));
                }
                Ok(found) if takes_files && found.is_file() && path == self.path().join(relative) => {}
                Ok(found) if !found.is_dir() => {
                    return Err(format!("{} is not a folder; name the folder that holds it", path.display()));
                }
                _ => {}
            }
        }
        if !takes_files && self.has_file(relative) {
            return Err("it looks like a file; name the folder that holds it, or create it if it is a folder".into());
        }
        Ok(())
    }
}

pub(crate) fn find_program(name: &str, workspace: &Path) -> Option<PathBuf> {
    let is_outside =
        |path: &PathBuf| path.ancestors().all(|it| it.real_path().is_ok_and(|real| !real.starts_with(workspace)));
    let folders = if Path::new(name).is_absolute() { name.into() } else { std::env::var_os("PATH")? };
    let folders = std::env::split_paths(&folders).filter(|folder| folder.is_absolute());
    folders.filter_map(|folder| which::which(folder.join(name)).ok()).find(is_outside)
}
