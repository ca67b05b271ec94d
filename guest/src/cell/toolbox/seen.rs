//! The files that a role has read, as they were then. `write` replaces no other.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    hash::{DefaultHasher, Hasher},
};

use super::{file, place::Place, real::without_links};

/// By each file's path without links.
#[derive(Default)]
pub struct Seen(RefCell<BTreeMap<String, u64>>);

pub enum Knowledge {
    Current,
    Stale,
    None,
}

impl Seen {
    /// Call it before the file is read for the role, so that a change in between counts as unseen.
    pub fn look_at(&self, place: &Place) {
        if let Ok(real) = without_links(place)
            && !place.is_skill()
            && let Ok(content) = file::read_whole(&real)
        {
            self.note(&real, &content);
        }
    }

    pub fn note(&self, place: &Place, content: &[u8]) {
        self.0.borrow_mut().insert(place.relative.clone(), hash(content));
    }

    pub fn forget(&self, place: &Place) {
        self.0.borrow_mut().remove(&place.relative);
    }

    pub fn of(&self, place: &Place, content: &[u8]) -> Knowledge {
        match self.0.borrow().get(&place.relative) {
            Some(seen) if *seen == hash(content) => Knowledge::Current,
            Some(_) => Knowledge::Stale,
            None => Knowledge::None,
        }
    }
}

fn hash(content: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    hasher.finish()
}
