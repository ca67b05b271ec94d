//! What passes between the coordinator and one role, by way of the host.

use serde_json::Value;

use crate::{forms::*, *};

/// One attempt of one role, with all that it is given.
#[apply(object!)]
#[derive(Default)]
pub struct Start {
    /// A member's name, or `@plan` or `@summary`.
    pub role: String,
    /// Counted from 1.
    pub attempt: u32,
    /// The name of its grant among those of `audit.grants`.
    #[serde(default)]
    pub grant: String,
    /// Its system prompt.
    pub system: String,
    /// Its first message.
    pub prompt: String,
    /// All that it may call.
    pub tools: Vec<String>,
    /// Those that its cell does not run. A call to one that `submits` ends the role.
    pub extra_tools: Vec<ExtraTool>,
    /// Of its first request.
    pub route: Option<Route>,
    /// Where that came from.
    pub route_source: Layer,
    /// Its longest reply.
    pub max_tokens: Option<u32>,
    /// What earlier attempts finished.
    pub history: Vec<Entry>,
    /// The calls at the end of `history` that go on. Resume each one's run, with this run's `budget`, and pass `reply`
    /// to `tools.conclude` for the call's result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delegations: Vec<Delegation>,
    /// What its grant's `/workspace` is, if not the workspace itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copy: Option<WorkCopy>,
    /// In a copy of its own, the only files and folders whose changes are merged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub writes: Option<Vec<String>>,
    /// The host may add the grant here, from which the cell tells its model what the shell can reach.
    #[serde(default, skip_serializing_if = "is_default")]
    pub granted: Option<Grant>,
}

/// A tool call that has started a run, and has no result yet.
#[apply(object!)]
pub struct Delegation {
    /// The call's id.
    pub call: String,
    /// The run's id.
    pub run: String,
    /// From the `start` answer of `tools.call`.
    pub reply: Value,
}

/// What a role reports. A cell's conversation makes the usual ones, and the host the rest.
#[apply(tagged!)]
pub enum Event {
    /// It wants to call its model.
    Request,
    /// A request finished.
    Turn {
        /// As the provider reported it.
        #[serde(default)]
        usage: Usage,
        /// In place of `usage`, if the provider reported none.
        #[serde(skip_serializing_if = "is_default")]
        bytes: Option<Bytes>,
        /// What the provider said that it ran.
        served_model: Option<String>,
        /// Without it, a resume cannot go on with the conversation.
        message: Option<Reply>,
        /// As the provider reported it.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
        /// Whether the provider counted so little input that it seems to have dropped some.
        #[serde(default, skip_serializing_if = "is_default")]
        seems_cut: bool,
    },
    /// A request failed. Report `request` to try again.
    Failure {
        /// Why.
        #[serde(flatten)]
        failure: Failure,
        /// What it cost all the same.
        #[serde(default)]
        usage: Usage,
        /// In place of `usage`, if part of a reply came without any.
        #[serde(skip_serializing_if = "is_default")]
        bytes: Option<Bytes>,
        /// How many of its oldest entries the cell could compact, should the request have been too long.
        #[serde(default, skip_serializing_if = "is_default")]
        can_shed: usize,
        /// Whether the request held an image.
        #[serde(default, skip_serializing_if = "is_default")]
        has_images: bool,
    },
    /// A cell has shortened its conversation.
    Compacted {
        /// How.
        #[serde(flatten)]
        compaction: Compaction,
        /// Of the request for the summary.
        #[serde(default)]
        usage: Usage,
        /// Of that request, as the provider reported it.
        #[serde(skip_serializing_if = "is_default")]
        cost: Option<f64>,
    },
    /// It wants to run a tool.
    ToolStart(Call),
    /// That call has its result.
    ToolEnd(ToolResult),
    /// Its tool call has started a run, whose budget is the view's `budgetLeft`.
    Delegating(Delegation),
    /// Such a run has spent this in all. Report it whenever that grows.
    Delegated {
        /// Its id.
        run: String,
        /// From its view.
        usage: Usage,
        /// From its view.
        cost: Option<f64>,
        /// From its view.
        #[serde(default)]
        cost_is_partial: bool,
    },
    /// It must wait for a resume. Report it when a run that it started has paused, and in place of `request` while a
    /// run above its own has `budgetSpent`.
    Pause {
        /// For the person.
        reason: String,
    },
    /// The host holds the conversation, and cannot add a `notice` once it has the order to send. It asks beforehand,
    /// and the order is `tell` or `go`.
    Advise,
    /// The host wants to make another request on its behalf, such as a subagent's. Make it only on the order `go`. This
    /// takes the place of `delegated`.
    #[serde(rename = "errand")]
    SideRequest {
        /// Where it would go.
        route: Route,
    },
    /// That request has ended.
    #[serde(rename = "errand-end")]
    SideRequestEnd {
        /// Where it went.
        route: Route,
        /// As the provider reported it.
        #[serde(default)]
        usage: Usage,
        /// In place of `usage`.
        bytes: Option<Bytes>,
    },
    /// The host holds the conversation, whose model has stopped without a call or is calling a tool that `submits`. The
    /// order is `tell` or `end`.
    Idle,
    /// The host cannot go on with it. It has failed, and a retry keeps its conversation.
    Abort {
        /// Why.
        message: String,
    },
    /// It is done, or has failed.
    End {
        /// Its last words.
        #[serde(default)]
        output: String,
        /// The arguments of its submitting call.
        submission: Option<Value>,
        /// Why it has failed.
        error: Option<String>,
    },
    /// Its cell trapped.
    Crash {
        /// What the trap said.
        message: String,
    },
}

/// A failed request, as a host or a cell saw it.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Failure {
    /// Of the HTTP response, if there was one.
    pub status: Option<u16>,
    /// The host's own word for it, such as `timeout`.
    pub code: Option<String>,
    /// The provider's error body, or a description.
    pub message: String,
    /// The header, as it was sent.
    pub retry_after: Option<String>,
}

impl Failure {
    /// One that had no response.
    pub fn coded(code: &str, message: impl Into<String>) -> Self {
        Self { code: Some(code.into()), message: message.into(), ..Self::default() }
    }
}

/// What the role that reported does next.
#[apply(tagged!)]
pub enum Order {
    /// Carry on.
    Go,
    /// Sleep, then report the same event again. Only a host with the feature `changes` gets it after `tool-start`.
    Wait {
        /// For how long.
        ms: u64,
    },
    /// Make the request.
    Send(Request),
    /// Run the tool.
    Call {
        /// The tool's.
        name: String,
        /// As JSON, unless the model wrote none.
        arguments: String,
    },
    /// After `idle`, the role is not done. After `advise`, say this before the request.
    Tell {
        /// For its model, as the error of its submitting call if it is making one.
        text: String,
    },
    /// After `idle`, the role is done. Stop its agent, then report this as it is.
    End {
        /// Its last words.
        output: String,
        /// The arguments of its submitting call.
        submission: Option<Value>,
        /// Why it has failed.
        error: Option<String>,
    },
    /// The attempt is closed.
    Stop,
}

/// The terms of one model request.
#[apply(object!)]
#[derive(Default)]
pub struct Request {
    /// Without one, the host's own passes through.
    pub route: Option<Route>,
    /// Where it came from.
    pub route_source: Layer,
    /// Of its provider.
    pub dialect: Dialect,
    /// Says at which path to post.
    #[serde(default, skip_serializing_if = "is_default")]
    pub protocol: Protocol,
    /// How many tokens the model takes, if that is known.
    #[serde(skip_serializing_if = "is_default")]
    pub window: Option<u64>,
    /// Whether the model takes no images.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text_only: bool,
    /// More than 0 if the provider found the last request too long.
    pub shed: usize,
    /// A message to put at the end of the conversation first.
    #[serde(skip_serializing_if = "is_default")]
    pub notice: Option<String>,
}

/// A start with a history, for a host whose agents can only begin with a prompt.
#[apply(object!)]
pub struct Retold {
    /// It also tells what earlier attempts did.
    pub prompt: String,
    /// What to report in place of starting an agent, if the history already holds the role's last word.
    #[serde(skip_serializing_if = "is_default")]
    pub end: Option<Event>,
    /// For a host that may still have the conversation itself.
    #[serde(skip_serializing_if = "is_default")]
    pub onward: Option<Onward>,
}

/// How to go on with a conversation that the host has kept.
#[apply(object!)]
pub struct Onward {
    /// A conversation whose last reply is another is not the one in the journal.
    pub after: Reply,
    /// The message that sets it going.
    pub say: String,
}
