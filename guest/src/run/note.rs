//! The lines that a person reads while a run goes on.

use teamcell_contract::{
    Approval, CheckStatus, Chore, Consequence, Ended, Note, PlanSource, Record, Routing, Skipped, Verdict, spelling,
};

use super::{failover::model_key, prose::refusal_line, state::State};
use crate::{
    team::route,
    text::{date, excerpt},
};

const NOTE_CHARS: usize = 1000;

impl State {
    /// What to say of a record that is about to be folded.
    pub fn note(&self, now: u64, record: &Record) -> Option<Note> {
        let of = |name: &str| self.positions.get(name).map(|&role| &self.roles[role]);
        let (warning, text) = match record {
            Record::Plan(plan) if plan.source == PlanSource::Fallback => {
                (true, format!("no usable plan ({}); following the team's declared order", plan.reason))
            }
            Record::PlanRejected { reason } => (true, format!("the plan goes back to the planner: {reason}")),
            Record::RoleStart { role, routing, .. } => (false, format!("{role}: started on {}", describe(routing))),
            Record::Route { role, routing } => (false, format!("{role}: now on {}", describe(routing))),
            Record::Compact { role, compaction, .. } => {
                let what =
                    if compaction.summary.is_some() { "summed up its older turns" } else { "dropped old results" };
                (false, format!("{role}: {what} to fit the context"))
            }
            Record::Turn { role, usage, seems_cut: true, .. } => {
                let model =
                    Some(model_key(self.route_of(self.find(role).ok()?))).filter(|it| !self.cutting.contains(it))?;
                let remedy = "Give the server a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH), and set the model's \
                              `contextWindow` in config.yaml";
                let tokens = usage.input;
                (
                    true,
                    format!(
                        "{model} counted only {tokens} tokens of a longer request, so it may have lost {role}'s task. {remedy}"
                    ),
                )
            }
            Record::Failure { role, message, consequence, .. } => {
                let route = of(role)?.routing.as_ref()?.route.as_ref();
                let provider = route.map_or("its provider", |route| &route.provider);
                let route = route::describe(route);
                let then = match consequence {
                    Consequence::Retry { after } => format!("retrying in {:.1} s", (after - now) as f64 / 1000.0),
                    Consequence::Shed { .. } => {
                        "the conversation outgrew the context; shedding its oldest parts".into()
                    }
                    Consequence::DropImages => "trying again without images".into(),
                    Consequence::UseResponses => "trying its Responses protocol".into(),
                    Consequence::Leave => "giving up this route".into(),
                    Consequence::BenchModel { until: Some(until) } => {
                        format!("it is benched; resets at {}", date(*until))
                    }
                    Consequence::BenchModel { until: None } => "it is benched for this run".into(),
                    Consequence::BenchProvider => format!("provider {provider} is benched for this run"),
                    _ => return None,
                };
                (true, format!("{role}: {route} failed ({message}); {then}"))
            }
            Record::RoleEnd { role, outcome, .. } => match (outcome.status, outcome.verdict) {
                (Ended::Completed, Some(Verdict::Revise)) => (false, format!("{role}: asked for changes")),
                (Ended::Completed, _) => (false, format!("{role}: completed, {} tokens", of(role)?.usage.total())),
                (Ended::Returned, _) => (true, format!("{role}: {}; the work goes back to it", outcome.reason)),
                (Ended::Failed, _) => (true, format!("{role}: failed: {}", outcome.reason)),
                (Ended::Crashed, _) => (true, format!("{role}: rebuilding its cell: {}", outcome.reason)),
                (Ended::Cancelled, _) => (false, format!("{role}: cancelled")),
                (Ended::Paused, _) => (false, format!("{role}: paused: {}", outcome.reason)),
                _ => return None,
            },
            Record::Refusal(refusal) => (true, refusal_line(refusal)),
            Record::CheckStart { role } => (false, format!("{role}: checking")),
            Record::CheckEnd { role, status: CheckStatus::Passed, .. } => (false, format!("{role}: the check passed")),
            Record::CheckReturn { role, .. } => (true, format!("the run's check failed; the work goes back to {role}")),
            Record::TaskEnd(found) if self.end.is_none() => match (&found.error, self.ledger.chore.as_ref()?) {
                (Some(error), _) => (true, format!("changes are not being recorded: {error}")),
                (None, Chore::Merge { role }) if found.conflicts.is_empty() => {
                    let position = self.find(role).ok()?;
                    let left = self
                        .ledger
                        .changes(|entry| entry.held == self.place_of(position) && !self.merges(position, entry));
                    let paths = left.into_iter().map(|change| change.path).reduce(|all, path| all + ", " + &path)?;
                    (true, format!("{role}: not merged, being outside its `writes`: {paths}"))
                }
                _ => return None,
            },
            Record::Skip { role, status: Skipped::Blocked, reason } => (true, format!("{role}: blocked: {reason}")),
            Record::Skip { role, status, reason } => {
                (*status == Skipped::Failed, format!("{role}: {}: {reason}", spelling(status)))
            }
            Record::Fan { role, items } => (false, format!("{role}: {items} items")),
            Record::Notice { role, heard: true, .. } => (false, format!("{role}: has the message")),
            Record::QuestionEnd { role, answer: None } => (false, format!("{role}: waits for an answer")),
            Record::Replan => (false, "the plan goes back to the planner".into()),
            Record::Approval { subject, state: Approval::Deferred, .. } => {
                (false, format!("{subject}: waits for approval"))
            }
            _ => return None,
        };
        Some(Note { warning, text: excerpt(&text, NOTE_CHARS) })
    }
}

fn describe(Routing { route, route_source, .. }: &Routing) -> String {
    format!("{} ({route_source})", route::describe(route.as_ref()))
}
