//! `teamcell run`: the graph, the limits and what a person is told.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicUsize, Ordering::SeqCst},
};

use serde_json::{Value, json};

use crate::support::{Model, Outcome, Reply, World, role, statuses, wait_until};

/// Fails the roles whose names begin with `bad`.
fn failing_the_bad() -> Model {
    Model::start(|request| match request.role() {
        name if name.starts_with("bad") => Reply::error(400, "invalid_request", "no such parameter"),
        name => Reply::text(&format!("output of {name}")),
    })
}

#[test]
fn the_engineering_team_plans_writes_and_is_reviewed() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("implementer", 0) => {
            Reply::call("edit", json!({"file_path": "main.py", "old_string": "pass", "new_string": "VERSION = 1"}))
        }
        ("reviewer", 0) => Reply::call("read", json!({ "file_path": "main.py" })),
        ("reviewer", _) => Reply::verdict("pass", request.tool_results()[0]),
        (name, _) => Reply::text(&format!("output of {name}")),
    });
    let world = World::with(&[&model]);
    world.write("work/main.py", "pass\n");

    let printed = world.run(&["run", "engineering", "Add a --version flag", "--allow", "write"]).exits(0);

    assert_eq!(world.read("work/main.py"), "VERSION = 1\n");
    assert_eq!(model.roles(), ["planner", "implementer", "implementer", "reviewer", "reviewer"]);
    let implementer = &model.requests_of("implementer")[0];
    assert!(
        ["Add a --version flag", "Make the planned change", "output of planner"]
            .iter()
            .all(|text| implementer.holds(text))
    );
    assert!(implementer.tools().contains(&"write") && !model.requests_of("reviewer")[0].tools().contains(&"write"));
    let printed = printed
        .prints("VERSION = 1")
        .says("implementer: started on A/big (dispatch)")
        .says(if cfg!(windows) { "--allow unconfined-shell" } else { "--allow shell" });
    assert_eq!(world.run(&["runs", "show", &world.run_id()]).exits(0).stdout, printed.stdout);
    assert_eq!(world.json(0, &["runs", "list"])["runs"][0]["status"], "completed");
}

#[test]
fn without_allow_no_role_can_write() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::call("write", json!({ "file_path": "new.txt", "content": "x" })),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, tools: [read, write]}]");

    world.run(&["run", "t", "m"]).exits(0).says("write withheld").says("--allow write");
    assert_eq!(model.requests()[0].tools(), ["read"]);
    assert!(!world.path("work/new.txt").exists());

    world.run(&["run", "t", "m", "--allow", "write"]).exits(0);
    assert_eq!(world.read("work/new.txt"), "x");
}

/// `b1` answers only once `a2` has been asked, which lock-step rounds would never do.
#[test]
fn a_role_starts_as_soon_as_its_own_needs_have_settled() {
    let asked = Arc::new(AtomicUsize::new(0));
    let model = Model::start(move |request| {
        match request.role() {
            "a2" => asked.store(1, SeqCst),
            "b1" => wait_until("a2 is asked", || asked.load(SeqCst) == 1),
            _ => {}
        }
        Reply::text("done")
    });
    let world = World::with(&[&model]);
    world.team(
        " [{name: a1, task: t}, {name: a2, task: t, needs: a1}, {name: b1, task: t}, {name: b2, task: t, needs: b1}]",
    );
    world.json(0, &["run", "t", "m"]);
    // a1 and b1 start together, so b1's request may arrive at any point before b2's.
    assert_eq!(model.roles().into_iter().filter(|role| role != "b1").collect::<Vec<_>>(), ["a1", "a2", "b2"]);
}

#[test]
fn no_more_roles_work_at_once_than_the_limit() {
    let counts = Arc::new(Mutex::new((0, 0)));
    let seen = counts.clone();
    let model = Model::start(move |_| {
        let mut counts = seen.lock().unwrap();
        *counts = (counts.0 + 1, counts.1.max(counts.0 + 1));
        drop(counts);
        wait_until("three work at once", || seen.lock().unwrap().1 >= 3);
        seen.lock().unwrap().0 -= 1;
        Reply::text("done")
    });
    let world = World::with(&[&model]);
    world.team(&(0..9).map(|index| format!("\n- {{name: r{index}, task: t}}")).collect::<String>());

    world.run(&["run", "t", "m"]).exits(2).says("9 roles and the limit is 8").says("--max-roles");
    world.json(0, &["run", "t", "m", "--max-roles", "9", "--max-concurrent", "3"]);
    let open = world.journal().into_iter().scan(0, |open, record| {
        *open += i32::from(record["type"] == "team/role/start") - i32::from(record["type"] == "team/role/end");
        Some(*open)
    });
    assert_eq!((open.max(), counts.lock().unwrap().1), (Some(3), 3));
}

#[test]
fn a_role_is_blocked_only_when_it_has_nothing_to_work_with() {
    let model = failing_the_bad();
    let world = World::with(&[&model]);
    world.team(
        "
- {name: good, task: t}
- {name: bad, task: t}
- {name: starved, task: t, needs: [bad]}
- {name: downstream, task: t, needs: [starved]}
- {name: partial, task: t, needs: [good, bad]}
- {name: strict, task: t, needs: [good, bad], needsAll: true}",
    );

    let result = world.json(1, &["run", "t", "m"]);

    assert_eq!(result["status"], "failed");
    assert_eq!(statuses(&result), ["completed", "failed", "blocked", "blocked", "completed", "blocked"]);
    assert_eq!(model.requests().len(), 3);
    let partial = &model.requests_of("partial")[0];
    assert!(partial.holds("output of good") && partial.holds("Missing input from bad"));
}

#[test]
fn long_outputs_are_cut_and_marked_but_the_journal_keeps_them() {
    let long = "漢😀".repeat(15_000);
    let said = long.clone();
    let model = Model::start(move |_| Reply::text(&said));
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: a}, {name: c, task: t}, {name: d, task: t}]");

    let printed = world.run(&["run", "t", "m"]).exits(0).prints("## d: completed").stdout;

    assert!(
        model.requests_of("b")[0].holds(&format!("\n{}\n… [truncated: 10000 more characters]", "漢😀".repeat(10_000)))
    );
    assert!((45_000..=50_000).contains(&printed.chars().count()), "{}", printed.chars().count());
    assert_eq!(printed.matches("[truncated").count(), 4);
    assert_eq!(role(&world.json(0, &["runs", "show", &world.run_id(), "--full"]), "a")["output"], long);
}

#[test]
fn limits_come_from_config() {
    let model = Model::start(|request| match request.role() {
        "looping" => Reply::call("glob", json!({ "pattern": "*" })),
        _ => Reply::text("0123456789"),
    });
    let world = World::with(&[&model]);
    world
        .team(" [{name: looping, task: t}, {name: brief, task: t}]")
        .configure("limits: {maxTurns: 3, maxRoleOutputChars: 4}");

    let result = world.json(1, &["run", "t", "m"]);

    assert_eq!(model.requests_of("looping").len(), 3);
    assert!(role(&result, "looping")["reason"].as_str().unwrap().contains("maxTurns"));
    assert_eq!(role(&result, "brief")["output"], "0123\n… [truncated: 6 more characters]");
}

#[test]
fn templates_expand_once_and_other_text_passes_unchanged() {
    let model = Model::start(|_| Reply::text("{{mission}} {{nope}}"));
    let world = World::with(&[&model]);
    world.team(" [{name: a, prompt: '{{provider}} {{model}} {{cwd}} {{x}}', task: 'do {{mission}}'}, {name: b, task: t, needs: a}]");

    world.json(0, &["run", "t", "the {{model}}"]);

    let [a, b] = &model.requests()[..] else { panic!() };
    assert!(a.system().starts_with(&format!("A big {} {{{{x}}}}", world.path("work").display())));
    assert!(a.holds("do the {{model}}") && b.holds("{{mission}} {{nope}}"));
}

#[test]
fn a_wrong_team_exits_2_with_file_line_and_fix_before_any_request() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    let with = |line: &str| format!("name: x\nmembers:\n  - name: build\n    task: t\n  - task: t\n{line}\n");
    for (lines, message) in [
        ("    name: b\n    modle: A/cheap", "x.yaml:7: unknown key `modle`; did you mean `model`?"),
        (
            "    name: b\n    needs: [biuld]",
            "x.yaml:7: role \"b\" needs \"biuld\", which is not a role; did you mean `build`?",
        ),
        ("    name: b\n    needs: [b]", "x.yaml:7: dependency cycle: b → b; remove"),
        ("    name: Build", "x.yaml:6: duplicate role \"Build\""),
        ("    name: b\n    model: opnai/x", "x.yaml:7: unknown provider \"opnai\"; did you mean `openai`?"),
        ("    name: b\n    fallback: [A/x, nonsense]", "x.yaml:7: \"nonsense\" is not a route"),
        ("    name: b\n    tools:", "x.yaml:7: members[1].tools: the value is blank"),
    ] {
        world.write("work/x.yaml", with(lines));
        world.run(&["run", "x.yaml", "m"]).exits(2).says(message);
    }
    world.write("work/x.yaml", with("    name: b"));
    world.run(&["run", "x.yaml", "  "]).exits(2).says("the mission is empty");
    world.run(&["run", "x.yaml", "m", "--model", "nowhere/x"]).exits(2).says("unknown provider");
    world.run(&["run", "x.yaml", "m", "--workspace", "missing"]).exits(2).says("workspace");
    assert_eq!(world.json(2, &["run", "enginering", "m"])["error"]["code"], "unknown-team");
    assert!(model.requests().is_empty());
    assert_eq!(world.json(0, &["runs", "list"])["runs"], json!([]));
    world.json(0, &["run", "x.yaml", "m"]);
}

#[test]
fn a_team_saved_on_windows_sends_the_same_requests() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    let clean = "name: x\nmembers:\n  - name: a\n    prompt: |\n      one\n      two\n    task: t\n";
    for text in [clean.to_owned(), format!("\u{feff}{}", clean.replace('\n', "\r\n"))] {
        world.write("work/x.yaml", text);
        world.json(0, &["run", "x.yaml", "m"]);
    }
    assert!(model.requests()[0].system().starts_with("one\ntwo"));
    assert_eq!(model.requests()[0].body, model.requests()[1].body);
}

#[test]
fn with_no_model_the_message_shows_the_way_to_one() {
    let world = World::new();
    world.run(&["run", "research", "m"]).exits(2).says("--model deepseek/").says("config.yaml");
    world.run(&["run", "research", "m", "--model", "deepseek/x"]).exits(2).says("set DEEPSEEK_API_KEY");
    world.run(&["run", "research", "m", "--rehearse"]).exits(0).prints("REHEARSAL");
}

#[test]
fn a_rehearsal_shows_what_the_run_then_sends_and_calls_nothing() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{name: a, prompt: Be brief., task: t, writes: [docs]}, {name: b, task: t, needs: a, tools: [], model: A/small}]");
    let args = ["run", "t", "m", "--allow", "write"];

    let rehearsal = world.json(0, &[&args[..], &["--rehearse"]].concat());
    world
        .run(&[&args[..], &["--rehearse"]].concat())
        .exits(0)
        .prints("/workspace/docs (write)")
        .prints("A/small (role)");

    assert!(model.requests().is_empty() && !world.path("work/docs").exists());
    assert_eq!(world.json(0, &["runs", "list"])["runs"], json!([]));
    assert_eq!((&role(&rehearsal, "b")["needs"], &role(&rehearsal, "b")["mounts"]), (&json!(["a"]), &json!([])));
    world.json(0, &args);
    let (rehearsed, sent) = (role(&rehearsal, "a"), &model.requests()[0]);
    assert_eq!([&rehearsed["system"], &rehearsed["prompt"]], [sent.system(), sent.prompt()]);
}

#[test]
fn ctrl_c_closes_requests_and_leaves_a_valid_journal() {
    let model =
        Model::start(
            |request| if request.role() == "quick" || request.index > 2 { Reply::text("done") } else { Reply::hang() },
        );
    let world = World::with(&[&model]);
    world.team(" [{name: quick, task: t}, {name: a, task: t, needs: quick}, {name: b, task: t, needs: quick}, {name: c, task: t, needs: a}]");
    let child = world.spawn(&["run", "t", "m", "--json"]);
    wait_until("both hang", || model.requests().len() == 3);

    crate::support::system::interrupt(&child);
    let result = Outcome::from(child.wait_with_output().unwrap()).exits(130).json();

    wait_until("both are closed", || model.hang_ups() == 2);
    assert_eq!(result["status"], "cancelled");
    assert_eq!(statuses(&result), ["completed", "cancelled", "cancelled", "pending"]);
    assert_eq!(world.journal().last().unwrap()["type"], "team/end");
    assert_eq!(world.json(0, &["runs", "show", &world.run_id()]), result);
    world.json(0, &["resume", &world.run_id()]);
    assert_eq!(model.requests_of("quick").len(), 1);
}

#[test]
fn a_model_cannot_send_commands_to_the_terminal() {
    let hostile = "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}\rtext";
    let model = Model::start(move |request| match request.role() {
        "a" => Reply::text(hostile),
        _ => Reply::error(400, "bad", hostile),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t}]");

    let outcome = world.run(&["run", "t", "m"]).exits(1).prints("title");
    let json = world.run(&["runs", "show", &world.run_id(), "--json"]).exits(0);

    for printed in [&outcome.stdout, &outcome.stderr, &json.stdout] {
        assert!(!printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\r']), "{printed:?}");
    }
    assert_eq!(role(&json.json(), "a")["output"], hostile);
}

#[test]
fn the_page_of_a_run_holds_models_text_as_text() {
    let model = Model::start(|_| Reply::text("<script>alert(1)</script>"));
    let world = World::with(&[&model]);
    world.team(" [{name: '<b>\"a', task: t}, {name: b, task: t, needs: ['<b>\"a']}]");
    world.json(0, &["run", "t", "<img src=x>"]);

    world.run(&["runs", "show", &world.run_id(), "--html", "run.html"]).exits(0);

    let page = world.read("work/run.html");
    assert!(page.contains("&lt;script&gt;alert(1)") && page.contains("<svg") && page.contains("A/big"));
    assert!(["<script", "<img", "<b>", "http://", "https://"].iter().all(|markup| !page.contains(markup)));
}

#[test]
fn one_damaged_journal_does_not_hide_the_other_runs() {
    let world = World::with(&[&Model::echo()]);
    world.team(" [{name: a, task: t}]").json(0, &["run", "t", "m"]);
    let mut records: Vec<Value> = world.journal();
    records.retain(|record| record["type"] != "team/role/end");
    world.write(
        "home/runs/damaged/events.jsonl",
        records.iter().map(|record| format!("{record}\n")).collect::<String>(),
    );

    let listed = world.json(0, &["runs", "list"]);

    assert_eq!((listed["runs"].as_array().unwrap().len(), &listed["diagnostics"][0]["run"]), (1, &json!("damaged")));
    world.run(&["runs", "show", "damaged"]).exits(1).says("the run ends while \"a\" is open");
    world.run(&["runs", "show", "../runs/damaged"]).exits(2).says("there is no run");

    world.run(&["runs", "delete", ".."]).exits(2);
    world.json(0, &["runs", "delete", "damaged"]);
    assert_eq!(world.json(0, &["runs", "list"]), json!({ "runs": listed["runs"], "diagnostics": [] }));
}
