//! What must hold on every system, whether or not it tells `a` from `A`. Commands use only what is built into bash, since
//! it can start no other process under Wine.

use std::sync::{Arc, OnceLock};

use super::*;
use crate::files::{edit, read};

fn ignores_case(world: &World) -> bool {
    world.path("WORK").exists()
}

/// Each file of the workspace as "path content", with the path as it is stored.
fn listing(world: &World) -> Vec<String> {
    let line = |(path, (_, content)): (PathBuf, (_, Vec<u8>))| {
        format!("{} {}", teamcell_host::with_slashes(&path), String::from_utf8(content).unwrap())
    };
    files(&world.path("work")).into_iter().map(line).collect()
}

#[test]
fn a_change_is_recorded_merged_shown_and_undone_by_a_path_as_the_system_spells_it() {
    let model =
        playing(&[("a", &[write("src/团队/new.txt", "new")]), ("b", &[bash("printf 'b\\r\\n' >> src/old.txt")])]);
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: [a], isolate: true, check: test -f src/团队/new.txt}]");
    world.write("work/src/old.txt", "old\n");

    assert_eq!(changes(&world.json(0, &RUN)), ["modified src/old.txt b", "added src/团队/new.txt a"]);

    let [relative, whole] = [Path::new("src").join("old.txt"), world.path("work").join("src").join("团队")];
    world.run(&["runs", "diff", "last", relative.to_str().unwrap()]).exits(0).prints(" old\n+b\r\n");
    world.run(&["runs", "undo", "last", whole.to_str().unwrap()]).exits(0);
    assert_eq!(listing(&world), ["src/old.txt old\nb\r\n"]);
    world.run(&["runs", "undo", "last"]).exits(0);
    assert_eq!(listing(&world), ["src/old.txt old\n"]);
    world.run(&["runs", "apply", "last"]).exits(0);
    assert_eq!(listing(&world), ["src/old.txt old\nb\r\n", "src/团队/new.txt new"]);
    world.run(&["runs", "delete", "last"]).exits(0);
    assert!(files(&world.path("home/changes")).keys().all(|file| file.extension().is_some_and(|it| it == "lock")));
}

#[test]
fn a_command_reaches_bash_as_it_was_written() {
    let long = "x".repeat(40_000);
    let commands = [r"echo 'a\\b' > 1", "echo${IFS}'*'>2", "echo \"é\\\"中\" > 3\nexit 7", &format!("echo {long} > 4")];
    let model = playing(&[("a", &commands.map(bash))]);
    let world = World::with(&[&model]);

    world.team(ALONE).run(&RUN).exits(0);

    assert_eq!(listing(&world), ["1 a\\\\b\n", "2 *\n", "3 é\"中\n", &format!("4 {long}\n")]);
    assert!(model.requests()[3].holds("Exit status 7"));
}

#[cfg(windows)]
#[test]
fn a_shell_finds_the_folders_in_which_toolchains_live_and_no_key() {
    let world = World::with(&[&playing(&[("a", &[bash(r#"echo "$LOCALAPPDATA $USERPROFILE [$KEY]" > f"#)])])]);

    Outcome::of(world.team(ALONE).command(&RUN).env("LOCALAPPDATA", r"C:\Local").env("KEY", "secret")).exits(0);

    assert_eq!(world.read("work/f"), format!("C:\\Local {} []\n", world.path("user").display()));
}

#[test]
fn a_rename_that_changes_only_case_is_undone_without_losing_the_file() {
    let work = Arc::new(OnceLock::<PathBuf>::new());
    let shared = work.clone();
    // What changes while a role runs commands is put down to that role.
    let model = Model::start(move |request| {
        if request.turn() == 0 {
            return bash("true");
        }
        let at = |name| shared.get().unwrap().join(name);
        for (old, new) in [("readme", "README"), ("src", "Src")] {
            fs::rename(at(old), at("between")).and_then(|()| fs::rename(at("between"), at(new))).unwrap();
        }
        Reply::text("done")
    });
    let world = World::with(&[&model]);
    work.set(world.team(ALONE).path("work")).unwrap();
    world.write("work/readme", "r");
    world.write("work/src/f", "f");

    let result = world.json(0, &RUN);

    world.run(&["runs", "undo", "last"]).exits(0);
    assert_eq!(listing(&world), ["readme r", "src/f f"]);
    assert_eq!(changes(&result), ["added README a", "added Src/f a", "deleted readme a", "deleted src/f a"]);
    world.run(&["runs", "apply", "last"]).exits(0);
    assert_eq!(listing(&world), ["README r", "Src/f f"]);
}

#[test]
fn no_write_in_another_case_renames_a_file_or_escapes_the_record() {
    let calls = [read("docs/NOTES"), edit("docs/NOTES", "old", "1"), edit(".ENV", "old", "2")];
    let model = playing(&[("a", &[Reply::calls(&calls), write("DOCS/new", "3"), write("docs/Notes", "4")])]);
    let world = World::with(&[&model]);
    for (path, content) in [(".env", "old"), (".gitignore", ".env"), ("docs/Notes", "old")] {
        world.write(&format!("work/{path}"), content);
    }
    let before = listing(&world);

    let result = world.team(ALONE).json(0, &RUN);

    let last = model.requests().pop().unwrap();
    if ignores_case(&world) {
        assert_eq!(changes(&result), ["modified docs/Notes a"]);
        assert!(last.tool_results()[0].contains("old"));
        assert!(["docs/Notes", ".env", "docs/new"].iter().all(|it| last.holds(&format!("is spelled {it} here"))));
    } else {
        assert_eq!(changes(&result), ["added DOCS/new a", "modified docs/Notes a"]);
    }
    world.run(&["runs", "undo", "last"]).exits(0);
    assert_eq!(listing(&world), before);
}

#[test]
fn a_role_whose_writes_are_in_another_case_is_refused_before_it_costs_anything() {
    let model = playing(&[("a", &[write("Src/new", "x")])]);
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, writes: [Src]}]").write("work/src/old", "y");

    if ignores_case(&world) {
        world.run(&RUN).exits(1).prints("Src, which is spelled src here");
        assert_eq!(model.count(), 0);
    } else {
        assert_eq!(changes(&world.json(0, &RUN)), ["added Src/new a"]);
    }
}

#[test]
#[cfg(windows)]
fn a_file_that_another_program_holds_for_a_moment_is_saved_and_restored_all_the_same() {
    use std::os::windows::fs::OpenOptionsExt;

    use crate::support::wait_until;

    let world = World::with(&[&playing(&[("a", &[Reply::calls(&[edit("f", "old", "new")])])])]);
    world.team(ALONE).write("work/f", "old");
    let is_filled_draft =
        |it: fs::DirEntry| it.file_name() != "f" && fs::read(it.path()).is_ok_and(|it| !it.is_empty());

    for (command, content) in [(&RUN[..], "new"), (&["runs", "undo", "last"], "old")] {
        const ALL_BUT_DELETING: u32 = 3;
        let held = fs::File::options().read(true).share_mode(ALL_BUT_DELETING).open(world.path("work/f")).unwrap();
        let child = world.spawn(command);
        wait_until("a draft is ready", || fs::read_dir(world.path("work")).unwrap().flatten().any(is_filled_draft));
        std::thread::sleep(std::time::Duration::from_millis(200));
        drop(held);

        Outcome::from(child.wait_with_output().unwrap()).exits(0);
        assert_eq!(listing(&world), [format!("f {content}")]);
    }
}

#[test]
fn a_new_file_replaces_none_that_differs_from_it_only_in_case() {
    let world = World::with(&[&playing(&[("a", &[write("src/Main", "theirs")])])]);
    world.team(ALONE).run(&[&RUN[..], &["--isolate"]].concat()).exits(0);
    world.write("work/src/main", "mine");

    if ignores_case(&world) {
        assert_eq!(world.json(1, &["runs", "apply", "last"])["conflicts"], json!(["src/Main"]));
    } else {
        world.run(&["runs", "apply", "last"]).exits(0);
        assert_eq!(listing(&world), ["src/Main theirs", "src/main mine"]);
        world.run(&["runs", "undo", "last"]).exits(0);
    }
    assert_eq!(listing(&world), ["src/main mine"]);
}

#[test]
fn an_audit_sees_that_the_workspace_grew() {
    let world = World::with(&[&Model::echo()]);
    let inner = world.team(ALONE).write("work/inner/f", "");
    let saved = Outcome::of(world.command(&["audit", "t", "--json"]).current_dir(inner.parent().unwrap())).exits(0);
    world.write("saved.json", saved.stdout);

    world.run(&["audit", "t", "--against", "../saved.json"]).exits(1).prints("the workspace grew");
}
