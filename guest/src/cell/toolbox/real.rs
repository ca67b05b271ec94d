//! The file that a path really means: through its links, and however its accents are stored.

use std::fs;

use unicode_normalization::UnicodeNormalization;

use super::{place::Place, spelling::steps};

/// As many links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// macOS stores `é` as two characters and models type it as one. Nobody can tell them apart by looking.
pub fn as_stored(place: Place) -> Place {
    let Some(parent) = place.parent().filter(|_| !place.relative.is_ascii() && !exists(&place)) else { return place };
    let (parent, name) = (as_stored(parent), place.name());
    let typed = parent.join(name);
    let entries = parent.list().map(|listing| listing.entries).unwrap_or_default();
    match entries.iter().find(|(stored, _)| stored.nfc().eq(name.nfc())) {
        Some((stored, _)) if !exists(&typed) => parent.join(stored),
        _ => typed,
    }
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
