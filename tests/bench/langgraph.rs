//! The same graphs in LangGraph, against the same model. It is installed from PyPI on first use.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::{
    measure::{Cost, cost, report},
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

    let (ours, theirs) = (runs::chain(&model, 1, 21).0, peer(&model, chained(1).collect(), 5).0);
    compare("one role: time", ours.wall_ms, theirs.wall_ms, "ms", Some(30.0));

    let ((ours, journal), (theirs, database)) =
        (runs::chain(&model, 1000, 5), peer(&model, chained(1000).collect(), 3));
    compare("chain of 1,000: CPU", ours.cpu_ms, theirs.cpu_ms, "ms", Some(10.0));
    compare("chain of 1,000: peak memory", ours.peak_mib, theirs.peak_mib, "MiB", Some(2.0));
    compare("chain of 1,000: storage", journal, database, "KiB", Some(20.0));

    let (ours, theirs) = (runs::fan(&model, 1000, 5), peer(&model, json!(1000), 3).0);
    compare("fan of 1,000: CPU", ours.cpu_ms, theirs.cpu_ms, "ms", None);
    compare("fan of 1,000: peak memory", ours.peak_mib, theirs.peak_mib, "MiB", None);

    let skewed = SKEWED.iter().map(|(name, need, _)| json!([name, need])).collect();
    compare("skewed graph: time", runs::skewed(&model).wall_ms, peer(&model, skewed, 3).0.wall_ms, "ms", None);
}

fn compare(what: &str, ours: f64, theirs: f64, unit: &str, times_less: Option<f64>) {
    report(&format!("{what}, LangGraph"), theirs, unit, None);
    let limit = times_less.map(|times| (theirs / times * 10.0).floor() / 10.0);
    report(&format!("{what}, teamcell ({:.1} times less)", theirs / ours), ours, unit, limit);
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
    let run = |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?}");
    if !Path::new(VENV).exists() {
        run(Command::new("python3").args(["-m", "venv", VENV]));
    }
    run(Command::new(format!("{VENV}/bin/pip")).args(["install", "-q", "-r", &format!("{PEER}/requirements.txt")]));
}
