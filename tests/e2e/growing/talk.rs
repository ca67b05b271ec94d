//! Follow-ups, steering, questions and transcripts.

use std::sync::{Arc, Barrier};

use serde_json::{Value, json};

use super::{RUN, sorted};
use crate::support::{
    Model, Outcome, Reply, World, statuses,
    system::{SHELL, WRITE_AND_SHELL},
    wait_until,
};

#[test]
fn a_planner_gives_a_follow_up_to_those_whom_it_concerns_and_they_are_judged_again() {
    let model = Model::start(|request| match request.role() {
        "@plan" if request.holds("Now in French.") => Reply::plan(&[("writer", &[])]),
        "@plan" => Reply::plan(&[("writer", &[]), ("other", &[]), ("critic", &[])]),
        "critic" => Reply::verdict("pass", "Fine."),
        role => Reply::text(&format!("{role} {}", request.turn())),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: writer, check: 'true'}, {name: other}, {name: critic, reviews: {role: writer}}]\ncaptain: {name: lead}");
    world.json(0, &["run", "t", "m", "--allow", SHELL]);
    let before = model.count();

    let result = world.json(0, &["resume", "last", "--message", "Now in French.", "--model", "A/small"]);

    assert_eq!(model.roles()[before..], ["@plan", "writer", "critic", "@summary"]);
    assert!(
        model.requests()[before..].iter().all(|request| request.holds("Now in French.") && request.model() == "small")
    );
    let (first, second) = (&model.requests_of("writer")[0], &model.requests_of("writer")[1]);
    assert!(second.prompt() == first.prompt() && second.holds("writer 0"));
    assert_eq!(
        (&result["roles"][0]["output"], result["roles"][0]["checks"].as_array().unwrap().len()),
        (&json!("writer 1"), 2)
    );
}

#[test]
fn without_planning_all_get_it_in_order_with_their_new_inputs() {
    let model = Model::start(|request| Reply::text(&format!("{} {}", request.role(), request.turn())));
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: a, approval: true}]").run(&RUN).exits(3);
    world.run(&["resume", "last", "--message", "More."]).exits(1).says("resume it first");
    world.run(&["resume", "last", "--approve", "b"]).exits(0);

    world.run(&["resume", "last", "--message", "More."]).exits(3);
    world.run(&["resume", "last", "--approve", "b"]).exits(0);

    assert_eq!(model.roles(), ["a", "b", "a", "b"]);
    let last = model.requests()[3].messages().last().unwrap().to_string();
    assert!(last.contains("More.") && last.contains("a 1"), "{last}");
}

#[test]
fn a_follow_up_of_an_isolated_run_builds_on_its_work_whether_or_not_that_was_applied() {
    let model = Model::start(|request| match request.turn() % 2 {
        0 => Reply::call("bash", json!({ "command": "echo line >> f" })),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]").json(0, &["run", "t", "m", "--allow", WRITE_AND_SHELL, "--isolate"]);

    for lines in [2, 3] {
        world.json(0, &["resume", "last", "--message", "Again."]);
        world.run(&["runs", "apply", "last"]).exits(0);
        assert_eq!(world.read("work/f"), "line\n".repeat(lines));
    }
}

#[test]
fn words_reach_the_next_request_even_if_the_role_was_giving_its_answer() {
    for first in [Reply::call("glob", json!({ "pattern": "*" })), Reply::text("done early")] {
        let said = Arc::new(Barrier::new(2));
        let heard = said.clone();
        let first = std::sync::Mutex::new(Some(first));
        let model = Model::start(move |_| {
            first
                .lock()
                .unwrap()
                .take()
                .inspect(|_| {
                    heard.wait();
                })
                .unwrap_or(Reply::text("done"))
        });
        let world = World::with(&[&model]);
        let child = world.team(" [{name: a, task: t}]").spawn(&RUN);
        wait_until("a is at work", || model.count() == 1);
        let following = world.spawn(&["runs", "log", "last", "--follow", "--json"]);

        world.run(&["runs", "say", "last", "b", "No."]).exits(2).says("no role");
        world.run(&["runs", "say", "last", "a", "Use tabs."]).exits(0);
        assert!(world.journal().iter().any(|record| record["type"] == "team/say"));
        said.wait();

        Outcome::from(child.wait_with_output().unwrap()).exits(0);
        assert!(model.requests()[1].messages().last().unwrap().to_string().contains("Use tabs."));
        let log = Outcome::from(following.wait_with_output().unwrap()).exits(0).prints("Use tabs.").stdout;
        assert_eq!(serde_json::from_str::<Value>(log.lines().last().unwrap()).unwrap()["text"], "completed");
        world.run(&["runs", "say", "last", "a", "Late."]).exits(1).says("not running");
    }
}

fn asking(other: fn() -> Reply) -> (World, Model) {
    let model = Model::start(move |request| match (request.role(), request.turn()) {
        ("a", 0) => Reply::call("ask_user", json!({ "question": "Which colour?" })),
        ("a", _) => Reply::text(request.tool_results()[0]),
        _ => other(),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, tools: [ask_user]}, {name: b, task: t}]");
    (world, model)
}

#[test]
fn with_nobody_there_a_question_pauses_the_run_and_other_branches_go_on() {
    let (world, model) = asking(|| Reply::text("done"));

    let paused =
        world.run(&["run", "t", "m", "--max-concurrent", "1", "--json"]).exits(3).says("--answer a=TEXT").json();

    assert_eq!(paused["questions"], json!([{ "role": "a", "question": "Which colour?" }]));
    assert_eq!(statuses(&paused), ["pending", "completed"]);
    assert!(!model.requests_of("b")[0].tools().contains(&"ask_user"));
    world.run(&["resume", "last"]).exits(3);
    world.run(&["resume", "last", "--answer", "b=Blue."]).exits(1).says("waits for no answer");
    world.run(&["resume", "last", "--answer", "a=x=Blue."]).exits(0).prints("x=Blue.");
    assert_eq!(sorted(model.roles()), "a a b");
}

#[test]
fn another_process_answers_while_the_run_goes_on() {
    let (world, model) = asking(Reply::hang);
    let mut child = world.spawn(&RUN);
    wait_until("a has asked", || world.run(&["runs", "show", "last"]).stdout.contains("a asks: Which colour?"));

    world.run(&["runs", "say", "last", "a", "Blue."]).exits(0);

    wait_until("a has the answer", || model.requests_of("a").last().is_some_and(|request| request.holds("Blue.")));
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_rejection_carries_its_reason_and_a_plan_goes_back_with_it() {
    let model = Model::start(
        |request| if request.role() == "@plan" { Reply::plan(&[("a", &[])]) } else { Reply::text("done") },
    );
    let world = World::with(&[&model]);
    world.team(" [{name: a, approval: true}]").run(&["run", "t", "m", "--approve-plan"]).exits(3);

    world.run(&["resume", "last", "--reject", "plan=Too vague."]).exits(3);
    assert!(model.requests()[1].holds("Too vague."));

    let result = world.json(1, &["resume", "last", "--approve", "plan", "--reject", "a=Not today."]);
    assert_eq!((&result["roles"][0]["reason"], model.count()), (&json!("it was not approved: Not today."), 2));
}

#[test]
fn rejecting_a_role_that_was_approved_and_failed_does_not_run_it() {
    let model = Model::start(|_| Reply::text("NOT DONE"));
    let world = World::with(&[&model]);
    world.team(" [{name: deploy, task: t, approval: true}]").run(&RUN).exits(3);
    world.run(&["resume", "last", "--approve", "deploy"]).exits(1);

    world.run(&["resume", "last", "--reject", "deploy"]).exits(1).says("approved already");

    assert_eq!(model.count(), 1);
}

#[test]
fn the_log_has_tool_calls_every_round_and_every_check_as_text() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("a", 0) => Reply::call("read", json!({ "file_path": "f" })),
        ("a", _) => Reply::text("\u{1b}[2Jdone\n00:00:00 run ends: completed"),
        _ if request.holds("round 1") => Reply::verdict("revise", "Too short."),
        _ => Reply::verdict("pass", "Fine."),
    });
    let world = World::with(&[&model]);
    world
        .team(" [{name: a, task: t, check: echo checked}, {name: r, task: t, reviews: {role: a}}]")
        .write("work/f", "inside");
    world.json(0, &["run", "t", "m", "--allow", SHELL]);

    let log = world
        .run(&["runs", "log", "last"])
        .exits(0)
        .prints("a calls: read")
        .prints("inside")
        .prints("Too short.")
        .prints("verdict pass")
        .stdout;

    assert_eq!(
        (log.matches("a check: passed").count(), log.contains('\u{1b}'), log.contains("\n00:00:00 run")),
        (2, false, false)
    );
    assert!(!world.run(&["runs", "log", "last", "a"]).stdout.contains("Fine."));
    world.run(&["runs", "log", "last", "nobody"]).exits(2);
}
