//! What users of a release have stored, and what their programs read. tests/released/README.md lists the files.

use std::{env, fs, path::Path};

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{CACHE, Model, Outcome, Reply, World, fits, role, statuses, wait_until};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/released");

fn released(file: &str) -> String {
    fs::read_to_string(Path::new(RELEASED).join(file)).unwrap()
}

/// Each file beneath `root`, with its text.
fn files(root: &Path) -> impl Iterator<Item = (String, String)> {
    WalkDir::new(root).into_iter().flatten().filter(|entry| entry.file_type().is_file()).map(move |file| {
        (file.path().strip_prefix(root).unwrap().display().to_string(), fs::read_to_string(file.path()).unwrap())
    })
}

fn root(world: &World) -> String {
    world.path("work").parent().unwrap().display().to_string()
}

/// A world with the released home, and what the release printed there.
fn restored(model: &Model) -> (World, Vec<Value>) {
    let world = World::new();
    let here = |text: &str| text.replace("$ROOT", &root(&world)).replace("$URL", &model.url);
    for (file, text) in files(&Path::new(RELEASED).join("home")) {
        world.write(&format!("home/{file}"), here(&text));
    }
    world.write("work/notes.txt", "Remember me.");
    let commands = serde_json::from_str(&here(&released("commands.json"))).unwrap();
    (world, commands)
}

fn run_of(world: &World, mission: &str) -> String {
    let listed = world.json(0, &["runs", "list"]);
    let mut runs = listed["runs"].as_array().unwrap().iter();
    runs.find(|run| run["mission"] == mission).unwrap()["run"].as_str().unwrap().into()
}

/// Where `new` lacks something of `old`. Values count only if `exact`, and otherwise only their types.
fn lost(old: &Value, new: &Value, exact: bool, at: &str) -> Vec<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old
            .iter()
            .flat_map(|(key, old)| match new.get(key) {
                Some(new) => lost(old, new, exact, &format!("{at}.{key}")),
                None => vec![format!("{at}.{key} is gone")],
            })
            .collect(),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() || !(exact || new.is_empty()) => {
            old.iter().zip(new).flat_map(|(old, new)| lost(old, new, exact, &format!("{at}[]"))).collect()
        }
        (Value::Array(old), Value::Array(_)) if old.is_empty() && !exact => Vec::new(),
        (Value::String(_), Value::String(_))
        | (Value::Number(_), Value::Number(_))
        | (Value::Bool(_), Value::Bool(_))
            if !exact =>
        {
            Vec::new()
        }
        _ if old == new => Vec::new(),
        _ => vec![format!("{at} was {old} and is {new}")],
    }
}

#[test]
fn commands_print_all_that_they_printed_of_a_released_home() {
    let (world, commands) = restored(&Model::echo());
    assert!(commands.len() > 20);
    for command in commands {
        let words: Vec<&str> = command["command"].as_str().unwrap().split(' ').collect();
        let printed = world.json(command["exit"].as_i64().unwrap() as i32, &words);
        assert_eq!(lost(&command["printed"], &printed, command["stored"] == true, ""), [""; 0], "{words:?}");
    }
}

#[test]
fn released_runs_go_on_where_they_stopped() {
    let model = Model::echo();
    let (world, _) = restored(&model);

    assert_eq!(statuses(&world.json(0, &["resume", &run_of(&world, "finished")])), ["completed"; 2]);
    assert_eq!(model.count(), 0);

    for mission in ["paused", "killed"] {
        let before = model.count();
        let result = world.json(0, &["resume", &run_of(&world, mission)]);
        assert_eq!(model.roles()[before..], ["second", "@summary"]);
        assert_eq!(role(&result, "first")["output"], "output of first");
        let request = &model.requests()[before];
        assert!(request.tool_results()[0].contains("Remember me."), "{request:?}");
        assert_eq!(request.model(), "other");
    }
}

#[test]
fn the_released_schemas_still_hold() {
    let (world, _) = restored(&Model::echo());
    let schema = |name: &str| serde_json::from_str::<Value>(&released(&format!("schemas/{name}.schema.json"))).unwrap();
    assert_eq!(fits(&schema("manifest"), &world.json(0, &["audit", "t", "--allow", "write"])), Ok(()));

    for (name, file) in [("team", "teams/t.yaml"), ("roster", "subagents/helper.yaml"), ("config", "config.yaml")] {
        let today = serde_json::from_str(&released(&format!("../../docs/schemas/{name}.schema.json"))).unwrap();
        // Asking for less breaks no file.
        let is_break = |loss: &String| !loss.ends_with(".required is gone");
        assert_eq!(lost(&schema(name), &today, false, name).into_iter().find(is_break), None);
        assert_eq!(fits(&today, &teamcell_yaml::parse(&world.read(&format!("home/{file}"))).unwrap()), Ok(()));
    }
}

#[test]
#[ignore = "it writes tests/released, from the binary in RELEASED_BIN"]
fn record() {
    let model = Model::start(|request| match (request.role(), request.turn()) {
        ("@plan", _) => Reply::plan(&[("first", &[]), ("second", &["first"])]),
        ("second", 0) => Reply::call("read", json!({ "file_path": "notes.txt" })),
        ("second", _) if request.holds("paused") => Reply::error(402, "insufficient_quota", "No credit."),
        ("second", _) if request.holds("killed") => Reply::hang(),
        (role, _) => Reply::text(&format!("output of {role}")),
    });
    let (world, binary) = (World::with(&[&model]), env::var("RELEASED_BIN").unwrap());
    let command = |line: &str| world.program(&binary, &line.split(' ').chain(["--json"]).collect::<Vec<_>>());
    world.configure("    prices: { big: { input: 1, output: 2 } }\naliases: { cheap: A/other }");
    world.team(" [{name: first, prompt: Be brief.}, {name: second, tools: [read]}]\ncaptain: {name: lead}");
    world.write("home/subagents/helper.yaml", "description: Helps.\ntoolFilter: { allow: [read] }\n");
    world.write("work/notes.txt", "Remember me.");
    world.write("style/SKILL.md", "---\nname: style\ndescription: How to write.\n---\nUse short sentences.\n");
    for line in [
        "skill import ../style",
        "skill assign style t second",
        "model set t second cheap",
        "team category new Mine",
        "team category set t Mine",
        "team select --conversation talk t",
        "run t finished",
    ] {
        Outcome::of(&mut command(line)).exits(0);
    }
    Outcome::of(&mut command("run t paused")).exits(3);
    let mut doomed = command("run t killed").spawn().unwrap();
    wait_until("it hangs", || model.requests().iter().any(|it| it.holds("killed") && it.turn() == 1));
    doomed.kill().and_then(|()| doomed.wait()).unwrap();

    let anywhere =
        |text: &str| text.replace(&root(&world), "$ROOT").replace(&model.url, "$URL").replace(CACHE, "/cache");
    for (file, text) in files(&world.path("home")) {
        let kept = Path::new(RELEASED).join("home").join(file);
        fs::create_dir_all(kept.parent().unwrap()).and_then(|()| fs::write(kept, anywhere(&text))).unwrap();
    }
    let shown = ["finished", "paused", "killed"].map(|mission| format!("runs show {}", run_of(&world, mission)));
    let stored = [
        "runs list",
        "team show t",
        "team select --conversation talk",
        "roster list",
        "roster show helper",
        "skill show style",
        "skill deps style",
        "model list t",
        "team export t",
    ];
    let others = [
        "team list Test",
        "team category list",
        "team check t",
        "skill list",
        "audit t",
        "audit t --verify",
        "run t new --rehearse",
        "run t new",
        "delegate helper work",
        "run absent new",
        "skill remove style",
        "team duplicate t",
        "team delete test-team-copy",
        "model reset t",
        "skill unassign style t second",
        "skill import ../home/skills/versions",
        "component teamcell.wasm",
    ];
    let stored = shown.iter().map(String::as_str).chain(stored).map(|line| (line, true));
    let lines = stored.chain(others.map(|line| (line, false))).map(|(line, stored)| {
        let outcome = Outcome::of(&mut command(line));
        json!({ "command": line, "stored": stored, "exit": outcome.code, "printed": outcome.json() }).to_string()
    });
    let commands = format!("[\n{}\n]\n", lines.collect::<Vec<_>>().join(",\n"));
    fs::write(Path::new(RELEASED).join("commands.json"), anywhere(&commands)).unwrap();
}
