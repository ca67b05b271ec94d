//! `grep`: finds lines by regular expression, in files of any size.

use std::{collections::VecDeque, io, ops::ControlFlow};

use memchr::{memchr_iter, memrchr};
use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;
use serde_json::Value;

use super::{
    Offer, Toolbox, clip,
    file::{self, BOM, Opening},
    findings::Findings,
    offer, parse,
    place::Place,
    walk::{matcher, walk},
};
use crate::{
    platform::{self, Kind, Status},
    problem::{self, from_json},
};

const MAX_MATCHES: usize = 250;
const MAX_CONTEXT: usize = 20;
const SHOWN_LINE_BYTES: usize = 400;
const BLOCK_BYTES: usize = 64 << 10;
/// The host clears as many bytes as are asked for, and most files are small.
const FIRST_READ_BYTES: usize = 16 << 10;
/// A line longer than this is searched in pieces.
const MAX_LINE_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    pattern: String,
    path: Option<String>,
    include: Option<String>,
    context: Option<usize>,
}

pub const OFFER: Offer = offer(
    "grep",
    "Finds the lines that match a regular expression and prints each as path:line:text. Binary files and what \
     .gitignore excludes are left out, unless path points into the latter.",
    &[
        ("pattern", "string", "In Rust's regex syntax, matched within one line. Begin with (?i) to ignore case."),
        ("path", "string", "The file or folder to search. Default: the workspace."),
        ("include", "string", "A glob for the files to search, such as *.{js,ts}."),
        ("context", "integer", "How many lines to show around each match, as path-line-text. At most 20."),
    ],
    &["pattern"],
);

pub fn call(toolbox: &Toolbox, arguments: Value) -> Result<String, String> {
    find(toolbox, arguments, 0, 1).map(report)
}

/// The answer to a call, from each of its shares.
pub fn gather(shares: &[String]) -> problem::Result<String> {
    let shares = shares.iter().map(|share| from_json("share", share)).collect::<problem::Result<_>>()?;
    Ok(report(Findings::joined(shares, MAX_MATCHES)))
}

fn report(findings: Findings) -> String {
    findings.report("No matches.", "For the rest, narrow the pattern, path or include.")
}

/// Searches one of `parts` shares of the files. They are dealt out by path, so one that appears meanwhile shifts no other.
pub fn find(Toolbox { mounts, .. }: &Toolbox, arguments: Value, part: u32, parts: u32) -> Result<Findings, String> {
    let Arguments { pattern, path, include, context } = parse(arguments)?;
    let regex = RegexBuilder::new(&pattern).multi_line(true).crlf(true).nest_limit(50).build().map_err(|error| {
        let reason = error.to_string();
        let reason = clip(reason.lines().last().unwrap_or_default().trim_start_matches("error: "), 400);
        format!("Invalid pattern: {reason}. To match one of ( ) [ ] {{ }} . * + ? | itself, put a backslash before it.")
    })?;
    let include = include.filter(|glob| !glob.is_empty()).map(|glob| matcher(&glob, false)).transpose()?;
    let start = mounts.resolve(&path.unwrap_or_default())?;
    let status = Status::of(&start)?;

    let mut findings = Findings::new(MAX_MATCHES);
    let mut search = Search { regex, buffer: Vec::new(), context: context.unwrap_or(0).min(MAX_CONTEXT) };
    if status.kind == Kind::Folder {
        walk(&start, &mut findings, &mut |place, findings| {
            // A model may write the glob from the workspace or from `path`; both are taken.
            let paths = [&place.relative, place.within(&start).unwrap_or_default()];
            let is_ours = place.relative.bytes().map(u32::from).sum::<u32>() % parts.max(1) == part;
            if !is_ours || include.as_ref().is_some_and(|glob| !paths.iter().any(|path| glob.is_match(path))) {
                return ControlFlow::Continue(());
            }

            search.file(place, findings).unwrap_or_else(|_| {
                findings.utf16.extend(file::is_utf16(&search.buffer).then(|| place.to_string()));
                ControlFlow::Continue(())
            })
        });
    } else if part == 0 {
        status.open(&start)?;
        let _ = search.file(&start, &mut findings)?;
    }
    Ok(findings)
}

struct Search {
    regex: Regex,
    buffer: Vec<u8>,
    context: usize,
}

/// What carries over from one block of a file to the next.
#[derive(Default)]
struct Around {
    /// The latest lines that were not shown.
    before: VecDeque<String>,
    /// How many more follow the last match.
    after: usize,
}

impl Search {
    /// Fails only for a file that is not text.
    fn file(&mut self, place: &Place, findings: &mut Findings) -> Result<ControlFlow<()>, String> {
        let (mut number, mut at_start, mut near) = (1, true, Around::default());
        self.buffer.clear();
        let mut reader = platform::reader(place.base(), &place.relative);
        loop {
            let carried = self.buffer.len();
            let Some(read) = reader.as_mut().ok().and_then(|next| self.fill(next).ok()) else {
                findings.skip(place);
                return Ok(ControlFlow::Continue(()));
            };
            if std::mem::take(&mut at_start) {
                file::require_text(place, &self.buffer)?;
                if self.buffer.starts_with(BOM) {
                    self.buffer.drain(..BOM.len());
                }
            }
            let at_end = read < BLOCK_BYTES;
            let whole_lines = match memrchr(b'\n', &self.buffer[carried..]) {
                _ if at_end || self.buffer.len() > MAX_LINE_BYTES => self.buffer.len(),
                Some(feed) => carried + feed + 1,
                None => 0,
            };
            let block = &self.buffer[..whole_lines];
            let flow = self.block(place, block, number, &mut near, findings);
            if at_end || flow.is_break() {
                return Ok(flow);
            }
            if findings.check_time(place).is_break() {
                return Ok(ControlFlow::Break(()));
            }
            number += memchr_iter(b'\n', block).count();
            self.buffer.drain(..whole_lines);
        }
    }

    /// Adds a block to the buffer, or all that is left of the file, and returns its length.
    fn fill(&mut self, next: &mut impl FnMut(usize) -> io::Result<Vec<u8>>) -> io::Result<usize> {
        let (mut read, mut wanted) = (0, FIRST_READ_BYTES);
        while read < BLOCK_BYTES {
            let bytes = next(wanted.min(BLOCK_BYTES - read))?;
            if bytes.is_empty() {
                break;
            }
            self.buffer.extend(&bytes);
            (read, wanted) = (read + bytes.len(), bytes.len() * if bytes.len() == wanted { 4 } else { 1 });
        }
        Ok(read)
    }

    fn block(
        &self,
        place: &Place,
        block: &[u8],
        first: usize,
        near: &mut Around,
        findings: &mut Findings,
    ) -> ControlFlow<()> {
        // Most blocks hold no match, and one search of the whole is far quicker than one for each line.
        if self.context > 0 || self.regex.is_match(block) {
            for (number, line) in (first..).zip(block.split_inclusive(|byte| *byte == b'\n')) {
                let line = line.strip_suffix(b"\n").unwrap_or(line);
                let line = line.strip_suffix(b"\r").unwrap_or(line);
                if let Some(found) = self.regex.find(line) {
                    near.before.drain(..).try_for_each(|line| findings.add(&place.to_string(), &line))?;
                    findings.add(&place.to_string(), &format!("{place}:{number}:{}", around(line, found.start())))?;
                    near.after = self.context;
                } else if near.after > 0 {
                    near.after -= 1;
                    findings.add(&place.to_string(), &format!("{place}-{number}-{}", around(line, 0)))?;
                } else if self.context > 0 {
                    near.before.push_back(format!("{place}-{number}-{}", around(line, 0)));
                    near.before.drain(..near.before.len().saturating_sub(self.context));
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The line, or of a long one the part near `at`.
fn around(line: &[u8], at: usize) -> String {
    let boundary =
        |at: usize| (at..line.len()).take(4).find(|at| line[*at] & 0xC0 != 0x80).unwrap_or(line.len().min(at + 4));
    let start = if line.len() > SHOWN_LINE_BYTES { boundary(at.saturating_sub(SHOWN_LINE_BYTES / 4)) } else { 0 };
    let end = boundary(start + SHOWN_LINE_BYTES);
    let mark = |cut: bool| if cut { "[...]" } else { "" };
    format!("{}{}{}", mark(start > 0), String::from_utf8_lossy(&line[start..end]), mark(end < line.len()))
}
