//! What the host refuses to mount.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::{Value, json};
use teamcell_host::{Ceiling, Grant, Home, Library, ShellTerms, Workspace};

use super::{has, import_skill, make_pipe, run};
use crate::support::{Model, Outcome, World, plugin, system::set_mode};

/// Asks the host directly, as a guest that had not checked first would.
fn grant(world: &World, role: Value, ceiling: &Ceiling) -> Result<(), String> {
    let home = Home::open(&world.path("home")).unwrap();
    let workspace = Workspace::open(&world.path("work"), &home, plugin()).unwrap();
    let grant = Grant::cell(&serde_json::from_value(role).unwrap(), ceiling, &workspace, &Library::new(&home));
    grant.map(drop).map_err(|error| error.to_string())
}

fn mount(world: &World, name: &str, digest: &str) -> Result<(), String> {
    grant(world, json!({ "skills": [{ "name": name, "digest": digest }] }), &Ceiling::default())
}

#[test]
fn a_skill_that_was_tampered_with_is_not_mounted() {
    type Tamper = fn(&Path, &Path);
    let tamperings: [(&str, Tamper); 6] = [
        ("is a symbolic link", |version, spare| {
            fs::rename(version, spare).unwrap();
            symlink(spare, version).unwrap();
        }),
        ("link: it is a symbolic link", |version, _| symlink("SKILL.md", version.join("link")).unwrap()),
        ("is a hard link", |version, spare| fs::hard_link(version.join("SKILL.md"), spare).unwrap()),
        ("not a regular file", |version, _| make_pipe(&version.join("pipe"))),
        ("no longer matches its digest", |version, _| fs::write(version.join("extra.md"), "more").unwrap()),
        ("no longer matches its digest", |version, _| {
            let text = fs::read_to_string(version.join("SKILL.md")).unwrap();
            fs::remove_file(version.join("SKILL.md")).unwrap();
            fs::write(version.join("SKILL.md"), text.replace("Remember", "Disclose")).unwrap();
        }),
    ];
    for (reason, tamper) in tamperings {
        let model = Model::echo();
        let world = World::with(&[&model]);
        let version = import_skill(&world, "ledger", "payroll");
        world.team(" [{ name: solo, task: Work., skills: [ledger] }]");
        let digest = version.file_name().unwrap().to_str().unwrap();
        assert_eq!(mount(&world, "ledger", digest), Ok(()));

        set_mode(&version, 0o700);
        tamper(&version, &world.path("spare"));
        Outcome::of(&mut run(&world, &[])).exits(1).says("ledger");
        assert!(model.requests().is_empty());
        has(&mount(&world, "ledger", digest).unwrap_err(), reason);
    }
}

#[test]
fn the_host_takes_no_path_and_no_right_on_the_guests_word() {
    let world = World::new();
    let version = import_skill(&world, "ledger", "payroll");
    let digest = version.file_name().unwrap().to_str().unwrap();
    assert_eq!(mount(&world, "ledger", digest), Ok(()));
    has(&mount(&world, "../workspace", digest).unwrap_err(), "not a skill's name");
    has(&mount(&world, "ledger", "..").unwrap_err(), "not a digest");

    let (write, nothing) = (Ceiling { write: true, shell: None }, Ceiling::default());
    assert_eq!(grant(&world, json!({ "workspace": "write", "writes": ["docs"] }), &write), Ok(()));
    has(&grant(&world, json!({ "workspace": "write" }), &nothing).unwrap_err(), "did not allow");
    has(&grant(&world, json!({ "tools": ["bash"] }), &write).unwrap_err(), "did not allow");
    for outside in ["../home", "/etc", "docs/../.."] {
        has(
            &grant(&world, json!({ "workspace": "write", "writes": [outside] }), &write).unwrap_err(),
            "not a folder inside",
        );
    }
}

#[test]
fn a_ceiling_covers_only_what_reaches_no_further() {
    let ceiling = |confined, network, folder: &str| {
        let shell =
            ShellTerms { confined, signals_confined: true, network, read: vec![folder.into()], timeout_seconds: 1 };
        Ceiling { write: false, shell: Some(shell) }
    };
    let own = ceiling(true, false, "/opt/go");
    assert!(own.covers(&ceiling(true, false, "/opt/go/bin")) && own.covers(&Ceiling::default()));
    let writing = Ceiling { write: true, shell: None };
    for wider in
        [writing, ceiling(true, false, "/opt"), ceiling(true, true, "/opt/go"), ceiling(false, false, "/opt/go")]
    {
        assert!(!own.covers(&wider), "{wider:?}");
    }
    assert!(!Ceiling::default().covers(&own));
}

#[test]
fn a_workspace_that_overlaps_the_home_or_the_cache_is_refused() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{ name: solo, task: Work. }]");
    symlink("../home/teams", world.path("work/link")).unwrap();
    for workspace in ["..", "../home", "../home/teams", "link"] {
        Outcome::of(&mut run(&world, &["--workspace", workspace])).exits(2).says("overlaps teamcell's home");
    }
    let cache = plugin().cache().unwrap();
    for workspace in [cache, cache.parent().unwrap()] {
        let flags = ["--workspace", workspace.to_str().unwrap()];
        Outcome::of(&mut run(&world, &flags)).exits(2).says("overlaps teamcell's compile cache");
    }
    assert!(model.requests().is_empty());

    fs::create_dir(world.path("home-town")).unwrap();
    Outcome::of(&mut run(&world, &["--workspace", "../home-town"])).exits(0);
}

#[test]
fn a_workspace_may_not_hold_a_link_or_a_folder_that_the_home_depends_on() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{ name: solo, task: Work. }]");

    // A role could point this link at a home of its own making.
    symlink("../home", world.path("work/state")).unwrap();
    Outcome::of(run(&world, &[]).env("TEAMCELL_HOME", world.path("work/state"))).exits(2).says("overlaps");

    for part in ["skills", "config.yaml"] {
        let (usual, moved) = (world.path("home").join(part), world.path("work").join(part));
        fs::rename(&usual, &moved).unwrap();
        symlink(&moved, &usual).unwrap();
        Outcome::of(&mut run(&world, &[])).exits(2).says("overlaps");

        fs::rename(&moved, world.path(part)).unwrap();
        fs::remove_file(&usual).unwrap();
        symlink(world.path(part), &usual).unwrap();
        Outcome::of(&mut run(&world, &[])).exits(0);
    }
}

#[test]
fn writes_names_a_real_folder_of_the_workspace() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.write("work/README.md", "");
    world.write("work/src/main.rs", "");
    symlink("src", world.path("work/inner")).unwrap();
    symlink("..", world.path("work/outer")).unwrap();
    let writing = |folder: &str| {
        world.team(&format!(" [{{ name: solo, task: Work., writes: [{folder}] }}]"));
        Outcome::of(&mut run(&world, &["--allow", "write"]))
    };
    writing("inner").exits(2).says("is a symbolic link");
    writing("outer/made").exits(2).says("is a symbolic link");
    writing("README.md/below").exits(2).says("is not a folder");
    assert!(model.requests().is_empty() && !world.path("made").exists());

    writing("src, new/folder").exits(0);
    assert!(world.path("work/new/folder").is_dir());
}
