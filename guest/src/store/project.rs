//! A workspace's own teams, skills, subagents and instructions, as its host has read them.

use std::collections::BTreeMap;

use crate::{
    problem::{Problem, Result},
    team::source::Source,
    text::truncate,
};

pub const FOLDER: &str = ".teamcell";
const KINDS: [&str; 3] = ["teams", "skills", "subagents"];
const INSTRUCTIONS: [&str; 2] = ["AGENTS.md", "CLAUDE.md"];
const INSTRUCTION_CHARS: usize = 32_000;

/// A file that a host has found.
#[derive(Debug, Clone)]
pub struct Found {
    /// With `/` between its parts.
    pub path: String,
    /// Its bytes, or why the host did not read it.
    pub content: Result<Vec<u8>, String>,
    pub executable: bool,
}

impl Found {
    /// The file as text, under the name `file`.
    pub fn source(&self, file: &str) -> Result<Source> {
        let wrong = |code, why: &str| Problem::invalid(code, format!("{file}: {why}"));
        Source::of(file, self.content.clone().map_err(|why| wrong("unreadable-file", &why))?)
    }
}

#[derive(Debug, Default)]
pub struct Project {
    /// By their paths from the workspace.
    files: BTreeMap<String, Found>,
}

impl Project {
    pub fn of(files: Vec<Found>) -> Self {
        Self { files: files.into_iter().map(|file| (file.path.clone(), file)).collect() }
    }

    /// Whether a path, as the home's are given, is one of a project's.
    pub fn has_path(path: &str) -> bool {
        path.split('/').next() == Some(FOLDER)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub fn read(&self, path: &str) -> Result<Option<Source>> {
        self.files.get(path).map(|file| file.source(path)).transpose()
    }

    /// The files in one of its folders and beneath, each with its path from there.
    pub fn within(&self, kind: &str) -> impl Iterator<Item = (&str, &Found)> {
        let folder = format!("{FOLDER}/{kind}/");
        self.files.iter().filter_map(move |(path, file)| Some((path.strip_prefix(&folder)?, file)))
    }

    /// What roles are told, with a warning if that is not all of it.
    pub fn instructions(&self) -> (String, Option<String>) {
        match INSTRUCTIONS.iter().find_map(|name| self.read(name).transpose()) {
            None => Default::default(),
            Some(Err(problem)) => {
                (String::new(), Some(format!("roles go without the project's instructions: {problem}")))
            }
            Some(Ok(Source { file, text })) => {
                let text = text.trim_start_matches('\u{FEFF}').trim().replace("\r\n", "\n");
                let shown = truncate(&text, INSTRUCTION_CHARS);
                let warning = (shown != text)
                    .then(|| format!("roles get only the first {INSTRUCTION_CHARS} characters of {file}"));
                (
                    if text.is_empty() {
                        text.clone()
                    } else {
                        format!("# The project's instructions, from {file}\n\n{shown}")
                    },
                    warning,
                )
            }
        }
    }

    /// Names what lies in its folder and is not used.
    pub fn strays(&self) -> impl Iterator<Item = String> {
        self.files.values().filter_map(|Found { path, content, .. }| match (path.strip_prefix(FOLDER)?, content) {
            ("/config.yaml" | "/config.yml", _) => {
                Some(format!("{path} is not read: a project sets no grant, provider or server"))
            }
            (rest, Err(why)) if rest.is_empty() || KINDS.contains(&&rest[1..]) => {
                Some(format!("{path} is not read: {why}"))
            }
            _ => None,
        })
    }
}

pub fn clash(path: &str) -> String {
    format!("{path} is not used, since the home or teamcell has one of that name; rename it")
}
