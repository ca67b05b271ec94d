//! What a call answers with, and how the host's work becomes a result.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{captain, delegate, runs};
use crate::{
    home::Home,
    policy::Allow,
    prepare::Prepared,
    problem::{Problem, Result},
    spec::Spec,
};

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Answer {
    Result {
        content: String,
        value: Value,
    },
    Ask {
        question: String,
    },
    Inspect {
        run: String,
        wait_ms: u64,
    },
    Find {
        executables: Vec<String>,
    },
    Survey,
    Start {
        spec: Box<Spec>,
        warnings: Vec<String>,
        background: bool,
        reply: Reply,
    },
    Resume {
        run: String,
        command: Value,
        background: bool,
        reply: Reply,
    },
    Cancel {
        run: String,
        reply: Reply,
    },
    Spawn {
        seat: Box<captain::Seat>,
        task: String,
        description: String,
        context: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        transport: Option<String>,
        reply: Reply,
    },
}

/// What a call needs to remember while the host works. Hosts pass it back unread.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    pub(super) subject: Subject,
    /// For the model, after the result.
    pub(super) notes: Vec<String>,
    /// Keys that the result has however the work ends.
    pub(super) known: Value,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Subject {
    Team,
    Subagent { continuable: bool },
    Seat { child: String, address: Option<String>, delegated: bool },
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outcome {
    view: Option<Value>,
    text: String,
    run: Option<String>,
    job_id: Option<String>,
    error: Option<String>,
}

impl Answer {
    /// A result that the model reads as compact JSON.
    pub(super) fn json(value: Value) -> Self {
        Self::Result { content: value.to_string(), value }
    }

    pub(super) fn start(
        Prepared { spec, mut warnings, withheld, find }: Prepared,
        background: bool,
        mut reply: Reply,
    ) -> Self {
        if !find.is_empty() {
            return Self::Find { executables: find };
        }
        warnings.extend(withheld.into_iter().map(|withheld| match withheld {
            Allow::Write => "The operator does not allow writing, so no role can change a file.".into(),
            Allow::Shell => "The operator does not allow a shell, so no role can run a command.".into(),
        }));
        reply.notes.clone_from(&warnings);
        Self::Start { spec: spec.into(), warnings, background, reply }
    }
}

impl Reply {
    pub(super) fn about(subject: Subject) -> Self {
        Self { subject, notes: Vec::new(), known: json!({}) }
    }
}

pub fn conclude(home: &Home, Reply { subject, notes, mut known }: Reply, outcome: Outcome) -> Result<Answer> {
    if let Some(error) = outcome.error {
        if let Subject::Seat { child, .. } = &subject {
            captain::unseat(home, child)?;
        }
        return Err(Problem::refused("not-done", error));
    }
    let (content, value) = match (subject, outcome.view, outcome.run) {
        (Subject::Seat { delegated: false, .. }, ..) => return Ok(Answer::json(known)),
        (Subject::Seat { child, address, .. }, ..) => {
            let id = address.unwrap_or(child);
            (format!("started subagent {id}"), json!({ "kind": "continuable", "subagentId": id }))
        }
        (Subject::Team, Some(view), _) => (runs::with_next_step(&view, &outcome.text), view),
        (Subject::Subagent { .. }, Some(view), _) => delegate::finished(&view, &outcome.text)?,
        (subject, None, Some(run)) => {
            let job = outcome.job_id.unwrap_or_else(|| run.clone());
            let fetch = format!("team_run_get with run_id {run:?} gives its result");
            let background = json!({ "kind": "background", "jobId": job, "runId": run });
            match subject {
                Subject::Subagent { continuable: true } => (
                    format!("started subagent {run}\n{fetch}, and team_run_resume sends it a later message."),
                    json!({ "kind": "continuable", "subagentId": run }),
                ),
                Subject::Team => (format!("started background team run {job}\n{fetch}."), background),
                _ => (format!("started background subagent task {job}\n{fetch}."), background),
            }
        }
        (_, None, None) => return Err(Problem::invalid("invalid-json", "outcome: it needs `view`, `run` or `error`")),
    };
    if let (Some(known), Value::Object(value)) = (known.as_object_mut(), value) {
        known.extend(value);
    }
    let notes = notes.iter().map(|note| format!("\n\nNote: {note}"));
    Ok(Answer::Result { content: [content].into_iter().chain(notes).collect(), value: known })
}
