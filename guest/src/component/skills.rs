use serde::Serialize;
use teamcell_contract::{Dependencies, RunFacts};

use super::{
    Answer, Component,
    exports::teamcell::plugin::skills::{Entry, EntryKind, FileEdit, Guest, ImportLimits, Staged},
};
use crate::{
    problem::{from_json, to_json},
    store::{
        home::Home,
        skill::{self, DependencyChecks},
    },
};

impl Guest for Component {
    fn executables() -> Answer<Vec<String>> {
        Ok(skill::executables(&Home::mounted())?.into_iter().collect())
    }

    fn list(found: Vec<String>) -> Answer<String> {
        Ok(to_json(&skill::list(&Home::mounted(), &found)?))
    }

    fn show(name: String, found: Vec<String>) -> Answer<String> {
        Ok(to_json(&skill::show(&Home::mounted(), &name, &found)?))
    }

    fn read_file(name: String, path: String) -> Answer<Vec<u8>> {
        Ok(skill::read_file(&Home::mounted(), &name, &path)?)
    }

    fn limits() -> Answer<ImportLimits> {
        Ok(ImportLimits {
            entries: skill::MAX_ENTRIES as u32,
            file_bytes: skill::MAX_FILE_BYTES,
            archive_bytes: skill::MAX_ARCHIVE_BYTES,
        })
    }

    fn open_archive(archive: Vec<u8>) -> Answer<Vec<Entry>> {
        Ok(each(skill::open_archive(&archive)?))
    }

    fn wanted(entries: Vec<Entry>) -> Answer<Vec<u32>> {
        Ok(skill::wanted(&each(entries))?.into_iter().map(|index| index as u32).collect())
    }

    fn stage_import(entries: Vec<Entry>, options: String) -> Answer<Staged> {
        Ok(skill::import(&Home::mounted(), each(entries), &from_json("options", &options)?)?.into())
    }

    fn stage_edit(name: String, seen: Option<String>, edits: Vec<FileEdit>) -> Answer<Staged> {
        Ok(skill::edit(&Home::mounted(), &name, seen.as_deref(), each(edits))?.into())
    }

    fn stage_copy(name: String, new_name: Option<String>) -> Answer<Staged> {
        Ok(skill::copy(&Home::mounted(), &name, new_name.as_deref())?.into())
    }

    fn stage_restore(name: String) -> Answer<Staged> {
        Ok(skill::restore(&Home::mounted(), &name)?.into())
    }

    fn commit(ticket: String) -> Answer<bool> {
        Ok(skill::commit(&Home::mounted(), from_json("ticket", &ticket)?)?)
    }

    fn prune(runs: String) -> Answer<u32> {
        Ok(skill::prune(&Home::mounted(), &from_json::<Vec<RunFacts>>("runs", &runs)?)?)
    }

    fn set_dependencies(name: String, dependencies: Option<String>) -> Answer<()> {
        let dependencies = dependencies.map(|json| Dependencies::read(&from_json("dependencies", &json)?));
        Ok(skill::set_dependencies(&Home::mounted(), &name, dependencies.transpose()?)?)
    }

    fn assign(name: String, team: String, role: String, found: Vec<String>) -> Answer<String> {
        Ok(to_json(&skill::assign(&Home::mounted(), &name, &team, &role, &found)?))
    }

    fn unassign(name: String, team: String, role: String) -> Answer<String> {
        Ok(to_json(&skill::unassign(&Home::mounted(), &name, &team, &role)?))
    }

    fn blockers(name: String, runs: String) -> Answer<String> {
        Ok(to_json(&skill::blockers(&Home::mounted(), &name, &from_json::<Vec<RunFacts>>("runs", &runs)?)?))
    }

    fn release(name: String, run: String) -> Answer<()> {
        Ok(skill::release(&Home::mounted(), &name, &run)?)
    }

    fn remove(name: String, runs: String) -> Answer<String> {
        Ok(to_json(&skill::remove(&Home::mounted(), &name, &from_json::<Vec<RunFacts>>("runs", &runs)?)?))
    }
}

fn each<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

impl<R: Serialize> From<skill::Staged<R>> for Staged {
    fn from(staged: skill::Staged<R>) -> Self {
        Self { report: to_json(&staged.report), executables: staged.executables(), ticket: to_json(&staged.ticket) }
    }
}

impl From<FileEdit> for skill::Edit {
    fn from(FileEdit { path, content, executable }: FileEdit) -> Self {
        Self { path, content, executable }
    }
}

impl From<Entry> for skill::Entry {
    fn from(Entry { path, kind, size, content }: Entry) -> Self {
        let kind = match kind {
            EntryKind::File => skill::EntryKind::File,
            EntryKind::Executable => skill::EntryKind::Executable,
            EntryKind::Link => skill::EntryKind::Link,
            EntryKind::Special => skill::EntryKind::Special,
            EntryKind::Unreadable(why) => skill::EntryKind::Unreadable(why),
        };
        Self { path, kind, size, content }
    }
}

impl From<skill::Entry> for Entry {
    fn from(skill::Entry { path, kind, size, content }: skill::Entry) -> Self {
        let kind = match kind {
            skill::EntryKind::File => EntryKind::File,
            skill::EntryKind::Executable => EntryKind::Executable,
            skill::EntryKind::Link => EntryKind::Link,
            skill::EntryKind::Special => EntryKind::Special,
            skill::EntryKind::Unreadable(why) => EntryKind::Unreadable(why),
        };
        Self { path, kind, size, content }
    }
}
