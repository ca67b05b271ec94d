//! Fetching, resuming and cancelling a run. The store cannot see journals, so the host is asked to inspect the run.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{
    Answer, Budget, Can, Command, Feature, InspectedRun, Query, Resume, RoleStatus, RunStatus, Say, Selection, View,
};

use super::{
    Call, Description, Tool,
    answer::{Answers, Reply, Subject},
    caller::Abilities,
    given, integer, parse, text, texts,
};
use crate::{
    problem::{Problem, Result},
    text::{excerpt, fenced},
};

const MAX_WAIT_SECONDS: u64 = 600;
const LOG_CHARS: usize = 40_000;
const EXCERPT_CHARS: usize = 2000;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "team_run_get",
        needs: Some(Can::Run),
        describe: |_| {
            let wait = integer("Wait up to this long, at most 600, for the run to end. 0 by default.");
            let about =
                "Shows a team run or a delegation: its status, each role's output and the files changed so far.";
            let diff = json!({ "type": "boolean", "description": "Adds the diff of what the run changed." });
            let log = text("Adds the end of this role's transcript, with its tool calls and checks. * is every role.");
            let paths = texts("Limits the diff to these files and folders.");
            Description::new(
                about,
                json!({ "run_id": run_id(), "wait_seconds": wait, "diff": diff, "paths": paths, "log": log }),
                &["run_id"],
            )
        },
        call: get,
    },
    Tool {
        name: "team_run_resume",
        needs: Some(Can::Run),
        describe: |caller| {
            let answer = json!({ "role": text("Who asked."), "text": text("The person's own words.") });
            let answer = json!({ "type": "object", "properties": answer, "required": ["role", "text"] });
            let properties = json!({
                "run_id": run_id(),
                "approve": texts("What the run waits to have approved. The person is asked before it goes on."),
                "budget_tokens": integer("A new token budget for the whole run. The person is asked."),
                "reject": texts("What the person does not approve."),
                "reason": text("Why not. A plan then goes back to its planner."),
                "answers": { "type": "array", "items": answer, "description": "What the person has answered to roles' questions." },
                "model": text("A new route for the roles that have none of their own."),
                "message": text("More work for a run that has ended, or a continuable subagent's next message."),
            });
            let about = "Goes on with a run that paused, failed or was cancelled. Finished roles work again only on a `message`.";
            Description::new(about, caller.with_background(properties), &["run_id"])
        },
        call: resume,
    },
    Tool {
        name: "team_run_say",
        needs: Some(Can::Run),
        describe: |_| {
            let about = "Passes words to a role of a run that is still going. They answer its question if it has one, and otherwise reach its next request.";
            let properties = json!({ "run_id": run_id(), "role": text("Its name."), "text": text("What to say.") });
            Description::new(about, properties, &["run_id", "role", "text"])
        },
        call: say,
    },
    Tool {
        name: "team_run_cancel",
        needs: Some(Can::Run),
        describe: |_| {
            let about = "Stops a run. What its roles have finished is kept, and it can be resumed.";
            Description::new(about, json!({ "run_id": run_id() }), &["run_id"])
        },
        call: cancel,
    },
];

#[derive(Deserialize)]
struct Arguments {
    run_id: String,
    #[serde(default)]
    wait_seconds: u64,
    #[serde(default)]
    approve: Vec<String>,
    #[serde(default)]
    diff: bool,
    #[serde(default)]
    paths: Vec<String>,
    budget_tokens: Option<u64>,
    message: Option<String>,
    model: Option<String>,
    log: Option<String>,
    reason: Option<String>,
    #[serde(default)]
    reject: Vec<String>,
    #[serde(default)]
    answers: Vec<Words>,
    #[serde(default)]
    run_in_background: bool,
}

#[derive(Deserialize)]
struct Words {
    role: String,
    text: String,
}

fn run_id() -> Value {
    text("The run's id, from the call that started it, or `last`.")
}

/// Answers with `then`, once the host has looked at the run. A run in another workspace is not this caller's.
pub fn with_run(
    call: &Call,
    id: &str,
    wait_ms: u64,
    then: impl FnOnce(&InspectedRun) -> Result<Answer>,
) -> Result<Answer> {
    match &call.caller.run {
        None => Ok(Answer::Inspect { run: id.into(), wait_ms, diff: None, log: None }),
        Some(run) if run.spec.cwd == call.caller.terms.cwd => then(run),
        Some(_) => Err(Problem::refused("other-workspace", format!("run {id} belongs to another workspace"))),
    }
}

/// What a person needs to decide whether the run goes on: why it stopped, and what is left to do.
fn outlook(view: &View) -> String {
    let said = |text: &str| excerpt(text, EXCERPT_CHARS);
    let waiting = view.roles.iter().filter(|role| role.status != RoleStatus::Completed);
    let tasks: String = waiting
        .map(|role| {
            role.proposal.as_ref().map_or_else(
                || format!("\n- {}: {}", said(&role.name), said(&role.task)),
                |whole| format!("\n- {whole}"),
            )
        })
        .collect();
    format!("\n\nMission: {}\nStopped: {}\nLeft to do:{tasks}", said(&view.mission), said(&view.reason))
}

fn result(InspectedRun { view, text, .. }: &InspectedRun) -> Answer {
    Answer::Result { content: with_next_step(view, text), value: json!(view) }
}

/// A run's text, and what the model can do about a run that is not over.
pub fn with_next_step(view: &View, text: &str) -> String {
    let (run, text) = (json!(view.run), text.trim_end());
    match view.status {
        RunStatus::Running => {
            format!("{text}\n\nThe run is still going. team_run_get with run_id {run} can wait for it.")
        }
        RunStatus::Completed => text.into(),
        _ if !view.questions.is_empty() => format!(
            "{text}\n\nThe run waits for a person's answer, which you must not make up. The lead calls team_run_resume with run_id {run}: with their `answers`, or without to have them asked."
        ),
        _ if !view.approvals.is_empty() => format!(
            "{text}\n\nThe run waits for a person. To ask them, the lead calls team_run_resume with run_id {run} and approve {}.",
            json!(view.approvals)
        ),
        _ => format!("{text}\n\nThe run did not complete. The lead can go on with team_run_resume and run_id {run}."),
    }
}

fn get(call: &Call, arguments: Value) -> Result<Answer> {
    let Arguments { run_id, wait_seconds, diff, paths, log, .. } = parse(arguments)?;
    let wait_ms = wait_seconds.min(MAX_WAIT_SECONDS) * 1000;
    if let Some(role) = given(&log) {
        if call.caller.run.is_none() {
            return Ok(Answer::Inspect {
                run: run_id,
                wait_ms,
                diff: None,
                log: Some(role.trim_start_matches('*').into()),
            });
        }
        return with_run(call, &run_id, 0, |InspectedRun { view, log, .. }| {
            let end = &log[log.char_indices().nth_back(LOG_CHARS).map_or(0, |(at, _)| at)..];
            Ok(Answer::Result {
                content: fenced(end),
                value: json!({ "run": view.run, "status": view.status, "log": end }),
            })
        });
    }
    if !diff && paths.is_empty() {
        return with_run(call, &run_id, wait_ms, |run| Ok(result(run)));
    }
    if !call.caller.terms.features.contains(&Feature::Changes) {
        return Err(Problem::refused("unsupported", "this host does not record changes, so it has no `diff`"));
    }
    if call.caller.run.is_none() {
        return Ok(Answer::Inspect {
            run: run_id,
            wait_ms,
            diff: Some(Query::Preview(Selection { paths, role: None })),
            log: None,
        });
    }
    with_run(call, &run_id, 0, |InspectedRun { view, text, diff, .. }| {
        let (mut value, shown) =
            (json!(view), if diff.is_empty() { "No file was changed.".into() } else { fenced(diff) });
        value["diff"] = diff.as_str().into();
        Ok(Answer::Result { content: format!("{}\n\n## Diff\n\n{shown}", with_next_step(view, text)), value })
    })
}

fn say(call: &Call, arguments: Value) -> Result<Answer> {
    let (Arguments { run_id, .. }, Words { role, text }) = (parse(arguments.clone())?, parse(arguments)?);
    with_run(call, &run_id, 0, |InspectedRun { view, .. }| {
        if call.caller.sent {
            return Ok(Answer::json(json!({ "run": view.run, "told": role })));
        }
        let command = match view.questions.iter().any(|question| question.role == role) {
            true => Command::Answer { role, text: Some(text) },
            false => Command::Say(Say { role, text, id: String::new() }),
        };
        Ok(Answer::Send { run: view.run.clone(), command: command.into() })
    })
}

fn cancel(call: &Call, arguments: Value) -> Result<Answer> {
    let Arguments { run_id, .. } = parse(arguments)?;
    with_run(call, &run_id, 0, |run| {
        Ok(if run.view.status == RunStatus::Running {
            Answer::Cancel { run: run.view.run.clone(), reply: json!(Reply::about(Subject::Team)) }
        } else {
            result(run)
        })
    })
}

fn resume(call: &Call, arguments: Value) -> Result<Answer> {
    let Arguments {
        run_id, approve, reject, reason, answers, model, budget_tokens, message, run_in_background, ..
    } = parse(arguments)?;
    with_run(call, &run_id, 0, |run| {
        let (spec, run_id) = (&run.spec, &run.view.run);
        if run.view.status == RunStatus::Running {
            return Err(Problem::refused("run-busy", format!("run {run_id} is still going; wait with team_run_get")));
        }
        if spec.allow.iter().any(|allowed| !call.caller.terms.allow.contains(allowed)) {
            let message = format!("run {run_id} was started with more access than the operator allows here");
            return Err(Problem::refused("above-ceiling", message));
        }
        let approvals = approve.iter().map(|subject| format!("approve {subject:?}"));
        let budget = budget_tokens.map(|tokens| format!("set its budget to {tokens} tokens"));
        let decisions = approvals.chain(budget).collect::<Vec<_>>().join(", and ");
        if !decisions.is_empty() && !call.caller.is_approved(&format!("resuming run {run_id} like this"))? {
            let question = format!("Resume run {run_id} of {:?}, and {decisions}?", spec.team.name);
            return Ok(Answer::Ask { question: question + &outlook(&run.view) });
        }
        let mut answers: BTreeMap<String, String> = answers.into_iter().map(|it| (it.role, it.text)).collect();
        if answers.is_empty()
            && decisions.is_empty()
            && !run.view.questions.is_empty()
            && call.caller.can.contains(&Can::Prompt)
        {
            let Some(replies) = &call.caller.replies else {
                return Ok(Answer::Prompt { questions: run.view.questions.clone() });
            };
            answers.clone_from(replies);
        }
        let reasons = reject.iter().filter_map(|subject| Some((subject.clone(), given(&reason)?.into()))).collect();
        let model = given(&model).map(Into::into);
        let (budget, message) = (Budget { tokens: budget_tokens, money: None }, given(&message).map(Into::into));
        let command =
            Command::Resume(Resume { approve, reject, reasons, answers, model, budget, message, ..Resume::default() })
                .into();
        let subject = if spec.continuable { Subject::Subagent { continuable: true } } else { Subject::Team };
        Ok(Answer::Resume {
            run: run_id.clone(),
            command,
            background: run_in_background,
            reply: json!(Reply::about(subject)),
        })
    })
}
