//! Reads a workspace's own teams, skills, subagents and instructions. The component decides what they mean.

use std::io::{self, Read};

use cap_fs_ext::OpenOptionsSyncExt;
use cap_std::fs::{Dir, OpenOptions};

use crate::{Instance, Result, Workspace, platform, wit::exports::teamcell::plugin::roster::Found};

const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_BYTES: u64 = 32 << 20;
const MAX_ENTRIES: usize = 5000;
/// Also ends a loop of links.
const MAX_DEPTH: usize = 16;

impl Workspace {
    /// Gives a store instance this workspace's own files, as they are now.
    pub fn show_to(&self, store: &mut Instance) -> Result<()> {
        let mut walk = Walk { dir: self.folder.dir()?, files: Vec::new(), entries: 0, bytes: 0 };
        for name in ["AGENTS.md", "CLAUDE.md", ".teamcell"] {
            if walk.dir.symlink_metadata(name).is_ok() {
                walk.visit(name.into());
            }
        }
        if walk.entries > MAX_ENTRIES || walk.bytes > MAX_BYTES {
            let why = format!("it holds more than {MAX_ENTRIES} files or {} MiB", MAX_BYTES >> 20);
            walk.files.retain(|file| !file.path.starts_with(".teamcell"));
            walk.files.push(Found { path: ".teamcell".into(), content: Err(why), executable: false });
        }
        store.presets(|presets, cx| presets.call_set_project(cx, &walk.files).map(Ok))
    }
}

/// `dir` follows a link only while it stays beneath the workspace.
struct Walk {
    dir: Dir,
    files: Vec<Found>,
    entries: usize,
    bytes: u64,
}

impl Walk {
    fn visit(&mut self, path: String) {
        self.entries += 1;
        if self.entries <= MAX_ENTRIES
            && self.bytes <= MAX_BYTES
            && let Err(error) = self.read(&path)
        {
            let is_link = error.kind() == io::ErrorKind::PermissionDenied && error.raw_os_error().is_none();
            let why = if is_link { "a link that leaves the workspace".into() } else { error.to_string() };
            self.files.push(Found { path, content: Err(why), executable: false });
        }
    }

    fn read(&mut self, path: &str) -> io::Result<()> {
        let found = self.dir.metadata(path)?;
        if found.is_dir() && path.starts_with(".teamcell") && path.matches('/').count() < MAX_DEPTH {
            let names = self.dir.read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
            names
                .iter()
                .filter(|name| *name != ".git")
                .for_each(|name| self.visit(format!("{path}/{}", name.display())));
        } else if !found.is_file() {
            return Err(io::Error::other("not a regular file"));
        } else if found.len() > MAX_FILE_BYTES {
            return Err(io::Error::other(format!("larger than {} MiB", MAX_FILE_BYTES >> 20)));
        } else {
            let (file, mut content) =
                (self.dir.open_with(path, OpenOptions::new().read(true).nonblock(true))?.into_std(), Vec::new());
            self.bytes += (&file).take(MAX_FILE_BYTES).read_to_end(&mut content)? as u64;
            let executable = platform::is_executable(&file.metadata()?);
            self.files.push(Found { path: path.into(), content: Ok(content), executable });
        }
        Ok(())
    }
}
