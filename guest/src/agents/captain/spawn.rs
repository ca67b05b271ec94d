//! `spawn_team_member`. A member's seat is stored before the host starts it, so that no agent ever lacks one.

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Answer, Can, RoleSpec, Seat, SeatRoutes, Spec};

use super::{
    brief,
    names::{find_member, first_free, targets},
    no_team,
};
use crate::{
    agents::{
        Call, Description, Tool,
        answer::{Reply, Subject},
        caller::Identity,
        choice, given, parse, text, wrong,
    },
    problem::{Problem, Result},
    store::{
        conversation::{Conversation, Instance, LEAD, SeatRecord},
        home::Home,
        record::Record,
        routing::TeamRoutes,
    },
    team::seat::SeatWaterfall,
};

pub const TOOLS: &[Tool] = &[Tool {
    name: "spawn_team_member",
    needs: Some(Can::Spawn),
    describe: |_| {
        let properties = json!({
            "member": text("One of the members that your instructions list."),
            "task": text("Its first task, with all that it needs to know."),
            "description": text("A few words on what this instance is for."),
            "context": choice(&["fresh", "fork"], "`fork` lets it see this conversation so far. `fresh` by default."),
        });
        let about = "Starts a new instance of a member of your team, with that member's own prompt, model, tools and \
                     skills. It returns at once. Later messages go to the `subagentId` that it returns.";
        Description::new(about, properties, &["member", "task"])
    },
    call: spawn,
}];

#[derive(Deserialize)]
struct Arguments {
    member: String,
    task: String,
    description: Option<String>,
    context: Option<String>,
}

fn spawn(call: &Call, arguments: Value) -> Result<Answer> {
    let Arguments { member, task, description, context } = parse(arguments)?;
    let context = given(&context).unwrap_or("fresh");
    if task.trim().is_empty() || !["fresh", "fork"].contains(&context) {
        return Err(wrong("`task` must not be blank, and `context` is `fresh` or `fork`"));
    }
    let Identity::Lead(conversation) = &call.identity else { return Err(no_team()) };
    let spec = &conversation.team.as_ref().ok_or_else(no_team)?.spec;
    let names = spec.roles.iter().map(|role| &role.name);
    let (at, target) = find_member(names.clone(), &member)?;
    let role = &spec.roles[at];
    conversation.check_room(&call.caller.running)?;

    // The route is the team file's as it is now, and so is a skill that has been mended since. The rest stays as the
    // captain was told it.
    let now = super::resolve(call.home, call.caller, &spec.team.id).ok().map(|(prepared, _)| prepared.spec);
    let now = now.as_ref().and_then(|now| Some((now, now.roles.iter().find(|other| other.name == role.name)?)));
    let mut routes = now.map_or_else(|| SeatRoutes::of(spec, role), |(spec, role)| SeatRoutes::of(spec, role));
    let source = now.map(|(_, now)| now).filter(|_| role.unfit.is_some()).unwrap_or(role);
    if let Some(why) = &source.unfit {
        return Err(Problem::refused("unfit-member", why));
    }
    let role = &RoleSpec { skills: source.skills.clone(), unfit: None, ..role.clone() };
    let siblings = conversation.members().filter(|instance| instance.routes.role == role.name).count();
    if siblings > 0 {
        let is_free = |key: &String| conversation.members().all(|instance| instance.routes.key != *key);
        routes.key = (2..).map(|number| format!("{}#{number}", role.name)).find(is_free).unwrap_or_default();
    }
    let overrides = TeamRoutes::of(call.home, spec.clone(), &call.caller.terms.settings)?.spec.overrides;
    let route = routes.resolve(&overrides).0.cloned();

    let others = targets(names);
    let name = first_free(&target, |name| {
        is_used(call, conversation, name) || (name != target && others.iter().any(|other| other == name))
    });
    let mut seat = Seat::new(&conversation.id, &name, spec, role, routes);
    seat.system = brief::member(spec, role, &name, route.as_ref(), &task);
    let mut reply = store(call, &mut seat)?;
    reply.known = json!({ "target": name, "status": "active", "subagentId": address(call, &seat) });
    if let Some(route) = route {
        reply.known["configuredRoute"] = json!({ "provider": route.provider, "model": route.model });
        if let Some(effort) = route.effort {
            reply.known["configuredRoute"]["reasoningEffort"] = effort.into();
        }
    }
    let description = given(&description).or(Some(role.description.trim()).filter(|text| !text.is_empty()));
    let (description, transport) = (description.unwrap_or(&role.name).into(), role.subagent_provider.clone());
    Ok(Answer::Spawn { seat: seat.into(), task, description, context: context.into(), transport, reply: json!(reply) })
}

/// Seats the one role of a delegation's spec, so that the host can keep it for later messages.
pub fn seat_subagent(call: &Call, conversation: &Conversation, spec: &Spec) -> Result<(Seat, Reply)> {
    let role = spec.roles.first().ok_or_else(|| Problem::invalid("no-members", "the delegation has no role"))?;
    // An entry's id may have hyphens where a host's roster takes none.
    let words: Vec<&str> = role.name.split('-').filter(|word| !word.is_empty()).collect();
    let name = first_free(&words.join("-"), |name| is_used(call, conversation, name));
    let mut seat =
        Seat { delegated: true, ..Seat::new(&conversation.id, &name, spec, role, SeatRoutes::of(spec, role)) };
    seat.routing.key = name;
    seat.system = brief::own(spec, role, seat.routing.resolve(&spec.overrides).0, &spec.mission);
    store(call, &mut seat).map(|reply| (seat, reply))
}

fn is_used(call: &Call, conversation: &Conversation, name: &str) -> bool {
    name == LEAD || conversation.has_used(name) || call.caller.teammates.iter().flatten().any(|other| other == name)
}

/// What the host's `send_message` takes for a seat. A host that keeps a roster chooses its own ids, and goes by name.
fn address(call: &Call, seat: &Seat) -> Option<String> {
    call.caller.teammates.as_ref().map(|_| seat.name.clone()).or(seat.child.clone())
}

fn store(call: &Call, seat: &mut Seat) -> Result<Reply> {
    let (home, depth) = (call.home, call.caller.terms.depth + 1);
    if depth > seat.max_depth {
        let message = format!("{} would run at depth {depth}, and maxDepth is {}", seat.name, seat.max_depth);
        return Err(Problem::refused("too-deep", message));
    }
    let child = match &call.caller.new_child {
        Some(child) if Seat::read(home, child)?.is_none() => child.clone(),
        _ => return Err(Problem::invalid("invalid-json", "caller: spawning needs an unused id in `newChild`")),
    };
    seat.child = Some(child.clone());
    let mut conversation = Conversation::load(home, &seat.conversation)?;
    conversation.instances.push(Instance {
        name: seat.name.clone(),
        child: seat.child.clone(),
        team: seat.team.id.clone(),
        routes: seat.routing.clone(),
        skills: seat.role.skills.clone(),
    });
    // In this order, a kill between the two costs only a name.
    conversation.write(home, &seat.conversation)?;
    seat.write(home, &child)?;
    Ok(Reply::about(Subject::Seat { child, address: address(call, seat), delegated: seat.delegated }))
}

/// Takes back the seat of an agent that the host could not start. Its name stays used.
pub fn unseat(home: &Home, child: &str) -> Result<()> {
    let Some(seat) = Seat::read(home, child)? else { return Ok(()) };
    let mut conversation = Conversation::load(home, &seat.conversation)?;
    for instance in &mut conversation.instances {
        instance.child.take_if(|own| own == child);
    }
    Seat::erase(home, child)?;
    conversation.write(home, &seat.conversation)
}
