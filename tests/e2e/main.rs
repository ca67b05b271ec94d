//! End-to-end tests: the real binary and the real component, against a scripted model on loopback.
//! They share one test binary because linking wasmtime is slow.

#![cfg_attr(not(target_os = "linux"), allow(unused_imports, reason = "some tests are left out"))]

mod support;

mod changes;
mod contract;
mod delegation;
mod failover;
mod files;
mod gates;
mod growing;
mod journals;
mod migrate;
mod overrides;
mod paying;
mod planning;
mod presets;
mod presets_editing;
mod presets_running;
mod presets_schemas;
mod presets_sharing;
mod providers;
mod replies;
mod rerouting;
mod resume;
mod roster;
mod run;
mod runtime;
mod sandbox;
mod skills;
mod tools;
mod traps;
mod tuning;
mod wire;

// The released home has Unix's paths.
#[cfg(unix)]
mod released;

// These use what only Linux has.
#[cfg(target_os = "linux")]
mod install;
#[cfg(target_os = "linux")]
mod isolation;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod tls;
