//! What the tools do with a repository's awkward files. What the preopens refuse is tested end to end.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::PathBuf,
    process::Command,
};

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use teamcell_contract::{Access, Mount};
use tempfile::TempDir;

use super::Toolbox;

struct Cell {
    folder: TempDir,
    toolbox: Toolbox,
}

const FILE_TOOLS: &[&str] = &["read", "write", "edit", "glob", "grep"];

impl Cell {
    fn new(files: &[(&str, &[u8])]) -> Self {
        Self::with(FILE_TOOLS, "/workspace", files)
    }

    /// The skill `review` is mounted; `ledger` lies beside it and is not.
    fn with(tools: &[&str], writable: &str, files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let skills: [(&str, &[u8]); 3] = [
            ("../skills/review/SKILL.md", b"Review twice.\n"),
            ("../skills/review/notes/list.md", b"A checklist.\n"),
            ("../skills/ledger/SKILL.md", b"Secret.\n"),
        ];
        fs::create_dir(folder.path().join("workspace")).unwrap();
        for (path, content) in skills.iter().chain(files) {
            let path = folder.path().join("workspace").join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        let mount = |path: &str| Mount {
            digest: None,
            path: path.into(),
            real: format!("{}{path}", folder.path().display()),
            access: if path == writable { Access::Write } else { Access::Read },
        };
        let mounts = ["/workspace", "/workspace/docs", "/skills/review"].map(mount).into();
        Self { toolbox: Toolbox::new(mounts, tools.iter().map(|tool| tool.to_string()).collect()), folder }
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join("workspace").join(path)
    }

    #[track_caller]
    fn ok(&self, tool: &str, arguments: Value) -> String {
        self.toolbox.call(tool, &arguments.to_string()).unwrap()
    }

    #[track_caller]
    fn refuses(&self, tool: &str, arguments: Value, reason: &str) -> String {
        let error = self.toolbox.call(tool, &arguments.to_string()).unwrap_err();
        assert!(error.contains(reason), "{error}");
        error
    }
}

fn edit(path: &str, old: &str, new: &str) -> Value {
    json!({ "file_path": path, "old_string": old, "new_string": new })
}

#[test]
fn only_listed_tools_are_offered_and_run() {
    let cell = Cell::with(&["bash", "read", "submit_plan"], "", &[("a", b"x")]);
    let names: Vec<&str> = cell.toolbox.catalog().map(|tool| tool.name).collect();
    assert_eq!(names, ["read", "bash", "skill"]);
    assert_eq!(cell.ok("read", json!({ "file_path": "a" })), "1\tx\n");
    cell.refuses("grep", json!({ "pattern": "x" }), "Your tools: read, bash, skill.");
    cell.refuses("read", json!({ "path": "a" }), "unknown field `path`, expected one of `file_path`");

    let bare = Toolbox::new(vec![], vec![]);
    assert_eq!(bare.catalog().count(), 0);
    assert!(bare.call("skill", r#"{"name": "review"}"#).unwrap_err().contains("Your skills: none"));
}

#[test]
fn every_spelling_of_a_path_reaches_the_same_file() {
    let cell = Cell::new(&[("src/main.rs", b"x")]);
    let real = cell.path("src/main.rs");
    for path in ["src/main.rs", "./src//main.rs", "/workspace/src/main.rs", "../workspace/src/main.rs"] {
        assert_eq!(cell.ok("read", json!({ "file_path": path })), "1\tx\n");
    }
    assert_eq!(cell.ok("glob", json!({ "pattern": real.with_file_name("*.rs") })), "src/main.rs\n");
    assert_eq!(cell.ok("grep", json!({ "pattern": "x", "path": real })), "src/main.rs:1:x\n");
    cell.refuses("read", json!({ "file_path": "../skills/ledger/SKILL.md" }), "outside your folders");
    cell.refuses("read", json!({ "file_path": "src/mian.rs" }), "Did you mean src/main.rs?");
    assert!(cell.ok("read", json!({ "file_path": "." })).ends_with("\nsrc/\n"));
}

#[test]
fn an_unassigned_skill_looks_like_a_missing_one() {
    let cell = Cell::with(&["read"], "", &[("a", b"x")]);
    let loaded = cell.ok("skill", json!({ "name": "review" }));
    assert!(loaded.starts_with("Review twice.\n") && loaded.ends_with("notes/list.md\n"), "{loaded}");
    assert_eq!(cell.ok("skill", json!({ "name": "review", "path": "notes/list.md" })), "A checklist.\n");

    let unassigned = cell.refuses("skill", json!({ "name": "ledger" }), "Your skills: review.");
    assert_eq!(cell.refuses("skill", json!({ "name": "nothing" }), ""), unassigned);
    assert_eq!(cell.refuses("read", json!({ "file_path": "/skills/ledger/SKILL.md" }), ""), unassigned);
    for path in ["../ledger/SKILL.md", "/workspace/a", "../../workspace/a"] {
        cell.refuses("skill", json!({ "name": "review", "path": path }), "outside your skills");
    }
}

#[test]
fn a_role_with_a_shell_is_shown_real_skill_paths() {
    let search = json!({ "pattern": "list.md", "path": "/skills/review" });
    assert_eq!(Cell::new(&[]).ok("glob", search.clone()), "/skills/review/notes/list.md\n");

    let cell = Cell::with(&["glob", "bash"], "", &[]);
    let real = cell.folder.path().join("skills/review").display().to_string();
    assert_eq!(cell.ok("glob", search), format!("{real}/notes/list.md\n"));
    assert!(cell.ok("skill", json!({ "name": "review" })).contains(&real));
}

#[test]
fn following_the_offsets_reads_every_line_once() {
    let lines: Vec<String> = (1..=5000).map(|n| format!("{n} {}", "é".repeat(n % 40))).collect();
    let cell = Cell::new(&[("big", format!("\u{FEFF}{}", lines.join("\r\n")).as_bytes())]);
    let (mut seen, mut offset) = (Vec::new(), Some(1));
    while let Some(next) = offset {
        let page = cell.ok("read", json!({ "file_path": "big", "offset": next }));
        assert!(page.len() < 51_000);
        seen.extend(page.split('\n').filter_map(|line| Some(line.split_once('\t')?.1.to_owned())));
        offset = page.split_once("offset=").map(|(_, rest)| rest.trim_end_matches(".]\n").parse::<u32>().unwrap());
    }
    assert_eq!(seen, lines);
    cell.refuses("read", json!({ "file_path": "big", "offset": 6000 }), "has 5000 lines");
}

#[test]
fn a_very_long_line_is_cut_and_still_searchable() {
    let cell = Cell::new(&[("min.js", format!("{0}needle{0}\nneedle\n", "€".repeat(100_000)).as_bytes())]);
    let page = cell.ok("read", json!({ "file_path": "min.js" }));
    assert!(page.len() < 2200 && page.contains("offset=1 with limit=1") && page.ends_with("2\tneedle\n"));
    assert!(cell.ok("read", json!({ "file_path": "min.js", "limit": 1 })).len() > 49_000);
    let found = cell.ok("grep", json!({ "pattern": "needle" }));
    assert!(found.len() < 500 && found.contains("€needle€") && found.ends_with("min.js:2:needle\n"), "{found}");
    assert!(!page.contains('\u{FFFD}') && !found.contains('\u{FFFD}'));
}

#[test]
fn searches_follow_nested_ignore_rules() {
    let cell = Cell::new(&[
        (".gitignore", b"\xEF\xBB\xBF*.log\r\n/target/\r\n"),
        (".git/config", b"hit"),
        (".git/info/exclude", b"mine"),
        (".github/ci.yml", b"hit"),
        ("a.log", b"hit"),
        ("mine", b"hit"),
        ("src/.ignore", b"!kept.log\n/made"),
        ("src/deep/b.log", b"hit"),
        ("src/kept.log", b"hit"),
        ("src/made", b"hit"),
        ("src/target/c", b"hit"),
        ("target/d", b"hit"),
    ]);
    let found = cell.ok("grep", json!({ "pattern": "hit" }));
    assert_eq!(found, ".github/ci.yml:1:hit\nsrc/kept.log:1:hit\nsrc/target/c:1:hit\n");
    assert_eq!(cell.ok("glob", json!({ "pattern": "*.log" })), "src/kept.log\n");
    assert!(cell.ok("glob", json!({ "pattern": "*", "path": "src/deep" })).contains("Ignore rules left"));
    assert_eq!(cell.ok("glob", json!({ "pattern": "*", "path": "target" })), "target/d\n");
    assert_eq!(cell.ok("glob", json!({ "pattern": "src/*" })), "src/.ignore\nsrc/kept.log\n");
    assert_eq!(cell.ok("grep", json!({ "pattern": "hit", "include": "*.{yml,md}" })), ".github/ci.yml:1:hit\n");
}

#[test]
fn grep_counts_lines_across_blocks_and_bounds_its_answer() {
    let log: String = (1..=30_000).map(|n| format!("line {n}\r\n")).collect();
    let cell = Cell::new(&[("log", log.as_bytes()), ("image", b"line 29999\n\0")]);
    assert_eq!(cell.ok("grep", json!({ "pattern": "^line 29999$" })), "log:29999:line 29999\n");
    assert!(cell.ok("grep", json!({ "pattern": "line" })).contains("log:250:line 250\n[Only the first 250"));
    cell.refuses("grep", json!({ "pattern": "line", "path": "image" }), "binary");
    cell.refuses("read", json!({ "file_path": "image" }), "binary");
    cell.refuses("grep", json!({ "pattern": "main(" }), "unclosed group");
}

#[test]
fn pipes_and_link_loops_never_hold_a_tool_up() {
    let cell = Cell::new(&[("a", b"hit")]);
    assert!(Command::new("mkfifo").arg(cell.path(".gitignore")).status().unwrap().success());
    for (target, link) in [(".", "again"), ("loop", "loop"), (".gitignore", "pipe"), ("a", "b")] {
        symlink(target, cell.path(link)).unwrap();
    }
    assert_eq!(cell.ok("grep", json!({ "pattern": "hit" })), "a:1:hit\nb:1:hit\n");
    cell.refuses("read", json!({ "file_path": "pipe" }), "not a regular file");
    cell.refuses("write", json!({ "file_path": "pipe", "content": "" }), "not a regular file");
    cell.refuses("edit", edit("pipe", "a", "b"), "not a regular file");
    cell.refuses("grep", json!({ "pattern": "a", "path": "pipe" }), "not a regular file");
    cell.refuses("read", json!({ "file_path": "loop" }), "loop of symbolic links");
}

#[test]
fn writes_stay_where_they_are_granted() {
    let cell = Cell::with(FILE_TOOLS, "/workspace/docs", &[("docs/run.sh", b"old"), ("docs/shared", b"old")]);
    let write = |path: &str| json!({ "file_path": path, "content": "new" });
    assert_eq!(cell.ok("write", write("docs/a/b/c.md")), "Created docs/a/b/c.md (3 bytes).");
    cell.refuses("write", write("docs-old/c.md"), "only under docs");
    cell.refuses("write", write("/skills/review/SKILL.md"), "read-only");
    cell.refuses("write", write("docs/.git/hooks/pre-commit"), "git's own");

    fs::set_permissions(cell.path("docs/run.sh"), fs::Permissions::from_mode(0o755)).unwrap();
    cell.ok("read", json!({ "file_path": "docs/run.sh" }));
    cell.ok("write", write("docs/run.sh"));
    assert_eq!(fs::metadata(cell.path("docs/run.sh")).unwrap().permissions().mode() & 0o777, 0o755);

    fs::hard_link(cell.path("docs/shared"), cell.path("../outside")).unwrap();
    cell.refuses("write", write("docs/shared"), "hard link");
    cell.refuses("edit", edit("docs/shared", "old", "new"), "hard link");
    assert_eq!(cell.ok("read", json!({ "file_path": "docs/shared" })), "1\told\n");
}

#[test]
fn edit_keeps_a_files_own_form() {
    let cell = Cell::new(&[("win", b"\xEF\xBB\xBFone\r\ntwo\r\nthree\nfour"), ("latin", b"caf\xE9 = 1\n")]);
    cell.ok("edit", edit("win", "one\ntwo", "1\n2\n2.5"));
    cell.ok("edit", edit("win", "four", "4\n5"));
    assert_eq!(fs::read(cell.path("win")).unwrap(), b"\xEF\xBB\xBF1\r\n2\r\n2.5\r\nthree\n4\n5");

    assert!(cell.ok("read", json!({ "file_path": "latin" })).contains("not UTF-8"));
    cell.ok("edit", edit("latin", "= 1", "= 2"));
    cell.refuses("edit", edit("latin", "2", "é"), "only ASCII");
    cell.refuses("write", json!({ "file_path": "latin", "content": "caf\u{FFFD} = 3\n" }), "not UTF-8");
    assert_eq!(fs::read(cell.path("latin")).unwrap(), b"caf\xE9 = 2\n");
}

#[test]
fn a_failed_edit_says_how_to_correct_it() {
    let cell = Cell::new(&[("a", b"if x {\n\tgo();\n}\n}\n}\n")]);
    cell.refuses("edit", edit("a", "    go();", "stop();"), "From line 2, the file has exactly this:\n\tgo();");
    cell.refuses("edit", edit("a", "}\n}", "}"), "at lines 3, 4");
    let all = json!({ "file_path": "a", "old_string": "}", "new_string": ")", "replace_all": true });
    assert_eq!(cell.ok("edit", all), "Replaced 3 occurrences in a.");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn editing_a_crlf_file_is_editing_its_lf_twin(text in "[abé\n]{0,20}\n", old in "[abé\n]{1,2}", new in "x[y\n]{0,3}") {
        let cell = Cell::new(&[("a", text.replace('\n', "\r\n").as_bytes())]);
        let all = json!({ "file_path": "a", "old_string": old, "new_string": new, "replace_all": true });
        prop_assert_eq!(cell.toolbox.call("edit", &all.to_string()).is_ok(), text.contains(&old));
        prop_assert_eq!(fs::read_to_string(cell.path("a")).unwrap(), text.replace(&old, &new).replace('\n', "\r\n"));
    }
}

fn write(path: &str, content: &str) -> Value {
    json!({ "file_path": path, "content": content })
}

#[test]
fn write_keeps_what_read_hid() {
    for (old, content, new) in [
        ("\u{FEFF}a\r\nb\r\n", "a\nB\nc", "\u{FEFF}a\r\nB\r\nc"),
        ("\u{FEFF}a\n", "\u{FEFF}b\n", "\u{FEFF}b\n"),
        ("a\nb\r\nc\n", "a\nb\nnew\nc\n", "a\nb\r\nnew\r\nc\n"),
        ("a\r\n", "a\r\nb\n", "a\r\nb\n"),
    ] {
        let cell = Cell::new(&[("f", old.as_bytes())]);
        cell.ok("read", json!({ "file_path": "f" }));
        cell.ok("write", write("f", content));
        assert_eq!(fs::read_to_string(cell.path("f")).unwrap(), new);
    }
}

#[test]
fn an_edit_shows_a_role_no_more_of_a_file_than_it_had_read() {
    let cell = Cell::new(&[("f", b"a b")]);
    cell.ok("edit", edit("f", "a", "c"));
    cell.refuses("write", write("f", "x"), "Read it first");
    cell.ok("read", json!({ "file_path": "f" }));
    cell.ok("edit", edit("f", "b", "d"));
    cell.ok("write", write("f", "x"));
    cell.ok("write", write("f", "y"));
}

#[test]
fn no_edit_splits_a_character_of_another_encoding() {
    let shift_jis = b"\x95\x5C\x8E\xA6 a\\b";
    let cell = Cell::new(&[("f", shift_jis)]);
    let all = json!({ "file_path": "f", "old_string": "\\", "new_string": "/", "replace_all": true });
    cell.refuses("edit", all, "second half of a character");
    cell.ok("edit", edit("f", "a\\b", "a/b"));
    assert_eq!(fs::read(cell.path("f")).unwrap(), b"\x95\x5C\x8E\xA6 a/b");
}

#[test]
fn one_long_line_of_a_crlf_file_is_split_with_its_ending() {
    let cell = Cell::new(&[("f", ("a,".repeat(1 << 19) + "\r\nb,\n").as_bytes())]);
    cell.ok("edit", json!({ "file_path": "f", "old_string": ",", "new_string": ",\n", "replace_all": true }));
    assert!(fs::read_to_string(cell.path("f")).unwrap() == "a,\r\n".repeat(1 << 19) + "\r\nb,\n\n");
}

#[test]
fn grep_names_what_it_skipped_and_an_accent_is_found_in_either_form() {
    let cell = Cell::new(&[("wide.txt", b"\xFF\xFEh\0i\0"), ("e\u{301}te\u{301}/cafe\u{301}", b"x")]);
    assert!(
        cell.ok("grep", json!({ "pattern": "hi" })).contains("UTF-16 files, which were not searched (1): wide.txt")
    );
    assert!(cell.ok("read", json!({ "file_path": "\u{e9}t\u{e9}/caf\u{e9}" })).contains('x'));
    assert!(cell.ok("write", write("\u{e9}t\u{e9}/caf\u{e9}", "y")).starts_with("Replaced"));
}

#[test]
fn a_writable_folder_that_is_stored_under_another_name_is_refused() {
    let cell = Cell::new(&[("e\u{301}/a", b"x")]);
    let refusal = |folder: &str| {
        let mount = |path, access| Mount { digest: None, path, real: cell.path("").display().to_string(), access };
        let mounts =
            vec![mount("/workspace".into(), Access::Read), mount(format!("/workspace/{folder}"), Access::Write)];
        Toolbox::new(mounts, Vec::new()).checked().err().map(|problem| problem.code)
    };
    assert_eq!(refusal("\u{e9}").as_deref(), Some("misspelt-writes"));
    assert_eq!(["e\u{301}", "e\u{301}/", "new"].map(refusal), [None, None, None]);
}

#[test]
fn a_search_in_shares_answers_as_a_whole_one_does() {
    let names: Vec<String> = (0..40).map(|at| format!("d{}{}f{at}", at % 3, ["/", ".", "-"][at % 7 % 3])).collect();
    let text = format!("rare\n{}{}", "often\n".repeat(9), format!("long {}\n", "x".repeat(380)).repeat(5));
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), text.as_bytes())).collect();
    let cell = Cell::new(&[&files[..], &[("wide", b"\xFF\xFEa\0")]].concat());
    for arguments in [
        json!({ "pattern": "rare", "context": 1 }),
        json!({ "pattern": "often" }),
        json!({ "pattern": "long" }),
        json!({ "pattern": "never" }),
        json!({ "pattern": "rare", "path": names[0] }),
    ] {
        for parts in 1..5 {
            let share = |part| cell.toolbox.search(&arguments.to_string(), part, parts).unwrap();
            assert_eq!(
                super::gather(&Vec::from_iter((0..parts).map(share))).unwrap(),
                cell.ok("grep", arguments.clone())
            );
        }
    }
    assert_eq!(Cell::with(&["read"], "", &files).toolbox.search(r#"{"pattern":"rare"}"#, 0, 1), None);
}
