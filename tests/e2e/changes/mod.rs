//! What a run changed: the record, diff and undo, checks, and copies.

#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "some tests are left out"))]

mod desktops;

// These need a confined shell, and Linux's programs in it.
#[cfg(target_os = "linux")]
mod checks;
#[cfg(target_os = "linux")]
mod copies;
#[cfg(target_os = "linux")]
mod judges;
#[cfg(target_os = "linux")]
mod recording;
#[cfg(target_os = "linux")]
mod undo;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::support::{Model, Outcome, Reply, World, system::WRITE_AND_SHELL};

const RUN: [&str; 5] = ["run", "t", "m", "--allow", WRITE_AND_SHELL];
const ALONE: &str = " [{name: a, task: t}]";
const LINES: &str = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

fn bash(command: &str) -> Reply {
    Reply::call("bash", json!({ "command": command }))
}

fn write(path: &str, content: &str) -> Reply {
    Reply::calls(&[("read", json!({ "file_path": path })), ("write", json!({ "file_path": path, "content": content }))])
}

/// Each role gives its replies in turn, and then says "done".
fn playing(scripts: &[(&str, &[Reply])]) -> Model {
    let scripts: BTreeMap<String, Vec<Reply>> =
        scripts.iter().map(|(role, it)| (role.to_string(), it.to_vec())).collect();
    Model::start(move |request| {
        scripts.get(request.role()).and_then(|it| it.get(request.turn())).cloned().unwrap_or(Reply::text("done"))
    })
}

fn sh(world: &World, command: &str) -> Outcome {
    let command =
        format!("git() {{ command git -c user.name=t -c user.email=t@example.invalid \"$@\"; }}; set -e; {command}");
    Outcome::of(&mut world.program("bash", &["-c", &command])).exits(0)
}

/// Each change of a result, as "status path roles".
fn changes(result: &Value) -> Vec<String> {
    let word = |value: &Value| value.as_str().unwrap().to_owned();
    let line = |change: &Value| {
        let roles: Vec<String> = change["roles"].as_array().unwrap().iter().map(word).collect();
        format!("{} {} {}", word(&change["status"]), word(&change["path"]), roles.join("+"))
    };
    result["changes"].as_array().unwrap().iter().map(line).collect()
}

fn checks(holder: &Value) -> Vec<&str> {
    holder["checks"].as_array().unwrap().iter().map(|check| check["status"].as_str().unwrap()).collect()
}

/// Every file and link beneath a folder, with its kind and its bytes.
fn files(root: &Path) -> BTreeMap<PathBuf, (&'static str, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap).filter(|it| !it.file_type().is_dir());
    let describe = |entry: walkdir::DirEntry| {
        let found = match entry.metadata().unwrap() {
            it if it.is_symlink() => {
                ("link", fs::read_link(entry.path()).unwrap().as_os_str().as_encoded_bytes().into())
            }
            it if teamcell_host::is_executable(&it) => ("program", fs::read(entry.path()).unwrap()),
            _ => ("file", fs::read(entry.path()).unwrap()),
        };
        (entry.path().strip_prefix(root).unwrap().into(), found)
    };
    entries.map(describe).collect()
}
