//! A role of 500 turns, in a window that holds 50 of them.

use std::sync::{Arc, Mutex};

use serde_json::json;

use crate::{
    measure::{cost, report},
    support::{Model, Reply, World},
};

const TURNS: usize = 500;
const RESULT_BYTES: usize = 8000;
const WINDOW_BYTES: usize = 50 * RESULT_BYTES;

#[derive(Default)]
struct Seen {
    turns: usize,
    last: Vec<u8>,
    sent: usize,
    repeated: usize,
}

pub fn bench() {
    let seen = Arc::new(Mutex::new(Seen::default()));
    let shared = seen.clone();
    let model = Model::start(move |request| {
        let mut seen = shared.lock().unwrap();
        assert!(request.bytes.len() <= WINDOW_BYTES);
        seen.sent += request.bytes.len();
        seen.repeated += request.bytes.iter().zip(&seen.last).take_while(|(now, before)| now == before).count();
        seen.last.clone_from(&request.bytes);
        let is_summary = request.messages().last().unwrap()["content"].as_str().unwrap().contains("Write the notes");
        seen.turns += usize::from(!is_summary);
        let call = json!([{ "id": "c", "function": { "name": "read", "arguments": json!({ "file_path": format!("f{}", seen.turns) }).to_string() } }]);
        let delta = if is_summary || seen.turns == TURNS {
            json!({ "content": "word ".repeat(200) })
        } else {
            json!({ "tool_calls": call })
        };
        let usage = json!({ "prompt_tokens": request.bytes.len() / 4, "completion_tokens": 9 });
        Reply::chunks([json!({ "choices": [{ "delta": delta, "finish_reason": "stop" }], "usage": usage })])
    });
    let world = World::with(&[&model]);
    world
        .configure(&format!("    contextWindow: {{ big: {} }}", WINDOW_BYTES / 4))
        .team(" [{name: a, task: Read on.}]");
    for file in 0..TURNS {
        world.write(&format!("work/f{file}"), format!("{file:<92}\n").repeat(RESULT_BYTES / 100));
    }
    let run = cost(1, || world.command(&["run", "t", "m", "--max-turns", "600"]));
    let seen = seen.lock().unwrap();
    assert_eq!(seen.turns, TURNS);
    let compactions = world.journal().iter().filter(|record| record["type"] == "team/role/compact").count();
    report("500 turns in a window of 50: CPU", run.cpu_ms, "ms", None);
    report("500 turns in a window of 50: peak memory", run.peak_mib, "MiB", Some(60.0));
    report("500 turns in a window of 50: compactions", compactions as f64, "", None);
    report(
        "request bytes that do not repeat the last one's start",
        100.0 - 100.0 * seen.repeated as f64 / seen.sent as f64,
        "%",
        Some(10.0),
    );
}
