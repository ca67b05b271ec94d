//! A chat-completions request. The history is rendered anew for each destination, since what one provider requires
//! another refuses.

use serde_json::{Map, Value, json};
use teamcell_contract::{Call, Dialect, Entry, ExtraTool, Reply, Request, Route, Start};

use super::ending::Endings;
use crate::cell::arguments;

const SHED: &str = "[This result was dropped to fit the context. If you need it, ask again for a smaller part.]";

pub fn body(start: &Start, catalog: &[ExtraTool], route: &Route, send: &Request) -> Value {
    let mut body = json!({
        "model": route.model,
        "messages": messages(start, route, send),
        "stream": true,
        "stream_options": { "include_usage": true },
    });
    let own = catalog.iter().map(|tool| (&tool.name, &tool.description, &tool.parameters));
    let extra = start.extra_tools.iter().map(|tool| (&tool.name, &tool.description, &tool.parameters));
    let tools = own.chain(extra).map(|(name, description, parameters)| {
        json!({ "type": "function", "function": { "name": name, "description": description, "parameters": parameters } })
    });
    let tools: Vec<Value> = tools.collect();
    // Some servers refuse an empty list.
    if !tools.is_empty() {
        body["tools"] = tools.into();
    }
    if let Some(limit) = start.max_tokens.filter(|limit| *limit > 0) {
        body[if send.dialect == Dialect::Openai { "max_completion_tokens" } else { "max_tokens" }] = limit.into();
    }
    if let Some(effort) = route.effort.as_deref() {
        let effort = if effort == "off" { "none" } else { effort };
        match send.dialect {
            Dialect::Openrouter => body["reasoning"] = json!({ "effort": effort }),
            Dialect::Deepseek if effort == "none" => body["thinking"] = json!({ "type": "disabled" }),
            Dialect::Deepseek => {
                body["thinking"] = json!({ "type": "enabled" });
                body["reasoning_effort"] = effort.into();
            }
            _ => body["reasoning_effort"] = effort.into(),
        }
    }
    body
}

fn messages(start: &Start, route: &Route, send: &Request) -> Vec<Value> {
    let user = |text: &str| json!({ "role": "user", "content": text });
    let mut messages = vec![json!({ "role": "system", "content": start.system }), user(&start.prompt)];
    let mut results = 0;
    for entry in &start.history {
        match entry {
            Entry::Reply(reply) => {
                messages.push(assistant(reply, route, send.dialect));
                messages.extend(start.reminder(reply).map(user));
            }
            Entry::ToolEnd(result) => {
                results += 1;
                let content = match &result.content {
                    _ if results <= send.shed => SHED.into(),
                    content if result.is_error => format!("Error: {content}"),
                    content => content.clone(),
                };
                messages.push(json!({ "role": "tool", "tool_call_id": result.id, "content": content }));
            }
            Entry::Message { text } | Entry::Notice { text } => messages.push(user(text)),
            _ => {}
        }
    }
    messages
}

fn assistant(reply: &Reply, route: &Route, dialect: Dialect) -> Value {
    let mut message = json!({ "role": "assistant", "content": reply.content });
    if !reply.calls.is_empty() {
        message["tool_calls"] = reply.calls.iter().map(tool_call).collect();
    }
    let own = reply.reasoning.as_ref().filter(|reasoning| reasoning.provider == route.provider);
    // DeepSeek requires the field on every turn of a conversation with tools, even one that another provider served.
    let content = own.and_then(|own| own.content.as_deref()).or((dialect == Dialect::Deepseek).then_some(""));
    if let Some(content) = content {
        message["reasoning_content"] = content.into();
    }
    if let Some(own) = own.filter(|own| !own.details.is_empty()) {
        message["reasoning_details"] = own.details.clone().into();
    }
    message
}

/// Servers parse the arguments in a history, and refuse the whole request over one that is not a JSON object.
fn tool_call(call: &Call) -> Value {
    let mended = arguments::mend(&call.arguments, &json!({ "type": "object" }));
    let arguments = if serde_json::from_str::<Map<String, Value>>(&mended).is_ok() { &mended } else { "{}" };
    json!({ "id": call.id, "type": "function", "function": { "name": call.name, "arguments": arguments } })
}
