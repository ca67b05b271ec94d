use std::{
    io,
    path::{Path, PathBuf},
};

use crate::Problem;

/// The result of anything in this library.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What can go wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The component said no. The instance can still be used.
    #[error("{}", .0.message)]
    Problem(Problem),
    /// The instance is dead and refuses all further calls. A new one works.
    #[error("the component stopped: {0}")]
    Trap(String),
    /// The bytes are not a component that this host will run.
    #[error("the component is refused: {0}")]
    Component(String),
    /// What was asked for cannot be granted.
    #[error("{0}")]
    Grant(String),
    /// The workspace cannot be used.
    #[error("{0}")]
    Workspace(String),
    /// There is no run with this id.
    #[error("there is no run {0:?}; `teamcell runs list` shows them")]
    UnknownRun(String),
    /// Another process is driving the run with this id.
    #[error("run {0} is being driven by another process")]
    Busy(String),
    /// A record could not be made durable, so nothing was done on its word. The run can be resumed.
    #[error("the journal {} cannot be written: {}", path.display(), in_words(error))]
    Journal {
        /// The journal.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// A file could not be used.
    #[error("{}: {}", path.display(), in_words(error))]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
}

impl Error {
    /// A stable word for programs, as a [`Problem`] has.
    pub fn code(&self) -> &str {
        match self {
            Self::Problem(problem) => &problem.code,
            Self::Workspace(_) => "invalid-workspace",
            Self::UnknownRun(_) => "unknown-run",
            Self::Busy(_) => "run-busy",
            Self::Journal { .. } => "journal-unwritable",
            Self::Grant(_) => "not-granted",
            Self::Trap(_) | Self::Component(_) | Self::Io { .. } => "failed",
        }
    }
}

/// What the system said, without its number.
fn in_words(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull => "no space left on the disk".into(),
        io::ErrorKind::QuotaExceeded => "no space left in the disk quota".into(),
        io::ErrorKind::FileTooLarge => "no space left under the limit on a file's size".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

/// Names the file in an I/O error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| Error::Io { path: path.into(), error })
    }
}
