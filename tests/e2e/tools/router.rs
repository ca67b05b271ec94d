//! Routes and failover for a conversation's seats, on a simulated clock.

use serde_json::{Value, json};

use super::{Agent, world};

const MINUTE: u64 = 60_000;

/// Reports each `(time, seat, event)` to one router. An order is shown as its type, or as the route that it sends on.
fn orders(lead: &Agent, events: &[(u64, &Value, &Value)]) -> Vec<String> {
    let mut store = lead.store();
    let router = store.captain(|captain, cx| captain.router().call_constructor(cx).map(Ok)).unwrap();
    let overrides = store.models(|models, cx| models.call_overrides(cx, "t")).unwrap();
    let order = |(now, seat, event): &(u64, &Value, &Value)| {
        let (routing, event) = (seat["routing"].to_string(), event.to_string());
        let step =
            store.captain(|captain, cx| captain.router().call_report(cx, router, *now, &routing, &overrides, &event));
        let order = &serde_json::from_str::<Value>(&step.unwrap()).unwrap()["order"];
        order["route"].as_str().or(order["routeSource"].as_str()).or(order["type"].as_str()).unwrap().into()
    };
    events.iter().map(order).collect()
}

fn seat(lead: &Agent, member: &str) -> Value {
    lead.seat(lead.spawn(member).0.child()).unwrap()
}

fn request() -> Value {
    json!({ "type": "request", "dispatch": "A/big" })
}

fn failure(code: &str) -> Value {
    json!({ "type": "failure", "code": code, "message": "no" })
}

#[test]
fn members_follow_the_waterfall_and_the_captain_keeps_the_conversations_model() {
    let world = world();
    world.team(" [{name: a, model: B/own}, {name: b}]\ncaptain: {name: boss, model: B/boss}");
    let lead = Agent::captain(&world);
    let seats = [lead.take_up().unwrap()["seat"].take(), seat(&lead, "a"), seat(&lead, "a"), seat(&lead, "b")];
    let request = request();
    let routes = || orders(&lead, &seats.each_ref().map(|seat| (0, seat, &request)));
    assert_eq!(routes(), ["dispatch", "B/own", "B/own", "dispatch"]);
    world.run(&["model", "default", "t", "ollama/all"]).exits(0);
    world.run(&["model", "set", "t", "a", "ollama/x"]).exits(0);
    assert_eq!(routes(), ["dispatch", "ollama/x", "ollama/x", "ollama/all"]);
    lead.result("team_model_set", json!({ "target": "a-2", "model": "C/y" }));
    assert_eq!(routes(), ["dispatch", "ollama/x", "C/y", "ollama/all"]);
}

#[test]
fn a_spent_provider_is_benched_for_the_whole_conversation_and_tried_again_later() {
    let world = world();
    world.team(" [{name: a, model: A/x}, {name: b}]\nfallback: [A/y, B/z]");
    let lead = Agent::captain(&world);
    let (a, b, request, quota) = (&seat(&lead, "a"), &seat(&lead, "b"), &request(), &failure("QUOTA"));
    let events = [(0, a, request), (0, a, quota), (0, a, request), (MINUTE, b, request), (16 * MINUTE, a, request)];
    assert_eq!(orders(&lead, &events), ["A/x", "go", "B/z", "B/z", "A/x"]);
    let all_spent = [(0, a, request), (0, a, quota), (0, a, request), (0, a, quota), (1, a, request)];
    assert_eq!(orders(&lead, &all_spent), ["A/x", "go", "B/z", "stop", "A/x"]);
}

#[test]
fn a_burst_limit_waits_and_what_no_route_can_mend_is_left_to_the_host() {
    let world = world();
    world.team(" [{name: a, model: A/x, fallback: [B/z]}, {name: alone}]");
    let lead = Agent::captain(&world);
    let (a, alone, request, limit) = (&seat(&lead, "a"), &seat(&lead, "alone"), &request(), &failure("RATE_LIMIT"));
    let events =
        [(0, a, request), (0, a, limit), (0, a, request), (1000, a, request), (1000, a, &failure("CONTENT_FILTER"))];
    assert_eq!(orders(&lead, &events), ["A/x", "go", "wait", "A/x", "stop"]);
    assert_eq!(
        orders(&lead, &[(0, alone, request), (0, alone, limit), (0, alone, request)]),
        ["dispatch", "stop", "dispatch"]
    );
}
