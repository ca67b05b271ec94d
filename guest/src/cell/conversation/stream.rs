//! Puts a reply together from its chunks. Nothing in it counts until the provider says that the reply is finished.

use std::collections::BTreeSet;

use serde::de::IgnoredAny;
use serde_json::Value;
use teamcell_contract::{Bytes, Call, Ending, Event, Failure, Reasoning, Reply, Usage};

use crate::{team::spending::Estimates, text::excerpt};

const MAX_REPLY_BYTES: usize = 16 << 20;
const MAX_CALLS: usize = 256;

/// The values of `finish_reason`. After any other, the request is made again.
const WHOLE: [&str; 8] =
    ["stop", "tool_calls", "function_call", "end_turn", "stop_sequence", "tool_use", "eos", "eos_token"];
const CUT_OFF: [&str; 3] = ["length", "max_tokens", "model_length"];
const REFUSED: [&str; 4] = ["content_filter", "refusal", "safety", "sensitive"];

#[derive(Default)]
pub struct Stream {
    content: String,
    refused: bool,
    reasoning: Reasoning,
    /// Each with the index that its server gave it, if any.
    calls: Vec<(Option<u64>, Call)>,
    finish_reason: Option<String>,
    served_model: Option<String>,
    usage: Option<Usage>,
    failure: Option<Failure>,
    request_bytes: usize,
    reply_bytes: usize,
}

impl Stream {
    pub fn new(provider: String, request_bytes: usize) -> Self {
        Self { reasoning: Reasoning { provider, ..Reasoning::default() }, request_bytes, ..Self::default() }
    }

    /// Returns whether the reply is over.
    pub fn take(&mut self, data: &str) -> bool {
        match data.trim() {
            "" => {}
            "[DONE]" => return true,
            data => self.failure = self.failure.take().or_else(|| self.read(data).err()),
        }
        self.failure.is_some()
    }

    fn read(&mut self, data: &str) -> Result<(), Failure> {
        let chunk: Value = serde_json::from_str(data)
            .map_err(|_| Failure::coded("malformed", format!("the reply is not JSON: {}", excerpt(data, 200))))?;
        let choice = &chunk["choices"][0];
        let count = |key: &str| chunk["usage"][key].as_u64().unwrap_or(0);
        let usage = Usage { input: count("prompt_tokens"), output: count("completion_tokens"), estimated: false };
        self.usage = (usage.total() > 0).then_some(usage).or(self.usage);
        if let Some(error) = [&chunk["error"], &choice["error"]].into_iter().find(|error| !error.is_null()) {
            return Err(Failure { message: error.to_string(), ..Failure::default() });
        }
        self.served_model = word(&chunk["model"]).map(|model| excerpt(model, 200)).or(self.served_model.take());
        self.finish_reason = word(&choice["finish_reason"]).map(Into::into).or(self.finish_reason.take());

        // A server that does not stream sends the whole `message` at once.
        let delta = choice.get("delta").unwrap_or(&choice["message"]);
        self.refused |= word(&delta["refusal"]).is_some();
        // Mistral's reasoning models send a list of parts, of which only those with `text` are the answer.
        let parts = delta["content"].as_array().into_iter().flatten().map(|part| &part["text"]);
        for text in parts.chain([&delta["content"], &delta["refusal"]]).filter_map(word) {
            self.content.push_str(text);
            self.reply_bytes += text.len();
        }
        if let Some(text) = delta["reasoning_content"].as_str() {
            self.reasoning.content.get_or_insert_default().push_str(text);
            self.reply_bytes += text.len();
        }
        self.reply_bytes += word(&delta["reasoning"])
            .filter(|_| delta["reasoning_content"].is_null() && delta["reasoning_details"].is_null())
            .map_or(0, str::len);
        for detail in delta["reasoning_details"].as_array().into_iter().flatten() {
            self.take_detail(detail);
        }
        for fragment in delta["tool_calls"].as_array().into_iter().flatten() {
            self.take_fragment(fragment);
        }
        if self.reply_bytes > MAX_REPLY_BYTES || self.calls.len() > MAX_CALLS {
            let message = format!("the reply has more than {} MiB or {MAX_CALLS} tool calls", MAX_REPLY_BYTES >> 20);
            return Err(Failure::coded("invalid_request", message));
        }
        Ok(())
    }

    /// OpenRouter streams one block of reasoning in pieces, and wants it back whole, with its signature.
    fn take_detail(&mut self, detail: &Value) {
        let Some(fields) = detail.as_object() else { return };
        self.reply_bytes += fields.values().filter_map(Value::as_str).map(str::len).sum::<usize>();
        let same_block = |last: &&mut Value| {
            last["type"] == detail["type"] && last["index"] == detail["index"] && !fields.contains_key("data")
        };
        let Some(block) = self.reasoning.details.last_mut().filter(same_block) else {
            return self.reasoning.details.push(detail.clone());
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
    fn take_fragment(&mut self, fragment: &Value) {
        let (index, id, name) =
            (fragment["index"].as_u64(), word(&fragment["id"]), word(&fragment["function"]["name"]));
        let arguments = match &fragment["function"]["arguments"] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            whole => whole.to_string(),
        };
        self.reply_bytes += arguments.len() + id.map_or(0, str::len) + name.map_or(0, str::len);
        let same_index = |at: &Option<u64>| index.is_none() || *at == index;
        let by_id = self.calls.iter().rposition(|(at, call)| Some(call.id.as_str()) == id && same_index(at));
        let latest = self.calls.iter().rposition(|(at, _)| same_index(at));
        let continued = by_id.or(latest).filter(|&at| {
            let call = &self.calls[at].1;
            let Some(name) = name.filter(|_| !call.name.is_empty()) else { return true };
            let other_id = id.is_some_and(|id| !call.id.is_empty() && id != call.id);
            let is_whole = || serde_json::from_str::<IgnoredAny>(&call.arguments).is_ok();
            let opens = arguments.trim_start().starts_with('{') || (id.is_none() && index.is_none());
            !other_id && name == call.name && !(opens && is_whole())
        });
        // A fragment with neither id nor name can only go on with the last call, whatever its number.
        let stray = self.calls.len().checked_sub(1).filter(|_| id.is_none() && name.is_none());
        let at = continued.or(stray).unwrap_or_else(|| {
            self.calls.push((index, Call::default()));
            self.calls.len() - 1
        });
        let call = &mut self.calls[at].1;
        for (field, value) in [(&mut call.id, id), (&mut call.name, name)] {
            if field.is_empty() {
                *field = value.unwrap_or_default().into();
            }
        }
        call.arguments.push_str(&arguments);
    }

    /// `interruption` is why the host stopped reading. `serial` is unique to this reply within its conversation.
    pub fn finish(self, interruption: Option<Failure>, serial: usize) -> Event {
        let estimate = Usage::estimate(Bytes { input: self.request_bytes as u64, output: self.reply_bytes as u64 });
        // A provider charges for what it has sent, however the reply ends. One that sent nothing has refused.
        let usage = self.usage.or((self.reply_bytes > 0).then_some(estimate)).unwrap_or_default();
        let fail = |failure| Event::Failure { failure, usage, bytes: None };
        let ending = match (self.failure, self.finish_reason.map(|reason| reason.to_lowercase()).as_deref()) {
            (Some(failure), _) => return fail(failure),
            (_, None) => {
                let early = || Failure::coded("truncated", "the reply ended before it was finished");
                return fail(interruption.unwrap_or_else(early));
            }
            (_, Some(reason)) if CUT_OFF.contains(&reason) => Ending::CutOff,
            (_, Some(reason)) if self.refused || REFUSED.contains(&reason) => Ending::Refused,
            (_, Some(reason)) if WHOLE.contains(&reason) => Ending::Whole,
            (_, Some(reason)) => {
                let message = format!("the provider broke off the reply ({})", excerpt(reason, 100));
                return fail(Failure::coded("truncated", message));
            }
        };
        let mut calls: Vec<Call> = self.calls.into_iter().map(|(_, call)| call).collect();
        calls.retain(|call| ending == Ending::Whole && !call.name.is_empty());
        let mut ids = BTreeSet::new();
        for (number, call) in calls.iter_mut().enumerate() {
            if call.id.is_empty() || !ids.insert(call.id.clone()) {
                call.id = format!("call_{serial}_{number}");
            }
        }
        let reasoning = Some(self.reasoning).filter(|said| said.content.is_some() || !said.details.is_empty());
        Event::Turn {
            usage: self.usage.unwrap_or(estimate),
            bytes: None,
            served_model: self.served_model,
            message: Some(Reply { content: self.content, calls, reasoning, ending }),
        }
    }
}

fn word(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}
