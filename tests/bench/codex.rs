//! The same work in Codex CLI and its ripgrep, against the same model. They are installed from npm on first use.

use std::{
    env, fs,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use serde_json::json;

use crate::{
    measure::{compare, in_turns, report, sample, succeed},
    support::{Model, Reply, Say, World},
};

const PACKAGE: &str = "@openai/codex@0.169.0";
const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/codex");
const OFFLINE: &str = "TEAMCELL_BENCH_OFFLINE";
const CONFIG: &str = r#"
model = "m"
model_provider = "a"
check_for_update_on_startup = false
web_search = "disabled"
model_context_window = 100000000
analytics.enabled = false
[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
shell_snapshot = false
api_key_model_discovery = false
enable_request_compression = false
[model_providers.a]
name = "a"
wire_api = "responses"
"#;

pub fn bench() {
    if env::var_os(OFFLINE).is_none() {
        succeed(Command::new("npm").args(["install", "--silent", "--ignore-scripts", "--prefix", FOLDER, PACKAGE]));
        // It goes on with no network but loopback, so that Codex can reach only the scripted model.
        let mut offline = Command::new("unshare");
        offline.args(["-rn", "sh", "-c", r#"ip link set lo up && exec "$0" codex"#]).arg(env::current_exe().unwrap());
        return succeed(offline.env(OFFLINE, "1"));
    }
    let [ours, theirs] = turns(0, 11);
    compare("one reply: time", "Codex", ours.wall_ms, theirs.wall_ms, "ms", Some(15.0));
    let [ours, theirs] = turns(150, 3);
    compare("150 turns of cat: CPU", "Codex", ours.cpu_ms, theirs.cpu_ms, "ms", Some(10.0));
    compare("150 turns of cat: peak memory", "Codex", ours.peak_mib, theirs.peak_mib, "MiB", Some(4.0));
    grep();
}

/// The native program, without npm's launcher.
fn program(name: &str) -> String {
    let found = Command::new("find").args([FOLDER, "-type", "f", "-name", name]).output().unwrap();
    String::from_utf8(found.stdout).unwrap().lines().next().expect(name).into()
}

/// Both speak Responses. Every call must have brought the file.
fn turns(calls: usize, times: usize) -> [crate::measure::Cost; 2] {
    let finished = Arc::new(AtomicUsize::new(0));
    let counted = finished.clone();
    let model = Model::start(move |request| {
        let items = request.body["input"].as_array().unwrap().iter();
        let outputs: Vec<_> = items.filter(|item| item["type"] == "function_call_output").collect();
        assert!(outputs.last().is_none_or(|last| last["output"].to_string().len() > 8000), "{:?}", outputs.last());
        let is_codex = request.model() == "m";
        let say = match outputs.len() {
            made if made == calls => (counted.fetch_add(1, SeqCst), Say::text("Done.")).1,
            made if is_codex => {
                Say::default().and_call("exec_command", json!({ "cmd": format!("cat f{made}"), "login": false }))
            }
            made => Say::default().and_call("bash", json!({ "command": format!("cat f{made}") })),
        };
        say.to(request)
    });
    let world = World::with(&[&model]);
    world
        .configure("    protocol: responses\n    contextWindow: { big: 100000000 }")
        .team(" [{name: a, task: Read on.}]");
    world.write("user/.codex/config.toml", format!("{CONFIG}base_url = {:?}\n", model.url));
    for file in 0..calls {
        world.write(&format!("work/f{file}"), format!("{file:x<79}\n").repeat(100));
    }
    let codex = program("codex");
    let allow = if calls > 0 { &["--allow", "write,shell"][..] } else { &[] };
    let costs = in_turns(times, || {
        [
            sample(&world.command(&[&["run", "t", "Go.", "--max-turns", "200"], allow].concat())),
            sample(&world.program(&codex, &["exec", "--skip-git-repo-check", "-s", "workspace-write", "Go."])),
        ]
    });
    assert_eq!(finished.load(SeqCst), 2 * times);
    costs
}

fn grep() {
    for (what, pattern) in [("a word", "needle"), ("a pattern", r"ne+dle_\w+\(")] {
        let model = Model::start(move |request| match request.turn() {
            0 => Reply::call("grep", json!({ "pattern": pattern })),
            _ => Reply::text("Done."),
        });
        let world = World::with(&[&model]);
        world.team(" [{name: a, task: Search.}]");
        let text = "    let total = items.iter().map(weight).sum();  \n".repeat(100);
        for file in 0..20_000 {
            let found = if file % 2000 == 1999 { "needle_here();" } else { "" };
            world.write(&format!("work/d{}/f{file}.rs", file / 100), format!("{text}{found}"));
        }
        fs::File::open(world.path("work")).and_then(|folder| Ok(rustix::fs::syncfs(folder)?)).unwrap();
        let rg = program("rg");
        let [ours, theirs] = in_turns(9, || {
            [sample(&world.command(&["run", "t", "Go."])), sample(&world.program(&rg, &["-n", pattern, "."]))]
        });
        assert_eq!(model.requests()[1].tool_results()[0].matches("needle_here").count(), 10);

        report(&format!("grep of 20,000 files for {what}, ripgrep"), theirs.wall_ms, "ms", None);
        report(
            &format!("grep of 20,000 files for {what}, teamcell"),
            ours.wall_ms,
            "ms",
            Some((2.0 * theirs.wall_ms).floor()),
        );
    }
}
