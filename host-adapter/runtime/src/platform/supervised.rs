//! Our end of a shell's supervisor.

use std::{
    io::{self, Read},
    path::Path,
    process::{Child, Stdio},
};

use super::{Task, system::Input};

pub struct Supervisor {
    pub process: Child,
    /// Closing it ends the supervisor, and all that it started.
    pub input: Option<Input>,
    built_for: Mounted,
}

/// A grant, and what was at each of its paths: a mount does not follow a folder that is replaced.
type Mounted = (String, Vec<Option<Birth>>);
/// A file's number, which a later one may get again, and when it was made, which not every file system keeps.
type Birth = (u64, i64, u32);

/// The standard library does not know that time in a static build.
#[cfg(target_os = "linux")]
fn birth(path: &Path) -> Option<Birth> {
    use rustix::fs::{AtFlags, CWD, StatxFlags, statx};
    let found = statx(CWD, path, AtFlags::empty(), StatxFlags::INO | StatxFlags::BTIME).ok()?;
    Some((found.stx_ino, found.stx_btime.tv_sec, found.stx_btime.tv_nsec))
}

/// No supervisor stays here.
#[cfg(not(target_os = "linux"))]
fn birth(_: &Path) -> Option<Birth> {
    None
}

impl Supervisor {
    /// `kept` is the one that stayed after an earlier task.
    pub fn of(task: &Task, kept: Option<Self>, output: io::PipeWriter) -> io::Result<Self> {
        let paths = task.reach.iter().filter(|_| task.stays()).flat_map(|reach| reach.read.iter().chain(&reach.write));
        let built_for = (serde_json::to_string(&task.reach)?, paths.map(|path| birth(path)).collect());
        if let Some(mut kept) = kept
            && kept.built_for == built_for
            && kept.process.try_wait()?.is_none()
        {
            return Ok(kept);
        }
        let (input_end, input) = super::system::input()?;
        let process = super::supervisor()?.stdin(input_end).stdout(output).stderr(Stdio::piped()).spawn()?;
        Ok(Self { process, input: Some(input), built_for })
    }

    /// Waits for it to exit, and fails if it has something to say for itself.
    pub fn end(mut self) -> io::Result<Option<i32>> {
        let mut said = Vec::new();
        self.process.stderr.take().map(|mut errors| errors.read_to_end(&mut said)).transpose()?;
        let status = self.process.wait()?;
        if said.is_empty() { Ok(status.code()) } else { Err(io::Error::other(String::from_utf8_lossy(&said))) }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.input = None;
        let _ = self.process.wait();
    }
}
