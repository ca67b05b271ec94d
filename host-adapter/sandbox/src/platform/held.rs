//! Windows neither replaces nor removes a file that another program has open, as git and virus scanners often do for a moment.

use std::{
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(10);
const ERROR_SHARING_VIOLATION: i32 = 32;

/// Makes a change. On Windows it is tried again, for a while, as long as its outcome says that the file `is_held`.
pub fn until_free<T>(is_held: impl Fn(&T) -> bool, mut change: impl FnMut() -> T) -> T {
    let began = Instant::now();
    loop {
        let outcome = change();
        if !cfg!(windows) || !is_held(&outcome) || began.elapsed() > PATIENCE {
            return outcome;
        }
        thread::sleep(PAUSE);
    }
}

/// The same for a call of the system's.
pub fn once_free(change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied || error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
    };
    until_free(|outcome: &io::Result<()>| outcome.as_ref().is_err_and(is_held), change)
}

/// Puts a draft in a file's place.
#[doc(hidden)]
pub fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut left = Some(draft.into_temp_path());
    once_free(|| {
        left.take().map_or(Ok(()), |draft| draft.persist(path)).map_err(|failed| {
            left = Some(failed.path);
            failed.error
        })
    })
}
