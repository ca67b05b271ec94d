use super::{
    Answer, Component,
    exports::teamcell::plugin::roster::{Found, Guest},
};
use crate::{
    agents::with_extra_tools,
    problem::{from_json, to_json},
    store::{
        home::Home,
        prepare::prepare_subagent,
        roster::{self, import},
    },
};

impl Guest for Component {
    fn list() -> Answer<String> {
        Ok(to_json(&roster::list(&Home::mounted())?))
    }

    fn load(id: String) -> Answer<String> {
        Ok(to_json(&roster::load(&Home::mounted(), &id)?))
    }

    fn save(id: String, entry: String, revision: Option<String>) -> Answer<String> {
        Ok(roster::save(&Home::mounted(), &id, &entry, revision.as_deref())?)
    }

    fn save_text(id: String, text: String, revision: Option<String>) -> Answer<String> {
        Ok(roster::save_text(&Home::mounted(), &id, &text, revision.as_deref())?)
    }

    fn delete(id: String, revision: Option<String>) -> Answer<()> {
        Ok(roster::delete(&Home::mounted(), &id, revision.as_deref())?)
    }

    fn import_files(files: Vec<Found>, options: String) -> Answer<String> {
        let files: Vec<_> = files.into_iter().map(Into::into).collect();
        Ok(to_json(&import::import(&Home::mounted(), &files, &from_json("options", &options)?)?))
    }

    fn prepare(id: String, terms: String) -> Answer<String> {
        let terms = from_json("terms", &terms)?;
        Ok(to_json(&with_extra_tools(prepare_subagent(&Home::mounted(), &id, &terms)?, &terms)))
    }
}

impl From<Found> for roster::Found {
    fn from(Found { path, content, executable }: Found) -> Self {
        Self { path, content, executable }
    }
}
