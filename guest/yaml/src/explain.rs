//! Rewords the parsers' errors so that they name the cause and the fix.

use crate::{Error, suggest, without_bom};

const WHOLE_NUMBER: &str = "expected a whole number from 0, without quotes";
const PLAIN_WORDS: [(&str, &str); 8] = [
    ("expected usize", WHOLE_NUMBER),
    ("expected u32", WHOLE_NUMBER),
    ("expected u64", WHOLE_NUMBER),
    ("expected f64", "expected a number, without quotes"),
    ("expected a boolean", "expected true or false, without quotes"),
    ("expected a string", "expected text; put it in quotes if it holds `: ` or starts with a bracket"),
    ("expected a sequence", "expected a list, such as [a, b]"),
    ("expected a map", "expected a mapping of keys to values"),
];

pub fn explain(error: serde_yaml::Error, text: &str) -> Error {
    let location = error.location();
    let mut message = error.to_string();
    if let Some(at) = &location {
        message = message.replacen(&format!(" at line {} column {}", at.line(), at.column()), "", 1);
    }
    if let Some((_, rest)) = message.split_once("unknown field `") {
        let mut quoted = rest.split('`').step_by(2);
        let key = quoted.next().unwrap_or_default();
        message = match key {
            "<<" => "merge keys (`<<`) are not supported; write the keys out".into(),
            _ => format!("unknown key `{key}`; {}", suggest(key, quoted.filter(|choice| !choice.is_empty()))),
        };
    } else if message.contains("mapping values are not allowed") {
        message.push_str("; put a value that holds \": \" in quotes, and check the indentation");
    } else if message.contains("cannot start any token") || message.contains("tab character") {
        message.push_str("; indent with spaces, not tabs, and put a value that starts with a symbol in quotes");
    } else if message.contains("more than one document") {
        message = "the file holds more than one YAML document; keep one, without `---` after it".into();
    } else if let Some((_, key)) = message.split_once("missing field ") {
        message = format!("the key {key} is missing");
    }
    Error { line: location.map(|at| crate::locate::as_edited(text, at.line())), message: in_plain_words(message) }
}

/// Takes Rust's types out of what serde says.
pub fn in_plain_words(message: String) -> String {
    let reworded =
        PLAIN_WORDS.iter().find_map(|(jargon, plain)| Some(format!("{}{plain}", message.strip_suffix(jargon)?)));
    reworded.unwrap_or(message)
}

/// Names a cause that the parser cannot know, and that often cannot be seen in an editor.
pub fn by_its_line(mut error: Error, text: &str) -> Error {
    let at = error.line.and_then(|line| line.checked_sub(1)).unwrap_or(usize::MAX);
    // A key without its colon is noticed only on the line after it.
    let near = without_bom(text).lines().enumerate().filter(|(index, _)| *index == at || *index + 1 == at);
    if let Some((index, cause)) = near.filter_map(|(index, line)| Some((index, pasted(line)?))).last() {
        error.message = format!("{} (line {} {cause})", error.message, index + 1);
    }
    error
}

/// What is left in a line that came from a chat, a web page or a Chinese keyboard.
fn pasted(line: &str) -> Option<&'static str> {
    let content = line.trim_start_matches([' ', '-']);
    let after_key = content.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if line.starts_with("```") {
        Some("is a Markdown code fence; remove it and the closing one")
    } else if content.starts_with("//") {
        Some("is a `//` comment, which this format does not have; remove it")
    } else if after_key.starts_with('：') {
        Some("has a full-width colon; type `: ` instead")
    } else if after_key.trim_start_matches(':').starts_with(is_odd_space) {
        Some("has a no-break or full-width space; type an ordinary one instead")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use crate::{parse, parse_json};

    #[test]
    fn what_pasting_leaves_behind_is_named() {
        let message = |text| parse::<BTreeMap<String, u32>>(text).unwrap_err().message;
        assert!(message("```yaml\na: 1\n```").contains("line 1 is a Markdown code fence"));
        assert!(message("a:\u{a0}1\nb: 2").contains("line 1 has a no-break"));
        assert!(message("a: 1\nb：2\nc: 3").contains("line 2 has a full-width colon"));
        assert!(message("a: 1\n---\nb: 2").contains("more than one YAML document"));
        assert!(message("a: '1'").ends_with("expected a whole number from 0, without quotes"));
        assert!(parse_json("// Mine\n{}").unwrap_err().message.contains("`//` comment"));
    }
}
