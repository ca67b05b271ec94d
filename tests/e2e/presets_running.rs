//! What a stored team puts on the wire.

use serde_json::json;

use crate::{
    presets::{each, found, team},
    support::{Model, Reply, World},
};

/// Gives each of `members` a task, passes every review, and otherwise names the role that it answers.
fn willing(members: Vec<String>) -> Model {
    Model::start(move |request| match request.role() {
        "@plan" => Reply::plan(&members.iter().map(|name| (name.as_str(), &[][..])).collect::<Vec<_>>()),
        _ if request.tools().contains(&"submit_verdict") => Reply::verdict("pass", "Sound."),
        role => Reply::text(&format!("output of {role}")),
    })
}

/// In alphabetical order.
fn offered(model: &Model, role: &str) -> Vec<String> {
    let mut tools: Vec<String> = model.requests_of(role)[0].tools().into_iter().map(Into::into).collect();
    tools.sort();
    tools
}

#[test]
fn metadata_and_categories_never_reach_a_model() {
    let model = willing(vec!["a".into(), "b".into()]);
    let world = World::with(&[&model]);
    world.team(
        " [{ name: a, prompt: Seen prompt. }, { name: b, reviews: { role: a } }]
description: Seen purpose.
captain: { name: lead }
metadata: { summary: hush1, tags: [hush2], useCases: [hush3], quickPrompts: [hush4], notes: hush5 }",
    );
    world.run(&["team", "category", "new", "hush6"]).exits(0);
    world.run(&["team", "category", "set", "t", "hush6"]).exits(0);
    world.run(&["run", "t", "Go."]).exits(0);

    assert_eq!(model.roles(), ["@plan", "a", "b", "@summary"]);
    let is_sent = |text| model.requests().iter().any(|request| request.holds(text));
    assert!(is_sent("Seen prompt.") && is_sent("Seen purpose."));
    assert!(!is_sent("hush"));
}

#[test]
fn every_built_in_team_runs_with_its_prompts_skills_and_policies() {
    let shipped = World::new();
    // What `sweep` does follows from a value, so it has a test of its own.
    for id in found(&shipped, &[]).into_iter().filter(|id| id != "sweep") {
        let team = team(&shipped, &id);
        let model = willing(each(&team["members"], "name").into_iter().map(Into::into).collect());
        let result = World::with(&[&model]).json(0, &["run", &id, "Go.", "--allow", "write"]);
        assert_eq!(result["status"], "completed", "{id}");

        for member in team["members"].as_array().unwrap() {
            let name = member["name"].as_str().unwrap();
            let request = &model.requests_of(name)[0];
            assert!(request.system().contains(member["prompt"].as_str().unwrap().trim()), "{id} {name}");
            let mut skills = member["skills"].as_array().into_iter().flatten();
            assert!(skills.all(|skill| request.holds(skill.as_str().unwrap())), "{id} {name}");
            let may_write = member["tools"].as_array().is_none_or(|tools| tools.contains(&json!("write")));
            assert_eq!(request.tools().contains(&"write"), may_write, "{id} {name}");
            assert!(!(may_write && ["builtin-audit", "builtin-discovery"].contains(&id.as_str())), "{id} {name}");
        }
        let summary = team["metadata"]["summary"].as_str().unwrap();
        assert!(!model.requests().iter().any(|request| request.holds(summary)), "{id}");
    }
}

#[test]
fn tools_are_read_as_people_write_them() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(
        "
  - name: words
    task: Go.
    tools: Read, Grep
  - { name: list, task: Go., tools: [read, grep] }
  - { name: none, task: Go., tools: [] }
  - { name: absent, task: Go. }",
    );
    world.run(&["run", "t", "Go.", "--allow", "write"]).exits(0);
    assert_eq!([offered(&model, "words"), offered(&model, "list")], [["grep", "read"]; 2]);
    assert!(offered(&model, "none").is_empty());
    assert_eq!(offered(&model, "absent"), ["edit", "glob", "grep", "read", "write"]);
}

#[test]
fn an_unknown_tool_stops_a_run_if_it_is_allowed_and_warns_if_it_is_denied() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team("\n  - { name: a, task: Go., tools: Raed }").run(&["run", "t", "Go."]).exits(2).says("\"Raed\"");
    world.team("\n  - name: a\n    task: Go.\n    tools:").run(&["run", "t", "Go."]).exits(2).says("write [] for none");
    assert!(model.requests().is_empty());

    world
        .team("\n  - { name: a, task: Go., deny: [teleport, Grep] }")
        .run(&["run", "t", "Go."])
        .exits(0)
        .says("teleport");
    assert_eq!(offered(&model, "a"), ["glob", "read"]);
}

#[test]
fn an_imported_team_runs_with_no_more_than_the_operator_allows() {
    let model = willing(vec!["执行者".into(), "member-2".into()]);
    let world = World::with(&[&model]);
    let role = |name| json!({ "name": name, "description": "", "systemPrompt": "Use bash on {{user}}.", "color": "" });
    let team =
        json!({ "name": "外来", "description": "", "captain": role("lead"), "members": [role("执行者"), role("")] });
    world.write("work/in.json", json!({ "format": "dsh-agent-team-preset", "version": 1, "team": team }).to_string());
    world.run(&["team", "import", "in.json"]).exits(0);

    world.run(&["run", "外来", "Go."]).exits(0);
    assert_eq!(offered(&model, "执行者"), ["glob", "grep", "read"]);
    assert!(model.requests_of("member-2")[0].system().contains("Use bash on {{user}}."));
}
