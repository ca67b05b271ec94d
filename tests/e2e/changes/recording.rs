use std::sync::{Arc, Barrier, OnceLock};

use super::*;
use crate::support::wait_until;

#[test]
fn changes_by_tool_and_by_shell_are_listed_and_the_users_repository_is_left_alone() {
    let model =
        playing(&[("a", &[write("src/new.py", "x\n")]), ("b", &[bash("echo 50 > limit; rm old; chmod +x run")])]);
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: [a]}]");
    sh(
        &world,
        "git init -q; echo 90 > limit; touch old run mine; git add .; git commit -qm c; echo s > mine; git stash -q",
    );
    sh(&world, "echo staged > mine; git add mine; echo unstaged >> mine");
    let repository = files(&world.path("work/.git"));

    let result = world.json(0, &RUN);

    assert_eq!(changes(&result), ["modified limit b", "deleted old b", "modified run b", "added src/new.py a"]);
    world.run(&["runs", "show", "last"]).exits(0).prints("## Changes\n\nmodified limit (b)\n");
    world.run(&["runs", "diff", "last", "limit"]).exits(0).prints("-90\n+50\n");
    world.run(&["runs", "diff", "last", "--stat", "--role", "a"]).exits(0).prints("1 file changed");
    world.run(&["runs", "diff", "last", "mine"]).exits(2).says("changed nothing at \"mine\"");
    world.run(&["runs", "undo", "last", "--role", "c"]).exits(2).says("no role \"c\"");
    world.run(&["runs", "show", &world.run_id()[9..], "--html", "../page.html"]).exits(0);
    assert!(world.read("page.html").contains("<td>src/new.py</td><td>added</td><td>a</td>"));
    world.run(&["runs", "undo", "last"]).exits(0);
    assert_eq!(files(&world.path("work/.git")), repository);
    assert_eq!(sh(&world, "git status --short").stdout, "MM mine\n");
}

#[test]
fn the_rules_at_the_start_say_what_is_left_out_unless_a_file_tool_writes_it() {
    let hide = "echo hidden > .gitignore; echo '*' > lib/.gitignore; touch hidden lib/kept a.log lib/deep/b.tmp c.tmp own; \
                mkdir -p out __pycache__; touch out/x __pycache__/y .venv/z; echo 2 > forced.log";
    let model = playing(&[("a", &[write(".env", "KEY=new\n"), write("out/made", "m"), bash(hide)])]);
    let world = World::with(&[&model]);
    world.team(ALONE).write("work/.gitignore", "\u{FEFF}*.log\r\nout/\r\n.env\r\n");
    sh(&world, "git init -q; mkdir -p lib/deep .venv; echo '*.tmp' > lib/.gitignore; echo '*' > .venv/.gitignore");
    sh(
        &world,
        "echo KEY=old > .env; chmod 600 .env; echo own >> .git/info/exclude; echo 1 > forced.log; git add -f forced.log",
    );

    let result = world.json(0, &RUN);

    let paths = "modified .env,modified .gitignore,added c.tmp,modified forced.log,added hidden,modified lib/.gitignore,\
                 added lib/kept,added out/made";
    assert_eq!(changes(&result), paths.split(',').map(|change| format!("{change} a")).collect::<Vec<_>>());
    world.run(&["runs", "undo", "last"]).exits(0);
    assert_eq!(sh(&world, "stat -c %a .env; cat .env; ls out").stdout, "600\nKEY=old\nx\n");
}

#[test]
fn a_workspace_inside_a_repository_has_its_rules_and_nested_repositories_are_entered() {
    let model = playing(&[(
        "a",
        &[bash("touch a.log gen other; echo 2 > vendor/lib/f; rm flat; git init -q flat; touch flat/g")],
    )]);
    let world = World::with(&[&model]);
    world.team(ALONE).write("work/.gitignore", "*.log\n/app/gen\n/other\n");
    sh(&world, "git init -q; mkdir app; cd app; touch flat; git init -q vendor/lib; echo 1 > vendor/lib/f");

    let result = world.json(0, &[&RUN[..], &["--workspace", "app"]].concat());

    assert_eq!(changes(&result), ["deleted flat a", "added flat/g a", "added other a", "modified vendor/lib/f a"]);
}

#[test]
fn nothing_that_a_role_puts_in_gits_config_or_attributes_runs_or_hides_a_change() {
    let world = World::new();
    let plant = format!(
        "git init -q sub; for git in .git sub/.git; do for key in core.fsmonitor filter.x.clean filter.x.smudge diff.x.textconv \
         diff.external; do git config -f $git/config $key 'touch {0}'; done; done; touch sub/f; mkdir bin; \
         printf '#!/bin/sh\ntouch {0}' > bin/git; chmod +x bin/git; echo '* filter=x -diff text' > .gitattributes; \
         printf 'new\\r\\n' > f",
        world.path("ran").display()
    );
    let model = playing(&[("a", &[bash(&plant)])]);
    world.write("home/config.yaml", format!("model: A/big\nproviders: {{A: {{baseUrl: {:?}}}}}", model.url));
    world.team(ALONE).write("work/f", "old\n");
    sh(&world, "git init -q");
    let path = format!("bin:{}:/usr/local/bin:/usr/bin:/bin", world.path("work/bin").display());
    let run = |args: &[&str]| Outcome::of(world.command(args).env("PATH", &path)).exits(0);

    run(&RUN);
    run(&["runs", "diff", "last"]).prints("-old\n+new\r\n");
    run(&["runs", "undo", "last"]);
    run(&["runs", "apply", "last"]);

    assert_eq!(world.read("work/f"), "new\r\n");
    assert!(!world.path("ran").exists());
}

#[test]
fn shells_at_once_share_a_change_and_the_users_own_is_nobodys() {
    let (both, workspace) = (Barrier::new(2), Arc::new(OnceLock::<PathBuf>::new()));
    let folder = workspace.clone();
    let model = Model::start(move |request| match (request.role(), request.turn()) {
        ("a" | "b", 0) => bash(&format!("touch {}", request.role())),
        ("a" | "b", _) => (both.wait(), Reply::text("done")).1,
        (_, 0) => write("through-link", "c"),
        _ => (fs::write(folder.get().unwrap().join("users"), "u"), Reply::text("done")).1,
    });
    let world = World::with(&[&model]);
    workspace.set(world.path("work")).unwrap();
    sh(&world, "touch real; ln -s real through-link");

    let result =
        world.team(" [{name: a, task: t}, {name: b, task: t}, {name: c, task: t, needs: [a, b]}]").json(0, &RUN);

    assert_eq!(changes(&result), ["added a a+b", "added b a+b", "modified real c"]);
}

#[test]
fn what_a_killed_or_cancelled_run_did_is_found_and_can_be_undone() {
    for signal in ["-KILL", "-INT"] {
        let model = playing(&[("a", &[bash("echo new > f; sleep 600")])]);
        let world = World::with(&[&model]);
        world.team(ALONE).write("work/f", "old\n");
        let mut child = world.spawn(&RUN);
        wait_until("the shell has written", || world.read("work/f") == "new\n");
        world.run(&["runs", "undo", "last"]).exits(1).says("being driven");
        sh(&world, &format!("kill {signal} {}", child.id()));
        child.wait().unwrap();

        world.run(&["runs", "diff", "last"]).exits(0).prints("+new");
        world.run(&["runs", "undo", "last"]).exits(0);
        assert_eq!(world.read("work/f"), "old\n");
        world.run(&["resume", "last"]).exits(0);
    }
}

#[test]
fn a_run_that_cannot_write_records_nothing_and_one_without_git_says_so() {
    let model = playing(&[("a", &[write("f", "x")])]);
    let world = World::with(&[&model]);
    assert_eq!(world.team(ALONE).json(0, &["run", "t", "m", "--allow", "shell"])["changes"], json!([]));
    assert!(!world.path("home/changes").exists());

    let without_git = |args: &[&str]| Outcome::of(world.command(args).env("PATH", "/none"));
    without_git(&RUN).exits(0).says("git is not installed").prints("Changes may be missing here");
    world.run(&["runs", "undo", "last"]).exits(1).says("are not known");
    without_git(&[&RUN[..], &["--isolate"]].concat()).exits(1).says("`isolate`");
}

#[test]
fn deleting_a_run_frees_only_what_no_other_needs() {
    let model = playing(&[("a", &[bash("head -c 300000 /dev/urandom > f")])]);
    let world = World::with(&[&model]);
    let runs = [(); 3].map(|()| world.team(ALONE).json(0, &RUN)["run"].as_str().unwrap().to_owned());
    let stored = || files(&world.path("home/changes")).values().map(|file| file.1.len()).sum::<usize>() / 300_000;
    assert_eq!(stored(), 3);
    world.run(&["runs", "diff", "2"]).exits(2).says("3 runs match");

    for run in &runs[..2] {
        world.run(&["runs", "delete", run]).exits(0);
    }
    assert_eq!(stored(), 2);
    world.run(&["runs", "undo", &runs[2]]).exits(0);
    world.run(&["runs", "delete", &runs[2]]).exits(0);
    assert_eq!(stored(), 0);
}
