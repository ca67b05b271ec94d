use std::sync::{Arc, OnceLock};

use super::*;
use crate::support::{role, statuses, wait_until};

const PAIR: &str = " [{name: a, task: t, isolate: true}, {name: b, task: t, isolate: true}]";

/// `a` turns line 1 into A. `b` begins before that and answers after it, with `edit` and then with `redo`.
fn racing(edit: &'static str, redo: &'static str) -> (Model, World) {
    let (file, began) = (Arc::new(OnceLock::<PathBuf>::new()), OnceLock::new());
    let shared = file.clone();
    let model = Model::start(move |request| match (request.role(), request.turn()) {
        ("a", 0) => (began.wait(), bash("sed -i s/1/A/ f")).1,
        ("b", 0) => (began.set(()), bash(edit)).1,
        ("b", 2) => bash(redo),
        (role, _) => {
            wait_until("a is merged", || {
                role == "a" || fs::read_to_string(shared.get().unwrap()).unwrap().contains('A')
            });
            Reply::text("done")
        }
    });
    let world = World::with(&[&model]);
    file.set(world.team(PAIR).write("work/f", LINES)).unwrap();
    (model, world)
}

#[test]
fn members_in_copies_are_merged_and_each_change_has_one_author() {
    let (_, world) = racing("sed -i s/9/B/ f; touch g", "");

    assert_eq!(changes(&world.json(0, &RUN)), ["modified f a+b", "added g b"]);

    assert_eq!(world.read("work/f"), LINES.replace('1', "A").replace('9', "B"));
    assert!(files(&world.path(&format!("home/runs/{}/copies", world.run_id()))).is_empty());
    world.run(&["runs", "undo", "last", "--role", "a"]).exits(0);
    assert_eq!(world.read("work/f"), LINES.replace('9', "B"));
}

#[test]
fn a_conflict_goes_back_once_with_the_others_work_in_the_copy() {
    let (model, world) = racing("sed -i s/1/B/ f; touch g", "ls g && sed -i s/A/AB/ f");

    assert_eq!(changes(&world.json(0, &RUN)), ["modified f a+b", "added g b"]);

    assert!(model.requests_of("b")[2].holds("-1\n+B"));
    assert_eq!(world.read("work/f"), LINES.replace('1', "AB"));
}

#[test]
fn a_second_conflict_fails_the_member_whose_work_stays_out_but_can_be_read_and_applied() {
    let (_, world) = racing("sed -i s/1/B/ f; touch g", "true");

    let result = world.json(1, &RUN);

    assert_eq!(role(&result, "b")["reason"], "its changes to f conflict with others'");
    assert_eq!((world.read("work/f"), files(&world.path("work")).len()), (LINES.replace('1', "A"), 1));
    world.run(&["runs", "diff", "last", "--role", "b"]).exits(0).prints("-1\n+B");
    assert_eq!(world.json(1, &["runs", "apply", "last"])["conflicts"], json!(["f"]));
    world.run(&["runs", "apply", "last", "g"]).exits(0).prints("b, which did not complete");
    assert!(world.path("work/g").exists());
}

#[test]
fn a_copy_has_the_projects_dependencies_and_its_shell_cannot_reach_the_workspace() {
    let world = World::with(&[&Model::echo()]);
    let check = format!(
        "node_modules/.bin/tool && cat .env && ! touch node_modules/x && mkdir target && ! cat {0}/.env && (touch {0}/x; touch made)",
        world.path("work").display()
    );
    world.team(&format!(" [{{name: a, task: t, isolate: true, check: {check:?}}}]"));
    world.write("work/.gitignore", "node_modules/\ntarget/\n.env\n");
    sh(&world, "mkdir -p node_modules/.bin target; cp /bin/true node_modules/.bin/tool; touch .env target/old");

    assert_eq!(changes(&world.json(0, &RUN)), ["added made a"]);
    assert!(!world.path("work/x").exists());
    world.run(&["audit", "t", "--allow", "write,shell", "--verify"]).exits(0).prints("its own, of which only");
}

#[test]
fn a_failed_member_goes_on_in_its_copy_after_a_resume() {
    let model = playing(&[("a", &[write("f", "x"), Reply::text("NOT DONE: later")])]);
    let world = World::with(&[&model]);
    let result = world.team(" [{name: a, task: t, isolate: true}]").json(1, &RUN);
    assert_eq!((statuses(&result), &result["changes"][0]["unapplied"]), (vec!["failed"], &json!(true)));
    assert!(!world.path("work/f").exists());

    let model = playing(&[("a", &[bash("cp f g")])]);
    world.write("home/config.yaml", format!("model: A/big\nproviders: {{A: {{baseUrl: {:?}}}}}", model.url));
    assert_eq!(changes(&world.json(0, &["resume", "last"])), ["added f a", "added g a"]);
    assert_eq!(world.read("work/g"), "x");
}

#[test]
fn an_isolated_run_stays_out_of_the_workspace_until_it_is_applied() {
    let model = playing(&[("a", &[bash("sed -i s/1/A/ f")]), ("b", &[bash("cp f g")]), ("c", &[bash("cat g")])]);
    let world = World::with(&[&model]);
    world.write("work/f", LINES);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: [a], isolate: true}, {name: c, task: t, needs: [b], tools: [bash]}]");
    let before = files(&world.path("work"));

    world.run(&[&RUN[..], &["--isolate", "--check", "grep A g"]].concat()).exits(0).says("teamcell runs apply");

    assert!(model.requests_of("c")[1].tool_results()[0].starts_with("A\n2"));
    assert_eq!(files(&world.path("work")), before);
    sh(&world, "sed -i s/9/U/ f");
    world.run(&["runs", "apply", "last"]).exits(0);
    assert_eq!(sh(&world, "cat f g | tr -d '\\n'").stdout, "A2345678UA23456789");
    assert!(files(&world.path(&format!("home/runs/{}/copies", world.run_id()))).is_empty());
}

#[test]
fn writes_holds_a_role_to_single_files() {
    let model =
        playing(&[("a", &[write("NOTES", "new"), write("src/b.py", "x"), bash("mkdir src; touch src/a.py stray")])]);
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, writes: [NOTES, src/a.py]}]").write("work/NOTES", "old");

    world.run(&RUN).exits(0).says("outside its `writes`: stray");

    assert!(model.requests()[2].holds("you may write only under NOTES, src/a.py"));
    assert_eq!(sh(&world, "cat NOTES; find . -type f | sort").stdout, "new./NOTES\n./src/a.py\n");
    world.write("saved.json", world.json(0, &["audit", "t", "--allow", "write"]).to_string());
    world.team(" [{name: a, task: t, writes: [NOTES, src/b.py]}]");
    world
        .run(&["audit", "t", "--allow", "write", "--against", "../saved.json"])
        .exits(1)
        .prints("can now write /workspace/src/b.py");
}

#[test]
fn a_role_in_a_copy_cannot_delegate_its_way_out() {
    let world = World::with(&[&Model::echo()]);
    world
        .team(" [{name: a, task: t, tools: [write, delegate], writes: [a.md]}]")
        .run(&RUN)
        .exits(2)
        .says("cannot have `delegate`");
}
