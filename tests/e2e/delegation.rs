//! Roster entries at work: `teamcell delegate`, `use` in a team, and chains of delegation.

use serde_json::json;

use crate::support::{Model, Outcome, Reply, Request, World, system, wait_until};

fn entry(world: &World, id: &str, keys: &str) {
    world.write(&format!("home/subagents/{id}.yaml"), format!("description: About {id}.\n{keys}\n"));
}

fn delegate(id: &str) -> Reply {
    Reply::call("delegate", json!({ "library_id": id, "prompt": format!("Work for {id}.") }))
}

/// A model whose roles each make the call that `first` gives, if any, and then repeat its result.
fn relay(first: impl Fn(&str) -> Option<Reply> + Send + Sync + 'static) -> Model {
    Model::start(move |request| match (request.tool_results().last(), first(request.role())) {
        (None, Some(call)) => call,
        (result, _) => Reply::text(&format!("{} says {}", request.role(), result.unwrap_or(&"done"))),
    })
}

fn tools(request: &Request) -> String {
    let mut tools = request.tools();
    tools.sort_unstable();
    tools.join(" ")
}

#[test]
fn an_entry_runs_with_its_own_route_persona_and_tools_and_is_read_afresh() {
    let (a, b) = (Model::echo(), Model::echo());
    let world = World::with(&[&a, &b]);
    let keys =
        "provider: B\nmodel: small\nmaxTokens: 77\npersona: You are {{model}} {{x}}.\ntoolFilter: { allow: [read] }";
    entry(&world, "critic", keys);
    assert_eq!(world.run(&["delegate", "critic", "Check it."]).exits(0).stdout, "output of critic\n");
    let request = &b.requests()[0];
    assert!(request.system().starts_with("You are small {{x}}.") && request.prompt().contains("Check it."));
    assert_eq!((request.model(), tools(request), &request.body["max_tokens"]), ("small", "read".into(), &json!(77)));
    assert!(a.requests().is_empty());

    entry(&world, "critic", "model: tiny");
    let result = world.json(0, &["delegate", "critic", "Again.", "--model", "A/other"]);
    assert_eq!((a.requests()[0].model(), &result["roles"][0]["routeSource"]), ("tiny", &json!("role")));
}

#[test]
fn an_entry_that_cannot_run_is_refused_before_any_model_call() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    for (keys, code, says) in [
        ("enabled: false", 1, "is disabled"),
        ("maxDepth: 0", 1, "maxDepth is 0"),
        ("provider: C", 2, "subagents/critic.yaml:2: unknown provider \"C\""),
        ("modle: x", 2, "subagents/critic.yaml:2: unknown key `modle`"),
        ("toolFilter: { allow: [raed] }", 2, "not a tool here: raed; did you mean `read`?"),
    ] {
        entry(&world, "critic", keys);
        world.run(&["delegate", "critic", "Go."]).exits(code).says(says);
    }
    entry(&world, "critic", "toolFilter: { allow: [read, web_search], deny: [ralph, workflow] }");
    world.run(&["delegate", "critik", "Go."]).exits(2).says("did you mean `critic`?");
    world.run(&["delegate", "critic", " "]).exits(2).says("the prompt is empty");
    assert!(model.requests().is_empty());

    world.run(&["delegate", "critic", "Go."]).exits(0).says("here: web_search").says("here: ralph, workflow");
    assert_eq!(tools(&model.requests()[0]), "read");
}

#[test]
fn an_imported_alias_is_inherited_with_a_warning_until_it_is_configured() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.write("work/coder.md", "---\ndescription: d\nmodel: sonnet\ntools: Read, Write, Bash\n---\nYou code.");
    world.run(&["roster", "import", "coder.md"]).exits(0).says("no alias \"sonnet\"");
    world
        .run(&["delegate", "coder", "Go."])
        .exits(0)
        .says("no alias \"sonnet\"")
        .says(&format!("--allow {}", system::WRITE_AND_SHELL));
    world.configure("aliases: { sonnet: A/middle }").run(&["delegate", "coder", "Go.", "--allow", "write"]).exits(0);
    let seen: Vec<_> =
        model.requests().iter().map(|request| format!("{}: {}", request.model(), tools(request))).collect();
    assert_eq!(seen, ["big: read", "middle: read write"]);
}

#[test]
fn a_continuable_entry_takes_a_later_message_from_another_process() {
    let model = Model::start(|request| Reply::text(&format!("answer {}", request.turn() + 1)));
    let world = World::with(&[&model]);
    entry(&world, "tutor", "backgroundMode: continuable");
    entry(&world, "once", "");
    let first = world.run(&["delegate", "tutor", "First question."]).exits(0);
    let run = world.run_id();
    first.says(&format!("teamcell delegate tutor --continue {run}"));
    world.run(&["delegate", "tutor", "Second question.", "--continue", &run]).exits(0).prints("answer 2");
    let messages = model.requests()[1].messages().to_vec();
    assert_eq!([&messages[2]["content"], &messages[3]["content"]], ["answer 1", "Second question."]);

    world.run(&["delegate", "tutor", "More.", "--continue", &run, "--allow", "write"]).exits(2).says("--allow");
    world.run(&["delegate", "once", "More.", "--continue", &run]).exits(2).says("is not a conversation with once");
    let other = world.json(0, &["delegate", "once", "Go."])["run"].take();
    world
        .run(&["delegate", "once", "More.", "--continue", other.as_str().unwrap()])
        .exits(1)
        .says("no further message")
        .says("backgroundMode: continuable");
    assert_eq!(model.requests().len(), 3);
}

#[test]
fn a_role_takes_what_it_leaves_out_from_its_entry_and_can_only_narrow_its_tools() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    entry(&world, "critic", "model: small\npersona: You judge.\ntoolFilter: { deny: [write, edit] }");
    world.team(
        "\n  - { name: plain, use: critic, task: t }\
         \n  - { name: own, use: critic, task: t, prompt: You differ., model: A/large, tools: [grep] }",
    );
    world.run(&["run", "t", "Go.", "--allow", "write"]).exits(0);
    let (plain, own) = (&model.requests_of("plain")[0], &model.requests_of("own")[0]);
    assert_eq!((plain.model(), tools(plain)), ("small", "glob grep read".into()));
    assert_eq!((own.model(), tools(own)), ("large", "grep".into()));
    assert!(plain.system().starts_with("You judge.") && !own.holds("You judge."));

    world.team("\n  - { name: wide, use: critic, task: t,\n      tools: [read, write] }");
    world.run(&["run", "t", "Go.", "--allow", "write"]).exits(2).says("t.yaml:4: role \"wide\" lists \"write\"");
    world.team("\n  - { name: lost, use: critik, task: t }");
    world.run(&["run", "t", "Go."]).exits(2).says("t.yaml:3: there is no subagent \"critik\"");
}

#[test]
fn a_filter_holds_down_the_whole_chain() {
    let write = || Reply::call("write", json!({ "file_path": "out.txt", "content": "x" }));
    let model = relay(move |role| {
        Some(match role {
            "top" => delegate("middle"),
            "middle" => delegate("last"),
            _ => write(),
        })
    });
    let world = World::with(&[&model]);
    entry(&world, "middle", "");
    entry(&world, "last", "");

    entry(&world, "top", "model: own\ntoolFilter: { deny: [write, edit, glob] }");
    world.run(&["delegate", "top", "Go.", "--allow", "write"]).exits(0).prints("top says middle says last says");
    let last = &model.requests_of("last")[0];
    assert_eq!((last.model(), tools(last)), ("own", "grep read".into()));
    assert!(!world.path("work/out.txt").exists());

    entry(&world, "top", "");
    world.run(&["delegate", "top", "Go."]).exits(0);
    assert!(!world.path("work/out.txt").exists());
    world.run(&["delegate", "top", "Go.", "--allow", "write"]).exits(0);
    assert_eq!(world.read("work/out.txt"), "x");
}

#[test]
fn the_least_max_depth_on_the_way_ends_the_chain() {
    for (top, again, config, depth) in [
        ("", "", "", 3),
        ("maxDepth: 1", "", "", 1),
        ("maxDepth: 2", "maxDepth: 9", "", 2),
        ("", "maxDepth: 1", "", 1),
        ("maxDepth: 9", "", "limits: { maxDepth: 4 }", 4),
    ] {
        let model = relay(|_| Some(delegate("again")));
        let world = World::with(&[&model]);
        entry(&world, "top", top);
        entry(&world, "again", again);
        world.configure(config).run(&["delegate", "top", "Go."]).exits(0);
        let started = model.requests().iter().filter(|request| request.turn() == 0).count();
        assert_eq!(started, depth, "{top} {again} {config}");
    }
}

#[test]
fn a_team_role_delegates_only_if_it_lists_the_tool_and_within_its_own_folders() {
    let write = |path: &str| ("write", json!({ "file_path": path, "content": "x" }));
    let model = relay(move |role| match role {
        "helper" => Some(Reply::calls(&[write("docs/in.txt"), write("out.txt")])),
        "lister" => Some(Reply::call("list_subagents", json!({}))),
        _ => Some(delegate("helper")),
    });
    let world = World::with(&[&model]);
    entry(&world, "helper", "");
    world.team(
        "\n  - { name: lead, task: t, tools: [write, delegate], writes: [docs] }\
         \n  - { name: lister, task: t, tools: [list_subagents] }\
         \n  - { name: other, task: t }",
    );
    let result = world.json(0, &["run", "t", "Go.", "--allow", "write"]);
    assert!(world.path("work/docs/in.txt").exists() && !world.path("work/out.txt").exists());
    assert!(result["roles"][1]["output"].as_str().unwrap().contains("About helper."));
    assert!(!model.requests_of("other")[0].tools().contains(&"delegate"));
    assert_eq!(model.requests_of("helper").len(), 2, "one helper ran, for the lead");
}

#[test]
fn what_a_chain_spends_counts_against_the_budget() {
    let model = Model::start(|request| match request.role() {
        "top" if request.turn() == 0 => delegate("busy"),
        "busy" if request.turn() < 5 => Reply::call("glob", json!({ "pattern": "*" })),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    entry(&world, "top", "");
    entry(&world, "busy", "");
    let paused = world.json(3, &["delegate", "top", "Go.", "--budget-tokens", "45"]);
    assert_eq!(model.roles(), ["top", "busy", "busy"]);
    assert_eq!(paused["usage"], json!({ "input": 30, "output": 15 }));
    assert_eq!(world.json(0, &["delegate", "top", "Go."])["usage"], json!({ "input": 80, "output": 40 }));
}

#[test]
fn a_subagent_that_fails_is_an_error_for_its_caller_and_ctrl_c_stops_the_whole_chain() {
    let model = relay(|role| match role {
        "top" => Some(delegate("failing")),
        "waiting" => Some(delegate("hanging")),
        "failing" => Some(Reply::error(400, "bad_request", "no such thing")),
        _ => Some(Reply::hang()),
    });
    let world = World::with(&[&model]);
    ["top", "waiting", "failing", "hanging"].iter().for_each(|id| entry(&world, id, ""));
    world.run(&["delegate", "top", "Go."]).exits(0).prints("did not complete").prints("no such thing");
    world.run(&["delegate", "failing", "Go."]).exits(1).prints("no such thing");

    let child = world.spawn(&["delegate", "waiting", "Go."]);
    wait_until("the subagent has called its model", || !model.requests_of("hanging").is_empty());
    system::interrupt(&child);
    Outcome::from(child.wait_with_output().unwrap()).exits(130);
    let runs = world.json(0, &["runs", "list"]);
    assert_eq!(runs["runs"].as_array().unwrap().iter().filter(|run| run["status"] == "cancelled").count(), 2);
}
