//! Plain values and their checks. Nothing here touches a file.

pub mod audience;
pub mod catalog;
mod change;
mod check;
mod file;
pub mod graph;
pub mod policy;
mod position;
pub mod route;
pub mod seat;
pub mod settings;
pub mod source;
pub mod spec;
pub mod spelling;
pub mod spending;
pub mod value;

pub use change::{RoleChanges, TeamChanges};
pub use check::{MAX_NAME_CHARS, TeamChecks, VERSION};
pub use file::{parse_team, read_team, skim_team};
pub use position::{Position, TeamRoles, folded, same_name};
