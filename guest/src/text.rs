//! Cutting and filling in text.

use std::{
    borrow::Cow,
    time::{Duration, UNIX_EPOCH},
};

use unicode_normalization::UnicodeNormalization;

/// Keeps the first `limit` characters, and marks the cut.
pub fn truncate(text: &str, limit: usize) -> Cow<'_, str> {
    match end_of(text, limit) {
        Some(end) => format!("{}\n… [truncated: {} more characters]", &text[..end], text[end..].chars().count()).into(),
        None => text.into(),
    }
}

/// The start of `text`, on one line.
pub fn excerpt(text: &str, limit: usize) -> String {
    // More words than characters cannot fit.
    let mut line = Vec::from_iter(text.split_whitespace().take(limit.saturating_add(1))).join(" ");
    if let Some(end) = end_of(&line, limit) {
        line = [&line[..end], "…"].concat();
    }
    line
}

/// Where the first `limit` characters end, if more follow.
fn end_of(text: &str, limit: usize) -> Option<usize> {
    if text.len() <= limit { None } else { text.char_indices().nth(limit).map(|(end, _)| end) }
}

/// `text` as a block of code that nothing in it can close.
pub fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{}\n{fence}", text.trim_end_matches('\n'))
}

/// A name or a path as Windows and macOS may compare it.
pub fn caseless(path: &str) -> String {
    if path.is_ascii() { path.to_ascii_lowercase() } else { path.nfc().flat_map(char::to_lowercase).collect() }
}

/// The largest limit at which texts of these lengths fit in `total` together. Short ones leave their share to the rest.
pub fn fair_limit(mut lengths: Vec<usize>, mut total: usize) -> usize {
    lengths.sort_unstable();
    for (index, &length) in lengths.iter().enumerate() {
        let share = total / (lengths.len() - index);
        if length > share {
            return share;
        }
        total -= length;
    }
    usize::MAX
}

/// Replaces each `{{name}}` that `values` has. Values are not scanned again, and all other braces stay.
pub fn expand(template: &str, values: &[(&str, &str)]) -> String {
    let (mut expanded, mut rest) = (String::new(), template);
    while let Some(start) = rest.find("{{") {
        let inside = &rest[start + 2..];
        let found =
            values.iter().find_map(|(name, value)| Some((*value, inside.strip_prefix(name)?.strip_prefix("}}")?)));
        let (value, after) = found.unwrap_or(("{", &rest[start + 1..]));
        expanded.extend([&rest[..start], value]);
        rest = after;
    }
    expanded + rest
}

/// A time in milliseconds since the Unix epoch, for people.
pub fn date(millis: u64) -> String {
    const LAST_SECOND_OF_9999: u64 = 253_402_300_799;
    httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(millis.div_ceil(1000).min(LAST_SECOND_OF_9999)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_is_marked_and_falls_between_characters() {
        assert_eq!(truncate("日本語😀x", 4), "日本語😀\n… [truncated: 1 more characters]");
        assert_eq!(truncate("日本語😀", 4), "日本語😀");
    }

    #[test]
    fn an_excerpt_is_one_line_and_marks_its_cut() {
        let cuts = [0, 2, 3, 4, 5, usize::MAX].map(|limit| excerpt(" 日\n\n本\t語 ", limit));
        assert_eq!(cuts, ["…", "日 …", "日 本…", "日 本 …", "日 本 語", "日 本 語"]);
    }

    #[test]
    fn short_texts_leave_their_share_to_long_ones() {
        assert_eq!(fair_limit(vec![1000, 10, 1000], 110), 50);
        assert_eq!(fair_limit(vec![10, 100], 110), usize::MAX);
    }

    #[test]
    fn only_known_names_expand_and_only_once() {
        let values = [("mission", "{{model}}"), ("model", "m")];
        assert_eq!(
            expand("{{mission}} {{{model}}} {{ model }} {{x}} {{", &values),
            "{{model}} {m} {{ model }} {{x}} {{"
        );
    }
}
