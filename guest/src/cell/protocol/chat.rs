//! A chat-completions request.

use serde::Serialize;
use serde_json::{Value, json};
use teamcell_contract::{Dialect, Route};

use super::prompt::{Exchange, Head, Prompt, Said, Turn, opening};
use crate::{cell::offer::Offer, problem::to_json};

/// What Gemini takes in place of a signature, on a call that it did not make.
const UNSIGNED: &str = "skip_thought_signature_validator";
/// The models at OpenRouter that cache only what is marked.
const CACHE_ON_REQUEST: [&str; 2] = ["anthropic/", "qwen/"];

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct Tool<'a> {
    function: Offer<'a>,
}

pub fn head(head: Head) -> String {
    let dialect = head.send.dialect;
    let mut body = json!({ "model": head.route.model, "stream": true });
    if dialect != Dialect::Mistral {
        body["stream_options"] = json!({ "include_usage": true });
    }
    if let Some(limit) = head.max_tokens {
        body[if dialect == Dialect::Openai { "max_completion_tokens" } else { "max_tokens" }] = limit.into();
    }
    match (head.effort(), dialect) {
        (None, _) => {}
        (Some(effort), Dialect::Openrouter) => body["reasoning"] = json!({ "effort": effort }),
        (Some("none"), Dialect::Deepseek) => body["thinking"] = json!({ "type": "disabled" }),
        (Some(effort), Dialect::Deepseek) => {
            (body["thinking"], body["reasoning_effort"]) = (json!({ "type": "enabled" }), effort.into());
        }
        (Some(effort), _) => body["reasoning_effort"] = effort.into(),
    }
    let mut system = json!({ "role": "system", "content": head.system });
    mark_for_cache(&mut system["content"], dialect, head.route);
    opening(&body, head.tools.into_iter().map(|function| Tool { function }), "messages") + &to_json(&system)
}

fn mark_for_cache(content: &mut Value, dialect: Dialect, route: &Route) {
    let model = route.model.trim_start_matches('~');
    if dialect != Dialect::Openrouter || !CACHE_ON_REQUEST.iter().any(|it| model.starts_with(it)) {
        return;
    }
    if content.is_string() {
        *content = json!([{ "type": "text", "text": content.take() }]);
    }
    let parts = content.as_array_mut().into_iter().flatten();
    if let Some(last) = parts.filter(|part| part["type"] == "text" && part["text"] != "").last() {
        last["cache_control"] = json!({ "type": "ephemeral" });
    }
}

pub fn items(prompt: &Prompt, is_last: bool) -> Vec<Value> {
    let dialect = prompt.send.dialect;
    let user = |messages: &mut Vec<Value>, content: Value| {
        if dialect == Dialect::Mistral && messages.last().is_some_and(|last| last["role"] == "tool") {
            messages.push(json!({ "role": "assistant", "content": "I have the results." }));
        }
        messages.push(json!({ "role": "user", "content": content }));
    };
    let mut messages = Vec::new();
    for turn in &prompt.turns {
        let said = match turn {
            Turn::User(text) => {
                user(&mut messages, json!(text));
                continue;
            }
            Turn::Model(said) => said,
        };
        messages.push(assistant(said, dialect));
        let result = |it: &Exchange| json!({ "role": "tool", "tool_call_id": it.id, "content": it.marked_result() });
        messages.extend(said.calls.iter().map(result));
        // A tool's message can hold only text.
        let shown = |it: &Exchange| {
            let image = json!({ "type": "image_url", "image_url": { "url": it.image_url()? } });
            Some([json!({ "type": "text", "text": it.result }), image])
        };
        let images: Vec<Value> = said.calls.iter().filter_map(shown).flatten().collect();
        if !images.is_empty() {
            user(&mut messages, images.into());
        }
    }
    if let Some(last) = messages.last_mut().filter(|_| is_last) {
        mark_for_cache(&mut last["content"], dialect, prompt.route);
    }
    messages
}

fn assistant(said: &Said, dialect: Dialect) -> Value {
    let extra = |id: &str| said.reasoning?.extras.get(id).cloned();
    let call = |(index, it): (usize, &Exchange)| {
        let mut call =
            json!({ "id": it.id, "type": "function", "function": { "name": it.call.name, "arguments": it.arguments } });
        // Gemini signs, and checks, only the first call of a reply.
        let unsigned = || {
            (dialect == Dialect::Gemini && index == 0).then(|| json!({ "google": { "thought_signature": UNSIGNED } }))
        };
        extra(&it.call.id).or_else(unsigned).into_iter().for_each(|extra| call["extra_content"] = extra);
        call
    };
    let own = said.reasoning;
    // These require the field on every turn of a conversation with tools, even one that another model served.
    let required = matches!(dialect, Dialect::Deepseek | Dialect::Moonshot).then_some("");
    let optional = [
        ("tool_calls", (!said.calls.is_empty()).then(|| said.calls.iter().enumerate().map(call).collect())),
        ("reasoning_content", own.and_then(|own| own.content.as_deref()).or(required).map(Value::from)),
        ("reasoning_details", own.filter(|own| !own.details.is_empty()).map(|own| json!(own.details))),
        ("reasoning", own.and_then(|own| own.text.as_deref()).map(Value::from)),
        ("extra_content", extra("")),
    ];
    let always = [("role", json!("assistant")), ("content", json!(said.text))];
    always.into_iter().chain(optional.into_iter().filter_map(|(key, value)| Some((key, value?)))).collect()
}
