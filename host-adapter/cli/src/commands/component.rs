//! `teamcell component`

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::json;
use teamcell_host::COMPONENT;

use crate::{app::App, exit::Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it
    file: PathBuf,
}

pub fn run(app: &App, Args { file }: &Args) -> Result<Exit> {
    fs::write(file, COMPONENT).with_context(|| format!("cannot write {}", file.display()))?;
    let (file, sha256) = (file.display().to_string(), app.plugin().sha256());
    app.print(&json!({ "file": file, "sha256": sha256 }), || format!("{sha256}  {file}"))?;
    Ok(Exit::Done)
}
