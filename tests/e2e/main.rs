//! End-to-end tests: the real binary and the real component, against a scripted model on loopback.
//! They share one test binary because linking wasmtime is slow.

mod support;

mod changes;
mod contract;
mod delegation;
mod failover;
mod files;
mod gates;
mod growing;
mod install;
mod isolation;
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
mod released;
mod replies;
mod rerouting;
mod resume;
mod roster;
mod run;
mod runtime;
mod sandbox;
mod skills;
mod terminal;
mod tools;
mod traps;
mod wire;
