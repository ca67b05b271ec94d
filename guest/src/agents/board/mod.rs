//! The task board that a conversation's captain and members share, for a host that has none.

mod tasks;

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Answer, Can};

use self::tasks::{Action, Fields, Status};
use super::{
    Call, Description, Tool, answer::Answers, boolean, caller::Identity, choice, given, integer, parse, text, texts,
    wrong,
};
use crate::{
    problem::{Problem, Result},
    store::{
        conversation::{Conversation, LEAD},
        record::Record,
    },
};

pub use tasks::Board;

const MAX_PAGE: usize = 100;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "team_task_create",
        needs: Some(Can::Board),
        describe: |_| {
            let about = "Adds a task to the team's shared board. It has no owner, and adding it starts nobody.";
            Description::new(about, fields(json!({})), &["subject", "description"])
        },
        call: create,
    },
    Tool {
        name: "team_task_get",
        needs: Some(Can::Board),
        describe: |_| {
            let about = "Reads one task from the board, with the revision that an update needs.";
            Description::new(about, json!({ "task_id": task_id() }), &["task_id"])
        },
        call: get,
    },
    Tool {
        name: "team_task_list",
        needs: Some(Can::Board),
        describe: |_| {
            let properties = json!({
                "status": choice(&["pending", "in_progress", "completed"], "Only tasks in this state."),
                "owner": text("Only this member's tasks, or `unowned`."),
                "ready": boolean("Only tasks that can, or cannot, be claimed now."),
                "cursor": integer("How many to skip, as `nextCursor` gave it."),
                "limit": integer("From 1 to 100; 50 by default."),
            });
            Description::new("Lists the tasks on the team's shared board.", properties, &[])
        },
        call: list,
    },
    Tool {
        name: "team_task_update",
        needs: Some(Can::Board),
        describe: |_| {
            let actions = ["claim", "release", "edit", "set_dependencies", "complete", "reopen", "reassign", "delete"];
            let properties = json!({
                "task_id": task_id(),
                "expected_revision": integer("The revision that you last read."),
                "action": choice(&actions, "`edit` takes subject, description or write_scopes; `set_dependencies` takes blocked_by."),
                "owner": text("For `reassign`, which only the lead may do. Omit it to leave the task unowned."),
            });
            let about = "Changes a task, unless someone else has since you read it. Claim a ready task before working \
                         on it, and complete it afterwards. Other changes are for its owner and the lead.";
            Description::new(about, fields(properties), &["task_id", "expected_revision", "action"])
        },
        call: update,
    },
];

fn task_id() -> Value {
    text("Such as `task-1`.")
}

fn fields(mut properties: Value) -> Value {
    properties["subject"] = text("A short title.");
    properties["description"] = text("What to do, and how to tell that it is done.");
    properties["blocked_by"] = texts("The ids of all tasks that must be completed first.");
    properties["write_scopes"] = texts("Files or folders that it will change. An overlap warns, and locks nothing.");
    properties
}

/// The caller's conversation, its name there, and the board.
fn open<'a>(call: &'a Call) -> Result<(&'a str, &'a str, Board)> {
    let (conversation, me) = match &call.identity {
        Identity::Lead(conversation) => (&conversation.id, LEAD),
        Identity::Member(seat) => (&seat.conversation, seat.name.as_str()),
        _ => return Err(Problem::refused("outside-team", "the board is for a conversation's team")),
    };
    Ok((conversation, me, Board::read(call.home, conversation)?.unwrap_or_default()))
}

fn create(call: &Call, arguments: Value) -> Result<Answer> {
    let (conversation, _, mut board) = open(call)?;
    let at = board.create(parse(arguments)?)?;
    board.write(call.home, conversation)?;
    Ok(Answer::json(board.view(at)))
}

fn get(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        task_id: String,
    }
    let (Arguments { task_id }, (.., board)) = (parse(arguments)?, open(call)?);
    Ok(Answer::json(board.view(board.find(&task_id)?)))
}

fn list(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        status: Option<Status>,
        owner: Option<String>,
        ready: Option<bool>,
        #[serde(default)]
        cursor: usize,
        limit: Option<usize>,
    }
    let (Arguments { status, owner, ready, cursor, limit }, (.., board)) = (parse(arguments)?, open(call)?);
    let limit = limit.unwrap_or(MAX_PAGE / 2);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(wrong(format!("`limit` must be from 1 to {MAX_PAGE}")));
    }
    let matching = board.live().filter(|(at, task)| {
        status.is_none_or(|status| task.status == status)
            && given(&owner).is_none_or(|owner| task.owner.as_deref().unwrap_or("unowned") == owner)
            && ready.is_none_or(|ready| board.is_ready(*at) == ready)
    });
    let mut rest = matching.skip(cursor);
    let mut page = json!({ "tasks": rest.by_ref().take(limit).map(|(at, _)| board.view(at)).collect::<Value>() });
    if rest.next().is_some() {
        page["nextCursor"] = (cursor + limit).into();
    }
    Ok(Answer::json(page))
}

fn update(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        task_id: String,
        expected_revision: u64,
        action: Action,
        owner: Option<String>,
        #[serde(flatten)]
        fields: Fields,
    }
    let Arguments { task_id, expected_revision, action, owner, fields } = parse(arguments)?;
    let (conversation, me, mut board) = open(call)?;
    let owner = given(&owner).filter(|_| action == Action::Reassign);
    if let Some(owner) = owner.filter(|owner| *owner != LEAD) {
        Conversation::load(call.home, conversation)?.check_member(owner)?;
    }
    let at = board.find(&task_id)?;
    board.update(at, expected_revision, me, action, fields, owner)?;
    board.write(call.home, conversation)?;
    Ok(Answer::json(board.view(at)))
}
