//! A request's body. The conversation comes last in each protocol, so a request begins with nearly all the bytes of the
//! one before. Those are written once, and kept.

use std::collections::BTreeSet;

use serde::Serialize;
use teamcell_contract::{Dialect, Protocol, Request, Route};

use super::{Head, Prompt, chat, messages, responses};
use crate::problem::to_json;

const END: &str = "]}";

pub struct Body {
    terms: Terms,
    /// It ends within the list of turns.
    text: String,
    /// How much of that is no part of the conversation.
    pub head_bytes: usize,
    /// How many of the history's entries it holds.
    pub entries: usize,
    /// Of the calls among those.
    pub ids: BTreeSet<String>,
    pub has_images: bool,
}

/// All of a request that bears on how a turn is written.
type Terms = (Option<Route>, Protocol, Dialect, bool);

fn terms(send: &Request) -> Terms {
    (send.route.clone(), send.protocol, send.dialect, send.text_only)
}

impl Body {
    pub fn new(head: Head) -> Self {
        let terms = terms(head.send);
        let text = match head.send.protocol {
            Protocol::Responses => responses::head(head),
            Protocol::Messages => messages::head(head),
            _ => chat::head(head),
        };
        Self { terms, head_bytes: text.len(), text, entries: 0, ids: BTreeSet::new(), has_images: false }
    }

    pub fn suits(&self, send: &Request) -> bool {
        self.terms == terms(send)
    }

    /// Forgets the conversation, whose past has changed.
    pub fn rewind(&mut self) {
        self.text.truncate(self.head_bytes);
        (self.entries, self.ids, self.has_images) = Default::default();
    }

    /// Keeps the turns of the entries up to `entries`, which must end with a tool's result.
    pub fn keep(&mut self, prompt: Prompt, entries: usize) {
        self.write(&prompt, false);
        (self.entries, self.has_images) = (entries, self.has_images || prompt.has_images());
        self.ids = prompt.ids;
    }

    /// The whole body, with these turns last.
    pub fn end_with(&mut self, prompt: &Prompt) -> String {
        let kept = self.text.len();
        self.write(prompt, true);
        let whole = [&self.text, END].concat();
        self.text.truncate(kept);
        whole
    }

    fn write(&mut self, prompt: &Prompt, is_last: bool) {
        match prompt.send.protocol {
            Protocol::Responses => self.add(responses::items(prompt)),
            Protocol::Messages => self.add(messages::items(prompt)),
            _ => self.add(chat::items(prompt, is_last)),
        }
    }

    fn add(&mut self, items: Vec<impl Serialize>) {
        for item in items {
            self.text.extend((!self.text.ends_with('[')).then_some(','));
            self.text.push_str(&to_json(&item));
        }
    }
}
