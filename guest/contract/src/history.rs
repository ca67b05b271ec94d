//! A role's conversation, whichever provider served it.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::forms::*;

/// One piece of a role's conversation, after its prompt.
#[apply(tagged!)]
pub enum Entry {
    /// The model's turn.
    Reply(Reply),
    /// The next call of the last reply was begun.
    ToolStart,
    /// A call was answered.
    ToolEnd(ToolResult),
    /// A later message to a continuable role.
    Message {
        /// As it was written.
        text: String,
    },
    /// The coordinator's word on a loop, or on the turns that are left.
    Notice {
        /// As the model gets it.
        text: String,
    },
    /// A skill's instructions, from a turn that has been summed up.
    Kept {
        /// As the model gets it.
        text: String,
    },
}

impl Entry {
    /// The reply, if it is one.
    pub fn reply(&self) -> Option<&Reply> {
        if let Self::Reply(reply) = self { Some(reply) } else { None }
    }
}

/// What a model said in one turn.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Reply {
    /// Its text.
    #[serde(skip_serializing_if = "is_default")]
    pub content: String,
    /// In order.
    #[serde(skip_serializing_if = "is_default")]
    pub calls: Vec<Call>,
    /// It goes back only to the model that it came from.
    #[serde(skip_serializing_if = "is_default")]
    pub reasoning: Option<Reasoning>,
    /// Absent if it is whole.
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Ending,
    /// The `provider/model` that gave it, if it has calls or reasoning.
    #[serde(skip_serializing_if = "is_default")]
    pub from: Option<String>,
}

/// What a model thought before a reply.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Reasoning {
    /// Where it came from.
    pub provider: String,
    /// `reasoning_content`.
    #[serde(skip_serializing_if = "is_default")]
    pub content: Option<String>,
    /// OpenRouter's `reasoning_details`.
    #[serde(skip_serializing_if = "is_default")]
    pub details: Vec<Value>,
    /// `reasoning`, from a server that has neither of those.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<String>,
    /// Gemini's `extra_content`, by the id of its call. The message's own is under the empty one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extras: BTreeMap<String, Value>,
    /// The output items of Responses, in order. A call's lacks its arguments.
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Value>,
    /// The content blocks of Messages, in order. A call's lacks its input.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks: Vec<Value>,
}

/// How a reply ended.
#[apply(word!)]
#[derive(Default)]
pub enum Ending {
    /// The model was done.
    #[default]
    Whole,
    /// The model reached its limit on output.
    CutOff,
    /// The model or its provider would not answer.
    Refused,
}

/// A tool call.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Call {
    /// Unique in its reply.
    pub id: String,
    /// The tool's.
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
}

/// What a call gave back.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct ToolResult {
    /// The call's.
    pub id: String,
    /// The text that the model sees.
    pub content: String,
    /// Whether the call failed.
    #[serde(skip_serializing_if = "is_default")]
    pub is_error: bool,
    /// What `read_image` gave.
    #[serde(skip_serializing_if = "is_default")]
    pub image: Option<Image>,
}

/// A picture for a model.
#[apply(object!)]
pub struct Image {
    /// Such as `image/png`.
    pub media_type: String,
    /// In base64.
    pub data: String,
}

/// One shortening of a conversation.
#[apply(object!)]
pub struct Compaction {
    /// How many of the oldest entries it concerns.
    pub entries: usize,
    /// What takes their place. Without it they stay, less their long results and arguments.
    #[serde(skip_serializing_if = "is_default")]
    pub summary: Option<String>,
}
