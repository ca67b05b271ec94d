//! The planner's tool, and what makes its plan usable.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Assignment, ExtraTool, List, Plan, PlanSource, Record, RoleSpec, RoleStatus, Spec};
use teamcell_yaml::suggest;

use super::state::{self, State};
use crate::team::{graph::Graph, spec::SpecRoutes};

pub fn tool(spec: &Spec, whom: &str) -> ExtraTool {
    let names: Vec<&str> = spec.roles.iter().map(|role| role.name.as_str()).collect();
    let assignment = json!({
        "type": "object",
        "properties": {
            "role": { "type": "string", "enum": names },
            "task": { "type": "string", "description": "What this role must do and hand over." },
            "needs": {
                "type": "array",
                "items": { "type": "string" },
                "description": "The roles whose output this one must have before it starts.",
            },
        },
        "required": ["role", "task", "needs"],
    });
    ExtraTool {
        name: "submit_plan".into(),
        description: format!("Submits the plan: exactly one assignment for {whom}. This ends your work."),
        parameters: json!({
            "type": "object",
            "properties": { "assignments": { "type": "array", "items": assignment } },
            "required": ["assignments"],
        }),
        submits: true,
    }
}

impl State {
    /// A plan adds to the needs that the team declares and that earlier plans gave. It cannot take one away, and with it a
    /// review or an approval.
    pub fn graph_with(&self, assignments: &[Assignment]) -> Result<(BTreeMap<String, Vec<String>>, Graph), String> {
        let mut needs = self.earlier_needs.clone();
        assignments
            .iter()
            .for_each(|given| needs.entry(given.role.clone()).or_default().extend_from_slice(&given.needs));
        state::graph(&self.spec, &needs).map(|graph| (needs, graph))
    }

    /// What comes of planning so far, or `None` while the planner has work to do.
    pub fn planning_result(&self) -> Option<Record> {
        if !self.spec.planned() {
            let plan = Plan { source: PlanSource::Declared, assignments: Vec::new(), reason: String::new() };
            return Some(Record::Plan(plan));
        }
        let planner = &self.roles[self.planner()];
        let reason = match planner.status {
            RoleStatus::Pending | RoleStatus::Running => return None,
            RoleStatus::Completed => match read(self, planner.submission.as_ref()) {
                Ok(assignments) => {
                    return Some(Record::Plan(Plan {
                        source: PlanSource::Planner,
                        assignments,
                        reason: String::new(),
                    }));
                }
                Err(reason) if planner.feedback.is_none() => return Some(Record::PlanRejected { reason }),
                Err(reason) => reason,
            },
            _ => planner.reason.clone(),
        };
        Some(Record::Plan(Plan { source: PlanSource::Fallback, assignments: declared_order(self), reason }))
    }
}

fn read(state: &State, submission: Option<&Value>) -> Result<Vec<Assignment>, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object with `assignments`")]
    struct Submission {
        assignments: Vec<Assignment>,
    }

    let submission = submission.ok_or("submit_plan was not called")?;
    let Submission { assignments } =
        Submission::deserialize(submission).map_err(|error| format!("the arguments are malformed: {error}"))?;
    let names: BTreeSet<&str> = state.spec.roles.iter().map(|role| role.name.as_str()).collect();
    let mut unassigned = names.clone();
    for Assignment { role, task, .. } in &assignments {
        if !names.contains(role.as_str()) {
            return Err(format!("{role:?} is not a role of this team; {}", suggest(role, names)));
        }
        if !unassigned.remove(role.as_str()) {
            return Err(format!("{role:?} has more than one assignment"));
        }
        if task.trim().is_empty() {
            return Err(format!("the task of {role:?} is empty"));
        }
    }
    if let Some(role) = unassigned.first().filter(|_| state.follow_ups.is_empty() || assignments.is_empty()) {
        return Err(format!("{role:?} has no assignment"));
    }
    state.graph_with(&assignments)?;
    Ok(assignments)
}

/// A team that declares `needs` has its order. In any other, each member follows the one listed before it.
fn declared_order(state: &State) -> Vec<Assignment> {
    let spec = &state.spec;
    let follow = |pair: &[RoleSpec]| Assignment {
        role: pair[1].name.clone(),
        task: String::new(),
        needs: List(vec![pair[0].name.clone()]),
    };
    let chain: Vec<Assignment> = spec.roles.windows(2).map(follow).collect();
    let usable = spec.roles.iter().all(|role| role.needs.is_empty()) && state.graph_with(&chain).is_ok();
    if usable { chain } else { Vec::new() }
}
