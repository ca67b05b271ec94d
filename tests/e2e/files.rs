//! A user's file is always whole, and holds every change that was reported.

#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, symlink};
use std::{fs, sync::Barrier};

use serde_json::{Value, json};

use crate::support::{Model, Outcome, Reply, World, system::set_mode};

const RUN: &[&str] = &["run", "t", "m", "--allow", "write"];

pub fn edit(path: &str, old: &str, new: &str) -> (&'static str, Value) {
    ("edit", json!({ "file_path": path, "old_string": old, "new_string": new }))
}

pub fn write(path: &str, content: &str) -> (&'static str, Value) {
    ("write", json!({ "file_path": path, "content": content }))
}

pub fn read(path: &str) -> (&'static str, Value) {
    ("read", json!({ "file_path": path }))
}

/// One role that makes these calls and then answers.
fn calling(calls: Vec<(&'static str, Value)>) -> (Model, World) {
    let model = Model::start(move |request| if request.turn() == 0 { Reply::calls(&calls) } else { Reply::text("ok") });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]");
    (model, world)
}

fn results(model: &Model) -> Vec<String> {
    model.requests().last().unwrap().tool_results().into_iter().map(Into::into).collect()
}

pub fn names(world: &World) -> Vec<String> {
    let entries = fs::read_dir(world.path("work")).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[cfg(unix)]
#[test]
fn a_changed_file_is_a_new_one_with_the_old_mode_and_a_link_stays_a_link() {
    let (_, world) =
        calling(vec![edit("run.sh", "a", "b"), read("link"), write("link", "new"), edit("run.sh", "?", "")]);
    let modes = [("work/run.sh", 0o751), ("work/secret", 0o600)];
    let before = modes.map(|(path, mode)| {
        set_mode(&world.write(path, "a"), mode);
        fs::File::open(world.path(path)).unwrap()
    });
    symlink("secret", world.path("work/link")).unwrap();
    world.run(RUN).exits(0);
    assert_eq!([world.read("work/run.sh"), world.read("work/secret")], ["b", "new"]);
    assert_eq!(modes.map(|(path, _)| (path, world.path(path).metadata().unwrap().mode() & 0o7777)), modes);
    assert_eq!(before.map(|file| std::io::read_to_string(file).unwrap()), ["a", "a"], "nothing is changed in place");
    assert!(world.path("work/link").is_symlink());
    assert_eq!(names(&world), ["link", "run.sh", "secret"]);
}

#[cfg(unix)]
#[test]
fn without_space_a_file_stays_as_it_was() {
    let (model, world) = calling(vec![edit("big", "start", "begin")]);
    let content = format!("start{}", "\nline".repeat(200_000));
    world.write("work/big", &content);
    world.run(&["team", "list"]).exits(0);
    Outcome::of(crate::support::system::limit_files(&mut world.command(RUN), 500_000)).exits(0);
    assert_eq!(results(&model), ["Error: big: no space left under the limit on a file's size."]);
    assert!(world.read("work/big") == content);
    assert_eq!(names(&world), ["big"]);
}

#[test]
fn edits_of_one_file_take_turns_even_between_processes() {
    let model = Model::start(|request| {
        let own = |number| format!("<{} {} {number}>", request.prompt().lines().nth(2).unwrap(), request.role());
        let edits: Vec<_> = (0..25).map(|number| edit("f", &own(number), "done")).collect();
        if request.turn() == 0 { Reply::calls(&edits) } else { Reply::text("ok") }
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t}]");
    let marks = ["x a", "x b", "y a", "y b"].into_iter().flat_map(|who| (0..25).map(move |n| format!("<{who} {n}>\n")));
    let filler = "filler\n".repeat(499);
    world.write("work/f", marks.map(|mark| mark + &filler).collect::<String>());
    for run in ["x", "y"].map(|mission| world.spawn(&["run", "t", mission, "--allow", "write"])) {
        Outcome::from(run.wait_with_output().unwrap()).exits(0);
    }
    assert!(world.read("work/f") == format!("done\n{filler}").repeat(100));
}

#[test]
fn of_two_roles_that_read_a_file_only_the_first_may_replace_it() {
    let both_have_read = Barrier::new(2);
    let model = Model::start(move |request| match request.turn() {
        0 => Reply::calls(&[read("f")]),
        1 => (both_have_read.wait(), Reply::calls(&[write("f", request.role())])).1,
        _ => Reply::text(request.tool_results()[1]),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t}]").write("work/f", "old");
    let result = world.json(0, RUN);
    let winner = world.read("work/f");
    for role in result["roles"].as_array().unwrap() {
        let said = if role["name"] == winner { "Replaced f" } else { "Error: f has changed since you last saw it" };
        assert!(role["output"].as_str().unwrap().starts_with(said), "{role}");
    }
}

#[test]
fn what_a_role_had_read_before_a_pause_still_counts_unless_it_changed() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::calls(&[read("same"), read("changed"), write("own", "1")]),
        1 => Reply::calls(&["same", "changed", "own", "unread"].map(|path| write(path, "new"))),
        _ => Reply::text("ok"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]");
    for name in ["same", "changed", "unread"] {
        world.write(&format!("work/{name}"), "old");
    }
    world.run(&[RUN, &["--budget-tokens", "1"]].concat()).exits(3);
    world.write("work/changed", "the user's");
    world.run(&["resume", &world.run_id(), "--budget-tokens", "99"]).exits(0);
    let contents = ["same", "changed", "own", "unread"].map(|name| world.read(&format!("work/{name}")));
    assert_eq!(contents, ["new", "the user's", "new", "old"]);
    assert!(results(&model)[6].ends_with("Read it first."));
}

#[cfg(unix)]
#[test]
fn no_link_leads_into_git() {
    let paths = ["hooks/pre-commit", "chain/pre-commit", "dangling", "store/config", "STORE/config"];
    let (model, world) = calling(paths.map(|path| write(path, "x")).into());
    for folder in ["work/sub/.git/hooks", "work/store"] {
        fs::create_dir_all(world.path(folder)).unwrap();
    }
    for (target, link) in
        [("sub/.git/hooks", "hooks"), ("hooks", "chain"), ("sub/.git/config", "dangling"), ("store", ".git")]
    {
        symlink(target, world.path("work").join(link)).unwrap();
    }
    world.run(RUN).exits(0);
    assert!(results(&model).iter().all(|result| result.contains("git's own data")), "{:?}", results(&model));
    assert!(paths.iter().all(|path| !world.path("work").join(path).exists()));
}

#[cfg(unix)]
#[test]
fn a_repository_is_kept_whatever_its_folder_is_called_and_none_is_made() {
    let refused = ["store/hooks/pre-commit", "apart/hooks/pre-commit", ".bare/info/attributes", "new/refs/heads/a"];
    let allowed = ["new/HEAD", "new/objects/a", "sub/a"];
    let (model, world) = calling(allowed.iter().chain(&refused).map(|path| write(path, "x")).collect());
    for command in ["init --bare store", "init --separate-git-dir apart sub", "init --bare .bare"] {
        Outcome::of(&mut world.program("git", &Vec::from_iter(command.split(' ')))).exits(0);
    }
    symlink(world.path("work/store"), world.path("work/.git")).unwrap();
    world.run(RUN).exits(0);
    let results = results(&model);
    assert!(results[allowed.len()..].iter().all(|result| result.contains("git's own data")), "{results:?}");
    let exists = |path| world.path("work").join(path).exists();
    assert_eq!((allowed.map(exists), refused.map(exists)), ([true; 3], [false; 4]));
}

/// Wine makes neither kind of link, and Windows makes symbolic ones only for an administrator or in Developer Mode.
#[cfg(windows)]
#[test]
fn no_junction_or_link_leads_out_or_into_git() {
    let links = [("/J", "out", r"..\outside"), ("/J", "joined", r".git\hooks"), ("/D", "linked", r".git\hooks")];
    let mut calls = vec![read("out/secret")];
    calls.extend(links.map(|(_, link, _)| write(&format!("{link}/new"), "x")));
    let (model, world) = calling(calls);
    world.write("outside/secret", "hidden");
    world.write("work/.git/hooks/old", "");
    for (kind, link, target) in links {
        Outcome::of(&mut world.program("cmd", &["/c", "mklink", kind, link, target])).exits(0);
        assert!(world.path("work").join(link).is_dir());
    }
    world.run(RUN).exits(0);
    assert!(results(&model).iter().all(|result| result.starts_with("Error: ")), "{:?}", results(&model));
    assert!(!world.path("outside/new").exists() && !world.path("work/.git/hooks/new").exists());
}

#[cfg(windows)]
#[test]
fn a_path_is_understood_as_windows_spells_it_and_no_spelling_gets_past_a_rule() {
    let world = World::new();
    let whole = |path: &str| world.path("work").join(path).display().to_string();
    let refused = [
        r"..\out",
        r"Q:\out",
        r"\\host\share\f",
        "nul",
        r"src\COM1.txt",
        "f:stream",
        "f.",
        r".GIT\config",
        r"GIT~1\config",
    ];
    let mut calls = vec![write(r"src\a.txt", "one"), edit(&whole(r"src\a.txt"), "one", "two")];
    calls.push(edit(&(whole("").to_uppercase() + r"src\a.txt"), "two", "three"));
    calls.extend(refused.map(|path| write(path, "x")));
    let (model, other) = calling(calls);
    world.write("home/config.yaml", other.read("home/config.yaml"));
    world.team(" [{name: a, task: t}]").write("work/.git/HEAD", "");
    world.run(RUN).exits(0);
    assert_eq!(world.read("work/src/a.txt"), "three", "{:?}", results(&model));
    for (path, result) in refused.iter().zip(&results(&model)[3..]) {
        assert!(result.starts_with("Error: "), "{path}: {result}");
    }
    assert_eq!(names(&world), [".git", "src"]);
    assert!(!world.path("out").exists() && !world.path("work/.git/config").exists());
}

#[cfg(windows)]
#[test]
fn there_is_no_shell_unless_it_may_be_unconfined_and_the_audit_says_so() {
    let (model, world) = calling(vec![("bash", json!({ "command": "echo ran" }))]);
    world.run(&["audit", "t", "--allow", "write,shell"]).says("unconfined-shell");
    world.run(&["audit", "t", "--allow", "write,unconfined-shell"]).exits(0).prints("UNCONFINED");
    world.run(&["run", "t", "m", "--allow", "write,shell"]);
    assert!(model.requests().iter().all(|request| !request.tools().contains(&"bash")));
}
