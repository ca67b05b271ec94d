//! What goes to providers, and how their replies are read.

use serde_json::{Value, json};

use crate::support::{Model, Outcome, Reply, World, role};

const ONE: &str = " [{name: a, task: t}]";

#[test]
fn a_roles_route_sends_its_requests_to_that_provider_alone() {
    let (a, b) = (Model::echo(), Model::echo());
    let world = World::with(&[&a, &b]);
    world.team(" [{name: x, task: t}, {name: y, task: t, model: 'B/vendor/small:q4'}]").json(0, &["run", "t", "m"]);
    assert_eq!((a.roles(), b.roles()), (vec!["x".into()], vec!["y".into()]));
    let request = &b.requests()[0];
    assert_eq!((request.path.as_str(), request.model()), ("/v1/chat/completions", "vendor/small:q4"));
    assert_eq!(
        (&request.body["stream"], &request.body["stream_options"]),
        (&json!(true), &json!({ "include_usage": true }))
    );
}

#[test]
fn the_record_holds_the_route_asked_for_the_route_used_and_the_model_served() {
    let a = Model::start(|_| Reply::error(402, "", "Insufficient Balance"));
    let b = Model::start(|_| {
        Reply::chunks([
            json!({ "model": "big-mini", "choices": [{ "delta": { "content": "hi" }, "finish_reason": "stop" }] }),
        ])
    });
    let world = World::with(&[&a, &b]);
    world.team(" [{name: a, task: t, fallback: B/big}]");

    world.run(&["run", "t", "m"]).exits(0).prints("B/big (fallback) in place of A/big, served as big-mini");

    let shown = world.json(0, &["runs", "show", &world.run_id()]);
    let record = role(&shown, "a");
    assert_eq!(["requestedRoute", "route", "servedModel"].map(|key| &record[key]), ["A/big", "B/big", "big-mini"]);
    assert_eq!(record["usage"]["estimated"], true);
}

#[test]
fn effort_and_output_limits_are_spelt_as_each_provider_documents() {
    for (provider, effort, expected) in [
        ("deepseek", "$max", json!({ "thinking": { "type": "enabled" }, "reasoning_effort": "max", "max_tokens": 9 })),
        ("deepseek-official", "$off", json!({ "thinking": { "type": "disabled" }, "max_tokens": 9 })),
        ("openai", "$high", json!({ "reasoning_effort": "high", "max_completion_tokens": 9 })),
        ("openrouter", "$low", json!({ "reasoning": { "effort": "low" }, "max_tokens": 9 })),
        ("ollama", "", json!({ "max_tokens": 9 })),
    ] {
        let (model, world) = (Model::echo(), World::new());
        world.write("home/config.yaml", format!("providers: {{{provider}: {{baseUrl: '{}/'}}}}", model.url));
        world.team(" [{name: a, task: t, tools: [], maxTokens: 9}]");
        world.json(0, &["run", "t", "m", "--model", &format!("{provider}/m{effort}")]);
        let mut body = model.requests()[0].body.clone();
        body.as_object_mut()
            .unwrap()
            .retain(|key, _| !["model", "messages", "stream", "stream_options"].contains(&&**key));
        assert_eq!(body, expected, "{provider}");
    }
}

#[test]
fn a_key_goes_to_its_provider_and_nowhere_else() {
    const KEY: &str = "sk-only-for-b-0123456789";
    let a = Model::echo();
    let b = Model::start(|request| {
        Reply::error(401, "invalid_api_key", &format!("bad {}", request.headers["authorization"]))
    });
    let world = World::with(&[&a, &b]);
    world.configure("    apiKeyEnv: B_KEY").team(" [{name: a, task: t, model: B/m, fallback: A/m}]");

    let outcome = Outcome::of(world.command(&["run", "t", "m"]).env("B_KEY", format!("{KEY}\r\n"))).exits(0);

    assert_eq!(b.requests()[0].headers["authorization"], format!("Bearer {KEY}"));
    let outcome = outcome.says("bad Bearer [API key]");
    assert!(!format!("{outcome:?}{:?}{:?}", world.journal(), a.requests()).contains(KEY));
}

#[test]
fn a_404_that_is_not_the_providers_own_points_at_the_base_url() {
    for (reply, hinted) in [(Reply::raw(404, "text/plain", ""), true), (Reply::error(404, "", "No such model"), false)]
    {
        let world = World::with(&[&Model::start(move |_| reply.clone())]);
        let outcome = world.team(ONE).run(&["run", "t", "m"]).exits(1).says("HTTP 404");
        assert_eq!(outcome.stderr.contains("baseUrl"), hinted);
    }
}

#[test]
fn a_reply_keeps_a_placeholder_key_and_loses_a_real_one() {
    for (key, output) in [("lm-studio", "use lm-studio"), ("sk-0123456789abcdef0123", "use [API key]")] {
        let world = World::with(&[&Model::start(move |_| Reply::text(&format!("use {key}")))]);
        world.configure("    apiKeyEnv: KEY").team(ONE);
        let result = Outcome::of(world.command(&["run", "t", "m", "--json"]).env("KEY", key)).exits(0).json();
        assert_eq!(role(&result, "a")["output"], output);
    }
}

#[test]
fn a_connection_is_used_again_unless_its_server_has_closed_it_meanwhile() {
    for (closes, connections) in [(false, 1), (true, 2)] {
        let model = Model::start(move |request| {
            match (request.turn(), Reply::call("bash", json!({ "command": "until ((SECONDS > 1)); do :; done" }))) {
                (0, call) if closes => call.then_close(),
                (0, call) => call,
                _ => Reply::text("Done."),
            }
        });
        let world = World::with(&[&model]);
        world.team(" [{name: a, task: t}]");
        world.run(&["run", "t", "m", "--allow", "unconfined-shell"]).exits(0);
        assert!(world.journal().iter().all(|record| record["type"] != "team/role/failure"));
        assert_eq!((model.count(), model.connections()), (2, connections));
    }
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Model::echo();
    let location = format!("{}/chat/completions", elsewhere.url);
    let model = Model::start(move |_| Reply::raw(307, "text/plain", "moved").header("location", &location));
    World::with(&[&model]).team(ONE).run(&["run", "t", "m"]).exits(1).says("HTTP 307");
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn parallel_tool_calls_are_whole_however_a_server_numbers_their_fragments() {
    // Each fragment as index, id, name and arguments.
    let (head_a, head_b, tail) = (r#"{"file_path":"a"#, r#"{"file_path":"b"#, r#".txt"}"#);
    let (whole_a, whole_b) = (format!("{head_a}{tail}"), format!("{head_b}{tail}"));
    let numberings = [
        json!([[0, "x", "read", head_a], [1, "y", "read", head_b], [0, null, null, tail], [1, null, null, tail]]),
        json!([[1, "x", "read", ""], [1, "", "", whole_a], [2, "y", "read", null], [2, null, null, whole_b]]),
        json!([[0, "x", "read", head_a], [0, null, null, tail], [0, "y", "read", head_b], [0, null, null, tail]]),
        json!([
            [null, "x", "read", head_a],
            [null, "y", "read", head_b],
            [null, "x", null, tail],
            [null, "y", null, tail]
        ]),
        json!([[0, "x", "read", head_a], [0, "x", "read", tail], [1, "x", "read", head_b], [1, "x", "read", tail]]),
        json!([[0, "x", "read", head_a], [0, "other", null, tail], [1, "y", "read", head_b], [2, null, null, tail]]),
        json!([[null, null, "read", whole_a], [null, null, "read", whole_b]]),
        json!([[0, null, "read", { "file_path": "a.txt" }], [0, null, "read", { "file_path": "b.txt" }]]),
    ];
    for fragments in numberings {
        let delta = |f: &Value| json!({ "tool_calls": [{ "index": f[0], "id": f[1], "function": { "name": f[2], "arguments": f[3] } }] });
        let calls = Reply::deltas(fragments.as_array().unwrap().iter().map(delta), "tool_calls");
        let model = Model::start(move |request| if request.turn() == 0 { calls.clone() } else { Reply::text("done") });
        let world = World::with(&[&model]);
        world.write("work/a.txt", "alpha");
        world.write("work/b.txt", "beta");

        world.team(ONE).json(0, &["run", "t", "m"]);

        let second = &model.requests()[1];
        let [_, _, reply, first_result, second_result] = second.messages() else { panic!("{fragments}: {second:?}") };
        let calls = reply["tool_calls"].as_array().unwrap();
        assert_eq!([0, 1].map(|at| &calls[at]["function"]["arguments"]), [&*whole_a, &*whole_b], "{fragments}");
        assert_eq!([&first_result["tool_call_id"], &second_result["tool_call_id"]], [&calls[0]["id"], &calls[1]["id"]]);
        assert_ne!(calls[0]["id"], calls[1]["id"]);
        assert!(second.tool_results()[0].contains("alpha") && second.tool_results()[1].contains("beta"));
    }
}

#[test]
fn a_reply_that_breaks_off_is_retried_and_no_part_of_it_is_used() {
    let write = json!({ "name": "write", "arguments": r#"{"file_path":"partial.txt","content":"x"}"# });
    let fragment = json!({ "choices": [{ "delta": { "content": "FRAGMENT", "tool_calls": [{ "index": 0, "id": "c", "function": write }] } }] });
    let error =
        json!({ "error": { "code": 502, "message": "gone" }, "choices": [{ "delta": {}, "finish_reason": "error" }] });
    let busy = json!({ "choices": [{ "delta": {}, "finish_reason": "insufficient_system_resource" }] });
    for broken in [
        Reply::chunks([fragment.clone()]),
        Reply::chunks([fragment.clone()]).then_hang(),
        Reply::raw(200, "text/event-stream", &format!("data: {fragment}\n\ndata: [DONE]\n\n")),
        Reply::chunks([fragment.clone(), error]),
        Reply::chunks([fragment.clone(), busy]),
    ] {
        let model = Model::start(move |request| if request.index == 0 { broken.clone() } else { Reply::text("whole") });
        let world = World::with(&[&model]);
        world.configure("    timeoutSeconds: 2").team(" [{name: a, task: t}, {name: b, task: t, needs: a}]");

        world.run(&["run", "t", "m", "--allow", "write"]).exits(0).says("retrying");

        assert_eq!(model.roles()[..2], ["a", "a"]);
        assert!(!model.requests().iter().any(|request| request.holds("FRAGMENT")));
        assert!(model.requests_of("b")[0].holds("whole") && !world.path("work/partial.txt").exists());
    }
}

#[test]
fn streams_as_servers_really_send_them_read_alike() {
    let chunk = json!({ "choices": [{ "delta": { "content": "héllo" }, "finish_reason": "stop" }], "error": null, "usage": null });
    let whole = json!({ "choices": [{ "message": { "content": "héllo" }, "finish_reason": "stop" }] });
    for reply in [
        Reply::raw(
            200,
            "text/event-stream; charset=utf-8",
            &format!("\u{feff}: keep-alive\r\n\r\ndata:{chunk}\r\n\r\n"),
        ),
        Reply::raw(200, "text/event-stream", &format!("\u{feff}data: {chunk}\n\n")),
        Reply::raw(200, "text/event-stream", &format!("event: message\ndata: {chunk}\n\ndata: [DONE]\n\n")).then_hang(),
        Reply::raw(200, "application/json", &format!("\n\n{whole}")),
    ] {
        let world = World::with(&[&Model::start(move |_| reply.clone())]);
        assert_eq!(role(&world.team(ONE).json(0, &["run", "t", "m"]), "a")["output"], "héllo");
    }
}

#[test]
fn content_may_be_a_list_of_parts() {
    let thinking = json!({ "type": "thinking", "thinking": [{ "type": "text", "text": "Let me see." }] });
    let deltas = [json!({ "content": [thinking, { "type": "text", "text": "one " }] }), json!({ "content": "two" })];
    let reply = Reply::deltas(deltas, "stop");
    let world = World::with(&[&Model::start(move |_| reply.clone())]);
    assert_eq!(role(&world.team(ONE).json(0, &["run", "t", "m"]), "a")["output"], "one two");
}

#[test]
fn only_a_whole_answer_is_a_success() {
    let part = |text: &str, reason| Reply::deltas([json!({ "content": text })], reason);
    for (replies, output) in [
        (vec![part("one ", "length"), part("two", "stop")], Some("one two")),
        (vec![part("", "stop"), part("late", "stop")], Some("late")),
        (vec![part("cut", "length"); 4], None),
        (vec![part("cut", "length"), part("", "stop")], None),
        (vec![part(" ", "stop"); 2], None),
        (vec![part("some", "content_filter")], None),
    ] {
        let count = replies.len();
        let model = Model::start(move |request| replies[request.index].clone());
        let result = World::with(&[&model]).team(ONE).json(i32::from(output.is_none()), &["run", "t", "m"]);
        assert!(output.is_none_or(|output| role(&result, "a")["output"] == output));
        assert_eq!(model.requests().len(), count);
    }
}

#[test]
fn a_malformed_tool_call_gets_an_error_and_does_not_poison_the_history() {
    let call =
        json!({ "tool_calls": [{ "index": 0, "id": "c", "function": { "name": "read", "arguments": "{\"file_" } }] });
    let model = Model::start(move |request| match request.turn() {
        0 => Reply::deltas([call.clone()], "tool_calls"),
        _ => Reply::text("done"),
    });
    World::with(&[&model]).team(ONE).json(0, &["run", "t", "m"]);
    let second = &model.requests()[1];
    assert!(second.tool_results()[0].contains("Invalid arguments"));
    assert_eq!(second.messages()[2]["tool_calls"][0]["function"]["arguments"], "{}");
}

#[test]
fn a_wrong_config_names_its_line_and_never_quotes_a_key() {
    let world = World::new();
    for (text, message) in [
        ("providers:\n  a:\n    baseUrl: localhost:80\n", "config.yaml:3: provider \"a\": `baseUrl` must be a URL"),
        ("providers:\n  a:\n    baseUrl: http://h\n    apiKeyEnv: sk-secret\n", "config.yaml:4:"),
        ("providers:\n  a:\n    apiKey: sk-secret\n", "config.yaml:3: unknown key `apiKey`"),
        ("providers:\n  openai: sk-secret\n", "config.yaml:2:"),
        ("\nmodel: nowhere/m\n", "config.yaml:2: unknown provider"),
        ("limits:\n  maxConcurent: 2\n", "config.yaml:2: unknown limit `maxConcurent`; did you mean `maxConcurrent`?"),
    ] {
        world.write("home/config.yaml", text);
        assert!(!world.run(&["run", "research", "m"]).exits(2).says(message).stderr.contains("sk-secret"), "{text}");
    }
}
