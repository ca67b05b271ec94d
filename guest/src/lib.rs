//! The teamcell component: all policy and all formats, as plain Rust behind the WIT layer in `component`.
//! It builds natively only so that it can be tested; the product always runs it as WebAssembly.

#[cfg(target_arch = "wasm32")]
mod component;

pub mod arguments;
pub mod audit;
pub mod conversation;
pub mod failover;
pub mod failure;
pub mod frontmatter;
pub mod home;
pub mod migrate;
pub mod overrides;
pub mod policy;
pub mod prepare;
pub mod preset;
pub mod problem;
pub mod protocol;
pub mod roster;
pub mod route;
pub mod run;
pub mod settings;
pub mod skill;
pub mod source;
pub mod spec;
pub mod team;
pub mod text;
pub mod toolbox;
pub mod tools;
