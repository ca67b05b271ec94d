//! Takes an API key out of a reply. A provider streams text in pieces of a few characters, so no one chunk holds it.

use std::collections::BTreeMap;

use serde_json::Value;

pub const MARK: &str = "[API key]";

/// Blanks `key` wherever one field spells it, within a chunk or across any number of them.
pub fn blank(chunks: &mut [String], key: &str) {
    let mut joined: BTreeMap<String, String> = BTreeMap::new();
    for chunk in &*chunks {
        let mut chunk = serde_json::from_str(chunk).unwrap_or_default();
        texts(&mut chunk, "", &mut |field, text| joined.entry(field.into()).or_default().push_str(text));
    }
    let found = joined.iter().map(|(field, text)| (field, text.match_indices(key).map(|(at, _)| at).collect()));
    let mut found: BTreeMap<&String, (Vec<usize>, usize)> = found.map(|(field, starts)| (field, (starts, 0))).collect();
    found.retain(|_, (starts, _)| !starts.is_empty());
    for chunk in chunks {
        if !found.is_empty()
            && let Ok(mut value) = serde_json::from_str(chunk)
        {
            texts(&mut value, "", &mut |field, text| {
                let Some((starts, offset)) = found.get_mut(&field.to_owned()) else { return };
                let piece = std::mem::take(text);
                for (at, character) in piece.char_indices().map(|(at, character)| (*offset + at, character)) {
                    match starts[..starts.partition_point(|start| *start <= at)].last() {
                        Some(&start) if start == at => text.push_str(MARK),
                        Some(&start) if at < start + key.len() => {}
                        _ => text.push(character),
                    }
                }
                *offset += piece.len();
            });
            *chunk = value.to_string();
        }
        *chunk = chunk.replace(key, MARK);
    }
}

/// Visits each string with the name of its field. Parallel calls differ in `index`, and not in their place in a list.
fn texts(value: &mut Value, field: &str, visit: &mut dyn FnMut(&str, &mut String)) {
    match value {
        Value::String(text) => visit(field, text),
        Value::Array(items) => items.iter_mut().for_each(|item| texts(item, field, visit)),
        Value::Object(fields) => {
            let index = fields.get("index").and_then(Value::as_u64).unwrap_or(0);
            fields.iter_mut().for_each(|(name, inner)| texts(inner, &format!("{field}/{index}/{name}"), visit));
        }
        _ => {}
    }
}
