//! The one way in which teamcell reads and writes YAML. It is a crate of its own because the CLI, and not the component, reads
//! `config.yaml`: that file says where requests and keys go.

mod bounded;
mod emit;
mod explain;
mod layout;
mod locate;
mod revise;
mod skim;

use explain::explain;
pub use explain::in_plain_words;
pub use locate::line_of;
pub use revise::{revise, write};
pub use skim::skim;

use serde::de::DeserializeOwned;

/// The largest file that is read.
pub const MAX_BYTES: usize = 4 << 20;
/// The parser takes quadratic time in the depth of brackets, before any limit of its own applies.
const MAX_OPEN_BRACKETS: usize = 256;

/// Why a document was refused.
#[derive(Debug, Clone, PartialEq)]
pub struct Error {
    /// Counted from 1.
    pub line: Option<usize>,
    pub message: String,
}

impl Error {
    /// Renders the error as `file:line: message`.
    pub fn in_file(&self, file: &str) -> String {
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.message),
            None => format!("{file}: {}", self.message),
        }
    }
}

/// Reads one document. A BOM is dropped, a repeated key is refused, and size and depth are bounded, aliases included.
/// An empty document reads as an empty mapping.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    typed(text).map_err(|error| explain::by_its_line(error, text))
}

fn typed<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let text = without_bom(text);
    check_size(text)?;
    let explain = |error| explain(error, text);
    let value = match bounded::read(serde_yaml::Deserializer::from_str(text), None).map_err(explain)? {
        serde_json::Value::Null => serde_json::Value::Object(Default::default()),
        value => value,
    };
    // Only the parser knows lines, and how a scalar such as `1.10` was spelt. Most files need neither.
    serde_json::from_value(value).or_else(|_| serde_yaml::from_str(text).map_err(explain))
}

/// Reads JSON that a person may have edited, with the bounds of [`parse`] and its rules for a BOM and a repeated key.
pub fn parse_json(text: &str) -> Result<serde_json::Value, Error> {
    let mut document = serde_json::Deserializer::from_str(without_bom(text));
    bounded::read(&mut document, None).and_then(|value| document.end().map(|()| value)).map_err(|error| {
        let message = error.to_string().replacen(&format!(" at line {} column", error.line()), " at column", 1);
        match error.is_eof() && without_bom(text).trim().is_empty() {
            true => Error { line: None, message: "the file is empty".into() },
            false => explain::by_its_line(Error { line: Some(error.line()), message }, text),
        }
    })
}

/// Reads another program's document, within the same bounds. `tagged` stands in for each value with a tag, such as
/// `!!js`, whose meaning only that program knows.
pub fn parse_foreign(text: &str, tagged: &serde_json::Value) -> Result<serde_json::Value, Error> {
    let text = without_bom(text);
    check_size(text)?;
    // The parser hides a `!!` tag that it does not know. This directive makes them local tags, which it shows.
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let has_start = first.is_some_and(|line| line.starts_with("---") || line.starts_with('%'));
    let preamble = if has_start { "%TAG !! !\n" } else { "%TAG !! !\n---\n" };
    let text = format!("{preamble}{text}");
    bounded::read(serde_yaml::Deserializer::from_str(&text), Some(tagged))
        .map_err(|error| explain(error, &text))
        .map_err(|error| Error { line: error.line.map(|line| line.saturating_sub(preamble.lines().count())), ..error })
}

/// Says how to correct `word`: with the choice that it most resembles, or else with the first few choices.
pub fn suggest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 24;
    let choices: Vec<&str> = choices.into_iter().collect();
    let mut listed = choices[..choices.len().min(SHOWN)].join(", ");
    if choices.len() > SHOWN {
        listed.push_str(", …");
    }
    let word: String = word.to_lowercase().chars().take(64).collect();
    let nearest = choices.iter().map(|choice| (strsim::osa_distance(&word, &choice.to_lowercase()), choice)).min();
    match nearest {
        Some((distance, choice)) if distance <= word.chars().count() / 3 => format!("did you mean `{choice}`?"),
        Some(_) => format!("choose from: {listed}"),
        None => "there are none".into(),
    }
}

fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

fn check_size(text: &str) -> Result<(), Error> {
    if text.len() > MAX_BYTES {
        return Err(Error { line: None, message: format!("the file is larger than {} MiB", MAX_BYTES >> 20) });
    }
    if memchr::memchr2_iter(b'[', b'{', text.as_bytes()).count() <= MAX_OPEN_BRACKETS {
        return Ok(());
    }
    let (mut open, mut line) = (0usize, 1);
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            b'\n' => line += 1,
            _ => {}
        }
        if open > MAX_OPEN_BRACKETS {
            let message = format!("brackets are nested more than {MAX_OPEN_BRACKETS} deep");
            return Err(Error { line: Some(line), message });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    #[derive(serde::Deserialize, Debug, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Role {
        name: String,
        model: Option<String>,
    }

    #[test]
    fn a_windows_file_reads_like_a_clean_one() {
        let clean: Role = parse("name: |\n  a\n  b\nmodel: m\n").unwrap();
        assert_eq!(parse::<Role>("\u{feff}name: |\r\n  a\r\n  b\r\nmodel: m\r\n").unwrap(), clean);
    }

    #[test]
    fn a_number_keeps_its_spelling_where_text_is_wanted() {
        assert_eq!(parse::<Role>("name: 1.10").unwrap().name, "1.10");
    }

    #[test]
    fn a_tagged_value_of_another_program_is_marked_and_not_taken_for_text() {
        for start in ["", "# A comment.\n---\n"] {
            let text = format!("{start}a: !!js home('x')\nb: !env [X]\nc: not !!js\nd: !!js |\n  1\n");
            let expected = serde_json::json!({ "a": 0, "b": 0, "c": "not !!js", "d": 0 });
            assert_eq!(parse_foreign(&text, &0.into()).unwrap(), expected);
        }
        assert_eq!(parse_foreign("a: 1\na: 2", &Value::Null).unwrap_err().line, Some(2));
        assert!(parse::<Value>("b: !env X").is_err());
    }

    #[test]
    fn a_misspelt_key_gets_its_line_and_a_fix() {
        let error = parse::<Role>("name: a\nmodle: m\n").unwrap_err();
        assert_eq!(error.in_file("t.yaml"), "t.yaml:2: unknown key `modle`; did you mean `model`?");
    }

    #[test]
    fn a_repeated_key_is_refused_at_its_line() {
        let error = parse::<Value>("a:\n  x: 1\n  y: 1\n  x: 2\n").unwrap_err();
        assert_eq!(error.line, Some(4));
        assert!(error.message.contains("`x` appears twice"), "{error:?}");
    }

    #[test]
    fn expansion_and_nesting_are_bounded() {
        let repeated = |times| format!("a: &a {}\nb: [{}]\n", "x".repeat(50_000), "*a,".repeat(times));
        assert!(parse::<Value>(&repeated(3)).is_ok());
        assert!(parse::<Value>(&repeated(1000)).unwrap_err().message.contains("expands"));
        assert!(parse::<Value>(&"[".repeat(1_000_000)).unwrap_err().message.contains("nested"));
        assert!(parse::<Value>(&"- ".repeat(200)).unwrap_err().message.contains("nested"));
    }

    #[test]
    fn a_pasted_line_separator_does_not_shift_line_numbers() {
        for separator in ['\u{85}', '\u{2028}', '\u{2029}'] {
            let text = format!("name: \"a{separator} b\"\r\nmodle: m\r\n");
            assert_eq!((parse::<Role>(&text).unwrap_err().line, line_of(&text, &["modle"])), (Some(2), Some(2)));
        }
    }

    #[test]
    fn a_path_leads_to_its_line_or_the_nearest_above() {
        let text = "name: t\nmembers:\n  - name: a\n  - name: b\n    needs:\n      - a\n      - c\n";
        assert_eq!(line_of(text, &["members", "1", "needs", "1"]), Some(7));
        assert_eq!(line_of(text, &["members", "1", "needs"]), Some(5));
        assert_eq!(line_of(text, &["members", "0", "needs"]), Some(3));
    }
}
