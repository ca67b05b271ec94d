//! Folders and trees of skills.

use std::fs::{self, File};

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Library, column, instructions};
use crate::support::World;

#[test]
fn a_folder_is_copied_whole_under_the_documented_digest() {
    let world = World::new();
    let text = instructions("report", "license: MIT\nhomepage: here\n", "Write it.");
    let files: [(&str, &[u8]); 5] = [
        ("SKILL.md", text.as_bytes()),
        ("assets/logo.png", b"\x89PNG\0\xff"),
        ("scripts-old", b"sorts before the folder"),
        ("scripts/__init__.py", b""),
        ("scripts/run.sh", b"#!/bin/sh\n"),
    ];
    files.iter().for_each(|(path, bytes)| drop(world.write(&format!("work/unlike-its-name/{path}"), bytes)));
    #[cfg(unix)]
    super::make_executable(&world.path("work/unlike-its-name/scripts/run.sh"));

    world.run(&["skill", "import", "unlike-its-name"]).exits(0).says("holds scripts");

    let listing: String = files.iter().map(|(path, bytes)| format!("{path}\0{:x}\n", Sha256::digest(bytes))).collect();
    let (skill, version) = (world.skill("report"), world.version("report"));
    assert_eq!(skill["digest"], format!("{:x}", Sha256::digest(listing)));
    assert_eq!(skill["origin"], "custom");
    assert_eq!(skill["files"][1], json!({ "path": "assets/logo.png", "size": 6, "executable": false, "text": false }));
    for (path, bytes) in files {
        assert_eq!(fs::read(version.join(path)).unwrap(), bytes);
        #[cfg(unix)]
        assert_eq!(super::is_executable(&version.join(path)), path == "scripts/run.sh");
    }
}

#[test]
fn frontmatter_as_people_write_it_is_loaded_whole() {
    let world = World::new();
    let clean = "---\nname: NAME\ndescription: Two passes: style, then logic\nexecutables: sh\n---\nBody\n";
    world.write("work/all/a/SKILL.md", clean.replace("NAME", "clean"));
    world.write("work/all/b/SKILL.md", format!("\u{feff}{}", clean.replace("NAME", "windows").replace('\n', "\r\n")));

    world.run(&["skill", "import", "all"]).exits(0);
    world.run(&["skill", "copy", "windows", "--as", "renamed"]).exits(0);

    for skill in ["clean", "windows", "renamed"].map(|name| world.skill(name)) {
        assert_eq!(skill["description"], "Two passes: style, then logic");
        assert_eq!(skill["dependencies"]["executables"], json!(["sh"]));
    }
}

#[test]
fn a_scan_gives_every_candidate_a_status_and_a_bad_one_stops_no_other() {
    let world = World::new();
    for (path, text) in [
        (".claude/skills/good/SKILL.md", instructions("good", "", "")),
        ("bad-name/SKILL.md", instructions("Bad Name", "", "")),
        ("bare/SKILL.md", "No frontmatter".into()),
        ("blank/SKILL.md", "---\nname: blank\ndescription:\n---\n".into()),
        ("lower/skill.md", instructions("lower", "", "")),
        ("needy/SKILL.md", instructions("needy", "executables: [/bin/sh]\n", "")),
        ("research/SKILL.md", instructions("research", "", "")),
        ("twin/SKILL.md", instructions("good", "", "Other text")),
        ("docs/deep/notes.md", String::new()),
        ("node_modules/x/SKILL.md", instructions("stowaway", "", "")),
        ("LICENSE", String::new()),
    ] {
        world.write(&format!("work/tree/{path}"), text);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("bare", world.path("work/tree/link")).unwrap();
    #[cfg(windows)]
    world.write("work/tree/link", "");

    let scan = world.json(1, &["skill", "import", "tree", "--dry-run"]);
    assert_eq!((world.own_skills().len(), world.stored_versions()), (0, 0));
    let import = world.run(&["skill", "import", "tree", "--json"]).exits(1);
    let spelt = |text: &str| text.replace('/', std::path::MAIN_SEPARATOR_STR);
    let import = import
        .says(&spelt("tree/bad-name: SKILL.md:2:"))
        .says("`bad-name`")
        .says(&spelt("skipped tree/docs: a folder"))
        .json();

    assert_eq!(scan["skills"], import["skills"]);
    let statuses = ["imported", "invalid", "invalid", "invalid", "invalid", "invalid", "conflict", "conflict"];
    assert_eq!(column(&import["skills"], "status"), statuses);
    let codes = "- invalid-name invalid-frontmatter missing-description missing-skill-file invalid-dependencies \
                 builtin-name-conflict duplicate";
    assert_eq!(column(&import["skills"], "code").join(" "), codes);
    assert_eq!(column(&import["skipped"], "path"), ["LICENSE", "docs", "link", "node_modules"]);
    assert_eq!(world.own_skills(), ["good"]);
}

#[test]
fn importing_again_changes_nothing_unless_asked_to() {
    let world = World::new();
    let status = |code, args: &[&str]| {
        world.json(code, &[&["skill", "import", "notes"], args].concat())["skills"][0]["status"].clone()
    };
    world.add("notes", "", "First");
    world.run(&["skill", "deps", "notes", "--executable", "sh"]).exits(0);
    assert_eq!(status(0, &[]), "existing");

    world.write("work/notes/SKILL.md", instructions("notes", "", "Second"));
    assert_eq!(status(1, &[]), "conflict");
    world.run(&["skill", "show", "notes", "SKILL.md"]).prints("First");
    assert_eq!(status(0, &["--as", "other-notes"]), "imported");
    assert_eq!(status(0, &["--replace"]), "updated");

    world.run(&["skill", "show", "notes", "SKILL.md"]).prints("Second");
    assert_eq!(world.skill("notes")["dependencies"]["executables"], json!(["sh"]));
    assert_eq!((world.own_skills().len(), world.stored_versions()), (2, 2));
}

#[cfg(unix)]
#[test]
fn only_regular_files_are_copied() {
    let world = World::new();
    world.write("work/s/SKILL.md", instructions("s", "", ""));
    world.write("work/s/.git/config", "");
    let outside = world.write("outside.txt", "outside");
    std::os::unix::fs::symlink(&outside, world.path("work/s/link")).unwrap();
    assert_eq!(world.json(2, &["skill", "import", "s"])["error"]["code"], "symlink-escape");

    fs::remove_file(world.path("work/s/link")).unwrap();
    fs::hard_link(&outside, world.path("work/s/second-name")).unwrap();
    assert!(world.program("mkfifo", &["s/pipe"]).status().unwrap().success());
    world.run(&["skill", "import", "s"]).exits(0).says("s/pipe: not a regular file");

    fs::write(&outside, "changed").unwrap();
    assert_eq!(column(&world.skill("s")["files"], "path"), ["SKILL.md", "second-name"]);
    world.run(&["skill", "show", "s", "second-name"]).prints("outside");
}

#[test]
fn each_limit_refuses_what_passes_it_and_takes_what_meets_it() {
    let world = World::new();
    let scan = |folder: &str| {
        world.write(&format!("work/{folder}/SKILL.md"), instructions(folder, "", ""));
        let report = world.run(&["skill", "import", folder, "--dry-run", "--json"]).json();
        report["skills"][0]["code"].as_str().unwrap_or("accepted").to_owned()
    };
    let sparse = |path: &str, bytes| File::create(world.write(path, "")).unwrap().set_len(bytes).unwrap();

    sparse("work/big/file", 10 << 20);
    assert_eq!(scan("big"), "accepted");
    sparse("work/big/file", 1 << 40);
    assert_eq!(scan("big"), "file-too-large");

    (0..7).for_each(|index| sparse(&format!("work/heavy/{index}"), 10 << 20));
    assert_eq!(scan("heavy"), "folder-too-large");

    (1..2000).for_each(|index| drop(world.write(&format!("work/many/{index}"), "")));
    assert_eq!(scan("many"), "accepted");
    world.write("work/many/2000", "");
    assert_eq!(scan("many"), "too-many-files");

    let folders = format!("{}/", "d".repeat(99)).repeat(5);
    world.write(&format!("work/long/{folders}{}", "f".repeat(12)), "");
    assert_eq!(scan("long"), "accepted");
    world.write(&format!("work/long/{folders}{}", "f".repeat(13)), "");
    assert_eq!(scan("long"), "too-long");

    if cfg!(unix) {
        world.write("work/slash/a\\b", "");
        assert_eq!(scan("slash"), "backslash");
    }
}

#[test]
fn what_holds_no_skill_is_bad_input() {
    let world = World::new();
    let code = |path| world.json(2, &["skill", "import", path])["error"]["code"].clone();
    assert_eq!(code("absent"), "unreadable-file");
    assert_eq!(code("."), "empty-folder");
    world.write("work/notes.md", "Notes");
    assert_eq!(code("."), "missing-skill-file");
    assert_eq!(code("notes.md"), "invalid-zip");
    world.write("work/SKILL.md", b"\xff\xfe-\0-\0-\0");
    world.run(&["skill", "import", "."]).exits(2).says("save it as UTF-8");
}

#[test]
fn imports_at_the_same_time_all_arrive() {
    let world = World::new();
    let names = ["a", "b", "c", "d"];
    let children = names.map(|name| {
        world.write(&format!("work/{name}/SKILL.md"), instructions(name, "", ""));
        world.spawn(&["skill", "import", name])
    });
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!(world.own_skills(), names);
}

#[test]
fn a_skill_without_a_name_takes_its_folders() {
    let world = World::new();
    for folder in ["alone", "many/Release_Notes", "many/名"] {
        world.write(&format!("work/{folder}/SKILL.md"), "---\ndescription: Nameless.\n---\nBody.\n");
    }
    world.run(&["skill", "import", "alone/."]).exits(0);
    let outcome = world.run(&["skill", "import", "many"]);
    assert!(outcome.stderr.contains("has no `name`") || outcome.stdout.contains("has no `name`"), "{outcome:?}");
    assert_eq!(world.own_skills(), ["alone", "release-notes"]);
}
