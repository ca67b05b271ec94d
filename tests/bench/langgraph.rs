//! The same graphs in LangGraph, against the same model. It is installed from PyPI on first use.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::{
    measure::{Cost, compare, cost, in_turns, succeed},
    runs::{self, SKEWED},
    support::{Model, World},
};

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/bench/langgraph");
const VENV: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/langgraph");

pub fn bench() {
    install();
    let model = runs::model();
    let chained =
        |roles: usize| (0..roles).map(|at| json!([format!("r{at}"), at.checked_sub(1).map(|at| format!("r{at}"))]));

    let [ours, theirs] = in_turns(15, || [runs::chain(&model, 1, 21).0, peer(&model, chained(1).collect(), 1).0]);
    compare("one role: time", "LangGraph", ours.wall_ms, theirs.wall_ms, "ms", Some(120.0));

    let (mut journal, mut database) = (0.0, 0.0);
    let [ours, theirs] = in_turns(9, || {
        let (ours, theirs) = (runs::chain(&model, 1000, 3), peer(&model, chained(1000).collect(), 1));
        (journal, database) = (ours.1, theirs.1);
        [ours.0, theirs.0]
    });
    compare("chain of 1,000: CPU", "LangGraph", ours.cpu_ms, theirs.cpu_ms, "ms", Some(15.0));
    compare("chain of 1,000: peak memory", "LangGraph", ours.peak_mib, theirs.peak_mib, "MiB", Some(3.0));
    compare("chain of 1,000: storage", "LangGraph", journal, database, "KiB", Some(20.0));

    let [ours, theirs] = in_turns(5, || [runs::fan(&model, 1000, 3), peer(&model, json!(1000), 1).0]);
    compare("fan of 1,000: CPU", "LangGraph", ours.cpu_ms, theirs.cpu_ms, "ms", None);
    compare("fan of 1,000: peak memory", "LangGraph", ours.peak_mib, theirs.peak_mib, "MiB", None);

    let skewed = SKEWED.iter().map(|(name, need, _)| json!([name, need])).collect();
    compare(
        "skewed graph: time",
        "LangGraph",
        runs::skewed(&model).wall_ms,
        peer(&model, skewed, 3).0.wall_ms,
        "ms",
        None,
    );
}

/// The cost of running `roles`, and the size of the checkpoints in KiB.
fn peer(model: &Model, roles: Value, times: usize) -> (Cost, f64) {
    let world = World::new();
    world.write("work/roles.json", roles.to_string());
    let (script, store) = (format!("{PEER}/peer.py"), world.path("work/store"));
    let cost = cost(times, || {
        fs::remove_dir_all(&store).ok();
        fs::create_dir(&store).unwrap();
        world.program(&format!("{VENV}/bin/python"), &[&script, &model.url, "roles.json", "store/checkpoints.db"])
    });
    let bytes: u64 = fs::read_dir(&store).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    (cost, bytes as f64 / 1024.0)
}

fn install() {
    if !Path::new(VENV).exists() {
        succeed(Command::new("python3").args(["-m", "venv", VENV]));
    }
    succeed(Command::new(format!("{VENV}/bin/pip")).args(["install", "-q", "-r", &format!("{PEER}/requirements.txt")]));
}
