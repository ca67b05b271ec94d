//! What hosts that were built long ago rely on: the imports, the released WIT and a cell's check of its preopens.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_host::{
    COMPONENT, Ceiling, Error, Grant, Home, Library, RoleRequest, Workspace,
    wit::exports::teamcell::plugin::cell::Mount,
};
use wasmtime::{
    Engine, Store,
    component::{Component, Linker},
};

use crate::support::{World, plugin};

mod released {
    wasmtime::component::bindgen!({ path: "../../tests/wit-1.0.0", world: "teamcell" });
}

/// A host from whose `problem` the component's has grown by one field.
mod incompatible {
    wasmtime::component::bindgen!({
        inline: "package teamcell:plugin@1.0.0;
            interface presets {
                record problem { code: string, message: string }
                prepare: func(request: string) -> result<string, problem>;
            }
            world teamcell { export presets; }",
    });
}

#[test]
fn the_component_imports_exactly_these_interfaces() {
    // WASI's patch version is the compiler's choice, and hosts link any of them.
    let imports: Vec<&str> = plugin().imports().iter().map(|name| name.rsplit_once('.').unwrap().0).collect();
    let pinned = [
        "teamcell:plugin/types@1.1",
        "wasi:cli/environment@0.2",
        "wasi:cli/exit@0.2",
        "wasi:cli/stderr@0.2",
        "wasi:cli/stdin@0.2",
        "wasi:cli/stdout@0.2",
        "wasi:cli/terminal-input@0.2",
        "wasi:cli/terminal-output@0.2",
        "wasi:cli/terminal-stderr@0.2",
        "wasi:cli/terminal-stdin@0.2",
        "wasi:cli/terminal-stdout@0.2",
        "wasi:clocks/monotonic-clock@0.2",
        "wasi:clocks/wall-clock@0.2",
        "wasi:filesystem/preopens@0.2",
        "wasi:filesystem/types@0.2",
        "wasi:io/error@0.2",
        "wasi:io/poll@0.2",
        "wasi:io/streams@0.2",
        "wasi:random/insecure-seed@0.2",
    ];
    assert_eq!(imports, pinned);
}

#[test]
fn a_host_that_was_generated_from_the_released_wit_can_instantiate_the_component() {
    let engine = Engine::default();
    let component = Component::new(&engine, COMPONENT).unwrap();
    let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
    linker.define_unknown_imports_as_traps(&component).unwrap();
    let instance = linker.instantiate(&mut store, &component).unwrap();

    // This compares the type of every function in the world.
    let host = released::Teamcell::new(&mut store, &instance).unwrap();
    let problem = host.teamcell_plugin_orchestration().run().call_replay(&mut store, b"").unwrap().unwrap_err();
    assert_eq!(problem.code, "empty-journal");
    let mismatch = incompatible::Teamcell::new(&mut store, &instance).err().unwrap();
    assert!(format!("{mismatch:?}").contains("expected record of 2 fields"), "{mismatch:?}");
}

/// tests/conformance/preopens.yaml, which the Python and Node hosts run too.
#[derive(Deserialize)]
struct Preopens {
    team: String,
    reach: BTreeMap<String, String>,
    promises: Vec<Promise>,
}

#[derive(Deserialize)]
struct Promise {
    mounts: Vec<(String, String)>,
    refusal: Option<String>,
}

#[test]
fn a_cell_reaches_only_its_mounts_and_refuses_any_other_promise() {
    let Preopens { team, reach, promises } =
        teamcell_yaml::parse(include_str!("../conformance/preopens.yaml")).unwrap();
    let world = World::new();
    let home = Home::open(&world.path("home")).unwrap();
    let request = json!({ "team": { "file": "t", "key": "t", "text": team }, "allow": ["write"], "inspect": true });
    let mut store = plugin().instantiate(&Grant::store(&home).unwrap()).unwrap();
    let prepared = store.presets(|presets, cx| presets.call_prepare(cx, &request.to_string())).unwrap();
    let role =
        RoleRequest::deserialize(&serde_json::from_str::<Value>(&prepared).unwrap()["spec"]["roles"][0]).unwrap();
    let workspace = Workspace::open(&world.path("work"), &home, plugin()).unwrap();
    let grant = Grant::cell(&role, &Ceiling { write: true, shell: None }, &workspace, &Library::new(&home)).unwrap();
    let mut cell = plugin().instantiate(&grant).unwrap();

    for (path, access) in reach {
        let reads = cell.audit(|audit, cx| audit.call_can_read(cx, &path)).unwrap();
        let writes = cell.audit(|audit, cx| audit.call_can_write(cx, &path)).unwrap();
        assert_eq!((reads, writes), (access != "none", access == "write"), "{path}");
    }
    for Promise { mounts, refusal } in promises {
        let mount = |(path, access): (String, String)| Mount { real: path.clone(), path, writable: access == "write" };
        let mounts: Vec<Mount> = mounts.into_iter().map(mount).collect();
        let found = match cell.cell(|cell, cx| cell.toolbox().call_open(cx, &mounts, &[])) {
            Ok(_) => None,
            Err(Error::Problem(problem)) => Some(format!("{}: {}", problem.code, problem.message)),
            Err(error) => panic!("{error}"),
        };
        assert_eq!(found, refusal);
    }
}
