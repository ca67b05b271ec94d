//! A role's conversation, whichever provider served it.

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
    /// It goes back only to the provider that it came from.
    #[serde(skip_serializing_if = "is_default")]
    pub reasoning: Option<Reasoning>,
    /// Absent if it is whole.
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Ending,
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
}
