//! Reviews and approvals.

use serde_json::json;

use crate::support::{Model, Reply, Request, World, role, statuses, system::WRITE_AND_SHELL};

const REVIEWED: &str = "
- {name: writer, task: t}
- {name: critic, task: t, reviews: {role: writer, maxRounds: 2}}
- {name: reader, task: t, needs: [writer]}
- {name: publisher, task: t, needs: [critic]}";

/// The writer's second version answers the finding "add units". Roles named `critic…` follow `review`.
fn reviewing(review: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Model {
    Model::start(move |request| match request.role() {
        "writer" if request.holds("add units") => Reply::text("version 2"),
        "writer" => Reply::text("version 1"),
        name if name.starts_with("critic") => review(request),
        name => {
            Reply::text(&format!("{name} saw {}", if request.holds("version 2") { "version 2" } else { "the draft" }))
        }
    })
}

fn passing_version_2(request: &Request) -> Reply {
    if request.holds("version 2") { Reply::verdict("pass", "fine") } else { Reply::verdict("revise", "add units") }
}

#[test]
fn findings_go_back_and_dependants_get_the_accepted_version() {
    let model = reviewing(passing_version_2);
    let result = World::with(&[&model]).team(REVIEWED).json(0, &["run", "t", "m"]);

    assert_eq!(model.roles()[..4], ["writer", "critic", "writer", "critic"]);
    assert!(model.requests()[2].holds("version 1"));
    assert!(
        model.requests().len() == 6
            && model.requests()[4..].iter().all(|r| r.holds("version 2") && !r.holds("version 1"))
    );
    assert_eq!(
        (&role(&result, "writer")["output"], &role(&result, "critic")["verdict"]),
        (&"version 2".into(), &"pass".into())
    );
}

#[test]
fn running_out_of_rounds_or_giving_no_verdict_is_never_a_pass() {
    for (reply, requests) in [
        (Reply::verdict("revise", "add units"), 4),
        (Reply::text("Looks good: pass!"), 4),
        (Reply::verdict("approve", "fine"), 4),
    ] {
        let model = reviewing(move |_| reply.clone());
        let result = World::with(&[&model]).team(REVIEWED).json(1, &["run", "t", "m"]);
        assert_eq!(statuses(&result), ["completed", "failed", "blocked", "blocked"]);
        assert_eq!(model.requests().len(), requests);
    }
}

#[test]
fn roles_between_author_and_reviewers_work_again_and_every_reviewer_sees_the_last_version() {
    let model = reviewing(|request| match request.role() {
        "critic-easy" => Reply::verdict("pass", "fine"),
        _ => passing_version_2(request),
    });
    let world = World::with(&[&model]);
    world.team(
        "
- {name: writer, task: t}
- {name: tester, task: t, needs: writer}
- {name: critic-easy, task: t, reviews: {role: writer}}
- {name: critic-hard, task: t, needs: tester, reviews: {role: writer}}",
    );
    let result = world.json(0, &["run", "t", "m"]);
    assert_eq!(role(&result, "tester")["output"], "tester saw version 2");
    assert!(model.requests().len() == 8 && model.requests_of("critic-easy")[1].holds("version 2"));
}

#[test]
fn reviews_that_would_wait_for_each_other_are_refused() {
    let members = "
- {name: a, task: t}
- {name: b, task: t}
- {name: ra, task: t, needs: b, reviews: {role: a}}
- {name: rb, task: t, needs: a, reviews: {role: b}}";
    World::with(&[&Model::echo()])
        .team(members)
        .run(&["run", "t", "m"])
        .exits(2)
        .says("t.yaml:5: dependency cycle: ra → rb → ra");
}

#[test]
fn a_role_that_needs_approval_pauses_the_run_while_other_branches_finish() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{name: ship it, task: t, approval: true}, {name: after, task: t, needs: ship it}, {name: a, task: t}, {name: b, task: t, needs: a}]");

    let paused = world.run(&["run", "t", "m", "--json"]).exits(3).says("--approve 'ship it'").json();

    assert_eq!(statuses(&paused), ["pending", "pending", "completed", "completed"]);
    assert_eq!(["ship it", "after"].map(|name| &role(&paused, name)["waitsFor"]), ["approval", "ship it"]);
    world.json(3, &["resume", &world.run_id()]);
    world.run(&["resume", &world.run_id(), "--approve", "after"]).exits(2).says("ship it");
    assert_eq!(model.roles(), ["a", "b"]);
    world.json(0, &["resume", &world.run_id(), "--approve", "ship it"]);
    assert_eq!(model.roles(), ["a", "b", "ship it", "after"]);
}

#[test]
fn a_captain_changes_nothing_before_its_plan_is_approved() {
    let write = ("write", json!({ "file_path": "written", "content": "x" }));
    let model = Model::start(move |request| match (request.role(), request.turn()) {
        ("@plan", 0) => Reply::calls(&[write.clone(), ("bash", json!({ "command": "> touched" }))]),
        ("@plan", _) => Reply::plan(&[("a", &[])]),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    let changed = || ["work/written", "work/touched"].map(|file| world.path(file).exists());

    world
        .team(" [{name: a}]\ncaptain: {name: lead}")
        .json(3, &["run", "t", "m", "--allow", WRITE_AND_SHELL, "--approve-plan"]);
    assert_eq!(changed(), [false; 2]);
    world.json(0, &["run", "t", "m", "--allow", WRITE_AND_SHELL]);
    assert_eq!(changed(), [true; 2]);
}

#[test]
fn a_verdict_that_is_not_json_can_be_sent_twice_more() {
    let call =
        json!({ "index": 0, "id": "c", "function": { "name": "submit_verdict", "arguments": "{\"verdict\": pass" } });
    for (malformed, code) in [(2, 0), (3, 1)] {
        let broken = Reply::deltas([json!({ "tool_calls": [call] })], "tool_calls");
        let model =
            reviewing(move |r| if r.turn() < malformed { broken.clone() } else { Reply::verdict("pass", "fine") });
        World::with(&[&model]).team(REVIEWED).json(code, &["run", "t", "m"]);
        assert!(model.requests_of("critic")[1].tool_results()[0].contains("not valid JSON"));
    }
}

#[test]
fn a_plan_can_wait_for_approval_and_is_not_made_twice() {
    let model = Model::start(
        |request| if request.role() == "@plan" { Reply::plan(&[("a", &[])]) } else { Reply::text("done") },
    );
    let world = World::with(&[&model]);

    world.team(" [{name: a}]").run(&["run", "t", "m", "--approve-plan"]).exits(3).prints("task of a");
    assert_eq!(model.roles(), ["@plan"]);
    world.json(0, &["resume", &world.run_id(), "--approve", "plan"]);
    assert_eq!(model.roles(), ["@plan", "a"]);
}
