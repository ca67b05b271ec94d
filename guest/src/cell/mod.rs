//! What runs in a cell, which sees one role's mounts: its conversation and its tools.

pub mod arguments;
pub mod conversation;
pub mod offer;
pub mod probe;
mod protocol;
pub mod toolbox;
pub mod web;
