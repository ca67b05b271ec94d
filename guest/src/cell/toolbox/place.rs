//! A path within one of the cell's mounts.

use std::io;

use crate::{
    platform::{self, Listing},
    team::spelling::{WORKSPACE, beneath},
};

/// The workspace or one skill.
pub struct Root {
    pub path: String,
    pub real: String,
    /// What goes before a relative path when it is printed. Empty for the workspace.
    pub shown: String,
}

/// A path within a root. It need not exist.
#[derive(Clone)]
pub struct Place<'a> {
    pub root: &'a Root,
    /// Without `.` or `..`; empty for the root itself.
    pub relative: String,
}

impl Place<'_> {
    pub fn is_skill(&self) -> bool {
        self.root.path != WORKSPACE
    }

    pub fn name(&self) -> &str {
        self.relative.rsplit('/').next().unwrap_or_default()
    }

    pub fn join(&self, name: &str) -> Self {
        let relative = if self.relative.is_empty() { name.to_owned() } else { [&self.relative, name].join("/") };
        Self { root: self.root, relative }
    }

    /// The workspace or the skill that it is in.
    pub fn top(&self) -> Self {
        Self { root: self.root, relative: String::new() }
    }

    pub fn parent(&self) -> Option<Self> {
        let parent = self.relative.rsplit_once('/').map_or("", |(parent, _)| parent);
        (!self.relative.is_empty()).then(|| Self { root: self.root, relative: parent.to_owned() })
    }

    /// This path as seen from `folder`, if it is within it.
    pub fn within(&self, folder: &Place) -> Option<&str> {
        beneath(&self.relative, &folder.relative)
    }

    /// The `/./` keeps wasi-libc from choosing a writable subfolder's preopen, out of which no link may lead, not even
    /// to the rest of the workspace.
    pub fn for_reading(&self) -> String {
        format!("{}/./{}", self.base(), self.relative)
    }

    pub fn for_writing(&self) -> String {
        format!("{}/{}", self.base(), self.relative)
    }

    pub fn list(&self) -> io::Result<Listing> {
        platform::list(self.base(), &self.relative)
    }

    /// The root's preopen, or its real path in unit tests, which run natively.
    pub fn base(&self) -> &str {
        if cfg!(test) { &self.root.real } else { &self.root.path }
    }
}

/// A form that works in every file tool and, for a role that has one, in the shell.
impl std::fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.root.shown.as_str(), self.relative.as_str()) {
            ("", "") => f.write_str("."),
            ("", path) | (path, "") => f.write_str(path),
            (root, path) => write!(f, "{root}/{path}"),
        }
    }
}
