//! What a search has found, and what it could not look at.

use std::{fmt::Write, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use super::{Deadline, MAX_OUTPUT_BYTES, listed, place::Place};

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    /// Each with the path of its file. The last may be one for which there is no room.
    lines: Vec<(String, String)>,
    bytes: usize,
    limit: usize,
    is_full: bool,
    late_at: Option<String>,
    skipped: Vec<String>,
    /// Text files that were not searched.
    pub utf16: Vec<String>,
    pub ignored_some: bool,
    #[serde(skip)]
    deadline: Deadline,
}

impl Findings {
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    /// Adds one line about the file at `path`, and ends the search if there is no room for it.
    pub fn add(&mut self, path: &str, line: &str) -> ControlFlow<()> {
        self.is_full = self.lines.len() == self.limit || self.bytes + line.len() > MAX_OUTPUT_BYTES;
        self.bytes += line.len() + 1;
        self.lines.push((path.into(), line.into()));
        if self.is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn skip(&mut self, place: &Place) {
        self.skipped.push(place.to_string());
    }

    /// Ends the search if its time is up.
    pub fn check_time(&mut self, at: &Place) -> ControlFlow<()> {
        if self.deadline.passed() {
            self.late_at = Some(at.to_string());
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// What one search would have found, from searches that each took some of its files.
    pub fn joined(shares: Vec<Self>, limit: usize) -> Self {
        let by_walk = |a: &String, b: &String| a.split('/').cmp(b.split('/'));
        let (mut all, mut lines) = (Self::new(limit), Vec::new());
        for share in shares {
            lines.extend(share.lines);
            all.late_at = all.late_at.into_iter().chain(share.late_at).min_by(by_walk);
            all.skipped.extend(share.skipped);
            all.utf16.extend(share.utf16);
            all.ignored_some |= share.ignored_some;
        }
        lines.sort_by(|a, b| by_walk(&a.0, &b.0));
        let full_at = lines.iter().find(|(path, line)| all.add(path, line).is_break());
        for paths in [&mut all.skipped, &mut all.utf16] {
            paths.retain(|path| full_at.is_none_or(|(last, _)| by_walk(path, last).is_lt()));
            paths.sort_by(by_walk);
            paths.dedup();
        }

        all
    }

    /// `nothing` is the answer when nothing was found; `narrow` says how to see what was left out.
    pub fn report(mut self, nothing: &str, narrow: &str) -> String {
        self.lines.pop_if(|_| self.is_full);
        let mut text: String = self.lines.iter().flat_map(|(_, line)| [line, "\n"]).collect();
        if self.lines.is_empty() {
            let _ = writeln!(text, "{nothing}");
            if self.ignored_some {
                text.push_str("[Ignore rules left some paths out. To search one of those, give it as path.]\n");
            }
        }
        if let Some(at) = self.late_at {
            let _ = writeln!(text, "[The search ran out of time at {at}. {narrow}]");
        } else if self.is_full {
            let _ = writeln!(text, "[Only the first {} are shown. {narrow}]", self.lines.len());
        }
        for (what, paths) in [
            ("Paths that could not be read in full", &self.skipped),
            ("UTF-16 files, which were not searched", &self.utf16),
        ] {
            if !paths.is_empty() {
                let _ = writeln!(text, "[{what} ({}): {}]", paths.len(), listed(paths.iter().take(5)));
            }
        }
        text
    }
}
