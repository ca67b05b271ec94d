//! Reads a plain document more quickly than [`parse`](crate::parse) does, for listings of thousands.

use granit_parser::{Event, Parser, ScalarStyle};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{bounded::MAX_DEPTH, check_size, without_bom};

/// Gives up on a fault, an alias, a tag or an unusual number. Its parser is not that of `parse`, which alone says what a
/// file means: nothing may be run or saved on the word of this.
pub fn skim<T: DeserializeOwned>(text: &str) -> Option<T> {
    check_size(text).ok()?;
    // The parsers differ on tabs, and on which characters end a line.
    ['\t', '\u{85}', '\u{2028}', '\u{2029}'].iter().all(|odd| !text.contains(*odd)).then_some(())?;
    let events = Parser::new_from_str(without_bom(text)).map(|event| event.ok().map(|(event, _)| event));
    let mut events = events.filter(|event| event.as_ref().is_none_or(|it| it.is_node() || is_end(it)));
    let value = node(events.next()??, &mut events, 0)?;
    events.next().is_none().then(|| serde_json::from_value(value).ok())?
}

fn is_end(event: &Event) -> bool {
    matches!(event, Event::MappingEnd { .. } | Event::SequenceEnd { .. })
}

fn node<'a>(event: Event, rest: &mut impl Iterator<Item = Option<Event<'a>>>, depth: usize) -> Option<Value> {
    if depth == MAX_DEPTH || event.tag().is_some() {
        return None;
    }
    match event {
        Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } => plain(value.into()),
        Event::Scalar { value, .. } => Some(value.into_owned().into()),
        Event::SequenceStart { .. } => {
            let mut items = Vec::new();
            while let Some(item) = Some(rest.next()??).filter(|event| !is_end(event)) {
                items.push(node(item, rest, depth + 1)?);
            }
            Some(items.into())
        }
        Event::MappingStart { .. } => {
            let mut entries = Map::with_capacity(7);
            while let Some(key) = Some(rest.next()??).filter(|event| !is_end(event)) {
                let Value::String(key) = node(key, rest, depth + 1)? else { return None };
                entries.insert(key, node(rest.next()??, rest, depth + 1)?).is_none().then_some(())?;
            }
            Some(entries.into())
        }
        _ => None,
    }
}

fn plain(text: String) -> Option<Value> {
    match text.as_str() {
        // The parsers differ on a value that is left out, and on these signs, between brackets.
        word if word.is_empty() || word.starts_with(['~', ':', '?']) => None,
        "null" | "Null" | "NULL" => Some(Value::Null),
        "true" | "True" | "TRUE" => Some(true.into()),
        "false" | "False" | "FALSE" => Some(false.into()),
        word if word.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first))
            && !word.contains(' ') =>
        {
            word.parse::<u64>().ok().filter(|number| number.to_string() == word).map(Value::from)
        }
        _ => Some(text.into()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select, test_runner::RngSeed};

    use super::*;
    use crate::parse;

    const TEAM: &str = include_str!("../../../presets/teams/review.yaml");
    const TYPED: &[&str] = &[
        "\u{1}",
        "\u{2028}",
        "\r",
        "%",
        "@",
        "`",
        "? ",
        "{",
        "}",
        ":",
        "-",
        " ",
        "\n",
        "\r\n",
        "\t",
        ": ",
        "- ",
        " #",
        "'",
        "\"",
        "[",
        "]",
        ",",
        "|",
        ">-",
        "&a ",
        "*a",
        "!x ",
        "1.10",
        "007",
        "null",
        "\nname: again\n",
        "\n---\n",
    ];

    #[test]
    fn a_shipped_team_is_plain_enough() {
        assert_eq!(skim::<Value>(TEAM), Some(parse(TEAM).unwrap()));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_mistyped_team_is_read_as_parse_reads_it_or_not_at_all(
            slips in prop::collection::vec((0..900usize, select(TYPED)), 1..3),
        ) {
            let mut text = TEAM.to_owned();
            slips.iter().for_each(|(at, typed)| text.insert_str(text.floor_char_boundary(*at), typed));
            if let Some(skimmed) = skim::<Value>(&text) {
                prop_assert!(Ok(&skimmed) == parse(&text).as_ref(), "{}", text);
            }
        }
    }
}
