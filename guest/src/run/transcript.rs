//! A journal as a person reads it. Each line stands by itself, so a transcript can follow a run.

use serde::Serialize;
use serde_json::Value;
use teamcell_contract::{Line, LogEntry, Outcome, Question, Record, Say, ShownEntry, Verdict, spelling};

use super::markup;
use crate::{
    cell::conversation::said::answer_in,
    problem::{Problem, Result, to_json},
    team::{route::describe, value::is_of},
    text::truncate,
};

const SHOWN_CHARS: usize = 4000;

pub fn transcript(lines: &[u8], only: Option<&str>, format: &str) -> Result<String> {
    let form: fn(Step) -> String = match format {
        "json" => |step| to_json(&step.logged()) + "\n",
        "text" => |step| as_text(&step.logged()),
        "shown" => |step| to_json(&step.shown()) + "\n",
        "milestones" => |step| if step.is_milestone() { to_json(&step.shown()) + "\n" } else { String::new() },
        _ => {
            return Err(Problem::invalid(
                "unknown-format",
                format!("{format:?} is not `text`, `json`, `shown` or `milestones`"),
            ));
        }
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
            Some(mission) => vec![Step::new("mission", mission)],
            None => steps(serde_json::from_value::<Line>(raw).map_err(damaged)?.record),
        };
        written.extend(steps.into_iter().map(|step| form(Step { at, role: role.clone(), ..step })));
    }
    Ok(written)
}

#[derive(Default)]
struct Step {
    at: u64,
    role: String,
    kind: &'static str,
    state: String,
    verdict: Option<Verdict>,
    body: String,
}

impl Step {
    fn new(kind: &'static str, body: impl Into<String>) -> Self {
        Self { kind, body: body.into(), ..Self::default() }
    }

    fn of(kind: &'static str, state: &impl Serialize, body: String) -> Self {
        Self { state: spelling(state), ..Self::new(kind, body) }
    }

    fn is_milestone(&self) -> bool {
        match self.kind {
            "ends" => {
                self.role.is_empty()
                    || self.verdict.is_some()
                    || matches!(&*self.state, "paused" | "failed" | "cancelled")
            }
            "approval" => self.state != "deferred",
            kind => matches!(kind, "check" | "asks" | "person" | "resumes" | "switches"),
        }
    }

    fn logged(self) -> LogEntry {
        let verdict = self.verdict.map_or(String::new(), |verdict| format!(" with the verdict {}", spelling(&verdict)));
        LogEntry {
            at: self.at,
            role: self.role,
            kind: self.kind.into(),
            text: joined([self.state + &verdict, self.body]),
        }
    }

    fn shown(self) -> ShownEntry {
        let html = match self.kind {
            "calls" | "result" | "error" | "check" | "hears" => markup::plain(&truncate(&self.body, SHOWN_CHARS)),
            _ => markup::markdown(&self.body),
        };
        let milestone = self.is_milestone();
        let (kind, state) = self.verdict.map_or((self.kind, self.state), |verdict| ("verdict", spelling(&verdict)));
        ShownEntry { at: self.at, role: self.role, kind: kind.into(), state, milestone, html }
    }
}

fn joined(parts: [String; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Later lines are indented, so that no text can pass for another step.
fn as_text(LogEntry { at, role, kind, text }: &LogEntry) -> String {
    let (seconds, who) = (at / 1000, if role.is_empty() { "run" } else { role });
    let time = format!("{:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{time} {who} {kind}: {}\n", text.trim_end().replace('\n', "\n    "))
}

fn steps(record: Record) -> Vec<Step> {
    let step = match record {
        Record::Plan(plan) => {
            return plan
                .assignments
                .iter()
                .map(|given| Step::new("plan", format!("{}: {}", given.role, given.task)))
                .collect();
        }
        Record::Turn { message: Some(reply), .. } => {
            let said = Some(answer_in(&reply.content))
                .filter(|said| !said.trim().is_empty())
                .map(|said| Step::new("says", said));
            let calls = reply.calls.iter().map(|call| Step::new("calls", format!("{} {}", call.name, call.arguments)));
            return said.into_iter().chain(calls).collect();
        }
        Record::PlanRejected { reason } => Step::new("plan", format!("rejected: {reason}")),
        Record::RoleStart { attempt, routing, .. } => {
            Step::new("starts", format!("attempt {attempt} on {}", describe(routing.route.as_ref())))
        }
        Record::Route { routing, .. } => Step::new("route", describe(routing.route.as_ref())),
        Record::Switch { route, .. } => {
            Step::new("switches", route.map_or("back to the usual model".into(), String::from))
        }
        Record::Failure { message, .. } => Step::new("failure", message),
        Record::Compact { compaction, .. } => {
            Step::new("compacts", compaction.summary.unwrap_or("old results are dropped".into()))
        }
        Record::ToolEnd { result, .. } => Step::new(if result.is_error { "error" } else { "result" }, result.content),
        Record::Notice { text, .. } | Record::Message { text, .. } | Record::CheckReturn { message: text, .. } => {
            Step::new("hears", text)
        }
        Record::Delegating { delegation, .. } => Step::new("delegates", format!("run {}", delegation.run)),
        Record::CheckEnd { status, output, .. } => Step::of("check", &status, output),
        Record::RoleEnd { outcome: Outcome { status, verdict: verdict @ Some(_), output, .. }, .. } => {
            Step { verdict, ..Step::of("ends", &status, output) }
        }
        Record::RoleEnd { outcome, .. } => Step::of("ends", &outcome.status, joined([outcome.reason, outcome.message])),
        Record::Skip { status, reason, .. } => Step::of("ends", &status, reason),
        Record::Fan { items, .. } => Step::new("starts", format!("{items} instances")),
        Record::Revise { .. } => Step::new("revises", "the review's findings go back to it"),
        Record::Approval { state, reason, .. } => Step::of("approval", &state, reason),
        Record::Say(Say { text, .. }) | Record::QuestionEnd { answer: Some(text), .. } => Step::new("person", text),
        Record::Question(Question { question, .. }) => Step::new("asks", question),
        Record::Refusal(refusal) => Step::new("refused", refusal.what),
        Record::End { status, reason } => Step::of("ends", &status, reason),
        Record::Resume(resume) => {
            let answers = resume.answers.iter().map(|(role, text)| format!("{role} is told: {text}"));
            let approved = resume.approve.iter().map(|role| format!("{role} is approved"));
            let rejected = resume.reject.iter().map(|role| format!("{role} is rejected"));
            Step::new(
                "resumes",
                resume
                    .message
                    .into_iter()
                    .chain(answers)
                    .chain(approved)
                    .chain(rejected)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
        }
        _ => return Vec::new(),
    };
    vec![step]
}
