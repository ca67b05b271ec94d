//! The teamcell component: all policy and all formats, as plain Rust behind the WIT layer in `component`.
//! It builds natively only so that it can be tested; the product always runs it as WebAssembly.
//!
//! A folder says which instance runs its code, and so what that code may touch. Imports point down this list.

#[cfg(target_arch = "wasm32")]
mod component;

pub mod agents;

pub mod store;

pub mod run;

pub mod recorder;

pub mod cell;

pub mod team;

pub mod problem;

mod platform;
mod text;
