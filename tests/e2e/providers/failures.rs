use serde_json::{Value, json};

use super::ONE;
use crate::support::{Model, Reply, World, role};

/// What was done about a first request that was refused so, in a role that has a fallback.
fn consequence(status: u16, error: Value) -> (Value, Value) {
    let refusal =
        Reply::raw(status, "application/json", &json!({ "error": error }).to_string()).header("retry-after-ms", "1");
    let model = Model::start(move |request| if request.index == 0 { refusal.clone() } else { Reply::text("Done.") });
    let world = World::with(&[&model, &Model::echo()]);
    let result = world.team(" [{name: a, task: t, fallback: B/m}]").run(&["run", "t", "m", "--json"]).json();
    (role(&result, "a")["failures"][0]["then"].clone(), result["status"].clone())
}

#[test]
fn any_failure_but_moderation_goes_on() {
    let daily = json!([{ "violations": [{ "quotaId": "GenerateRequestsPerDayPerProjectPerModel" }] }]);
    for (status, error, then) in [
        (400, json!({ "message": "Words that nobody has seen" }), "leave"),
        (400, json!({ "message": "this model does not support tools" }), "leave"),
        (400, json!({ "code": "tool_use_failed" }), "leave"),
        (418, json!(null), "leave"),
        (400, json!({ "message": "API key not valid" }), "bench-provider"),
        (429, json!({ "message": "Monthly usage limit reached" }), "bench-provider"),
        (429, json!({ "details": { "error_code": "enforced_spend_limit_reached" } }), "bench-provider"),
        (402, json!({ "message": "Wait", "metadata": { "reason": "in_flight_budget_exhausted" } }), "retry"),
        (529, json!({ "type": "overloaded_error" }), "retry"),
        (402, json!({ "message": "You can only afford 900 tokens" }), "bench-model"),
        (429, json!({ "message": "You exceeded your current quota", "details": daily }), "bench-model"),
    ] {
        assert_eq!(consequence(status, error.clone()), (json!(then), json!("completed")), "{error}");
    }
    assert_eq!(consequence(403, json!({ "message": "Your input was flagged" })), (json!("fail"), json!("failed")));
}

#[test]
fn lm_studio_without_v1_earns_one_request_and_a_hint() {
    let said = r#"{"error":"Unexpected endpoint or method. (POST /chat/completions). Returning 200 anyway"}"#;
    let model = Model::start(|_| Reply::raw(200, "application/json", said));
    World::with(&[&model]).team(ONE).run(&["run", "t", "m"]).exits(1).says("baseUrl");
    assert_eq!(model.count(), 1);
}
