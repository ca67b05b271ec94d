//! Models that stop short, ramble, slip and give up.

use serde_json::{Value, json};

use crate::support::{Model, Outcome, Reply, Request, World, role, statuses};

const ONE: &str = " [{name: a, task: t}]";
const REVIEWED: &str = " [{name: a, task: t}, {name: r, task: t, reviews: {role: a}}]";

/// `who` gives these replies in order, and the last again and again. Every other role answers at once.
fn scripted(team: &str, who: &'static str, replies: Vec<Reply>) -> (Model, World) {
    let model = Model::start(move |request| match request.role() == who {
        true => replies[request.turn().min(replies.len() - 1)].clone(),
        false => Reply::text("fine"),
    });
    let world = World::with(&[&model]);
    world.team(team).configure("limits: { maxRetries: 0 }");
    (model, world)
}

fn last_told(request: &Request) -> &str {
    request.messages().last().unwrap()["content"].as_str().unwrap()
}

fn half(reason: &str) -> Reply {
    Reply::deltas([json!({ "content": "The answer " })], reason)
}

#[test]
fn only_a_known_ending_completes_a_reply() {
    for (reason, exit, output) in [
        ("STOP", 0, "The answer "),
        ("model_length", 0, "The answer is 7."),
        ("network_error", 3, ""),
        ("something_new", 3, ""),
        ("safety", 1, "The answer "),
    ] {
        let (_, world) = scripted(ONE, "a", vec![half(reason), Reply::text("is 7.")]);
        assert_eq!(role(&world.json(exit, &["run", "t", "m"]), "a")["output"], output, "{reason}");
    }
}

#[test]
fn a_call_written_as_text_is_asked_for_again_and_is_never_the_answer() {
    let written = r#"{"name": "write", "arguments": {"file_path": "f", "content": "x"}}"#;
    let real = Reply::call("write", json!({ "file_path": "f", "content": "x" }));
    let (model, world) = scripted(ONE, "a", vec![Reply::text(written), real, Reply::text("Written.")]);
    assert_eq!(role(&world.json(0, &["run", "t", "m", "--allow", "write"]), "a")["output"], "Written.");
    assert!(last_told(&model.requests()[1]).contains("nothing was run") && world.read("work/f") == "x");

    let (model, world) = scripted(ONE, "a", vec![Reply::text(&format!("<tool_call>{written}</tool_call>"))]);
    world.run(&["run", "t", "m", "--allow", "write"]).exits(1).says("wrote its tool call as text");
    assert_eq!(model.requests().len(), 3);

    let (_, world) = scripted(ONE, "a", vec![Reply::text(written), Reply::text("")]);
    world.run(&["run", "t", "m"]).exits(1);
}

#[test]
fn a_prompt_that_comes_back_is_no_answer() {
    for (echoes, exit) in [(2, 0), (3, 1)] {
        let model =
            Model::start(move |request| Reply::text(if request.turn() < echoes { request.prompt() } else { "7" }));
        let result = World::with(&[&model]).team(ONE).json(exit, &["run", "t", "m"]);
        assert_eq!((role(&result, "a")["output"] == "7", model.count()), (exit == 0, 3));
    }
}

#[test]
fn reasoning_in_the_content_is_no_answer() {
    let thought = Reply::text("<think>Let me see.</think>");
    let team = " [{name: a, task: t}, {name: b, task: t, needs: a}]";
    let (model, world) = scripted(team, "a", vec![thought.clone(), Reply::text("<think>Let me see.</think>\n\n7")]);
    assert_eq!(role(&world.json(0, &["run", "t", "m"]), "a")["output"], "7");
    assert!(!model.requests_of("b")[0].holds("Let me see"));
    scripted(ONE, "a", vec![thought]).1.run(&["run", "t", "m"]).exits(1).says("without an answer");
}

#[test]
fn arguments_are_taken_as_they_were_meant_or_the_parameter_is_named() {
    let twice = |arguments: Value| json!(arguments.to_string());
    let calls = Reply::calls(&[
        ("edit", json!({ "file_path": "f", "old_string": 1, "new_string": "one", "replace_all": "true" })),
        ("read", twice(json!({ "file_path": "f", "offset": "3" }))),
        ("list_subagents", twice(json!({}))),
        ("read", json!({ "file_path": "f", "offset": "third" })),
    ]);
    let team = " [{name: a, task: t, tools: [read, edit, list_subagents]}]";
    let (model, world) = scripted(team, "a", vec![calls, Reply::text("ok")]);
    world.write("work/f", "1\n2\n1\n");
    world.run(&["run", "t", "m", "--allow", "write"]).exits(0);
    let request = &model.requests()[1];
    assert_eq!(request.tool_results()[..3], ["Replaced 2 occurrences in f.", "3\tone\n", "[]"]);
    assert!(request.tool_results()[3].contains("`offset`: invalid type: string \"third\", expected a whole number"));

    let assignment = json!({ "role": "A", "task": "Count.", "needs": "[]" });
    let plan = Reply::call("submit_plan", json!({ "assignments": json!([assignment]).to_string() }));
    let (_, world) = scripted(" [{name: a}]", "@plan", vec![plan]);
    assert_eq!(world.json(0, &["run", "t", "m"])["plan"]["source"], "planner");
}

#[test]
fn a_reviewer_is_reminded_twice_at_most() {
    let pass = json!({ "verdict": " Pass", "findings": "Good." });
    let junk = Reply::call("submit_verdict<|channel|>", pass.clone());
    let both =
        Reply::calls(&["pass", "revise"].map(|it| ("submit_verdict", json!({ "verdict": it, "findings": "f" }))));
    for slip in [both, Reply::text("Verdict: pass"), Reply::verdict("approve", "Good."), junk.clone()] {
        let mended = Reply::call("submit_verdict", json!(pass.to_string()));
        let (model, world) = scripted(REVIEWED, "r", vec![slip.clone(), junk.clone(), mended]);
        assert_eq!(role(&world.json(0, &["run", "t", "m"]), "r")["verdict"], "pass");
        assert!(last_told(&model.requests_of("r")[1]).contains("call the tool submit_verdict"));
        assert!(last_told(&model.requests_of("r")[2]).contains("grep, submit_verdict."));

        let (model, world) = scripted(REVIEWED, "r", vec![slip]);
        world.run(&["run", "t", "m"]).exits(1).says("it gave no verdict");
        assert_eq!(model.requests_of("r").len(), 3);
    }
}

#[test]
fn a_loop_is_named_after_three_rounds_and_ended_after_ten() {
    for circle in [1, 2] {
        let model = Model::start(move |request| Reply::call("glob", json!({ "pattern": request.turn() % circle })));
        let world = World::with(&[&model]);
        world.team(ONE).run(&["run", "t", "m"]).exits(1).says("it was in a loop");
        let told = model.requests().iter().position(|request| request.holds("the same calls"));
        assert_eq!((told, model.requests().len()), (Some(3 * circle), 10 * circle));
    }
}

#[test]
fn a_role_is_warned_before_its_last_turns() {
    let model = Model::start(|request| match last_told(request).contains("your last turn") {
        true => Reply::text("Here is what I have."),
        false => Reply::call("glob", json!({ "pattern": request.turn() })),
    });
    let world = World::with(&[&model]);
    world.team(ONE).run(&["run", "t", "m", "--max-turns", "12"]).exits(0);
    let requests = model.requests();
    assert_eq!((requests.iter().position(|it| it.holds("You have 3 turns left")), requests.len()), (Some(9), 12));
    assert!(requests[11].messages().starts_with(requests[10].messages()), "a notice stays where it was said");
}

#[test]
fn a_role_that_says_it_is_not_done_has_failed() {
    let team = " [{name: a, task: t}, {name: b, task: t, needs: a}]";
    for answer in [
        "Not done: 12 tests fail",
        "<think>Hm.</think>**NOT DONE**\n\n12 tests fail",
        "# Mission\n\nm\n\n# Response\n\nNOT DONE\n12 tests fail",
    ] {
        let (_, world) = scripted(team, "a", vec![Reply::text(answer)]);
        let result = world.json(1, &["run", "t", "m"]);
        assert_eq!(statuses(&result), ["failed", "blocked"]);
        assert!(result["reason"].as_str().unwrap().ends_with("12 tests fail"));
    }
    scripted(team, "a", vec![Reply::text("All pass.\nNot done: what was not asked for")])
        .1
        .run(&["run", "t", "m"])
        .exits(0);
    for reply in [Reply::text("NOT DONE: I cannot see it"), Reply::verdict("pass", "Not done: I cannot see it")] {
        let (model, world) = scripted(REVIEWED, "r", vec![reply]);
        world.run(&["run", "t", "m"]).exits(1).says("I cannot see it");
        assert_eq!(model.roles(), ["a", "r"]);
    }
    let parts = scripted(" [{name: a}, {name: r, reviews: {role: a}}]\ncaptain: {name: c}", "", vec![]).1;
    let parts = parts.json(0, &["run", "t", "m", "--rehearse"]);
    let parts: Vec<&Value> = ["roles", "captain"].iter().flat_map(|key| parts[key].as_array().unwrap()).collect();
    assert_eq!(parts.iter().filter(|part| part["prompt"].as_str().unwrap().contains("NOT DONE")).count(), 4);
}

#[test]
fn a_summary_can_fail_a_run_for_good_and_can_rescue_none() {
    let team = " [{name: a, task: t}, {name: b, task: t}]\ncaptain: {name: c}";
    let (model, world) = scripted(team, "@summary", vec![Reply::text("NOT DONE. Neither ran a test.")]);
    assert_eq!(world.json(1, &["run", "t", "m"])["summary"], "NOT DONE. Neither ran a test.");
    world.run(&["resume", &world.run_id()]).exits(1).prints("Neither ran a test");
    assert_eq!(model.requests().len(), 3);

    let (_, world) = scripted(team, "b", vec![Reply::text("NOT DONE")]);
    assert_eq!(world.json(1, &["run", "t", "m"])["summary"], "fine");
}

#[test]
fn a_result_says_what_its_success_rests_on() {
    let with_other = " [{name: a, task: t}, {name: r, task: t, reviews: {role: a}}, {name: z, task: t}]";
    for (team, evidence, closing) in [
        (ONE, json!([]), "That rests on the roles' own word: nothing was reviewed."),
        (REVIEWED, json!(["review"]), "That rests on a review of a."),
        (with_other, json!(["review"]), "That rests on a review of a, and otherwise on the roles' own word."),
    ] {
        let (_, world) = scripted(team, "r", vec![Reply::verdict("pass", "Good.")]);
        assert!(world.run(&["run", "t", "m"]).exits(0).stdout.trim_end().ends_with(closing));
        assert_eq!(world.json(0, &["runs", "show", &world.run_id()])["evidence"], evidence);
    }
}

#[test]
fn a_role_is_told_its_limit_and_a_cut_is_flagged_unless_it_is_lifted() {
    let long = "word ".repeat(5600) + "END";
    let (model, world) = scripted(" [{name: a, task: t}, {name: b, task: t, needs: a}]", "a", vec![Reply::text(&long)]);
    let cut = world.json(0, &["run", "t", "m"]);
    assert_eq!(["a", "b"].map(|name| &role(&cut, name)["outputTruncated"]), [true, false]);
    assert!(model.requests()[0].holds("within 20000 characters") && !model.requests()[1].holds("END"));
    assert_eq!(role(&world.json(0, &["resume", &world.run_id(), "--full"]), "a")["output"], long);

    let whole = world.json(0, &["run", "t", "m", "--full"]);
    assert_eq!((&role(&whole, "a")["output"], &role(&whole, "a")["outputTruncated"]), (&json!(long), &json!(false)));
    assert!(!model.requests()[2].holds("characters") && model.requests()[3].holds("END"));
}

#[test]
fn a_key_that_comes_back_in_pieces_is_blanked() {
    const KEY: &str = "sk-0123456789abcdefghijklmnopq";
    let pieces =
        |text: String| text.as_bytes().chunks(4).map(|it| json!(str::from_utf8(it).unwrap())).collect::<Vec<_>>();
    let arguments = pieces(json!({ "file_path": "f", "content": KEY }).to_string());
    let fragment = |piece| json!({ "tool_calls": [{ "index": 0, "id": "c", "function": { "name": "write", "arguments": piece } }] });
    let said =
        pieces(format!("Is {KEY}{KEY} it?")).into_iter().map(|it| json!({ "content": it, "reasoning_content": it }));
    let replies = [Reply::deltas(arguments.into_iter().map(fragment), "tool_calls"), Reply::deltas(said, "stop")];
    let model = Model::start(move |request| replies[request.turn()].clone());
    let world = World::with(&[&model]);
    world.team(ONE).configure("    apiKeyEnv: KEY");
    let outcome = Outcome::of(world.command(&["run", "t", "m", "--allow", "write"]).env("KEY", KEY));
    outcome.exits(0).prints("Is [API key][API key] it?");
    assert_eq!(world.read("work/f"), "[API key]");
    assert!(!json!(world.journal()).to_string().contains("0123456789"));
}
