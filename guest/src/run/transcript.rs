//! A journal as a person reads it. Each line stands by itself, so a transcript can follow a run.

use serde_json::Value;
use teamcell_contract::{Line, LogEntry, Outcome, Question, Record, Say, spelling};

use crate::{
    cell::conversation::said::answer_in,
    problem::{Problem, Result, to_json},
    team::{route::describe, value::is_of},
};

pub fn transcript(lines: &[u8], only: Option<&str>, format: &str) -> Result<String> {
    let form: fn(&LogEntry) -> String = match format {
        "json" => |entry| to_json(entry) + "\n",
        "text" => as_text,
        _ => return Err(Problem::invalid("unknown-format", format!("{format:?} is neither `text` nor `json`"))),
    };
    let mut written = String::new();
    for line in lines.split(|byte| *byte == b'\n').filter(|line| !line.trim_ascii().is_empty()) {
        let damaged = |error| Problem::refused("corrupt-journal", format!("the journal is damaged: {error}"));
        let raw: Value = serde_json::from_slice(line).map_err(damaged)?;
        let (at, role) = (
            raw["at"].as_u64().unwrap_or(0),
            raw["role"].as_str().or(raw["subject"].as_str()).unwrap_or_default().to_owned(),
        );
        let steps = match raw["spec"]["mission"].as_str() {
            _ if only.is_some_and(|only| !is_of(&role, only)) => continue,
            Some(mission) => vec![("mission", mission.into())],
            None => steps(serde_json::from_value::<Line>(raw).map_err(damaged)?.record),
        };
        written.extend(
            steps.into_iter().map(|(kind, text)| form(&LogEntry { at, role: role.clone(), kind: kind.into(), text })),
        );
    }
    Ok(written)
}

/// Later lines are indented, so that no text can pass for another step.
fn as_text(LogEntry { at, role, kind, text }: &LogEntry) -> String {
    let (seconds, who) = (at / 1000, if role.is_empty() { "run" } else { role });
    let time = format!("{:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{time} {who} {kind}: {}\n", text.trim_end().replace('\n', "\n    "))
}

fn steps(record: Record) -> Vec<(&'static str, String)> {
    let and = |first: String, more: &str| if more.is_empty() { first } else { format!("{first}\n{more}") };
    let step = match record {
        Record::Plan(plan) => {
            return plan.assignments.iter().map(|given| ("plan", format!("{}: {}", given.role, given.task))).collect();
        }
        Record::Turn { message: Some(reply), .. } => {
            let said = Some(answer_in(&reply.content))
                .filter(|said| !said.trim().is_empty())
                .map(|said| ("says", said.into()));
            return said
                .into_iter()
                .chain(reply.calls.iter().map(|call| ("calls", format!("{} {}", call.name, call.arguments))))
                .collect();
        }
        Record::PlanRejected { reason } => ("plan", format!("rejected: {reason}")),
        Record::RoleStart { attempt, routing, .. } => {
            ("starts", format!("attempt {attempt} on {}", describe(routing.route.as_ref())))
        }
        Record::Route { routing, .. } => ("route", describe(routing.route.as_ref())),
        Record::Failure { message, .. } => ("failure", message),
        Record::Compact { compaction, .. } => {
            ("compacts", compaction.summary.unwrap_or("old results are dropped".into()))
        }
        Record::ToolEnd { result, .. } => (if result.is_error { "error" } else { "result" }, result.content),
        Record::Notice { text, .. } | Record::Message { text, .. } | Record::CheckReturn { message: text, .. } => {
            ("hears", text)
        }
        Record::Delegating { delegation, .. } => ("delegates", format!("run {}", delegation.run)),
        Record::CheckEnd { status, output, .. } => ("check", and(spelling(&status), &output)),
        Record::RoleEnd { outcome: Outcome { status, verdict: Some(verdict), output, .. }, .. } => {
            ("ends", and(format!("{} with the verdict {}", spelling(&status), spelling(&verdict)), &output))
        }
        Record::RoleEnd { outcome, .. } => {
            ("ends", and(and(spelling(&outcome.status), &outcome.reason), &outcome.message))
        }
        Record::Skip { status, reason, .. } => ("ends", and(spelling(&status), &reason)),
        Record::Fan { items, .. } => ("starts", format!("{items} instances")),
        Record::Revise { .. } => ("revises", "the review's findings go back to it".into()),
        Record::Approval { state, reason, .. } => ("approval", and(spelling(&state), &reason)),
        Record::Say(Say { text, .. }) | Record::QuestionEnd { answer: Some(text), .. } => ("person", text),
        Record::Question(Question { question, .. }) => ("asks", question),
        Record::Refusal(refusal) => ("refused", refusal.what),
        Record::End { status, reason } => ("ends", and(spelling(&status), &reason)),
        Record::Resume(resume) => {
            let answers = resume.answers.iter().map(|(role, text)| format!("{role} is told: {text}"));
            ("resumes", resume.message.into_iter().chain(answers).collect::<Vec<_>>().join("\n"))
        }
        _ => return Vec::new(),
    };
    vec![step]
}
