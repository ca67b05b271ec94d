//! `teamcell skill edit`, `write`, `copy`, `restore` and `prune`

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde_json::{Value, json};
use teamcell_contract::{ChangedSkill, ListedSkill, spelling};
use teamcell_host::{Skills, is_executable, wit::exports::teamcell::plugin::skills::FileEdit};

use super::{Committed, show::detail};
use crate::{app::App, editor, exit::invalid, output};

#[derive(clap::Args)]
pub struct Edit {
    /// The skill's name
    skill: String,
    /// Relative to the skill's folder. It may be new
    #[arg(default_value = "SKILL.md")]
    file: String,
}

#[derive(clap::Args)]
pub struct Write {
    /// The skill's name
    skill: String,
    /// Relative to the skill's folder
    file: String,
    /// Take the content, and the executable bit, from this file. `-` is standard input
    #[arg(long, value_name = "FILE", required_unless_present = "delete")]
    from: Option<PathBuf>,
    /// Make the file executable
    #[arg(long)]
    executable: bool,
    /// Delete the file
    #[arg(long, conflicts_with_all = ["from", "executable"])]
    delete: bool,
    /// Refuse unless the skill still has this digest
    #[arg(long)]
    digest: Option<String>,
}

#[derive(clap::Args)]
pub struct Copy {
    /// The skill's name
    skill: String,
    /// Name the copy. Without this, a built-in skill's copy takes its place in every role
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
}

pub fn write(app: &App, skills: &mut Skills, args: &Write) -> Result<()> {
    let read = args.from.as_deref().map(|from| read(skills, from)).transpose()?;
    let executable = args.executable || read.as_ref().is_some_and(|(_, executable)| *executable);
    let edit = FileEdit { path: args.file.clone(), content: read.map(|(bytes, _)| bytes), executable };
    save(app, skills, &args.skill, args.digest.as_deref(), edit)
}

pub fn edit(app: &App, skills: &mut Skills, Edit { skill, file }: &Edit) -> Result<()> {
    let shown = detail(skills, skill)?;
    let seen = Some(shown.listed.digest.as_str());
    // Whatever would refuse the edit says so before the person types.
    let lock = app.home().lock()?;
    skills.call(|guest, cx| guest.call_stage_edit(cx, skill, seen, &[]))?;
    drop(lock);
    let exists = shown.files.iter().any(|own| own.path == file.trim_start_matches("./"));
    let before = if exists { skills.call(|guest, cx| guest.call_read_file(cx, skill, file))? } else { Vec::new() };

    let suffix = format!("-{}", Path::new(file).file_name().unwrap_or_default().display());
    let mut draft = tempfile::Builder::new().prefix("skill-").suffix(&suffix).tempfile()?.into_temp_path();
    fs::write(&draft, &before)?;
    let saved = editor::open(&draft, "use `teamcell skill write`").and_then(|()| {
        let (content, _) = read(skills, &draft)?;
        if content == before {
            let ListedSkill { name, origin, digest, .. } = shown.listed.clone();
            return print_changed(app, "Unchanged:", json!(ChangedSkill { name, origin, digest }));
        }
        save(app, skills, skill, seen, FileEdit { path: file.clone(), content: Some(content), executable: false })
    });
    if saved.is_err() && fs::read(&draft).is_ok_and(|typed| typed != before) {
        draft.disable_cleanup(true);
        let command = format!("teamcell skill write {skill} {file} --from {}", draft.display());
        output::warn(&format!("your text is kept; to save it: {command}"));
    }
    saved
}

pub fn copy(app: &App, skills: &mut Skills, Copy { skill, name }: &Copy) -> Result<()> {
    let copied = skills.change(&app.home().lock()?, |guest, cx| guest.call_stage_copy(cx, skill, name.as_deref()))?;
    print_changed(app, "Copied to", copied)
}

pub fn restore(app: &App, skills: &mut Skills, skill: &str) -> Result<()> {
    print_changed(app, "Restored", skills.change(&app.home().lock()?, |guest, cx| guest.call_stage_restore(cx, skill))?)
}

pub fn prune(app: &App, skills: &mut Skills) -> Result<()> {
    let discarded = skills.prune(&app.home().lock()?)?;
    app.print(&json!({ "discarded": discarded }), || format!("Old versions discarded: {discarded}"))
}

fn save(app: &App, skills: &mut Skills, skill: &str, seen: Option<&str>, edit: FileEdit) -> Result<()> {
    let saved = skills.change(&app.home().lock()?, |guest, cx| guest.call_stage_edit(cx, skill, seen, &[edit]))?;
    print_changed(app, "Saved", saved)
}

/// A file's bytes, up to one more than the guest takes, and whether it is executable.
fn read(skills: &mut Skills, path: &Path) -> Result<(Vec<u8>, bool)> {
    let limit = skills.call(|guest, cx| guest.call_limits(cx))?.file_bytes + 1;
    let mut bytes = Vec::new();
    let executable = if path == "-" {
        io::stdin().take(limit).read_to_end(&mut bytes).map(|_| false)
    } else {
        File::open(path).and_then(|file| {
            (&file).take(limit).read_to_end(&mut bytes)?;
            Ok(is_executable(&file.metadata()?))
        })
    };
    Ok((bytes, executable.map_err(|error| invalid("unreadable-file", format!("{}: {error}", path.display())))?))
}

fn print_changed(app: &App, verb: &str, report: Value) -> Result<()> {
    let skill: ChangedSkill = Committed::read(report)?.report;
    app.print(&skill, || format!("{verb} {} ({}, {:.12})", skill.name, spelling(&skill.origin), skill.digest))
}
