//! What a person says to a role at work, and what a role asks of them.

use serde_json::{Value, json};
use teamcell_contract::{
    ASK_USER, Effect, Ended, Entry, ExtraTool, Outcome, Question, Record, RoleStatus, Say, ToolResult,
};

use super::{Transition, outcome::Outcomes, state::State};
use crate::{
    cell::conversation::history::unanswered,
    problem::{Problem, Result},
    text::{excerpt, truncate},
};

const QUESTION_CHARS: usize = 4000;

pub fn tool() -> ExtraTool {
    let description = "Asks the person who set the mission, and waits for their answer, which may take long. Ask only \
                       what you cannot find out and must not guess.";
    let question = json!({ "type": "string", "description": "With all that they need to answer it." });
    let parameters = json!({ "type": "object", "properties": { "question": question }, "required": ["question"] });
    ExtraTool { name: ASK_USER.into(), description: description.into(), parameters, submits: false }
}

impl Transition<'_> {
    pub fn say(&mut self, mut say: Say) -> Result<()> {
        let (state, role) = (&*self.state, self.state.named(&say.role)?);

        require_words(&say.text)?;
        if state.listeners(role).is_empty() {
            let message =
                format!("{} makes no further request; once the run has ended, a resume can carry a message", say.role);
            return Err(Problem::refused("not-working", message));
        }
        say.role = state.name(role).into();
        self.record(Record::Say(say));
        Ok(())
    }

    /// The role gives up its place while it waits, so that other branches go on.
    pub fn ask_person(&mut self, role: usize, arguments: &str) {
        let given: Value = serde_json::from_str(arguments).unwrap_or_default();
        self.put(role, truncate(given["question"].as_str().unwrap_or(arguments), QUESTION_CHARS).into());
        self.stop(role, Outcome::new(Ended::Paused, "it has a question"));
    }

    pub fn put(&mut self, role: usize, question: String) {
        let question = Question { role: self.state.name(role).into(), question };
        self.record(Record::Question(question.clone()));
        self.step.effects.push(Effect::Question(question));
    }

    pub fn reply(&mut self, name: &str, answer: Option<String>) -> Result<()> {
        let role = match (&answer, self.state.asker(name)) {
            (None, Err(_)) => return Ok(()),
            (_, found) => found?,
        };
        answer.as_deref().map_or(Ok(()), require_words)?;
        self.record(Record::QuestionEnd { role: self.state.name(role).into(), answer });
        Ok(())
    }
}

pub fn require_words(text: &str) -> Result<()> {
    if text.trim().is_empty() { Err(Problem::invalid("empty-mission", "the message is empty")) } else { Ok(()) }
}

impl State {
    /// Those who would get what is said to the role.
    fn listeners(&self, role: usize) -> Vec<usize> {
        let has_turn = |role: &usize| match *role {
            role if role == self.planner() => self.plan.is_none(),
            role => role != self.summariser() || self.spec.captain.is_some(),
        };
        let will_ask = |role: &usize| {
            let own = &self.roles[*role];
            (own.interrupted || !own.status.is_settled()) && !self.answers.contains_key(role) && has_turn(role)
        };
        let all = if self.roles[role].is_fanned { self.workers(role).collect() } else { vec![role] };
        all.into_iter().filter(will_ask).collect()
    }

    pub fn hear(&mut self, Say { role, text, id }: Say) -> Result<(), String> {
        for listener in self.listeners(self.find(&role)?) {
            self.roles[listener].inbox.push(format!("The person who set the mission says:\n\n{text}"));
        }
        self.said.extend(Some(id).filter(|id| !id.is_empty()));
        Ok(())
    }

    /// What the role's model has yet to be told, if anything.
    pub fn unheard(&self, role: usize) -> Option<String> {
        Some(self.roles[role].inbox.join("\n\n")).filter(|text| !text.is_empty())
    }

    /// The role that a person means to answer.
    pub fn asker(&self, name: &str) -> Result<usize> {
        let role = self.named(name)?;
        self.questions
            .contains_key(&role)
            .then_some(role)
            .ok_or_else(|| Problem::refused("not-asking", format!("{name} waits for no answer")))
    }

    /// The answer is the result of the call that asked.
    pub fn end_question(&mut self, role: usize, answer: Option<String>) {
        self.asking.remove(&role);
        self.unput.remove(&role);
        let Some(answer) = answer else { return };
        self.questions.remove(&role);
        let history = &mut self.roles[role].work.history;
        let asked = unanswered(history).find(|call| call.name == ASK_USER).map(|call| call.id.clone());
        let result = asked.map(|id| ToolResult {
            id,
            content: format!("The person answers:\n\n{answer}"),
            ..ToolResult::default()
        });
        history.extend(result.into_iter().flat_map(|result| [Entry::ToolStart, Entry::ToolEnd(result)]));
    }

    /// What a running role is at, in a few words.
    pub fn doing(&self, role: usize) -> Option<String> {
        let own = Some(&self.roles[role]).filter(|own| own.status == RoleStatus::Running)?;
        let Some(call) = unanswered(&own.work.history).next().filter(|_| !self.answers.contains_key(&role)) else {
            return Some(if self.answers.contains_key(&role) { "handing over" } else { "thinking" }.into());
        };
        let given: Value = serde_json::from_str(&call.arguments).unwrap_or_default();
        let first = given.as_object().into_iter().flat_map(|keys| keys.values()).find_map(Value::as_str);
        Some(excerpt(&format!("{} {}", call.name, first.unwrap_or_default()), 80))
    }
}
