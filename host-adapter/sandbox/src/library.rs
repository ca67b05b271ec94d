use std::{
    collections::BTreeMap,
    io::{self, Read},
    path::Path,
    sync::{Mutex, PoisonError},
};

use cap_fs_ext::{DirExt, FollowSymlinks, MetadataExt, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::fs::{Dir, OpenOptions};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use teamcell_contract::PinnedSkill;

use crate::{
    Error, Home, Result,
    error::At,
    folder::{Folder, open_regular},
    platform,
};

/// An import takes no more, so a larger version was tampered with, and is not worth hashing.
const MAX_BYTES: u64 = 64 << 20;
const MAX_PATH_CHARS: usize = 512;

/// One version of a skill.
#[derive(Debug, Clone, Deserialize)]
pub struct SkillVersion {
    /// It is mounted at `/skills/<name>`.
    pub name: String,
    /// Names its folder in the library.
    pub digest: String,
}

/// The skill versions in a home. Each is opened and checked against its digest once, however many roles mount it.
pub struct Library {
    home: Home,
    opened: Mutex<BTreeMap<String, Folder>>,
    pub(crate) defers_faults: bool,
}

impl Library {
    /// The library of `home`.
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone(), opened: Mutex::default(), defers_faults: false }
    }

    /// With this library, a role with a damaged skill still gets a grant, from which no instance can be built.
    pub fn deferring_faults(self) -> Self {
        Self { defers_faults: true, ..self }
    }

    /// A project's skill is stored as a run is prepared, and the guest cannot set modes.
    pub(crate) fn make_executable(&self, skill: &PinnedSkill) -> Result<()> {
        let paths = skill.of_project.iter().flatten().map(|path| format!("{}/{path}", skill.digest));
        make_executable(&self.home, &Vec::from_iter(paths))
    }

    /// Opens a version that the guest named, trusting neither the name nor the digest.
    pub(crate) fn version(&self, skill: &SkillVersion) -> Result<Folder> {
        let SkillVersion { name, digest } = skill;
        let refuse = |why: String| Error::Grant(format!("the skill {name:?} cannot be mounted: {why}"));
        if name.is_empty() || !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            return Err(refuse("that is not a skill's name".into()));
        }
        if digest.len() != 64 || !digest.bytes().all(|byte| matches!(byte, b'a'..=b'f' | b'0'..=b'9')) {
            return Err(refuse(format!("{digest:?} is not a digest")));
        }
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(folder) = opened.get(digest) {
            return Ok(folder.clone());
        }
        let root = Folder::open(&self.home.path().join("skills"));
        let root = root.map_err(|error| refuse(error.to_string()))?;
        let relative = Path::new("versions").join(digest);
        let damaged = |why| refuse(format!("{why}; import the skill again to repair it"));
        let folder = root.beneath(&relative, false).map_err(|error| match root.real.join(&relative) {
            path if path.is_symlink() => damaged(format!("{} is a symbolic link", path.display())),
            _ => damaged(error.to_string()),
        })?;
        verify(&folder, digest).map_err(|error| damaged(error.to_string()))?;
        opened.insert(digest.clone(), folder.clone());
        Ok(folder)
    }
}

/// Checks what a preopen does not: a mount follows hard links, blocks on a pipe, and knows nothing of digests.
/// The guest has checked too, but the manifest's digests must not rest on its word.
fn verify(folder: &Folder, digest: &str) -> Result<()> {
    let mut found = Found { root: &folder.real, files: BTreeMap::new(), bytes_left: MAX_BYTES };
    found.folder(&folder.dir()?, "")?;
    let matches = |files: &BTreeMap<String, String>| {
        let listing: String = files.iter().map(|(path, hash)| format!("{path}\0{hash}\n")).collect();
        format!("{:x}", Sha256::digest(listing)) == digest
    };
    if matches(&found.files) {
        return Ok(());
    }
    // An unconfined shell that ran a script of the skill has left this, and Python would load it in place of the source.
    let bytecode: Vec<_> =
        found.files.extract_if(.., |path, _| path.split('/').any(|it| it == "__pycache__")).collect();
    if matches(&found.files) {
        let dir = folder.dir()?;
        let remove = |path| dir.remove_file(path).or_else(|error| if dir.exists(path) { Err(error) } else { Ok(()) });
        return bytecode.iter().try_for_each(|(path, _)| remove(path)).at(&folder.real);
    }
    Err(io::Error::other("it no longer matches its digest")).at(&folder.real)
}

struct Found<'a> {
    root: &'a Path,
    /// Each file's SHA-256, by its relative path.
    files: BTreeMap<String, String>,
    bytes_left: u64,
}

impl Found<'_> {
    fn folder(&mut self, dir: &Dir, prefix: &str) -> Result<()> {
        let here = self.root.join(prefix);
        for entry in dir.entries().at(&here)? {
            let name = entry.at(&here)?.file_name();
            let (path, real) = (format!("{prefix}{}", name.to_string_lossy()), here.join(&name));
            let found = dir.symlink_metadata(&name).at(&real)?;
            let fault = if found.is_symlink() {
                "it is a symbolic link"
            } else if name.to_str().is_none() || path.chars().count() > MAX_PATH_CHARS {
                "no skill has such a path"
            } else if found.is_dir() {
                self.folder(&dir.open_dir_nofollow(&name).at(&real)?, &format!("{path}/"))?;
                continue;
            } else if !found.is_file() {
                "it is not a regular file"
            } else if found.nlink() > 1 {
                "it is a hard link"
            } else if found.len() > self.bytes_left {
                "it is larger than a skill can be"
            } else {
                let file =
                    dir.open_with(&name, OpenOptions::new().read(true).nonblock(true).follow(FollowSymlinks::No));
                let mut hash = Sha256::new();
                self.bytes_left -= io::copy(&mut file.at(&real)?.take(self.bytes_left), &mut hash).at(&real)?;
                self.files.insert(path, format!("{:x}", hash.finalize()));
                continue;
            };
            return Err(io::Error::other(fault)).at(&real);
        }
        Ok(())
    }
}

/// The guest names the files, so they are opened beneath a handle on the versions.
pub(crate) fn make_executable(home: &Home, paths: &[String]) -> Result<()> {
    if paths.is_empty() {
        return Ok(());
    }
    let versions = Folder::open(&home.path().join("skills"))?.beneath(Path::new("versions"), false)?;
    let dir = versions.dir()?;
    paths.iter().try_for_each(|path| {
        open_regular(&dir, path).and_then(|file| platform::set_executable(&file, true)).at(&versions.real.join(path))
    })
}
