//! Visits the files under a folder in name order, as a repository's ignore rules see them.
//!
//! `ignore`'s own walker is not used: it opens whatever is named `.gitignore`, even a FIFO, and probes each folder for
//! several files where one listing tells the same.

use std::ops::ControlFlow;

use globset::{GlobBuilder, GlobMatcher};
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::{
    clip,
    file::{self, BOM},
    findings::Findings,
    place::Place,
};
use crate::platform::Kind;

/// Later files win over earlier ones.
const RULE_FILES: [&str; 2] = [".gitignore", ".ignore"];
const MAX_DEPTH: usize = 100;
const MAX_PATTERN_BYTES: usize = 1000;

/// A glob over paths. As in `.gitignore`, one without a slash matches a file's name at any depth.
pub fn matcher(pattern: &str, anchored: bool) -> Result<GlobMatcher, String> {
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(format!("The glob {:?}... is longer than {MAX_PATTERN_BYTES} bytes.", clip(pattern, 50)));
    }
    // Each level of braces is a level of recursion in the glob's compiler.
    if pattern.matches('{').count() > 20 {
        return Err("A glob may hold up to 20 pairs of braces.".into());
    }
    let anywhere = if anchored || pattern.contains('/') { "" } else { "**/" };
    let whole = format!("{anywhere}{}", pattern.trim_start_matches("./"));
    let glob = GlobBuilder::new(&whole).literal_separator(true).empty_alternates(true).build();
    glob.map(|glob| glob.compile_matcher()).map_err(|error| format!("Invalid glob {pattern:?}: {}.", error.kind()))
}

/// Calls `visit` for each regular file under `start`. Links to folders are not followed, so no loop can trap it.
pub fn walk<'a>(
    start: &Place<'a>,
    findings: &mut Findings,
    visit: &mut dyn FnMut(&Place<'a>, &mut Findings) -> ControlFlow<()>,
) {
    let mut walk = Walk { rules: Vec::new(), findings, visit };
    let mut folders: Vec<Place> = std::iter::successors(Some(start.clone()), Place::parent).collect();
    folders.reverse();
    walk.load_rules(&folders[0], [".git/info/exclude"].into_iter());
    for folder in &folders[..folders.len() - 1] {
        walk.load_rules(folder, RULE_FILES.into_iter());
    }
    let _ = walk.folder(start, 0);
}

struct Walk<'a, 'b> {
    /// The rules in force with the folder of each, outermost first.
    rules: Vec<(Place<'a>, Gitignore)>,
    findings: &'b mut Findings,
    visit: &'b mut dyn FnMut(&Place<'a>, &mut Findings) -> ControlFlow<()>,
}

impl<'a> Walk<'a, '_> {
    fn folder(&mut self, folder: &Place<'a>, depth: usize) -> ControlFlow<()> {
        let Some(listing) = folder.list().ok().filter(|_| depth < MAX_DEPTH) else {
            self.findings.skip(folder);
            return ControlFlow::Continue(());
        };
        if !listing.complete {
            self.findings.skip(folder);
        }
        let outer = self.rules.len();
        let present = |name: &&str| listing.entries.iter().any(|(entry, _)| entry == name);
        self.load_rules(folder, RULE_FILES.into_iter().filter(present));
        for (at, (name, kind)) in listing.entries.iter().enumerate() {
            let place = folder.join(name);
            // Asking the time is a call to the host.
            if at % 16 == 0 {
                self.findings.check_time(&place)?;
            }
            if name == ".git" {
                continue;
            }
            match kind {
                _ if self.ignores(&place, *kind == Kind::Folder) => self.findings.ignored_some = true,
                Kind::Folder => self.folder(&place, depth + 1)?,
                Kind::File => (self.visit)(&place, self.findings)?,
                Kind::Link if file::is_file(&place) => (self.visit)(&place, self.findings)?,
                Kind::Link | Kind::Special => {}
            }
        }
        self.rules.truncate(outer);
        ControlFlow::Continue(())
    }

    fn load_rules(&mut self, folder: &Place<'a>, names: impl Iterator<Item = &'static str>) {
        // Every file of a skill is meant for the role, whatever its author kept out of git.
        if folder.is_skill() {
            return;
        }
        let mut builder = GitignoreBuilder::new(".");
        for bytes in names.map(|name| folder.join(name)).filter(file::is_file).flat_map(|it| file::read_whole(&it)) {
            for line in String::from_utf8_lossy(bytes.strip_prefix(BOM).unwrap_or(&bytes)).lines() {
                // Git passes over a rule that it cannot parse.
                let _ = builder.add_line(None, line);
            }
        }
        match builder.build() {
            Ok(rules) if rules.is_empty() => {}
            Ok(rules) => self.rules.push((folder.clone(), rules)),
            Err(_) => self.findings.skip(&folder.join(RULE_FILES[0])),
        }
    }

    fn ignores(&self, place: &Place, is_folder: bool) -> bool {
        let innermost_first = self.rules.iter().rev();
        let mut verdicts =
            innermost_first.filter_map(|(base, rules)| Some(rules.matched(place.within(base)?, is_folder)));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}
