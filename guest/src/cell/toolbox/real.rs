//! The file that a path really means: through its links, and however its name is stored.

use std::fs;

use unicode_normalization::UnicodeNormalization;

use super::place::Place;
use crate::{team::spelling::steps, text::caseless};

/// As many links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// macOS stores `é` as two characters and models type it as one. Nobody can tell them apart by looking. Windows and macOS
/// also find a file in any case.
pub fn as_stored(place: Place) -> Place {
    let Some(parent) = place.parent() else { return place };
    let (parent, name) = (as_stored(parent), place.name());
    let typed = parent.join(name);
    let cases = [name.to_uppercase(), name.to_lowercase()];
    if name.is_ascii() && (cases[0] == cases[1] || !cases.iter().all(|other| exists(&parent.join(other)))) {
        return typed;
    }
    let (entries, is_found) = (parent.list().map(|listing| listing.entries).unwrap_or_default(), exists(&typed));
    let find = |is_it: &dyn Fn(&str) -> bool| entries.iter().map(|(stored, _)| stored).find(|stored| is_it(stored));
    find(&|stored| stored == name)
        .or_else(|| find(&|stored| looks_the_same(stored, name)))
        .or_else(|| find(&|stored| is_found && caseless(stored) == caseless(name)))
        .map_or(typed, |stored| parent.join(stored))
}

pub fn looks_the_same(one: &str, other: &str) -> bool {
    one.nfc().eq(other.nfc())
}

pub fn exists(place: &Place) -> bool {
    fs::symlink_metadata(place.for_reading()).is_ok()
}

/// The same place by a path that holds no link. It need not exist.
pub fn without_links<'a>(place: &Place<'a>) -> Result<Place<'a>, String> {
    let backwards =
        |path: &str| Some(Vec::from_iter(steps(path, &place.root.real)?.into_iter().rev().map(String::from)));
    let leaves = || super::file::not_permitted(place);
    let (mut real, mut rest, mut links) = (place.top(), backwards(&place.relative).ok_or_else(leaves)?, 0);
    while let Some(name) = rest.pop() {
        match name.as_str() {
            "" | "." => {}
            ".." => real = real.parent().ok_or_else(leaves)?,
            name => {
                let next = real.join(name);
                if !fs::symlink_metadata(next.for_reading()).is_ok_and(|found| found.is_symlink()) {
                    real = next;
                    continue;
                }
                links += 1;
                if links > MAX_LINKS {
                    return Err(format!("{place} goes through a loop of symbolic links."));
                }
                let target = fs::read_link(next.for_reading()).ok();
                rest.extend(target.and_then(|target| backwards(target.to_str()?)).ok_or_else(leaves)?);
            }
        }
    }
    Ok(real)
}
