//! What one attempt's tools keep from call to call.

use std::{
    cell::{OnceCell, RefCell},
    io,
    path::Path,
};

use tempfile::TempDir;

use crate::platform::{self, Supervisor};

#[derive(Default)]
pub struct Temporary {
    /// Made when it is first needed.
    folder: OnceCell<TempDir>,
    pub(crate) supervisor: RefCell<Option<Supervisor>>,
    /// The URL that it last fetched, with its text.
    pub page: RefCell<Option<(String, String)>>,
}

impl Drop for Temporary {
    fn drop(&mut self) {
        self.supervisor.take();
        let _ = self.folder.take().map(|folder| teamcell_host::remove_all(&folder.keep()));
    }
}

impl Temporary {
    /// Whether dropping it takes no time.
    pub(crate) fn is_unused(&self) -> bool {
        self.folder.get().is_none() && self.supervisor.borrow().is_none()
    }

    /// `furnish` is called on a folder that is new.
    pub fn path(&self, furnish: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<&Path> {
        if let Some(folder) = self.folder.get() {
            return Ok(folder.path());
        }
        let folder = platform::private_temporary()?;
        furnish(folder.path())?;
        Ok(self.folder.get_or_init(|| folder).path())
    }
}
