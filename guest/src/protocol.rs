//! What passes between the coordinator and a role, by way of the host. wit/orchestration.wit describes it for hosts.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    failure::Failure,
    route::{Layer, Route},
    settings::Dialect,
    spec::ExtraTool,
    team::is_default,
};

/// The tool by which a reviewer ends.
pub const SUBMIT_VERDICT: &str = "submit_verdict";

/// All that a role is given.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    pub role: String,
    pub attempt: u32,
    pub system: String,
    pub prompt: String,
    pub tools: Vec<String>,
    pub extra_tools: Vec<ExtraTool>,
    pub route: Option<Route>,
    pub route_source: Layer,
    pub max_tokens: Option<u32>,
    /// What earlier attempts finished.
    pub history: Vec<Entry>,
    /// The calls at the end of `history` that go on, where any other counts as interrupted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delegations: Vec<Delegation>,
}

/// A tool call that has started a run, and has no result yet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Delegation {
    pub call: String,
    pub run: String,
    /// For `tools.conclude`.
    pub reply: Value,
}

/// What a role reports.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Event {
    Request,
    Turn {
        #[serde(default)]
        usage: Usage,
        #[serde(skip_serializing_if = "Option::is_none")]
        bytes: Option<Bytes>,
        served_model: Option<String>,
        message: Option<Reply>,
    },
    Failure {
        #[serde(flatten)]
        failure: Failure,
        #[serde(default)]
        usage: Usage,
        #[serde(skip_serializing_if = "Option::is_none")]
        bytes: Option<Bytes>,
    },
    ToolStart(Call),
    ToolEnd(ToolResult),
    /// Its tool call has started a run.
    Delegating(Delegation),
    /// All that such a run has spent so far. The host reports this, from that run's view.
    Delegated {
        run: String,
        usage: Usage,
        cost: Option<f64>,
    },
    /// It cannot go on until the run is resumed, because a run above or below it cannot.
    Pause {
        reason: String,
    },
    /// The host holds the conversation itself, and asks what to tell the model before its next request.
    Advise,
    /// The host wants to make a request on its behalf, such as one of a subagent that it started.
    Errand {
        route: Route,
    },
    ErrandEnd {
        route: Route,
        #[serde(default)]
        usage: Usage,
        bytes: Option<Bytes>,
    },
    /// The host holds the conversation itself, and asks what follows a reply that left it no call to run.
    Idle,
    /// The host cannot go on with it.
    Abort {
        message: String,
    },
    End {
        #[serde(default)]
        output: String,
        submission: Option<Value>,
        error: Option<String>,
    },
    Crash {
        message: String,
    },
}

/// What a role does next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    Go,
    Wait { ms: u64 },
    Send(Send),
    Call { name: String, arguments: String },
    Tell { text: String },
    End { output: String, submission: Option<Value>, error: Option<String> },
    Stop,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Send {
    pub route: Option<Route>,
    pub route_source: Layer,
    pub dialect: Dialect,
    /// How many of the oldest tool results to leave out.
    pub shed: usize,
    /// What to tell the model first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notice: Option<String>,
}

/// One piece of a role's conversation, after its prompt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Entry {
    Reply(Reply),
    /// The next call of the last reply was begun.
    ToolStart,
    ToolEnd(ToolResult),
    /// A later message to a continuable role.
    Message {
        text: String,
    },
    /// The coordinator's word on a loop, or on the turns that are left.
    Notice {
        text: String,
    },
}

impl Entry {
    pub fn reply(&self) -> Option<&Reply> {
        if let Self::Reply(reply) = self { Some(reply) } else { None }
    }
}

/// What a model said in one turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Reply {
    #[serde(skip_serializing_if = "is_default")]
    pub content: String,
    #[serde(skip_serializing_if = "is_default")]
    pub calls: Vec<Call>,
    /// It goes back only to the provider that it came from.
    #[serde(skip_serializing_if = "is_default")]
    pub reasoning: Option<Reasoning>,
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Ending,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reasoning {
    pub provider: String,
    /// `reasoning_content`.
    #[serde(skip_serializing_if = "is_default")]
    pub content: Option<String>,
    /// OpenRouter's `reasoning_details`.
    #[serde(skip_serializing_if = "is_default")]
    pub details: Vec<Value>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Whole,
    /// The model reached its limit on output.
    CutOff,
    /// The model or its provider would not answer.
    Refused,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Call {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ToolResult {
    pub id: String,
    pub content: String,
    #[serde(skip_serializing_if = "is_default")]
    pub is_error: bool,
}

/// Tokens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub input: u64,
    pub output: u64,
    /// Some were counted from the text's length, because the provider reported none.
    #[serde(skip_serializing_if = "is_default")]
    pub estimated: bool,
}

/// The lengths of a request and its reply.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bytes {
    pub input: u64,
    pub output: u64,
}

/// For providers that report no usage. Too few would let a run pass its budget, so this errs low.
const BYTES_A_TOKEN: u64 = 3;

impl Usage {
    pub fn estimate(Bytes { input, output }: Bytes) -> Self {
        Self { input: input.div_ceil(BYTES_A_TOKEN), output: output.div_ceil(BYTES_A_TOKEN), estimated: true }
    }

    /// What a running total has gained since it was `earlier`.
    pub fn beyond(self, earlier: Self) -> Self {
        Self {
            input: self.input.saturating_sub(earlier.input),
            output: self.output.saturating_sub(earlier.output),
            ..self
        }
    }

    pub fn total(self) -> u64 {
        self.input.saturating_add(self.output)
    }
}

impl AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.input = self.input.saturating_add(other.input);
        self.output = self.output.saturating_add(other.output);
        self.estimated = self.estimated || other.estimated;
    }
}
