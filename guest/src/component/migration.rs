use super::{
    Answer, Component,
    exports::teamcell::plugin::migration::{Found, Guest, Migrated},
};
use crate::{
    problem::{from_json, to_json},
    store::{home::Home, migrate::migrate},
};

impl Guest for Component {
    fn migrate(files: Vec<Found>, options: String) -> Answer<Migrated> {
        let files: Vec<_> = files.into_iter().map(Into::into).collect();
        let (report, executables) = migrate(&Home::mounted(), &files, &from_json("options", &options)?)?;
        Ok(Migrated { report: to_json(&report), executables })
    }
}
