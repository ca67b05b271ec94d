//! The tools that run inside a role's cell.
//!
//! The cell's preopens confine these tools. The checks here only turn a bare "not permitted" into a message that a
//! model can act on, and keep a call within the cell's memory and deadline.

mod bash;
mod edit;
mod file;
mod findings;
mod glob;
mod grep;
mod image;
mod mounts;
mod page;
mod place;
mod read;
mod real;
mod repository;
mod save;
mod seen;
mod skill;
mod walk;
mod write;

#[cfg(all(test, unix))]
mod tests;

pub use grep::gather;

use std::{
    cell::RefCell,
    io,
    time::{Duration, Instant},
};

use serde::de::DeserializeOwned;
use serde_json::Value;
use teamcell_contract::{Image, Mount, Start};

use self::{mounts::Mounts, place::Place, save::Draft, seen::Seen};
use super::{
    arguments,
    offer::{Offer, Parameter, offer},
};
use crate::problem::{Problem, to_json};

/// The most text that one call returns, notes aside.
const MAX_OUTPUT_BYTES: usize = 50_000;

const FILE_PATH: Parameter = ("file_path", "string", "Relative to the workspace, or absolute.");

struct Tool {
    offer: Offer<'static>,
    call: fn(&Toolbox, Value) -> Result<String, String>,
}

static TOOLS: [Tool; 8] = [
    Tool { offer: read::OFFER, call: read::call },
    Tool { offer: image::OFFER, call: |_, _| Err("An image cannot be given as text.".into()) },
    Tool { offer: write::OFFER, call: write::call },
    Tool { offer: edit::OFFER, call: edit::call },
    Tool { offer: glob::OFFER, call: glob::call },
    Tool { offer: grep::OFFER, call: grep::call },
    Tool { offer: bash::OFFER, call: |_, _| Err("bash is run by the host, not inside the cell.".into()) },
    Tool { offer: skill::OFFER, call: skill::call },
];

/// One role's tools, over its mounts.
pub struct Toolbox {
    mounts: Mounts,
    allowed: Vec<String>,
    seen: Seen,
    /// What the shell can reach, in words.
    reach: String,
    /// For the next call.
    draft: RefCell<Option<io::Result<Draft>>>,
}

impl Toolbox {
    /// `tools` is the role's allowed list. Names that belong to no tool here are ignored.
    pub fn new(mounts: Vec<Mount>, tools: Vec<String>) -> Self {
        let has_shell = tools.iter().any(|tool| tool == "bash");
        Self {
            mounts: Mounts::new(mounts, has_shell),
            allowed: tools,
            seen: Seen::default(),
            reach: String::new(),
            draft: RefCell::default(),
        }
    }

    /// Refuses mounts with which the role could save nothing, before it has cost anything.
    pub fn checked(self) -> Result<Self, Problem> {
        self.mounts.check_spelling().map(|()| self).map_err(|why| Problem::refused("misspelt-writes", why))
    }

    /// Keeps the file tools to the part of a copy that is merged, and describes the shell by its grant.
    pub fn fit(&mut self, start: &Start) {
        start.writes.iter().for_each(|writes| self.mounts.writable.clone_from(writes));
        self.reach = start.granted.as_ref().map(bash::reach).unwrap_or_default();
    }

    /// The tools to offer the model, always in the same order.
    pub fn catalog(&self) -> impl Iterator<Item = Offer<'_>> {
        self.offered().map(|Tool { offer, .. }| match offer.name {
            "bash" => Offer { description: format!("{}{}", offer.description, self.reach).into(), ..*offer },
            _ => offer.clone(),
        })
    }

    /// Runs a tool on its JSON `arguments`. Both the answer and the error are text for the model.
    pub fn call(&self, name: &str, arguments: &str) -> Result<String, String> {
        let tool = self.find(name).ok_or_else(|| self.no_such_tool(name, &[]))?;
        let answer = tool.arguments(arguments).and_then(|arguments| (tool.call)(self, arguments));
        self.drop_draft();
        answer
    }

    /// One share of a call of `grep`, for [`gather`]. There is none of a call that fails.
    pub fn search(&self, arguments: &str, part: u32, parts: u32) -> Option<String> {
        let arguments = self.find("grep")?.arguments(arguments).ok()?;
        grep::find(self, arguments, part, parts).ok().map(|findings| to_json(&findings))
    }

    /// As [`Self::call`], if the call is for an image.
    pub fn image(&self, name: &str, arguments: &str) -> Option<Result<(String, Image), String>> {
        let tool = self.find(name).filter(|tool| tool.offer.name == image::NAME)?;
        Some(tool.arguments(arguments).and_then(|arguments| image::read(self, arguments)))
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// `others` are the role's tools that are not the cell's.
    pub fn no_such_tool(&self, name: &str, others: &[&str]) -> String {
        let tools = listed(self.offered().map(|tool| -> &str { tool.offer.name }).chain(others.iter().copied()));
        format!("The tool {:?} is not available to you. Your tools: {tools}.", clip(name, 100))
    }

    /// If this call would replace a file, makes the empty draft that it will write, and returns the paths of both.
    pub fn draft(&self, name: &str, arguments: &str) -> Option<(String, String)> {
        self.drop_draft();
        let draft = self.changed_by(name, arguments).and_then(|place| Draft::replacing(&place));
        let paths = draft.iter().flatten().next().map(|draft| (draft.path.clone(), draft.of.clone()));
        self.draft.replace(draft);
        paths
    }

    pub fn drop_draft(&self) {
        self.draft.take();
    }

    /// Removes what this call may have left when it was killed.
    pub fn tidy(&self, name: &str, arguments: &str) {
        self.changed_by(name, arguments).inspect(save::discard_draft);
    }

    /// Takes a call that an earlier cell of this role answered. What it showed counts as seen, if it is still so.
    pub fn recall(&self, name: &str, arguments: &str, answer: &str) {
        let Some(Ok(arguments)) = self.find(name).map(|tool| tool.arguments(arguments)) else { return };
        match name {
            "write" => write::recall(self, arguments),
            "read" if read::call(self, arguments.clone()).as_deref() != Ok(answer) => {
                self.changed_by("write", &arguments.to_string()).inspect(|place| self.seen.forget(place));
            }
            _ => {}
        }
    }

    fn changed_by(&self, name: &str, arguments: &str) -> Option<Place<'_>> {
        let tool = self.find(name).filter(|tool| matches!(tool.offer.name, "write" | "edit"))?;
        self.mounts.resolve_writable(tool.arguments(arguments).ok()?["file_path"].as_str()?).ok()
    }

    fn save(&self, place: &Place, content: &[u8]) -> Result<(), String> {
        save::save(place, content, self.draft.take())
    }

    fn find(&self, name: &str) -> Option<&'static Tool> {
        TOOLS.iter().find(|tool| tool.offer.name == name && (name == "skill" || self.allows(name)))
    }

    fn allows(&self, name: &str) -> bool {
        self.allowed.iter().any(|tool| tool == name)
    }

    fn offered(&self) -> impl Iterator<Item = &'static Tool> {
        TOOLS.iter().filter(|tool| match tool.offer.name {
            "skill" => self.mounts.skills().next().is_some(),
            name => self.allows(name),
        })
    }
}

impl Tool {
    fn arguments(&self, text: &str) -> Result<Value, String> {
        arguments::coerce(text, &self.offer.parameters.to_value()).map_err(invalid)
    }
}

/// Whether any role could have a tool of this name in its cell.
pub fn is_tool(name: &str) -> bool {
    TOOLS.iter().any(|tool| tool.offer.name == name)
}

fn parse<T: DeserializeOwned>(arguments: Value) -> Result<T, String> {
    arguments::parse(arguments).map_err(invalid)
}

fn invalid(why: String) -> String {
    format!("Invalid arguments: {why}. Send one JSON object with the tool's parameters.")
}

fn listed<T: AsRef<str>>(names: impl Iterator<Item = T>) -> String {
    let names: Vec<String> = names.map(|name| name.as_ref().to_owned()).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// At most the first `max` bytes, in whole characters.
fn clip(text: &str, max: usize) -> &str {
    &text[..text.floor_char_boundary(max)]
}

/// When a call stops and returns what it has. The host's own deadline, 30 s, would end the whole cell.
#[derive(Clone, Copy)]
struct Deadline(Instant);

impl Default for Deadline {
    fn default() -> Self {
        Self::start()
    }
}

impl Deadline {
    fn start() -> Self {
        Self(Instant::now() + Duration::from_secs(20))
    }

    fn passed(self) -> bool {
        Instant::now() >= self.0
    }
}
