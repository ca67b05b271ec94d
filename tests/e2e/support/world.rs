//! A user's machine in a temporary folder: an empty home, an empty workspace and the `teamcell` binary.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use teamcell_host::{COMPONENT, Plugin};
use tempfile::TempDir;

use super::{Model, system};

/// Shared by all tests, so that the component is compiled once.
pub const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

pub fn plugin() -> &'static Plugin {
    static PLUGIN: LazyLock<Plugin> =
        LazyLock::new(|| Plugin::load(COMPONENT, Some(&Path::new(CACHE).join("teamcell"))).unwrap());
    &PLUGIN
}

/// Paths given to a `World` are relative to its root, which holds `home` and `work`. Commands run in `work`.
pub struct World {
    root: PathBuf,
    _folder: TempDir,
}

impl World {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let root = dunce::canonicalize(folder.path()).unwrap();
        fs::create_dir(root.join("work")).unwrap();
        Self { root, _folder: folder }
    }

    /// A world whose providers are `A`, `B` and so on, with the dispatch route `A/big`.
    pub fn with(models: &[&Model]) -> Self {
        let world = Self::new();
        let providers =
            models.iter().zip('A'..).map(|(model, name)| format!("  {name}:\n    baseUrl: {}\n", model.url));
        world.write("home/config.yaml", format!("model: A/big\nproviders:\n{}", providers.collect::<String>()));
        world
    }

    /// Appends to config.yaml. Text indented by four spaces extends the last provider.
    pub fn configure(&self, more: &str) -> &Self {
        self.write("home/config.yaml", format!("{}{more}\n", self.read("home/config.yaml")));
        self
    }

    /// Stores the team `t`, which has these `members` and any keys that follow them.
    pub fn team(&self, members: &str) -> &Self {
        self.write("home/teams/t.yaml", format!("name: Test team\nmembers:{members}\n"));
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn binary() -> String {
        std::env::var("TEAMCELL_BIN").unwrap_or_else(|_| env!("CARGO_BIN_EXE_teamcell").into())
    }

    /// `teamcell` with no environment but this world's, so that no real key or proxy can reach it.
    pub fn command(&self, args: &[&str]) -> Command {
        self.program(&Self::binary(), args)
    }

    pub fn program(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.path("work")).env_clear().envs(system::variables());
        command.env(system::HOME, self.path("user")).env("TEAMCELL_HOME", self.path("home"));
        // Under Wine it needs a drive.
        command.env("XDG_CACHE_HOME", std::path::absolute(CACHE).unwrap());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(args))
    }

    pub fn spawn(&self, args: &[&str]) -> Child {
        system::spawn(self.command(args))
    }

    /// Runs with `--json`, expects the exit status `code`, and returns what was printed.
    #[track_caller]
    pub fn json(&self, code: i32, args: &[&str]) -> Value {
        self.run(&[args, &["--json"]].concat()).exits(code).json()
    }

    /// The id of the only run.
    pub fn run_id(&self) -> String {
        let runs: Vec<_> = fs::read_dir(self.path("home/runs")).unwrap().map(|entry| entry.unwrap()).collect();
        assert_eq!(runs.len(), 1, "{runs:?}");
        runs[0].file_name().into_string().unwrap()
    }

    /// The records of the only run.
    pub fn journal(&self) -> Vec<Value> {
        let text = self.read(&format!("home/runs/{}/events.jsonl", self.run_id()));
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[derive(Debug)]
pub struct Outcome {
    /// `None` after a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Expects `text` on standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "{text:?} is not in stderr:\n{}", self.stderr);
        self
    }

    /// Expects `text` on standard output.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "{text:?} is not in stdout:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// The role `name` in a result.
#[track_caller]
pub fn role<'a>(result: &'a Value, name: &str) -> &'a Value {
    let found = result["roles"].as_array().unwrap().iter().find(|role| role["name"] == name);
    found.unwrap_or_else(|| panic!("no role {name} in {result}"))
}

/// Each role's status in a result, in the team's order.
pub fn statuses(result: &Value) -> Vec<&str> {
    result["roles"].as_array().unwrap().iter().map(|role| role["status"].as_str().unwrap()).collect()
}

/// Waits for something that another process does. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn wait_until(what: &str, happened: impl Fn() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(180), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
