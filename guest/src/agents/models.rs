//! The four `team_model_*` tools.

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Answer, CAPTAIN, Caller, Layer, Route, SeatRoutes, Spec, Who};
use teamcell_yaml::suggest;

use super::{
    Call, Description, Standing, Tool,
    answer::Answers,
    caller::Identity,
    captain::{targets, teammates},
    given, parse, runs, team, text, wrong,
};
use crate::{
    problem::{Problem, Result},
    store::{
        conversation::{Applied, Conversation},
        routing::{TeamRoutes, routes_of},
    },
    team::{seat::SeatWaterfall, spec::SpecRoutes},
};

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "team_model_list",
        needs: None,
        describe: |caller| {
            let about = "Lists the team's default model, and each member's model with where it comes from.";
            Description::new(about, with_scope(caller, json!({})), &[])
        },
        call: |call, arguments| scoped(call, arguments, list),
    },
    Tool {
        name: "team_model_set",
        needs: None,
        describe: |caller| {
            let about = "Moves one teammate to another model from its next request on, keeping its conversation. \
                         The lead may name any teammate, and a teammate only itself.";
            let properties = json!({ "target": text("The teammate's name."), "model": model(), "effort": effort() });
            Description::new(about, with_scope(caller, properties), &["target"])
        },
        call: |call, arguments| scoped(call, arguments, set),
    },
    Tool {
        name: "team_model_reset",
        needs: None,
        describe: |caller| {
            let about = "Undoes team_model_set, so that the teammate's usual model applies again.";
            let target = text("The teammate's name. The lead may omit it to reset everyone.");
            Description::new(about, with_scope(caller, json!({ "target": target })), &[])
        },
        call: |call, arguments| scoped(call, arguments, reset),
    },
    Tool {
        name: "team_model_default",
        needs: None,
        describe: |caller| {
            let about = "Sets the model of the teammates that have none of their own. Give neither `model` nor \
                         `effort` to clear it.";
            Description::new(about, with_scope(caller, json!({ "model": model(), "effort": effort() })), &[])
        },
        call: |call, arguments| scoped(call, arguments, set_default),
    },
];

fn model() -> Value {
    text("provider/model, or provider/model$effort.")
}

fn effort() -> Value {
    text("A reasoning level, such as `high`. Without `model`, it changes the level of the present model.")
}

fn with_scope(caller: &Caller, mut properties: Value) -> Value {
    if matches!(caller.who, Who::Lead { .. } | Who::Host) {
        properties["team_id"] = text("Lead only: a team's id or name. The selected team by default.");
        properties["run_id"] = text("Lead only: in place of team_id, a run whose team is meant.");
    }
    properties
}

#[derive(Deserialize)]
struct Arguments {
    target: Option<String>,
    model: Option<String>,
    effort: Option<String>,
    team_id: Option<String>,
    run_id: Option<String>,
}

/// The team that a call is about.
struct Scope<'a> {
    routing: TeamRoutes<'a>,
    /// Each by the name that the model knows.
    teammates: Vec<(String, SeatRoutes)>,
    /// The caller's name, unless it leads.
    me: Option<&'a str>,
    /// A run's captain follows the waterfall. A conversation's keeps the conversation's model.
    in_run: bool,
}

fn scoped(call: &Call, arguments: Value, act: fn(&mut Scope, &Arguments) -> Result<Value>) -> Result<Answer> {
    let arguments: Arguments = parse(arguments)?;
    let settings = &call.caller.terms.settings;
    let result = |spec: &Spec, conversation: Option<&Conversation>, me: Option<&str>| {
        let of_run = || spec.roles.iter().map(|role| (role.name.clone(), SeatRoutes::of(spec, role))).collect();
        let mut scope = Scope {
            routing: TeamRoutes::of(call.home, spec.clone(), settings)?,
            teammates: conversation.map_or_else(of_run, teammates_of),
            me,
            in_run: conversation.is_none(),
        };
        let mut result = act(&mut scope, &arguments)?;
        if !scope.routing.warnings.is_empty() {
            result["warnings"] = json!(scope.routing.warnings);
        }
        Ok::<_, Problem>(result)
    };
    let as_teammate = |name| (call.standing() == Standing::Teammate).then_some(name);
    let stored = |name: &str| routes_of(call.home, &team::named(call, name)?, settings);
    let result = match &call.identity {
        Identity::Role { spec, role, .. } => result(spec, None, as_teammate(role.name.as_str())),
        Identity::Member(seat) => {
            let conversation = Conversation::load(call.home, &seat.conversation)?;
            let team = conversation.team.as_ref().filter(|team| team.spec.team.id == seat.team.id);
            let gone = || Problem::refused("outside-team", "your team is no longer the conversation's");
            result(&team.ok_or_else(gone)?.spec, Some(&conversation), as_teammate(&seat.name))
        }
        Identity::Teammate { conversation, name } => {
            result(&teammates::spec(call.caller, &Conversation::load(call.home, conversation)?), None, Some(name))
        }
        Identity::Lead(conversation) => match (given(&arguments.run_id), given(&arguments.team_id), &conversation.team)
        {
            (Some(_), Some(_), _) => Err(wrong("give `team_id` or `run_id`, not both")),
            (Some(run), ..) => {
                return runs::with_run(call, run, 0, |run| result(&run.spec, None, None).map(Answer::json));
            }
            (_, Some(name), applied) => {
                let spec = stored(name)?;
                let selected = applied.as_ref().is_some_and(|team| team.spec.team.id == spec.team.id);
                result(&spec, selected.then_some(conversation), None)
            }
            (.., Some(team)) => {
                let of_team = || result(&team.spec, Some(conversation), None);
                let hosts = teammates::spec(call.caller, conversation);
                let is_hosts = |target: &str| hosts.roles.iter().any(|role| role.name.eq_ignore_ascii_case(target));
                match given(&arguments.target) {
                    Some(target) if is_hosts(target) => result(&hosts, None, None),
                    None if !hosts.roles.is_empty() => Ok(joined(of_team()?, &result(&hosts, None, None)?)),
                    _ => of_team(),
                }
            }
            _ if call.caller.teammates.is_some() => result(&teammates::spec(call.caller, conversation), None, None),
            _ => Err(Problem::refused("no-selection", "no team is selected; give `team_id` or `run_id`")),
        },
        Identity::Outsider | Identity::Host => Err(Problem::refused("outside-team", "you are in no team")),
    };
    result.map(Answer::json)
}

/// One result for two groups of teammates, which share their lead.
fn joined(mut first: Value, second: &Value) -> Value {
    for (key, shared) in [("rows", 1), ("cleared", 0)] {
        if let (Some(Value::Array(items)), Some(more)) = (first.get_mut(key), second[key].as_array()) {
            items.extend(more.iter().skip(shared).cloned());
        }
    }
    first
}

impl Scope<'_> {
    fn target(&self, typed: Option<&str>) -> Result<(String, SeatRoutes)> {
        let is = |name: &str| typed.is_some_and(|typed| typed.to_lowercase() == name.to_lowercase());
        let by_name = self.teammates.iter().find(|(name, _)| is(name));
        let found = by_name.or_else(|| self.teammates.iter().find(|(_, routes)| is(&routes.key)));
        match (found, self.me) {
            (Some(found), me) if me.is_none_or(|me| me == found.0) => Ok(found.clone()),
            (_, Some(me)) => Err(Problem::refused(
                "self-only",
                format!("you may change only your own model; your `target` is {me:?}"),
            )),
            _ => {
                let typed = typed.unwrap_or_default();
                let fix = suggest(typed, self.teammates.iter().map(|(name, _)| name.as_str()));
                let why = if is("lead") { "the lead's own model is not set here" } else { "there is no such teammate" };
                Err(Problem::invalid("unknown-role", format!("target {typed:?}: {why}; {fix}")))
            }
        }
    }

    fn row(&self, name: &str, routes: &SeatRoutes) -> Value {
        row(name, "teammate", routes.resolve(&self.routing.spec.overrides))
    }

    fn default_model(&self) -> Value {
        self.routing.default().map_or_else(|| json!({}), |route| json!({ "defaultModel": route }))
    }
}

fn row(name: &str, role: &str, (route, layer): (Option<&Route>, Layer)) -> Value {
    match layer {
        Layer::Dispatch => json!({ "name": name, "role": role, "source": layer }),
        Layer::Team => json!({ "name": name, "role": role, "model": route, "source": "default" }),
        _ => json!({ "name": name, "role": role, "model": route, "source": layer }),
    }
}

fn list(scope: &mut Scope, _: &Arguments) -> Result<Value> {
    let spec = &scope.routing.spec;
    let captain = spec.captain.as_ref().filter(|_| scope.in_run);
    let lead = captain.map(|captain| spec.waterfall(&spec.overrides).resolve(CAPTAIN, captain.model.as_ref()));
    let teammates = scope.teammates.iter().map(|(name, routes)| scope.row(name, routes));
    let mut result = scope.default_model();
    result["rows"] = [row("lead", "lead", lead.unwrap_or_default())].into_iter().chain(teammates).collect();
    Ok(result)
}

fn set(scope: &mut Scope, arguments: &Arguments) -> Result<Value> {
    let (name, routes) = scope.target(given(&arguments.target))?;
    let present = routes.resolve(&scope.routing.spec.overrides).0;
    let route = wanted(scope, arguments, present)?.ok_or_else(|| wrong("give `model`, `effort` or both"))?;
    scope.routing.set(&routes.key, &route)?;
    Ok(json!({ "row": scope.row(&name, &routes) }))
}

fn reset(scope: &mut Scope, arguments: &Arguments) -> Result<Value> {
    let keys = match (given(&arguments.target), scope.me) {
        (None, None) => scope.routing.reset(None)?,
        (target, _) => scope.routing.reset(Some(&scope.target(target)?.1.key))?,
    };
    let name = |key: String| {
        scope.teammates.iter().find(|(_, routes)| routes.key == key).map_or(key, |(name, _)| name.clone())
    };
    Ok(json!({ "cleared": keys.into_iter().map(name).collect::<Vec<_>>() }))
}

fn set_default(scope: &mut Scope, arguments: &Arguments) -> Result<Value> {
    let route = wanted(scope, arguments, scope.routing.default())?;
    scope.routing.set_default(route.as_deref())?;
    Ok(scope.default_model())
}

/// The route that `model` and `effort` ask for together, if they ask for one.
fn wanted(scope: &Scope, arguments: &Arguments, present: Option<&Route>) -> Result<Option<String>> {
    let named = given(&arguments.model).map(|text| scope.routing.route(text)).transpose()?;
    let Some(effort) = arguments.effort.as_deref().map(str::trim) else { return Ok(named.map(Into::into)) };
    if effort.is_empty() {
        return Err(wrong("`effort` is blank; omit it, or name a level such as `high`"));
    }
    if let Some(suffix) = named.as_ref().and_then(|route| route.effort.as_ref()).filter(|suffix| *suffix != effort) {
        return Err(wrong(format!("`model` asks for the level {suffix:?} and `effort` for {effort:?}; give one")));
    }
    let route = named.as_ref().or(present).or(scope.routing.spec.dispatch.as_ref());
    let route = route.ok_or_else(|| wrong("the present model is not known, so `effort` needs `model` too"))?;
    Ok(Some(Route { effort: Some(effort.into()), ..route.clone() }.into()))
}

/// Each instance by its name, and each member that has none yet by its target.
fn teammates_of(conversation: &Conversation) -> Vec<(String, SeatRoutes)> {
    let Some(Applied { spec, .. }) = &conversation.team else { return Vec::new() };
    let mut teammates = Vec::new();
    for (role, target) in spec.roles.iter().zip(targets(spec.roles.iter().map(|role| &role.name))) {
        let spawned = conversation.members().filter(|instance| instance.routes.role == role.name);
        let spawned: Vec<_> = spawned.map(|instance| (instance.name.clone(), instance.routes.clone())).collect();
        teammates.extend(if spawned.is_empty() { vec![(target, SeatRoutes::of(spec, role))] } else { spawned });
    }
    teammates
}
