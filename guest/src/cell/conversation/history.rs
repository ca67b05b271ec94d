//! What can be done to a history, in the cell and in the coordinator alike.

use serde_json::Value;
use teamcell_contract::{Call, Compaction, Entry, ToolResult};

const DROPPED: &str = "[This result was dropped to fit the context. If you need it, ask again for a smaller part.]";
/// A value in a call's arguments stays if it is no longer than this, as paths and most commands are.
const KEPT_ARGUMENT_BYTES: usize = 200;
/// An image costs about 1,600 tokens, however large its file is.
const IMAGE_BYTES: usize = 6400;
/// What a protocol wraps around an entry.
const ENTRY_BYTES: usize = 40;

/// Each call that has a result, with it. A host may run one reply's calls side by side, so they are matched by id.
pub fn exchanges(history: &[Entry]) -> impl Iterator<Item = (&Call, &ToolResult)> {
    let mut calls: &[Call] = &[];
    history.iter().filter_map(move |entry| {
        calls = entry.reply().map_or(calls, |reply| &reply.calls);
        let Entry::ToolEnd(result) = entry else { return None };
        Some((calls.iter().find(|call| call.id == result.id)?, result))
    })
}

/// About how many bytes of text the entries take in a request.
pub fn weight(entries: &[Entry]) -> usize {
    let of = |entry: &Entry| match entry {
        Entry::Reply(reply) => {
            let thought = reply.reasoning.iter().flat_map(|it| it.content.iter().chain(&it.text));
            let calls = reply.calls.iter().flat_map(|call| [&call.name, &call.arguments]);
            thought.chain(calls).chain([&reply.content]).map(String::len).sum()
        }
        Entry::ToolEnd(result) => result.content.len() + result.image.as_ref().map_or(0, |_| IMAGE_BYTES),
        Entry::Message { text } | Entry::Notice { text } | Entry::Kept { text } => text.len(),
        _ => 0,
    };
    entries.iter().map(|entry| of(entry) + ENTRY_BYTES).sum()
}

pub fn compact(history: &mut Vec<Entry>, Compaction { entries, summary }: &Compaction) {
    let count = history.len().min(*entries);
    match summary {
        None => trim(&mut history[..count]),
        Some(summary) => {
            let kept = kept(&history[..count]).into_iter().chain([Entry::Notice { text: summary.clone() }]);
            history.splice(..count, kept);
        }
    }
    // Anthropic's signatures cover all that came before them.
    for entry in history {
        if let Entry::Reply(reply) = entry {
            reply.reasoning.iter_mut().for_each(|reasoning| reasoning.blocks = Vec::new());
        }
    }
}

/// Drops long results and arguments, and reasoning. A skill's instructions stay.
pub fn trim(entries: &mut [Entry]) {
    let mut skills: Vec<String> = Vec::new();
    for entry in entries {
        match entry {
            Entry::Reply(reply) => {
                skills = reply.calls.iter().filter(|call| loads_skill(call)).map(|call| call.id.clone()).collect();
                reply.reasoning = None;
                for call in reply.calls.iter_mut().filter(|call| call.arguments.len() > KEPT_ARGUMENT_BYTES) {
                    let mut arguments = serde_json::from_str(&call.arguments).unwrap_or_default();
                    shorten(&mut arguments);
                    call.arguments = arguments.to_string();
                }
            }
            Entry::ToolEnd(result) if !skills.contains(&result.id) => {
                let had_image = result.image.take().is_some();
                if had_image || result.content.len() > DROPPED.len() {
                    result.content = DROPPED.into();
                }
            }
            _ => {}
        }
    }
}

fn shorten(arguments: &mut Value) {
    for value in arguments.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
        let bytes = value.as_str().map_or_else(|| value.to_string().len(), str::len);
        if bytes > KEPT_ARGUMENT_BYTES {
            *value = format!("[{bytes} bytes, dropped to fit the context]").into();
        }
    }
}

/// What outlives a summary: later tasks, and each skill that was loaded.
pub fn kept(entries: &[Entry]) -> Vec<Entry> {
    let earlier = entries.iter().filter(|entry| matches!(entry, Entry::Message { .. } | Entry::Kept { .. })).cloned();
    let loaded = exchanges(entries).filter(|(call, result)| loads_skill(call) && !result.is_error);
    let mut kept: Vec<Entry> = earlier.collect();
    for (_, result) in loaded {
        let skill = Entry::Kept { text: format!("A skill that you loaded earlier:\n\n{}", result.content) };
        kept.extend((!kept.contains(&skill)).then_some(skill));
    }
    kept
}

fn loads_skill(call: &Call) -> bool {
    let path = || serde_json::from_str::<Value>(&call.arguments).ok()?["path"].as_str().map(String::from);
    call.name == "skill" && path().is_none_or(|path| path.is_empty() || path == "SKILL.md")
}

/// The last reply's calls that have no result yet.
pub fn unanswered(history: &[Entry]) -> impl Iterator<Item = &Call> {
    let last = &history[history.iter().rposition(|entry| entry.reply().is_some()).unwrap_or(history.len())..];
    let has_result =
        |call: &Call| last.iter().any(|entry| matches!(entry, Entry::ToolEnd(result) if result.id == call.id));
    last.first().and_then(Entry::reply).into_iter().flat_map(|reply| &reply.calls).filter(move |call| !has_result(call))
}
