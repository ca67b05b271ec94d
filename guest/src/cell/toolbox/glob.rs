//! `glob`: finds files by name.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::Value;

use super::{
    Offer, Toolbox,
    file::Opening,
    findings::Findings,
    offer, parse,
    walk::{matcher, walk},
};
use crate::{
    platform::{Kind, Status},
    team::spelling::is_absolute,
};

const MAX_PATHS: usize = 500;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    pattern: String,
    path: Option<String>,
}

pub const OFFER: Offer = offer(
    "glob",
    "Lists the files whose paths match a glob, in name order. What .gitignore excludes is left out, unless path \
     points into it.",
    &[
        ("pattern", "string", "Such as src/**/*.rs or *.{ts,tsx}. Without a slash it matches names at any depth."),
        ("path", "string", "The folder to search. Default: the workspace."),
    ],
    &["pattern"],
);

pub fn call(Toolbox { mounts, .. }: &Toolbox, arguments: Value) -> Result<String, String> {
    let Arguments { pattern, path } = parse(arguments)?;
    if pattern.is_empty() {
        return Err("pattern is empty. Use * to list every file.".into());
    }
    let base = path.filter(|path| !path.is_empty()).unwrap_or_else(|| ".".into());
    let (folders, rest) = split_literal(&pattern);
    let start = mounts.resolve(&if is_absolute(folders) { folders.to_owned() } else { format!("{base}/{folders}") })?;
    let glob = matcher(if rest.is_empty() { "**" } else { rest }, !folders.is_empty())?;
    if Status::of(&start)?.kind != Kind::Folder {
        return Err(format!("{start} is not a folder."));
    }

    let mut findings = Findings::new(MAX_PATHS);
    walk(&start, &mut findings, &mut |file, findings| match file.within(&start) {
        Some(path) if glob.is_match(path) => findings.add(path, &file.to_string()),
        _ => ControlFlow::Continue(()),
    });
    Ok(findings.report("No files match.", "For the rest, narrow the pattern or search one folder at a time with path."))
}

/// Splits off the leading folders that hold no wildcard, so that only they are walked.
fn split_literal(pattern: &str) -> (&str, &str) {
    let literal = &pattern[..pattern.find(['*', '?', '[', '{', '\\']).unwrap_or(pattern.len())];
    pattern.split_at(literal.rfind('/').map_or(0, |slash| slash + 1))
}
