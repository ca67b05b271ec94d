//! `teamcell skill import`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use teamcell_contract::{ImportSkills, ImportedSkill, ImportedSkills, SkillStatus, SkippedPath, spelling};
use teamcell_host::RealPath;
use teamcell_host::{Error, Problem, ProblemKind, Skills};

use super::{Committed, WithError};
use crate::{
    app::App,
    exit::{Exit, invalid},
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
    let real = args.path.real_path().unwrap_or_default();
    let folder = if real.ends_with("SKILL.md") { real.parent().unwrap_or(&real) } else { &real };
    let folder = if folder.is_dir() { folder.file_name() } else { folder.file_stem() }.map(|it| it.to_string_lossy());
    let (name, folder) = (args.name.clone(), folder.map(Into::into));
    let options =
        ImportSkills { dry_run: args.dry_run, replace: args.replace, name, folder, ..ImportSkills::default() };
    let committed = Committed::read(skills.import(&app.home().lock()?, &entries, &json!(options)).map_err(of_source)?)?;
    let ImportedSkills { skills, skipped, .. } = &committed.report;
    let place = |path: &str| if path == "." { source.to_string() } else { args.path.join(path).display().to_string() };
    let name = |skill: &ImportedSkill| skill.name.as_ref().map(ToString::to_string).unwrap_or_default();
    for SkippedPath { path, reason } in skipped {
        output::progress(&output::one_line(&format!("skipped {}: {reason}", place(path))));
    }
    let mut error = None;
    for skill in skills {
        skill.warnings.iter().for_each(|warning| output::warn(&format!("{}: {warning}", name(skill))));
        if let (Some(code), Some(reason)) = (&skill.code, &skill.reason) {
            let message = format!("{}: {reason}", place(&skill.path));
            output::progress(&output::one_line(&format!("error: {message} ({code})")));
            error.get_or_insert(json!({ "code": code, "message": message }));
        }
    }
    let rows = skills.iter().map(|skill| [name(skill), spelling(&skill.status), place(&skill.path)]);
    let table = output::table(["NAME", if args.dry_run { "WOULD BE" } else { "STATUS" }, "FROM"], rows);
    let exit = match error {
        None => Exit::Done,
        Some(_) if skills.iter().all(|skill| skill.status == SkillStatus::Invalid) => Exit::BadInput,
        Some(_) => Exit::Failed,
    };
    app.print(&WithError { report: committed, error }, || table).map(|()| exit)
}
