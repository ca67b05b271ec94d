use std::{env, fs};

use serde_json::{Value, json};

use super::{ONE, PNG, PROTOCOLS, speaking, spent};
use crate::support::{Model, Outcome, Reply, Request, Say, role};

/// A role thinks, calls tools and looks at an image on each protocol in turn, each of which then runs out. After a
/// resume, it ends on the first.
fn round_trip(order: [&str; 3]) -> Vec<Request> {
    let model = Model::start(|request| match request.index {
        2 | 5 | 8 => spent(),
        1 | 4 => Say::text("").to(request),
        9 => Say::text("Done: 完成").to(request),
        index => Say::text("Looking.")
            .and_call("read", json!({ "file_path": "notes.txt" }))
            .and_call("read_image", json!({ "file_path": "dot.png" }))
            .and_call("read", json!({ "file_path": "absent" }))
            .sealed(&format!("SEAL{}", index / 3))
            .to(request),
    });
    let world = speaking(&model, order[0]);
    world.write("work/notes.txt", "Remember me.");
    world.write("work/dot.png", PNG);
    let fallback = format!("[{}/big$high, {}/big$low]", order[1], order[2]);
    world.team(&format!(" [{{name: a, task: t, tools: [read, read_image], maxTokens: 4000, fallback: {fallback}}}]"));
    world.json(3, &["run", "t", "m"]);
    assert_eq!(role(&world.json(0, &["resume", &world.run_id()]), "a")["output"], "Done: 完成");
    model.requests()
}

fn orders() -> impl Iterator<Item = [&'static str; 3]> {
    (0..3).map(|first| [0, 1, 2].map(|step| PROTOCOLS[(first + step) % 3]))
}

/// The values of `key` in each object beneath `value` whose `type` or `role` is `kind`.
fn all<'a>(value: &'a Value, kind: &str, key: &str) -> Vec<&'a str> {
    let inner: Vec<&Value> = value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|it| it.values()))
        .collect();
    let own = value[key].as_str().filter(|_| value["type"] == kind || value["role"] == kind);
    own.into_iter().chain(inner.into_iter().flat_map(|inner| all(inner, kind, key))).collect()
}

#[test]
fn one_conversation_goes_through_all_three_and_each_gets_back_only_its_own_seals() {
    for order in orders() {
        for request in &round_trip(order)[1..] {
            let (at, body) = (request.index / 3 % 3, &request.body);
            assert!(request.path.contains(order[at]), "{}", request.path);
            let seals: Vec<usize> = (0..3).filter(|seal| request.holds(&format!("SEAL{seal}"))).collect();
            assert_eq!(seals, Vec::from_iter((request.index % 3 > 0 || request.index == 9).then_some(at)), "{body:#}");
            assert!(request.holds("Remember me.") && request.holds("iVBORw0KGgo") && !request.holds("unfinished"));

            let (calls, results) = match order[at] {
                "chat" => (all(body, "function", "id"), all(body, "tool", "tool_call_id")),
                "responses" => (all(body, "function_call", "call_id"), all(body, "function_call_output", "call_id")),
                _ => (all(body, "tool_use", "id"), all(body, "tool_result", "tool_use_id")),
            };
            assert!(calls.len() >= 3 && calls == results, "{body:#}");
            assert!(calls.iter().enumerate().all(|(at, id)| !calls[..at].contains(id)), "{calls:?}");
            let own = ["functions.", "call_", "toolu_"][PROTOCOLS.iter().position(|name| *name == order[at]).unwrap()];
            let is_plain = |id: &str| id.len() == 9 && id.chars().all(|c| c.is_ascii_alphanumeric());
            assert!(calls.iter().all(|id| id.starts_with(own) || is_plain(id)), "{calls:?}");
            assert!(!all(body, "assistant", "content").contains(&"") && !all(body, "text", "text").contains(&""));
        }
    }
}

#[test]
#[ignore = "tests/sdk/run installs the SDKs, and runs it"]
fn the_makers_sdks_read_our_scripted_streams_and_accept_our_requests() {
    let model = Model::start(|request| {
        Say::text("Looking: 完成").and_call("read", json!({ "file_path": "a" })).sealed("SEAL").to(request)
    });
    let world = speaking(&model, "chat");
    let requests = orders().flat_map(round_trip).map(|request| json!([request.path, request.body]));
    let file = world.write("requests.json", requests.collect::<Value>().to_string());
    let script = fs::canonicalize(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/sdk/check.py")).unwrap();
    let arguments = [script.to_str().unwrap(), &model.url, file.to_str().unwrap()];
    Outcome::of(&mut world.program(&env::var("SDK_PYTHON").unwrap(), &arguments)).exits(0).prints("30 requests fit");
    assert_eq!(model.count(), 3);
}

#[test]
fn a_seal_does_not_go_to_another_model_of_the_same_provider() {
    for protocol in PROTOCOLS {
        let model = Model::start(|request| match request.index {
            0 => Say::text("").and_call("glob", json!({ "pattern": "*" })).sealed("SEAL").to(request),
            1 => Reply::error(404, "model_not_found", "Gone"),
            _ => Say::text("Done.").to(request),
        });
        speaking(&model, protocol)
            .team(&format!(" [{{name: a, task: t, fallback: {protocol}/small}}]"))
            .json(0, &["run", "t", "m"]);
        assert_eq!(
            model.requests().iter().map(|it| it.holds("SEAL")).collect::<Vec<_>>(),
            [false, true, false],
            "{protocol}"
        );
    }
}

#[test]
fn a_cut_reply_goes_on_and_its_calls_do_not_run() {
    for protocol in PROTOCOLS {
        let model = Model::start(|request| match request.index {
            0 => Say {
                is_cut_off: true,
                ..Say::text("One, ").and_call("write", json!({ "file_path": "x", "content": "" }))
            }
            .to(request),
            _ => Say::text("two.").to(request),
        });
        let world = speaking(&model, protocol);
        assert_eq!(role(&world.team(ONE).json(0, &["run", "t", "m", "--allow", "write"]), "a")["output"], "One, two.");
        assert!(!world.path("work/x").exists());
    }
}

#[test]
fn a_stream_without_its_last_event_or_with_an_unknown_ending_is_asked_for_again() {
    let overloaded = json!({ "type": "error", "error": { "type": "overloaded_error", "message": "Overloaded" } });
    let failed = json!({ "type": "response.failed", "response": { "status": "failed", "error": { "code": "server_error", "message": "Oops" } } });
    let late = json!({ "type": "response.incomplete", "response": { "status": "incomplete", "incomplete_details": { "reason": "reasoning_deadline_exceeded" } } });
    let discarded = json!({ "type": "message_delta", "delta": { "stop_reason": "schema_enforcement_failed" } });
    for (protocol, ending) in [
        ("messages", vec![]),
        ("messages", vec![overloaded]),
        ("messages", vec![discarded, json!({ "type": "message_stop" })]),
        ("responses", vec![]),
        ("responses", vec![failed]),
        ("responses", vec![late]),
        ("responses", vec![json!({ "type": "error", "code": "server_error", "message": "Oops" })]),
    ] {
        let model = Model::start(move |request| {
            let say = Say::text("FRAGMENT").and_call("write", json!({ "file_path": "x", "content": "" }));
            let mut events = if protocol == "messages" { say.messages(request) } else { say.responses(request) };
            events.pop();
            if request.index == 0 {
                Reply::chunks(events.into_iter().chain(ending.clone()))
            } else {
                Say::text("Whole.").to(request)
            }
        });
        let world = speaking(&model, protocol);
        world.team(ONE).run(&["run", "t", "m", "--allow", "write"]).exits(0).says("retrying").prints("Whole.");
        assert!(!model.requests()[1].holds("FRAGMENT") && !world.path("work/x").exists());
    }
}

#[test]
fn a_key_that_a_reply_spells_is_blanked_in_every_protocol() {
    const KEY: &str = "sk-0123456789abcdef0123456789";
    for protocol in PROTOCOLS {
        let model = Model::start(|request| Say::text(KEY).to(request).then_hang());
        let world = speaking(&model, protocol);
        world.configure("    headers: { x-team: search, x-secret: { env: SECRET } }\n    timeoutSeconds: 2").team(ONE);
        Outcome::of(world.command(&["run", "t", "m"]).env("SECRET", format!("Bearer {KEY}")))
            .exits(0)
            .prints("[API key]");
        let headers = &model.requests()[0].headers;
        assert_eq!((&*headers["x-team"], &headers["x-secret"]), ("search", &format!("Bearer {KEY}")));
        assert!(!json!(world.journal()).to_string().contains("0123456789"));
        world.run(&["run", "t", "m"]).exits(2).says("set SECRET in the environment");
    }
}

#[test]
fn a_model_that_takes_no_images_gets_a_tool_error_in_their_place() {
    let model = Model::start(|request| match request.turn() {
        _ if request.holds("image_url") => Reply::error(400, "", "unknown variant"),
        0 | 1 => Reply::call("read_image", json!({ "file_path": "dot.png" })),
        2 => Reply::call("read_image", json!({ "file_path": "/etc/passwd" })),
        _ => Reply::text("I could not see it."),
    });
    let world = speaking(&model, "chat");
    world.write("work/dot.png", PNG);
    world.team(" [{name: a, task: t, tools: [read_image]}]").run(&["run", "t", "m"]).exits(0).says("without images");
    let last = model.requests().pop().unwrap();
    assert_eq!(model.count(), 5);
    assert!(
        last.tool_results()[..2].iter().all(|result| result.starts_with("Error: chat/big takes no images")),
        "{last:?}"
    );

    let unlisted = Model::echo();
    speaking(&unlisted, "chat").team(ONE).json(0, &["run", "t", "m"]);
    assert!(!unlisted.requests()[0].tools().contains(&"read_image"));
}

#[test]
fn only_an_image_of_a_usable_size_inside_the_workspace_is_read() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::calls(
            &["text.png", "huge.png", "../outside.png"].map(|file| ("read_image", json!({ "file_path": file }))),
        ),
        _ => Reply::text("Done."),
    });
    let world = speaking(&model, "chat");
    world.write("work/text.png", "Not a picture at all.");
    world.write("work/huge.png", [PNG, &vec![0; 4 << 20]].concat());
    world.write("outside.png", PNG);
    world.team(" [{name: a, task: t, tools: [read_image]}]").json(0, &["run", "t", "m"]);
    let last = model.requests().pop().unwrap();
    let results = last.tool_results();
    assert!(results[0].contains("is not a PNG") && results[1].contains("scale it down") && !last.holds("image_url"));
}
