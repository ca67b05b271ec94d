//! Who may call what.

use serde_json::json;

use super::{Agent, assert_has, world};

const ROSTER: [&str; 2] = ["list_subagents", "delegate"];
const RUNS: [&str; 4] = ["team_run_get", "team_run_resume", "team_run_say", "team_run_cancel"];
const BOARD: [&str; 4] = ["team_task_create", "team_task_get", "team_task_list", "team_task_update"];
const EDITING: [&str; 7] = [
    "get_team_preset",
    "update_team_preset",
    "list_team_skills",
    "assign_team_skill",
    "unassign_team_skill",
    "remove_team_skill",
    "set_team_skill_dependencies",
];
const MODELS: [&str; 4] = ["team_model_list", "team_model_set", "team_model_reset", "team_model_default"];

#[test]
fn each_caller_is_offered_its_own_tools_and_refused_all_others() {
    let world = world();
    let captain = Agent::captain(&world);
    let every = captain.with("who", json!({ "type": "host" })).tools();
    let executor = captain.spawn("executor").0;
    let spec = captain.call("team", json!({ "mission": "m", "preset": "t" })).unwrap()["spec"].take();
    let lead = [&["team"][..], &RUNS, &ROSTER, &EDITING, &MODELS].concat();

    let matrix = [
        (captain.clone(), [&lead[..], &BOARD, &["spawn_team_member"]].concat()),
        (captain.with("who/conversation", json!("no team")), lead),
        (executor.clone(), [&ROSTER[..], &BOARD, &MODELS[..3]].concat()),
        (executor.with("terms/settings/allowSelfSelect", json!(false)), [&ROSTER[..], &BOARD, &MODELS[..1]].concat()),
        (captain.spawn("critic").0, [&BOARD[..], &["team_model_set"]].concat()),
        (
            captain.with("who", json!({ "type": "role", "spec": spec, "name": "记录员" })),
            [&ROSTER[..], &MODELS[..3]].concat(),
        ),
        (captain.with("who", json!({ "type": "role", "spec": spec, "name": "critic" })), vec!["team_model_set"]),
        (captain.with("who", json!({ "type": "outsider" })), [&["team"][..], &ROSTER].concat()),
        (captain.with("can", json!(["something-newer"])), [&ROSTER[..1], &EDITING, &MODELS].concat()),
    ];
    assert_eq!(every.len(), matrix[0].1.len());
    for (agent, mut expected) in matrix {
        let (mut offered, who) = (agent.tools(), &agent.caller["who"]["type"]);
        offered.sort();
        expected.sort();
        assert_eq!(offered, expected, "{who}");
        for tool in &every {
            // Arguments are looked at only once the caller is let in.
            let refusal = agent.refusal(tool, json!({ "who": "lead" }));
            assert_eq!(refusal.contains("unknown parameter `who`"), offered.contains(tool), "{who} {tool}: {refusal}");
        }
    }
}

#[test]
fn a_caller_without_an_identity_can_call_nothing() {
    let world = world();
    let host = Agent::new(&world, json!({ "type": "host" }));
    assert_has(host.refusal("get_team_preset", json!({})), "TEAM_PRESET_TOOL_AGENT_REQUIRED");
    let stranger = Agent::new(&world, json!({ "type": "member", "child": "never spawned" }));
    assert_has(stranger.refusal("list_subagents", json!({})), "unknown-member");
    assert_eq!(Agent::lead(&world).result("list_subagents", json!({}))[0]["id"], "helper");
}

#[test]
fn every_tool_has_a_valid_schema_whose_required_keys_exist() {
    let world = world();
    for (name, schema) in Agent::new(&world, json!({ "type": "host" })).catalog() {
        let mut compiler = boon::Compiler::new();
        compiler.add_resource("urn:tool", schema.clone()).unwrap();
        compiler.compile("urn:tool", &mut boon::Schemas::new()).unwrap_or_else(|error| panic!("{name}: {error}"));
        for key in schema["required"].as_array().unwrap() {
            assert!(schema["properties"][key.as_str().unwrap()].is_object(), "{name} {key}");
        }
    }
}

#[test]
fn bad_arguments_get_a_fix_and_null_means_absent() {
    let world = world();
    let lead = Agent::lead(&world);
    assert_has(lead.refusal("teem", json!({})), "did you mean `team`");
    assert_has(lead.refusal("team", json!({ "mision": "m" })), "did you mean `mission`");
    assert_has(lead.refusal("team", json!({})), "missing field `mission`");
    assert_has(lead.refusal("team", json!([1])), "invalid-arguments");
    let nulls =
        json!({ "mission": "m", "template": "research", "preset": "", "roles": null, "run_in_background": null });
    assert_eq!(lead.call("team", nulls).unwrap()["type"], "start");
}
