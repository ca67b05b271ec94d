//! The private skill library. docs/skills.md describes its layout and its digest.
//!
//! Assignments are not kept here: they are the `skills` of a role in its team's file.

mod archive;
mod assign;
mod builtin;
mod change;
mod content;
mod dependency;
mod entry;
mod header;
mod holders;
mod import;
mod library;
mod name;
mod project;
mod survey;
mod versions;
mod view;

pub use archive::{MAX_ARCHIVE_BYTES, open_archive};
pub use assign::{assign, unassign};
pub use change::{Edit, Staged, commit, copy, edit, restore, set_dependencies};
pub use content::MAX_FILE_BYTES;
pub use dependency::DependencyChecks;
pub use holders::{blockers, prune, release, remove};
pub use import::import;
pub use library::Library;
pub use survey::{Entry, EntryKind, MAX_ENTRIES, wanted};
pub use view::{executables, list, read_file, show};
