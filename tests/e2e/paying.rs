//! Nothing is paid for twice, and all that is paid for is counted.

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::{thread, time::Duration};

use serde_json::{Value, json};

use crate::{
    files::{edit, names, read, write},
    support::{Model, Outcome, Reply, Request, World, role, system, wait_until},
};

/// What one scripted reply reports.
const TOKENS: u64 = 15;
const BOSS: &str = " [{name: boss, task: t, tools: [glob, delegate]}]";

fn delegate(id: &str) -> (&'static str, Value) {
    ("delegate", json!({ "library_id": id, "prompt": "Look." }))
}

/// Every role but `helper` delegates once, to `helper` or by way of `middle`, and repeats the result.
fn chain(request: &Request, turns: usize) -> Reply {
    match (request.role(), request.turn()) {
        ("helper", turn) if turn + 1 < turns => Reply::call("glob", json!({ "pattern": turn })),
        ("helper", _) => Reply::text("found it"),
        ("top", 0) => Reply::calls(&[delegate("middle")]),
        (_, 0) => Reply::calls(&[delegate("helper")]),
        _ => Reply::text(request.tool_results()[0]),
    }
}

fn world_of(model: &Model, team: &str) -> World {
    let world = World::with(&[model]);
    for id in ["helper", "middle"] {
        world.team(team).write(&format!("home/subagents/{id}.yaml"), "description: Helps.\n");
    }
    world
}

/// The team's run, among those that its roles started.
fn own_run(world: &World) -> Option<String> {
    let listing = world.json(0, &["runs", "list"]);
    Some(listing["runs"].as_array()?.iter().find(|run| run["team"] == "t")?["run"].as_str()?.into())
}

fn tokens(result: &Value) -> u64 {
    ["input", "output"].map(|key| result["usage"][key].as_u64().unwrap()).iter().sum()
}

#[test]
fn a_delegation_pauses_with_its_parent_and_goes_on_where_it_was() {
    for (team, above) in [(BOSS.to_owned(), 1), (BOSS.replace("boss", "top"), 2)] {
        let model = Model::start(move |request| match request.index == above + 8 {
            true => Reply::error(402, "insufficient_quota", "Insufficient Balance"),
            false => chain(request, 12),
        });
        let world = world_of(&model, &team);
        let paused = world.json(3, &["run", "t", "m"]);
        assert!(paused["reason"].as_str().unwrap().contains("Insufficient Balance"));
        let result = world.json(0, &["resume", paused["run"].as_str().unwrap()]);
        let turns: Vec<usize> = model.requests_of("helper").iter().map(Request::turn).collect();
        assert_eq!(turns, [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 10, 11]);
        assert_eq!(
            (&result["roles"][0]["output"], tokens(&result)),
            (&json!("found it"), (12 + 2 * above as u64) * TOKENS)
        );
    }
}

#[test]
fn what_a_delegation_spent_before_a_kill_or_ctrl_c_is_counted_and_kept() {
    for is_killed in [true, false] {
        let model = Model::start(|request| if request.index == 5 { Reply::hang() } else { chain(request, 12) });
        let world = world_of(&model, BOSS);
        let mut child = world.spawn(&["run", "t", "m", "--budget-tokens", "120"]);
        wait_until("the helper hangs", || model.requests().len() == 6);
        match is_killed {
            true => child.kill().unwrap(),
            false => system::interrupt(&child),
        }
        child.wait().unwrap();
        let id = own_run(&world).unwrap();
        assert_eq!(tokens(&world.json(0, &["runs", "show", &id])), 5 * TOKENS);
        assert_eq!((tokens(&world.json(3, &["resume", &id])), model.requests().len()), (120, 9));
        let result = world.json(0, &["resume", &id, "--budget-tokens", "999"]);
        assert_eq!((tokens(&result), model.requests().len()), (14 * TOKENS, 15));
    }
}

#[test]
fn delegations_side_by_side_share_one_budget() {
    let model = Model::start(|request| chain(request, 50));
    let team: String =
        (0..8).map(|number| format!("\n  - {{name: r{number}, task: t, tools: [glob, delegate]}}")).collect();
    let world = world_of(&model, &team);
    let result = world.json(3, &["run", "t", "m", "--budget-tokens", "450", "--max-concurrent", "8"]);
    assert_eq!(tokens(&result), model.requests().len() as u64 * TOKENS);
    assert!(tokens(&result) < 450 + 8 * TOKENS, "{result}");
}

#[test]
fn a_broken_reply_is_counted_by_estimate_and_a_refused_request_is_free() {
    let cut = Reply::chunks([json!({ "choices": [{ "delta": { "content": "x".repeat(300_000) } }] })]);
    let model =
        Model::start(move |request| if request.index == 0 { Reply::error(500, "", "Down") } else { cut.clone() });
    let result = world_of(&model, BOSS).json(3, &["run", "t", "m", "--budget-tokens", "1000"]);
    assert_eq!((&result["usage"]["output"], &result["usage"]["estimated"]), (&json!(100_000), &json!(true)));
    assert_eq!(model.requests().len(), 2);
}

#[test]
fn after_a_review_that_ran_out_of_rounds_the_author_goes_first() {
    let model = Model::start(|request| match request.role() {
        "a" => Reply::text(&format!("version {}", request.index)),
        _ if request.holds("version 4") => Reply::verdict("pass", "Good."),
        _ => Reply::verdict("revise", &format!("finding {}", request.index)),
    });
    let world = world_of(&model, " [{name: a, task: t}, {name: r, task: t, reviews: {role: a, maxRounds: 2}}]");
    world.run(&["run", "t", "m"]).exits(1);
    assert_eq!(role(&world.json(0, &["resume", &world.run_id()]), "a")["output"], "version 4");
    assert_eq!(model.roles(), ["a", "r", "a", "r", "a", "r"]);
    assert!(model.requests()[4].holds("finding 3") && model.requests()[4].holds("version 2"));
}

#[test]
fn a_model_that_was_mistyped_in_the_configuration_can_be_mended_there() {
    for (role, flags, exit) in [("", &[][..], 0), (", model: fast", &[], 0), ("", &["--model", "A/bug"], 1)] {
        let model = Model::start(|request| match request.model() {
            "bgi" | "bug" => Reply::error(404, "model_not_found", "No such model"),
            _ => Reply::text("ok"),
        });
        let world = world_of(&model, &format!(" [{{name: a, task: t{role}}}]"));
        let sound = world.configure("aliases: { fast: A/big }").read("home/config.yaml");
        world.write("home/config.yaml", sound.replace("A/big", "A/bgi"));
        world.run(&[&["run", "t", "m"], flags].concat()).exits(1);
        world.write("home/config.yaml", sound);
        world.run(&["resume", &world.run_id()]).exits(exit);
    }
}

/// Three roles edit one file, replace one each and delegate. Each kill falls a random time after a random request.
#[test]
fn killed_at_random_a_run_keeps_every_file_whole_and_pays_once() {
    const ROLES: [&str; 3] = ["a", "b", "c"];
    const EDITS: usize = 4;
    const REPLIES: u64 = 3 * (EDITS as u64 + 4 + 5);
    let filler = "filler\n".repeat(100_000);
    let own = |role: &str| format!("{role}\n").repeat(20_000);
    for seed in 0..4u64 {
        let mut random = std::iter::successors(Some(seed), |state| {
            Some(state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407))
        })
        .skip(1)
        .map(|state| state >> 33);
        let model = Model::start(move |request| {
            let (role, turn, results) = (request.role(), request.turn(), request.tool_results());
            if role == "helper" {
                return chain(request, 5);
            }
            // After a call that was interrupted, the next reply makes it again.
            let steps = (0..EDITS).map(|n| edit("shared", &format!("<{role}{n}>"), &format!("[{role}{n}]")));
            let delegation = ("delegate", json!({ "library_id": "helper", "prompt": role }));
            let steps: Vec<_> = steps.chain([read(role), write(role, &own(role)), delegation]).collect();
            let lost = results.iter().filter(|result| result.contains("was interrupted")).count();
            steps.get(turn - lost).map_or(Reply::text("done"), |step| Reply::calls(std::slice::from_ref(step)))
        });
        let world = world_of(
            &model,
            &format!(
                " [{}]",
                ROLES
                    .map(|it| format!("{{name: {it}, task: t, tools: [read, glob, edit, write, delegate]}}"))
                    .join(", ")
            ),
        );
        let marks: String = ROLES.iter().flat_map(|role| (0..EDITS).map(move |n| format!("<{role}{n}>\n"))).collect();
        let files =
            [("shared", marks.clone() + &filler), ("a", "old".into()), ("b", "old".into()), ("c", "old".into())];
        for (name, content) in &files {
            system::set_mode(&world.write(&format!("work/{name}"), content), 0o750);
        }

        let (mut id, mut kills) = (None::<String>, 0);
        let result = loop {
            let mut child = match &id {
                None => world.spawn(&["run", "t", "m", "--allow", "write", "--json"]),
                Some(id) => world.spawn(&["resume", id, "--json"]),
            };
            let due = model.count() + 1 + random.next().unwrap() as usize % 9;
            while model.count() < due && child.try_wait().unwrap().is_none() {
                thread::sleep(Duration::from_micros(200));
            }
            thread::sleep(Duration::from_micros(random.next().unwrap() % 8000));
            child.kill().unwrap();
            // Under Wine, a git that was being started stays suspended, and keeps the pipes open.
            let is_killed = child.wait().unwrap().code() == system::KILLED;
            let shared = world.read("work/shared").replace('[', "<").replace(']', ">");
            assert!(shared == files[0].1, "seed {seed}: the shared file is torn");
            assert!(ROLES.iter().all(|role| ["old".into(), own(role)].contains(&world.read(&format!("work/{role}")))));
            #[cfg(unix)]
            assert!(
                files.iter().all(|(name, _)| world.path("work").join(name).metadata().unwrap().mode() & 0o777 == 0o750)
            );
            if !is_killed {
                break Outcome::from(child.wait_with_output().unwrap()).exits(0).json();
            }
            (id, kills) = (id.or_else(|| own_run(&world)), kills + 1);
        };

        assert!(kills > 1 && !world.read("work/shared").contains('<'), "seed {seed}");
        assert!(ROLES.iter().all(|role| world.read(&format!("work/{role}")) == own(role)), "seed {seed}");
        assert_eq!(names(&world), ["a", "b", "c", "shared"], "seed {seed}");
        let requests = model.requests();
        let distinct: std::collections::BTreeSet<_> = requests.iter().map(|it| it.body.to_string()).collect();
        let last = |role: &&str| requests.iter().rfind(|request| request.role() == *role).unwrap().tool_results();
        let lost = ROLES.iter().flat_map(last).filter(|result| result.contains("was interrupted")).count() as u64;
        assert_eq!(distinct.len() as u64, REPLIES + lost, "seed {seed}: some work began anew");
        assert_eq!(tokens(&result), distinct.len() as u64 * TOKENS, "seed {seed}");
        assert!(
            requests.len() - distinct.len() <= kills * ROLES.len(),
            "seed {seed}: only a request in flight is made again"
        );
    }
}
