//! Files that are handed to the guest, which cannot reach them itself.

use std::{fs, io, path::Path};

use anyhow::Result;
use teamcell_host::{is_executable, wit::exports::teamcell::plugin::roster::Found};
use walkdir::WalkDir;

use crate::exit::invalid;

/// No less than the guest takes of any kind of file.
const MAX_FILE_BYTES: u64 = 10 << 20;
const MAX_TOTAL_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 50_000;
/// Nobody keeps agents of their own here, and they can be vast.
const UNVISITED: [&str; 2] = [".git", "node_modules"];

#[derive(Default)]
pub struct Gathered {
    pub files: Vec<Found>,
    bytes: usize,
}

impl Gathered {
    /// Adds the file `real` under the name `path`.
    pub fn file(&mut self, real: &Path, path: String) -> Result<()> {
        let read = || {
            // Checked before opening, which for a FIFO would block.
            let metadata = fs::metadata(real)?;
            if !metadata.is_file() {
                return Err(io::Error::other("not a regular file"));
            }
            if metadata.len() > MAX_FILE_BYTES {
                return Err(io::Error::other(format!("larger than {} MiB", MAX_FILE_BYTES >> 20)));
            }
            Ok((fs::read(real)?, is_executable(&metadata)))
        };
        match read() {
            Ok((bytes, executable)) => self.push(real, Found { path, content: Ok(bytes), executable }),
            Err(error) => self.unread(real, path, &error.to_string()),
        }
    }

    /// The same, for a file that need not exist.
    pub fn optional(&mut self, real: &Path, path: String) -> Result<()> {
        match real.symlink_metadata().map_err(|error| error.kind()) {
            Err(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(()),
            _ => self.file(real, path),
        }
    }

    /// Adds what is beneath `root`, with `prefix` before each path. A file for which `unwanted` gives a reason is named
    /// but not read. Links are followed only if `follow`.
    pub fn tree(
        &mut self,
        root: &Path,
        prefix: &str,
        follow: bool,
        unwanted: impl Fn(&Path) -> Option<&'static str>,
    ) -> Result<()> {
        let name =
            |real: &Path| format!("{prefix}{}", teamcell_host::with_slashes(real.strip_prefix(root).unwrap_or(real)));
        let mut walk = WalkDir::new(root).follow_links(follow).sort_by_file_name().into_iter();
        while let Some(step) = walk.next() {
            let entry = match step {
                Ok(entry) => entry,
                Err(error) => {
                    let real = error.path().unwrap_or(root);
                    let why = error.io_error().map_or("a link to a folder above it".into(), ToString::to_string);
                    self.unread(real, name(real), &why)?;
                    continue;
                }
            };
            let (real, kind) = (entry.path(), entry.file_type());
            if real.is_dir() && (kind.is_dir() || entry.depth() == 0) {
                if follow && entry.depth() > 0 && UNVISITED.iter().any(|folder| entry.file_name() == *folder) {
                    walk.skip_current_dir();
                    self.unread(real, name(real), "this folder is not searched")?;
                }
            } else if let Some(why) = unwanted(real).or(kind.is_symlink().then_some("a link")) {
                self.unread(real, name(real), why)?;
            } else {
                self.file(real, name(real))?;
            }
        }
        Ok(())
    }

    fn unread(&mut self, real: &Path, path: String, why: &str) -> Result<()> {
        self.push(real, Found { path, content: Err(why.into()), executable: false })
    }

    fn push(&mut self, real: &Path, found: Found) -> Result<()> {
        self.bytes += found.content.as_ref().map_or(0, Vec::len);
        self.files.push(found);
        if self.files.len() > MAX_FILES || self.bytes > MAX_TOTAL_BYTES {
            let limits = format!("{MAX_FILES} files or {} MiB", MAX_TOTAL_BYTES >> 20);
            return Err(invalid("too-large", format!("{}: more than {limits} so far; name less", real.display())));
        }
        Ok(())
    }
}

/// Why a file cannot be a subagent. Hidden files stay unread, since that is where credentials are kept.
pub fn not_a_subagent(path: &Path) -> Option<&'static str> {
    let extension = path.extension().unwrap_or_default();
    if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
        Some("a hidden file")
    } else if ["yaml", "yml", "md"].iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)) {
        None
    } else {
        Some("not a .yaml, .yml or .md file")
    }
}
