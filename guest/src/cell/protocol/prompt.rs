//! A conversation as it is put to one model. What another model sealed is left out, and so are its ids for calls.

use std::{borrow::Cow, collections::BTreeSet};

use serde::Serialize;
use serde_json::{Map, Value, json};
use teamcell_contract::{Call, Image, Protocol, Reasoning, Reply, Request, Route, ToolResult};

use crate::{
    cell::{arguments, offer::Offer},
    problem::to_json,
};

/// Many providers refuse a message that has neither text nor calls.
const NOTHING: &str = "(no answer)";

/// What comes before the conversation.
pub struct Head<'a> {
    pub route: &'a Route,
    pub send: &'a Request,
    pub system: &'a str,
    pub task: &'a str,
    pub tools: Vec<Offer<'a>>,
    pub max_tokens: Option<u32>,
}

/// Some turns of the conversation, in order.
pub struct Prompt<'a> {
    pub route: &'a Route,
    pub send: &'a Request,
    pub turns: Vec<Turn<'a>>,
    /// Of all the calls so far.
    pub ids: BTreeSet<String>,
}

pub enum Turn<'a> {
    User(&'a str),
    Model(Said<'a>),
}

/// A reply, with the result of each of its calls.
pub struct Said<'a> {
    pub text: &'a str,
    /// If it is this model's own.
    pub reasoning: Option<&'a Reasoning>,
    pub calls: Vec<Exchange<'a>>,
}

pub struct Exchange<'a> {
    /// As it was recorded.
    pub call: &'a Call,
    pub id: String,
    /// A JSON object. Servers parse these, and refuse the whole request over one that is not.
    pub arguments: String,
    pub result: Cow<'a, str>,
    pub is_error: bool,
    pub image: Option<&'a Image>,
}

pub fn no_images(route: &Route) -> String {
    let model = route.without_effort();
    format!("{model} takes no images, or not this one. Work without it, or say that you could not see it.")
}

impl<'a> Head<'a> {
    /// `$off` is `$none`.
    pub fn effort(&self) -> Option<&'a str> {
        self.route.effort.as_deref().map(|effort| if effort == "off" { "none" } else { effort })
    }
}

/// A body up to its first turn: the `settings`, the `tools`, and the start of the list `turns`.
pub fn opening(settings: &impl Serialize, tools: impl Iterator<Item: Serialize>, turns: &str) -> String {
    let (settings, tools) = (to_json(settings), Vec::from_iter(tools));
    // Some servers refuse an empty list.
    let (key, tools) = if tools.is_empty() { Default::default() } else { (r#","tools":"#, to_json(&tools)) };
    [&settings[..settings.len() - 1], key, &tools, ",\"", turns, "\":["].concat()
}

impl<'a> Prompt<'a> {
    /// Adds a reply. `result` gives what each of its calls was answered.
    pub fn add(&mut self, reply: &'a Reply, result: impl Fn(&Call) -> &'a ToolResult) {
        let is_own = match &reply.from {
            Some(from) => *from == self.route.without_effort(),
            None => reply.reasoning.as_ref().is_some_and(|it| it.provider == self.route.provider),
        };
        let calls = reply.calls.iter().map(|call| {
            let ToolResult { content, is_error, image, .. } = result(call);
            let unseen = image.is_some() && self.send.text_only;
            let mended = arguments::mend(&call.arguments, &json!({ "type": "object" }));
            Exchange {
                call,
                id: self.id_for(call, is_own),
                arguments: if serde_json::from_str::<Map<String, Value>>(&mended).is_ok() {
                    mended
                } else {
                    "{}".into()
                },
                result: if unseen { no_images(self.route).into() } else { content.into() },
                is_error: *is_error || unseen,
                image: image.as_ref().filter(|_| !unseen),
            }
        });
        let calls: Vec<Exchange> = calls.collect();
        let text = if calls.is_empty() && reply.content.trim().is_empty() { NOTHING } else { &reply.content };
        self.turns.push(Turn::Model(Said { text, reasoning: reply.reasoning.as_ref().filter(|_| is_own), calls }));
    }

    /// Nine letters and digits are the one form that every provider takes. Some chat servers use their own ids twice.
    fn id_for(&mut self, call: &Call, is_own: bool) -> String {
        let keeps = is_own && (self.send.protocol == Protocol::Chat || !self.ids.contains(&call.id));
        let id = if keeps { call.id.clone() } else { format!("tc{:07}", self.ids.len()) };
        self.ids.insert(id.clone());
        id
    }

    pub fn has_images(&self) -> bool {
        self.turns
            .iter()
            .any(|turn| matches!(turn, Turn::Model(said) if said.calls.iter().any(|it| it.image.is_some())))
    }
}

impl<'a> Said<'a> {
    pub fn exchange(&self, recorded_id: &Value) -> Option<&Exchange<'a>> {
        self.calls.iter().find(|it| *recorded_id == it.call.id)
    }
}

impl Exchange<'_> {
    /// For a protocol that has no mark for an error.
    pub fn marked_result(&self) -> Cow<'_, str> {
        if self.is_error { format!("Error: {}", self.result).into() } else { self.result.as_ref().into() }
    }

    pub fn image_url(&self) -> Option<String> {
        self.image.map(|image| format!("data:{};base64,{}", image.media_type, image.data))
    }
}
