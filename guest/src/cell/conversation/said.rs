//! What a reply's text amounts to. Models and their servers put things there that are no answer.

use serde_json::Value;

use crate::text::excerpt;

const THOUGHTS: [(&str, &str); 4] =
    [("<think>", "</think>"), ("<thinking>", "</thinking>"), ("[THINK]", "[/THINK]"), ("◁think▷", "◁/think▷")];

/// How chat templates open a tool call. A server that fails to parse one passes it on as text.
const CALL_MARKS: [&str; 11] = [
    "<tool_call>",
    "<tool_calls>",
    "<function_call",
    "<function=",
    "<invoke name=",
    "[TOOL_CALLS]",
    "<|tool_call",
    "<|python_tag|>",
    "<|channel|>commentary",
    "<｜tool▁call",
    "<｜DSML｜",
];
/// How many places in one text are tried as the start of a call in JSON.
const MAX_TRIES: usize = 20;
const REASON_CHARS: usize = 300;

/// The text without the reasoning that it begins with. Some templates open the reasoning themselves.
pub fn answer_in(content: &str) -> &str {
    let mut rest = content;
    while let Some(after) = THOUGHTS
        .iter()
        .filter(|(open, _)| may_hold(rest, open))
        .find_map(|(open, close)| after_thought(rest, open, close))
    {
        rest = after.trim_start();
    }
    rest
}

/// Most answers lack even a mark's first byte, which is far quicker to look for.
fn may_hold(text: &str, mark: &str) -> bool {
    memchr::memchr(mark.as_bytes()[0], text.as_bytes()).is_some()
}

fn after_thought<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    let closed = text.split_once(close);
    if text.trim_start().starts_with(open) {
        return Some(closed.map_or("", |(_, after)| after));
    }
    let is_quoted = |before: &str| before.contains(open) || before.ends_with(['`', '"', '\'']) || in_fence(before);
    closed.filter(|(before, _)| !is_quoted(before)).map(|(_, after)| after)
}

fn in_fence(before: &str) -> bool {
    before.matches("```").count() % 2 == 1
}

/// Whether an answer is a tool call that was written out. One that only speaks of calls, or quotes one, is not.
pub fn is_written_call(answer: &str, is_tool: impl Fn(&str) -> bool) -> bool {
    let answer = answer.trim();
    let marks = CALL_MARKS.iter().filter(|mark| may_hold(answer, mark));
    let marked = marks.flat_map(|mark| answer.match_indices(mark).take(MAX_TRIES)).any(|(at, mark)| {
        let (before, after) = (&answer[..at], answer[at + mark.len()..].trim_start());
        let opens_line = before.trim_end_matches(' ').is_empty() || before.trim_end_matches(' ').ends_with('\n');
        let is_all = before.starts_with("```") && before.lines().count() == 1 && answer.matches("```").count() == 2;
        is_all || (!in_fence(before) && !before.ends_with('`') && (opens_line || after.starts_with(['{', '[', '<'])))
    });
    let end = answer.strip_suffix("```").unwrap_or(answer).trim_end();
    let starts = [0].into_iter().chain(end.match_indices('\n').map(|(at, _)| at + 1));
    let mut closing = starts.filter(|&at| end[at..].starts_with(['{', '['])).take(MAX_TRIES);
    let as_json = closing.any(|at| serde_json::from_str(&end[at..]).is_ok_and(|value| is_call(&value, &is_tool)));
    let as_code = answer.ends_with(')') && answer.split_once('(').is_some_and(|(name, _)| is_tool(name));
    marked || as_json || as_code
}

fn is_call(value: &Value, is_tool: &dyn Fn(&str) -> bool) -> bool {
    let call = value.get(0).unwrap_or(value);
    let call = call["tool_calls"].get(0).unwrap_or(call);
    let call = call.get("function").filter(|inner| inner.is_object()).unwrap_or(call);
    let names_tool = ["name", "tool", "function"].iter().any(|key| call[key].as_str().is_some_and(is_tool));
    names_tool && ["arguments", "parameters", "args", "input"].iter().any(|key| call.get(key).is_some())
}

/// Whether an answer is the prompt again, from its first line to its last, as small models give it.
pub fn is_echo(answer: &str, prompt: &str) -> bool {
    let mut lines = prompt.lines();
    lines.next().is_some_and(|first| answer.trim_start().starts_with(first))
        && lines.next_back().is_some_and(|last| answer.contains(last))
        && admission_after_echo(answer, || prompt.into()).is_none()
}

/// The start of an answer that begins `NOT DONE`, in any case and under any emphasis, as the reason for a failure.
pub fn admission(answer: &str) -> Option<String> {
    let mut words = answer.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let begins =
        ["not", "done"].iter().all(|wanted| words.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted)));
    begins.then(|| excerpt(answer, REASON_CHARS))
}

/// The same, where only headings and lines of the prompt come first. Small models repeat their prompt before they answer.
pub fn admission_after_echo(answer: &str, prompt: impl FnOnce() -> String) -> Option<String> {
    let at = answer.split_inclusive('\n').take_while(|line| admission(line).is_none()).map(str::len).sum();
    let (before, reason) = (&answer[..at], admission(&answer[at..])?);
    let prompt = prompt();
    before.lines().map(str::trim).all(|line| line.starts_with('#') || prompt.contains(line)).then_some(reason)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reasoning_goes_and_words_about_it_stay() {
        for (content, answer) in [
            ("<think>Hm.</think>\n\nSeven.", "Seven."),
            ("\n<think>Hm.</think><think>Yes.</think>Seven.", "Seven."),
            ("Hm, so.\n</think>\nSeven.", "Seven."),
            ("<think>Hm, and so", ""),
            ("[THINK]Hm.[/THINK]", ""),
        ] {
            assert_eq!(answer_in(content), answer);
        }
        for answer in ["Strip <think> and </think>.", "It ends with `</think>`.", "So:\n```\n</think>\n```", "  a"] {
            assert_eq!(answer_in(answer), answer);
        }
    }

    #[test]
    fn a_written_call_is_told_from_words_about_one() {
        let is_call = |text: &str| is_written_call(text, |name| name == "write");
        let json = r#"{"name": "write", "arguments": {"file_path": "a"}}"#;
        for call in [
            format!("<tool_call>{json}</tool_call>"),
            format!("I will write it. <tool_call>\n{json}"),
            format!("```xml\n<tool_call>{json}</tool_call>\n```"),
            format!("[{json}]"),
            format!("Here goes:\n```json\n{json}\n```"),
            format!(r#"{{"type": "function", "function": {json}}}"#),
            "<function=write>\n<parameter=file_path>a".into(),
            "write(file_path=\"a\", content=\"b\")".into(),
            json.into(),
        ] {
            assert!(is_call(&call), "{call}");
        }
        for answer in [
            "The parser looks for <tool_call> tags.".into(),
            format!("It fails on `<tool_call>{json}`."),
            format!("It fails on this:\n```\n<tool_call>{json}</tool_call>\n```\nI mended it."),
            format!("{json}\n\nThat is the form."),
            json.replace("write", "get_weather"),
            r#"{"name": "write", "count": 3}"#.into(),
        ] {
            assert!(!is_call(&answer), "{answer}");
        }
    }

    #[test]
    fn only_an_answer_that_begins_so_admits_failure() {
        for answer in ["NOT DONE", "Not done: 12 fail", "**NOT DONE**", "\n# _not_ *done*", "> ❌ `NOT_DONE` yet"] {
            assert!(admission(answer).is_some(), "{answer}");
        }
        for answer in ["Done. Not done: docs", "Nothing done was lost", "Not donegal", "Not", ""] {
            assert_eq!(admission(answer), None, "{answer}");
        }
    }
}
