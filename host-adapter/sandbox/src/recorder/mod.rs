//! Performs the component's tasks on a run's files.

mod files;
mod git;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use teamcell_contract::{Found, Operation, Task, WorkCopy};

use self::git::Repository;
use crate::{
    Error, Grant, Home, Lock, Plugin, Result, Workspace, decode, encode, error::At, folder::Folder, journal, platform,
};

/// Keeps what one run changes in a git repository of the home's, one for each workspace, and makes its copies.
pub struct Recorder {
    plugin: Plugin,
    home: Home,
    workspace: PathBuf,
    repository: PathBuf,
    copies: PathBuf,
}

impl Recorder {
    /// `cwd` is that of the run's spec.
    pub fn new(plugin: &Plugin, home: &Home, run: &str, cwd: &str) -> Result<Self> {
        let repository = home.path().join("changes").join(format!("{:.32x}.git", Sha256::digest(cwd)));
        let copies = journal::find(home, run)?.join("copies");
        Ok(Self { plugin: plugin.clone(), home: home.clone(), workspace: cwd.into(), repository, copies })
    }

    /// Returns what came of the task, and the answer if it is a query's. It may change the workspace only at `writes`,
    /// where the empty path is all of it.
    pub fn perform(&self, task: &Task, writes: &[String]) -> (Found, Vec<u8>) {
        let failed = |error: Error| (Found { error: Some(error.to_string()), ..Found::default() }, Vec::new());
        self.try_to(task, writes).unwrap_or_else(failed)
    }

    fn try_to(&self, task: &Task, writes: &[String]) -> Result<(Found, Vec<u8>)> {
        let repository = Repository::open(&self.repository, &self.workspace)?;
        let _turn = (!writes.is_empty()).then(|| Lock::take(&self.home.path().join("files.lock"))).transpose()?;
        let mut instance = self.plugin.instantiate(&Grant::coordinator())?;
        let work = instance.changes(|guest, cx| guest.task().call_open(cx, &encode(task)))?;
        let mut reply: Result<Vec<u8>, String> = Ok(Vec::new());
        loop {
            let given = reply.as_deref().map_err(String::as_str);
            let (operation, bytes) = instance.changes(|guest, cx| guest.task().call_step(cx, work, given).map(Ok))?;
            reply = match decode(&operation)? {
                Operation::Done(found) => return Ok((*found, bytes)),
                operation => self.operate(&repository, operation, bytes, writes).map_err(|error| error.to_string()),
            };
        }
    }

    fn operate(
        &self,
        repository: &Repository,
        operation: Operation,
        bytes: Vec<u8>,
        writes: &[String],
    ) -> Result<Vec<u8>> {
        let path = platform::path_from(&bytes);
        let writable = |copy: &Option<String>| match copy {
            None if !writes.iter().any(|folder| path.starts_with(folder)) => {
                Err(Error::Grant(format!("{} may not be changed", path.display())))
            }
            _ => self.folder(copy.as_deref()),
        };
        match operation {
            Operation::Git { command, ids, copy } => {
                let index = copy.as_ref().map(|copy| self.copy(copy)).transpose()?.map(|it| it.with_extension("index"));
                return repository.run(&command, &ids, &bytes, index, || Ok(self.folder(copy.as_deref())?.real));
            }
            Operation::Read { path } => return git::read(&self.workspace, &path),
            Operation::Put { copy, mode, id } => {
                files::put(&writable(&copy)?, path, &mode, |to| repository.copy(&id, to))?
            }
            Operation::Remove { copy } => files::remove(&writable(&copy)?, path)?,
            Operation::Lend { copy } => files::lend(&self.folder(None)?, &self.folder(Some(&copy))?, path)?,
            Operation::Make { copy } => {
                let folder = self.discard(&copy)?;
                platform::create_private(&folder).at(&folder)?;
                return Ok(folder.into_os_string().into_encoded_bytes());
            }
            Operation::Discard { copy } => drop(self.discard(&copy)?),
            Operation::Forget => remove_all(&self.repository).at(&self.repository)?,
            other => return Err(Error::Component(format!("it asks for {other:?}"))),
        }
        Ok(Vec::new())
    }

    /// `grant` as it holds in a copy. One that is not for a copy, or lacks the copy that it is for, is refused.
    pub fn place(&self, grant: &Grant, copy: Option<&WorkCopy>) -> Result<Grant> {
        match (grant.isolation(), copy) {
            (None, None) => Ok(grant.clone()),
            (Some(_), Some(WorkCopy { name, links })) => grant.in_copy(&self.copy(name)?, links),
            _ => Err(Error::Grant("the role was not granted the folder that it is to work in".into())),
        }
    }

    fn copy(&self, name: &str) -> Result<PathBuf> {
        let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_name.then(|| self.copies.join(name)).ok_or_else(|| Error::Grant(format!("{name:?} names no copy")))
    }

    fn folder(&self, copy: Option<&str>) -> Result<Folder> {
        match copy {
            Some(name) => Folder::open(&self.copy(name)?),
            None => Ok(Workspace::open(&self.workspace, &self.home, &self.plugin)?.folder),
        }
    }

    fn discard(&self, name: &str) -> Result<PathBuf> {
        let (folder, gone) =
            (
                self.copy(name)?,
                |error: io::Error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) },
            );
        fs::remove_file(folder.with_extension("index"))
            .or_else(gone)
            .and_then(|()| remove_all(&folder).or_else(gone))
            .at(&folder)?;
        Ok(folder)
    }
}

/// Removes a folder that git or a role's tools have used. Some leave folders and files that their owner cannot change.
pub fn remove_all(folder: &Path) -> io::Result<()> {
    fn unlock(folder: &Path) {
        for entry in platform::make_private(folder).and_then(|()| fs::read_dir(folder)).into_iter().flatten().flatten()
        {
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => unlock(&entry.path()),
                Ok(kind) if kind.is_file() => drop(platform::make_removable(&entry.path())),
                _ => {}
            }
        }
    }
    fs::remove_dir_all(folder).or_else(|_| {
        unlock(folder);
        fs::remove_dir_all(folder)
    })
}
