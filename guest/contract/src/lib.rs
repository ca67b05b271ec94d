//! Every JSON document that passes between the teamcell component and its hosts, as serde types.
//!
//! The functions in `wit/` name the type of each `json` that they take or return. `wit/schema/teamcell.json` is generated
//! from these types, for hosts in other languages.
//!
//! Documents grow. So end each `match` with `_` and each pattern with `..`, and build a request with
//! `..Default::default()`. Times are milliseconds since the Unix epoch.

#![deny(missing_docs)]

mod agents;
mod captain;
mod changes;
mod forms;
mod history;
mod journal;
mod manifest;
mod migration;
mod names;
mod outcome;
mod prepare;
mod presets;
mod reach;
mod role;
mod roster;
mod route;
mod run;
#[cfg(test)]
mod schema;
mod settings;
mod share;
mod skills;
mod spec;
mod spending;
mod talk;
mod team;
mod view;

pub use self::{
    agents::*,
    captain::*,
    changes::*,
    forms::{is_default, spelling},
    history::*,
    journal::*,
    manifest::*,
    migration::*,
    names::*,
    outcome::*,
    prepare::*,
    presets::*,
    reach::*,
    role::*,
    roster::*,
    route::*,
    run::*,
    settings::*,
    share::*,
    skills::*,
    spec::*,
    spending::*,
    talk::*,
    team::*,
    view::*,
};
