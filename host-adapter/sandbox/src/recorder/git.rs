//! Runs the commands of `wit/git.json` on a private repository. Git reads no configuration but that repository's, so
//! nothing in a workspace can make it run a program.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
};

use serde::Deserialize;

use crate::{Error, Lock, Result, error::At, platform, workspace::find_program};

const MAX_READ_BYTES: u64 = 256 << 20;

#[derive(Deserialize)]
struct Table {
    files: BTreeMap<String, String>,
    environment: BTreeMap<String, String>,
    readable: Vec<String>,
    commands: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
struct Entry {
    on: String,
    input: Option<String>,
    arguments: String,
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../../wit/git.json")).expect("a valid table"));

/// It is locked until it is dropped.
pub struct Repository {
    path: PathBuf,
    program: PathBuf,
    _lock: Lock,
}

pub fn read(workspace: &Path, relative: &str) -> Result<Vec<u8>> {
    let path = workspace.join(relative);
    let is_plain = path.symlink_metadata().is_ok_and(|found| found.is_file() && found.len() <= MAX_READ_BYTES);
    if !is_plain || !TABLE.readable.iter().any(|name| path.ends_with(name)) {
        return Err(Error::Grant(format!("{relative} may not be read")));
    }
    fs::read(&path).at(&path)
}

impl Repository {
    pub fn open(path: &Path, workspace: &Path) -> Result<Self> {
        let program = find_program("git", workspace).ok_or_else(|| Error::Workspace("git is not installed".into()))?;
        path.parent().map_or(Ok(()), platform::create_private).at(path)?;
        let _lock = Lock::take(&path.with_extension("lock"))?;
        for folder in ["objects", "refs", "info"] {
            platform::create_private(&path.join(folder)).at(path)?;
        }
        for (name, text) in &TABLE.files {
            if fs::read(path.join(name)).ok().as_deref() != Some(text.as_bytes()) {
                fs::write(path.join(name), text).at(path)?;
            }
        }
        Ok(Self { path: path.into(), program, _lock })
    }

    /// `index` is a copy's, and `tree` gives that copy's folder or else the workspace.
    pub fn run(
        &self,
        name: &str,
        ids: &[String],
        input: &[u8],
        index: Option<PathBuf>,
        tree: impl Fn() -> Result<PathBuf>,
    ) -> Result<Vec<u8>> {
        let (mut command, entry) = self.command(name, ids)?;
        let index = match (entry.on.as_str(), index) {
            ("files", None) => self.path.join("index"),
            ("files" | "copy", Some(index)) => index,
            ("draft" | "store", _) => self.path.join("draft"),
            _ => return Err(Error::Grant(format!("git {name} runs only in a copy"))),
        };
        if matches!(entry.on.as_str(), "files" | "copy") {
            let tree = tree()?;
            command.current_dir(&tree).env("GIT_WORK_TREE", &tree);
        }
        // Whoever left it has lost the repository's lock.
        let _ = fs::remove_file(format!("{}.lock", index.display()));
        let rules = self.path.join("rules");
        match entry.input.as_deref() {
            Some("rules") => {
                fs::write(&rules, input).at(&rules)?;
                command.arg("--exclude-from").arg(&rules);
            }
            Some(_) => fs::write(&index, input).at(&index)?,
            None => {}
        }
        let output = self.finish(command.env("GIT_INDEX_FILE", &index).stdout(Stdio::piped()), input);
        if entry.input.as_deref() == Some("index") {
            fs::remove_file(&index).at(&index)?;
        }
        output
    }

    /// Writes an object's content to `to`, or else returns it.
    pub fn copy(&self, id: &str, to: Stdio) -> Result<Vec<u8>> {
        self.finish(self.command("content", &[id.into()])?.0.stdout(to), &[])
    }

    fn command(&self, name: &str, ids: &[String]) -> Result<(Command, &'static Entry)> {
        let is_id = |id: &String| id.len() == 40 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let entry = TABLE.commands.get(name).filter(|_| ids.iter().all(is_id));
        let entry = entry.ok_or_else(|| Error::Grant(format!("git {name} {ids:?} is not allowed")))?;
        let mut command = Command::new(&self.program);
        command.args(entry.arguments.split(' ')).args(ids).current_dir(&self.path);
        command
            .env_clear()
            .envs(platform::SYSTEM_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .envs(&TABLE.environment)
            .env("GIT_DIR", &self.path)
            .stdin(Stdio::piped())
            .stderr(Stdio::piped());
        platform::shield(&mut command);
        Ok((command, entry))
    }

    fn finish(&self, command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
        let mut child = command.spawn().at(&self.program)?;
        let pipe = child.stdin.take();
        let ended = thread::scope(|scope| {
            // A git that stops reading says why when it exits.
            scope.spawn(|| pipe.map(|mut pipe| pipe.write_all(input)));
            child.wait_with_output()
        });
        let ended = ended.at(&self.program)?;
        if ended.status.success() {
            return Ok(ended.stdout);
        }
        Err(io::Error::other(String::from_utf8_lossy(&ended.stderr).trim())).at(Path::new("git"))
    }
}
