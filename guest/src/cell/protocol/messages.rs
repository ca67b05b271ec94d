//! Anthropic's Messages.

use serde::Serialize;
use serde_json::{Map, Value, json};
use teamcell_contract::{Call, Failure, Usage};

use super::{
    prompt::{Exchange, Head, Prompt, Said, Turn, opening},
    received::{Chunk, Coming, Received, each, number, refusal, word},
};
use crate::cell::offer::Schema;

/// The protocol requires a limit. Every Claude can write the first; the second is for other servers' models.
const CLAUDE_OUTPUT_TOKENS: u32 = 32_000;
const OTHER_OUTPUT_TOKENS: u32 = 8192;
/// Models from before 4.6 take a budget for thinking, and no effort.
const BUDGETED: [&str; 4] = ["claude-3", "-4-1", "-4-5", "-4-2025"];
const LEAST_BUDGET: u32 = 1024;

#[derive(Serialize)]
struct Tool<'a> {
    name: &'a str,
    description: &'a str,
    input_schema: Schema<'a>,
}

pub fn head(head: Head) -> String {
    let model = &head.route.model;
    let limit =
        head.max_tokens.unwrap_or(if model.contains("claude") { CLAUDE_OUTPUT_TOKENS } else { OTHER_OUTPUT_TOKENS });
    let mut body =
        json!({ "model": model, "stream": true, "max_tokens": limit, "cache_control": { "type": "ephemeral" } });
    match head.effort() {
        None => {}
        Some("none") => body["thinking"] = json!({ "type": "disabled" }),
        Some(effort) if BUDGETED.iter().any(|part| model.contains(part)) => {
            let eighths = match effort {
                "minimal" | "low" => 1,
                "medium" => 2,
                _ => 4,
            };
            if limit > LEAST_BUDGET {
                body["thinking"] =
                    json!({ "type": "enabled", "budget_tokens": (limit / 8 * eighths).max(LEAST_BUDGET) });
            }
        }
        Some(effort) => {
            body["thinking"] = json!({ "type": "adaptive" });
            body["output_config"] = json!({ "effort": if effort == "minimal" { "low" } else { effort } });
        }
    }

    if !head.system.trim().is_empty() {
        body["system"] = head.system.into();
    }
    let tools =
        head.tools.iter().map(|it| Tool { name: it.name, description: &it.description, input_schema: it.parameters });
    opening(&body, tools, "messages")
}

pub fn items(prompt: &Prompt) -> Vec<Value> {
    // The two sides take turns, so a notice joins the results before it.
    let mut messages: Vec<(&str, Vec<Value>)> = Vec::new();
    let mut add = |role, blocks: Vec<Value>| match messages.last_mut() {
        Some((last, earlier)) if *last == role => earlier.extend(blocks),
        _ => messages.extend((!blocks.is_empty()).then_some((role, blocks))),
    };
    for turn in &prompt.turns {
        match turn {
            Turn::User(said) => add("user", Vec::from_iter(text(said))),
            Turn::Model(said) => {
                add("assistant", blocks(said));
                add("user", said.calls.iter().map(result).collect());
            }
        }
    }
    messages.into_iter().map(|(role, content)| json!({ "role": role, "content": content })).collect()
}

/// A block without text is refused.
fn text(text: &str) -> Option<Value> {
    (!text.trim().is_empty()).then(|| json!({ "type": "text", "text": text }))
}

fn blocks(said: &Said) -> Vec<Value> {
    let call = |it: &Exchange| {
        let input: Value = serde_json::from_str(&it.arguments).unwrap_or_default();
        json!({ "type": "tool_use", "id": it.id, "name": it.call.name, "input": input })
    };
    let Some(own) = said.reasoning.filter(|own| !own.blocks.is_empty()) else {
        return text(said.text).into_iter().chain(said.calls.iter().map(call)).collect();
    };
    let whole = |block: &Value| match block["type"].as_str()? {
        "text" => text(block["text"].as_str()?),
        "tool_use" => said.exchange(&block["id"]).map(call),
        "thinking" | "redacted_thinking" => Some(block.clone()),
        _ => None,
    };
    own.blocks.iter().filter_map(whole).collect()
}

fn result(it: &Exchange) -> Value {
    let image = it.image.map(|image| {
        json!({ "type": "image", "source": { "type": "base64", "media_type": image.media_type, "data": image.data } })
    });
    let said = text(&it.result).or_else(|| text("(no output)"));
    let content: Vec<Value> = said.into_iter().chain(image).collect();
    json!({ "type": "tool_result", "tool_use_id": it.id, "is_error": it.is_error, "content": content })
}

pub fn read(reply: &mut Received, event: &Chunk) -> Result<(), Failure> {
    refusal([event.get("error")])?;
    match event.get("type").as_str().unwrap_or_default() {
        "message_start" => start(reply, event.get("message")),
        "content_block_start" => open(reply, event.get("index").as_u64(), event.get("content_block")),
        "content_block_delta" => extend(reply, event.get("index").as_u64(), event.get("delta")),
        "message_delta" => {
            reply.stop = word(event.get("delta").get("stop_reason")).map(Into::into).or(reply.stop.take());
            charge(reply, event.get("usage"));
        }
        "message_stop" => close(reply),
        // A server that does not stream sends the whole message at once.
        "message" => {
            start(reply, event);
            each(event.get("content")).for_each(|block| open(reply, None, block));
            reply.stop = word(event.get("stop_reason")).map(Into::into);
            close(reply);
        }
        _ => {}
    }
    Ok(())
}

fn start(reply: &mut Received, message: &Chunk) {
    reply.is_open = true;
    reply.name_model(message.get("model"));
    charge(reply, message.get("usage"));
}

/// Each count is a running total, and one that is left out stands as it was. `input_tokens` is only the fresh part.
fn charge(reply: &mut Received, reported: &Chunk) {
    let (earlier, count) = (reply.usage, |key: &str, earlier: u64| number(reported.get(key)).max(earlier));
    let fresh =
        count("input_tokens", earlier.input.saturating_sub(earlier.cached_input).saturating_sub(earlier.cache_write));
    let cached_input = count("cache_read_input_tokens", earlier.cached_input);
    let cache_write = count("cache_creation_input_tokens", earlier.cache_write);
    let input = fresh.saturating_add(cached_input).saturating_add(cache_write);
    let reasoning = number(reported.get("output_tokens_details").get("thinking_tokens")).max(earlier.reasoning);
    let output = count("output_tokens", earlier.output);
    reply.charge(Usage { input, output, cached_input, cache_write, reasoning, estimated: false }, reported);
}

fn open(reply: &mut Received, index: Option<u64>, block: &Chunk) {
    let Some(mut kept) = block.as_object().map(Map::from) else { return };
    reply.items += 1;
    reply.item_bytes += block.to_string().len();
    if block.get("type").as_str() == Some("tool_use") {
        let [id, name] = ["id", "name"].map(|key| word(block.get(key)).unwrap_or_default().into());
        let input = kept.shift_remove("input").filter(|input| *input != json!({}));
        let call = Call { id, name, arguments: input.map(|input| input.to_string()).unwrap_or_default() };
        reply.calls.push(Coming { index, call, extra: None });
    }
    kept.insert("index".into(), index.into());
    reply.reasoning.blocks.push(kept.into());
}

fn extend(reply: &mut Received, index: Option<u64>, delta: &Chunk) {
    if let (Some(more), Some(coming)) =
        (word(delta.get("partial_json")), reply.calls.iter_mut().rfind(|it| it.index == index))
    {
        coming.call.arguments.push_str(more);
        reply.bytes += more.len();
    }
    let Some(block) = reply.reasoning.blocks.iter_mut().rfind(|block| block["index"].as_u64() == index) else { return };
    for (key, more) in
        ["text", "thinking", "signature"].into_iter().filter_map(|key| Some((key, delta.get(key).as_str()?)))
    {
        reply.bytes += more.len();
        match &mut block[key] {
            Value::String(so_far) => so_far.push_str(more),
            absent => *absent = more.into(),
        }
    }
}

fn close(reply: &mut Received) {
    let blocks = &mut reply.reasoning.blocks;
    blocks.iter_mut().filter_map(Value::as_object_mut).for_each(|block| drop(block.shift_remove("index")));
    reply.content =
        blocks.iter().filter(|block| block["type"] == "text").filter_map(|block| block["text"].as_str()).collect();
    if !blocks.iter().any(|block| block["type"] == "thinking" || block["type"] == "redacted_thinking") {
        blocks.clear();
    }
    (reply.is_open, reply.is_over) = (false, true);
}
