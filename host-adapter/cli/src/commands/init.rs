//! `teamcell init`

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use teamcell_host::Workspace;

use crate::{app::App, exit::Exit};

const STARTER: &str = include_str!("../../../../presets/starter.yaml");
const FOLDERS: [&str; 4] = [".teamcell", ".teamcell/teams", ".teamcell/skills", ".teamcell/subagents"];
const TEAM: &str = ".teamcell/teams/project.yaml";

pub fn run(app: &App) -> Result<Exit> {
    Workspace::open(Path::new("."), app.home(), app.plugin())?;
    for folder in FOLDERS {
        ensure!(!Path::new(folder).is_symlink(), "{folder} is a link, so nothing is written there");
        fs::create_dir_all(folder).context(folder)?;
    }
    let is_new = match File::create_new(TEAM) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => false,
        made => made.and_then(|mut file| file.write_all(STARTER.as_bytes())).map(|()| true).context(TEAM)?,
    };
    let state = if is_new { "Created" } else { "Kept" };
    let next = "Edit it, commit it, and run it with: teamcell run project \"…\"";
    app.print(&json!({ "file": TEAM, "created": is_new }), || format!("{state} {TEAM}\n{next}")).map(|()| Exit::Done)
}
