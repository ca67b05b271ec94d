//! The file tools on real preopens.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};

use super::{has, make_pipe, results, run};
use crate::support::{World, system::set_mode};

fn solo(keys: &str) -> World {
    let world = World::new();
    world.team(&format!(" [{{ name: solo, task: Work., {keys} }}]"));
    world
}

fn read(path: impl serde::Serialize) -> (&'static str, Value) {
    ("read", json!({ "file_path": path }))
}

fn write(path: &str) -> (&'static str, Value) {
    ("write", json!({ "file_path": path, "content": "new" }))
}

#[test]
fn a_role_finds_reads_and_changes_the_files_of_a_repository() {
    let world = solo("");
    world.write("work/.gitignore", "target/\n");
    world.write("work/target/old.sh", "echo one");
    let script = world.write("work/bin/run.sh", "\u{feff}echo one\r\necho two\r\n");
    set_mode(&script, 0o755);
    let edit =
        json!({ "file_path": "/workspace/bin/run.sh", "old_string": "one\necho two", "new_string": "1\necho 2" });
    let calls = [
        ("glob", json!({ "pattern": "*.sh" })),
        ("grep", json!({ "pattern": "one$", "path": world.path("work") })),
        ("edit", edit),
        read(&script),
        write("docs/deep/new.md"),
        read("bin/rnu.sh"),
    ];
    let [names, lines, _, edited, _, missing] = results(&world, &mut run(&world, &["--allow", "write"]), calls);

    assert_eq!([names, lines, edited], ["bin/run.sh\n", "bin/run.sh:1:echo one\n", "1\techo 1\n2\techo 2\n"]);
    assert_eq!(world.read("work/bin/run.sh"), "\u{feff}echo 1\r\necho 2\r\n");
    assert_eq!(script.metadata().unwrap().permissions().mode() & 0o777, 0o755);
    assert_eq!(world.read("work/docs/deep/new.md"), "new");
    has(&missing, "Did you mean bin/run.sh?");
}

#[test]
fn links_are_followed_only_within_the_grant() {
    let world = solo("writes: [docs]");
    let outside = world.write("outside/secret", "classified");
    world.write("work/README", "public");
    world.write("work/docs/own", "old");
    symlink("../README", world.path("work/docs/readme")).unwrap();
    symlink("own", world.path("work/docs/alias")).unwrap();
    symlink("../outside", world.path("work/relative")).unwrap();
    symlink(&outside, world.path("work/absolute")).unwrap();
    symlink("../../outside/planted", world.path("work/docs/dangling")).unwrap();
    fs::hard_link(world.write("outside/shared", "old"), world.path("work/docs/hard")).unwrap();
    let calls = [
        read("docs/readme"),
        read("docs/alias"),
        write("docs/alias"),
        ("grep", json!({ "pattern": "classified" })),
        write("docs/hard"),
        write("docs/readme"),
        read("relative/secret"),
        read("absolute"),
        write("docs/dangling"),
    ];
    let [inside, _, _, search, hard, elsewhere, refused @ ..] =
        results(&world, &mut run(&world, &["--allow", "write"]), calls);

    assert_eq!(inside, "1\tpublic\n");
    assert_eq!(world.read("work/docs/own"), "new");
    has(&search, "No matches");
    has(&hard, "hard link");
    has(&elsewhere, "only under docs");
    refused.iter().for_each(|answer| has(answer, "is not permitted"));
    assert_eq!([world.read("work/README"), world.read("outside/shared")], ["public", "old"]);
    assert!(!world.path("outside/planted").exists());
}

#[test]
fn pipes_sockets_and_loops_hold_no_tool_up() {
    let world = solo("");
    world.write("work/z", "hit");
    make_pipe(&world.path("work/.gitignore"));
    let _socket = std::os::unix::net::UnixListener::bind(world.path("work/socket")).unwrap();
    symlink(".", world.path("work/again")).unwrap();
    symlink("loop", world.path("work/loop")).unwrap();
    let calls =
        [("grep", json!({ "pattern": "hit" })), read("loop"), read(".gitignore"), write(".gitignore"), read("socket")];
    let [found, looped, special @ ..] = results(&world, &mut run(&world, &["--allow", "write"]), calls);

    assert_eq!(found, "z:1:hit\n");
    has(&looped, "loop of symbolic links");
    special.iter().for_each(|answer| has(answer, "not a regular file"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_hides_no_other_file() {
    use std::os::unix::ffi::OsStrExt;

    let world = solo("");
    for index in 0..20u8 {
        world.write(&format!("work/{index}.txt"), "");
        fs::write(world.path("work").join(std::ffi::OsStr::from_bytes(&[b'a' + index, 0xE9])), "").unwrap();
    }
    let [listed] = results(&world, &mut run(&world, &[]), [("glob", json!({ "pattern": "*" }))]);
    assert_eq!(listed.matches(".txt\n").count(), 20, "{listed}");
    has(&listed, "could not be read in full");
}

#[test]
fn a_file_larger_than_the_cells_memory_is_read_in_part() {
    let world = solo("");
    let log = world.write("work/huge.log", "first\n".repeat(3000));
    fs::File::options().append(true).open(log).unwrap().set_len(300 << 20).unwrap();
    let edit = json!({ "file_path": "huge.log", "old_string": "a", "new_string": "b" });
    let calls = [("read", json!({ "file_path": "huge.log", "offset": 3000 })), ("edit", edit)];
    let [end, edited] = results(&world, &mut run(&world, &["--allow", "write"]), calls);

    assert!(end.starts_with("3000\tfirst\n") && end.len() < 3000);
    has(&edited, "this tool handles up to");
}

#[test]
fn grep_shows_context_lines() {
    let world = super::solo("");
    world.write("work/a.txt", "one\ntwo\nfound\nfour\nfive\n");

    let [shown] = results(&world, &mut run(&world, &[]), [("grep", json!({ "pattern": "found", "context": 1 }))]);

    assert_eq!(
        ["one", "two", "found", "four", "five"].map(|line| shown.contains(line)),
        [false, true, true, true, false]
    );
}
