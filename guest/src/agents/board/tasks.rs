//! The board's rules. A task is known by its position, and `task-1` is the first. After an error the board is in no
//! fit state to be stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    agents::wrong,
    problem::{Problem, Result},
    store::{conversation::LEAD, record::Record},
    team::policy::{holds, write_folder},
};

const MAX_TASKS: usize = 256;
const MAX_SUBJECT_CHARS: usize = 200;
const MAX_DESCRIPTION_CHARS: usize = 16_384;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Board {
    tasks: Vec<Task>,
}

impl Record for Board {
    const KIND: &str = "board";
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    revision: u64,
    subject: String,
    description: String,
    pub status: Status,
    pub owner: Option<String>,
    blocked_by: BTreeSet<usize>,
    write_scopes: BTreeSet<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Pending,
    InProgress,
    Completed,
    Deleted,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Claim,
    Release,
    Edit,
    SetDependencies,
    Complete,
    Reopen,
    Reassign,
    Delete,
}

#[derive(Debug, Deserialize)]
pub struct Fields {
    subject: Option<String>,
    description: Option<String>,
    blocked_by: Option<Vec<String>>,
    write_scopes: Option<Vec<String>>,
}

fn id(at: usize) -> String {
    format!("task-{}", at.saturating_add(1))
}

impl Board {
    pub fn live(&self) -> impl Iterator<Item = (usize, &Task)> {
        self.tasks.iter().enumerate().filter(|(_, task)| task.status != Status::Deleted)
    }

    pub fn find(&self, typed: &str) -> Result<usize> {
        (0..self.tasks.len()).find(|at| id(*at) == typed.trim()).ok_or_else(|| {
            Problem::invalid("unknown-task", format!("there is no task {typed:?}; team_task_list shows them"))
        })
    }

    pub fn is_ready(&self, at: usize) -> bool {
        self.tasks[at].status == Status::Pending && self.blocker(at).is_none()
    }

    fn blocker(&self, at: usize) -> Option<usize> {
        let is_open = |other: &usize| self.tasks.get(*other).is_none_or(|task| task.status != Status::Completed);
        self.tasks[at].blocked_by.iter().copied().find(is_open)
    }

    pub fn view(&self, at: usize) -> Value {
        let task = &self.tasks[at];
        let overlaps = |other: &Task| {
            task.write_scopes.iter().any(|own| other.write_scopes.iter().any(|it| holds(own, it) || holds(it, own)))
        };
        let overlapping =
            self.live().filter(|(other, it)| *other != at && it.status == Status::InProgress && overlaps(it));
        let mut view = json!({
            "id": id(at), "revision": task.revision, "subject": task.subject, "description": task.description,
            "status": task.status, "blockedBy": task.blocked_by.iter().copied().map(id).collect::<Value>(),
            "writeScopes": task.write_scopes, "ready": self.is_ready(at),
            "writeScopeWarnings": overlapping.map(|(at, _)| format!("write scopes overlap with {}", id(at))).collect::<Value>(),
        });
        if let Some(owner) = &task.owner {
            view["ownerName"] = owner.as_str().into();
        }
        view
    }

    pub fn create(&mut self, fields: Fields) -> Result<usize> {
        if fields.subject.is_none() || fields.description.is_none() {
            return Err(wrong("a task needs a `subject` and a `description`"));
        }
        if self.live().count() >= MAX_TASKS {
            return Err(Problem::refused("too-many-tasks", format!("the board holds {MAX_TASKS} tasks; delete some")));
        }
        let at = self.tasks.len();
        self.tasks.push(Task { revision: 1, ..Task::default() });
        self.depend(at, fields.blocked_by.as_deref().unwrap_or_default())?;
        self.tasks[at].edit(fields).map(|()| at)
    }

    /// Does `action` for the member `me`. `owner` is for `Reassign`.
    pub fn update(
        &mut self,
        at: usize,
        revision: u64,
        me: &str,
        action: Action,
        fields: Fields,
        owner: Option<&str>,
    ) -> Result<()> {
        use {Action as A, Status as S};
        let refuse = |code, why: String| Err(Problem::refused(code, format!("{} {why}", id(at))));
        let task = &self.tasks[at];
        if task.revision != revision {
            return refuse(
                "stale-revision",
                format!("is at revision {}, not {revision}; read it again", task.revision),
            );
        }
        match (action, task.owner.as_deref()) {
            (A::Claim, Some(other)) if other != me => return refuse("task-claimed", format!("belongs to {other}")),
            (A::Reassign, _) if me != LEAD => return refuse("lead-only", "can be reassigned only by the lead".into()),
            (action, holder) if action != A::Claim && me != LEAD && holder != Some(me) => {
                return refuse("not-owner", "can be changed only by its owner or the lead".into());
            }
            _ => {}
        }
        let next = match (action, task.status) {
            (_, S::Deleted) => return refuse("task-deleted", "was deleted".into()),
            (A::Claim, S::Pending) => (S::InProgress, Some(me.to_owned())),
            (A::Reassign, S::Pending | S::InProgress) => {
                (if owner.is_some() { S::InProgress } else { S::Pending }, owner.map(Into::into))
            }
            (A::Release, S::InProgress) | (A::Reopen, S::Completed) => (S::Pending, None),
            (A::Complete, S::InProgress) => (S::Completed, task.owner.clone()),
            (A::Delete, _) => (S::Deleted, task.owner.clone()),
            (A::Edit | A::SetDependencies, status) => (status, task.owner.clone()),
            (_, status) => return refuse("invalid-transition", format!("is {}, which rules that out", json!(status))),
        };
        let dependant = self.live().find(|(_, other)| other.blocked_by.contains(&at)).map(|(other, _)| other);
        match (action, self.blocker(at), dependant) {
            (A::Claim | A::Reassign, Some(blocker), _) if next.0 == S::InProgress => {
                return refuse("task-blocked", format!("waits for {}", id(blocker)));
            }
            (A::Delete, _, Some(other)) => return refuse("task-needed", format!("still blocks {}", id(other))),
            (A::SetDependencies, ..) => {
                self.depend(at, &fields.blocked_by.ok_or_else(|| wrong("`set_dependencies` needs `blocked_by`"))?)?;
            }
            (A::Edit, ..) => self.tasks[at].edit(fields)?,
            _ => {}
        }
        let task = &mut self.tasks[at];
        (task.status, task.owner) = next;
        task.revision += 1;
        Ok(())
    }

    fn depend(&mut self, at: usize, blockers: &[String]) -> Result<()> {
        let blockers = blockers.iter().map(|typed| self.find(typed)).collect::<Result<BTreeSet<_>>>()?;
        if let Some(gone) = blockers.iter().find(|other| self.tasks[**other].status == Status::Deleted) {
            return Err(Problem::refused("task-deleted", format!("{} was deleted", id(*gone))));
        }
        let (mut seen, mut pending) = (BTreeSet::new(), Vec::from_iter(blockers.iter().copied()));
        while let Some(next) = pending.pop() {
            if seen.insert(next) {
                pending.extend(self.tasks.get(next).into_iter().flat_map(|task| &task.blocked_by));
            }
        }
        if seen.contains(&at) {
            return Err(Problem::invalid("cycle", format!("{} would wait for itself", id(at))));
        }
        self.tasks[at].blocked_by = blockers;
        Ok(())
    }
}

impl Task {
    fn edit(&mut self, Fields { subject, description, write_scopes, .. }: Fields) -> Result<()> {
        if subject.is_none() && description.is_none() && write_scopes.is_none() {
            return Err(wrong("`edit` needs `subject`, `description` or `write_scopes`"));
        }
        let texts = [
            ("subject", subject, &mut self.subject, MAX_SUBJECT_CHARS),
            ("description", description, &mut self.description, MAX_DESCRIPTION_CHARS),
        ];
        for (key, typed, field, limit) in texts {
            let Some(text) = typed.as_deref().map(str::trim) else { continue };
            if !(1..=limit).contains(&text.chars().count()) {
                return Err(wrong(format!("`{key}` must have from 1 to {limit} characters")));
            }
            *field = text.into();
        }
        if let Some(scopes) = write_scopes {
            let outside = |scope| wrong(format!("{scope:?} in `write_scopes` must be a path inside the workspace"));
            self.write_scopes =
                scopes.iter().map(|scope| write_folder(scope).map_err(|_| outside(scope))).collect::<Result<_>>()?;
        }
        Ok(())
    }
}
