//! Edits, local copies and restoring.

use std::fs;

use serde_json::Value;

use super::{Library, column, instructions};
use crate::support::{Model, Outcome, Reply, World};

#[cfg(unix)]
#[test]
fn each_edit_is_a_new_version_and_executable_bits_survive_edits_and_copies() {
    let world = World::new();
    super::make_executable(&world.write("work/s/run.sh", "#!/bin/sh\n"));
    world.write("work/s/old.md", "");
    world.add("s", "", "");
    let first = world.version("s");
    world.write("work/new", "#!/bin/sh\necho new\n");

    world.run(&["skill", "write", "s", "run.sh", "--from", "new"]).exits(0);
    world.run(&["skill", "write", "s", "deep/er/tool", "--from", "new", "--executable"]).exits(0);
    world.run(&["skill", "write", "s", "old.md", "--delete"]).exits(0);
    world.run(&["skill", "copy", "s", "--as", "twin"]).exits(0);

    for name in ["s", "twin"] {
        let version = world.version(name);
        assert_eq!(column(&world.skill(name)["files"], "path"), ["SKILL.md", "deep/er/tool", "run.sh"]);
        assert_eq!(
            ["SKILL.md", "deep/er/tool", "run.sh"].map(|it| super::is_executable(&version.join(it))),
            [false, true, true]
        );
        assert_eq!(world.program(version.join("run.sh").to_str().unwrap(), &[]).output().unwrap().stdout, b"new\n");
    }
    assert!(!first.exists());
    assert_eq!(world.stored_versions(), 2);
}

#[test]
fn an_edit_that_would_break_the_skill_changes_nothing() {
    let world = World::new();
    world.add("s", "", "");
    let before = world.skill("s");
    world.write("work/renamed", instructions("other", "", ""));
    let write =
        |status, args: &[&str]| world.json(status, &[&["skill", "write"], args].concat())["error"]["code"].clone();

    assert_eq!(write(2, &["s", "SKILL.md", "--from", "renamed"]), "name-changed");
    assert_eq!(write(2, &["s", "SKILL.md", "--from", "-"]), "invalid-frontmatter");
    assert_eq!(write(2, &["s", "SKILL.md", "--delete"]), "missing-skill-file");
    assert_eq!(write(2, &["s", "absent", "--delete"]), "unknown-file");
    assert_eq!(write(2, &["s", "../../registry.json", "--from", "renamed"]), "parent-traversal");
    assert_eq!(write(2, &["s", "SKILL.md/inner", "--from", "renamed"]), "duplicate-path");
    assert_eq!(write(1, &["s", "notes", "--from", "renamed", "--digest", "older"]), "stale-revision");
    assert_eq!(write(1, &["research", "notes", "--from", "renamed"]), "read-only");
    assert_eq!(world.skill("s"), before);

    assert_eq!(
        write(0, &["s", "notes", "--from", "renamed", "--digest", before["digest"].as_str().unwrap()]),
        Value::Null
    );
}

#[cfg(unix)]
#[test]
fn text_from_an_editor_is_saved_or_else_kept() {
    let world = World::new();
    world.add("s", "", "Before");
    let edit = |editor: &str| {
        Outcome::of(world.command(&["skill", "edit", "s"]).env("EDITOR", editor).env("TMPDIR", world.path("work")))
    };

    edit("sed -i.bak s/Before/After/").exits(0);
    let refused = edit("sed -i.bak s/description/typed-for-an-hour/").exits(2).says("needs a `description`");

    world.run(&["skill", "show", "s", "SKILL.md"]).prints("description: About s.\n---\nAfter");
    let kept = refused.stderr.lines().find_map(|line| line.split_once("--from ")).unwrap().1;
    assert!(fs::read_to_string(kept).unwrap().contains("typed-for-an-hour"));
}

#[test]
fn a_local_copy_takes_the_built_in_skills_place_until_it_is_restored() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::call("skill", serde_json::json!({ "name": "grilling" })),
        _ => Reply::text(request.tool_results()[0]),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, tools: [], skills: [grilling]}]");
    let loaded = || world.json(0, &["run", "t", "m"])["roles"][0]["output"].as_str().unwrap().to_owned();
    let (built_in, original) = (world.skill("grilling"), loaded());
    assert!(original.contains("name: grilling"), "{original}");

    assert_eq!(world.json(0, &["skill", "copy", "grilling"])["origin"], "override");
    world.write("work/mine", instructions("grilling", "", "My own questions"));
    world.run(&["skill", "write", "grilling", "SKILL.md", "--from", "mine"]).exits(0);
    world.run(&["skill", "copy", "grilling"]).exits(1).says("there already is");
    assert!(loaded().contains("My own questions"));

    world.run(&["skill", "restore", "grilling"]).exits(0);
    assert_eq!((world.skill("grilling"), loaded()), (built_in, original));
    assert_eq!(world.stored_versions(), 1);
}

#[test]
fn a_copy_of_an_older_built_in_skill_has_an_update_available() {
    let world = World::new();
    world.add("custom", "", "");
    world.run(&["skill", "copy", "research", "--as", "mine"]).exits(0);
    let fresh = world.skill("mine");
    assert_eq!((&fresh["copyOf"], &fresh["updateAvailable"]), (&"research".into(), &false.into()));

    // As if the copy had been made by a release whose built-in skill was different.
    let built_in = world.skill("research")["digest"].as_str().unwrap().to_owned();
    let registry = world.read("home/skills/registry.json").replace(&built_in, &"0".repeat(64));
    world.write("home/skills/registry.json", registry);
    world.run(&["skill", "write", "mine", "notes.md", "--from", "-"]).exits(0);
    world.run(&["skill", "list"]).prints("override, update available");

    world.run(&["skill", "restore", "mine"]).exits(0);
    assert_eq!(world.skill("mine"), fresh);
    assert_eq!(world.json(1, &["skill", "restore", "custom"])["error"]["code"], "not-an-override");
}
