//! The five skill tools, and the skills of a conversation's team.

use serde_json::{Value, json};

use super::{Agent, assert_has, world};
use crate::support::World;

fn with_ledger() -> World {
    let world = world();
    world.write("work/ledger/SKILL.md", "---\nname: ledger\ndescription: Keeps books.\n---\nAdd up.\n");
    world.run(&["skill", "import", "ledger"]).exits(0);
    world
}

fn binding(role: &str) -> Value {
    json!({ "team_id": "t", "role_id": role, "skill_id": "custom:ledger" })
}

fn remove(lead: &Agent, skill: &str) -> Value {
    let arguments = json!({ "skill_id": skill });
    assert_eq!(lead.call("remove_team_skill", arguments.clone()).unwrap(), json!({ "type": "survey" }));
    lead.with("runs", json!([])).result("remove_team_skill", arguments)
}

#[test]
fn a_skill_is_assigned_listed_unassigned_and_removed() {
    let world = with_ledger();
    let lead = Agent::lead(&world).with("found", json!([]));
    for _ in 0..2 {
        assert_eq!(lead.result("assign_team_skill", binding("记录员"))["ok"], true);
    }
    let listed = lead.result("list_team_skills", json!({}));
    let ledger = json!({
        "assetId": "custom:ledger", "skillId": "ledger", "origin": "custom", "description": "Keeps books.",
        "editable": true, "bindingCount": 1, "holders": [{ "teamId": "t", "roleId": "记录员" }],
        "dependencies": { "executables": [], "otherSkills": [], "mcpServers": [] },
    });
    assert!(listed["skills"].as_array().unwrap().contains(&ledger), "{listed}");
    let team = json!({ "teamId": "t", "name": "Test team", "roles": ["executor", "critic", "记录员"] });
    assert!(listed["teams"].as_array().unwrap().contains(&team), "{listed}");

    let held = remove(&lead, "ledger");
    assert_eq!(held["ok"], false);
    assert_has(held["blockers"][0].as_str().unwrap(), "role 记录员 of team t");
    let unassign = || lead.result("unassign_team_skill", binding("记录员"))["ok"].take();
    assert_eq!([unassign(), unassign()], [true, false]);
    assert_eq!(["ledger", "ledger", "research"].map(|skill| remove(&lead, skill)["ok"].take()), [true, true, false]);
}

#[test]
fn a_refused_assignment_names_its_cause() {
    let world = with_ledger();
    let lead = Agent::lead(&world);
    let needs =
        r#"{"executables": ["pandoc"], "otherSkills": [], "mcpServers": [{"serverName": "books", "required": true}]}"#;
    let set = |text: &str| {
        lead.result("set_team_skill_dependencies", json!({ "skill_id": "ledger", "dependencies_json": text }))
    };
    assert_eq!([set("{")["ok"].take(), set(needs)["ok"].take()], [false, true]);
    assert!(super::has(&lead.call("assign_team_skill", binding("critic")).unwrap()["executables"], "pandoc"));

    let assign = |found: Value, key: &str, value: &str| {
        let mut arguments = binding("critic");
        arguments[key] = value.into();
        lead.with("found", found).result("assign_team_skill", arguments)
    };
    let refusals = [
        ("team_id", "t", "dependency-missing"),
        ("team_id", "x", "unknown-team"),
        ("role_id", "x", "unknown-role"),
        ("skill_id", "x", "unknown-asset"),
    ];
    for (key, value, code) in refusals {
        let refused = assign(json!([]), key, value);
        assert!(refused["ok"] == false && refused["message"].as_str().unwrap().starts_with(code), "{refused}");
    }
    assert_eq!(assign(json!(["pandoc"]), "team_id", "t")["unverified"], json!(["books"]));
}

#[test]
fn a_member_keeps_its_own_version_of_its_own_skills_until_the_team_is_let_go() {
    let world = with_ledger();
    Agent::lead(&world).with("found", json!([])).result("assign_team_skill", binding("critic"));
    let lead = Agent::captain(&world);
    let (critic, executor) = (lead.spawn("critic").0, lead.spawn("executor").0);
    let skills = |agent: &Agent| lead.seat(agent.child()).unwrap()["role"]["skills"].take();
    let digest = skills(&critic)[0]["digest"].take();
    assert!(world.path("home/skills/versions").join(digest.as_str().unwrap()).join("SKILL.md").is_file());
    assert!(skills(&executor).is_null());
    assert!(!lead.take_up().unwrap().to_string().contains("Keeps books."));

    lead.result("unassign_team_skill", binding("critic"));
    lead.take_up().unwrap();
    assert_eq!(skills(&critic)[0]["digest"], digest);
    assert_has(remove(&lead, "ledger")["blockers"][0].as_str().unwrap(), "critic in conversation c1");
    lead.select(None);
    lead.take_up().unwrap();
    assert_eq!(remove(&lead, "ledger")["ok"], true);
}
