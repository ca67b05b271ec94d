//! A bounded run of lines from a text file of any size.

use std::{
    fmt::Write,
    io::{self, BufRead, BufReader, Read},
};

use super::{
    Deadline, MAX_OUTPUT_BYTES, clip,
    file::{self, BOM, Opening},
    place::Place,
};
use crate::platform::Status;

/// A page ends within a line that is longer than this, since the end of the line may be gigabytes away.
const MAX_SCANNED_BYTES: usize = 1 << 20;

pub struct Page {
    /// The first line, counting from 1.
    pub offset: usize,
    pub limit: usize,
    pub max_line_bytes: usize,
    pub numbered: bool,
}

impl Page {
    pub fn of(&self, place: &Place, status: &Status) -> Result<String, String> {
        let failed = |error| file::explain(place, &error);
        let mut reader = BufReader::with_capacity(64 << 10, status.open(place)?);
        let start = reader.fill_buf().map_err(failed)?;
        file::require_text(place, start)?;
        if start.starts_with(BOM) {
            reader.consume(BOM.len());
        }

        let mut lines = Lines { reader, deadline: Deadline::start(), line: Vec::new() };
        let mut number = 0;
        while number + 1 < self.offset && lines.next(0, usize::MAX).map_err(failed)?.is_some() {
            number += 1;
        }
        let (mut text, mut shown, mut lossy) = (String::new(), 0, false);
        while let Some(length) = lines.next(self.max_line_bytes, MAX_SCANNED_BYTES).map_err(failed)? {
            number += 1;
            let decoded = String::from_utf8_lossy(&lines.line);
            let cut = length > self.max_line_bytes || decoded.len() > self.max_line_bytes;
            let line = clip(&decoded, self.max_line_bytes);
            if shown == self.limit || (shown > 0 && text.len() + line.len() > MAX_OUTPUT_BYTES) {
                let _ =
                    writeln!(text, "[More follows ({} bytes in all). Continue with offset={number}.]", status.bytes);
                break;
            }
            shown += 1;
            lossy |= !cut && decoded.as_bytes() != lines.line;
            if self.numbered {
                let _ = write!(text, "{number}\t");
            }
            text.push_str(line);
            if cut && self.max_line_bytes < MAX_OUTPUT_BYTES {
                let _ = write!(text, " [line cut; offset={number} with limit=1 shows more]");
            } else if cut {
                let _ = write!(text, " [line cut; grep shows the text around a match]");
            }
            text.push('\n');
            if length > MAX_SCANNED_BYTES {
                let _ = writeln!(text, "[That line is over 1 MiB. Any further ones are at offset={}.]", number + 1);
                break;
            }
        }
        if lossy {
            text.push_str("[This file is not UTF-8. Each \u{FFFD} stands for bytes that cannot be shown.]\n");
        }
        match (shown, number) {
            (0, 0) => Ok(format!("[{place} is empty.]")),
            (0, _) => Err(format!("offset={} is past the end: {place} has {number} lines.", self.offset)),
            _ => Ok(text),
        }
    }
}

struct Lines<R> {
    reader: BufReader<R>,
    deadline: Deadline,
    line: Vec<u8>,
}

impl<R: Read> Lines<R> {
    /// Moves past one line, keeps about `keep` bytes of it, and returns its length without the line ending.
    /// It stops within a line once that length is over `scan`.
    fn next(&mut self, keep: usize, scan: usize) -> io::Result<Option<usize>> {
        // A few more than asked for, so that the cut never falls within what is shown of a character.
        let keep = keep + 4;
        let mut length = 0usize;
        self.line.clear();
        loop {
            if self.reader.buffer().is_empty() && self.deadline.passed() {
                return Err(io::Error::other("it takes too long to read this far into the file"));
            }
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() || length > scan {
                return Ok((length > 0).then_some(length));
            }
            let end = memchr::memchr(b'\n', buffer);
            let part = &buffer[..end.unwrap_or(buffer.len())];
            self.line.extend(&part[..part.len().min(keep - self.line.len())]);
            length = length.saturating_add(part.len());
            let used = part.len() + usize::from(end.is_some());
            self.reader.consume(used);
            if end.is_some() {
                let carriage_return = self.line.pop_if(|byte| *byte == b'\r');
                return Ok(Some(length - usize::from(carriage_return.is_some())));
            }
        }
    }
}
