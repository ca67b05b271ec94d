//! Runs the teamcell component in a wasmtime sandbox.
//!
//! A [`Plugin`] is the compiled component. Every [`Instance`] of it is built from one [`Grant`], which is all that the
//! instance can reach: it has no network, no environment, no arguments and no standard streams.
//!
//! Calls block, and panic inside an async context: an async embedder makes them on a blocking thread.
//!
//! # Running a team
//!
//! The store prepares a spec, a [`Run`] keeps the journal and says what to do, and each role works in a [`Cell`]. The
//! embedder supplies the HTTP. This starts a run and gets as far as its first request:
//!
//! ```
//! use serde::Deserialize;
//! use serde_json::{Value, json};
//! use teamcell_host::*;
//!
//! # let (home_folder, project) = (tempfile::tempdir()?, tempfile::tempdir()?);
//! let (plugin, home) = (Plugin::load(COMPONENT, None)?, Home::open(home_folder.path())?);
//! let workspace = Workspace::open(project.path(), &home, &plugin)?;
//! let text = "{ name: Study, members: [{ name: reader, task: Find out., skills: [research] }] }";
//! let request = json!({ "team": { "file": "study", "key": "study", "text": text }, "mission": "Why?", "model": "a/b" });
//!
//! let lock = home.lock()?;
//! let mut store = plugin.instantiate(&Grant::store(&home)?)?;
//! let prepared = store.presets(|presets, cx| presets.call_prepare(cx, &request.to_string()))?;
//! let spec = serde_json::from_str::<Value>(&prepared)?["spec"].take();
//! let role = RoleRequest::deserialize(&spec["roles"][0])?;
//! let grant = Grant::cell(&role, &Ceiling::default(), &workspace, &Library::new(&home))?;
//! let (mut run, step) = Run::start(&plugin, &home, &spec.to_string(), &serde_json::to_string(&grant)?)?;
//! drop(lock);
//!
//! let Effect::Start(start) = &step.effects[0] else { panic!("the reader starts first") };
//! let mut cell = Cell::open(&plugin, &grant, start)?;
//! let Order::Send(send) = run.report(&start.role, start.attempt, &cell.event()?)?.order else { panic!("it asks") };
//! assert!(cell.request(&send)?.contains("Find out."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `host-adapter/examples/rust` is a whole host, and `docs/embedding.md` describes the JSON. This library takes the
//! run's lock, syncs the journal and checks skills, workspaces and the ceiling. The embedder takes the home's lock,
//! and keeps the API keys.

mod cache;
mod cell;
mod draft;
mod error;
mod folder;
mod grant;
mod home;
mod instance;
mod journal;
mod library;
mod manifest;
mod plugin;
mod run;
mod skills;
mod step;
mod summary;
mod workspace;

pub use cell::Cell;
pub use error::{Error, Result};
pub use grant::{Access, Ceiling, Grant, Kind, Limits, Mount, RoleRequest, ShellTerms, SkillVersion};
pub use home::{Home, Lock};
pub use instance::{Context, Instance, Reply};
pub use library::Library;
pub use manifest::{Component, Destination, Gap, Holder, Manifest};
pub use plugin::{COMPONENT, Plugin};
pub use run::{Detail, Run};
pub use skills::Skills;
pub use step::{Effect, Order, Request, Start, Step};
pub use wit::exports::teamcell::plugin::{cell::Failure, orchestration::Note};
pub use wit::teamcell::plugin::types::{Problem, ProblemKind};
pub use workspace::{Private, Workspace};

/// The bindings generated from `wit/`.
#[allow(missing_docs)]
pub mod wit {
    wasmtime::component::bindgen!({ path: "../../wit", world: "teamcell" });
}
