//! `teamcell runs diff`, `undo` and `apply`

use std::{
    io::{self, IsTerminal},
    path::{Component, Path, PathBuf},
};

use anyhow::Result;
use console::Style;
use serde_json::json;
use teamcell_contract::{Moved, Query, Selection, Snapshot};
use teamcell_host::{RealPath, Run, with_slashes};

use crate::{app::App, exit::Exit, output};

#[derive(clap::Args)]
pub struct Which {
    /// The run's id, a part of it, or `last`
    run: String,
    /// Only these files and folders
    paths: Vec<PathBuf>,
    /// Only this role's changes
    #[arg(long)]
    role: Option<String>,
}

impl Which {
    /// A path starts where the command is given, if that is in the run's workspace, and otherwise at the workspace.
    fn resolve(&self, app: &App) -> Result<(String, Selection)> {
        let id = app.run_id(&self.run)?;
        let workspace = PathBuf::from(Run::read(app.plugin(), app.home(), &id)?.snapshot_as::<Snapshot>()?.spec.cwd);
        let here = Path::new(".").real_path().ok().filter(|here| here.starts_with(&workspace));
        let here = here.unwrap_or(workspace.clone());
        let relative = |typed: &PathBuf| {
            let path = without_dots(&here.join(typed));
            with_slashes(path.strip_prefix(&workspace).unwrap_or(&path))
        };
        Ok((id, Selection { paths: self.paths.iter().map(relative).collect(), role: self.role.clone() }))
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

pub fn diff(app: &App, which: &Which, stat: bool) -> Result<Exit> {
    let (id, selection) = which.resolve(app)?;
    let patch = app.diff(&id, &if stat { Query::Stat(selection) } else { Query::Patch(selection) })?;
    let text = String::from_utf8_lossy(&patch);
    if app.json {
        output::print_json(&json!({ "run": id, "diff": text }))?;
    } else if patch.is_empty() {
        output::progress("No file was changed.");
    } else if io::stdout().is_terminal() {
        output::print_bytes(output::printable(&text).lines().map(colour).collect::<String>().as_bytes())?;
    } else {
        output::print_bytes(&patch)?;
    }
    Ok(Exit::Done)
}

fn colour(line: &str) -> String {
    let style = match line.as_bytes() {
        [b'd', b'i', b'f', b'f', ..] | [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] => {
            Style::new().bold()
        }
        [b'+', ..] => Style::new().green(),
        [b'-', ..] => Style::new().red(),
        [b'@', ..] => Style::new().cyan(),
        _ => Style::new(),
    };
    format!("{}\n", style.apply_to(line))
}

pub fn shift(
    app: &App,
    which: &Which,
    shift: impl Fn(&str, Selection) -> teamcell_runtime::Result<Moved>,
) -> Result<Exit> {
    let (id, selection) = which.resolve(app)?;
    let Moved { paths, conflicts, problem, message } = shift(&id, selection)?;
    let mut result = json!({ "run": id, "paths": paths, "conflicts": conflicts });
    let Some(code) = problem else { return app.print(&result, || message).map(|()| Exit::Done) };
    output::progress(&format!("error: {message}"));
    if app.json {
        result["error"] = json!({ "code": code, "message": message });
        output::print_json(&result)?;
    }
    Ok(if matches!(code.as_str(), "unknown-role" | "unchanged-path") { Exit::BadInput } else { Exit::Failed })
}
