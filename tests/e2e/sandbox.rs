//! `teamcell-host` as an embedder uses it.

use serde_json::{Value, json};
use teamcell_host::{
    COMPONENT, Error, Grant, Home, Instance, Limits, Plugin, wit::exports::teamcell::plugin::roster::Found,
};

use crate::support::{World, plugin};

fn prepare(instance: &mut Instance, team: Value) -> Result<String, Error> {
    let request = json!({ "team": team, "inspect": true }).to_string();
    instance.presets(|presets, cx| presets.call_prepare(cx, &request))
}

fn team_of(roles: usize) -> Value {
    let members: String = (0..roles).map(|index| format!("- name: r{index}\n")).collect();
    json!({ "file": "t.yaml", "key": "t", "text": format!("name: t\nmembers:\n{members}") })
}

fn store(world: &World) -> Grant {
    Grant::store(&Home::open(&world.path("home")).unwrap()).unwrap()
}

fn refusal(component: &str) -> String {
    Plugin::load(&wat::parse_str(component).unwrap(), None).err().unwrap().to_string()
}

#[test]
fn a_component_that_imports_the_network_is_refused() {
    for import in ["wasi:sockets/tcp@0.2.6", "wasi:http/outgoing-handler@0.2.6"] {
        let refusal = refusal(&format!(r#"(component (import "{import}" (instance)))"#));
        assert!(refusal.contains(import) && refusal.contains("no network"), "{refusal}");
    }
    assert!(plugin().imports().iter().any(|import| import.starts_with("wasi:filesystem/preopens")));
}

#[test]
fn another_major_version_of_the_interface_is_refused() {
    let exporting = |version| {
        refusal(&format!(r#"(component (instance $i) (export "teamcell:plugin/presets@{version}" (instance $i)))"#))
    };
    assert!(exporting("2.0.0").contains("this host needs version ^1.0.0"));
    assert!(exporting("1.0.0-rc1").contains("this host needs version ^1.0.0"));
    assert!(!exporting("1.4.0").contains("this host needs version"));
}

#[test]
fn a_trap_ends_one_instance_with_a_readable_error() {
    let world = World::new();
    let tight = [
        (Limits { memory_bytes: 8 << 20, deadline_ms: 600_000 }, "more than its 8 MiB of memory"),
        (Limits { memory_bytes: 1 << 30, deadline_ms: 1 }, "past its deadline of 1 ms"),
    ];
    for (limits, explanation) in tight {
        let mut instance = plugin().instantiate(&store(&world).with_limits(limits)).unwrap();
        let error = prepare(&mut instance, team_of(150_000)).unwrap_err();
        assert!(matches!(&error, Error::Trap(why) if why.contains(explanation)), "{error}");
        assert!(matches!(prepare(&mut instance, team_of(1)), Err(Error::Trap(_))));
    }
    assert!(prepare(&mut plugin().instantiate(&store(&world)).unwrap(), team_of(1)).is_ok());
}

#[test]
fn the_runtime_keeps_deadlines_too() {
    let world = World::new();
    let runtime = teamcell_runtime::Runtime::open(&world.path("home"), plugin().cache()).unwrap();
    let hurried = store(&world).with_limits(Limits { memory_bytes: 1 << 30, deadline_ms: 1 });
    let error = prepare(&mut runtime.plugin().instantiate(&hurried).unwrap(), team_of(150_000)).unwrap_err();
    assert!(error.to_string().contains("past its deadline"), "{error}");
}

#[test]
fn an_instance_keeps_nothing_of_the_one_whose_memory_it_gets() {
    let world = World::new();
    let (plugin, grant) = (plugin(), store(&world));
    let sees_project = |instance: &mut Instance| prepare(instance, json!({ "id": "secret" })).is_ok();
    let content = Ok("{ name: s, members: [{ name: a }] }".into());
    let project = [Found { path: ".teamcell/teams/secret.yaml".into(), content, executable: false }];
    for _ in 0..3 {
        let mut instance = plugin.instantiate(&grant).unwrap();
        assert!(!sees_project(&mut instance));
        instance.presets(|presets, cx| presets.call_set_project(cx, &project).map(Ok)).unwrap();
        assert!(sees_project(&mut instance));
    }
}

#[test]
fn instances_beyond_the_pool_work_and_keep_their_limits() {
    let world = World::new();
    let grant = store(&world);
    let mut held: Vec<Instance> = (0..320).map(|_| plugin().instantiate(&grant).unwrap()).collect();
    assert!(held.iter_mut().all(|instance| prepare(instance, team_of(1)).is_ok()));
    let hurried = store(&world).with_limits(Limits { memory_bytes: 1 << 30, deadline_ms: 1 });
    let error = prepare(&mut plugin().instantiate(&hurried).unwrap(), team_of(150_000)).unwrap_err();
    assert!(error.to_string().contains("past its deadline"), "{error}");
}

#[test]
fn only_the_store_instance_sees_the_teams() {
    let world = World::new();
    world.team(" [{name: a}]");
    assert!(prepare(&mut plugin().instantiate(&store(&world)).unwrap(), json!({ "id": "t" })).is_ok());
    assert!(prepare(&mut plugin().instantiate(&Grant::coordinator()).unwrap(), json!({ "id": "t" })).is_err());
}

#[test]
fn the_component_command_writes_the_embedded_bytes() {
    let world = World::new();
    let result = world.json(0, &["component", "teamcell.wasm"]);
    assert!(std::fs::read(world.path("work/teamcell.wasm")).unwrap() == COMPONENT);
    assert_eq!(result["sha256"], plugin().sha256());
}
