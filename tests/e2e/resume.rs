//! Runs that outlive their process, their budget and their disk.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use serde_json::json;

use crate::support::{Model, Outcome, Reply, Request, World, role, statuses, wait_until};

/// A model that follows `before` until the returned flag is set, and then answers everyone.
fn mended_later(before: impl Fn(&Request) -> Option<Reply> + Send + Sync + 'static) -> (Model, Arc<AtomicBool>) {
    let mended = Arc::new(AtomicBool::new(false));
    let flag = mended.clone();
    let model = Model::start(move |request| {
        let broken = if flag.load(SeqCst) { None } else { before(request) };
        broken.unwrap_or_else(|| Reply::text(&format!("output of {}", request.role())))
    });
    (model, mended)
}

fn journal_path(world: &World) -> String {
    format!("home/runs/{}/events.jsonl", world.run_id())
}

#[test]
fn after_kill_9_only_unfinished_work_is_asked_for() {
    let (model, mended) = mended_later(|request| match (request.role(), request.turn()) {
        ("p", 0) => Some(Reply::call("glob", json!({ "pattern": "*" }))),
        ("p", _) => Some(Reply::hang()),
        _ => None,
    });
    let world = World::with(&[&model]);
    world
        .team(" [{name: p, task: t}, {name: q, task: t}, {name: r, task: t}, {name: join, task: t, needs: [p, q, r]}]");
    let mut child = world.spawn(&["run", "t", "m"]);
    wait_until("p hangs", || model.requests().len() == 4);
    let id = world.run_id();
    let show = || world.json(0, &["runs", "show", &id]);
    wait_until("q and r are done", || statuses(&show()) == ["running", "completed", "completed", "pending"]);
    assert_eq!(role(&show(), "join")["waitsFor"], "p");
    world.run(&["resume", &id]).exits(1).says("being driven by another process");
    world.run(&["runs", "delete", &id]).exits(1).says("being driven by another process");

    child.kill().unwrap();
    child.wait().unwrap();
    world.write(&journal_path(&world), world.read(&journal_path(&world)) + r#"{"type":"team/role/tu"#);
    assert_eq!(show()["status"], "paused");
    mended.store(true, SeqCst);
    let result = world.json(0, &["resume", &id]);

    assert_eq!(model.roles()[4..], ["p", "join"]);
    assert_eq!(model.requests()[4].body, model.requests_of("p")[1].body);
    assert!(model.requests()[5].holds("output of q"));
    assert_eq!(world.journal().last().unwrap()["status"], "completed");
    assert_eq!(world.json(0, &["resume", &id]), result);
    assert_eq!(model.requests().len(), 6);
}

#[test]
fn a_tool_call_that_was_begun_is_reported_and_not_repeated() {
    let write = |name: &str| ("write", json!({ "file_path": name, "content": "x" }));
    let model = Model::start(move |request| match request.turn() {
        0 => Reply::calls(&[write("first"), write("second")]),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]").json(0, &["run", "t", "m", "--allow", "write"]);
    let records = world.journal();
    let begun = records.iter().position(|record| record["type"] == "team/role/tool/start").unwrap();
    world
        .write(&journal_path(&world), records[..=begun].iter().map(|record| format!("{record}\n")).collect::<String>());
    ["work/first", "work/second"].iter().for_each(|file| fs::remove_file(world.path(file)).unwrap());

    world.json(0, &["resume", &world.run_id()]);

    assert!(model.requests()[2].tool_results()[0].contains("interrupted"));
    assert!(!world.path("work/first").exists() && world.path("work/second").exists());
}

#[test]
fn resuming_a_failed_run_retries_only_what_failed_or_was_blocked_under_the_old_policy() {
    let (model, mended) = mended_later(|request| (request.role() == "b").then(|| Reply::error(400, "", "wrong")));
    let world = World::with(&[&model]);
    world.team(
        " [{name: a, task: t}, {name: b, task: first wording, tools: [read, write]}, {name: c, task: t, needs: b}]",
    );
    world.json(1, &["run", "t", "m", "--max-concurrent", "1"]);

    mended.store(true, SeqCst);
    world.team(" [{name: b, task: second wording}]");

    let result = world.json(0, &["resume", &world.run_id()]);

    assert_eq!(
        (model.roles(), statuses(&result)),
        (["a", "b", "b", "c"].map(String::from).into(), vec!["completed"; 3])
    );
    assert_eq!(model.requests()[2].body, model.requests()[1].body);
    assert_eq!(model.requests()[2].tools(), ["read"]);
}

#[test]
fn a_planner_that_failed_plans_again_unless_a_member_has_worked() {
    for (failing, expected) in [([0, 1], vec!["@plan", "a", "@plan", "b", "a"]), ([0, 2], vec!["@plan", "a", "b", "b"])]
    {
        let model = Model::start(move |request| match request.role() {
            _ if failing.contains(&request.index) => Reply::error(404, "model_not_found", "No"),
            "@plan" => Reply::plan(&[("b", &[]), ("a", &["b"])]),
            _ => Reply::text("done"),
        });
        let world = World::with(&[&model]);
        world.team(" [{name: a}, {name: b}]").json(1, &["run", "t", "m"]);
        world.json(0, &["resume", &world.run_id()]);
        assert_eq!(model.roles(), expected);
    }
}

#[test]
fn a_role_that_worked_without_an_input_says_so_after_that_input_is_retried() {
    let (model, mended) = mended_later(|request| (request.role() == "a").then(|| Reply::error(400, "", "wrong")));
    let world = World::with(&[&model]);
    world.team(
        " [{name: a, task: t}, {name: b, task: t}, {name: c, task: t, needs: [a, b]}, {name: d, task: t, needs: b}]",
    );
    world.json(1, &["run", "t", "m"]);

    mended.store(true, SeqCst);
    let result = world.json(0, &["resume", &world.run_id()]);

    assert!(role(&result, "c")["reason"].as_str().unwrap().contains("without the output of a,"));
    assert_eq!(role(&result, "d")["reason"], "");
    assert_eq!(model.requests_of("c").len(), 1);
}

#[test]
fn a_retry_that_gets_no_further_keeps_the_conversation_only_if_the_model_is_missing() {
    for (status, turns_kept) in [(404, 1), (400, 0)] {
        let (model, mended) = mended_later(move |request| match request.turn() {
            0 => Some(Reply::call("glob", json!({ "pattern": "*" }))),
            _ => Some(Reply::error(status, "", "No")),
        });
        let world = World::with(&[&model]);
        world.team(" [{name: a, task: t}]").json(1, &["run", "t", "m"]);
        world.json(1, &["resume", &world.run_id()]);

        mended.store(true, SeqCst);
        world.json(0, &["resume", &world.run_id()]);

        assert_eq!(model.requests().last().unwrap().turn(), turns_kept);
    }
}

#[test]
fn a_token_budget_pauses_the_run_and_a_larger_one_runs_the_rest() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t}, {name: c, task: t, needs: [a, b]}, {name: d, task: t, needs: [a, b]}]");

    let paused =
        world.run(&["run", "t", "m", "--budget-tokens", "30", "--json"]).exits(3).says("--budget-tokens").json();
    assert_eq!(statuses(&paused), ["completed", "completed", "pending", "pending"]);
    assert_eq!(
        (&role(&paused, "a")["usage"], &role(&paused, "c")["waitsFor"]),
        (&json!({ "input": 10, "output": 5 }), &json!("a larger budget"))
    );
    world.json(3, &["resume", &world.run_id()]);
    assert_eq!(model.requests().len(), 2);

    let done = world.json(0, &["resume", &world.run_id(), "--budget-tokens", "60"]);
    assert_eq!((model.requests().len(), &done["usage"]), (4, &json!({ "input": 40, "output": 20 })));
}

#[test]
fn a_budget_is_checked_before_each_request_of_a_role() {
    let model = Model::start(|_| Reply::call("glob", json!({ "pattern": "*" })));
    World::with(&[&model]).team(" [{name: a, task: t}]").json(3, &["run", "t", "m", "--budget-tokens", "40"]);
    assert_eq!(model.requests().len(), 3);
}

#[test]
fn a_money_budget_needs_prices_and_pauses_when_spent() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.configure("    prices: {big: {input: 100000, output: 200000}}");
    world
        .team(" [{name: a, task: t, fallback: A/unpriced}]")
        .run(&["run", "t", "m", "--budget-money", "2"])
        .exits(2)
        .says("A/unpriced");
    assert!(model.requests().is_empty());

    let paused = world
        .team(" [{name: a, task: t}, {name: b, task: t, needs: a}]")
        .json(3, &["run", "t", "m", "--budget-money", "2"]);
    assert_eq!((&role(&paused, "a")["cost"], model.requests().len()), (&json!(2.0), 1));
    assert_eq!(world.json(0, &["resume", &world.run_id(), "--budget-money", "2.5"])["cost"], 4.0);
}

#[cfg(unix)]
#[test]
fn a_journal_that_cannot_grow_stops_the_run_before_it_acts() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("b", 0) => Reply::call("write", json!({ "file_path": "out", "content": "x".repeat(40_000) })),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: a}]").json(0, &["run", "t", "m", "--rehearse"]);
    let mut command = world.command(&["run", "t", "m", "--allow", "write"]);
    crate::support::system::limit_files(&mut command, 30_000);
    Outcome::of(&mut command).exits(1).says("cannot be written").says("teamcell resume");

    assert!(!world.path("work/out").exists());
    world.json(0, &["resume", &world.run_id()]);
    assert_eq!((model.roles(), world.read("work/out").len()), (["a", "b", "b", "b"].map(String::from).into(), 40_000));
}
