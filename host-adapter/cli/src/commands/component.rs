//! `teamcell component`

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::json;
use teamcell_host::{COMPONENT, COMPONENT_SHA256, compile_for};

use crate::{exit::Exit, output};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it
    file: PathBuf,
    /// Write a folder of its native code, for a release to carry
    #[arg(long, value_name = "TARGET", hide = true)]
    compiled_for: Option<String>,
}

pub fn run(json: bool, Args { file, compiled_for }: &Args) -> Result<Exit> {
    let written = match compiled_for {
        None => fs::write(file, COMPONENT),
        Some(target) => compile_for(COMPONENT, target)?.iter().enumerate().try_for_each(|(at, form)| {
            fs::create_dir_all(file).and_then(|()| fs::write(file.join(format!("{COMPONENT_SHA256}-{at}")), form))
        }),
    };
    let file = file.display().to_string();
    written.with_context(|| format!("cannot write {file}"))?;
    match json {
        true => output::print_json(&json!({ "file": file, "sha256": COMPONENT_SHA256 }))?,
        false => output::print_text(&format!("{COMPONENT_SHA256}  {file}"))?,
    }
    Ok(Exit::Done)
}
