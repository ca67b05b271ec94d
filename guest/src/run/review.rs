//! The reviewer's tool, and what a round of verdicts amounts to.

use serde_json::{Value, json};
use teamcell_contract::{Ended, ExtraTool, Outcome, RoleStatus, Verdict};

use super::{outcome::Outcomes, state::State};
use crate::{
    cell::conversation::{SUBMIT_VERDICT, said::admission},
    team::graph::Loop,
    text::truncate,
};

pub fn tool() -> ExtraTool {
    ExtraTool {
        name: SUBMIT_VERDICT.into(),
        description: "Submits your review. This ends your work.".into(),
        parameters: json!({
            "type": "object",
            "properties": {
                "verdict": { "type": "string", "enum": ["pass", "revise"] },
                "findings": {
                    "type": "string",
                    "description": "Your whole report. With revise, exactly what the author must change.",
                },
            },
            "required": ["verdict", "findings"],
        }),
        submits: true,
    }
}

#[derive(PartialEq)]
pub enum Standing {
    /// Some reviewer has yet to settle.
    Open,
    /// The findings must go back to the author.
    Revise,
    Accepted,
    Rejected,
}

impl State {
    pub fn standing(&self, review: &Loop) -> Standing {
        let all = || review.reviewers.iter().map(|&reviewer| &self.roles[reviewer]);
        let reviewers = || all().filter(|reviewer| reviewer.status != RoleStatus::Skipped);
        if !reviewers().all(|reviewer| reviewer.status.is_settled()) {
            Standing::Open
        } else if !reviewers().all(|reviewer| reviewer.status == RoleStatus::Completed) {
            Standing::Rejected
        } else if reviewers().all(|reviewer| reviewer.verdict == Some(Verdict::Pass)) {
            Standing::Accepted
        } else {
            Standing::Revise
        }
    }

    /// The reviews that ended with findings which their authors have not seen.
    pub fn exhausted_reviews(&self) -> Vec<Loop> {
        let objects = |&role: &usize| self.roles[role].verdict == Some(Verdict::Revise);
        let is_over = |review: &&Loop| review.members.iter().all(|&role| self.roles[role].status.is_settled());
        self.graph.loops.iter().filter(is_over).filter(|review| review.reviewers.iter().any(objects)).cloned().collect()
    }

    /// What the reviewers that asked for changes said to `to`. Of an author's instances, findings concern the one whose item
    /// was reviewed, or those that they name, or else all.
    pub fn findings(&self, review: &Loop, to: usize) -> String {
        let names = |text: &str, it: usize| {
            text.match_indices(self.name(it))
                .any(|(at, name)| !text[at + name.len()..].starts_with(|c: char| c.is_ascii_digit()))
        };
        let concerns = |judge: &usize| {
            let (said, author) = (&self.roles[*judge].output, self.member_of(to));
            match self.partner(*judge, author) {
                _ if to == author || author != review.author => true,
                Some(partner) => partner == to,
                None => {
                    names(said, to)
                        || !said.contains(&format!("{}#", self.name(author)))
                        || !self.workers(author).any(|it| names(said, it))
                }
            }
        };
        let judges = review.reviewers.iter().flat_map(|&reviewer| self.workers(reviewer));
        let findings = judges.filter(|&judge| self.roles[judge].verdict == Some(Verdict::Revise)).filter(concerns);
        let limit = self.spec.limits.max_role_output_chars;
        let said = |judge| format!("From {}:\n{}", self.name(judge), truncate(&self.roles[judge].output, limit));
        findings.map(said).collect::<Vec<_>>().join("\n\n")
    }

    /// Whether it is a reviewer or a gate.
    pub fn is_judge(&self, role: usize) -> bool {
        self.spec_of(role).reviews.is_some() || self.spec_of(role).verdict
    }

    /// How one ends. Nothing but a submitted `pass` is a pass.
    pub fn judge(&self, reviewer: usize, said: String, submission: Option<&Value>) -> Outcome {
        let max_rounds = self.spec_of(reviewer).reviews.as_ref().map_or(0, |review| review.max_rounds);
        let submission = submission.unwrap_or(&Value::Null);
        let verdict = match submission["verdict"].as_str().map(|word| word.trim().to_lowercase()).as_deref() {
            Some("pass") => Some(Verdict::Pass),
            Some("revise") => Some(Verdict::Revise),
            _ => None,
        };
        let findings = plain(&submission["findings"]);
        // With `revise`, those words are a finding about the author's work.
        let admitted = admission(&said).or_else(|| admission(&findings)).filter(|_| verdict != Some(Verdict::Revise));
        let output = if findings.trim().is_empty() { said } else { findings };
        if let Some(reason) = admitted {
            return Outcome::admitted(output, reason);
        }
        let outcome = match verdict {
            None => Outcome::new(Ended::Failed, "it gave no verdict: submit_verdict takes \"pass\" or \"revise\""),
            Some(Verdict::Revise) if max_rounds == 0 => Outcome::new(Ended::Failed, "it did not pass the work"),
            Some(Verdict::Revise) if self.roles[self.member_of(reviewer)].revisions + 1 >= max_rounds => {
                Outcome::new(Ended::Failed, format!("it still asked for changes in round {max_rounds} of {max_rounds}"))
            }
            Some(_) => Outcome::new(Ended::Completed, ""),
        };
        Outcome { output, verdict, ..outcome }
    }
}

/// Models often give findings as a list, whatever the schema says.
fn plain(findings: &Value) -> String {
    match findings {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(|item| format!("- {}", plain(item))).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}
