//! Failures that pass, failures that last, and the routes that take over.

use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::support::{Model, Reply, World, role, statuses};

fn spent() -> Reply {
    Reply::error(429, "insufficient_quota", "You have nothing left")
}

fn paced(retry_after: &str) -> Reply {
    Reply::error(429, "rate_limit_exceeded", "Slow down").header("retry-after", retry_after)
}

fn in_turn(replies: Vec<Reply>) -> Model {
    Model::start(move |request| replies.get(request.index).cloned().unwrap_or(Reply::text("done")))
}

#[test]
fn a_role_goes_on_with_its_history_on_the_next_route() {
    let append = Reply::call("edit", json!({ "file_path": "log", "old_string": "end", "new_string": "once end" }));
    let (a, b) = (in_turn(vec![append, spent()]), Model::echo());
    let world = World::with(&[&a, &b]);
    world.write("work/log", "end");

    world.team(" [{name: r, task: t, fallback: [B/y]}]").json(0, &["run", "t", "m", "--allow", "write"]);

    assert_eq!(
        json!(b.requests()[0].messages()).to_string().replace("tc0000000", "call_0"),
        json!(a.requests()[1].messages()).to_string()
    );
    assert_eq!((b.requests()[0].model(), b.requests()[0].tool_results().len()), ("y", 1));
    assert_eq!(world.read("work/log"), "once end");
}

#[test]
fn a_spent_quota_pauses_the_run_and_keeps_what_was_finished() {
    let model = Model::start(|request| if (4..7).contains(&request.index) { spent() } else { Reply::text("done") });
    let world = World::with(&[&model]);
    world.team(&(0..30).map(|index| format!("\n- {{name: r{index}, task: t}}")).collect::<String>());

    let outcome = world.run(&["run", "t", "m", "--max-roles", "30", "--max-concurrent", "3", "--json"]);

    let result = outcome.exits(3).says("no route is left").says("teamcell resume").json();
    assert!((5..=7).contains(&model.requests().len()));
    assert_eq!(statuses(&result).iter().filter(|status| **status == "completed").count(), 4);
    assert_eq!(statuses(&result).iter().filter(|status| **status == "pending").count(), 26);
    assert!((0..3).any(|_| world.run(&["resume", &world.run_id()]).code == Some(0)));
    assert_eq!(model.requests().len(), 30 + 3);
}

#[test]
fn a_spent_quota_or_a_bad_key_benches_the_whole_provider() {
    for refusal in [
        spent(),
        Reply::error(429, "rate_limit_exceeded", "You exceeded your current quota, please check your plan"),
        Reply::error(402, "", "Payment required"),
        Reply::error(401, "", "Who are you?"),
        Reply::chunks([json!({ "error": { "code": 402, "message": "Top up" } })]),
        Reply::raw(200, "application/json", r#"{"error": {"code": "insufficient_quota"}}"#),
    ] {
        let (a, b) = (Model::start(move |_| refusal.clone()), Model::echo());
        let world = World::with(&[&a, &b]);
        world.team(" [{name: first, task: t}, {name: second, task: t, needs: first}]\nfallback: [A/y, B/z]");

        let outcome = world.run(&["run", "t", "m"]).exits(0).says("provider A is benched");

        assert!(!outcome.stderr.contains("retrying"));
        assert_eq!((a.requests().len(), b.roles()), (1, vec!["first".into(), "second".into()]));
    }
}

#[test]
fn a_burst_limit_or_a_server_error_retries_the_same_route() {
    let a = in_turn(vec![
        Reply::error(429, "rate_limit_exceeded", "Slow down"),
        Reply::raw(503, "text/html", "<h1>Busy</h1>"),
    ]);
    let b = Model::echo();
    World::with(&[&a, &b]).team(" [{name: r, task: t, fallback: [A/y, B/z]}]").json(0, &["run", "t", "m"]);
    assert!(a.requests().iter().map(|request| request.model()).eq(["big"; 3]) && b.requests().is_empty());
}

#[test]
fn retries_that_run_out_fail_over_and_then_pause() {
    let down = || Model::start(|_| Reply::error(500, "", "Down").header("retry-after", "0"));
    let (a, b) = (down(), down());
    let world = World::with(&[&a, &b]);
    world
        .team(" [{name: r, task: t, fallback: [B/z]}]")
        .run(&["run", "t", "m"])
        .exits(3)
        .says("A/big: HTTP 500 Down; B/z:");
    assert_eq!((a.requests().len(), b.requests().len()), (4, 4));
}

#[test]
fn retry_after_is_honoured_as_seconds_and_as_a_date() {
    let model = Model::start(|request| match request.index {
        0 => paced("1"),
        1 => paced("3"),
        2 => paced(&httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(5))),
        _ => Reply::text("done"),
    });
    World::with(&[&model]).team(" [{name: r, task: t}]").json(0, &["run", "t", "m"]);
    let gaps: Vec<Duration> = model.requests().windows(2).map(|pair| pair[1].at - pair[0].at).collect();
    assert!(gaps.len() == 3 && gaps.iter().zip([1, 3, 4]).all(|(gap, least)| gap.as_secs() >= least), "{gaps:?}");
}

#[test]
fn a_wait_of_days_fails_over_or_pauses_with_the_reset_time() {
    let (a, b) = (Model::start(|_| paced("Fri, 01 Jan 2100 00:00:00 GMT")), Model::echo());
    let world = World::with(&[&a, &b]);
    world.team(" [{name: r, task: t, fallback: [B/z]}]").json(0, &["run", "t", "m"]);
    world
        .team(" [{name: r, task: t}]")
        .run(&["run", "t", "m"])
        .exits(3)
        .prints("resets at Fri, 01 Jan 2100 00:00:00 GMT");
    assert_eq!((a.requests().len(), b.requests().len()), (2, 1));
}

#[test]
fn reasoning_goes_back_to_its_own_provider_alone_and_survives_a_resume() {
    let call = json!([{ "index": 0, "id": "c", "function": { "name": "glob", "arguments": r#"{"pattern":"*"}"# } }]);
    let detail = |text: &str, signature: &str| json!([{ "type": "reasoning.text", "index": 0, "text": text, "signature": signature }]);
    let thinking = [
        json!({ "reasoning_content": "Let me ", "reasoning_details": detail("a", "") }),
        json!({ "reasoning_content": "look.", "reasoning_details": detail("b", "signed"), "tool_calls": call }),
    ];
    let (a, b) = (in_turn(vec![Reply::deltas(thinking, "tool_calls"), spent()]), Model::start(|_| spent()));
    let world = World::with(&[&a, &b]);

    world.team(" [{name: r, task: t, fallback: [B/z]}]").json(3, &["run", "t", "m"]);
    world.json(0, &["resume", &world.run_id()]);

    for request in &a.requests()[1..=2] {
        assert_eq!(request.messages()[2]["reasoning_content"], "Let me look.");
        assert_eq!(request.messages()[2]["reasoning_details"], detail("ab", "signed"));
    }
    assert!(b.requests()[0].turn() == 1 && !b.requests()[0].holds("reasoning"));
}

#[test]
fn a_conversation_that_outgrows_the_context_sheds_old_results_and_says_so() {
    let too_long = Reply::error(400, "context_length_exceeded", "Too long");
    let refusal = too_long.clone();
    let model = Model::start(move |request| match request.turn() {
        _ if request.body.to_string().matches("BULK").count() > 2 => refusal.clone(),
        turn @ 0..3 => Reply::call("read", json!({ "file_path": turn.to_string() })),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    (0..3)
        .for_each(|file| drop(world.write(&format!("work/{file}"), format!("BULK {file}{}", " and more".repeat(100)))));

    world.team(" [{name: r, task: t}]").run(&["run", "t", "m"]).exits(0).says("shedding");

    let last = model.requests().pop().unwrap();
    assert!(last.tool_results().len() == 3 && !last.holds("BULK 0") && last.holds("BULK 2"));
    let never_fits = Model::start(move |_| too_long.clone());
    let result = World::with(&[&never_fits]).team(" [{name: r, task: t}]").json(1, &["run", "t", "m"]);
    assert_eq!((&role(&result, "r")["reason"], never_fits.requests().len()), (&json!("HTTP 400 Too long"), 1));
}
