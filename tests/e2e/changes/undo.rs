use fastrand::Rng;

use super::*;
use crate::support::wait_until;

/// As bash spells them. Some lie beneath others, so that files and folders take each other's places.
const NAMES: [&str; 10] =
    ["a", "a/b", "a/b/c", "d/e", "'with space'", "./-dash", "中文", r"$'new\nline'", r"$'latin\xe9'", r#"'q"\*'"#];

fn scramble(rng: &mut Rng, steps: usize) -> String {
    let step = |_| {
        let (name, other, number) = (NAMES[rng.usize(..NAMES.len())], NAMES[rng.usize(..NAMES.len())], rng.u8(..));
        let action = match rng.u8(..9) {
            0 => format!("rm -rf {name}"),
            1 => format!("rm -rf {name}; ln -s {other} {name}"),
            2 => format!("chmod +x {name}"),
            3 => format!("rm -rf {name}; mkdir -p {name}"),
            4 => format!("mv {other} {name}"),
            5 => format!(r"rm -rf {name}; printf 'bin\0\xff{number}' > {name}"),
            6 => format!(r"printf 'caf\xe9 {number}\r\nno end' >> {name}"),
            _ => format!("mkdir -p $(dirname {name}); seq {number} > {name}"),
        };
        format!("({action}) 2>/dev/null || true\n")
    };
    (0..steps).map(step).collect()
}

#[test]
fn any_run_is_undone_and_applied_byte_for_byte_and_its_patch_does_the_same() {
    for seed in 0..16 {
        let mut rng = Rng::with_seed(seed);
        let [start, a, b] = [20, 8, 8].map(|steps| scramble(&mut rng, steps));
        let model = playing(&[("a", &[bash(&a), write("made/by tool", "x")]), ("b", &[bash(&b)])]);
        let world = World::with(&[&model]);
        let (isolate, work) = (seed % 2 == 1, world.path("work"));
        world.team(&format!(" [{{name: a, task: t}}, {{name: b, task: t, needs: [a], isolate: {isolate}}}]"));
        sh(&world, &format!("{start} find . -mindepth 1 -type d -empty -delete; cp -a . ../patched"));
        let before = files(&work);

        world.run(&RUN).exits(0);
        let after = files(&work);
        assert_ne!(before, after);
        sh(
            &world,
            &format!(
                "{} runs diff last > ../patch; cd ../patched; git apply --whitespace=nowarn ../patch",
                env!("CARGO_BIN_EXE_teamcell")
            ),
        );
        assert_eq!(files(&world.path("patched")), after, "seed {seed}");

        world.run(&["runs", "undo", "last"]).exits(0);
        assert_eq!(files(&work), before, "seed {seed}");
        world.run(&["runs", "apply", "last"]).exits(0);
        assert_eq!(files(&work), after, "seed {seed}");
    }
}

fn two_roles() -> World {
    let model =
        playing(&[("a", &[bash("sed -i s/1/A/ f; echo a > d/g")]), ("b", &[bash("sed -i s/5/B/ f; echo b > h")])]);
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: [a]}]").write("work/f", LINES);
    world.write("work/d/g", "old\n");
    world.run(&RUN).exits(0).says("teamcell runs undo");
    world
}

#[test]
fn a_role_or_a_path_is_taken_back_and_later_edits_stay() {
    let world = two_roles();
    let state = || sh(&world, "cat f d/g h 2>/dev/null | tr -d '\\n'").stdout;
    sh(&world, "sed -i s/9/U/ f");

    world.run(&["runs", "undo", "last", "--role", "a", "f"]).exits(0);
    assert_eq!(state(), "1234B678Uab");
    Outcome::of(world.command(&["runs", "undo", "last", "./g", "../h"]).current_dir(world.path("work/d"))).exits(0);
    assert_eq!(state(), "1234B678Uold");
    assert_eq!(world.json(0, &["runs", "undo", "last"])["paths"], json!(["f"]));
    assert_eq!(state(), "12345678Uold");
    world.run(&["runs", "undo", "last"]).exits(0).prints("nothing to undo");
    world.run(&["runs", "show", "last"]).exits(0).prints("f (a, b; not in the workspace)");
    world.run(&["runs", "apply", "last"]).exits(0);
    assert_eq!(state(), "A234B678Uab");
}

#[test]
fn a_conflict_names_its_files_and_changes_nothing_and_no_link_is_followed() {
    for (meddle, conflict) in [
        ("sed -i s/B/U/ f", "f"),
        ("echo mine >> h", "h"),
        ("mv d ../outside; ln -s ../outside d", "d/g"),
        ("mv f ../outside; ln -s ../outside f", "f"),
    ] {
        let world = two_roles();
        sh(&world, meddle);
        let outside_the_home =
            || Vec::from_iter(files(&world.path("")).into_iter().filter(|it| !it.0.starts_with("home")));
        let before = outside_the_home();

        let result = world.json(1, &["runs", "undo", "last"]);

        assert_eq!((&result["conflicts"], &result["error"]["code"]), (&json!([conflict]), &json!("conflict")));
        assert_eq!(outside_the_home(), before);
    }
}

#[test]
fn a_killed_undo_leaves_whole_files_and_can_be_finished_or_reversed() {
    let model = playing(&[("a", &[bash("sed -i s/1/A/ f*")])]);
    let world = World::with(&[&model]);
    sh(&world, "for n in $(seq 100 299); do seq 9 > f$n; done");
    world.team(ALONE).run(&RUN).exits(0);
    sh(&world, "sed -i s/9/U/ f*");
    let kinds = || sh(&world, "for f in f*; do tr -d '\\n' < $f; echo; done | sort -u").stdout;

    for (then, result) in [("apply", "A2345678U\n"), ("undo", "12345678U\n")] {
        let mut child = world.spawn(&["runs", "undo", "last"]);
        wait_until("the first file is undone", || world.read("work/f100").starts_with('1'));
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(kinds(), "12345678U\nA2345678U\n");

        world.run(&["runs", then, "last"]).exits(0);
        assert_eq!((kinds().as_str(), files(&world.path("work")).len()), (result, 200));
    }
}
