//! A chat-completions request.

use std::{borrow::Cow, collections::BTreeMap};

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

#[derive(Serialize)]
struct Settings<'a> {
    model: &'a str,
    stream: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stream_options: Option<StreamOptions>,
    #[serde(flatten)]
    more: Fields,
}

#[derive(Serialize)]
struct StreamOptions {
    include_usage: bool,
}

/// It borrows its text, which is most of a request.
#[derive(Serialize)]
pub struct Message<'a> {
    role: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<&'a str>,
    content: Content<'a>,
    #[serde(flatten)]
    more: Fields,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content<'a> {
    Text(Cow<'a, str>),
    Parts(Vec<Value>),
}

/// The keys that only some requests or messages have.
type Fields = BTreeMap<&'static str, Value>;

pub fn head(head: Head) -> String {
    let dialect = head.send.dialect;
    let limit = if dialect == Dialect::Openai { "max_completion_tokens" } else { "max_tokens" };
    let mut more = Fields::from_iter(head.max_tokens.map(|tokens| (limit, tokens.into())));
    match (head.effort(), dialect) {
        (None, _) => {}
        (Some(effort), Dialect::Openrouter) => more.extend([("reasoning", json!({ "effort": effort }))]),
        (Some("none"), Dialect::Deepseek) => more.extend([("thinking", json!({ "type": "disabled" }))]),
        (Some(effort), Dialect::Deepseek) => {
            more.extend([("thinking", json!({ "type": "enabled" })), ("reasoning_effort", effort.into())]);
        }
        (Some(effort), _) => more.extend([("reasoning_effort", effort.into())]),
    }
    let stream_options = (dialect != Dialect::Mistral).then_some(StreamOptions { include_usage: true });
    let settings = Settings { model: &head.route.model, stream: true, stream_options, more };
    let mut system = Message::text("system", head.system);
    system.content.mark_for_cache(dialect, head.route);
    opening(&settings, head.tools.into_iter().map(|function| Tool { function }), "messages") + &to_json(&system)
}

impl<'a> Message<'a> {
    fn text(role: &'static str, text: impl Into<Cow<'a, str>>) -> Self {
        Self { role, tool_call_id: None, content: Content::Text(text.into()), more: Fields::default() }
    }
}

impl Content<'_> {
    fn mark_for_cache(&mut self, dialect: Dialect, route: &Route) {
        let model = route.model.trim_start_matches('~');
        if dialect != Dialect::Openrouter || !CACHE_ON_REQUEST.iter().any(|it| model.starts_with(it)) {
            return;
        }
        let mut parts = match self {
            Self::Text(text) => vec![json!({ "type": "text", "text": text })],
            Self::Parts(parts) => std::mem::take(parts),
        };
        if let Some(last) = parts.iter_mut().rfind(|part| part["type"] == "text" && part["text"] != "") {
            last["cache_control"] = json!({ "type": "ephemeral" });
        }
        *self = Self::Parts(parts);
    }
}

pub fn items<'a>(prompt: &'a Prompt, is_last: bool) -> Vec<Message<'a>> {
    let dialect = prompt.send.dialect;
    let user = |messages: &mut Vec<Message<'a>>, content| {
        if dialect == Dialect::Mistral && messages.last().is_some_and(|last| last.role == "tool") {
            messages.push(Message::text("assistant", "I have the results."));
        }
        messages.push(Message { content, ..Message::text("user", "") });
    };
    let mut messages = Vec::new();
    for turn in &prompt.turns {
        let said = match turn {
            Turn::User(text) => {
                user(&mut messages, Content::Text((*text).into()));
                continue;
            }
            Turn::Model(said) => said,
        };
        messages.push(assistant(said, dialect));
        let result =
            |it: &'a Exchange| Message { tool_call_id: Some(&it.id), ..Message::text("tool", it.marked_result()) };
        messages.extend(said.calls.iter().map(result));
        // A tool's message can hold only text.
        let shown = |it: &Exchange| {
            let image = json!({ "type": "image_url", "image_url": { "url": it.image_url()? } });
            Some([json!({ "type": "text", "text": it.result }), image])
        };
        let images: Vec<Value> = said.calls.iter().filter_map(shown).flatten().collect();
        if !images.is_empty() {
            user(&mut messages, Content::Parts(images));
        }
    }
    if let Some(last) = messages.last_mut().filter(|_| is_last) {
        last.content.mark_for_cache(dialect, prompt.route);
    }
    messages
}

fn assistant<'a>(said: &Said<'a>, dialect: Dialect) -> Message<'a> {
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
    let more = optional.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    Message { more, ..Message::text("assistant", said.text) }
}
