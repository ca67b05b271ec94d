use super::*;
use crate::support::{role, statuses, wait_until};

const CHECKED: &str = " [{name: a, task: t, check: 'cat f || exit 7'}, {name: b, task: t, needs: [a]}]";

#[test]
fn a_failure_goes_back_into_the_same_conversation_until_the_check_passes() {
    let model = playing(&[("a", &[Reply::text("All tests pass."), write("f", "x")])]);
    let result = World::with(&[&model]).team(CHECKED).json(0, &RUN);

    assert_eq!((checks(role(&result, "a")), &result["evidence"]), (vec!["failed", "passed"], &json!(["check"])));
    let [first, second, ..] = &model.requests()[..] else { panic!() };
    assert_eq!(second.messages()[..2], *first.messages());
    assert!(second.holds("All tests pass.") && second.holds("No such file") && second.holds("Exit status 7"));
    assert_eq!(model.roles(), ["a", "a", "a", "b"]);
}

#[test]
fn a_role_that_only_claims_success_fails_after_three_returns_and_a_resume_checks_before_it_pays() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    let result = world.team(CHECKED).json(1, &RUN);
    assert_eq!((statuses(&result), model.count(), &result["evidence"]), (vec!["failed", "blocked"], 4, &json!([])));
    assert!(result["reason"].as_str().unwrap().contains("Exit status 7"), "{result}");

    // The command is the snapshot's.
    world.team(&CHECKED.replace("cat f", "false")).write("work/f", "");
    world.run(&["resume", "last"]).exits(0).prints("That rests on the check of a, and otherwise");
    assert_eq!(model.roles()[4..], ["b"]);
}

#[test]
fn a_check_has_its_roles_confinement_and_is_in_the_manifest() {
    let world = World::with(&[&Model::echo()]);
    let secret = world.write("secret", "s");
    let check = format!("touch docs/x && ! touch y && ! cat {}", secret.display());
    world.team(&format!(" [{{name: a, task: t, tools: [write], writes: [docs], check: {check:?}}}]"));

    assert_eq!(changes(&world.json(0, &RUN)), ["added docs/x a"]);

    let manifest = world.json(0, &["audit", "t", "--allow", "write,shell", "--check", "true", "--verify"]);
    let tried = manifest["verification"]["checks"].as_array().unwrap();
    assert!(
        ["@check:a", "@check"]
            .iter()
            .all(|name| tried.iter().any(|it| it["role"] == *name && it["through"] == "shell"))
    );
    world.write("saved.json", world.json(0, &["audit", "t", "--allow", "write,shell"]).to_string());
    world
        .run(&["audit", "t", "--allow", "write,shell", "--check", "true", "--against", "../saved.json"])
        .exits(1)
        .prints("@check is new");
}

#[test]
fn a_check_that_could_not_run_or_could_not_fail_is_refused_before_any_request() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world
        .team(CHECKED)
        .run(&["run", "t", "m", "--allow", "write"])
        .exits(2)
        .says("role \"a\" has a `check`")
        .says("--allow shell");
    world.team(ALONE).run(&["run", "t", "m", "--check", "true"]).exits(2).says("needs a shell");
    world.run(&[&RUN[..], &["--check", " "]].concat()).exits(2).says("the check is empty");
    for blank in ["", "''", "~"] {
        world
            .team(&format!("\n- name: a\n  task: t\n  check: {blank}"))
            .run(&RUN)
            .exits(2)
            .says("`check` must be a command");
    }
    assert_eq!(model.count(), 0);
}

#[test]
fn the_runs_check_returns_to_the_last_writer_whose_work_is_then_judged_again() {
    let pass = [Reply::verdict("pass", "fine")];
    let b = [write("f", "wrong"), Reply::text("done"), write("f", "right")];
    let model = playing(&[("a", &[write("g", "")]), ("b", &b), ("critic", &pass), ("gate", &pass)]);
    let world = World::with(&[&model]);
    world.team(
        "
- {name: a, task: t}
- {name: b, task: t, needs: [a]}
- {name: critic, task: t, reviews: {role: b, maxRounds: 1}}
- {name: idle, task: t, needs: [critic]}
- {name: gate, task: t, needs: [idle], verdict: true}",
    );

    let result = world.json(0, &[&RUN[..], &["--check", "grep right f && touch stamp"]].concat());

    assert_eq!(model.roles().join(" "), "a a b b critic idle gate b b critic gate");
    assert!(model.requests_of("critic")[1].holds("+right") && model.requests_of("gate")[1].holds("+right"));
    assert_eq!((checks(&result), &result["evidence"]), (vec!["failed", "passed"], &json!(["check", "review"])));
    assert_eq!(changes(&result), ["added f b", "added g a", "added stamp @check"]);
}

#[test]
fn engineering_fails_with_a_model_that_lies_and_completes_with_one_that_repairs() {
    for (implementer, status) in [(vec![], 1), (vec![bash("sed -i 's/a - b/a + b/' calc.py")], 0)] {
        let model =
            playing(&[("implementer", &implementer), ("reviewer", &[Reply::verdict("pass", "The tests pass.")])]);
        let world = World::with(&[&model]);
        world.write("work/calc.py", "def add(a, b):\n    return a - b\n");
        let check = "python3 -c 'import calc; assert calc.add(1, 2) == 3'";

        let result =
            world.json(status, &["run", "engineering", "Fix add.", "--allow", "write,shell", "--check", check]);

        assert_eq!(checks(&result), if status == 0 { vec!["passed"] } else { vec!["failed"; 4] });
        assert_eq!(changes(&result).len(), implementer.len());
        assert_eq!(model.roles()[0], "planner");
        assert!(model.requests_of("reviewer")[0].tools().contains(&"bash"));
    }
}

#[test]
fn a_check_that_is_killed_or_cancelled_runs_again_and_no_request_is_repeated() {
    let check = "test -e go || { touch began; sleep 600; }";
    for (signal, of_run) in [("-KILL", false), ("-KILL", true), ("-INT", false), ("-INT", true)] {
        let model = Model::echo();
        let world = World::with(&[&model]);
        world.team(&if of_run { ALONE.into() } else { format!(" [{{name: a, task: t, check: {check:?}}}]") });
        let mut child = world.spawn(&[&RUN[..], &["--check", if of_run { check } else { "true" }]].concat());
        wait_until("the check has begun", || world.path("work/began").exists());
        sh(&world, &format!("kill {signal} {}", child.id()));
        assert!(!child.wait().unwrap().success());

        world.write("work/go", "");
        let result = world.json(0, &["resume", "last"]);
        assert_eq!((checks(&result).last(), model.count()), (Some(&"passed"), 1));
    }
}
