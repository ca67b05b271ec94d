//! What git needs in a confined shell: the user's name, and a linked worktree's main repository.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use teamcell_contract::{Access, Mount};
use teamcell_host::RealPath;
use teamcell_host::Workspace;

/// Of the main repository, all that a commit changes.
const WRITTEN: [&str; 3] = ["objects", "refs", "logs"];

/// The user's name and address as a `.gitconfig`. The rest of theirs may hold a key, or name a program.
pub fn identity(workspace: &Workspace) -> String {
    let ask = |git: PathBuf| {
        let mut command = Command::new(git);
        command.args(["config", "--global", "--includes", "--get-regexp", r"^user\.(name|email)$"]).current_dir("/");
        command.stdin(Stdio::null()).output().ok()
    };
    let printed = workspace.outside_program("git").and_then(ask).map(|ended| ended.stdout).unwrap_or_default();
    let entry = |line: &str| {
        let (key, value) = line.strip_prefix("user.")?.split_once(' ')?;
        Some(format!("[user]\n{key} = \"{}\"\n", value.replace('\\', r"\\").replace('"', "\\\"")))
    };
    String::from_utf8_lossy(&printed).lines().filter_map(entry).collect()
}

/// A role can write the workspace's `.git` file, so it counts only if the repository that it names points back.
pub fn main_repository(workspace: &Path, may_write: bool) -> Option<Vec<Mount>> {
    let follow = |file: &Path, prefix: &str| {
        file.symlink_metadata().ok().filter(|found| found.is_file() && found.len() < 8192)?;
        file.parent()?.join(fs::read_to_string(file).ok()?.strip_prefix(prefix)?.trim_end()).real_path().ok()
    };
    let link = workspace.join(".git");
    let own = follow(&link, "gitdir: ").filter(|own| !own.starts_with(workspace))?;
    let main = own.parent().filter(|folder| folder.ends_with("worktrees"))?.parent()?;
    if follow(&own.join("gitdir"), "")? != link || workspace.starts_with(main) || !main.join("objects").is_dir() {
        return None;
    }
    let mount = |path: &str, real: PathBuf, access| Mount {
        path: path.into(),
        access,
        real: real.display().to_string(),
        digest: None,
    };
    let written =
        WRITTEN.map(|name| (name, main.join(name))).into_iter().chain([("this worktree's part", own.clone())]);
    let written = written.filter(|(_, real)| may_write && real.symlink_metadata().is_ok_and(|found| found.is_dir()));
    Some(
        [mount("all", main.into(), Access::Read)]
            .into_iter()
            .chain(written.map(|(name, real)| mount(name, real, Access::Write)))
            .collect(),
    )
}
