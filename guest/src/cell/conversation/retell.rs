//! A role's history as plain text, for a host whose agents can only begin with a prompt.

use teamcell_contract::{ASK_USER, Entry, Event, Onward, Retold, Start};

use super::{Conversation, INTERRUPTED, ending::Endings, history::exchanges};
use crate::{
    cell::toolbox::Toolbox,
    text::{fair_limit, truncate},
};

/// What all the tool results may take together. A prompt, unlike a conversation, cannot be shed later.
const RESULT_CHARS: usize = 100_000;

const SO_FAR: &str = "# Your work so far\n\nYou began this earlier. This is what you said and did, in order. Go on from \
there, and do not repeat what is done.";

const GO_ON: &str = "Your work was interrupted. Go on from where you were, and do not repeat what is done.";

pub fn retell(start: Start) -> Retold {
    let results = start.history.iter().filter_map(|entry| match entry {
        Entry::ToolEnd(result) => Some(result.content.chars().count()),
        _ => None,
    });
    let limit = fair_limit(results.collect(), RESULT_CHARS);
    let mut parts = vec![start.prompt.clone(), SO_FAR.into()];
    for (at, entry) in start.history.iter().enumerate() {
        match entry {
            Entry::Reply(reply) => {
                parts.extend((!reply.content.trim().is_empty()).then(|| format!("You said:\n{}", reply.content)));
                // Such a host may run one reply's calls side by side, so results are matched by id.
                let answers = start.history[at + 1..].iter().take_while(|later| !matches!(later, Entry::Reply(_)));
                parts.extend(reply.calls.iter().map(|call| {
                    let result = answers.clone().find_map(|later| match later {
                        Entry::ToolEnd(result) if result.id == call.id => Some(truncate(&result.content, limit)),
                        _ => None,
                    });
                    let goes_on = start.delegations.iter().any(|delegation| delegation.call == call.id);
                    format!(
                        "You called {} with {}\nResult:\n{}",
                        call.name,
                        call.arguments,
                        result.unwrap_or(if goes_on { "It follows below." } else { INTERRUPTED }.into())
                    )
                }));
            }
            Entry::Message { text } | Entry::Notice { text } | Entry::Kept { text } => {
                parts.push(format!("You were then told:\n{text}"))
            }
            _ => {}
        }
    }
    let message = match start.history.last() {
        Some(Entry::Message { text }) => Some(text.clone()),
        // The host's own conversation has that call as stopped.
        Some(Entry::ToolEnd(_)) => exchanges(&start.history)
            .last()
            .filter(|(call, _)| call.name == ASK_USER)
            .map(|(_, result)| result.content.clone()),
        _ => None,
    };
    let mut conversation = Conversation::new(start, Toolbox::new(Vec::new(), Vec::new()));
    let onward = conversation.last_reply().map(|(reply, _)| Onward {
        after: reply.clone(),
        say: message.unwrap_or_else(|| conversation.start.reminder(reply).unwrap_or(GO_ON).into()),
    });
    let end = Some(conversation.next_event()).filter(|event| matches!(event, Event::End { .. }));
    Retold { prompt: parts.join("\n\n"), end, onward }
}

#[cfg(test)]
mod tests {
    use teamcell_contract::Reply;

    use super::*;
    use teamcell_contract::{Call, ToolResult};

    fn retold(history: Vec<Entry>) -> Retold {
        retell(Start { prompt: "Count the files.".into(), history, ..Start::default() })
    }

    #[test]
    fn finished_calls_keep_their_results_and_the_others_are_said_to_be_lost() {
        let call = |id: &str| Call { id: id.into(), name: format!("tool-{id}"), arguments: "{}".into() };
        let reply = Entry::Reply(Reply { calls: vec![call("a"), call("b")], ..Reply::default() });
        let result = Entry::ToolEnd(ToolResult { id: "b".into(), content: "seven".into(), ..ToolResult::default() });
        let Retold { prompt, end, .. } = retold(vec![reply, Entry::ToolStart, Entry::ToolStart, result]);
        assert!(prompt.starts_with("Count the files."));
        assert!(prompt.contains(&format!("tool-a with {{}}\nResult:\n{INTERRUPTED}")));
        assert!(prompt.ends_with("tool-b with {}\nResult:\nseven"));
        assert_eq!(end, None);
    }

    #[test]
    fn an_answer_that_was_already_given_is_not_asked_for_again() {
        let answer = Entry::Reply(Reply { content: "Seven.".into(), ..Reply::default() });
        let end = Event::End { output: "Seven.".into(), submission: None, error: None };
        assert_eq!(retold(vec![answer]).end, Some(end));
    }
}
