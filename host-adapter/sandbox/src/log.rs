//! Reads a run's journal as a transcript.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::PathBuf,
};

use crate::{Grant, Home, Instance, Plugin, Result, error::At, journal};

const PART_BYTES: usize = 1 << 20;

/// A transcript that can be read while the run goes on.
pub struct Log {
    path: PathBuf,
    reader: BufReader<File>,
    instance: Instance,
}

impl Log {
    /// Of the run `id`, from its start.
    pub fn open(plugin: &Plugin, home: &Home, id: &str) -> Result<Self> {
        let path = journal::find(home, id)?.join(journal::EVENTS);
        let reader = BufReader::new(File::open(&path).at(&path)?);
        Ok(Self { path, reader, instance: plugin.instantiate(&Grant::coordinator())? })
    }

    /// The next part as `text` or `json`, of one role or of all. There is none until the journal has more whole lines.
    pub fn read(&mut self, role: Option<&str>, format: &str) -> Result<Option<String>> {
        let (mut part, mut whole) = (Vec::new(), 0);
        while whole < PART_BYTES
            && self.reader.read_until(b'\n', &mut part).at(&self.path)? > 0
            && part.ends_with(b"\n")
        {
            whole = part.len();
        }
        self.reader.seek_relative(whole as i64 - part.len() as i64).at(&self.path)?;
        let read = || self.instance.orchestration(|guest, cx| guest.call_transcript(cx, &part[..whole], role, format));
        (whole > 0).then(read).transpose()
    }
}
