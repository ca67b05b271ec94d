//! `teamcell doctor` and `teamcell completions`.

use std::fs;

use serde_json::Value;

use crate::support::{Model, Outcome, World, system::set_mode};

#[track_caller]
fn check<'a>(report: &'a Value, name: &str) -> (&'a str, &'a str) {
    let found = report["checks"].as_array().unwrap().iter().find(|check| check["name"] == name);
    let found = found.unwrap_or_else(|| panic!("no check {name} in {report}"));
    (found["status"].as_str().unwrap(), found["detail"].as_str().unwrap())
}

#[test]
fn a_new_home_is_healthy_and_lacks_only_a_model() {
    let world = World::new();
    let report = world.json(0, &["doctor"]);
    assert_eq!(report["ok"], true);
    for name in ["home", "component", "cache", "teams", "subagents", "skills", "shell"] {
        assert_eq!(check(&report, name).0, "ok", "{report:#}");
    }
    assert_eq!(check(&report, "config").0, "warning");
    assert_eq!(check(&report, "provider openai"), ("unused", "OPENAI_API_KEY is not set"));
    world.run(&["doctor"]).exits(0).prints("a trial shell was confined");
}

#[test]
fn the_default_model_needs_its_key_which_is_neither_printed_nor_sent() {
    let (model, world) = (Model::echo(), World::new());
    let provider = format!("{{ baseUrl: '{}?key=query-secret', apiKeyEnv: A_KEY }}", model.url);
    world.write("home/config.yaml", format!("model: best\naliases: {{ best: A/big }}\nproviders: {{ A: {provider} }}"));
    assert_eq!(check(&world.json(1, &["doctor"]), "provider A"), ("failed", "the default model needs A_KEY; set it"));
    for args in [&["doctor"][..], &["doctor", "--json"]] {
        let outcome = Outcome::of(world.command(args).env("A_KEY", "header-secret")).exits(0).prints("with a key");
        assert!(!format!("{outcome:?}").contains("-secret"), "{outcome:?}");
    }
    assert!(model.requests().is_empty());
}

#[test]
fn a_key_that_would_travel_unencrypted_is_a_warning() {
    let world = World::new();
    for (scheme, status) in [("http", "warning"), ("https", "ok")] {
        world.write(
            "home/config.yaml",
            format!("providers: {{ A: {{ baseUrl: '{scheme}://a.invalid', apiKeyEnv: K }} }}"),
        );
        let report = Outcome::of(world.command(&["doctor", "--json"]).env("K", "secret")).exits(0).json();
        assert_eq!(check(&report, "provider A").0, status);
    }
}

#[test]
fn each_broken_file_is_named_and_hides_no_other_check() {
    let world = World::new();
    world.write("work/style/SKILL.md", "---\nname: style\ndescription: How to write.\n---\nBe brief.");
    world.run(&["skill", "import", "style"]).exits(0);
    let version = fs::read_dir(world.path("home/skills/versions")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("added.md"), "").unwrap();
    world.write("home/config.yaml", "\nmodle: a/b");
    world.write("home/teams/bad.yaml", "name: [");
    world.write("home/subagents/worse.yaml", "[");
    let report = world.json(1, &["doctor"]);
    for (name, status, named) in [
        ("config", "failed", "config.yaml:2"),
        ("teams", "warning", "bad.yaml"),
        ("subagents", "warning", "worse.yaml"),
        ("skills", "warning", "style"),
        ("shell", "ok", "confined"),
    ] {
        assert!(
            matches!(check(&report, name), (found, detail) if found == status && detail.contains(named)),
            "{report:#}"
        );
    }
}

#[test]
fn a_home_that_cannot_be_used_fails_and_one_that_others_can_read_warns() {
    let world = World::new();
    let file = world.write("home", "a file");
    assert_eq!(check(&world.json(1, &["doctor"]), "home").0, "failed");
    fs::remove_file(file).unwrap();
    fs::create_dir_all(world.path("home/runs")).unwrap();
    for (mode, status) in [(0o755, "warning"), (0o700, "ok")] {
        for folder in ["home", "home/runs"] {
            set_mode(&world.path(folder), mode);
        }
        assert_eq!(check(&world.json(0, &["doctor"]), "home").0, status);
    }
}

#[test]
fn a_temporary_folder_that_no_shell_can_use_fails() {
    let world = World::new();
    let report = Outcome::of(world.command(&["doctor", "--json"]).env("TMPDIR", world.path("absent"))).exits(1).json();
    assert!(matches!(check(&report, "shell"), ("failed", detail) if detail.contains("TMPDIR")), "{report:#}");
}

#[test]
fn bash_completes_commands_and_flags_without_a_home() {
    let world = World::new();
    world.write("work/completions", world.run(&["completions", "bash"]).exits(0).stdout);
    for (typed, offered) in [("doc", "doctor"), ("team imp", "import"), ("run --reh", "--rehearse")] {
        let script = format!(
            "source completions; COMP_WORDS=(teamcell {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _teamcell teamcell ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        assert_eq!(Outcome::of(&mut world.program("bash", &["-c", &script])).exits(0).stdout.trim(), offered);
    }
    for shell in ["zsh", "fish", "elvish", "powershell"] {
        assert!(world.json(0, &["completions", shell])["script"].as_str().unwrap().contains("rehearse"));
    }
    world.run(&["completions", "csh"]).exits(2).says("bash");
    assert!(!world.path("home").exists());
}
