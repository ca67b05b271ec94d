//! A run's folder: `events.jsonl`, and the `lock` that whoever drives the run holds.

use std::{
    fs::{File, TryLockError},
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::{Error, Home, Lock, Result, error::At, platform};

pub(crate) const EVENTS: &str = "events.jsonl";
const LOCK: &str = "lock";
/// About how much of a journal is in memory at once while it is read.
const PART_BYTES: u64 = 1 << 20;

/// The journal of a run that this process drives.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    /// Records that wait to be written with the next ones.
    held: String,
    unsynced: bool,
    /// Set when a write fails. The coordinator is then ahead of the journal, and nothing more may be written.
    broken: bool,
    _lock: File,
}

/// Makes the folder of a new run, whose name is the run's id. It is removed again unless it is kept.
pub(crate) fn create(home: &Home) -> Result<tempfile::TempDir> {
    let runs = home.path().join("runs");
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-").to_string();
    let folder = tempfile::Builder::new().prefix(&time).rand_bytes(4).tempdir_in(&runs).at(&runs)?;
    File::create(folder.path().join(EVENTS)).at(folder.path())?;
    Ok(folder)
}

/// Puts a new run's folder on disk. Most file systems have done that already, once its journal is synced.
pub(crate) fn sync_folder(folder: &Path) -> Result<()> {
    folder.ancestors().take(2).try_for_each(|synced| platform::sync_folder(synced).at(synced))
}

/// The folder of the run `id`, which a user may have typed.
pub(crate) fn find(home: &Home, id: &str) -> Result<PathBuf> {
    let folder = home.path().join("runs").join(id);
    let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
    if is_id && folder.join(EVENTS).is_file() { Ok(folder) } else { Err(Error::UnknownRun(id.into())) }
}

/// Each call gives the journal's next part. One that does not end with a whole line is the last.
pub(crate) fn parts(folder: &Path) -> Result<impl FnMut() -> Result<Vec<u8>>> {
    let path = folder.join(EVENTS);
    let mut reader = BufReader::new(File::open(&path).at(&path)?);
    Ok(move || {
        let mut part = Vec::new();
        reader.by_ref().take(PART_BYTES).read_to_end(&mut part).at(&path)?;
        reader.read_until(b'\n', &mut part).at(&path)?;
        Ok(part)
    })
}

pub(crate) fn is_driven(folder: &Path) -> bool {
    File::open(folder.join(LOCK)).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl Journal {
    pub fn take(folder: &Path, id: &str) -> Result<Self> {
        let (lock_path, path) = (folder.join(LOCK), folder.join(EVENTS));
        let lock = Lock::file(&lock_path)?;
        // `is_driven` holds the lock for an instant, which must not look like a driver.
        for tries_left in (0..10).rev() {
            match lock.try_lock() {
                Ok(()) => break,
                Err(TryLockError::Error(error)) => return Err(error).at(&lock_path),
                Err(TryLockError::WouldBlock) if tries_left == 0 => return Err(Error::Busy(id.into())),
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(20)),
            }
        }
        let file = File::options().append(true).open(&path).at(&path)?;
        Ok(Self { path, file, held: String::new(), unsynced: false, broken: false, _lock: lock })
    }

    /// Cuts off a torn last line.
    pub fn keep(&mut self, length: u64) -> Result<()> {
        // Windows cuts no file through a handle that only appends.
        File::options().write(true).open(&self.path).and_then(|file| file.set_len(length)).at(&self.path)
    }

    /// Keeps `records` for the next [`append`](Self::append).
    pub fn hold(&mut self, records: &[String]) {
        self.held.reserve(records.iter().map(|record| record.len() + 1).sum());
        self.held.extend(records.iter().flat_map(|record| [record, "\n"]));
    }

    /// Appends `records`. With `sync`, everything appended so far is on disk when this returns.
    pub fn append(&mut self, records: &[String], sync: bool) -> Result<()> {
        let written = self.write(records, sync);
        self.broken = written.is_err();
        written.map_err(|error| Error::Journal { path: self.path.clone(), error })
    }

    fn write(&mut self, records: &[String], sync: bool) -> io::Result<()> {
        if self.broken {
            return Err(io::Error::other("an earlier write failed"));
        }
        self.hold(records);
        if !self.held.is_empty() {
            self.unsynced = true;
            self.file.write_all(std::mem::take(&mut self.held).as_bytes())?;
        }
        if sync && self.unsynced {
            self.file.sync_data()?;
            self.unsynced = false;
        }
        Ok(())
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.write(&[], false).ok();
    }
}
