//! Skills in ZIP archives.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::{System, ZipWriter, write::SimpleFileOptions};

use super::{Library, instructions};
use crate::support::World;

const CENTRAL_HEADER: &[u8] = b"PK\x01\x02";

/// A name that ends with `/` is a folder, one with `.sh` is executable, and `link` is a symbolic link.
fn zip(system: System, entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in entries {
        let mode = if name.ends_with(".sh") { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().system(system).unix_permissions(mode);
        match name {
            "link" => writer.add_symlink(name, "../outside", options).unwrap(),
            _ if name.ends_with('/') => writer.add_directory(name, options).unwrap(),
            _ => writer.start_file(name, options).map(|_| writer.write_all(bytes).unwrap()).unwrap(),
        }
    }
    writer.finish().unwrap().into_inner()
}

fn import(world: &World, code: i32, archive: &[u8]) -> Value {
    world.write("work/skill.zip", archive);
    world.json(code, &["skill", "import", "skill.zip"])
}

#[test]
fn an_archive_from_a_file_manager_is_the_same_skill_as_its_folder() {
    let text = instructions("menu", "", "Body");
    let (text, script, page) = (text.as_bytes(), &b"#!/bin/sh\n"[..], &b"Soup"[..]);
    let folder = World::new();
    folder.write("work/menu/SKILL.md", text);
    folder.write("work/menu/caf\u{e9}.md", page);
    folder.write("work/menu/.DS_Store", "one view");
    folder.write("work/menu/bin/run.sh", script);
    #[cfg(unix)]
    super::make_executable(&folder.path("work/menu/bin/run.sh"));
    folder.run(&["skill", "import", "menu"]).exits(0);

    let finder = [
        ("menu/", &b""[..]),
        ("menu/bin/run.sh", script),
        ("menu/cafe\u{301}.md", page),
        ("menu/.DS_Store", b"another view"),
        ("menu/SKILL.md", text),
        ("__MACOSX/menu/._SKILL.md", b"\0\x05"),
    ];
    let windows = [("m\\SKILL.md", text), ("m\\bin\\run.sh", script), ("m\\caf\u{e9}.md", page), ("m\\Thumbs.db", b"")];
    let unwrapped = [("./SKILL.md", text), ("./bin/run.sh", script), ("./caf\u{e9}.md", page)];
    for (system, entries) in [(System::Unix, &finder[..]), (System::Dos, &windows), (System::Unix, &unwrapped)] {
        let world = World::new();
        let report = import(&world, 0, &zip(system, entries));
        assert_eq!(report["skills"][0]["digest"], folder.skill("menu")["digest"]);
        #[cfg(unix)]
        assert_eq!(super::is_executable(&world.version("menu").join("bin/run.sh")), system == System::Unix);
    }

    assert_eq!(import(&folder, 0, &zip(System::Dos, &windows))["skills"][0]["status"], "existing");
    assert_eq!(folder.skill("menu")["files"][1]["executable"], cfg!(unix));
}

#[test]
fn a_path_that_leaves_the_folder_is_refused() {
    let (world, text) = (World::new(), instructions("s", "", ""));
    let with = |system, name| zip(system, &[("SKILL.md", text.as_bytes()), ("a/b", b""), (name, b"x")]);
    for (system, name, code) in [
        (System::Unix, "../escaped", "parent-traversal"),
        (System::Unix, "c//d", "parent-traversal"),
        (System::Dos, "..\\escaped", "parent-traversal"),
        (System::Unix, "..\\escaped", "backslash"),
        (System::Unix, "/escaped", "absolute-path"),
        (System::Unix, "C:/escaped", "drive-letter"),
        (System::Unix, "c\0d", "nul-byte"),
        (System::Unix, "./a/b", "duplicate-path"),
        (System::Unix, "a", "duplicate-path"),
        (System::Unix, "link", "symlink-escape"),
    ] {
        assert_eq!(import(&world, 2, &with(system, name))["error"]["code"], code, "{name:?}");
    }
    assert_eq!(world.stored_versions(), 0);
    import(&world, 0, &with(System::Unix, "..inside"));
}

#[test]
fn an_archive_that_is_too_large_damaged_or_locked_is_refused() {
    let (world, text) = (World::new(), instructions("s", "", ""));
    let code = |archive: &[u8]| import(&world, 2, archive)["error"]["code"].clone();
    let good = zip(System::Unix, &[("SKILL.md", text.as_bytes()), ("data", &[0; 5000])]);
    // The offsets are those of the last entry's fields in the central directory.
    let patched = |offset: usize, bytes: &[u8]| {
        let start = good.windows(4).rposition(|window| window == CENTRAL_HEADER).unwrap() + offset;
        [&good[..start], bytes, &good[start + bytes.len()..]].concat()
    };
    assert_eq!(code(&patched(8, &[1])), "encrypted-zip");
    assert_eq!(code(&patched(10, &[12])), "invalid-zip", "bzip2");
    assert_eq!(code(&patched(16, b"crc!")), "invalid-zip");
    assert_eq!(code(&patched(24, &(11u32 << 20).to_le_bytes())), "zip-bomb");
    assert_eq!(code(&patched(24, &10u32.to_le_bytes())), "invalid-zip", "it understates its size");
    assert_eq!(code(&good[..good.len() / 2]), "invalid-zip");

    let names: Vec<String> = (0..4001).map(|index| format!("{index}/")).collect();
    let entries: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_eq!(code(&zip(System::Unix, &entries)), "zip-bomb");

    assert_eq!(world.stored_versions(), 0);
    import(&world, 0, &good);
}
