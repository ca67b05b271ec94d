//! `edit`: replaces exact text and leaves every other byte of the file as it was.

use memchr::{memchr, memchr_iter, memmem, memrchr};
use serde::Deserialize;
use serde_json::Value;

use super::{
    FILE_PATH, Offer, Toolbox, clip,
    file::{self, MAX_WHOLE_BYTES},
    listed, offer, parse,
    seen::Knowledge,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    file_path: String,
    old_string: String,
    new_string: String,
    replace_all: Option<bool>,
}

pub const OFFER: Offer = offer(
    "edit",
    "Replaces text in an existing file. old_string must match exactly, indentation included and line numbers left \
     out, and only once unless replace_all is true. The file keeps its line endings.",
    &[
        FILE_PATH,
        ("old_string", "string", "The text to replace."),
        ("new_string", "string", "The text to put in its place."),
        ("replace_all", "boolean", "Replace every occurrence. Default false."),
    ],
    &["file_path", "old_string", "new_string"],
);

pub fn call(toolbox: &Toolbox, arguments: Value) -> Result<String, String> {
    let Arguments { file_path, old_string, new_string, replace_all } = parse(arguments)?;
    let place = toolbox.mounts.resolve_writable(&file_path)?;
    let (old, new) = (old_string.replace("\r\n", "\n"), new_string.replace("\r\n", "\n"));
    if old.is_empty() {
        return Err("old_string is empty. Give the text to replace, or use write for a whole file.".into());
    }
    if old == new {
        return Err("old_string and new_string are the same, so there is nothing to change.".into());
    }
    let original = file::read_whole(&place)?;
    file::require_text(&place, &original)?;
    let is_utf8 = str::from_utf8(&original).is_ok();
    if !(is_utf8 || (old.is_ascii() && new.is_ascii())) {
        return Err(format!("{place} is not UTF-8, so old_string and new_string may hold only ASCII characters."));
    }

    let text = LfView::of(&original);
    let finder = memmem::Finder::new(&old);
    let Some(first) = finder.find(&text.bytes) else {
        return Err(format!("old_string is not in {place}. {}", near_miss(&text.bytes, &old)));
    };
    if replace_all != Some(true)
        && let Some(second) = finder.find(&text.bytes[first + 1..]).map(|at| first + 1 + at)
    {
        let later = finder.find_iter(&text.bytes[second..]).map(|at| second + at);
        let lines = [first].into_iter().chain(later).take(10).map(|at| text.line_at(at).to_string());
        return Err(format!(
            "old_string occurs more than once in {place}, at lines {}. Add the lines around it to single one out, or \
             set replace_all.",
            listed(lines)
        ));
    }

    let new_crlf = new.replace('\n', "\r\n");
    let (mut edited, mut copied, mut count) = (Vec::with_capacity(original.len() + new_crlf.len()), 0, 0);
    let mut line = (0, false);
    for at in finder.find_iter(&text.bytes) {
        if !is_utf8 && may_split_a_character(&text.bytes, at) {
            return Err(format!(
                "{place} is not UTF-8, and at line {} old_string may be the second half of a character. Begin it \
                 earlier, or at a space or the start of a line.",
                text.line_at(at)
            ));
        }
        if at >= line.0 {
            line = text.line_end(at);
        }
        edited.extend(&original[copied..text.original_offset(at)]);
        edited.extend(if line.1 { new_crlf.as_bytes() } else { new.as_bytes() });
        copied = text.original_offset(at + old.len());
        count += 1;
        if edited.len() > MAX_WHOLE_BYTES {
            return Err(format!("This edit would make {place} larger than {MAX_WHOLE_BYTES} bytes."));
        }
    }
    edited.extend(&original[copied..]);
    toolbox.save(&place, &edited)?;
    if matches!(toolbox.seen.of(&place, &original), Knowledge::Current) {
        toolbox.seen.note(&place, &edited);
    }
    Ok(match count {
        1 => format!("Edited {place} at line {}.", text.line_at(first)),
        _ => format!("Replaced {count} occurrences in {place}."),
    })
}

/// In Shift-JIS, GBK and Big5, a character's second byte can be any ASCII one from `0` up.
fn may_split_a_character(text: &[u8], at: usize) -> bool {
    at > 0 && !text[at - 1].is_ascii() && text[at] >= b'0'
}

/// A file as `read` shows it, with each CRLF as LF, and the way back to its real offsets.
struct LfView {
    bytes: Vec<u8>,
    /// The offsets in `bytes` of the line feeds that followed a carriage return.
    crlf: Vec<usize>,
}

impl LfView {
    fn of(original: &[u8]) -> Self {
        let (mut bytes, mut crlf, mut copied) = (Vec::with_capacity(original.len()), Vec::new(), 0);
        for at in memmem::find_iter(original, b"\r\n") {
            bytes.extend(&original[copied..at]);
            crlf.push(bytes.len());
            copied = at + 1;
        }
        bytes.extend(&original[copied..]);
        Self { bytes, crlf }
    }

    fn original_offset(&self, at: usize) -> usize {
        at + self.crlf.partition_point(|feed| *feed < at)
    }

    /// Where the next line starts, and whether this one ends with CRLF. A file may mix endings, and a last line without
    /// one goes by the line before.
    fn line_end(&self, at: usize) -> (usize, bool) {
        let own = memchr(b'\n', &self.bytes[at..]).map(|next| at + next);
        let feed = own.or_else(|| memrchr(b'\n', &self.bytes));
        (own.map_or(usize::MAX, |feed| feed + 1), feed.is_some_and(|feed| self.crlf.binary_search(&feed).is_ok()))
    }

    fn line_at(&self, at: usize) -> usize {
        memchr_iter(b'\n', &self.bytes[..at]).count() + 1
    }
}

/// Shows the file's own text where `old` seems to begin, since most misses are a matter of white space or a stale copy.
fn near_miss(text: &[u8], old: &str) -> String {
    let text = String::from_utf8_lossy(text);
    let first = old.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    // Also finds a line that was copied with the number that `read` puts before it.
    let unnumbered = first.split_once('\t').filter(|(number, _)| number.parse::<u32>().is_ok());
    let wanted = unnumbered.map_or(first, |(_, line)| line).trim();
    match text.lines().position(|line| !wanted.is_empty() && line.contains(wanted)) {
        Some(index) => {
            let lines = text.lines().skip(index).take(old.lines().count().min(20));
            let lines: Vec<&str> = lines.map(|line| clip(line, 400)).collect();
            format!("From line {}, the file has exactly this:\n{}", index + 1, lines.join("\n"))
        }
        None => "Read the file again and copy the text exactly.".into(),
    }
}
