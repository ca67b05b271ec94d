//! Whatever was written can be read.

use std::{fs, io::Write};

use serde_json::json;

use crate::support::{Model, Reply, World, statuses};

fn listed(world: &World) -> Vec<String> {
    let listing = world.json(0, &["runs", "list"]);
    listing["runs"].as_array().unwrap().iter().map(|run| run["status"].as_str().unwrap().into()).collect()
}

#[test]
fn a_journal_too_large_for_one_call_is_resumed() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("a", 0) => Reply::call("glob", json!({ "pattern": "*" })),
        _ => Reply::text("ok"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: a, approval: true}]").run(&["run", "t", "m"]).exits(3);
    let path = format!("home/runs/{}/events.jsonl", world.run_id());
    let journal = world.read(&path);
    let (before, after) = journal.split_at(journal.find(r#"{"type":"team/role/tool/end""#).unwrap());
    let mut file = fs::File::create(world.path(&path)).unwrap();
    file.write_all(before.as_bytes()).unwrap();
    // Lines on both sides of the size in which a journal is read.
    for (bytes, count) in [(50_000, 2700), (3 << 20, 2)] {
        let result =
            json!({ "type": "team/role/tool/end", "role": "a", "id": "c", "content": "x".repeat(bytes), "at": 1 });
        let line = format!("{result}\n");
        (0..count).for_each(|_| file.write_all(line.as_bytes()).unwrap());
    }
    write!(file, "{after}{{\"torn").unwrap();
    assert_eq!(statuses(&world.json(0, &["resume", &world.run_id(), "--approve", "b"])), ["completed"; 2]);
    assert_eq!(model.roles(), ["a", "a", "b"]);
}

#[test]
fn a_listing_replays_only_a_journal_that_has_changed() {
    let world = World::with(&[&Model::echo()]);
    world.team(" [{name: a, task: t, approval: true}]").run(&["run", "t", "m"]).exits(3);
    let [journal, summary] =
        ["events.jsonl", "summary.json"].map(|name| format!("home/runs/{}/{name}", world.run_id()));
    let stale = world.read(&summary).replace("paused", "cancelled");
    world.write(&summary, &stale);
    assert_eq!(listed(&world), ["cancelled"]);
    world.run(&["resume", &world.run_id(), "--approve", "a"]).exits(0);
    for damaged in [stale.as_str(), "{", ""] {
        world.write(&summary, damaged);
        assert_eq!(listed(&world), ["completed"]);
    }
    world.write(&journal, world.read(&journal) + "damage\n");
    assert_eq!(listed(&world), [""; 0]);
}

#[test]
fn one_bad_run_hides_no_other_and_keeps_what_it_may_need() {
    let world = World::with(&[&Model::echo()]);
    for name in ["held", "free"] {
        world.write(&format!("work/{name}/SKILL.md"), format!("---\nname: {name}\ndescription: d\n---\n"));
    }
    world.run(&["skill", "import", "."]).exits(0);
    world.team(" [{name: a, task: t, skills: [held]}]").run(&["run", "t", "m"]).exits(0);
    let journal = world.read(&format!("home/runs/{}/events.jsonl", world.run_id()));
    world.write("home/runs/later/events.jsonl", journal.replacen(r#""version":1"#, r#""version":9"#, 1));
    world.write("home/runs/damaged/events.jsonl", "\0\n");
    world.team(" [{name: a, task: t}]");
    assert_eq!(listed(&world), ["completed"]);
    world.run(&["skill", "remove", "free"]).exits(0);
    world.run(&["skill", "remove", "held"]).exits(1).says("run later");
}
