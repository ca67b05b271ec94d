//! `teamcell component`

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::json;
use teamcell_host::{COMPONENT, COMPONENT_SHA256, arrange, compile_for};

use crate::{exit::Exit, output};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it
    file: PathBuf,
    /// Write a folder of its native code, for a release to carry
    #[arg(long, value_name = "TARGET", hide = true)]
    compiled_for: Option<String>,
    /// A file of the places that a training has reached, by which that is laid out
    #[arg(long, value_name = "FILE", hide = true, requires = "compiled_for")]
    trace: Option<PathBuf>,
}

pub fn run(json: bool, Args { file, compiled_for, trace }: &Args) -> Result<Exit> {
    let written = match compiled_for {
        None => fs::write(file, COMPONENT),
        Some(target) => compiled(target, trace.as_deref())?.iter().enumerate().try_for_each(|(at, form)| {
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

fn compiled(target: &str, trace: Option<&Path>) -> Result<Vec<Vec<u8>>> {
    let trace = trace.map(fs::read_to_string).transpose()?.unwrap_or_default();
    let trace: Vec<usize> = trace.lines().map(str::parse).collect::<Result<_, _>>()?;
    Ok(compile_for(&arrange(COMPONENT, &trace)?, target)?)
}
