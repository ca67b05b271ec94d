use std::cell::RefCell;

use teamcell_contract::ReportOptions;

use super::{Answer, Component, exports::teamcell::plugin::orchestration as wit};
use crate::{
    problem::{Problem, from_json, to_json},
    run::{Run, Step, markup, rehearse, transcript},
};

impl wit::Guest for Component {
    type Run = RefCell<Run>;

    fn transcript(lines: Vec<u8>, role: Option<String>, format: String) -> Answer<String> {
        Ok(transcript(&lines, role.as_deref(), &format)?)
    }

    fn markup(text: String, format: String) -> String {
        match format.as_str() {
            "markdown" => markup::markdown(&text),
            "diff" => markup::diff(&text),
            _ => markup::plain(&text),
        }
    }

    fn rehearse(spec: String) -> Answer<String> {
        Ok(to_json(&rehearse(from_json("spec", &spec)?)?))
    }
}

impl wit::GuestRun for RefCell<Run> {
    fn start(now: u64, id: String, spec: String, manifest: String) -> Answer<(wit::Run, wit::Step)> {
        let (run, step) = Run::start(now, id, from_json("spec", &spec)?, &manifest)?;
        Ok((wit::Run::new(Self::new(run)), step.into()))
    }

    fn replay(journal: Vec<u8>) -> Answer<(wit::Run, u64)> {
        let (run, whole) = Run::replay(&journal)?;
        Ok((wit::Run::new(Self::new(run)), whole as u64))
    }

    fn extend(&self, more: Vec<u8>) -> Answer<u64> {
        Ok(self.borrow_mut().extend(&more)? as u64)
    }

    fn summary(&self, live: bool) -> String {
        to_json(&self.borrow().summary(live))
    }

    fn report(&self, now: u64, role: String, attempt: u32, event: String) -> Answer<wit::Step> {
        Ok(self.borrow_mut().report(now, &role, attempt, from_json("event", &event)?).into())
    }

    fn command(&self, now: u64, command: String) -> Answer<wit::Step> {
        Ok(self.borrow_mut().command(now, from_json("command", &command)?)?.into())
    }

    fn view(&self, options: String) -> Answer<String> {
        Ok(to_json(&self.borrow().view(from_json("options", &options)?).view))
    }

    fn outline(&self, live: bool) -> String {
        to_json(&self.borrow().outline(live))
    }

    fn render(&self, format: String, options: String) -> Answer<String> {
        let run = self.borrow();
        let options: ReportOptions = from_json("options", &options)?;
        let view = run.view(options.view);
        match format.as_str() {
            "text" => Ok(view.text()),
            "html" => Ok(view.html(&options)),
            _ => Err(Problem::invalid("unknown-format", format!("{format:?} is neither `text` nor `html`")).into()),
        }
    }

    fn query(&self, query: String) -> Answer<Option<String>> {
        Ok(self.borrow().query(from_json("query", &query)?)?.as_ref().map(to_json))
    }

    fn snapshot(&self) -> Answer<String> {
        Ok(self.borrow().snapshot())
    }
}

impl From<Step> for wit::Step {
    fn from(step: Step) -> Self {
        Self {
            records: step.records,
            effects: step.effects.iter().map(to_json).collect(),
            order: step.order.as_ref().map(to_json),
            notes: step.notes.into_iter().map(|note| wit::Note { warning: note.warning, text: note.text }).collect(),
        }
    }
}
