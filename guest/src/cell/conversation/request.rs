//! One request of a conversation, from its body to the events that it gives rise to.

use std::{ops::Range, sync::LazyLock};

use teamcell_contract::{Compaction, Entry, Event, Failure, Protocol, Request, Route, Start, ToolResult, Usage};

use super::{
    Conversation, INTERRUPTED,
    ending::Endings,
    history::{compact, weight},
    room::{self, Plan, SUM_UP},
    said::answer_in,
};
use crate::{
    cell::protocol::{self, Body, Finished, Head, Prompt, Received, Turn, no_images},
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

        let mut body = self.body.take().filter(|body| body.suits(send)).unwrap_or_else(|| {
            let Start { system, prompt: task, max_tokens, .. } = &self.start;
            let tools = self.offers().collect();
            Body::new(Head { route, send, system, task, tools, max_tokens: max_tokens.filter(|limit| *limit > 0) })
        });
        let fixed = body.head_bytes + self.start.prompt.len();
        let Plan { now, sum_up } = self.room.plan(&route.without_effort(), send, fixed, &self.start.history);
        if now.is_some() || sum_up.is_some() {
            body.rewind();
        }
        now.into_iter().for_each(|compaction| self.compact(compaction, Usage::default(), None));

        let history = &self.start.history[..sum_up.unwrap_or(self.start.history.len())];
        let prompt = |entries, ids| self.fill(Prompt { route, send, turns: Vec::new(), ids }, entries);
        if let Some(settled) = settled(history).filter(|settled| *settled > body.entries) {
            let older = prompt(body.entries..settled, std::mem::take(&mut body.ids));
            body.keep(older, settled);
        }
        let mut newer = prompt(body.entries..history.len(), body.ids.clone());
        newer.turns.extend(sum_up.map(|_| Turn::User(SUM_UP)));
        let (whole, has_images) = (body.end_with(&newer), body.has_images || newer.has_images());
        self.body = Some(body);
        self.room.last = Some((fixed + weight(history), sum_up.is_some()));
        let bytes = if has_images { fixed + weight(history) } else { whole.len() };
        let (route, protocol, reply) = (route.clone(), send.protocol, Received::default());
        self.in_flight = Some(InFlight { route, protocol, bytes, has_images, sums_up: sum_up, reply });
        Ok(whole)
    }

    /// Adds the turns of some of the history's entries. The task comes before the first.
    fn fill<'a>(&'a self, mut prompt: Prompt<'a>, entries: Range<usize>) -> Prompt<'a> {
        prompt.turns.extend((entries.start == 0).then_some(Turn::User(&self.start.prompt)));
        let history = &self.start.history[entries];
        for (at, entry) in history.iter().enumerate() {
            match entry {
                Entry::Reply(reply) => {
                    let after = history[at + 1..].iter().take_while(|later| later.reply().is_none());
                    let results =
                        after.filter_map(|it| if let Entry::ToolEnd(result) = it { Some(result) } else { None });
                    prompt.add(reply, |call| results.clone().find(|it| it.id == call.id).unwrap_or(&NO_RESULT));
                    prompt.turns.extend(self.start.reminder(reply).map(Turn::User));
                }
                Entry::Message { text } | Entry::Notice { text } | Entry::Kept { text } => {
                    prompt.turns.push(Turn::User(text))
                }
                _ => {}
            }
        }
        prompt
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
                self.body.iter_mut().for_each(Body::rewind);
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

/// How many entries read the same whatever follows: those before the last call that comes straight after a result.
fn settled(history: &[Entry]) -> Option<usize> {
    let is_seam = |pair: &[Entry]| matches!(pair, [Entry::ToolEnd(_), Entry::Reply(reply)] if !reply.calls.is_empty());
    history.windows(2).rposition(is_seam).map(|at| at + 1)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::{Value, json};
    use teamcell_contract::{Call, Dialect, Image, Reply};

    use super::*;
    use crate::cell::toolbox::Toolbox;

    fn conversation(history: Vec<Entry>) -> Conversation {
        let start = Start { system: "Be brief.".into(), prompt: "Count.".into(), history, ..Start::default() };
        Conversation::new(start, Toolbox::new(Vec::new(), vec!["read".into()]))
    }

    fn turn(kind: u8) -> Vec<Entry> {
        let call = Call { id: format!("c{}", kind % 2), name: "read".into(), arguments: "{}".into() };
        let image = (kind == 3).then(|| Image { media_type: "image/png".into(), data: "AA==".into() });
        let result = ToolResult { id: call.id.clone(), content: "[\"\n".repeat(300), is_error: kind == 4, image };
        let reply = |calls| Entry::Reply(Reply { calls, from: Some("a/anthropic/b".into()), ..Reply::default() });
        match kind {
            0 => vec![Entry::Notice { text: "Hurry.".into() }],
            1 => vec![reply(Vec::new())],
            _ => vec![reply(vec![call]), Entry::ToolStart, Entry::ToolEnd(result)],
        }
    }

    fn order(kind: usize) -> Request {
        Request {
            route: if kind == 5 { "c/d" } else { "a/anthropic/b" }.parse().ok(),
            protocol: [Protocol::Chat, Protocol::Messages, Protocol::Responses][kind % 3],
            dialect: if kind == 3 { Dialect::Mistral } else { Dialect::Openrouter },
            text_only: kind == 4,
            ..Request::default()
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Default::default() })]

        #[test]
        fn a_body_that_grew_turn_by_turn_is_the_one_written_at_once(
            stretches in prop::collection::vec((0..6usize, prop::collection::vec(0..8u8, 1..8)), 1..4),
        ) {
            let mut grown = conversation(Vec::new());
            for (send, kind) in stretches.iter().flat_map(|(send, kinds)| kinds.iter().map(|kind| (order(*send), *kind))) {
                grown.start.history.extend(turn(kind));
                let body: Value = serde_json::from_str(&grown.request(&Request { window: Some(4000), ..send.clone() }).unwrap()).unwrap();
                grown.chunk(&json!({ "choices": [{ "message": { "content": "Notes." }, "finish_reason": "stop" }] }).to_string());
                if grown.in_flight.as_ref().unwrap().sums_up.is_some() {
                    grown.close(None);
                    continue;
                }
                let (route, tools) = (send.route.as_ref().unwrap(), grown.offers().collect());
                let head = Head { route, send: &send, system: "Be brief.", task: "Count.", tools, max_tokens: None };
                let all = grown.fill(Prompt { route, send: &send, turns: Vec::new(), ids: Default::default() }, 0..grown.start.history.len());
                prop_assert_eq!(body.to_string(), Body::new(head).end_with(&all));
                prop_assert_eq!(grown.in_flight.as_ref().unwrap().has_images, all.has_images());
            }
        }
    }
}
