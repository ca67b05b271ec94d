//! What ordinary work needs of a confined shell.

use std::fs;

use super::{
    ALL, bash, fails, has,
    mechanisms::{Mechanism, under_each},
    results, run, solo,
};
use crate::support::{Outcome, World, system::set_mode};

#[test]
fn in_namespaces_a_role_has_its_own_tmp_shared_memory_terminals_and_loopback() {
    for mechanism in [Mechanism::Both, Mechanism::Namespaces] {
        let (world, mark) = (solo(""), format!("teamcell-{}", fastrand::u64(..)));
        let serve = "$s = IO::Socket::INET->new(Listen => 1, LocalAddr => q(127.0.0.1:8080)) or die; \
                     IO::Socket::INET->new(q(localhost:8080))->say(q(hello)); print $s->accept->getline";
        let calls = [
            bash(format!("echo kept > /tmp/{mark}; echo x > /dev/shm/{mark}")),
            bash(format!("cat /tmp/{mark}")),
            bash("script -qc tty /dev/null"),
            bash(format!("perl -MIO::Socket::INET -e '{serve}'")),
            bash(r"printf '\033[31mred\033[0m\n'"),
        ];

        let [made, kept, terminal, served, plain] = mechanism.alone(|| results(&world, &mut run(&world, &ALL), calls));

        assert_eq!([made, kept, served, plain], ["[No output.]", "kept\n", "hello\n", "red\n"]);
        has(&terminal, "/dev/pts/0");
        assert!(["/tmp", "/dev/shm"].iter().all(|folder| !fs::exists(format!("{folder}/{mark}")).unwrap()));
    }
}

#[test]
fn a_role_that_may_not_write_builds_in_a_layer_that_is_thrown_away() {
    let world = solo("tools: [read, bash]");
    world.write("work/src/a", "one\n");
    let calls = [bash("mkdir out; cp src/a out; echo two >> src/a"), bash("cat out/a src/a; rm -r src")];

    assert_eq!(results(&world, &mut run(&world, &["--allow", "shell"]), calls), ["[No output.]", "one\none\ntwo\n"]);
    assert!(world.read("work/src/a") == "one\n" && !world.path("work/out").exists());
}

#[test]
fn doctor_names_the_mechanism_and_what_it_lacks() {
    let said = |mechanism: Mechanism| mechanism.alone(|| World::new().run(&["doctor"]).stdout);

    has(&said(Mechanism::Both), "namespaces and Landlock");
    has(&said(Mechanism::Landlock), "/tmp, /dev/shm, terminals and localhost");
    has(&said(Mechanism::Neither), "does not offer Landlock");
}

#[test]
fn git_knows_the_user_and_commits_in_a_linked_worktree_whose_hooks_stay_closed() {
    under_each(|_| {
        let world = solo("");
        world.write("user/.gitconfig", "[user]\nname = A \"B\"\nemail = a@example.com\n[x]\ntoken = hidden\n");
        world.write("main/private", "hidden");
        let setup = "cd ../main; git init -q; git commit -qm first --allow-empty; git worktree add -q ../work -b side";
        Outcome::of(&mut world.program("sh", &["-ec", setup])).exits(0);
        let calls = [
            bash(
                "echo x > a; git add a; git commit -qm second; git log -1 --format='%ae %s'; git config x.token; true",
            ),
            bash("echo x > ../main/.git/hooks/pre-commit"),
            bash("git config core.pager evil"),
            bash("cat ../main/private"),
        ];

        let [log, refused @ ..] = results(&world, &mut run(&world, &ALL), calls);

        assert_eq!(log.lines().last(), Some("a@example.com second"));
        refused.iter().for_each(|result| fails(result));
        world.run(&["audit", "t", "--verify", "--allow", "write,shell"]).exits(0);

        // A repository that does not point back is somebody else's.
        world.write("main/.git/worktrees/work/gitdir", "/elsewhere/.git\n");
        fails(&results(&world, &mut run(&world, &ALL), [bash("cat ../main/.git/HEAD")])[0]);
    });
}

fn program(world: &World, path: &str, script: &str) {
    set_mode(&world.write(path, script), 0o755);
}

#[test]
fn toolchains_are_read_without_their_credentials_and_the_workspace_chooses_none() {
    under_each(|_| {
        let world = solo("");
        let python = world.path("user/.pyenv/versions/3.13/bin/python");
        program(
            &world,
            python.to_str().unwrap(),
            &format!("#!/bin/sh\ncat {}/../lib/os\n", python.parent().unwrap().display()),
        );
        world.write("user/.pyenv/versions/3.13/lib/os", "ran\n");
        program(&world, "user/.pyenv/shims/python", "");
        program(&world, "user/.cargo/bin/cargo", "#!/bin/sh\ncat ~/.cargo/registry/index\n");
        world.write("user/.cargo/registry/index", "crates\n");
        let secrets =
            ["user/.cargo/credentials.toml", "user/.ssh/id", "user/keys/bin/key"].map(|it| world.write(it, "hidden"));
        fs::create_dir_all(world.path("work/.venv/bin")).unwrap();
        std::os::unix::fs::symlink(&python, world.path("work/.venv/bin/python")).unwrap();
        std::os::unix::fs::symlink(world.path("user/keys/bin"), world.path("work/bin")).unwrap();
        let path = ["work/bin", "user/.pyenv/shims", "user/.cargo/bin"].map(|it| world.path(it).display().to_string());
        let path = format!("{}:/usr/bin:/bin", path.join(":"));
        let peek = bash(format!("cat {}", secrets.map(|it| it.display().to_string()).join(" ")));

        let [refused] = results(&world, run(&world, &ALL).env("PATH", &path), [bash(".venv/bin/python")]);
        fails(&refused);
        world.run(&["runs", "show", "last"]).prints("--allow toolchains allows it");

        let mut command = run(&world, &["--allow", "write,shell,toolchains"]);
        let [ran, peeked] = results(&world, command.env("PATH", &path), [bash(".venv/bin/python; cargo"), peek]);
        assert_eq!(ran, "ran\ncrates\n");
        assert!(!peeked.contains("hidden"), "{peeked}");
        let mut verify = world.command(&["audit", "t", "--verify", "--allow", "write,shell,toolchains"]);
        Outcome::of(verify.env("PATH", &path)).exits(0);
    });
}
