//! One reply, streamed in whichever of the three protocols it was asked for. tests/sdk has the makers' SDKs read these.

use serde_json::{Value, json};

use super::{Reply, Request};

/// Reports 1,000 tokens of input, of which 700 were cached and 200 written, and 50 of output.
#[derive(Debug, Clone, Default)]
pub struct Say {
    pub text: String,
    pub calls: Vec<(String, Value)>,
    /// Its signature, or its encrypted reasoning.
    pub seal: Option<String>,
    pub is_cut_off: bool,
}

fn halves(text: &str) -> [&str; 2] {
    text.split_at(text.floor_char_boundary(text.len() / 2)).into()
}

fn named(events: Vec<Value>) -> Reply {
    let event = |event: &Value| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap());
    Reply::raw(200, "text/event-stream", &events.iter().map(event).collect::<String>())
}

impl Say {
    pub fn text(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn and_call(mut self, name: &str, arguments: Value) -> Self {
        self.calls.push((name.into(), arguments));
        self
    }

    pub fn sealed(self, seal: &str) -> Self {
        Self { seal: Some(seal.into()), ..self }
    }

    pub fn to(&self, request: &Request) -> Reply {
        match request.path.rsplit('/').next() {
            Some("messages") => named(self.messages(request)),
            Some("responses") => named(self.responses(request)),
            _ => Reply::chunks(self.chat(request)),
        }
    }

    fn chat(&self, request: &Request) -> Vec<Value> {
        let mut deltas = vec![json!({ "role": "assistant" })];
        deltas.extend(self.seal.iter().map(|seal| json!({ "reasoning": format!("Thinking {seal}") })));
        deltas.extend(halves(&self.text).map(|text| json!({ "content": text })));
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let (arguments, id) = (arguments.to_string(), format!("functions.{name}:{}-{index}", request.index));
            let [first, second] = halves(&arguments);
            let mut call = json!({ "index": index, "id": id, "type": "function", "function": { "name": name, "arguments": first } });
            self.seal
                .iter()
                .for_each(|seal| call["extra_content"] = json!({ "google": { "thought_signature": seal } }));
            deltas.extend(
                [call, json!({ "index": index, "function": { "arguments": second } })]
                    .map(|it| json!({ "tool_calls": [it] })),
            );
        }
        let chunk = |choices: Value| json!({ "id": "c", "object": "chat.completion.chunk", "created": 1, "model": request.model(), "choices": choices });
        let reason = if self.is_cut_off {
            "length"
        } else if self.calls.is_empty() {
            "stop"
        } else {
            "tool_calls"
        };
        let mut last = chunk(json!([]));
        last["usage"] = json!({
            "prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050,
            "prompt_tokens_details": { "cached_tokens": 700, "cache_write_tokens": 200 },
        });
        let finish = chunk(json!([{ "index": 0, "delta": {}, "finish_reason": reason }]));
        deltas.into_iter().map(|delta| chunk(json!([{ "index": 0, "delta": delta }]))).chain([finish, last]).collect()
    }

    pub fn messages(&self, request: &Request) -> Vec<Value> {
        let mut blocks = Vec::new();
        if let Some(seal) = &self.seal {
            let deltas = [
                json!({ "type": "thinking_delta", "thinking": "Hm." }),
                json!({ "type": "signature_delta", "signature": seal }),
            ];
            blocks.push((json!({ "type": "thinking", "thinking": "", "signature": "" }), deltas));
        }
        if !self.text.is_empty() {
            let deltas = halves(&self.text).map(|text| json!({ "type": "text_delta", "text": text }));
            blocks.push((json!({ "type": "text", "text": "" }), deltas));
        }
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let deltas =
                halves(&arguments.to_string()).map(|part| json!({ "type": "input_json_delta", "partial_json": part }));
            let id = format!("toolu_{}_{index}", request.index);
            blocks.push((json!({ "type": "tool_use", "id": id, "name": name, "input": {} }), deltas));
        }
        let usage = json!({ "input_tokens": 100, "cache_read_input_tokens": 700, "cache_creation_input_tokens": 200, "output_tokens": 1 });
        let message = json!({ "id": "m", "type": "message", "role": "assistant", "model": request.model(), "content": [], "usage": usage });
        let mut events = vec![json!({ "type": "message_start", "message": message }), json!({ "type": "ping" })];
        for (index, (block, deltas)) in blocks.into_iter().enumerate() {
            events.push(json!({ "type": "content_block_start", "index": index, "content_block": block }));
            events.extend(deltas.map(|delta| json!({ "type": "content_block_delta", "index": index, "delta": delta })));
            events.push(json!({ "type": "content_block_stop", "index": index }));
        }
        let reason = if self.is_cut_off {
            "max_tokens"
        } else if self.calls.is_empty() {
            "end_turn"
        } else {
            "tool_use"
        };
        events.push(
            json!({ "type": "message_delta", "delta": { "stop_reason": reason }, "usage": { "output_tokens": 50 } }),
        );
        events.push(json!({ "type": "message_stop" }));
        events
    }

    pub fn responses(&self, request: &Request) -> Vec<Value> {
        let id = |kind: &str, index: usize| format!("{kind}_{}_{index}", request.index);
        let part = |text: &str| json!({ "type": "output_text", "text": text, "annotations": [] });
        // Each item as it is added, the events between, and the item when it is done.
        let mut items: Vec<(Value, Vec<Value>, Value)> = Vec::new();
        if let Some(seal) = &self.seal {
            let item = |content: &str| json!({ "type": "reasoning", "id": id("rs", 0), "summary": [], "encrypted_content": content });
            items.push((item("unfinished"), Vec::new(), item(seal)));
        }
        if !self.text.is_empty() {
            let item = |status: &str, content: Value| json!({ "type": "message", "id": id("msg", 0), "role": "assistant", "phase": "commentary", "status": status, "content": content });
            let delta = |text| json!({ "type": "response.output_text.delta", "content_index": 0, "delta": text, "logprobs": [] });
            let added = json!({ "type": "response.content_part.added", "content_index": 0, "part": part("") });
            let between = [added].into_iter().chain(halves(&self.text).map(delta)).collect();
            items.push((item("in_progress", json!([])), between, item("completed", json!([part(&self.text)]))));
        }
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let item = |arguments: &str| json!({ "type": "function_call", "id": id("fc", index), "call_id": id("call", index), "name": name, "arguments": arguments });
            let whole = arguments.to_string();
            let between =
                halves(&whole).map(|delta| json!({ "type": "response.function_call_arguments.delta", "delta": delta }));
            items.push((item(""), between.into(), item(&whole)));
        }
        let mut response = json!({
            "id": "r", "object": "response", "created_at": 1, "model": request.model(), "status": "in_progress", "output": [],
            "parallel_tool_calls": true, "tool_choice": "auto", "tools": [],
        });
        let mut events = vec![json!({ "type": "response.created", "response": response })];
        response["output"] = items.iter().map(|(.., done)| done.clone()).collect();
        for (index, (added, between, done)) in items.into_iter().enumerate() {
            events.push(json!({ "type": "response.output_item.added", "output_index": index, "item": added }));
            events.extend(between.into_iter().map(|mut event| {
                (event["output_index"], event["item_id"]) = (index.into(), done["id"].clone());
                event
            }));
            events.push(json!({ "type": "response.output_item.done", "output_index": index, "item": done }));
        }
        let status = if self.is_cut_off { "incomplete" } else { "completed" };
        response["status"] = status.into();
        response["incomplete_details"] = json!(self.is_cut_off.then(|| json!({ "reason": "max_output_tokens" })));
        response["usage"] = json!({
            "input_tokens": 1000, "output_tokens": 50, "total_tokens": 1050,
            "input_tokens_details": { "cached_tokens": 700, "cache_write_tokens": 200 },
            "output_tokens_details": { "reasoning_tokens": 0 },
        });
        events.push(json!({ "type": format!("response.{status}"), "response": response }));
        events.iter_mut().enumerate().for_each(|(number, event)| event["sequence_number"] = number.into());
        events
    }
}
