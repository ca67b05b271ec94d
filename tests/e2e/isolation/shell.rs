//! The confined shell. Perl makes the system calls that bash has no word for.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};

use std::path::Path;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use serde_json::{Value, json};

use super::{
    ALL, bash, fails, has, import_skill,
    mechanisms::{Mechanism, under_each},
    model_calling, results, run, solo,
};
use crate::support::{Model, Outcome, Reply, World, system::set_mode, wait_until};

#[test]
fn git_and_ordinary_file_commands_work() {
    under_each(|_| {
        let world = solo("");
        world.write("work/a.txt", "one\n");
        let calls = [
            bash(
                "git init -q . && git add . && git -c user.name=n -c user.email=n@example.com commit -qm m && git log --format=%s",
            ),
            bash("printf '#!/bin/sh\\necho ran\\n' > t.sh && chmod +x t.sh && ./t.sh && git status --short"),
            bash(
                "touch -d 2001-02-03T00:00Z a.txt && cp -a a.txt $TMPDIR && tar -C $TMPDIR -cf - a.txt | (mkdir x; tar -C x -xf -)",
            ),
            bash(
                "date -ur x/a.txt +%F; cat $TMPDIR/a.txt <(echo two) > /dev/stdout; timeout 0.1 sleep 9; echo $?; pwd",
            ),
            bash("echo out; echo err >&2; cat; exit 3"),
            bash("echo $TMPDIR"),
        ];
        let [log, status, copied, misc, failed, temporary] = results(&world, &mut run(&world, &ALL), calls);

        assert_eq!([log, status, copied], ["m\n", "ran\n?? t.sh\n", "[No output.]"]);
        assert_eq!(misc, format!("2001-02-03\none\ntwo\n124\n{}\n", world.path("work").display()));
        has(&failed, "out\nerr\n[Exit status 3.]");
        assert!(temporary.starts_with('/') && !Path::new(temporary.trim()).exists());
    });
}

#[test]
fn a_shell_runs_its_own_skills_script_and_cannot_see_another_skill() {
    under_each(|_| {
        let world = solo("skills: [review]");
        let script = world.write("sources/review/check.sh", "#!/bin/sh\necho checked\n");
        set_mode(&script, 0o755);
        let (own, other) = (import_skill(&world, "review", "commas"), import_skill(&world, "ledger", "payroll"));
        let (own, other) = (own.display(), other.display());
        let calls = [
            ("skill", json!({ "name": "review" })),
            bash(format!("{own}/check.sh")),
            ("read", json!({ "file_path": format!("{own}/check.sh") })),
            bash(format!("cat {other}/SKILL.md")),
            bash(format!("ls {own}/.. | grep $(basename {other})")),
            bash(format!("echo more >> {own}/SKILL.md")),
            bash(format!("ln {other}/SKILL.md linked")),
            bash(format!("ln {own}/SKILL.md linked")),
            bash(format!("ln -s {other} soft && cat soft/SKILL.md")),
            bash("cat ../home/config.yaml"),
        ];
        let [loaded, ran, read, refused @ ..] = results(&world, &mut run(&world, &ALL), calls);

        has(&loaded, &own.to_string());
        assert_eq!(ran, "checked\n");
        has(&read, "echo checked");
        refused.iter().for_each(|result| fails(result));
    });
}

#[test]
fn a_shell_changes_nothing_outside_its_writable_mounts() {
    under_each(|_| {
        let world = solo("writes: [docs]");
        let kept = [world.write("outside/file", "kept"), world.write("work/README", "kept")];
        let state = |path: &Path| {
            path.metadata().map(|it| (it.mode(), it.len(), it.mtime(), it.ctime(), it.ctime_nsec())).unwrap()
        };
        let before = kept.each_ref().map(|path| state(path));
        let changes = [
            "echo x > $f",
            "chmod 600 $f",
            "ln -sf ../$f docs/link && chmod 600 docs/link",
            "touch -d 2001-01-01 $f",
            "chown $(id -u) $f",
            "perl -e 'truncate($ARGV[0], 0) or die' $f",
            "perl -e 'open(F, \"<\", $ARGV[0]) && chmod(0600, *F) or die' $f",
            "mv $f docs/moved",
        ];
        let count = |file: &str| {
            let tries: String =
                changes.iter().map(|change| format!("({change}) 2>/dev/null && n=$((n+1)); ")).collect();
            bash(format!("f={file}; n=0; {tries}echo $n"))
        };
        let calls = [count("../outside/file"), count("README"), count("docs/own")];
        assert_eq!(results(&world, &mut run(&world, &ALL), calls), ["0\n", "0\n", "8\n"]);
        assert_eq!(kept.each_ref().map(|path| state(path)), before);
    });
}

#[test]
fn a_shell_is_withheld_until_allowed_and_writes_only_if_that_is_allowed_too() {
    under_each(|mechanism| {
        let world = solo("");
        let [withheld] = results(&world, &mut run(&world, &["--allow", "write"]), [bash("touch made")]);
        has(&withheld, "not available");
        let [read_only] = results(&world, &mut run(&world, &["--allow", "shell"]), [bash("ls && touch made")]);
        assert_eq!(read_only.contains("Permission denied"), !mechanism.has_namespaces(), "{read_only}");
        assert!(!world.path("work/made").exists());
        results(&world, &mut run(&world, &ALL), [bash("touch made")]);
        assert!(world.path("work/made").exists());
    });
}

#[test]
fn no_key_descriptor_or_outside_process_is_within_reach() {
    under_each(|_| {
        let world = solo("");
        let secret = world.write("outside/secret", "sk-hidden");
        let mut outsider = Command::new("cat").env("KEY", "sk-hidden").stdin(Stdio::piped()).spawn().unwrap();
        let pid = outsider.id();
        // As a careless parent would, this leaves teamcell a descriptor that it knows nothing of.
        let line = format!("exec \"$0\" run t Work. --allow shell 7< {}", secret.display());
        let mut command = world.program("sh", &["-c", &line, env!("CARGO_BIN_EXE_teamcell")]);
        command.env("OPENAI_API_KEY", "sk-hidden").env("ANY_NAME", "sk-hidden").env("LANG", "C.UTF-8");
        let calls = [
            bash("env; sleep 9 & grep -ac LANG /proc/$$/environ; kill $! && echo signalled"),
            bash(format!("kill -0 {pid}")),
            bash("cat /proc/$(awk '/PPid/ {print $2}' /proc/$PPID/status)/environ"),
            bash(format!("cat /proc/{pid}/environ")),
            bash(format!("exec 3< /proc/{pid}/mem")),
            bash(format!("prlimit --pid {pid} --nofile=1")),
            bash("cat <&7"),
            bash("exec 3<> /dev/tty"),
        ];
        let [own, signal, refused @ ..] = results(&world, &mut command, calls);

        assert!(own.contains("LANG=C.UTF-8") && own.ends_with("1\nsignalled\n") && !own.contains("ANY_NAME"), "{own}");
        assert!(!own.contains("OPENAI_API_KEY"), "{own}");
        refused.iter().for_each(|result| fails(result));
        // An older kernel cannot confine signals, and then the manifest must say so.
        let gaps = world.json(0, &["audit", "t", "--allow", "shell"])["notConfined"].to_string();
        assert_eq!(signal.contains("[Exit status"), !gaps.contains("shell-signals"), "{signal}");
        drop(outsider.stdin.take());
        assert!(outsider.wait().unwrap().success());
    });
}

#[test]
fn the_network_needs_its_own_grant_and_outside_unix_sockets_stay_closed() {
    under_each(|mechanism| {
        let world = solo("");
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let name = format!("teamcell-test-{}", std::process::id());
        let _abstract = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap();
        let _stream = UnixListener::bind(world.path("work/stream")).unwrap();
        let _datagram = UnixDatagram::bind(world.path("work/datagram")).unwrap();
        let perl = |code: &str| format!("perl -MSocket -e '{code} or die $!'");
        let connect =
            |to: &str| perl(&format!("socket(S, AF_UNIX, SOCK_STREAM, 0) && connect(S, pack_sockaddr_un(\"{to}\"))"));
        let internet = [
            format!("echo x > /dev/tcp/127.0.0.1/{}", tcp.local_addr().unwrap().port()),
            format!("echo x > /dev/udp/127.0.0.1/{}", udp.local_addr().unwrap().port()),
        ];
        let never = [
            connect("stream"),
            connect(&format!("\\0{name}")),
            perl("socketpair(A, B, AF_UNIX, SOCK_DGRAM, 0) && send(A, 1, 0, pack_sockaddr_un(\"datagram\"))"),
        ];
        for command in internet.iter().chain(&never) {
            Outcome::of(&mut world.program("bash", &["-c", command])).exits(0);
        }
        let io_uring = perl("$p = \"\\0\" x 120; syscall(425, 1, $p) >= 0");
        let pair = perl("socketpair(A, B, AF_UNIX, SOCK_STREAM, 0)");
        let calls = || [&internet[0], &internet[1], &pair, &never[0], &never[1], &never[2], &io_uring].map(bash);
        let worked = |flags: &[&str]| results(&world, &mut run(&world, flags), calls()).map(|it| it == "[No output.]");

        // In namespaces the datagram goes to the shell's own loopback.
        assert_eq!(worked(&ALL), [false, mechanism.has_namespaces(), true, false, false, false, false]);
        udp.set_nonblocking(true).unwrap();
        assert_eq!(
            std::iter::from_fn(|| udp.recv(&mut [0; 8]).ok()).count(),
            1,
            "only the test's own datagram arrives"
        );
        assert_eq!(worked(&["--allow", "write,shell,network"]), [true, true, true, false, false, false, false]);
    });
}

#[test]
fn an_operator_can_grant_a_toolchain_but_not_a_folder_that_holds_the_home() {
    under_each(|_| {
        let world = solo("");
        let tool = world.write("user/.tools/bin/mytool", "#!/bin/sh\ncat ~/.tools/version\n");
        set_mode(&tool, 0o755);
        world.write("user/.tools/version", "7\n");
        let with = |flags: &[&str]| {
            let mut command = run(&world, &[&ALL, flags].concat());
            command.env("PATH", format!("{}:/usr/bin:/bin", tool.parent().unwrap().display()));
            results(&world, &mut command, [bash("mytool"), bash("touch ../user/.tools/new")])
        };
        has(&with(&[])[0], "command not found");
        let [ran, changed] = with(&["--allow-read", "../user/.tools"]);
        assert_eq!(ran, "7\n");
        fails(&changed);

        for folder in ["..", "../home/skills"] {
            Outcome::of(&mut run(&world, &["--allow", "shell", "--allow-read", folder]))
                .exits(2)
                .says("overlaps teamcell's home");
        }
        Outcome::of(run(&world, &ALL).env("TMPDIR", world.path("work"))).exits(2).says("TMPDIR");
    });
}

/// Starts sleepers that leave the command's process group and session. Each inherits a lock on the file `alive`.
const SLEEPERS: &str = "exec 9> alive; flock 9; setsid sleep 600 & (set -m; sleep 600 &); sleep 600 & touch started;";

fn sleepers_are_gone(world: &World) -> bool {
    fs::File::open(world.path("work/alive")).unwrap().try_lock().is_ok()
}

#[test]
fn nothing_outlives_its_command_and_time_and_output_are_bounded() {
    under_each(|_| {
        let world = solo("");
        let calls = [
            bash(format!("{SLEEPERS} flock -n alive true || echo held")),
            bash("flock -n alive echo free"),
            bash(format!("{SLEEPERS} echo begun; wait")),
            bash("seq 100000"),
        ];
        let mut command = run(&world, &[&ALL[..], &["--shell-timeout", "5"]].concat());
        let [during, after, slow, long] = results(&world, &mut command, calls);

        assert_eq!([during, after], ["held\n", "free\n"]);
        has(&slow, "begun\n[Ended at its time limit of 5 s.]");
        assert!(sleepers_are_gone(&world));
        assert!(long.len() < 41_000 && long.starts_with("1\n2\n") && long.ends_with("\n100000\n"));
        has(&long, "bytes left out");
    });
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_teamcell() {
    under_each(|_| {
        for signal in [Signal::INT, Signal::KILL] {
            let world = solo("");
            model_calling(&world, &[bash(format!("{SLEEPERS} wait"))]);
            fs::create_dir(world.path("tmp")).unwrap();
            let mut teamcell = run(&world, &ALL).env("TMPDIR", world.path("tmp")).spawn().unwrap();
            wait_until("the command starts", || world.path("work/started").exists());
            assert!(!sleepers_are_gone(&world));
            kill_process(Pid::from_child(&teamcell), signal).unwrap();
            teamcell.wait().unwrap();
            wait_until("the sleepers are gone", || sleepers_are_gone(&world));
        }
    });
}

#[test]
fn where_it_cannot_be_confined_a_shell_needs_the_operators_word_and_is_marked() {
    let world = solo("");
    world.write("outside/file", "seen");
    let peek = |command: &mut Command| results(&world, command, [bash("cat ../outside/file")]).concat();
    let audit = |allow| Mechanism::Neither.alone(|| world.run(&["audit", "t", "--json", "--allow", allow]));
    let unconfinable = |allow| Mechanism::Neither.alone(|| peek(&mut run(&world, &["--allow", allow])));

    has(&unconfinable("shell"), "not available");
    assert_eq!(audit("shell").says("--allow unconfined-shell").json()["roles"][0]["shell"], Value::Null);

    assert_eq!(unconfinable("unconfined-shell"), "seen");
    let manifest = audit("unconfined-shell").json();
    assert_eq!(manifest["roles"][0]["shell"]["confined"], false);
    has(&manifest["notConfined"].to_string(), "unconfined-shell");

    // The word only lifts the refusal. Where the kernel can confine a shell, it does.
    fails(&peek(&mut run(&world, &["--allow", "unconfined-shell"])));
}

#[test]
fn commands_that_share_namespaces_share_no_process_and_follow_a_folder_that_was_replaced() {
    let world = solo("writes: [docs]");
    world.write("work/docs/old", "");
    let calls = [
        "touch /dev/shm/mark; setsid sleep 9999 > /dev/null 2>&1 & exec >&-; exit 7",
        "ls /dev/shm; for p in /proc/[0-9]*; do case ${p#/proc/} in 1) echo first;; $$) ;; *) echo $p;; esac; done",
        "touch docs/new && ls docs",
    ];
    let docs = world.path("work/docs");
    let model = Model::start(move |request| {
        if request.turn() == 2 {
            fs::remove_dir_all(&docs).and_then(|()| fs::create_dir(&docs)).unwrap();
        }
        let call = calls.get(request.turn()).map(|command| Reply::call("bash", json!({ "command": command })));
        call.unwrap_or_else(|| Reply::text("Done."))
    });
    world.write("home/config.yaml", format!("model: A/big\nproviders: {{A: {{baseUrl: '{}'}}}}\n", model.url));

    Outcome::of(&mut run(&world, &ALL)).exits(0);
    let last = model.requests().pop().unwrap();
    let results = last.tool_results();
    has(results[0], "[Exit status 7.]");
    assert_eq!([results[1], results[2]], ["mark\nfirst\n", "new\n"]);
}
