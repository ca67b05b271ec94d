//! A reply as it comes in. Nothing in it counts until the provider says that it is finished.

use std::collections::BTreeSet;

use serde_json::Value;
// A reply has a chunk for every few characters, so each is read in place.
pub(super) use serde_json_borrow::Value as Chunk;
use teamcell_contract::{Bytes, Call, Ending, Failure, Reasoning, Reply, Route, Usage};

use crate::{team::spending::Estimates, text::excerpt};

const MAX_REPLY_BYTES: usize = 16 << 20;
const MAX_CALLS: usize = 256;
/// The reasons for stopping of all three protocols. After any other, the request is made again.
const WHOLE: [&str; 9] =
    ["stop", "tool_calls", "function_call", "end_turn", "stop_sequence", "tool_use", "eos", "eos_token", "completed"];
const CUT_OFF: [&str; 6] =
    ["length", "max_tokens", "model_length", "max_output_tokens", "model_context_window_exceeded", "pause_turn"];
const REFUSED: [&str; 4] = ["content_filter", "refusal", "safety", "sensitive"];

#[derive(Default)]
pub struct Received {
    pub(super) content: String,
    pub(super) refused: bool,
    pub(super) reasoning: Reasoning,
    pub(super) calls: Vec<Coming>,
    pub(super) stop: Option<String>,
    /// Whether `stop` does not count yet, since the protocol has a last event that has not come.
    pub(super) is_open: bool,
    pub(super) is_over: bool,
    pub(super) served_model: Option<String>,
    pub(super) usage: Usage,
    pub(super) cost: Option<f64>,
    pub(super) failure: Option<Failure>,
    /// Of all that the model has written.
    pub(super) bytes: usize,
    /// How many whole items have come, and their size.
    pub(super) items: usize,
    pub(super) item_bytes: usize,
}

#[derive(Default)]
pub(super) struct Coming {
    /// The one that its server gave it, if any.
    pub index: Option<u64>,
    pub call: Call,
    pub extra: Option<Value>,
}

/// What came of a request.
pub struct Finished {
    pub reply: Result<Reply, Failure>,
    pub usage: Usage,
    pub cost: Option<f64>,
    pub served_model: Option<String>,
}

impl Received {
    pub(super) fn say(&mut self, text: &Chunk) {
        self.content.push_str(text.as_str().unwrap_or_default());
        self.count(text);
    }

    pub(super) fn count(&mut self, text: &Chunk) {
        self.bytes += text.as_str().map_or(0, str::len);
    }

    pub(super) fn name_model(&mut self, model: &Chunk) {
        if let Some(model) = word(model).filter(|model| self.served_model.as_deref() != Some(model)) {
            self.served_model = Some(excerpt(model, 200));
        }
    }

    /// Takes `usage`, which was read from `reported`, unless it is empty. OpenRouter adds what it charged.
    pub(super) fn charge(&mut self, usage: Usage, reported: &Chunk) {
        if usage.total() > 0 {
            self.usage = usage;
        }
        // With the operator's own key for the model's maker, its `cost` is only its fee.
        let upstream = reported
            .get("cost_details")
            .get("upstream_inference_cost")
            .as_f64()
            .filter(|_| reported.get("is_byok").as_bool() == Some(true));
        let cost = reported.get("cost").as_f64().map(|cost| cost + upstream.unwrap_or(0.0));
        self.cost = cost.filter(|cost| *cost >= 0.0).or(self.cost);
    }

    pub(super) fn check_size(&self) -> Result<(), Failure> {
        let parts = self.calls.len().max(self.items / 4);
        if self.bytes.max(self.item_bytes) > MAX_REPLY_BYTES || parts > MAX_CALLS {
            let message = format!("the reply has more than {} MiB or {MAX_CALLS} tool calls", MAX_REPLY_BYTES >> 20);
            return Err(Failure::coded("invalid_request", message));
        }
        Ok(())
    }

    /// `interruption` is why the host stopped reading. `serial` tells this reply from the ones before it.
    pub fn finish(
        mut self,
        route: &Route,
        request_bytes: usize,
        interruption: Option<Failure>,
        serial: usize,
    ) -> Finished {
        let reply = self.ending(interruption).map(|ending| self.reply(route, ending, serial));
        let estimate = Usage::estimate(Bytes { input: request_bytes as u64, output: self.bytes as u64 });
        let usage = match self.usage {
            // Messages counts its input as it starts, and its output only as it ends.
            usage if self.is_open && usage.total() > 0 && estimate.output > usage.output => {
                Usage { output: estimate.output, estimated: true, ..usage }
            }
            // A provider charges for what it has sent, however the reply ends. One that sent nothing has refused.
            usage if usage.total() == 0 && (reply.is_ok() || self.bytes > 0) => estimate,
            usage => usage,
        };
        Finished { reply, usage, cost: self.cost, served_model: self.served_model }
    }

    fn ending(&mut self, interruption: Option<Failure>) -> Result<Ending, Failure> {
        self.failure.take().map_or(Ok(()), Err)?;
        match self.stop.as_ref().filter(|_| !self.is_open).map(|reason| reason.to_lowercase()).as_deref() {
            None => {
                Err(interruption
                    .unwrap_or_else(|| Failure::coded("truncated", "the reply ended before it was finished")))
            }
            Some(reason) if CUT_OFF.contains(&reason) => Ok(Ending::CutOff),
            Some(reason) if self.refused || REFUSED.contains(&reason) => Ok(Ending::Refused),
            Some(reason) if WHOLE.contains(&reason) => Ok(Ending::Whole),
            Some(reason) => {
                Err(Failure::coded("truncated", format!("the provider broke off the reply ({})", excerpt(reason, 100))))
            }
        }
    }

    fn reply(&mut self, route: &Route, ending: Ending, serial: usize) -> Reply {
        let (mut reasoning, mut calls, mut ids) = (std::mem::take(&mut self.reasoning), Vec::new(), BTreeSet::new());
        let named = self.calls.drain(..).filter(|it| ending == Ending::Whole && !it.call.name.is_empty());
        // Items and blocks are replayed as they came, so they are of use only if all of them are kept.
        let mut is_intact = ending == Ending::Whole;
        for (number, Coming { mut call, extra, .. }) in named.enumerate() {
            if call.id.is_empty() || !ids.insert(call.id.clone()) {
                (call.id, is_intact) = (format!("c{:05}{number:03}", serial % 100_000), false);
            }
            reasoning.extras.extend(extra.map(|extra| (call.id.clone(), extra)));
            calls.push(call);
        }
        if !is_intact || (calls.is_empty() && self.content.trim().is_empty()) {
            (reasoning.items, reasoning.blocks) = Default::default();
        }
        let reasoning =
            (reasoning != Reasoning::default()).then(|| Reasoning { provider: route.provider.clone(), ..reasoning });
        let from = (reasoning.is_some() || !calls.is_empty()).then(|| route.without_effort());
        Reply { content: std::mem::take(&mut self.content), calls, reasoning, ending, from }
    }
}

pub(super) fn word<'a>(value: &'a Chunk) -> Option<&'a str> {
    value.as_str().filter(|text| !text.is_empty())
}

pub(super) fn number(value: &Chunk) -> u64 {
    value.as_u64().unwrap_or(0)
}

pub(super) fn each<'a>(value: &'a Chunk<'a>) -> impl Iterator<Item = &'a Chunk<'a>> {
    value.as_array().into_iter().flatten()
}

/// Fails with the first of these that is there.
pub(super) fn refusal<const N: usize>(errors: [&Chunk; N]) -> Result<(), Failure> {
    let error = errors.into_iter().find(|error| !error.is_null());
    error.map_or(Ok(()), |error| Err(Failure { message: error.to_string(), ..Failure::default() }))
}
