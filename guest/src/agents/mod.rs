//! The tools by which an agent runs and edits teams. A call never waits: where it needs a person, a run or an agent,
//! it answers with what the host must do.

mod answer;
mod board;
mod caller;
pub mod captain;
mod conclude;
mod delegate;
mod models;
mod presets;
mod runs;
mod skills;
mod team;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use teamcell_contract::{Answer, Caller, Can, ExtraTool, HostTool, Prepared, Spec, Terms, ToolHints, Who};
use teamcell_yaml::suggest;

use self::caller::{Abilities, Call, Identity, Standing};
use crate::{
    cell::arguments,
    problem::{Problem, Result},
    store::home::Home,
    team::{
        audience::{Audience, TEAM},
        policy::Ceiling,
    },
};

pub use conclude::conclude;

struct Tool {
    name: &'static str,
    needs: Option<Can>,
    describe: fn(&Caller) -> Description,
    call: fn(&Call, Value) -> Result<Answer>,
}

struct Description {
    text: String,
    properties: Value,
    required: &'static [&'static str],
}

impl Description {
    fn new(text: impl Into<String>, properties: Value, required: &'static [&'static str]) -> Self {
        Self { text: text.into(), properties, required }
    }
}

fn all() -> impl Iterator<Item = &'static Tool> {
    [
        team::TOOLS,
        runs::TOOLS,
        delegate::TOOLS,
        captain::TOOLS,
        board::TOOLS,
        presets::TOOLS,
        skills::TOOLS,
        models::TOOLS,
    ]
    .into_iter()
    .flatten()
}

impl Tool {
    fn name_for<'a>(&self, caller: &'a Caller) -> &'a str {
        caller.config.tool_name.as_deref().filter(|_| self.name == TEAM).unwrap_or(self.name)
    }

    fn spec(&self, caller: &Caller) -> ExtraTool {
        let Description { text, properties, required } = (self.describe)(caller);
        let parameters = json!({ "type": "object", "properties": properties, "required": required });
        ExtraTool { name: self.name_for(caller).into(), description: text, parameters, submits: false }
    }

    /// Why the caller may not use this tool, if it may not.
    fn refusal(&self, call: &Call) -> Option<Problem> {
        use {Audience as A, Standing as S};
        let name = self.name_for(call.caller);
        let refuse = |code, why: &str| Some(Problem::refused(code, format!("{name} {why}")));
        let audience = Audience::of(self.name).expect("each tool has an audience");
        let self_select = call.caller.terms.settings.allow_self_select != Some(false);
        let standing = match (&call.identity, audience) {
            // One of the host's own teammates is in a team only as far as its model goes.
            (Identity::Teammate { .. }, A::Team | A::SelfSelect | A::TeamLead) => S::Teammate,
            _ => call.standing(),
        };
        match (audience, standing) {
            _ if self.needs.is_some_and(|need| !call.caller.can(need)) => {
                refuse("unavailable", "is not available in this host")
            }
            (_, S::Host) => None,
            (A::Team | A::SelfSelect | A::TeamLead, S::Outsider) | (A::Seated, S::Outsider) => {
                refuse("outside-team", "is for a team's lead and members, and you are in no team")
            }
            (A::Lead | A::Captain, S::Outsider | S::RunCaptain | S::Teammate)
            | (A::LeadOrOutsider, S::RunCaptain | S::Teammate)
            | (A::TeamLead, S::Teammate) => refuse("lead-only", "is only for the lead of the conversation"),
            (A::LeadOrOutsider, S::Outsider) if call.role().is_some() => {
                refuse("lead-only", "is only for the lead of the conversation")
            }
            (A::Captain | A::Seated, _) if !call.is_seated() => {
                refuse("no-selection", "needs a team that is selected for the conversation")
            }
            (A::SelfSelect, S::Teammate) if !self_select => {
                refuse("self-select-off", "is only for the lead here, because `allowSelfSelect` is off")
            }
            _ if !call.admits(name) => refuse("not-granted", "is not among the tools of your role"),
            _ => None,
        }
    }
}

pub fn catalog(home: &Home, caller: &Caller) -> Result<Vec<ExtraTool>> {
    let call = Call::new(home, caller)?;
    Ok(all().filter(|tool| tool.refusal(&call).is_none()).map(|tool| tool.spec(caller)).collect())
}

pub fn with_extra_tools(mut prepared: Prepared, terms: &Terms) -> Prepared {
    describe_extra_tools(&mut prepared.spec, terms);
    prepared
}

/// Describes to each role the tools that the host will run for its conversation.
pub fn describe_extra_tools(spec: &mut Spec, terms: &Terms) {
    let (ceiling, outsider) = (Ceiling::of(terms), Caller { who: Who::Outsider, ..Caller::default() });
    let ours = all().filter(|tool| ceiling.extra().contains(&tool.name)).map(|tool| tool.spec(&outsider));
    let of_host = terms.host_tools.iter().cloned().filter_map(|HostTool { name, description, parameters, .. }| {
        Some(ExtraTool { name, description, parameters: parameters?, submits: false })
    });
    let tools: Vec<ExtraTool> = ours.chain(of_host).collect();
    for role in spec.roles.iter_mut().chain(&mut spec.captain) {
        role.extra_tools = tools.iter().filter(|tool| role.tools.contains(&tool.name)).cloned().collect();
    }
}

/// What a client may assume of a tool, in MCP's terms. One that is not listed may change and reach anything.
pub fn annotations(name: &str) -> ToolHints {
    const READING: [&str; 7] = [
        "get_team_preset",
        "list_subagents",
        "list_team_skills",
        "team_model_list",
        "team_run_get",
        "team_task_get",
        "team_task_list",
    ];
    const SETTING: [&str; 8] = [
        "assign_team_skill",
        "unassign_team_skill",
        "set_team_skill_dependencies",
        "team_model_set",
        "team_model_reset",
        "team_model_default",
        "team_run_cancel",
        "remove_team_skill",
    ];
    let (reads, sets) = (READING.contains(&name), SETTING.contains(&name));
    let only_adds = matches!(name, "assign_team_skill" | "team_task_create");
    let stays_home = reads || sets || matches!(name, "update_team_preset" | "team_task_create" | "team_task_update");
    ToolHints {
        read_only_hint: reads,
        destructive_hint: !(reads || only_adds),
        idempotent_hint: reads || sets,
        open_world_hint: !stays_home,
    }
}

pub fn call(home: &Home, caller: &Caller, name: &str, arguments: &str) -> Result<Answer> {
    dispatch(&Call::new(home, caller)?, name, arguments).map_err(|problem| presets::with_original_code(name, problem))
}

fn dispatch(call: &Call, name: &str, arguments: &str) -> Result<Answer> {
    let caller = call.caller;
    if call.standing() == Standing::Host {
        return Err(Problem::refused("agent-required", format!("{name} must be called by an agent")));
    }
    let Some(tool) = all().find(|tool| tool.name_for(caller) == name) else {
        let offered = all().filter(|tool| tool.refusal(call).is_none()).map(|tool| tool.name_for(caller));
        return Err(Problem::invalid("unknown-tool", format!("there is no tool {name:?}; {}", suggest(name, offered))));
    };
    if let Some(refusal) = tool.refusal(call) {
        return Err(refusal);
    }
    (tool.call)(call, known_arguments(arguments, &(tool.describe)(caller).properties)?)
}

/// Refuses a key that the tool does not have, and drops those that are `null`, which is how many models omit one.
fn known_arguments(text: &str, properties: &Value) -> Result<Value> {
    let schema = json!({ "type": "object", "properties": properties });
    let mut arguments: Map<String, Value> = parse(arguments::coerce(text, &schema).map_err(wrong)?)?;
    arguments.retain(|_, value| !value.is_null());
    match arguments.keys().find(|key| properties.get(key).is_none()) {
        Some(key) => {
            let known = properties.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
            Err(wrong(format!("unknown parameter `{key}`; {}", suggest(key, known))))
        }
        None => Ok(arguments.into()),
    }
}

fn parse<T: DeserializeOwned>(arguments: Value) -> Result<T> {
    arguments::parse(arguments).map_err(wrong)
}

fn wrong(why: impl std::fmt::Display) -> Problem {
    Problem::invalid("invalid-arguments", format!("invalid arguments: {why}"))
}

/// An optional argument, where a blank one means the same as none.
fn given(argument: &Option<String>) -> Option<&str> {
    argument.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

fn texts(description: &str) -> Value {
    json!({ "type": "array", "items": { "type": "string" }, "description": description })
}

fn integer(description: &str) -> Value {
    json!({ "type": "integer", "description": description })
}

fn boolean(description: &str) -> Value {
    json!({ "type": "boolean", "description": description })
}

fn choice(choices: &[&str], description: &str) -> Value {
    json!({ "type": "string", "enum": choices, "description": description })
}
