//! One role's conversation as a state machine. What it does next follows from its history alone, so a new cell that is
//! given the history goes on where the last one stopped.

mod request;
mod retell;
mod stream;

pub use retell::retell;
use serde_json::Value;
use stream::Stream;

use crate::{
    failure::Failure,
    problem::{Problem, Result},
    protocol::{Call, Ending, Entry, Event, Reply, SUBMIT_VERDICT, Send, Start, ToolResult},
    toolbox::Toolbox,
};

/// How often in a row a model is asked to go on after its reply was cut off.
const MAX_CONTINUATIONS: usize = 3;

/// JSON is read to a depth of 127. A model's must stay far enough below that to fit in an event, a record and a start.
const MAX_DEPTH: usize = 64;

const INTERRUPTED: &str = "This call was interrupted, and its result is lost. It may or may not have taken effect, \
so check before you repeat it.";

pub struct Conversation {
    start: Start,
    toolbox: Toolbox,
    stream: Option<Stream>,
    /// What has happened and is not yet reported.
    unreported: Option<Event>,
}

impl Conversation {
    pub fn new(start: Start, toolbox: Toolbox) -> Self {
        Self { start, toolbox, stream: None, unreported: None }
    }

    pub fn next_event(&mut self) -> Event {
        if let Some(event) = self.unreported.take() {
            return event;
        }
        if let Some(call) = self.due_call().cloned() {
            if self.start.history.last() == Some(&Entry::ToolStart) {
                self.answer(Err(INTERRUPTED.into()));
                return self.next_event();
            }
            if self.start.extra_tools.iter().any(|tool| tool.submits && tool.name == call.name) {
                let parsed = serde_json::from_str(&call.arguments).ok().filter(|value| depth(value) <= MAX_DEPTH);
                if parsed.is_none() && self.may_resubmit(&call.name) {
                    self.answer(Err("The arguments are not valid JSON. Call it again.".into()));
                    return self.next_event();
                }
                let submission = parsed.unwrap_or(Value::String(call.arguments));
                let output = self.last_reply().map(|(reply, _)| reply.content.clone()).unwrap_or_default();
                return Event::End { output, submission: Some(submission), error: None };
            }
            self.start.history.push(Entry::ToolStart);
            return Event::ToolStart(call);
        }
        self.ending().unwrap_or(Event::Request)
    }

    pub fn request(&mut self, send: &Send) -> Result<String> {
        let route = send.route.as_ref().ok_or_else(|| Problem::invalid("no-model", "the order has no route"))?;
        let body = request::body(&self.start, &self.toolbox.catalog(), route, send).to_string();
        self.stream = Some(Stream::new(route.provider.clone(), body.len()));
        Ok(body)
    }

    /// Returns whether the reply is over.
    pub fn chunk(&mut self, data: &str) -> bool {
        self.stream.as_mut().is_none_or(|stream| stream.take(data))
    }

    pub fn close(&mut self, failure: Option<Failure>) {
        let event = self.stream.take().unwrap_or_default().finish(failure, self.start.history.len());
        if let Event::Turn { message: Some(reply), .. } = &event {
            self.start.history.push(Entry::Reply(reply.clone()));
        }
        self.unreported = Some(event);
    }

    pub fn call(&mut self) {
        if let Some(call) = self.due_call() {
            self.answer(self.toolbox.call(&call.name, &call.arguments));
        }
    }

    pub fn answer(&mut self, outcome: Result<String, String>) {
        let Some(call) = self.due_call() else { return };
        let (id, is_error) = (call.id.clone(), outcome.is_err());
        let result = ToolResult { id, content: outcome.unwrap_or_else(|error| error), is_error };
        self.start.history.push(Entry::ToolEnd(result.clone()));
        self.unreported = Some(Event::ToolEnd(result));
    }

    /// What to say to a model that has stopped before the role's end.
    pub fn reminder(&self) -> &'static str {
        self.last_reply().and_then(|(reply, _)| request::reminder(reply)).unwrap_or("Go on.")
    }

    /// A reviewer gets one more try. A plan needs none here, since the coordinator sends it back.
    fn may_resubmit(&self, tool: &str) -> bool {
        let calls_it =
            |entry: &&Entry| matches!(entry, Entry::Reply(reply) if reply.calls.iter().any(|c| c.name == tool));
        tool == SUBMIT_VERDICT && self.start.history.iter().filter(calls_it).count() == 1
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

    /// How the role ends, if its last reply is the last word. Only a whole answer is a success.
    fn ending(&self) -> Option<Event> {
        let closing = self.start.history.iter().rev().map_while(|entry| match entry {
            Entry::Reply(reply) if reply.calls.is_empty() => Some(reply),
            _ => None,
        });
        let closing: Vec<&Reply> = closing.collect();
        let last = closing.first()?;
        // A reply that was cut off goes on in the next.
        let mut output = String::new();
        let mut gap = "";
        for reply in
            closing.iter().rev().filter(|reply| reply.ending != Ending::Whole || !reply.content.trim().is_empty())
        {
            output.extend([gap, &reply.content]);
            gap = if reply.ending == Ending::CutOff { "" } else { "\n\n" };
        }
        let error = match last.ending {
            Ending::Whole if last.content.trim().is_empty() && closing.len() == 1 => return None,
            Ending::Whole if last.content.trim().is_empty() && closing[1].ending == Ending::CutOff => {
                Some("its reply was cut off at the model's output limit, and it did not go on".into())
            }
            Ending::Whole => None,
            Ending::CutOff if closing.len() <= MAX_CONTINUATIONS => return None,
            Ending::CutOff => Some("its reply was cut off at the model's output limit, again and again".into()),
            Ending::Refused => Some("the model or its provider refused to answer".into()),
        };
        Some(Event::End { output, submission: None, error })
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
    use serde_json::json;

    use super::*;
    use crate::{
        problem::{from_json, to_json},
        spec::ExtraTool,
    };

    /// The two events that follow one reply, as the coordinator reads them.
    fn events(message: &Value) -> Vec<Event> {
        let tool =
            ExtraTool { name: "submit".into(), description: String::new(), parameters: json!({}), submits: true };
        let start = Start { extra_tools: vec![tool], ..Start::default() };
        let mut conversation = Conversation::new(start, Toolbox::new(Vec::new(), Vec::new()));
        conversation.stream = Some(Stream::default());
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
