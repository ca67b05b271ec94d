//! OpenAI's Responses. Nothing is stored at the provider, so each request holds the whole conversation.

use serde::Serialize;
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use teamcell_contract::{Call, Failure, Usage};

use super::{
    prompt::{Exchange, Head, Prompt, Said, Turn, opening},
    received::{Chunk, Coming, Received, each, number, refusal, word},
};
use crate::cell::offer::Offer;

const LEAST_OUTPUT_TOKENS: u32 = 16;

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct Tool<'a> {
    #[serde(flatten)]
    offer: Offer<'a>,
    /// Unless this is false, optional parameters can become required.
    strict: bool,
}

pub fn head(head: Head) -> String {
    let key = format!("{:x}", Sha256::new().chain_update(head.system).chain_update(head.task).finalize());
    let mut body = json!({
        "model": head.route.model,
        "stream": true,
        "store": false,
        "include": ["reasoning.encrypted_content"],
        "prompt_cache_key": key[..32],
        "instructions": head.system,
    });
    if let Some(limit) = head.max_tokens {
        body["max_output_tokens"] = limit.max(LEAST_OUTPUT_TOKENS).into();
    }
    if let Some(effort) = head.effort() {
        body["reasoning"] = json!({ "effort": effort });
    }
    opening(&body, head.tools.into_iter().map(|offer| Tool { offer, strict: false }), "input")
}

pub fn items(prompt: &Prompt) -> Vec<Value> {
    let items = |turn: &Turn| match turn {
        Turn::User(text) => vec![json!({ "type": "message", "role": "user", "content": text })],
        Turn::Model(said) => output(said).into_iter().chain(said.calls.iter().map(result)).collect(),
    };
    prompt.turns.iter().flat_map(items).collect()
}

fn output(said: &Said) -> Vec<Value> {
    let filled = |mut item: Value, it: &Exchange| {
        (item["call_id"], item["name"], item["arguments"]) = (json!(it.id), json!(it.call.name), json!(it.arguments));
        item
    };
    if let Some(own) = said.reasoning.filter(|own| !own.items.is_empty()) {
        let whole = |item: &Value| match item["type"].as_str() {
            Some("function_call") => said.exchange(&item["call_id"]).map(|it| filled(item.clone(), it)),
            _ => Some(item.clone()),
        };
        return own.items.iter().filter_map(whole).collect();
    }
    let text =
        (!said.text.trim().is_empty()).then(|| json!({ "type": "message", "role": "assistant", "content": said.text }));
    text.into_iter().chain(said.calls.iter().map(|it| filled(json!({ "type": "function_call" }), it))).collect()
}

fn result(it: &Exchange) -> Value {
    let with_image =
        |url| json!([{ "type": "input_text", "text": it.result }, { "type": "input_image", "image_url": url }]);
    let output = it.image_url().map_or_else(|| json!(it.marked_result()), with_image);
    json!({ "type": "function_call_output", "call_id": it.id, "output": output })
}

/// Only whole items count. Their deltas are measured, for a reply that breaks off.
pub fn read(reply: &mut Received, event: &Chunk) -> Result<(), Failure> {
    match event.get("type").as_str().unwrap_or_default() {
        "response.output_item.done" => take_item(reply, event.get("item")),
        "response.completed" | "response.incomplete" | "response.failed" => end(reply, event.get("response"))?,
        "error" => refusal([event.get("error"), event])?,
        // A server that does not stream sends the whole response at once.
        _ if event.get("output").is_array() => end(reply, event)?,
        _ => {
            refusal([event.get("error")])?;
            reply.count(event.get("delta"));
        }
    }
    Ok(())
}

fn end(reply: &mut Received, response: &Chunk) -> Result<(), Failure> {
    let (reported, details) = (response.get("usage"), response.get("usage").get("input_tokens_details"));
    let usage = Usage {
        input: number(reported.get("input_tokens")),
        output: number(reported.get("output_tokens")),
        cached_input: number(details.get("cached_tokens")),
        cache_write: number(details.get("cache_write_tokens")),
        reasoning: number(reported.get("output_tokens_details").get("reasoning_tokens")),
        estimated: false,
    };
    reply.charge(usage, reported);
    refusal([response.get("error")])?;
    // An item that was cut off may be in this list alone.
    each(response.get("output")).skip(reply.items).for_each(|item| take_item(reply, item));
    reply.name_model(response.get("model"));
    let unfinished = word(response.get("incomplete_details").get("reason"))
        .filter(|_| response.get("status").as_str() != Some("completed"));
    (reply.stop, reply.is_over) = (unfinished.or(word(response.get("status"))).map(Into::into), true);
    Ok(())
}

fn take_item(reply: &mut Received, item: &Chunk) {
    let Some(mut kept) = item.as_object().map(Map::from) else { return };
    reply.items += 1;
    reply.item_bytes += item.to_string().len();
    match item.get("type").as_str() {
        Some("message") => {
            for part in each(item.get("content")) {
                reply.refused |= part.get("type").as_str() == Some("refusal");
                reply.content.push_str(word(part.get("text")).or(word(part.get("refusal"))).unwrap_or_default());
            }
        }
        Some("function_call") => {
            let [id, name, arguments] =
                ["call_id", "name", "arguments"].map(|key| word(item.get(key)).unwrap_or_default().into());
            reply.calls.push(Coming { call: Call { id, name, arguments }, ..Coming::default() });
            kept.shift_remove("arguments");
        }
        // With nothing stored, an id alone names nothing that the provider could find.
        Some("reasoning")
            if word(item.get("encrypted_content")).is_some() || each(item.get("content")).next().is_some() => {}
        _ => return,
    }
    reply.reasoning.items.push(kept.into());
}
