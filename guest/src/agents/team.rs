//! The `team` tool: a run of a template, a stored team, or roles that the model wrote.

use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use teamcell_contract::{Answer, Caller, Can, Input, PrepareRequest, TeamRef, Terms};

use super::{
    Call, Description, Tool,
    answer::{Answers, Reply, Subject},
    caller::Abilities,
    given, integer, parse, presets, text, texts, with_extra_tools, wrong,
};
use crate::{problem::Result, store::prepare::prepare, team::audience::TEAM};

/// All that a model may say about a role. Skills and roster entries are the operator's to hand out.
const INLINE_KEYS: [&str; 15] = [
    "name",
    "task",
    "prompt",
    "description",
    "needs",
    "tools",
    "writes",
    "model",
    "reviews",
    "check",
    "isolate",
    "verdict",
    "output",
    "forEach",
    "when",
];

pub const TOOLS: &[Tool] = &[Tool { name: TEAM, needs: Some(Can::Run), describe, call }];

#[derive(Deserialize)]
struct Arguments {
    mission: String,
    template: Option<String>,
    preset: Option<String>,
    #[serde(default)]
    inputs: Vec<Input>,
    #[serde(default)]
    roles: Vec<serde_json::Map<String, Value>>,
    #[serde(default)]
    run_in_background: bool,
}

/// In code mode Harness 0.1 reads this as a template, so it must hold no double braces.
fn describe(caller: &Caller) -> Description {
    let built_in = [
        ("engineering", "a planner, an implementer and a reviewer"),
        ("research", "a researcher, an analyst and a writer"),
    ];
    let own = caller.config.templates.iter().map(|template| (template.name.as_str(), template.description.as_str()));
    let templates: std::collections::BTreeMap<_, _> = built_in.into_iter().chain(own).collect();
    let templates: Vec<String> = templates.iter().map(|(name, about)| format!("`{name}` ({about})")).collect();
    let role = json!({
        "type": "object",
        "properties": {
            "name": text("Unique in this team."),
            "task": text("Its whole assignment. It sees only this, the mission and the outputs of the roles that it needs."),
            "prompt": text("Standing instructions, used as its system prompt."),
            "description": text("One line on what it is for."),
            "needs": texts("The roles whose outputs it waits for."),
            "tools": texts("Limits its tools, such as [\"read\", \"glob\", \"grep\"]. Omit for all that the operator allows."),
            "writes": texts("The only folders and files that it may change."),
            "check": text("A command that must succeed once it has answered, such as the tests. A failure goes back to it."),
            "isolate": { "type": "boolean", "description": "It works in its own copy, which is merged when it completes." },
            "verdict": { "type": "boolean", "description": "It is a gate: the run fails unless it passes the work." },
            "output": { "type": "object", "description": "A JSON Schema of type object. The role ends with a value that fits it." },
            "forEach": text("A list in another role's value, as ROLE.KEY. One instance works on each item, and is given it."),
            "when": text("A part of another role's value, as ROLE.KEY. The role is skipped if that is false or empty."),
            "model": text("provider/model. Omit for the usual one."),
            "reviews": {
                "type": "object",
                "description": "Makes it the reviewer of another role, whose work it can send back.",
                "properties": { "role": text("The author."), "maxRounds": integer("3 by default.") },
                "required": ["role"],
            },
        },
        "required": ["name", "task"],
    });
    let input = json!({ "name": text("What it is."), "text": text("All of it.") });
    let input = json!({ "type": "object", "properties": input, "required": ["name", "text"] });
    let properties = json!({
        "mission": text("The goal, with all the context that the roles need. They do not see this conversation."),
        "inputs": { "type": "array", "items": input, "description": "Texts that every role gets with the mission." },
        "template": text(&format!("A ready-made team: {}.", templates.join(", "))),
        "preset": text("The id or name of a stored team, as get_team_preset lists them."),
        "roles": { "type": "array", "items": role, "description": "A team of your own design." },
    });
    Description::new(
        "Gives a mission to a team of agents and returns each role's outcome. A role starts as soon as those that it \
         needs have finished, so independent roles work at the same time. Give exactly one of `template`, `preset` \
         and `roles`. Use it when the work divides into several specialised parts; one or two small tasks need no team.",
        caller.with_background(properties),
        &["mission"],
    )
}

fn call(call: &Call, arguments: Value) -> Result<Answer> {
    let Arguments { mission, template, preset, inputs, roles, run_in_background } = parse(arguments)?;
    let team = match (given(&template), given(&preset), roles.is_empty()) {
        (Some(name), None, true) => named(call, name)?,
        (None, Some(name), true) => presets::team_ref(call.home, name)?,
        (None, None, false) => inline(&mission, roles)?,
        _ => return Err(wrong("give exactly one of `template`, `preset` and `roles`")),
    };
    let request = PrepareRequest { team, terms: Terms { inputs, ..call.terms(&mission) } };
    let prepared = with_extra_tools(prepare(call.home, &request)?, &request.terms);
    Ok(Answer::start(prepared, run_in_background, Reply::about(Subject::Team)))
}

/// A template of the host's, or else a stored team.
pub fn named(call: &Call, name: &str) -> Result<TeamRef> {
    let Some(template) = call.caller.config.templates.iter().rfind(|template| template.name == name) else {
        return presets::team_ref(call.home, name);
    };
    let team = json!({ "name": name, "description": template.description, "members": template.roles });
    Ok(as_file(format!("template {name}"), format!("template:{name}"), &team))
}

fn inline(mission: &str, mut roles: Vec<serde_json::Map<String, Value>>) -> Result<TeamRef> {
    for (role, number) in roles.iter_mut().zip(1..) {
        role.retain(|_, value| !value.is_null());
        if let Some(key) = role.keys().find(|key| !INLINE_KEYS.contains(&key.as_str())) {
            return Err(wrong(format!("role {number} has `{key}`; {}", teamcell_yaml::suggest(key, INLINE_KEYS))));
        }
        if role.get("task").and_then(Value::as_str).is_none_or(|task| task.trim().is_empty()) {
            return Err(wrong(format!("role {number} needs a `task`")));
        }
    }
    let team = json!({ "name": "Inline team", "members": roles });
    // Unrelated teams often use the same role names, and must not share overrides.
    let key = format!("inline:{:.16x}", Sha256::digest(format!("{mission}{team}")));
    Ok(as_file("roles".into(), key, &team))
}

fn as_file(file: String, key: String, team: &Value) -> TeamRef {
    TeamRef::File {
        file,
        key,
        text: serde_yaml::to_string(team).expect("JSON has only string keys"),
        schemas: Default::default(),
    }
}
