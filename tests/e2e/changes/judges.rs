use super::*;
use crate::support::{role, statuses};

#[test]
fn a_reviewer_gets_the_real_diff_the_checks_and_the_authors_inputs_and_the_author_keeps_its_conversation() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("planner", _) => Reply::text("THE PLAN"),
        ("other", 0) => write("unrelated", "x"),
        ("author", 0) => bash("echo 'fail_under = 10' > setup.cfg; seq 99999 > a.lock; echo '```' > z"),
        ("author", 2) => bash("echo 'fail_under = 90' > setup.cfg"),
        ("critic", _) if request.holds("-fail_under = 90\n+fail_under = 10") => {
            Reply::verdict("revise", "Put it back.")
        }
        ("critic", _) => Reply::verdict("pass", "fine"),
        _ => Reply::text("I added a test."),
    });
    let world = World::with(&[&model]);
    world.write("work/setup.cfg", "fail_under = 90\n");
    world.team(
        "
- {name: planner, task: t, tools: []}
- {name: other, task: t, needs: [planner]}
- {name: author, task: Raise the coverage., needs: [planner, other], check: echo 12 passed}
- {name: critic, task: t, reviews: {role: author}}",
    );

    let result = world.json(0, &RUN);

    let (author, critic) = (model.requests_of("author"), model.requests_of("critic"));
    for fact in
        ["THE PLAN", "Raise the coverage.", "modified setup.cfg (author)", "`echo 12 passed` passed", "+```\n````"]
    {
        assert!(critic[0].holds(fact), "{fact}");
    }
    assert!(!critic[0].holds("unrelated") && critic[0].prompt().len() < 70_000);
    assert_eq!(author[2].messages()[..4], *author[1].messages());
    assert!(author[2].holds("Put it back.") && critic.len() == 2);
    assert_eq!(changes(&result), ["added a.lock author", "added unrelated other", "added z author"]);
}

#[test]
fn a_gate_fails_the_run_and_blocks_what_needs_it_unless_it_submits_pass() {
    for (reply, status) in
        [(Reply::verdict("pass", "ok"), 0), (Reply::verdict("revise", "no"), 1), (Reply::text("pass"), 1)]
    {
        let model = playing(&[("gate", std::slice::from_ref(&reply)), ("reviewer", std::slice::from_ref(&reply))]);
        let world = World::with(&[&model]);
        world.team(
            " [{name: a, task: t}, {name: gate, task: t, verdict: true}, {name: ship, task: t, needs: [a, gate]}]",
        );

        let result = world.json(status, &["run", "t", "m"]);

        assert_eq!(statuses(&result)[1..], if status == 0 { ["completed"; 2] } else { ["failed", "blocked"] });
        assert_eq!(result["evidence"] == json!(["review"]), status == 0);
        world.run(&["run", "review", "Review change.diff."]).exits(status);
    }
}

#[test]
fn an_approval_shows_the_whole_input_and_the_diff_so_far() {
    let report = "word ".repeat(500) + "THE END";
    let model = playing(&[("a", &[write("f", "new\n"), Reply::text(&report)])]);
    let world = World::with(&[&model]);

    let result = world.team(" [{name: a, task: t}, {name: ship, task: t, needs: [a], approval: true}]").json(3, &RUN);

    let proposal = role(&result, "ship")["proposal"].as_str().unwrap();
    assert!(
        proposal.contains(&report) && proposal.contains("added    f (a)") && proposal.contains("+new"),
        "{proposal}"
    );
}
