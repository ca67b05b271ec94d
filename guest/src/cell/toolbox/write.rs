//! `write`: creates or replaces a whole file.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use serde_json::Value;

use super::{
    FILE_PATH, Offer, Toolbox,
    file::{self, BOM},
    offer, parse,
    seen::Knowledge,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    file_path: String,
    content: String,
}

pub const OFFER: Offer = offer(
    "write",
    "Creates a file, with any folders that it needs, or replaces all of one that you have read.",
    &[FILE_PATH, ("content", "string", "The whole text of the file.")],
    &["file_path", "content"],
);

pub fn call(toolbox: &Toolbox, arguments: Value) -> Result<String, String> {
    let Arguments { file_path, content } = parse(arguments)?;
    let place = toolbox.mounts.resolve_writable(&file_path)?;
    if file_path.ends_with('/') {
        return Err(format!("{place}/ names a folder. Write a file in it, and the folder is created too."));
    }
    let old = file::open_to_change(&place)?.map(|_| file::read_whole(&place)).transpose()?;
    let new = in_form_of(old.as_deref().unwrap_or_default(), &content);
    // Such content was copied from `read`, which could not show those bytes.
    if content.contains('\u{FFFD}') && old.as_ref().is_some_and(|old| str::from_utf8(old).is_err()) {
        return Err(format!(
            "{place} is not UTF-8, and each \u{FFFD} in your content would destroy a character of it. Edit the parts \
             around them instead."
        ));
    }
    let at_risk = old.as_ref().filter(|old| !old.is_empty() && **old != new);
    let fix = if toolbox.allows("read") { "Read it first" } else { "You cannot read it, so use another path" };
    match at_risk.map(|old| toolbox.seen.of(&place, old)) {
        None | Some(Knowledge::Current) => toolbox.save(&place, &new)?,
        Some(Knowledge::Stale) => return Err(format!("{place} has changed since you last saw it. {fix}.")),
        Some(Knowledge::None) => return Err(format!("{place} exists, and you would replace it unseen. {fix}.")),
    }
    toolbox.seen.note(&place, &new);
    Ok(format!("{} {place} ({} bytes).", if old.is_some() { "Replaced" } else { "Created" }, new.len()))
}

/// Counts the file as seen if it still holds what an earlier call wrote.
pub fn recall(toolbox: &Toolbox, arguments: Value) {
    if let Ok(Arguments { file_path, content }) = parse(arguments)
        && let Ok(place) = toolbox.mounts.resolve_writable(&file_path)
        && let Ok(now) = file::read_whole(&place)
        && in_form_of(&now, &content) == now
    {
        toolbox.seen.note(&place, &now);
    }
}

/// Gives `content` the BOM and the line endings of `old`, which `read` does not show. Where `old` mixes endings, a line
/// that it has keeps its own, and a new one takes that of the line before. Content with a CRLF has chosen for itself.
fn in_form_of(old: &[u8], content: &str) -> Vec<u8> {
    let (bom, old) = old.strip_prefix(BOM).map_or((&[][..], old), |rest| (BOM, rest));
    let content = if bom.is_empty() { content } else { content.trim_start_matches('\u{FEFF}') };
    if content.contains("\r\n") || memchr::memmem::find(old, b"\r\n").is_none() {
        return [bom, content.as_bytes()].concat();
    }
    let lines = old.split_inclusive(|byte| *byte == b'\n').filter_map(|line| line.strip_suffix(b"\n"));
    let mut lines = lines.map(|line| line.strip_suffix(b"\r").map_or((line, false), |line| (line, true))).peekable();
    let mut is_crlf = lines.peek().is_some_and(|first| first.1);
    let mut endings: BTreeMap<&[u8], VecDeque<bool>> = BTreeMap::new();
    if lines.clone().any(|line| line.1 != is_crlf) {
        lines.for_each(|(line, is_crlf)| endings.entry(line).or_default().push_back(is_crlf));
    }
    let mut new = bom.to_vec();
    for line in content.split_inclusive('\n') {
        let Some(line) = line.strip_suffix('\n') else { return [&new, line.as_bytes()].concat() };
        is_crlf = endings.get_mut(line.as_bytes()).and_then(VecDeque::pop_front).unwrap_or(is_crlf);
        new.extend([line, if is_crlf { "\r\n" } else { "\n" }].map(str::as_bytes).into_iter().flatten());
    }
    new
}
