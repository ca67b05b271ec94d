//! What a role can and cannot reach. Each guard is tried only on files, sockets and processes that its test made.

mod audit;
mod file_tools;
mod grants;
#[cfg(target_os = "linux")]
mod mechanisms;
mod mounts;
mod project;
#[cfg(target_os = "linux")]
mod reach;
#[cfg(target_os = "linux")]
mod shell;
mod web;
#[cfg(target_os = "linux")]
mod work;

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Model, Outcome, Reply, World};

/// A model whose role `solo` makes these calls in its first turn. It becomes the world's provider.
fn model_calling(world: &World, calls: &[(&'static str, Value)]) -> Model {
    let calls = calls.to_vec();
    let model = Model::start(move |request| match (request.role(), request.turn()) {
        ("solo", 0) => Reply::calls(&calls),
        _ => Reply::text("done"),
    });
    world.write("home/config.yaml", format!("model: A/big\nproviders:\n  A:\n    baseUrl: {}\n", model.url));
    model
}

/// `teamcell run` for the team `t`.
fn run(world: &World, flags: &[&str]) -> Command {
    world.command(&[&["run", "t", "Do the work."], flags].concat())
}

/// Runs `command`, and returns what each of the calls gave the role `solo`, as it reached the model.
#[track_caller]
fn results<const N: usize>(world: &World, command: &mut Command, calls: [(&'static str, Value); N]) -> [String; N] {
    let model = model_calling(world, &calls);
    Outcome::of(command).exits(0);
    let last = model.requests_of("solo").pop().unwrap();
    last.tool_results().into_iter().map(String::from).collect::<Vec<_>>().try_into().unwrap()
}

/// Imports a skill whose description and text both hold `secret`, and returns the real folder of its version.
fn import_skill(world: &World, name: &str, secret: &str) -> std::path::PathBuf {
    let text = format!("---\nname: {name}\ndescription: About {secret}.\n---\nRemember {secret}.\n");
    let file = world.write(&format!("sources/{name}/SKILL.md"), text);
    world.run(&["skill", "import", file.parent().unwrap().to_str().unwrap()]).exits(0);
    let listed = world.json(0, &["skill", "list"]);
    let skill = listed["skills"].as_array().unwrap().iter().find(|skill| skill["name"] == name).unwrap();
    world.path("home/skills/versions").join(skill["digest"].as_str().unwrap())
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

fn make_pipe(path: &std::path::Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

const ALL: [&str; 2] = ["--allow", "write,shell"];

fn solo(keys: &str) -> World {
    let world = World::new();
    world.team(&format!(" [{{ name: solo, task: Work., {keys} }}]"));
    world
}

fn bash(command: impl AsRef<str>) -> (&'static str, Value) {
    ("bash", json!({ "command": command.as_ref() }))
}

#[track_caller]
fn fails(result: &str) {
    has(result, "[Exit status");
    assert!(!result.contains("command not found") && !result.contains("syntax error"), "{result}");
}
