//! Which team each conversation has selected.

use serde::{Deserialize, Serialize};

use teamcell_contract::TeamOrigin;

use super::{file, state::State};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
};

/// Nothing tells the store that a conversation has ended, so the oldest selections make room.
const MAX_SELECTIONS: usize = 5_000;
const MAX_CONVERSATION_BYTES: usize = 256;

#[derive(Default, Serialize, Deserialize)]
struct Selections {
    /// Oldest first.
    selections: Vec<Selection>,
}

#[derive(Serialize, Deserialize)]
struct Selection {
    conversation: String,
    team: String,
}

impl State for Selections {
    const FILE: &str = "state/selections.json";
}

/// The id of the conversation's team. A team whose file was removed by hand counts as none.
pub fn selected(home: &Home, conversation: &str) -> Result<Option<String>> {
    let found = Selections::read(home)?.selections.into_iter().find(|selection| selection.conversation == conversation);
    let Some(Selection { team, .. }) = found else { return Ok(None) };
    Ok(super::exists(home, &team)?.then_some(team))
}

/// Selects a team for a conversation, or no team.
pub fn select(home: &Home, conversation: &str, team: Option<&str>) -> Result<()> {
    if !(1..=MAX_CONVERSATION_BYTES).contains(&conversation.len()) {
        let message = format!("a conversation's id has 1 to {MAX_CONVERSATION_BYTES} bytes");
        return Err(Problem::invalid("invalid-conversation", message));
    }
    let team = team.map(|id| file::find(home, id)?.load(home)).transpose()?;
    // A conversation reads its team again at each turn, so a member that can write could lift its own limits.
    if let Some(team) = team.as_ref().filter(|team| team.origin == TeamOrigin::Project) {
        let message = format!(
            "{0} is the project's own team, which can only be run; to captain it, use `teamcell team duplicate {0}`",
            team.id
        );
        return Err(Problem::refused("project-team", message));
    }
    Selections::change(home, |Selections { selections }| {
        selections.retain(|selection| selection.conversation != conversation);
        selections.extend(team.map(|team| Selection { conversation: conversation.into(), team: team.id }));
        selections.drain(..selections.len().saturating_sub(MAX_SELECTIONS));
        Ok(())
    })
}

pub(super) fn forget(home: &Home, team: &str) -> Result<()> {
    Selections::change(home, |Selections { selections }| {
        selections.retain(|selection| selection.team != team);
        Ok(())
    })
}
