//! One request of a conversation, from its body to the events that it gives rise to.

use std::sync::LazyLock;

use teamcell_contract::{Compaction, Entry, Event, Failure, Protocol, Request, Route, ToolResult, Usage};

use super::{
    Conversation, INTERRUPTED,
    ending::Endings,
    history::{compact, weight},
    room::{self, Plan, SUM_UP},
    said::answer_in,
};
use crate::{
    cell::protocol::{self, Finished, Prompt, Received, Turn, no_images, origin},
    problem::{Problem, Result},
};

pub(super) struct InFlight {
    route: Route,
    protocol: Protocol,
    bytes: usize,
    has_images: bool,
    /// How many of the oldest entries its reply sums up.
    sums_up: Option<usize>,
    reply: Received,
}

static NO_RESULT: LazyLock<ToolResult> =
    LazyLock::new(|| ToolResult { content: INTERRUPTED.into(), is_error: true, ..ToolResult::default() });

impl Conversation {
    pub fn request(&mut self, send: &Request) -> Result<String> {
        let route = send.route.as_ref().ok_or_else(|| Problem::invalid("no-model", "the order has no route"))?;
        self.start.history.extend(send.notice.clone().map(|text| Entry::Notice { text }));
        self.no_images = send.text_only.then(|| no_images(route));

        let catalog = self.toolbox.catalog();
        let about_tools = catalog.iter().chain(&self.start.extra_tools);
        let about_tools: usize =
            about_tools.map(|tool| tool.description.len() + tool.parameters.to_string().len()).sum();
        let fixed = self.start.system.len() + self.start.prompt.len() + about_tools;
        let Plan { now, sum_up } = self.room.plan(&origin(route), send, fixed, &self.start.history);
        now.into_iter().for_each(|compaction| self.compact(compaction, Usage::default(), None));

        let start = &self.start;
        let history = &start.history[..sum_up.unwrap_or(start.history.len())];
        let mut prompt = Prompt {
            route,
            send,
            system: &start.system,
            tools: catalog.iter().chain(&start.extra_tools).collect(),
            max_tokens: start.max_tokens.filter(|limit| *limit > 0),
            turns: vec![Turn::User(&start.prompt)],
            ids: Default::default(),
        };
        for (at, entry) in history.iter().enumerate() {
            match entry {
                Entry::Reply(reply) => {
                    let after = history[at + 1..].iter().take_while(|later| later.reply().is_none());
                    let results =
                        after.filter_map(|it| if let Entry::ToolEnd(result) = it { Some(result) } else { None });
                    prompt.add(reply, |call| results.clone().find(|it| it.id == call.id).unwrap_or(&NO_RESULT));
                    prompt.turns.extend(start.reminder(reply).map(Turn::User));
                }
                Entry::Message { text } | Entry::Notice { text } | Entry::Kept { text } => {
                    prompt.turns.push(Turn::User(text))
                }
                _ => {}
            }
        }
        prompt.turns.extend(sum_up.map(|_| Turn::User(SUM_UP)));

        let (body, has_images) = (protocol::body(&prompt), prompt.has_images());
        self.room.last = Some((fixed + weight(history), sum_up.is_some()));
        let bytes = if has_images { fixed + weight(history) } else { body.len() };
        let (route, protocol, reply) = (route.clone(), send.protocol, Received::default());
        self.in_flight = Some(InFlight { route, protocol, bytes, has_images, sums_up: sum_up, reply });
        Ok(body)
    }

    /// Returns whether the reply is over.
    pub fn chunk(&mut self, data: &str) -> bool {
        self.in_flight.as_mut().is_none_or(|request| protocol::take(request.protocol, &mut request.reply, data))
    }

    pub fn close(&mut self, interruption: Option<Failure>) {
        let Some(InFlight { route, bytes, has_images, sums_up, reply, .. }) = self.in_flight.take() else { return };
        let history = &mut self.start.history;
        let Finished { reply, usage, cost, served_model } = reply.finish(&route, bytes, interruption, history.len());
        match (reply, sums_up) {
            (Err(failure), _) => {
                let can_shed = room::can_shed(history);
                self.unreported.push_back(Event::Failure { failure, usage, bytes: None, can_shed, has_images });
            }
            (Ok(reply), Some(entries)) => {
                let summary = room::summary(&history[..entries], answer_in(&reply.content));
                self.compact(summary, usage, cost);
            }
            (Ok(reply), None) => {
                history.push(Entry::Reply(reply.clone()));
                let (message, seems_cut) = (Some(reply), self.room.measure(usage));
                self.unreported.push_back(Event::Turn { usage, bytes: None, served_model, message, cost, seems_cut });
            }
        }
    }

    fn compact(&mut self, compaction: Compaction, usage: Usage, cost: Option<f64>) {
        self.recall();
        compact(&mut self.start.history, &compaction);
        self.unreported.push_back(Event::Compacted { compaction, usage, cost });
    }
}
