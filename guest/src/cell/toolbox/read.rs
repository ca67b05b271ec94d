//! `read`: numbered lines of a file, or the entries of a folder.

use std::fmt::Write;

use serde::Deserialize;
use serde_json::Value;

use super::{
    FILE_PATH, MAX_OUTPUT_BYTES, Offer, Toolbox,
    file::{self, Opening},
    offer,
    page::Page,
    parse,
    place::Place,
};
use crate::platform::{Kind, Status};

const DEFAULT_LINES: usize = 2000;
const MAX_LINE_BYTES: usize = 2000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    file_path: String,
    offset: Option<usize>,
    limit: Option<usize>,
}

pub const OFFER: Offer = offer(
    "read",
    "Reads a text file. Each line comes after its number and a tab, which are not part of the file. A long file \
     comes in parts. Given a folder, lists it.",
    &[
        FILE_PATH,
        ("offset", "integer", "The first line to show, counting from 1."),
        ("limit", "integer", "The most lines to show. Default 2000."),
    ],
    &["file_path"],
);

pub fn call(toolbox: &Toolbox, arguments: Value) -> Result<String, String> {
    let Arguments { file_path, offset, limit } = parse(arguments)?;
    let place = toolbox.mounts.resolve(&file_path)?;
    let status = Status::of(&place)?;
    // Models that must fill in every parameter send 0 for "none".
    let offset = offset.unwrap_or(1).max(1);
    let limit = limit.filter(|limit| *limit > 0).unwrap_or(DEFAULT_LINES);
    if status.kind == Kind::Folder {
        return folder(&place, offset, limit);
    }
    if toolbox.allows("write") {
        toolbox.seen.look_at(&place);
    }
    let max_line_bytes = if limit == 1 { MAX_OUTPUT_BYTES } else { MAX_LINE_BYTES };
    Page { offset, limit, max_line_bytes, numbered: true }.of(&place, &status)
}

fn folder(place: &Place, offset: usize, limit: usize) -> Result<String, String> {
    let listing = place.list().map_err(|error| file::explain(place, &error))?;
    let mut text = format!("[{place} is a folder of {} entries.]\n", listing.entries.len());
    for (shown, (name, kind)) in listing.entries.iter().skip(offset - 1).enumerate() {
        if shown == limit || text.len() > MAX_OUTPUT_BYTES {
            let _ = writeln!(text, "[More follows. Continue with offset={}.]", offset + shown);
            break;
        }
        let _ = writeln!(text, "{}{}", place.join(name), if *kind == Kind::Folder { "/" } else { "" });
    }
    if !listing.complete {
        text.push_str("[Some entries could not be listed.]\n");
    }
    Ok(text)
}
