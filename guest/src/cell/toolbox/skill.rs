//! `skill`: a skill's instructions and resources, through the cell's read-only preopens.

use std::{fmt::Write, ops::ControlFlow};

use serde::Deserialize;
use serde_json::Value;

use super::{
    MAX_OUTPUT_BYTES, Offer, Toolbox, file::Opening, findings::Findings, offer, page::Page, parse, place::Place,
    walk::walk,
};
use crate::platform::{Kind, Status};

const INSTRUCTIONS: &str = "SKILL.md";
const MAX_LISTED: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    name: String,
    path: Option<String>,
    offset: Option<usize>,
}

pub const OFFER: Offer = offer(
    "skill",
    "Loads the instructions of one of your skills, and lists its other files. Load a skill before doing work that \
     it covers. With path, loads one of those files.",
    &[
        ("name", "string", "The skill's name."),
        ("path", "string", "A file or folder, relative to the skill's folder."),
        ("offset", "integer", "The line to continue from, when a file came in parts."),
    ],
    &["name"],
);

pub fn call(Toolbox { mounts, .. }: &Toolbox, arguments: Value) -> Result<String, String> {
    let Arguments { name, path, offset } = parse(arguments)?;
    let root = mounts.resolve_in_skill(&name, "")?;
    let offset = offset.unwrap_or(1).max(1);
    let page = Page { offset, limit: usize::MAX, max_line_bytes: MAX_OUTPUT_BYTES, numbered: false };

    if let Some(path) = path.filter(|path| !path.is_empty()) {
        let place = mounts.resolve_in_skill(&name, &path)?;
        let status = Status::of(&place)?;
        return if status.kind == Kind::Folder { Ok(resources(&place)) } else { page.of(&place, &status) };
    }

    let instructions = root.join(INSTRUCTIONS);
    let mut text = page.of(&instructions, &Status::of(&instructions)?)?;
    if offset == 1 {
        let _ = write!(text, "\n[Other files of this skill, to load with path:]\n{}", resources(&root));
        if mounts.has_shell {
            let _ = writeln!(text, "[In the shell, this skill's folder is {root}]");
        }
    }
    Ok(text)
}

fn resources(folder: &Place) -> String {
    let mut findings = Findings::new(MAX_LISTED);
    walk(folder, &mut findings, &mut |file, findings| match file.relative.as_str() {
        INSTRUCTIONS => ControlFlow::Continue(()),
        path => findings.add(path, path),
    });
    findings.report("None.", "For the rest, give a folder as path.")
}
