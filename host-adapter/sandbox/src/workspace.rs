use std::path::{Path, PathBuf};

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

    /// Checks one entry of a role's `writes`. It need not exist yet, but no link may make it mean another place.
    pub(crate) fn check_writable(&self, relative: &str) -> Result<(), String> {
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
                Ok(found) if !found.is_dir() => {
                    return Err(format!("{} is not a folder; name the folder that holds it", path.display()));
                }
                _ => {}
            }
        }
        if path.extension().is_some() && !path.exists() {
            return Err("it looks like a file; name the folder that holds it, or create it if it is a folder".into());
        }
        Ok(())
    }
}
