//! The API of 1.0, from before there was a contract. Its enums can be matched exhaustively, so they never change.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    Cell, Detail, Error, Grant, Home, Note, Plugin, Result, Run, decode, encode, system_time,
    wit::exports::teamcell::plugin::orchestration as wit,
};

/// What follows from one event. Its records are already in the journal, and synced if there is anything to act on.
#[derive(Debug)]
pub struct Step {
    /// What to do for the run.
    pub effects: Vec<Effect>,
    /// What the role that reported does next.
    pub order: Order,
    /// What to tell the person who watches.
    pub notes: Vec<Note>,
}

/// Something to do for a run.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Effect {
    /// Run a role.
    Start(Start),
    /// Abandon an attempt's work.
    Stop {
        /// The role.
        role: String,
        /// Its attempt.
        attempt: u32,
    },
    /// Answer with the command `approve`, `reject` or `defer`.
    Ask {
        /// A role, or `@plan`.
        subject: String,
        /// What to ask.
        question: String,
    },
    /// The run is over until it is resumed.
    End {
        /// `completed`, `failed`, `paused` or `cancelled`.
        status: String,
    },
}

/// One attempt of one role.
#[derive(Debug, Deserialize)]
pub struct Start {
    /// A member's name, or `@plan` or `@summary` for the captain.
    pub role: String,
    /// Counted from 1.
    pub attempt: u32,
    /// The tools that it will be offered.
    pub tools: Vec<String>,
    /// The rest of the effect, which only the role's cell needs to understand.
    #[serde(flatten)]
    pub brief: serde_json::Map<String, Value>,
}

/// What a role does next.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    /// Carry on.
    Go,
    /// Sleep, then carry on.
    Wait {
        /// For how long.
        ms: u64,
    },
    /// Make a request.
    Send(Request),
    /// Run a tool.
    Call {
        /// The tool.
        name: String,
        /// As the model wrote them.
        arguments: String,
    },
    /// The attempt is closed.
    Stop,
}

/// The terms of one model request.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Request(Value);

impl Request {
    /// Its route, as `provider/model[$effort]`.
    pub fn route(&self) -> Option<&str> {
        self.0["route"].as_str()
    }

    /// The provider that it is for. The host alone knows that provider's address and key.
    pub fn provider(&self) -> &str {
        self.route().and_then(|route| route.split('/').next()).unwrap_or_default()
    }
}

impl Step {
    fn read(step: wit::Step) -> Result<Self> {
        let newer = |_| {
            Error::Component("its order is one that only `Run::tell` can return; what led to it is recorded".into())
        };
        Ok(Self {
            effects: step.effects.iter().map(|effect| decode(effect)).collect::<Result<_>>()?,
            order: step.order.as_deref().map_or(Ok(Order::Go), decode).map_err(newer)?,
            notes: step.notes,
        })
    }
}

impl Run {
    /// As [`begin`](Self::begin), on the system's clock.
    pub fn start(plugin: &Plugin, home: &Home, spec: &str, manifest: &str) -> Result<(Self, Step)> {
        let (run, step) = Self::create(plugin, home, spec.into(), manifest.into(), Arc::new(system_time))?;
        Ok((run, Step::read(step)?))
    }

    /// As [`tell`](Self::tell), for any event but `idle` and `advise`, whose orders an [`Order`] cannot hold.
    pub fn report(&mut self, role: &str, attempt: u32, event: &str) -> Result<Step> {
        Step::read(self.take_event(role, attempt, event.into())?)
    }

    /// As [`instruct`](Self::instruct).
    pub fn command(&mut self, command: &Value) -> Result<Step> {
        Step::read(self.take_command(command.to_string())?)
    }

    /// As [`view_as`](Self::view_as).
    pub fn view(&mut self, detail: Detail) -> Result<Value> {
        self.view_as(detail)
    }

    /// As [`snapshot_as`](Self::snapshot_as).
    pub fn snapshot(&mut self) -> Result<Value> {
        self.snapshot_as()
    }
}

impl Cell {
    /// As [`begin`](Self::begin).
    pub fn open(plugin: &Plugin, grant: &Grant, start: &Start) -> Result<Self> {
        let mut whole = start.brief.clone();
        whole.insert("role".into(), start.role.as_str().into());
        whole.insert("attempt".into(), start.attempt.into());
        whole.insert("tools".into(), start.tools.as_slice().into());
        Self::begin(plugin, grant, &decode(&encode(&whole))?)
    }

    /// As [`next_event`](Self::next_event).
    pub fn event(&mut self) -> Result<String> {
        Ok(encode(&self.next_event()?))
    }

    /// As [`body`](Self::body).
    pub fn request(&mut self, request: &Request) -> Result<String> {
        self.body(&decode(&request.0.to_string())?)
    }
}
