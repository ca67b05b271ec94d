use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use serde_json::json;

use super::{ONE, PROTOCOLS, speaking, spent};
use crate::support::{Model, Reply, Request, Say, World};

const SKILLED: &str = " [{name: a, task: THE TASK, skills: [style]}]";
const RUN: [&str; 7] = ["run", "t", "m", "--allow", "write", "--max-turns", "200"];

fn asks_for_summary(request: &Request) -> bool {
    request.holds("Write the notes")
}

/// Loads the skill, does `step` so many times, and ends. It refuses a request of more than `limit` bytes.
fn worker(limit: usize, steps: usize, step: fn(usize) -> Say, special: fn(&Request) -> Option<Reply>) -> Model {
    let done = AtomicUsize::new(0);
    Model::start(move |request| match special(request) {
        Some(reply) => reply,
        _ if request.bytes.len() > limit => Reply::error(400, "", "The input token count (9900) exceeds the maximum"),
        _ if asks_for_summary(request) => Say::text("MY NOTES").to(request),
        _ => match done.fetch_add(1, SeqCst) {
            0 => Say::text("").and_call("skill", json!({ "name": "style" })).to(request),
            count if count <= steps => step(count).sealed(&format!("SEAL{count}.")).to(request),
            _ => Say::text("Done.").to(request),
        },
    })
}

fn writes(count: usize) -> Say {
    Say::text("").and_call("write", json!({ "file_path": format!("f{count}"), "content": "x".repeat(20_000) }))
}

fn talks(count: usize) -> Say {
    Say::text(&"word ".repeat(1000)).and_call("glob", json!({ "pattern": count.to_string() }))
}

fn skilled(world: &World) -> &World {
    world.write("style/SKILL.md", format!("---\nname: style\ndescription: d\n---\nTHE RULE{}\n", " holds".repeat(100)));
    world.run(&["skill", "import", "../style"]).exits(0);
    world.team(SKILLED)
}

fn compactions(world: &World) -> Vec<bool> {
    let records = world.journal().into_iter().filter(|record| record["type"] == "team/role/compact");
    records.map(|record| record["summary"].is_string()).collect()
}

#[test]
fn thirty_large_writes_finish_in_a_window_that_holds_twenty() {
    for protocol in PROTOCOLS {
        let model = worker(400_000, 30, writes, |_| None);
        let world = speaking(&model, protocol);
        skilled(&world).run(&RUN).exits(0).says("dropped old results");
        let requests = model.requests();
        assert!(requests[1..].iter().all(|request| request.holds("THE TASK") && request.holds("THE RULE")));
        // The provider says so once, and the cell remembers.
        assert_eq!(requests.iter().filter(|request| request.bytes.len() > 400_000).count(), 1);
        assert_eq!((compactions(&world)[0], world.read("work/f30").len()), (false, 20_000));
        assert!(compactions(&world).len() <= 2 && requests.last().unwrap().holds("f1"));
        let after = requests.iter().find(|request| request.holds("dropped to fit")).unwrap();
        assert_eq!(after.holds("SEAL"), protocol != "messages", "a signature covers what came before it");
    }
}

#[test]
fn with_a_known_window_the_model_sums_up_before_it_is_full_and_is_paid_for_that_once() {
    let model = worker(60_000, 30, talks, |request| (request.index == 14).then(spent));
    let world = speaking(&model, "chat");
    skilled(world.configure("    contextWindow: { big: 15000 }")).run(&RUN).exits(3).says("summed up");
    let result = world.json(0, &["resume", &world.run_id()]);

    let requests = model.requests();
    assert!(requests.iter().all(|request| request.bytes.len() <= 60_000));
    assert_eq!(requests[14].body, requests[15].body);
    let summaries = compactions(&world).into_iter().filter(|is_summary| *is_summary).count();
    assert!((3..=5).contains(&summaries), "{summaries}");
    assert_eq!(requests.iter().filter(|request| asks_for_summary(request)).count(), summaries);
    assert_eq!(result["usage"]["input"], 1000 * (32 + summaries));
    let last = requests.last().unwrap().body.to_string();
    assert!(["THE TASK", "THE RULE", "MY NOTES"].iter().all(|text| last.matches(text).count() == 1), "{last}");
}

#[test]
fn a_summary_that_is_refused_missing_or_endless_does_not_end_the_role() {
    let refused = |request: &Request| asks_for_summary(request).then(|| Reply::error(413, "", "Too large"));
    let calls = |request: &Request| {
        asks_for_summary(request).then(|| Reply::call("write", json!({ "file_path": "x", "content": "" })))
    };
    let endless = |request: &Request| asks_for_summary(request).then(|| Reply::text(&"and so on ".repeat(20_000)));
    for special in [refused, calls, endless] {
        let model = worker(60_000, 30, talks, special);
        let world = speaking(&model, "chat");
        skilled(&world).run(&RUN).exits(0).prints("Done.");
        assert!(
            model.count() < 55 && model.requests().pop().unwrap().holds("THE RULE") && !world.path("work/x").exists()
        );
    }
}

#[test]
fn a_server_that_seems_to_drop_the_start_earns_one_warning() {
    let model = Model::start(|request| {
        let usage = json!({ "prompt_tokens": (request.bytes.len() / 4).min(4096), "completion_tokens": 1 });
        Reply::chunks([
            json!({ "choices": [{ "delta": { "content": "Done." }, "finish_reason": "stop" }], "usage": usage }),
        ])
    });
    let world = World::with(&[&model]);
    assert!(!world.team(ONE).run(&["run", "t", &"word ".repeat(2000)]).exits(0).stderr.contains("counted only"));
    world.team(" [{name: a, task: t}, {name: b, task: t}]");
    let outcome = world.run(&["run", "t", &"word ".repeat(8000)]).exits(0).says("OLLAMA_CONTEXT_LENGTH");
    assert_eq!(outcome.stderr.matches("counted only 4096").count(), 1);
}
