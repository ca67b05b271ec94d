//! A chat-completions reply, as servers really stream it.

use serde::de::IgnoredAny;
use serde_json::Value;
use teamcell_contract::{Failure, Usage};

use super::received::{Coming, Received, each, number, refusal, word};

pub fn read(reply: &mut Received, chunk: &Value) -> Result<(), Failure> {
    let choice = &chunk["choices"][0];
    // Moonshot puts it in the choice, and Groq under a key of its own.
    for reported in
        [&chunk["x_groq"]["usage"], &choice["usage"], &chunk["usage"]].into_iter().filter(|it| it.is_object())
    {
        reply.charge(usage(reported), reported);
    }
    refusal([&chunk["error"], &choice["error"]])?;
    reply.name_model(&chunk["model"]);
    reply.stop = word(&choice["finish_reason"]).map(Into::into).or(reply.stop.take());

    // A server that does not stream sends the whole `message` at once.
    let delta = choice.get("delta").unwrap_or(&choice["message"]);
    reply.refused |= word(&delta["refusal"]).is_some();
    // Mistral's reasoning models send a list of parts, of which only those with `text` are the answer.
    let parts = each(&delta["content"]).map(|part| &part["text"]);
    parts.chain([&delta["content"], &delta["refusal"]]).for_each(|text| reply.say(text));
    if let Some(text) = delta["reasoning_content"].as_str() {
        reply.reasoning.content.get_or_insert_default().push_str(text);
        reply.bytes += text.len();
    } else if let Some(text) = word(&delta["reasoning"]).filter(|_| each(&delta["reasoning_details"]).next().is_none())
    {
        reply.reasoning.text.get_or_insert_default().push_str(text);
        reply.bytes += text.len();
    }
    if delta["extra_content"].is_object() {
        reply.reasoning.extras.insert(String::new(), delta["extra_content"].clone());
    }
    each(&delta["reasoning_details"]).for_each(|detail| take_detail(reply, detail));
    each(&delta["tool_calls"]).for_each(|fragment| take_fragment(reply, fragment));
    Ok(())
}

fn usage(reported: &Value) -> Usage {
    let (input, written) = (number(&reported["prompt_tokens"]), number(&reported["completion_tokens"]));
    // Gemini and xAI count reasoning in the total alone.
    let output = written.max(number(&reported["total_tokens"]).saturating_sub(input));
    let details = &reported["prompt_tokens_details"];
    let cached = [&details["cached_tokens"], &reported["prompt_cache_hit_tokens"], &reported["cached_tokens"]];
    Usage {
        input,
        output,
        cached_input: cached.map(number).into_iter().max().unwrap_or(0).min(input),
        cache_write: number(&details["cache_write_tokens"]).min(input),
        reasoning: number(&reported["completion_tokens_details"]["reasoning_tokens"]).max(output - written),
        estimated: false,
    }
}

/// OpenRouter streams one block of reasoning in pieces, and wants it back whole, with its signature.
fn take_detail(reply: &mut Received, detail: &Value) {
    let Some(fields) = detail.as_object() else { return };
    reply.bytes += fields.values().filter_map(Value::as_str).map(str::len).sum::<usize>();
    let same_block = |last: &&mut Value| {
        last["type"] == detail["type"] && last["index"] == detail["index"] && !fields.contains_key("data")
    };
    let Some(block) = reply.reasoning.details.last_mut().filter(same_block) else {
        return reply.reasoning.details.push(detail.clone());
    };
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_null() && **value != "") {
        match (&mut block[key], value) {
            (Value::String(text), Value::String(more)) if key == "text" || key == "summary" => text.push_str(more),
            (field, _) => *field = value.clone(),
        }
    }
}

/// Servers number parallel calls in different ways: from 0 or from 1, all as 0, or not at all. Some repeat the id
/// and the name in every fragment, some send them once, and some send no id.
fn take_fragment(reply: &mut Received, fragment: &Value) {
    let (index, id, name) = (fragment["index"].as_u64(), word(&fragment["id"]), word(&fragment["function"]["name"]));
    let arguments = match &fragment["function"]["arguments"] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        whole => whole.to_string(),
    };
    reply.bytes += arguments.len() + id.map_or(0, str::len) + name.map_or(0, str::len);
    let same_index = |at: &Option<u64>| index.is_none() || *at == index;
    let by_id = reply.calls.iter().rposition(|it| Some(it.call.id.as_str()) == id && same_index(&it.index));
    let latest = reply.calls.iter().rposition(|it| same_index(&it.index));
    let continued = by_id.or(latest).filter(|&at| {
        let call = &reply.calls[at].call;
        let Some(name) = name.filter(|_| !call.name.is_empty()) else { return true };
        let other_id = id.is_some_and(|id| !call.id.is_empty() && id != call.id);
        let is_whole = || serde_json::from_str::<IgnoredAny>(&call.arguments).is_ok();
        let opens = arguments.trim_start().starts_with('{') || (id.is_none() && index.is_none());
        !other_id && name == call.name && !(opens && is_whole())
    });
    // A fragment with neither id nor name can only go on with the last call, whatever its number.
    let stray = reply.calls.len().checked_sub(1).filter(|_| id.is_none() && name.is_none());
    let at = continued.or(stray).unwrap_or_else(|| {
        reply.calls.push(Coming { index, ..Coming::default() });
        reply.calls.len() - 1
    });
    let call = &mut reply.calls[at].call;
    for (field, value) in [(&mut call.id, id), (&mut call.name, name)] {
        if field.is_empty() {
            *field = value.unwrap_or_default().into();
        }
    }
    call.arguments.push_str(&arguments);
    if let Some(extra) = fragment.get("extra_content").filter(|extra| extra.is_object()) {
        reply.bytes += extra.to_string().len();
        reply.calls[at].extra = Some(extra.clone());
    }
}
