use teamcell_contract::{Restored, TeamText};

use super::{
    Answer, Component,
    exports::teamcell::plugin::presets::{Found, Guest},
};
use crate::{
    agents::with_extra_tools,
    problem::{Result, from_json, to_json},
    store::{
        home::Home,
        prepare::{check, prepare},
        preset::{self, StoredTeam, category, draft, listing, selection, share},
        project::Project,
    },
    team::source::Source,
};

impl Guest for Component {
    fn set_project(files: Vec<Found>) {
        Home::set_project(Project::of(files.into_iter().map(Into::into).collect()));
    }

    fn prepare(request: String) -> Answer<String> {
        let request = from_json("request", &request)?;
        Ok(to_json(&with_extra_tools(prepare(&Home::mounted(), &request)?, &request.terms)))
    }

    fn list(query: String) -> Answer<String> {
        Ok(to_json(&listing::list(&Home::mounted(), &from_json("query", &query)?)?))
    }

    fn index_share(part: u32, parts: u32) -> Option<String> {
        preset::index::share(&Home::mounted(), part as usize, parts as usize)
    }

    fn keep_index(shares: Vec<String>) {
        preset::index::keep(&Home::mounted(), &shares);
    }

    fn load(id: String) -> Answer<String> {
        described(|home| preset::load(home, &id))
    }

    fn save(request: String) -> Answer<String> {
        described(|home| draft::save(home, from_json("request", &request)?))
    }

    fn read_text(id: String) -> Answer<String> {
        let source = preset::source(&Home::mounted(), &id)?;
        Ok(to_json(&TeamText { revision: source.revision(), file: source.file, text: source.text }))
    }

    fn save_text(id: String, revision: u64, file: String, text: String) -> Answer<String> {
        described(|home| preset::save_text(home, &id, revision, &Source { file, text }))
    }

    fn check(request: String) -> Answer<String> {
        Ok(to_json(&check(&Home::mounted(), from_json("request", &request)?)?))
    }

    fn rename_role(id: String, role: String, name: String) -> Answer<String> {
        described(|home| preset::rename_role(home, &id, &role, &name))
    }

    fn duplicate(id: String, new_id: Option<String>, name: Option<String>) -> Answer<String> {
        described(|home| preset::duplicate(home, &id, new_id.as_deref(), name.as_deref()))
    }

    fn delete(id: String, revision: Option<u64>) -> Answer<()> {
        Ok(preset::delete(&Home::mounted(), &id, revision)?)
    }

    fn restore(id: Option<String>) -> Answer<String> {
        Ok(to_json(&Restored { teams: preset::restore(&Home::mounted(), id.as_deref())? }))
    }

    fn restore_team(request: String) -> Answer<String> {
        Ok(to_json(&preset::restore_one(&Home::mounted(), &from_json("request", &request)?)?))
    }

    fn import_team(request: String) -> Answer<String> {
        Ok(to_json(&share::import(&Home::mounted(), from_json("request", &request)?)?))
    }

    fn export_team(id: String) -> Answer<String> {
        Ok(to_json(&share::export(&Home::mounted(), &id)?))
    }

    fn create_category(name: String) -> Answer<String> {
        Ok(category::create(&Home::mounted(), None, &name)?)
    }

    fn rename_category(category: String, name: String) -> Answer<()> {
        Ok(category::rename(&Home::mounted(), &category, &name)?)
    }

    fn move_category(category: String, position: u32) -> Answer<()> {
        Ok(category::reorder(&Home::mounted(), &category, position as usize)?)
    }

    fn delete_category(category: String) -> Answer<()> {
        Ok(category::delete(&Home::mounted(), &category)?)
    }

    fn set_category(id: String, category: Option<String>) -> Answer<()> {
        Ok(category::assign(&Home::mounted(), &id, category.as_deref())?)
    }

    fn select(conversation: String, id: Option<String>) -> Answer<()> {
        Ok(selection::select(&Home::mounted(), &conversation, id.as_deref())?)
    }

    fn selected(conversation: String) -> Answer<Option<String>> {
        Ok(selection::selected(&Home::mounted(), &conversation)?)
    }
}

fn described(preset: impl FnOnce(&Home) -> Result<StoredTeam>) -> Answer<String> {
    let home = Home::mounted();
    Ok(to_json(&preset(&home)?.describe(&home)))
}
