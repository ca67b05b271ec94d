//! Markdown with frontmatter, as people write it for skills and subagents. That is often not valid YAML: a description
//! holds an unquoted colon, or runs on over unindented lines.

use serde_json::{Map, Value};
use teamcell_yaml::Error;

const MAX_FRONTMATTER_BYTES: usize = 64 << 10;
/// These start lines of the example dialogues that descriptions quote.
const SPEAKERS: [&str; 2] = ["user", "assistant"];

#[derive(Debug, Default, PartialEq)]
pub struct Document {
    /// In the order of the file. `None` when the file has no frontmatter.
    pub keys: Option<Map<String, Value>>,
    /// What follows the frontmatter, with LF line ends and no blank lines at either end.
    pub body: String,
    frontmatter: String,
}

impl Document {
    /// Splits a file. `known` are the keys that the caller reads: only they are sure to end a value that runs on.
    pub fn read(text: &str, known: &[&str]) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let Some((frontmatter, body)) = split(&text)? else {
            return Ok(Self { body: without_blank_ends(&text), ..Self::default() });
        };
        let keys = match teamcell_yaml::parse::<Map<String, Value>>(&frontmatter) {
            Ok(keys) if !SPEAKERS.iter().any(|speaker| keys.contains_key(*speaker)) => keys,
            _ => teamcell_yaml::parse(&repair(&frontmatter, known))?,
        };
        Ok(Self { keys: Some(keys), body: without_blank_ends(body), frontmatter })
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.keys.as_ref()?.get(key).filter(|value| !value.is_null())
    }

    /// A value as trimmed text. `None` when it is absent, blank, a list or a mapping.
    pub fn text(&self, key: &str) -> Option<String> {
        let text = match self.get(key)? {
            Value::String(text) => text.trim().to_owned(),
            Value::Array(_) | Value::Object(_) => return None,
            scalar => scalar.to_string(),
        };
        Some(text).filter(|text| !text.is_empty())
    }

    /// The line of the file on which a key stands, counted from 1.
    pub fn line_of(&self, key: &str) -> Option<usize> {
        self.frontmatter.lines().position(|line| key_of(line) == Some(key)).map(|index| index + 1)
    }
}

/// Returns the frontmatter and the body. Blank lines stand in for what precedes the frontmatter, so that the parser
/// counts lines as the file does.
fn split(text: &str) -> Result<Option<(String, &str)>, Error> {
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n').enumerate().skip_while(|(_, line)| line.trim().is_empty());
    let Some((opening, _)) = lines.next().filter(|(_, line)| is_fence(line)) else {
        return Ok(None);
    };
    let error = |message| Error { line: Some(opening + 1), message };
    let mut frontmatter = "\n".repeat(opening + 1);
    for (index, line) in lines {
        if is_fence(line) {
            return Ok(Some((frontmatter, text.splitn(index + 2, '\n').nth(index + 1).unwrap_or_default())));
        }
        frontmatter.push_str(line);
        if frontmatter.len() > MAX_FRONTMATTER_BYTES {
            let limit = MAX_FRONTMATTER_BYTES >> 10;
            return Err(error(format!("the frontmatter is longer than {limit} KiB; end it with a line of `---`")));
        }
    }
    Err(error("the frontmatter that starts here never ends; end it with a line of `---`".into()))
}

fn without_blank_ends(text: &str) -> String {
    let first = text.find(|c: char| !c.is_whitespace()).unwrap_or(text.len());
    text[text[..first].rfind('\n').map_or(0, |end| end + 1)..].trim_end().to_owned()
}

fn key_of(line: &str) -> Option<&str> {
    let (key, rest) = line.split_once(':')?;
    let is_word = key.starts_with(|c: char| c.is_ascii_lowercase())
        && key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    (is_word && (rest.is_empty() || rest.starts_with([' ', '\t'])) && !SPEAKERS.contains(&key)).then_some(key)
}

fn is_prose(line: &str) -> bool {
    !line.is_empty() && !line.starts_with([' ', '\t', '#', '-']) && key_of(line).is_none()
}

/// Rewrites each entry that is not valid YAML as quoted text, keeping every key on its line.
fn repair(frontmatter: &str, known: &[&str]) -> String {
    let lines: Vec<&str> = frontmatter.lines().collect();
    let mut repaired = String::new();
    for block in lines.chunk_by(|_, next| !key_of(next).is_some_and(|key| known.contains(&key))) {
        // What looks like a key in the midst of a description's prose is part of the prose.
        let runs_on = key_of(block[0]) == Some("description");
        let prose = block.iter().rposition(|line| runs_on && is_prose(line)).unwrap_or(0);
        let end = (prose + 1..block.len()).find(|&index| key_of(block[index]).is_some()).unwrap_or(block.len());
        for entry in [&block[..end]].into_iter().chain(block[end..].chunk_by(|_, next| key_of(next).is_none())) {
            repaired.push_str(&repair_entry(entry));
            repaired.push('\n');
        }
    }
    repaired
}

fn repair_entry(lines: &[&str]) -> String {
    let entry = lines.join("\n");
    let Some(key) = key_of(lines[0]) else { return entry };
    if teamcell_yaml::parse::<Map<String, Value>>(&entry).is_ok_and(|keys| keys.len() == 1) {
        return entry;
    }
    let first = lines[0][key.len() + 1..].trim();
    let first = if matches!(first, "|" | "|-" | ">" | ">-") { "" } else { first };
    let text = [first].into_iter().chain(lines[1..].iter().map(|line| line.trim())).collect::<Vec<_>>().join("\n");
    let text = text.trim();
    let unquoted = ['"', '\''].iter().find_map(|quote| text.strip_prefix(*quote)?.strip_suffix(*quote));
    format!("{key}: {}{}", Value::from(unquoted.unwrap_or(text)), "\n".repeat(lines.len() - 1))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    fn read(text: &str) -> Result<Document, Error> {
        Document::read(text, &["name", "description", "tools"])
    }

    fn keys(frontmatter: &str) -> Value {
        Value::Object(read(&format!("---\n{frontmatter}\n---\nBody")).unwrap().keys.unwrap())
    }

    #[test]
    fn valid_yaml_reads_as_yaml() {
        let found = keys("name: a\ndescription: >\n  one\n  two\ntools: [Read]\nmetadata:\n  by: me");
        assert_eq!(
            found,
            json!({"name": "a", "description": "one two\n", "tools": ["Read"], "metadata": {"by": "me"}})
        );
    }

    #[test]
    fn an_unquoted_colon_keeps_the_description_whole_and_the_other_keys_typed() {
        let found = keys("description: Two passes: style, then logic\nlicense: MIT\ntools:\n- Read\nhint: [a] [b]");
        let description = "Two passes: style, then logic";
        assert_eq!(found, json!({"description": description, "license": "MIT", "tools": ["Read"], "hint": "[a] [b]"}));
    }

    #[test]
    fn a_description_runs_on_over_unindented_lines() {
        let description = "Use it. Examples:\n\n<example>\nContext: a bug\nuser: \"fix\"\nnote: soon\n</example>";
        let found = keys(&format!("name: a\ndescription: {description}\ncolor: red\ntools: Read, Grep"));
        assert_eq!(found, json!({"name": "a", "description": description, "color": "red", "tools": "Read, Grep"}));
        assert_eq!(keys("description: Say\nuser: hi"), json!({"description": "Say\nuser: hi"}));
        assert_eq!(keys("description: \"Say \"hi\" back\""), json!({"description": "Say \"hi\" back"}));
    }

    #[test]
    fn a_windows_file_reads_like_a_clean_one() {
        for clean in ["---\nname: a\n---\n\n  One\n---\nTwo\n", "---\ndescription: a: b\nc\n---\nOne\n", "Text\n"] {
            assert_eq!(read(&format!("\u{feff}{}", clean.replace('\n', "\r\n"))), read(clean));
        }
        assert_eq!(read("---\nname: a\n---\n\n  One\n---\nTwo\n").unwrap().body, "  One\n---\nTwo");
    }

    #[test]
    fn a_file_without_frontmatter_is_all_body() {
        let document = read("# Title\n---\nname: a\n---\n").unwrap();
        assert_eq!((document.keys, document.body.as_str()), (None, "# Title\n---\nname: a\n---"));
    }

    #[test]
    fn what_is_ambiguous_is_refused_at_its_line() {
        assert!(read("---\nname: a\nBody").unwrap_err().in_file("f").starts_with("f:1: the frontmatter that starts"));
        let twice = read("\n---\ndescription: a: b\nmore\ntools: Read\ntools: Bash\n---\n").unwrap_err();
        assert_eq!(twice.in_file("f"), "f:6: the key `tools` appears twice; keep one");
        assert_eq!(read("\n---\nname: a\ntools: Read\n---").unwrap().line_of("tools"), Some(4));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_prose_survives_as_a_description(line in "[A-Z][a-z,é]{0,8}: [a-z][ -~]{0,30}[a-z]") {
            let found = keys(&format!("name: a\ndescription: {line}\ntools: [Read]"));
            prop_assert_eq!(found, json!({"name": "a", "description": line, "tools": ["Read"]}));
        }
    }
}
