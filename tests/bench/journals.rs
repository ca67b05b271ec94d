//! What reading long journals, and many of them, costs.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
};

use serde_json::json;

use crate::{
    measure::{cost, report},
    support::{Model, Reply, World},
};

pub fn bench() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::calls(&vec![("read", json!({ "file_path": "f" })); 50]),
        _ => Reply::text("done"),
    });
    long(&model);
    many(&model);
}

/// 430 finished roles of 50 reads each, and one that waits. The results are swollen to 50 kB after the run.
fn long(model: &Model) {
    let world = World::with(&[model]);
    let roles: String = (0..430).map(|at| format!("\n- {{name: r{at}, task: t}}")).collect();
    world.team(&format!("{roles}\n- {{name: last, task: t, approval: true}}")).write("work/f", "SEED");
    world.run(&["run", "t", "m", "--max-roles", "999"]).exits(3);
    let (id, content) = (world.run_id(), "word ".repeat(10_000));
    let path = format!("home/runs/{id}/events.jsonl");
    let journal = world.read(&path);
    let mut file = BufWriter::new(File::create(world.path(&path)).unwrap());
    journal.lines().for_each(|line| writeln!(file, "{}", line.replace("SEED", &content)).unwrap());
    file.into_inner().unwrap().sync_all().unwrap();
    report("long journal: size", world.path(&path).metadata().unwrap().len() as f64 / 1e6, "MB", None);
    let resumed = cost(1, || world.command(&["resume", &id, "--approve", "last"]));
    report("long journal: resume, time", resumed.wall_ms, "ms", None);
    report("long journal: resume, peak memory", resumed.peak_mib, "MiB", Some(300.0));
    report("long journal: runs list", cost(5, || world.command(&["runs", "list"])).wall_ms, "ms", None);
}

fn many(model: &Model) {
    let world = World::with(&[model]);
    world.team(" [{name: a, task: t}]").write("work/f", "line\n".repeat(200));
    for _ in 0..1000 {
        world.run(&["run", "t", "m"]).exits(0);
    }
    let list = |times| cost(times, || world.command(&["runs", "list"])).wall_ms;
    report("list 1,000 runs of 50 tool calls", list(5), "ms", Some(300.0));
    for run in fs::read_dir(world.path("home/runs")).unwrap() {
        fs::remove_file(run.unwrap().path().join("summary.json")).unwrap();
    }
    report("the same without summaries, which it makes", list(1), "ms", None);
}
