//! Whether a role has said its last word, and what it is told if it has not. Only a whole answer is a success.

use easy_ext::ext;
use teamcell_contract::{Ending, Entry, Event, Reply, Start};

use super::said::{admission, answer_in, is_echo, is_written_call};
use crate::cell::toolbox;

/// The tool by which a reviewer ends.
pub const SUBMIT_VERDICT: &str = "submit_verdict";
/// How often in a row a model is asked to go on after its reply was cut off.
const MAX_CONTINUATIONS: usize = 3;
/// How often it is reminded of the form that a call, an answer or a verdict takes.
const MAX_REMINDERS: usize = 2;

const GO_ON: &str = "Your reply was cut off at the output limit, and no tool call in it was run. Go on exactly where \
it stopped, without repeating yourself. Split a large tool call into smaller ones.";
const EMPTY: &str = "Your reply was empty. Give your answer now.";
const WRITTEN_CALL: &str = "Your reply holds a tool call as text, so nothing was run. Make it as a real tool call. If \
you have no such tool, answer without it.";
const ECHO: &str = "You have only repeated your instructions. Do the work now, with your tools if it needs them, and \
then answer in your own words.";
pub const SUBMIT: &str = "Your review counts only once you call the tool submit_verdict, with `verdict` as exactly \
\"pass\" or \"revise\", and your `findings`. Call it now.";

/// Why a reply without calls is not the last word.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slip {
    CutOff,
    Empty,
    WrittenCall,
    Echo,
    NoVerdict,
}

#[ext(Endings)]
pub(super) impl Start {
    /// What a model is told after a reply that is neither an answer nor a call.
    fn reminder(&self, reply: &Reply) -> Option<&'static str> {
        self.slip(reply).map(|slip| match slip {
            Slip::CutOff => GO_ON,
            Slip::Empty => EMPTY,
            Slip::WrittenCall => WRITTEN_CALL,
            Slip::Echo => ECHO,
            Slip::NoVerdict => SUBMIT,
        })
    }

    fn slip(&self, reply: &Reply) -> Option<Slip> {
        let answer = answer_in(&reply.content);
        let is_tool =
            |name: &str| toolbox::is_tool(name) || self.tools.iter().any(|tool| tool == name) || self.submits(name);
        match reply.ending {
            Ending::CutOff => Some(Slip::CutOff),
            _ if reply.ending == Ending::Refused || !reply.calls.is_empty() || admission(answer).is_some() => None,
            _ if self.submits(SUBMIT_VERDICT) => Some(Slip::NoVerdict),
            _ if answer.trim().is_empty() => Some(Slip::Empty),
            _ if is_echo(answer, &self.prompt) => Some(Slip::Echo),
            _ => is_written_call(answer, is_tool).then_some(Slip::WrittenCall),
        }
    }

    fn submits(&self, name: &str) -> bool {
        self.extra_tools.iter().any(|tool| tool.submits && tool.name == name)
    }

    /// Whether a reviewer whose last reply gave no usable verdict may try again. Each earlier try gave none either.
    fn may_resubmit(&self) -> bool {
        let tries = |reply: &&Reply| {
            self.slip(reply) == Some(Slip::NoVerdict)
                || reply.calls.iter().any(|call| call.name.contains(SUBMIT_VERDICT))
        };
        self.submits(SUBMIT_VERDICT)
            && self.history.iter().filter_map(Entry::reply).filter(tries).count() <= MAX_REMINDERS
    }

    /// How the role ends, if its last reply is the last word.
    fn ending(&self) -> Option<Event> {
        let entries = self.history.iter().rev().filter(|entry| !matches!(entry, Entry::Notice { .. }));
        let closing: Vec<&Reply> =
            entries.map_while(|entry| entry.reply().filter(|reply| reply.calls.is_empty())).collect();
        let last = closing.first()?;
        let times = |slip| closing.iter().filter(|reply| self.slip(reply) == Some(slip)).count();
        let output = self.joined(&closing);
        let error = match self.slip(last) {
            Some(Slip::Empty)
                if times(Slip::Empty) == 1 && closing.get(1).is_none_or(|it| it.ending == Ending::Whole) =>
            {
                return None;
            }
            Some(Slip::Empty) if times(Slip::CutOff) > 0 => {
                Some("its reply was cut off at the model's output limit, and it did not go on")
            }
            Some(Slip::CutOff) if times(Slip::CutOff) <= MAX_CONTINUATIONS => return None,
            Some(Slip::CutOff) => Some("its reply was cut off at the model's output limit, again and again"),
            Some(Slip::WrittenCall) if times(Slip::WrittenCall) <= MAX_REMINDERS => return None,
            Some(Slip::WrittenCall) => Some("it wrote its tool call as text, again and again, so nothing was run"),
            Some(Slip::Echo) if times(Slip::Echo) <= MAX_REMINDERS => return None,
            Some(Slip::Echo) => Some("it only repeated its prompt, again and again"),
            Some(Slip::NoVerdict) if self.may_resubmit() => return None,
            None if last.ending == Ending::Refused => Some("the model or its provider refused to answer"),
            // The parts of a cut reply can make up what none of them is.
            None if times(Slip::CutOff) > 0 && is_echo(&output, &self.prompt) => Some("it only repeated its prompt"),
            None if times(Slip::CutOff) > 0 && is_written_call(&output, toolbox::is_tool) => {
                Some("it wrote its tool call as text, so nothing was run")
            }
            Some(Slip::Empty | Slip::NoVerdict) | None => None,
        };
        Some(Event::End { output, submission: None, error: error.map(Into::into) })
    }

    /// The last answer among `closing`, newest first, with the replies that were cut off before it.
    fn joined(&self, closing: &[&Reply]) -> String {
        let is_empty = |reply: &&&Reply| reply.ending == Ending::Whole && answer_in(&reply.content).trim().is_empty();
        let mut replies = closing.iter().skip_while(is_empty);
        let last = replies
            .next()
            .filter(|reply| reply == &&closing[0] || !matches!(self.slip(reply), Some(Slip::WrittenCall | Slip::Echo)));
        let earlier = replies.take_while(|reply| last.is_some() && reply.ending == Ending::CutOff);
        let parts: Vec<&str> = last.into_iter().chain(earlier).map(|reply| answer_in(&reply.content)).collect();
        parts.into_iter().rev().collect()
    }
}
