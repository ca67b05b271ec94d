//! What runs in the store, which sees the home's data folders.

pub mod conversation;
pub mod frontmatter;
pub mod home;
pub mod migrate;
pub mod overrides;
pub mod prepare;
pub mod preset;
pub mod project;
pub mod record;
pub mod roster;
pub mod routing;
mod shipped;
pub mod skill;
