//! How the host's work becomes a call's result.

use serde_json::{Value, json};
use teamcell_contract::{Answer, WorkDone};

use super::{
    answer::{Answers, Reply, Subject},
    captain, delegate, runs,
};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
};

pub fn conclude(home: &Home, Reply { subject, notes, mut known }: Reply, outcome: WorkDone) -> Result<Answer> {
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
        (Subject::Team, Some(view), _) => (runs::with_next_step(&view, &outcome.text), json!(view)),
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
