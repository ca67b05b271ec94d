//! Changes single files of a workspace or a copy, and follows no link on the way.

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::Stdio,
};

use cap_std::fs::{Dir, OpenOptions};

use crate::{
    Error, Result,
    error::At,
    folder::{Folder, open_regular},
    platform,
};

/// The record leaves such names out, so one that a kill has left is never taken for a change.
const DRAFT: &str = ".teamcell-merge.draft";

/// `content` writes the file's bytes, or returns them if it is given a pipe.
pub fn put(root: &Folder, path: &Path, mode: &str, content: impl Fn(Stdio) -> Result<Vec<u8>>) -> Result<()> {
    let (dir, real, name) = parent(root, path, true)?;
    let _ = dir.remove_file(DRAFT);
    if mode == "120000" {
        platform::link(&dir, &real, platform::path_from(&content(Stdio::piped())?), DRAFT.as_ref()).at(path)?;
    } else {
        let draft = dir.open_with(DRAFT, OpenOptions::new().write(true).create_new(true)).at(path)?.into_std();
        if let Ok(original) = open_regular(&dir, name) {
            platform::copy_mode(&original, &draft).at(path)?;
        }
        platform::set_executable(&draft, mode == "100755").at(path)?;
        content(draft.try_clone().at(path)?.into())?;
        draft.sync_all().at(path)?;
    }
    let _ = dir.remove_dir(name);
    platform::once_free(|| dir.rename(DRAFT, &dir, name)).and_then(|()| platform::sync_folder(&real)).at(path)
}

pub fn remove(root: &Folder, path: &Path) -> Result<()> {
    let (dir, real, name) = parent(root, path, false)?;
    platform::once_free(|| dir.remove_file(name)).and_then(|()| platform::sync_folder(&real)).at(path)?;
    // Windows removes no folder that is open.
    drop(dir);
    let is_removed =
        |folder: &&Path| parent(root, folder, false).is_ok_and(|(dir, _, name)| dir.remove_dir(name).is_ok());
    path.ancestors().skip(1).take_while(is_removed).for_each(drop);
    Ok(())
}

pub fn lend(workspace: &Folder, copy: &Folder, path: &Path) -> Result<()> {
    let ((from, _, name), (to, real, _)) = (parent(workspace, path, false)?, parent(copy, path, true)?);
    let lent = match from.symlink_metadata(name).at(path)?.file_type() {
        kind if kind.is_dir() => platform::link(&to, &real, &workspace.real.join(path), name.as_ref()),
        kind if kind.is_symlink() => {
            from.read_link_contents(name).and_then(|target| platform::link(&to, &real, &target, name.as_ref()))
        }
        _ => open_regular(&from, name).and_then(|mut original| {
            let mut file = to.open_with(name, OpenOptions::new().write(true).create_new(true))?.into_std();
            platform::copy_mode(&original, &file).and_then(|()| io::copy(&mut original, &mut file)).map(drop)
        }),
    };
    lent.at(path)
}

fn parent<'a>(root: &Folder, path: &'a Path, create: bool) -> Result<(Dir, PathBuf, &'a OsStr)> {
    // The second is its short name on Windows.
    let in_git = path
        .iter()
        .any(|name| name.eq_ignore_ascii_case(".git") || (cfg!(windows) && name.eq_ignore_ascii_case("git~1")));
    let parts = path.parent().zip(path.file_name()).filter(|_| !in_git);
    let (folder, name) = parts.ok_or_else(|| Error::Grant(format!("{} may not be changed", path.display())))?;
    let folder = root.beneath(folder, create)?;
    Ok((folder.dir()?, folder.real, name))
}
