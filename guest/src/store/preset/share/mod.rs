//! Share documents: the JSON in which dsh-agent-team-presets passes a team from one person to another. They carry
//! prompts and descriptions, and never routes, policies or categories.

mod document;
mod export;
mod import;
mod merge;

use serde_json::Value;

pub use document::name_roles;
pub use export::export;
pub use import::import;

const FORMAT: &str = "dsh-agent-team-preset";
const MAX_LENGTH: usize = 524_288;
const MAX_MEMBERS: usize = 64;
const MAX_SKILL_BINDINGS: usize = 16;
const MAX_METADATA_LENGTH: usize = 16_384;

/// Each field of the metadata, with the most items if it is a list, and the greatest length of one text.
const METADATA: [(&str, Option<usize>, usize); 5] = [
    ("summary", None, 500),
    ("tags", Some(30), 64),
    ("useCases", Some(20), 200),
    ("quickPrompts", Some(20), 500),
    ("notes", None, 2000),
];

/// The format's limits count as JavaScript does.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The first field that a share document cannot hold, and what it would have to be.
fn unfit_metadata(metadata: &Value) -> Option<(&'static str, String)> {
    let unfit = METADATA.into_iter().find_map(|(key, most, longest)| {
        let value = metadata.get(key)?;
        let fits = |value: &Value| value.as_str().is_some_and(|text| length(text) <= longest);
        match most {
            None => (!fits(value)).then(|| (key, format!("text of at most {longest} characters"))),
            Some(most) => (!value.as_array().is_some_and(|items| items.len() <= most && items.iter().all(fits)))
                .then(|| (key, format!("a list of at most {most} texts of at most {longest} characters"))),
        }
    });
    let too_long = length(&metadata.to_string()) > MAX_METADATA_LENGTH;
    unfit.or_else(|| {
        let (largest, ..) = METADATA.into_iter().max_by_key(|(key, ..)| metadata[key].to_string().len())?;
        too_long
            .then(|| (largest, format!("short enough to keep all metadata within {MAX_METADATA_LENGTH} characters")))
    })
}
