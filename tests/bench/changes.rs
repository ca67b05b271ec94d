//! Recording a workspace of 20,000 files of 5 kB, by the times in the journal.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::{
    measure::{median, report},
    support::{Model, Reply, World},
};

const FILES: usize = 20_000;

pub fn bench() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::call("bash", json!({ "command": "date +%N >> d0/f0" })),
        _ => Reply::text("done"),
    });
    let (world, mut rng) = (World::with(&[&model]), fastrand::Rng::with_seed(1));
    for file in 0..FILES {
        world.write(&format!("work/d{}/f{file}", file / 100), (0..5000).map(|_| rng.lowercase()).collect::<String>());
    }
    let stored = || size(&world.path("home/changes"));
    world.team(" [{name: a, task: t}]");
    report("20,000 files: the first look", tasks(&world, "scan")[0], "ms", None);
    let once = stored();
    let later = (1..10).map(|_| tasks(&world, "scan").iter().sum());
    report("20,000 files: both looks of a later attempt", median(later.collect()), "ms", Some(300.0));
    report("20,000 files: what ten runs store, over one", stored() / once, "×", Some(1.1));
    world.team(" [{name: a, task: t, isolate: true}]");
    report(
        "20,000 files: an isolated copy",
        median((0..5).map(|_| tasks(&world, "copy")[0]).collect()),
        "ms",
        Some(2000.0),
    );
}

/// Makes a run, and returns the time of each of its tasks of one kind.
fn tasks(world: &World, chore: &str) -> Vec<f64> {
    let result = world.json(0, &["run", "t", "m", "--allow", "write,shell"]);
    let journal = world.read(&format!("home/runs/{}/events.jsonl", result["run"].as_str().unwrap()));
    let records: Vec<Value> = journal.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let at = |record: &Value| record["at"].as_f64().unwrap();
    records.windows(2).filter(|pair| pair[0]["chore"] == chore).map(|pair| at(&pair[1]) - at(&pair[0])).collect()
}

fn size(path: &Path) -> f64 {
    let inside = fs::read_dir(path).into_iter().flatten().map(|entry| size(&entry.unwrap().path()));
    inside.sum::<f64>() + path.metadata().unwrap().len() as f64
}
