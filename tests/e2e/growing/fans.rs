//! `forEach`, and delegations side by side.

use std::sync::{
    Arc, Barrier,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use serde_json::json;

use super::{RUN, finding, sorted, submit};
use crate::support::{Model, Reply, World, statuses, system::WRITE_AND_SHELL, wait_until};

const FIXER: &str = "\n- {name: fixer, task: 'Fix {{item}}.', forEach: finder.files}";
const AFTER: &str = "\n- {name: after, task: t, needs: fixer}";

#[test]
fn each_instance_gets_its_item_alone_and_dependants_get_the_results_in_order() {
    let both = Arc::new(Barrier::new(2));
    let (world, model) = finding(&["first.py", "{{mission}}"], &format!("{FIXER}{AFTER}"), move |request| {
        request.role().starts_with("fixer").then(|| both.wait()).and(None)
    });

    let result = world.json(0, &RUN);

    let second = &model.requests_of("fixer#2")[0];
    assert!(second.holds("Fix {{mission}}.") && !second.holds("first.py"));
    let given = model.requests_of("after")[0].prompt().to_owned();
    assert!(given.find("work of fixer#1").unwrap() < given.find("work of fixer#2").unwrap());
    let fixer = &result["roles"][1];
    assert_eq!((&fixer["instances"][0]["item"], &fixer["usage"]["input"]), (&json!("first.py"), &json!(20)));
}

#[test]
fn dependants_are_told_which_failed_and_a_resume_runs_only_those() {
    let mended = Arc::new(AtomicBool::new(false));
    let is_mended = mended.clone();
    let (world, model) = finding(&["a", "b", "c"], &format!("{FIXER}{AFTER}"), move |request| {
        (request.role() == "fixer#2" && !is_mended.load(SeqCst)).then(|| Reply::text("NOT DONE: too hard"))
    });

    assert_eq!(statuses(&world.json(1, &RUN)), ["completed", "failed", "completed"]);
    assert!(
        ["fixer#2 (failed): b", "too hard", "work of fixer#3"].iter().all(|it| model.requests_of("after")[0].holds(it))
    );

    mended.store(true, SeqCst);
    world.json(0, &["resume", "last"]);
    assert_eq!(model.roles()[5..], ["fixer#2"]);
}

#[test]
fn an_empty_list_completes_a_long_one_is_refused_and_a_budget_pauses() {
    let (world, model) = finding(&[], &format!("{FIXER}{AFTER}"), |_| None);
    assert_eq!(
        (world.json(0, &RUN)["roles"][1]["instances"].clone(), sorted(model.roles())),
        (json!([]), "after finder".into())
    );

    let (world, model) = finding(&["a", "b", "c"], FIXER, |_| None);
    world
        .run(&["run", "t", "m", "--max-items", "2", "--max-concurrent", "1"])
        .exits(1)
        .says("3 items and the limit is 2");
    world.configure("limits: { maxItems: 3 }").run(&["resume", "last", "--budget-tokens", "30"]).exits(3);
    assert_eq!(model.roles(), ["finder", "fixer#1"]);
    world.run(&["resume", "last", "--budget-tokens", "99"]).exits(0);
    assert_eq!(model.count(), 4);
}

#[test]
fn instances_work_in_copies_and_a_check_gets_the_item_as_a_variable() {
    let members = r#"
- name: fixer
  task: t
  forEach: finder.files
  isolate: true
  check: test -f "$TEAMCELL_ITEM" && test '{{item}}' = "{{it""em}}"
  output: {type: object, required: [ok]}
- {name: again, task: t, forEach: fixer}"#;
    let (world, model) = finding(&["a", "$(touch b); c"], members, |request| {
        let item = request.prompt().split("```\n").nth(1)?.lines().next()?;
        request.role().starts_with("fixer").then(|| match request.turn() {
            0 => Reply::call("write", json!({ "file_path": item, "content": "x" })),
            _ => submit(json!({ "ok": item })),
        })
    });

    let result = world.json(0, &["run", "t", "m", "--allow", WRITE_AND_SHELL]);

    assert_eq!(result["roles"][1]["value"], json!([{ "ok": "a" }, { "ok": "$(touch b); c" }]));
    assert_eq!((result["changes"].as_array().unwrap().len(), &result["changes"][1]["roles"]), (2, &json!(["fixer#1"])));
    assert!(model.requests_of("again#1")[0].holds("ok"));
    world.run(&["runs", "undo", "last", "--role", "fixer"]).exits(0);
    assert_eq!(std::fs::read_dir(world.path("work")).unwrap().count(), 0);
}

#[test]
fn findings_go_only_to_the_instances_that_they_concern() {
    let whole = "\n- {name: critic, task: t, reviews: {role: fixer}}";
    let each = "\n- {name: critic, task: t, reviews: {role: fixer}, forEach: finder.files}";
    for (critic, objector, again) in [(whole, "critic", "critic fixer#2"), (each, "critic#2", "critic#2 fixer#2")] {
        let (world, model) = finding(&["a", "b", "c"], &format!("{FIXER}{critic}"), move |request| {
            let verdict = if request.role() == objector && request.holds("round 1") { "revise" } else { "pass" };
            request.role().starts_with("critic").then(|| Reply::verdict(verdict, "Mend fixer#2."))
        });

        assert_eq!(world.json(0, &RUN)["evidence"], json!(["review", "output"]));

        assert_eq!(sorted(model.roles()[model.count() - 2..].into()), again);
        assert_eq!(model.requests_of("fixer#1").len(), 1);
        assert!(model.requests_of("fixer#2")[1].holds("Mend fixer#2."));
        assert_eq!(model.requests_of(objector)[0].holds("work of fixer#1"), critic == whole);
    }
}

#[test]
fn a_follow_up_that_changes_the_list_runs_only_the_new_items_and_the_review() {
    let members = "\n- {name: fixer, forEach: finder.files}\n- {name: critic, task: t, reviews: {role: fixer}}";
    let (world, model) = finding(&["a"], members, |request| match (request.role(), request.holds("One more.")) {
        ("@plan", false) => Some(Reply::plan(&[("finder", &[]), ("fixer", &[]), ("critic", &[])])),
        ("@plan", true) => Some(Reply::plan(&[("finder", &[])])),
        ("finder", true) => Some(submit(json!({ "files": ["a", "b"] }))),
        ("critic", _) => Some(Reply::verdict("pass", "Fine.")),
        _ => None,
    });
    world.json(0, &RUN);

    world.json(0, &["resume", "last", "--message", "One more."]);

    assert_eq!(model.roles()[4..], ["@plan", "finder", "fixer#2", "critic"]);
}

#[test]
fn sweep_lists_fixes_and_reviews() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("finder", _) => submit(json!({ "places": [{ "path": "a", "change": "c" }, { "path": "b", "change": "c" }] })),
        ("reviewer", _) => Reply::verdict("pass", "Fine."),
        (_, 0) => {
            let path = if request.holds("Change a: c") { "a" } else { "b" };
            Reply::call("edit", json!({ "file_path": path, "old_string": "old", "new_string": "new" }))
        }
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    ["work/a", "work/b"].iter().for_each(|file| drop(world.write(file, "old\n")));

    world.json(0, &["run", "sweep", "Rename old.", "--allow", "write"]);

    assert_eq!(world.read("work/a") + &world.read("work/b"), "new\nnew\n");
    assert!(model.requests_of("reviewer")[0].holds("modified b (fixer#2)"));
}

#[test]
fn delegations_of_one_turn_run_at_once_survive_a_kill_and_are_listed_under_their_parent() {
    let alive = Arc::new(AtomicBool::new(false));
    let is_alive = alive.clone();
    let delegate = |prompt| ("delegate", json!({ "library_id": "helper", "prompt": prompt }));
    let model = Model::start(move |request| match (request.role(), request.turn()) {
        ("a", 0) => Reply::calls(&[delegate("slow"), delegate("quick")]),
        ("a", _) => Reply::text("done"),
        _ if request.holds("quick") => Reply::text("second"),
        _ if is_alive.load(SeqCst) => Reply::text("first"),
        _ => Reply::hang(),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, tools: delegate}]").write("home/subagents/helper.yaml", "description: Helps");
    let mut child = world.spawn(&RUN);
    wait_until("the quick one has ended", || {
        model.count() == 3 && world.run(&["runs", "list"]).stdout.contains("completed")
    });
    child.kill().unwrap();
    child.wait().unwrap();

    alive.store(true, SeqCst);
    let id = world.json(0, &["resume", "last"])["run"].clone();

    assert_eq!((model.count(), model.requests_of("a")[1].tool_results()), (5, vec!["first", "second"]));
    let listed = world.json(0, &["runs", "list"]);
    assert_eq!(listed["runs"].as_array().unwrap().iter().filter(|run| run["parent"] == id).count(), 2);
    assert_eq!(world.run(&["runs", "list"]).prints("WORKSPACE").stdout.matches("\n└ ").count(), 2);
}
