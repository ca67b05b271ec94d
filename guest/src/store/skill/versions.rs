//! The folders `skills/versions/<digest>`, which hosts mount. Each appears whole and never changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io,
    path::Path,
};

use super::{
    content::{Content, MAX_FILES, MAX_SKILL_BYTES, folders_of},
    name::Digest,
};
use crate::{
    platform::{in_words, stat, sync_folder, sync_parent, write_at},
    problem::{Problem, Result},
    store::home::Home,
};

const VERSIONS: &str = "skills/versions";
/// The host's lock makes one name enough. What a kill leaves here goes with the next write.
const STAGING: &str = "skills/staging";
/// What running a skill's script leaves, where a shell is not confined. Python would load it in place of the source, so
/// it is removed and not passed over.
const BYTECODE: &str = "__pycache__";

pub fn folder(digest: &Digest) -> String {
    format!("{VERSIONS}/{digest}")
}

pub fn all(home: &Home) -> Result<Vec<Digest>> {
    Ok(home.names(VERSIONS)?.into_iter().filter_map(|name| name.try_into().ok()).collect())
}

/// Reads a version's files, or says why they are not what `digest` names.
pub fn read(home: &Home, digest: &Digest) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let folder = folder(digest);
    let explain = |error: io::Error| format!("{folder}: {}", in_words(&error));
    let mut content = Content { files: read_tree(&home.path(&folder)).map_err(explain)?, ..Content::default() };
    if content.digest() == *digest {
        return Ok(content.files);
    }
    let is_bytecode = |path: &String, _: &mut Vec<u8>| path.split('/').any(|name| name == BYTECODE);
    let bytecode: Vec<_> = content.files.extract_if(.., is_bytecode).collect();
    if content.digest() != *digest {
        return Err(format!("{folder}: the files were changed, and no longer match their digest"));
    }
    bytecode.iter().try_for_each(|(path, _)| remove_tree(&home.path(&folder).join(path))).map_err(explain)?;
    Ok(content.files)
}

fn read_tree(root: &Path) -> io::Result<BTreeMap<String, Vec<u8>>> {
    if !fs::symlink_metadata(root)?.is_dir() {
        return Err(io::Error::other("not a folder"));
    }
    let (mut files, mut bytes, mut folders) = (BTreeMap::new(), 0, vec![String::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let path = format!("{folder}{}", entry?.file_name().to_string_lossy());
            let metadata = fs::symlink_metadata(root.join(&path))?;
            if metadata.is_dir() {
                folders.push(path + "/");
                continue;
            }
            if !metadata.is_file() {
                return Err(io::Error::other(format!("{path} is not a regular file")));
            }
            if stat(root.join(&path).to_string_lossy().into())?.has_other_names {
                return Err(io::Error::other(format!("{path} is a hard link")));
            }
            bytes += metadata.len();
            if bytes > MAX_SKILL_BYTES || files.len() == MAX_FILES {
                return Err(io::Error::other("it holds more than a skill can"));
            }
            let content = fs::read(root.join(&path))?;
            files.insert(path, content);
        }
    }
    Ok(files)
}

/// Makes sure that the version is on disk and intact. A damaged one is replaced.
pub fn store(home: &Home, digest: &Digest, content: &Content) -> Result<()> {
    if read(home, digest).is_ok() {
        return Ok(());
    }
    let (staging, target) = (home.path(STAGING), home.path(&folder(digest)));
    let write = || {
        remove_tree(&staging)?;
        fs::create_dir(&staging)?;
        let folders: BTreeSet<&str> = content.files.keys().flat_map(|path| folders_of(path)).collect();
        folders.iter().try_for_each(|folder| fs::create_dir(staging.join(folder)))?;
        for (path, bytes) in &content.files {
            // Where the file system ignores case, this keeps one file from silently replacing another.
            let file = File::create_new(staging.join(path))?;
            write_at(&file, bytes, 0)?;
            file.sync_all()?;
        }
        folders.iter().try_for_each(|folder| sync_folder(&staging.join(folder)))?;
        sync_folder(&staging)?;
        fs::create_dir_all(home.path(VERSIONS))?;
        remove_tree(&target)?;
        fs::rename(&staging, &target)?;
        sync_parent(&target)
    };
    write().map_err(|error| Problem::io(folder(digest), &error))
}

pub fn discard(home: &Home, digest: &Digest) -> Result<()> {
    let staging = home.path(STAGING);
    // Moved first, so that a kill leaves no part of a version under its digest.
    let discard = || {
        remove_tree(&staging)?;
        fs::rename(home.path(&folder(digest)), &staging)?;
        remove_tree(&staging)
    };
    discard().map_err(|error| Problem::io(folder(digest), &error))
}

/// Removes what a killed process left half-made.
pub fn tidy(home: &Home) -> Result<()> {
    remove_tree(&home.path(STAGING)).map_err(|error| Problem::io(STAGING, &error))
}

/// `fs::remove_dir_all` does not work under jco.
fn remove_tree(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
        Ok(metadata) if metadata.is_dir() => {
            let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
            entries.iter().try_for_each(|entry| remove_tree(entry))?;
            fs::remove_dir(path)
        }
        Ok(_) => fs::remove_file(path),
    }
}
