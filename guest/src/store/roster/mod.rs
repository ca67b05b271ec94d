//! The roster: named subagents, one file each in the home's `subagents` folder, read afresh on every use.

mod base;
mod claude;
mod draft;
mod entry;
mod id;
pub mod import;
mod store;

pub use super::project::Found;
pub use base::{Based, apply_base};
pub use draft::Draft;
pub use entry::{FilterChecks, SubagentChecks};
pub use id::Id;
pub use store::{Stored, delete, find, list, load, save, save_text, stem};
