//! One role's conversation as a state machine. What it does next follows from its history alone, so a new cell that is
//! given the history goes on where the last one stopped.

mod ending;
pub mod history;
mod request;
mod retell;
mod room;
pub mod said;

use std::collections::{BTreeSet, VecDeque};

use serde_json::Value;
use teamcell_contract::{Call, Entry, Event, Image, Reply, Start, ToolResult};

use self::{ending::Endings, history::exchanges, request::InFlight, room::Room};
use super::{arguments, offer::Offer, protocol::Body, toolbox::Toolbox};
use crate::problem::Result;

pub use ending::SUBMIT_VERDICT;
pub use retell::retell;

/// JSON is read to a depth of 127. A model's must stay far enough below that to fit in an event, a record and a start.
const MAX_DEPTH: usize = 64;

const INTERRUPTED: &str = "This call was interrupted, and its result is lost. It may or may not have taken effect, \
so check before you repeat it.";

pub struct Conversation {
    start: Start,
    toolbox: Toolbox,
    in_flight: Option<InFlight>,
    /// What the next request is likely to begin with.
    body: Option<Body>,
    room: Room,
    /// What `read_image` answers, while the model takes none.
    no_images: Option<String>,
    /// What has happened and is not yet reported.
    unreported: VecDeque<Event>,
    /// How much of the history an earlier cell made, until the toolbox has been told of it.
    inherited: usize,
}

impl Conversation {
    pub fn new(start: Start, mut toolbox: Toolbox) -> Self {
        toolbox.fit(&start);
        let conversation = Self {
            inherited: start.history.len(),
            start,
            toolbox,
            in_flight: None,
            body: None,
            room: Room::default(),
            no_images: None,
            unreported: VecDeque::new(),
        };
        conversation.due_call().inspect(|call| conversation.toolbox.tidy(&call.name, &call.arguments));
        conversation
    }

    pub fn next_event(&mut self) -> Event {
        if let Some(event) = self.unreported.pop_front() {
            return event;
        }
        let Some(call) = self.due_call().cloned() else { return self.start.ending().unwrap_or(Event::Request) };
        let is_begun = self.start.history.last() == Some(&Entry::ToolStart);
        if is_begun && !self.start.delegations.iter().any(|delegation| delegation.call == call.id) {
            self.answer(Err(INTERRUPTED.into()));
            return self.next_event();
        }
        let arguments =
            self.schema(&call.name).map_or(call.arguments.clone(), |it| arguments::mend(&call.arguments, &it));
        if self.start.submits(&call.name) || (call.name.contains(SUBMIT_VERDICT) && self.start.submits(SUBMIT_VERDICT))
        {
            return self.submit(Call { arguments, ..call });
        }
        self.start.history.extend((!is_begun).then_some(Entry::ToolStart));
        Event::ToolStart(Call { arguments, ..call })
    }

    /// A reviewer's slip is sent back here. The coordinator sends back a plan.
    fn submit(&mut self, Call { name, arguments, .. }: Call) -> Event {
        let parsed = serde_json::from_str(&arguments).ok().filter(|value| depth(value) <= MAX_DEPTH);
        let is_torn = self.verdicts().len() > 1;
        let submission = parsed.filter(|_| self.start.submits(&name) && !is_torn);
        let has_verdict =
            submission.as_ref().is_some_and(|it: &Value| it["verdict"] == "pass" || it["verdict"] == "revise");
        if !has_verdict && self.start.may_resubmit() {
            let slip = match submission {
                _ if name != SUBMIT_VERDICT => self.no_such_tool(&name),
                _ if is_torn => "You gave different verdicts at once; give one.".into(),
                None => "The arguments are not valid JSON.".into(),
                Some(_) => "That is no `verdict`.".into(),
            };
            self.answer(Err(format!("{slip} {}", ending::SUBMIT)));
            return self.next_event();
        }
        let output = self.last_reply().map(|(reply, _)| said::answer_in(&reply.content).into()).unwrap_or_default();
        Event::End { output, submission: Some(submission.unwrap_or(Value::String(arguments))), error: None }
    }

    /// What the last reply's calls give as the verdict.
    fn verdicts(&self) -> BTreeSet<String> {
        let calls = self.last_reply().into_iter().flat_map(|(reply, _)| &reply.calls);
        let verdict = |call: &Call| {
            let schema = self.schema(&call.name).filter(|_| call.name == SUBMIT_VERDICT)?;
            Some(arguments::coerce(&call.arguments, &schema).ok()?["verdict"].to_string())
        };
        calls.filter_map(verdict).collect()
    }

    fn offers(&self) -> impl Iterator<Item = Offer<'_>> {
        self.toolbox.catalog().chain(self.start.extra_tools.iter().map(Offer::from))
    }

    fn schema(&self, name: &str) -> Option<Value> {
        self.offers().filter(|tool| tool.name == name).last().map(|tool| tool.parameters.to_value())
    }

    fn no_such_tool(&self, name: &str) -> String {
        let extra: Vec<&str> = self.start.extra_tools.iter().map(|tool| tool.name.as_str()).collect();
        self.toolbox.no_such_tool(name, &extra)
    }

    /// As [`Toolbox::draft`], for the call that is due.
    pub fn draft(&self) -> Option<(String, String)> {
        self.due_call().and_then(|call| self.toolbox.draft(&call.name, &call.arguments))
    }

    pub fn call(&mut self) {
        let Some(Call { name, arguments, .. }) = self.due_call().cloned() else { return };
        if matches!(name.as_str(), "read" | "write" | "edit") {
            self.recall();
        }
        match self.toolbox.image(&name, &arguments).map(|read| self.no_images.clone().map_or(read, Err)) {
            Some(Ok((about, image))) => return self.settle(Ok(about), Some(image)),
            Some(Err(error)) => return self.answer(Err(error)),
            None => {}
        }
        let known = self.toolbox.has(&name);
        self.answer(if known { self.toolbox.call(&name, &arguments) } else { Err(self.no_such_tool(&name)) });
    }

    /// Tells the toolbox, once, which files an earlier cell has seen.
    fn recall(&mut self) {
        let inherited = if self.toolbox.has("write") { std::mem::take(&mut self.inherited) } else { 0 };
        for (call, result) in exchanges(&self.start.history[..inherited]).filter(|(_, result)| !result.is_error) {
            self.toolbox.recall(&call.name, &call.arguments, &result.content);
        }
    }

    pub fn answer(&mut self, outcome: Result<String, String>) {
        self.settle(outcome, None);
    }

    fn settle(&mut self, outcome: Result<String, String>, image: Option<Image>) {
        let Some(call) = self.due_call() else { return };
        self.toolbox.drop_draft();
        let (id, is_error) = (call.id.clone(), outcome.is_err());
        let result = ToolResult { id, content: outcome.unwrap_or_else(|error| error), is_error, image };
        self.start.delegations.retain(|delegation| delegation.call != result.id);
        self.start.history.push(Entry::ToolEnd(result.clone()));
        self.unreported.push_back(Event::ToolEnd(result));
    }

    /// What to say to a model that has stopped before the role's end.
    pub fn reminder(&self) -> &'static str {
        self.last_reply().and_then(|(reply, _)| self.start.reminder(reply)).unwrap_or("Go on.")
    }

    /// The last reply, and how many of its calls have a result.
    fn last_reply(&self) -> Option<(&Reply, usize)> {
        let mut answered = 0;
        self.start.history.iter().rev().find_map(|entry| {
            answered += usize::from(matches!(entry, Entry::ToolEnd(_)));
            if let Entry::Reply(reply) = entry { Some((reply, answered)) } else { None }
        })
    }

    fn due_call(&self) -> Option<&Call> {
        self.last_reply().and_then(|(reply, answered)| reply.calls.get(answered))
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use teamcell_contract::ExtraTool;

    use serde_json::json;

    use super::*;
    use crate::problem::{from_json, to_json};

    /// The two events that follow one reply, as the coordinator reads them.
    fn events(message: &Value) -> Vec<Event> {
        let tool =
            ExtraTool { name: "submit".into(), description: String::new(), parameters: json!({}), submits: true };
        let start = Start { extra_tools: vec![tool], ..Start::default() };
        let mut conversation = Conversation::new(start, Toolbox::new(Vec::new(), Vec::new()));
        conversation.request(&teamcell_contract::Request { route: "a/b".parse().ok(), ..Default::default() }).unwrap();
        conversation.chunk(&json!({ "choices": [{ "message": message, "finish_reason": "stop" }] }).to_string());
        conversation.close(None);
        let events = [conversation.next_event(), conversation.next_event()];
        events.iter().map(|event| from_json("event", &to_json(event)).unwrap()).collect()
    }

    #[test]
    fn a_submission_of_any_depth_can_be_reported() {
        for depth in 1..140 {
            let arguments = "[".repeat(depth) + &"]".repeat(depth);
            let call = json!({ "function": { "name": "submit", "arguments": arguments } });
            let events = events(&json!({ "tool_calls": [call] }));
            let Event::End { submission: Some(submission), .. } = &events[1] else { panic!("{events:?}") };
            assert_eq!(submission.is_array(), depth <= MAX_DEPTH);
        }
    }
}
