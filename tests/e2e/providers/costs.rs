use serde_json::{Value, json};

use super::{ONE, PROTOCOLS, speaking, spent};
use crate::support::{Model, Outcome, Reply, Say, World, role};

fn using(usage: Value) -> Model {
    let chunk = json!({ "choices": [{ "delta": { "content": "Done." }, "finish_reason": "stop" }], "usage": usage });
    Model::start(move |_| Reply::chunks([chunk.clone()]))
}

#[track_caller]
fn costs(result: &Value, expected: f64) {
    assert!((result["cost"].as_f64().unwrap() - expected).abs() < 1e-9, "{result}");
}

#[test]
fn cached_and_written_tokens_have_their_own_prices() {
    for protocol in PROTOCOLS {
        let world = speaking(&Model::start(|request| Say::text("Done.").to(request)), protocol);
        world.configure("    prices: { big: { input: 1000, cachedInput: 100, cacheWrite: 2000, output: 4000 } }");
        let result = world.team(ONE).json(0, &["run", "t", "m"]);
        assert_eq!(result["usage"], json!({ "input": 1000, "output": 50, "cachedInput": 700, "cacheWrite": 200 }));
        costs(&result, 0.1 + 0.07 + 0.4 + 0.2);
    }
}

#[test]
fn a_shipped_price_applies_until_the_config_has_one() {
    let usage = json!({ "prompt_tokens": 100_000, "prompt_cache_hit_tokens": 95_000, "completion_tokens": 10, "total_tokens": 101_000 });
    let (model, world) = (using(usage), World::new());
    let run = || {
        let mut command = world.team(ONE).command(&[
            "run",
            "t",
            "m",
            "--json",
            "--budget-money",
            "1",
            "--model",
            "deepseek/deepseek-flash",
        ]);
        Outcome::of(command.env("DEEPSEEK_BASE_URL", &model.url)).exits(0).json()
    };
    assert_eq!((&run()["usage"]["output"], &run()["usage"]["reasoning"]), (&json!(1000), &json!(990)));
    costs(&run(), (5000.0 * 0.3 + 95_000.0 * 0.006 + 1000.0 * 1.2) / 1e6);
    world.write("home/config.yaml", "providers: { deepseek: { prices: { deepseek-flash: { input: 1, output: 0 } } } }");
    costs(&run(), 0.1);
}

#[test]
fn a_cost_that_the_provider_reports_is_used_and_a_budget_stops_where_it_reports_none() {
    let team = " [{name: a, task: t}, {name: b, task: t, needs: a}]";
    let run = |usage, code| {
        World::with(&[&using(usage)])
            .configure("    dialect: openrouter")
            .team(team)
            .json(code, &["run", "t", "m", "--budget-money", "1"])
    };
    costs(&run(json!({ "prompt_tokens": 9, "completion_tokens": 1, "cost": 0.25 }), 0), 0.5);
    assert!(
        run(json!({ "prompt_tokens": 9, "completion_tokens": 1 }), 3)["reason"]
            .as_str()
            .unwrap()
            .contains("has no price")
    );
}

#[test]
fn a_partial_cost_is_marked_wherever_it_is_shown() {
    let priced =
        Model::start(
            |request| if request.turn() == 0 { Reply::call("glob", json!({ "pattern": "*" })) } else { spent() },
        );
    let world = World::with(&[&Model::echo(), &priced]);
    world
        .configure("    prices: { m: { input: 1000, output: 1000 } }")
        .team(" [{name: a, task: t, model: B/m, fallback: A/free}]");
    assert_eq!(world.run(&["run", "t", "m"]).exits(0).stdout.matches("0.0150 (partial").count(), 2);
    let result = world.json(0, &["runs", "show", &world.run_id()]);
    assert!(result["costIsPartial"] == true && role(&result, "a")["costIsPartial"] == true);
    world.run(&["runs", "show", &world.run_id(), "--html", "run.html"]).exits(0);
    assert_eq!(world.read("work/run.html").matches("0.0150 (partial").count(), 2);
}

#[test]
fn caching_is_asked_for_where_it_must_be_and_each_request_repeats_the_one_before() {
    for protocol in PROTOCOLS {
        let model = Model::start(|request| match request.index {
            index @ 0..3 => {
                Say::text("Hm.").and_call("glob", json!({ "pattern": index.to_string() })).sealed("S").to(request)
            }
            _ => Say::text("Done.").to(request),
        });
        speaking(&model, protocol).team(ONE).json(0, &["run", "t", "m"]);
        for pair in model.requests().windows(2) {
            assert!(pair[1].bytes.starts_with(&pair[0].bytes[..pair[0].bytes.len() - "]}".len()]), "{protocol}");
        }
        let body = &model.requests()[0].body;
        assert_eq!(
            [body["prompt_cache_key"].is_string(), body["cache_control"].is_object()],
            [protocol == "responses", protocol == "messages"]
        );
    }
    for (route, marks) in [("A/anthropic/claude-sonnet-5", 2), ("A/openai/gpt-6-sol", 0)] {
        let model = using(json!(null));
        World::with(&[&model])
            .configure("    dialect: openrouter")
            .team(ONE)
            .json(0, &["run", "t", "m", "--model", route]);
        assert_eq!(model.requests()[0].body.to_string().matches("cache_control").count(), marks);
    }
}
