//! `teamcell skill import`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use teamcell_host::{Error, Problem, ProblemKind, Skills};

use super::warn_of;
use crate::{
    app::App,
    exit::{Exit, invalid},
    field::{items, text},
    output,
};

#[derive(clap::Args)]
pub struct Import {
    /// A folder or a ZIP archive
    path: PathBuf,
    /// Only report what would happen to each skill
    #[arg(long)]
    dry_run: bool,
    /// Let a skill take the place of another of its name
    #[arg(long)]
    replace: bool,
    /// Import a single skill under this name
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
}

pub fn run(app: &App, skills: &mut Skills, args: &Import) -> Result<Exit> {
    let source = args.path.display();
    let of_source = |error| match error {
        Error::Problem(problem) if problem.kind == ProblemKind::Invalid => {
            Error::Problem(Problem { message: format!("{source}: {}", problem.message), ..problem }).into()
        }
        other => anyhow::Error::from(other),
    };
    let entries = skills.read(&args.path).map_err(|error| match error {
        Error::Io { .. } => invalid("unreadable-file", error.to_string()),
        other => of_source(other),
    })?;
    let real = args.path.canonicalize().unwrap_or_default();
    let folder = if real.ends_with("SKILL.md") { real.parent().unwrap_or(&real) } else { &real };
    let folder = if folder.is_dir() { folder.file_name() } else { folder.file_stem() }.map(|it| it.to_string_lossy());
    let options = json!({ "dryRun": args.dry_run, "replace": args.replace, "name": args.name, "folder": folder });
    let mut report = skills.import(&app.home.lock()?, &entries, &options).map_err(of_source)?;

    let place = |item: &Value| match text(&item["path"]) {
        "." => source.to_string(),
        path => args.path.join(path).display().to_string(),
    };
    warn_of(&report);
    for skipped in items(&report["skipped"]) {
        output::progress(&output::one_line(&format!("skipped {}: {}", place(skipped), text(&skipped["reason"]))));
    }
    let mut errors = Vec::new();
    for skill in items(&report["skills"]) {
        items(&skill["warnings"])
            .iter()
            .for_each(|it| output::warn(&format!("{}: {}", text(&skill["name"]), text(it))));
        if let Some(reason) = skill["reason"].as_str() {
            let message = format!("{}: {reason}", place(skill));
            output::progress(&output::one_line(&format!("error: {message} ({})", text(&skill["code"]))));
            errors.push(json!({ "code": skill["code"], "message": message }));
        }
    }
    let rows = items(&report["skills"])
        .iter()
        .map(|skill| [text(&skill["name"]).into(), text(&skill["status"]).into(), place(skill)]);
    let table = output::table(["NAME", if args.dry_run { "WOULD BE" } else { "STATUS" }, "FROM"], rows);
    let exit = if errors.is_empty() {
        Exit::Done
    } else if items(&report["skills"]).iter().all(|skill| skill["status"] == "invalid") {
        Exit::BadInput
    } else {
        Exit::Failed
    };
    if let Some(first) = errors.into_iter().next() {
        report["error"] = first;
    }
    app.print(&report, || table)?;
    Ok(exit)
}
