//! A chat-completions reply, as servers really stream it.

use serde::de::IgnoredAny;
use serde_json::Value;
use teamcell_contract::{Failure, Usage};

use super::received::{Chunk, Coming, Received, each, number, refusal, word};

pub fn read(reply: &mut Received, chunk: &Chunk) -> Result<(), Failure> {
    let choice = chunk.get("choices").get(0);
    // Moonshot puts it in the choice, and Groq under a key of its own.
    for reported in [chunk.get("x_groq").get("usage"), choice.get("usage"), chunk.get("usage")]
        .into_iter()
        .filter(|it| it.is_object())
    {
        reply.charge(usage(reported), reported);
    }
    refusal([chunk.get("error"), choice.get("error")])?;
    reply.name_model(chunk.get("model"));
    reply.stop = word(choice.get("finish_reason")).map(Into::into).or(reply.stop.take());

    // A server that does not stream sends the whole `message` at once.
    let delta = Some(choice.get("delta")).filter(|delta| !delta.is_null()).unwrap_or(choice.get("message"));
    reply.refused |= word(delta.get("refusal")).is_some();
    // Mistral's reasoning models send a list of parts, of which only those with `text` are the answer.
    let parts = each(delta.get("content")).map(|part| part.get("text"));
    parts.chain([delta.get("content"), delta.get("refusal")]).for_each(|text| reply.say(text));
    if let Some(text) = delta.get("reasoning_content").as_str() {
        reply.reasoning.content.get_or_insert_default().push_str(text);
        reply.bytes += text.len();
    } else if let Some(text) =
        word(delta.get("reasoning")).filter(|_| each(delta.get("reasoning_details")).next().is_none())
    {
        reply.reasoning.text.get_or_insert_default().push_str(text);
        reply.bytes += text.len();
    }
    if delta.get("extra_content").is_object() {
        reply.reasoning.extras.insert(String::new(), delta.get("extra_content").into());
    }
    each(delta.get("reasoning_details")).for_each(|detail| take_detail(reply, &detail.into()));
    each(delta.get("tool_calls")).for_each(|fragment| take_fragment(reply, fragment));
    Ok(())
}

fn usage(reported: &Chunk) -> Usage {
    let (input, written) = (number(reported.get("prompt_tokens")), number(reported.get("completion_tokens")));
    // Gemini and xAI count reasoning in the total alone.
    let output = written.max(number(reported.get("total_tokens")).saturating_sub(input));
    let details = reported.get("prompt_tokens_details");
    let cached = [details.get("cached_tokens"), reported.get("prompt_cache_hit_tokens"), reported.get("cached_tokens")];
    Usage {
        input,
        output,
        cached_input: cached.map(number).into_iter().max().unwrap_or(0).min(input),
        cache_write: number(details.get("cache_write_tokens")).min(input),
        reasoning: number(reported.get("completion_tokens_details").get("reasoning_tokens")).max(output - written),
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
fn take_fragment(reply: &mut Received, fragment: &Chunk) {
    let (index, id, name) =
        (fragment.get("index").as_u64(), word(fragment.get("id")), word(fragment.get("function").get("name")));
    let arguments = match fragment.get("function").get("arguments") {
        Chunk::Null => String::new(),
        Chunk::Str(text) => text.to_string(),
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
    if let Some(extra) = Some(fragment.get("extra_content")).filter(|extra| extra.is_object()) {
        reply.bytes += extra.to_string().len();
        reply.calls[at].extra = Some(extra.into());
    }
}
