//! End-to-end tests: the real binary and the real component, against a scripted model on loopback.
//! They share one test binary because linking wasmtime is slow.

#![cfg_attr(not(target_os = "linux"), allow(unused_imports, reason = "some tests are left out"))]

mod support;

mod files;
mod resume;
mod run;
mod skills;

// These use what only Unix, or only Linux, has.
#[cfg(target_os = "linux")]
mod changes;
#[cfg(unix)]
mod contract;
#[cfg(unix)]
mod delegation;
#[cfg(unix)]
mod failover;
#[cfg(unix)]
mod gates;
#[cfg(unix)]
mod growing;
#[cfg(target_os = "linux")]
mod install;
#[cfg(target_os = "linux")]
mod isolation;
#[cfg(unix)]
mod journals;
#[cfg(target_os = "linux")]
mod migrate;
#[cfg(unix)]
mod overrides;
#[cfg(unix)]
mod paying;
#[cfg(unix)]
mod planning;
#[cfg(unix)]
mod presets;
#[cfg(unix)]
mod presets_editing;
#[cfg(unix)]
mod presets_running;
#[cfg(unix)]
mod presets_schemas;
#[cfg(unix)]
mod presets_sharing;
#[cfg(unix)]
mod providers;
#[cfg(unix)]
mod released;
#[cfg(unix)]
mod replies;
#[cfg(unix)]
mod rerouting;
#[cfg(unix)]
mod roster;
#[cfg(unix)]
mod runtime;
#[cfg(unix)]
mod sandbox;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod tls;
#[cfg(unix)]
mod tools;
#[cfg(unix)]
mod traps;
#[cfg(unix)]
mod tuning;
#[cfg(unix)]
mod wire;
