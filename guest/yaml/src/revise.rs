//! Changes a hand-written document by rewriting only the values that differ.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{
    Error, emit,
    layout::{self, Node, Part},
    parse, without_bom,
};

/// Writes `value` as a new document, and checks that it reads back the same.
pub fn write<T: Serialize + DeserializeOwned>(value: &T) -> Result<String, Error> {
    let wanted = value_of(value)?;
    let text = emit::document(&wanted) + "\n";
    if meaning::<T>(&text)? != wanted {
        return Err(Error { line: None, message: "it would not read back as it was written".into() });
    }
    Ok(text)
}

/// Returns `text` changed so that it parses to `value`, with its comments, layout, BOM and line endings.
/// The result is always parsed and compared. If no small edit gives `value`, the document is written anew beneath its
/// opening comments.
pub fn revise<T: Serialize + DeserializeOwned>(text: &str, value: &T) -> Result<String, Error> {
    let body = without_bom(text);
    let bom = &text[..text.len() - body.len()];
    let unix = body.replace("\r\n", "\n");
    let revised = match patched::<T>(&unix, &value_of(value)?) {
        Some(patched) if patched == unix => return Ok(text.into()),
        Some(patched) => patched,
        None => {
            unix.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect::<String>() + &write(value)?
        }
    };
    let is_windows = body.matches("\r\n").count() * 2 > body.matches('\n').count();
    Ok(bom.to_owned() + &if is_windows { revised.replace('\n', "\r\n") } else { revised })
}

fn value_of(value: &impl Serialize) -> Result<Value, Error> {
    serde_json::to_value(value).map_err(|error| Error { line: None, message: error.to_string() })
}

/// What `text` says, with defaults and spellings evened out as `T` does.
fn meaning<T: Serialize + DeserializeOwned>(text: &str) -> Result<Value, Error> {
    value_of(&parse::<T>(text)?)
}

fn patched<T: Serialize + DeserializeOwned>(text: &str, wanted: &Value) -> Option<String> {
    let mut text = text.to_owned();
    // Changing an anchored value changes its aliases too. The second pass writes those out.
    for _ in 0..3 {
        let found = meaning::<T>(&text).ok()?;
        if found == *wanted {
            return Some(text);
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let root = layout::read(&text)?;
        let body = Patcher(&text).collection(&root, "", &found, wanted)?;
        text = [text.get(..root.span.start)?, &body, text.get(root.span.end..)?].concat();
    }
    None
}

/// A part's new text, and the part of the old text whose place and comments it takes.
struct Piece {
    was: Option<usize>,
    text: String,
}

struct Patcher<'a>(&'a str);

impl Patcher<'_> {
    /// The new text of a list or a mapping, or `None` if it has to be replaced whole. `lead` is the comments
    /// above a list's first item. They go with it, or stay if it goes.
    fn collection(&self, node: &Node, lead: &str, old: &Value, new: &Value) -> Option<String> {
        let (first, last) = (node.parts.first()?, node.parts.last()?);
        let indent = self.0.get(..first.span.start)?.chars().rev().take_while(|c| *c != '\n').count();
        let pieces = match (old, new) {
            (Value::Object(old), Value::Object(new)) if first.key.is_some() => self.entries(node, indent, old, new)?,
            (Value::Array(old), Value::Array(new)) if old.len() == node.parts.len() => {
                self.items(node, indent, old, new)?
            }
            _ => return None,
        };
        let gap_before =
            |part: usize| self.0.get(node.parts[part.checked_sub(1)?].span.end..node.parts[part].span.start);
        let separator = if node.bracketed { ", ".into() } else { emit::new_line(indent) };
        let stays = if pieces.iter().any(|piece| piece.was == Some(0)) { "" } else { lead };
        let mut text = String::new();
        for piece in pieces {
            let gap = piece.was.and_then(gap_before).unwrap_or(&separator);
            let gap = if text.is_empty() { gap.trim_start_matches([',', ' ', '\n']) } else { gap };
            // A key that goes leaves the comments above it.
            text.push_str(if piece.text.is_empty() { gap.trim_end_matches([',', ' ', '\n']) } else { gap });
            text.extend([if piece.was == Some(0) { lead } else { "" }, &piece.text]);
        }
        let (head, tail) = (self.0.get(node.span.start..first.span.start)?, self.0.get(last.span.end..node.span.end)?);
        let is_empty = new.as_array().is_some_and(Vec::is_empty) || new.as_object().is_some_and(Map::is_empty);
        (!is_empty).then(|| [head, stays, &text, tail].concat())
    }

    fn entries(
        &self,
        node: &Node,
        indent: usize,
        old: &Map<String, Value>,
        new: &Map<String, Value>,
    ) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        for (index, part) in node.parts.iter().enumerate() {
            let key = &part.key.as_ref()?.0;
            let text = match (old.get(key), new.get(key)) {
                (Some(_), None) => self.comment(part)?.trim_start().into(),
                (old, Some(new)) => self.part(node, part, indent, old.unwrap_or(&Value::Null), new)?,
                // A default that was written out.
                (None, None) => self.0.get(part.span.clone())?.into(),
            };
            pieces.push(Piece { was: Some(index), text });
        }
        // A new key goes after the one that precedes it in the format.
        let mut place = 0;
        for (key, value) in new {
            let is_key = |index: usize| node.parts[index].key.as_ref().is_some_and(|(found, _)| found == key);
            if let Some(found) = pieces.iter().position(|piece| piece.was.is_some_and(is_key)) {
                place = found + 1;
            } else if old.get(key) != Some(value) {
                let text =
                    if node.bracketed { emit::inline_entry(key, value) } else { emit::entry(key, value, indent) };
                pieces.insert(place, Piece { was: None, text });
                place += 1;
            }
        }
        Some(pieces)
    }

    fn items(&self, node: &Node, indent: usize, old: &[Value], new: &[Value]) -> Option<Vec<Piece>> {
        let piece = |(was, value): (Option<usize>, &Value)| {
            let text = match was {
                Some(index) => self.part(node, &node.parts[index], indent, &old[index], value)?,
                None if node.bracketed => emit::inline(value),
                None => format!("- {}", emit::item(value, indent + 2)),
            };
            Some(Piece { was, text })
        };
        origins(old, new).into_iter().zip(new).map(piece).collect()
    }

    fn part(&self, parent: &Node, part: &Part, indent: usize, old: &Value, new: &Value) -> Option<String> {
        if old == new {
            return Some(self.0.get(part.span.clone())?.into());
        }
        let head = self.0.get(part.span.start..part.value.span.start)?;
        let below_key = head.split_once('\n').filter(|_| old.is_array() && !part.value.bracketed);
        let lead = below_key.and_then(|(_, lines)| lines.rsplit("\n\n").next()).unwrap_or_default().trim_start();
        if let Some(inner) = self.collection(&part.value, lead, old, new) {
            return Some([head.strip_suffix(lead)?, &inner, self.0.get(part.value.span.end..part.span.end)?].concat());
        }
        let text = match (&part.key, parent.bracketed) {
            (Some((_, end)), true) => format!("{}: {}", self.0.get(part.span.start..*end)?, emit::inline(new)),
            (Some((_, end)), false) => {
                format!("{}:{}", self.0.get(part.span.start..*end)?, emit::after_key(new, indent))
            }
            (None, true) => emit::inline(new),
            (None, false) => format!("- {}", emit::item(new, indent + 2)),
        };
        let (first_line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
        Some([first_line, self.comment(part)?, rest].concat())
    }

    /// The comment that ends a part's last line, with the space before it.
    fn comment(&self, part: &Part) -> Option<&str> {
        let rest = self.0.get(part.value.span.end..part.span.end)?;
        Some(rest.find('#').map_or("", |hash| &rest[rest[..hash].trim_end().len()..]))
    }
}

/// For each new item, the old one that it continues: an equal one, else one of the same `name`, else the one in its
/// place.
fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let rules: [&dyn Fn(usize, usize) -> bool; 3] = [
        &|was, now| old[was] == new[now],
        &|was, now| old[was].get("name").is_some_and(|name| new[now].get("name") == Some(name)),
        &|was, now| was == now,
    ];
    let mut unclaimed: Vec<usize> = (0..old.len()).collect();
    let mut origins = vec![None; new.len()];
    for continues in rules {
        for (now, origin) in origins.iter_mut().enumerate().filter(|(_, origin)| origin.is_none()) {
            *origin = unclaimed.iter().position(|was| continues(*was, now)).map(|found| unclaimed.remove(found));
        }
    }
    origins
}

#[cfg(test)]
mod tests;
