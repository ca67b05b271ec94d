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
//! use std::sync::Arc;
//!
//! use teamcell_host::contract::{Effect, Grants, Order, PrepareRequest, Prepared, TeamRef, Terms};
//! use teamcell_host::*;
//!
//! # let (home_folder, project) = (tempfile::tempdir()?, tempfile::tempdir()?);
//! let (plugin, home) = (Plugin::load(COMPONENT, None)?, Home::open(home_folder.path())?);
//! let workspace = Workspace::open(project.path(), &home, &plugin)?;
//! let text = "{ name: Study, members: [{ name: reader, task: Find out., skills: [research] }] }";
//! let team = TeamRef::File { file: "study".into(), key: "study".into(), text: text.into(), schemas: Default::default() };
//! let terms = Terms { mission: "Why?".into(), model: Some("a/b".into()), ..Terms::default() };
//! let request = encode(&PrepareRequest { team, terms });
//!
//! let lock = home.lock()?;
//! let mut store = plugin.instantiate(&Grant::store(&home)?)?;
//! let Prepared { spec, .. } = decode(&store.presets(|presets, cx| presets.call_prepare(cx, &request))?)?;
//! let asked: Grants = decode(&store.audit(|audit, cx| audit.call_grants(cx, &encode(&spec)))?)?;
//! let grant = Grant::cell(&(&asked.roles[0]).into(), &Ceiling::default(), &workspace, &Library::new(&home))?;
//! let (mut run, first) = Run::begin(&plugin, &home, &spec, &grant, Arc::new(system_time))?;
//! drop(lock);
//!
//! let Effect::Start(start) = &first.effects[0] else { panic!("the reader starts first") };
//! let mut cell = Cell::begin(&plugin, &grant, start)?;
//! let Order::Send(request) = run.tell(&start.role, start.attempt, &cell.next_event()?)?.order else { panic!("it asks") };
//! assert!(cell.body(&request)?.contains("Find out."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This library takes the run's lock, syncs the journal and checks skills, workspaces and the ceiling. The embedder takes
//! the home's lock, and keeps the API keys. `teamcell-runtime` does that too, and all the rest of a host.

#![deny(missing_docs)]

mod cache;
mod cell;
mod document;
mod draft;
mod engine;
mod error;
mod folder;
mod grant;
mod home;
mod inbox;
mod instance;
mod journal;
mod library;
mod log;
mod manifest;
mod platform;
mod plugin;
mod private;
mod project;
mod recorder;
mod released;
mod run;
mod shares;
mod skills;
mod summary;
mod timer;
mod tuning;
mod wasi;
mod workspace;

pub use cell::Cell;
pub use document::{decode, encode};
pub use engine::compile_for;
pub use error::{Error, Result};
pub use folder::Access;
pub use grant::{Ceiling, Grant, Kind, Limits, Mount, RoleRequest, ShellTerms};
pub use home::{Home, Lock};
pub use inbox::Inbox;
pub use instance::{Context, Instance, Reply};
pub use library::{Library, SkillVersion};
pub use log::Log;
pub use manifest::{Component, Destination, Gap, Holder, Manifest};
pub use platform::{RealPath, SYSTEM_VARIABLES, identity, is_executable, persist, shield, with_slashes};
pub use plugin::{COMPONENT, COMPONENT_SHA256, Plugin};
pub use private::Private;
pub use recorder::{Recorder, remove_all};
pub use released::{Effect, Order, Request, Start, Step};
pub use run::{Decision, Detail, Now, Run, system_time};
pub use skills::Skills;
pub use teamcell_contract as contract;
#[doc(hidden)]
pub use tuning::arrange;
pub use wit::exports::teamcell::plugin::{cell::Failure, orchestration::Note};
pub use wit::teamcell::plugin::types::{Problem, ProblemKind};
pub use workspace::Workspace;

/// The bindings generated from `wit/`.
#[allow(missing_docs)]
pub mod wit {
    wasmtime::component::bindgen!({ path: "../../wit", world: "teamcell" });
}
