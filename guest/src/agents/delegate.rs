//! The roster's tools.

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Answer, BackgroundMode, Can, ListedSubagent, RosterDiagnostic, RunStatus, View, spelling};

use super::{
    Call, Description, Tool,
    answer::{Answers, Reply, Subject},
    caller::{Abilities, Identity},
    captain, given, parse, text, with_extra_tools,
};
use crate::{
    problem::{Problem, Result},
    store::{prepare::prepare_subagent, roster},
    team::policy::Ceiling,
};

const INHERITED: &str = "(session default)";

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "list_subagents",
        needs: None,
        describe: |_| {
            let about = "Lists the named subagents that `delegate` can start, with what each is for.";
            Description::new(about, json!({}), &[])
        },
        call: list,
    },
    Tool {
        name: "delegate",
        needs: Some(Can::Run),
        describe: |caller| {
            let properties = json!({
                "library_id": text("The subagent's id, from list_subagents."),
                "prompt": text("The whole task. The subagent does not see this conversation."),
                "description": text("A few words that label the task."),
            });
            let about = "Gives a task to a named subagent, which has its own persona, model and tools, and returns its \
                         answer. A continuable one may go on in the background instead, and takes later messages.";
            Description::new(about, caller.with_background(properties), &["library_id", "prompt"])
        },
        call: delegate,
    },
];

fn list(call: &Call, _: Value) -> Result<Answer> {
    let listing = roster::list(call.home)?;
    let mut rows: Vec<Value> = listing.subagents.iter().map(row).collect();
    if !listing.diagnostics.is_empty() {
        let line = |RosterDiagnostic { severity, id, message, .. }: &RosterDiagnostic| {
            format!("{} [{id}]: {message}", spelling(severity))
        };
        rows.push(json!({ "diagnostics": listing.diagnostics.iter().map(line).collect::<Value>() }));
    }
    Ok(Answer::json(rows.into()))
}

fn row(ListedSubagent { id, entry, .. }: &ListedSubagent) -> Value {
    let mut row = json!({
        "id": id,
        "description": entry.description,
        "provider": entry.provider.as_deref().unwrap_or(INHERITED),
        "model": entry.model.as_deref().unwrap_or(INHERITED),
        "backgroundMode": entry.background_mode.unwrap_or(BackgroundMode::OneShot),
    });
    if !entry.is_enabled() {
        row["enabled"] = false.into();
    }
    if let Some(filter) = &entry.tool_filter {
        let deny = Some(&filter.deny).filter(|deny| !deny.is_empty());
        let parts = [("allow", filter.allow.as_ref()), ("deny", deny)];
        let parts = parts.iter().filter_map(|(key, names)| Some(format!("{key}: [{}]", (*names)?.join(", "))));
        row["toolFilter"] = parts.collect::<Vec<_>>().join("; ").into();
    }
    row
}

fn delegate(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        library_id: String,
        prompt: String,
        description: Option<String>,
        run_in_background: Option<bool>,
    }
    let Arguments { library_id, prompt, description, run_in_background } = parse(arguments)?;
    let (id, terms) = (library_id.trim(), call.terms(&prompt));
    let mut prepared = with_extra_tools(prepare_subagent(call.home, id, &terms)?, &terms);
    let continuable = prepared.spec.continuable;

    let ceiling = Ceiling::of(&terms);
    let filter = roster::find(call.home, id)?.entry.tool_filter.unwrap_or_default();
    let named = filter.allow.iter().chain([&filter.deny]).flat_map(|names| names.iter());
    let dropped: Vec<_> = named.filter(|name| !ceiling.has(name)).collect();
    let known = if dropped.is_empty() { json!({}) } else { json!({ "droppedTools": dropped }) };

    if let Identity::Lead(conversation) = &call.identity
        && continuable
        && call.caller.can(Can::Spawn)
    {
        let (seat, reply) = captain::seat_subagent(call, conversation, &prepared.spec)?;
        return Ok(Answer::Spawn {
            transport: seat.role.subagent_provider.clone(),
            seat: seat.into(),
            task: prompt,
            description: given(&description).unwrap_or(id).into(),
            context: "fresh".into(),
            reply: json!(Reply { known, notes: prepared.warnings, ..reply }),
        });
    }
    prepared.spec.team.description = given(&description).unwrap_or_default().into();
    // A subagent that was not asked to write need not be told of each time that it cannot.
    prepared.withheld.retain(|_| filter.allow.is_some());
    let background = run_in_background.unwrap_or(continuable && call.caller.can_background());
    Ok(Answer::start(prepared, background, Reply { known, ..Reply::about(Subject::Subagent { continuable }) }))
}

/// The text and the value of a delegation that has ended. One that did not complete is an error.
pub fn finished(view: &View, text: &str) -> Result<(String, Value)> {
    if view.status != RunStatus::Completed {
        let message = format!("the subagent did not complete\n\n{}", super::runs::with_next_step(view, text));
        return Err(Problem::refused("not-completed", message));
    }
    let output = view.roles.first().map_or("", |role| &role.output);
    let blocks = json!([{ "type": "text", "text": output }]);
    Ok((output.into(), json!({ "kind": "foreground", "runId": view.run, "output": blocks })))
}
