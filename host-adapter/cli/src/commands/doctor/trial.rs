//! `doctor --try`: a run of one role that has one turn and one tool. So it takes the same path as any request.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use teamcell_contract::{Consequence, HostTool, TeamRef, Terms, View};
use teamcell_host::{Ceiling, Detail, Note, Run};
use teamcell_runtime::{CancellationToken, ToolCall, ToolProvider, Work};

use super::{Report, Status};
use crate::app::App;

const TOOL: &str = "ping";

/// Notes whether it was called as asked.
struct Ping(Arc<AtomicBool>);

impl ToolProvider for Ping {
    fn tools(&self) -> Vec<HostTool> {
        let parameters =
            json!({ "type": "object", "properties": { "word": { "type": "string" } }, "required": ["word"] });
        let description = "Shows that tools work.".into();
        vec![HostTool { name: TOOL.into(), description, parameters: Some(parameters), ..HostTool::default() }]
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        self.0.store(serde_json::from_str(call.arguments).is_ok_and(|it: Value| it["word"].is_string()), SeqCst);
        Ok("pong".into())
    }
}

pub fn examine(app: &App, route: &str, report: &mut Report) -> Result<()> {
    let (called, folder) = (Arc::new(AtomicBool::new(false)), tempfile::tempdir().context("TMPDIR")?);
    let runtime = (**app).clone().with_tools(Ping(called.clone()));
    let task = format!("Call the tool {TOOL} with the word \"hello\".");
    let team =
        json!({ "name": "Trial", "members": [{ "name": "trial", "task": task, "tools": [TOOL], "model": route }] });
    let team = TeamRef::File {
        file: "--try".into(),
        key: "doctor".into(),
        text: team.to_string(),
        schemas: Default::default(),
    };
    let limits = [("maxTurns".into(), 1), ("maxRetries".into(), 0)].into();
    let terms = Terms { mission: "Test a tool.".into(), model: Some(route.into()), limits, ..Terms::default() };
    let scope = runtime.scope(folder.path(), Ceiling { write: false, shell: None })?;
    let job = runtime.prepare(&scope, &Work::Team(team), terms)?.start()?;
    let view: View = job.drive(Arc::new(|_: &Note| {}), &CancellationToken::new())?.view_as(Detail::Brief)?;
    Run::delete(runtime.home(), &view.run)?;

    let role = view.roles.first().context("the trial has no role")?;
    let mut add = |name, status, detail: String| report.add(name, Ok((status, detail)));
    let last_failure = role.failures.last().filter(|last| last.consequence != Consequence::UseResponses);
    if let Some(failure) = last_failure {
        add("request", Status::Failed, failure.message.clone());
        return Ok(());
    }
    let served = role.served_model.as_ref().map_or(String::new(), |model| format!(", as {model}"));
    let switched = if role.failures.is_empty() { "" } else { "; it asked for Responses, so set `protocol: responses`" };
    add("request", Status::Ok, format!("{route} answered{served}{switched}"));
    match called.load(SeqCst) {
        true => add("tools", Status::Ok, "it called the tool".into()),
        false => {
            add("tools", Status::Failed, "it did not call the tool as asked, so roles that need tools will fail".into())
        }
    }
    match view.usage.estimated {
        true => add("usage", Status::Warning, "it reports none, so tokens are estimated".into()),
        false => add("usage", Status::Ok, format!("{} tokens in and {} out", view.usage.input, view.usage.output)),
    }
    match view.cost {
        Some(cost) => add("cost", Status::Ok, format!("{cost:.6}")),
        None => add("cost", Status::Warning, "it has no price; a money budget needs one under `prices`".into()),
    }
    Ok(())
}
