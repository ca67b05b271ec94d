//! One call of `bash`, with its confinement and its record in the journal.

use std::time::Instant;

use serde_json::json;

use crate::{
    measure::{median, report},
    support::{Model, Reply, World},
};

const CALLS: usize = 50;

pub fn bench() {
    for (what, allow) in [("a shell call", "write,shell"), ("a shell call in a layer", "shell")] {
        let time = |count| {
            let model = Model::start(move |request| match request.turn() {
                0 => Reply::calls(&vec![("bash", json!({ "command": "echo ran" })); count]),
                _ => Reply::text("done"),
            });
            let world = World::with(&[&model]);
            world.team(" [{name: a, task: t}]");
            let start = Instant::now();
            world.run(&["run", "t", "m", "--allow", allow]).exits(0);
            let taken = start.elapsed().as_secs_f64() * 1000.0;
            assert_eq!(model.requests()[1].tool_results(), vec!["ran\n"; count]);
            taken
        };
        report(what, median((0..7).map(|_| (time(CALLS + 1) - time(1)) / CALLS as f64).collect()), "ms", Some(10.0));
    }
}
