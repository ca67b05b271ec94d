//! What belongs to git. A hook or a setting there runs a program at the user's next git command, and shows in no diff.

use super::{
    place::Place,
    real::{exists, without_links},
};
use crate::team::spelling::{beneath, is_windows};

/// Git takes a folder with either set of entries for its own, whatever its name.
const MARKS: [&[&str]; 2] = [&["HEAD", "objects", "refs"], &["HEAD", "commondir"]];

pub fn is_gits_own(place: &Place) -> bool {
    let holds = |git: Place| beneath(&place.relative.to_lowercase(), &git.relative.to_lowercase()).is_some();
    std::iter::successors(Some(place.clone()), Place::parent).any(|folder| {
        let is_short_name = is_windows(&place.root.real) && folder.name().to_lowercase().starts_with("git~");
        // An entry that this change would make counts, so that no role completes a repository of its own.
        let has = |name: &&str| holds(folder.join(name)) || exists(&folder.join(name));
        folder.name().eq_ignore_ascii_case(".git")
            || is_short_name
            || MARKS.iter().any(|marks| marks.iter().all(has))
            || without_links(&folder.join(".git")).is_ok_and(holds)
    })
}
