//! What running, journaling and resuming cost.

use std::{
    fs,
    sync::{Arc, Barrier},
    time::Duration,
};

use crate::{
    measure::{Cost, cost, report},
    support::{Model, Reply, World},
};

/// Two branches that each take 1.1 s, where lock-step rounds take 2 s: each role, its need and its model's delay.
pub const SKEWED: [(&str, Option<&str>, u64); 4] =
    [("a1", None, 100), ("a2", Some("a1"), 1000), ("b1", None, 1000), ("b2", Some("b1"), 100)];
const CRITICAL_PATH_MS: f64 = 1100.0;
const RUN: [&str; 5] = ["run", "t", "Count.", "--max-roles", "10000"];

/// Answers with 200 characters, at once except for the roles of [`SKEWED`].
pub fn model() -> Model {
    Model::start(|request| {
        if request.role() == "finder" {
            let count: usize = request.prompt().split_whitespace().find_map(|word| word.parse().ok()).unwrap();
            return Reply::call("submit_output", serde_json::json!({ "items": Vec::from_iter(0..count) }));
        }
        let delay = SKEWED.iter().find(|role| role.0 == request.role()).map_or(0, |role| role.2);
        Reply::text(&"word ".repeat(40)).after(Duration::from_millis(delay))
    })
}

fn world(model: &Model, roles: impl Iterator<Item = (String, Option<String>)>) -> World {
    let member = |(name, need): (String, Option<String>)| {
        format!("\n- {{name: {name}, prompt: You count., task: Go on., needs: [{}]}}", need.unwrap_or_default())
    };
    let world = World::with(&[model]);
    world.team(&roles.map(member).collect::<String>());
    world
}

fn chained(model: &Model, roles: usize) -> World {
    world(model, (0..roles).map(|at| (format!("r{at}"), at.checked_sub(1).map(|before| format!("r{before}")))))
}

/// The cost of a chain of `roles`, and the size of its journal in KiB.
pub fn chain(model: &Model, roles: usize, times: usize) -> (Cost, f64) {
    let world = chained(model, roles);
    let cost = cost(times, || {
        fs::remove_dir_all(world.path("home/runs")).ok();
        world.command(&RUN)
    });
    (cost, world.read(&format!("home/runs/{}/events.jsonl", world.run_id())).len() as f64 / 1024.0)
}

/// The cost of one role that lists `items`, and an instance for each, 32 at a time.
pub fn fan(model: &Model, items: usize, times: usize) -> Cost {
    let world = World::with(&[model]);
    world.team(&format!("\n- {{name: finder, task: List {items} items., output: {{type: object}}}}\n- {{name: r, prompt: You count., task: Go on., forEach: finder.items}}"));
    cost(times, || {
        fs::remove_dir_all(world.path("home/runs")).ok();
        world.command(&["run", "t", "Count.", "--max-concurrent", "32", "--max-items", "10000"])
    })
}

pub fn skewed(model: &Model) -> Cost {
    let world = world(model, SKEWED.iter().map(|(name, need, _)| (name.to_string(), need.map(Into::into))));
    cost(5, || world.command(&RUN))
}

pub fn bench() {
    let model = model();
    let (one, _) = chain(&model, 1, 21);
    report("one role: time", one.wall_ms, "ms", Some(50.0));
    report("one role: peak memory", one.peak_mib, "MiB", Some(40.0));

    let (thousand, journal) = chain(&model, 1000, 5);
    report("chain of 1,000: time", thousand.wall_ms, "ms", None);
    report("chain of 1,000: CPU", thousand.cpu_ms, "ms", Some(1000.0));
    report("chain of 1,000: peak memory", thousand.peak_mib, "MiB", Some(40.0));
    report("chain of 1,000: journal", journal, "KiB", None);
    let (long, long_journal) = chain(&model, 10_000, 3);
    report("chain of 10,000: CPU, against 1,000", long.cpu_ms / thousand.cpu_ms, "times", Some(12.0));
    report("chain of 10,000: time, against 1,000", long.wall_ms / thousand.wall_ms, "times", Some(12.0));
    report("chain of 10,000: journal, against 1,000", long_journal / journal, "times", Some(12.0));

    let (small, large) = (fan(&model, 1000, 5), fan(&model, 10_000, 3));
    report("fan of 1,000: CPU", small.cpu_ms, "ms", Some(thousand.cpu_ms.round()));
    report("fan of 1,000: peak memory", small.peak_mib, "MiB", Some(100.0));
    report("fan of 10,000: CPU, against 1,000", large.cpu_ms / small.cpu_ms, "times", Some(12.0));
    report("fan of 10,000: peak memory", large.peak_mib, "MiB", None);

    let over = 100.0 * (skewed(&model).wall_ms / CRITICAL_PATH_MS - 1.0);
    report("skewed graph: time over its critical path", over, "%", Some(5.0));
    report("resume of 1,000 roles, killed in the last: time", resume(&model).wall_ms, "ms", Some(200.0));
    let wide = wide();
    report("256 roles at once under ulimit -n 1024: time", wide.wall_ms, "ms", None);
    report("256 roles at once under ulimit -n 1024: peak memory", wide.peak_mib, "MiB", None);
}

fn resume(model: &Model) -> Cost {
    let world = chained(model, 1000);
    world.run(&RUN).exits(0);
    let (id, records) = (world.run_id(), world.journal());
    let last_start = records.iter().rposition(|record| record["type"] == "team/role/start").unwrap();
    let killed: String = records[..=last_start].iter().map(|record| format!("{record}\n")).collect();
    cost(7, || {
        world.write(&format!("home/runs/{id}/events.jsonl"), &killed);
        world.command(&["resume", &id])
    })
}

/// Nobody is answered until all 256 are waiting.
fn wide() -> Cost {
    let all = Arc::new(Barrier::new(256));
    let model = Model::start(move |_| {
        all.wait();
        Reply::text("done")
    });
    let world = world(&model, (0..1024).map(|at| (format!("r{at}"), None)));
    let limited = ["-c", r#"ulimit -n 1024 && exec "$@""#, "sh", &World::binary()];
    cost(3, || world.program("sh", &[&limited[..], &RUN, &["--max-concurrent", "256"]].concat()))
}
