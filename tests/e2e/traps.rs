//! An instance that traps is rebuilt from the journal.

use serde_json::json;
use teamcell_contract::Event;
use teamcell_host::{Detail, Error, Home, Run, decode};

use crate::support::{Model, Reply, World, plugin, role};

/// A list of numbers, which takes many times its own length to hold once parsed.
fn swelling(numbers: usize) -> String {
    format!("[{}0]", "0,".repeat(numbers))
}

#[test]
fn a_cell_that_runs_out_of_memory_goes_on_from_its_last_turn() {
    let model = Model::start(|request| match request.index {
        0 => Reply::call("glob", json!({ "pattern": "*" })),
        1 => Reply::raw(200, "application/json", &swelling(8 << 20)),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);

    let outcome = world.team(" [{name: a, task: t}]").run(&["run", "t", "m", "--json"]).exits(0);

    let result = outcome.says("rebuilding its cell").says("256 MiB of memory").json();
    assert_eq!(role(&result, "a")["attempts"][0]["status"], "crashed");
    assert!(model.requests().len() == 3 && model.requests()[2].body == model.requests()[1].body);
}

#[test]
fn a_coordinator_that_traps_loses_nothing() {
    let world = World::new();
    let home = Home::open(&world.path("home")).unwrap();
    let spec = json!({ "roles": [{ "name": "a", "task": "t" }, { "name": "b", "task": "t" }] });
    let (mut run, _) = Run::start(plugin(), &home, &spec.to_string(), "{}").unwrap();
    run.report("a", 1, r#"{"type":"end","output":"before"}"#).unwrap();

    run.tell_first("b", 1, &turn()).unwrap();

    let too_much = format!(r#"{{"type":"end","submission":{}}}"#, swelling(40 << 20));
    assert!(matches!(run.report("b", 1, &too_much), Err(Error::Trap(_))));
    run.report("b", 1, r#"{"type":"end","output":"after"}"#).unwrap();

    let result = run.view(Detail::Full).unwrap();
    assert_eq!(
        [&result["status"], &role(&result, "a")["output"], &role(&result, "b")["output"]],
        ["completed", "before", "after"]
    );
    assert_eq!(result["usage"]["input"], 7);
}

fn turn() -> Event {
    decode(r#"{"type":"turn","usage":{"input":7,"output":1}}"#).unwrap()
}

#[test]
fn a_turn_that_waits_for_the_next_event_is_written_though_none_comes() {
    let world = World::new();
    let home = Home::open(&world.path("home")).unwrap();
    let (mut run, _) = Run::start(plugin(), &home, r#"{"roles":[{"name":"a","task":"t"}]}"#, "{}").unwrap();

    run.tell_first("a", 1, &turn()).unwrap();
    drop(run);

    assert_eq!(world.journal().last().unwrap()["type"], "team/role/turn");
}
