//! Whatever a provider sends, a planned and reviewed run ends, makes valid requests and leaves a readable journal.
//!
//! Each line is one event's data, and an empty line ends a response. `!STATUS RETRY-AFTER BODY` is an HTTP error.
#![no_main]

use serde_json::{Value, json};
use teamcell_contract::Failure;
use teamcell_fuzz::{drive, mutate_lines};
use teamcell_guest::run::Run;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    mutate_lines(data, size, max, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let spec = json!({
        "mission": "m",
        "dispatch": "a/m$high",
        "providers": { "a": { "dialect": "openrouter" }, "b": { "dialect": "deepseek" } },
        "limits": { "maxConcurrent": 1, "maxRoleOutputChars": 40, "maxResultChars": 60, "maxRetries": 1 },
        "captain": { "name": "lead" },
        "roles": [
            { "name": "writer", "fallback": ["b/m"] },
            { "name": "critic", "needs": ["writer"], "reviews": { "role": "writer", "maxRounds": 2 } },
        ],
    });
    let (run, first) = Run::start(0, "r".into(), serde_json::from_value(spec).unwrap(), "{}").unwrap();
    let input = String::from_utf8_lossy(input);
    let mut responses = input.split("\n\n");
    drive(run, first, Vec::new(), |conversation, request| {
        check(request);
        let mut failure = None;
        for line in responses.next().unwrap_or_default().lines() {
            failure = line.strip_prefix('!').map(http_error);
            if failure.is_some() || conversation.chunk(line) {
                break;
            }
        }
        conversation.close(failure);
    });
});

fn http_error(line: &str) -> Failure {
    let mut parts = line.splitn(3, ' ');
    let status = parts.next().and_then(|status| status.parse().ok());
    let retry_after = parts.next().map(|header| header.replace('_', " "));
    Failure { status, code: None, retry_after, message: parts.next().unwrap_or_default().into() }
}

/// Servers refuse a history unless each call has a distinct id, an object for arguments, and then its result.
fn check(request: &Value) {
    let mut messages = request["messages"].as_array().unwrap().iter();
    while let Some(message) = messages.next() {
        assert_ne!(message["role"], "tool", "a result without a call");
        let calls = message["tool_calls"].as_array().map_or(&[][..], Vec::as_slice);
        for (index, call) in calls.iter().enumerate() {
            assert!(calls[..index].iter().all(|earlier| earlier["id"] != call["id"]), "two calls have one id");
            assert!(
                serde_json::from_str::<Value>(call["function"]["arguments"].as_str().unwrap()).unwrap().is_object()
            );
            assert_eq!(messages.next().expect("a call has a result")["tool_call_id"], call["id"]);
        }
    }
}
