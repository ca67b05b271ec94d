//! `teamcell model`, and the store behind it.

use std::fs;

use serde_json::{Value, json};
use teamcell_host::{Error, Grant, Home};

use crate::support::{Model, Outcome, World, plugin};

fn world() -> World {
    let world = World::with(&[&Model::echo(), &Model::echo()]);
    world.team(" [{name: writer, task: w, model: A/own}, {name: critic, task: c}]");
    world
}

/// Each role as `name route source`.
fn rows(table: &Value) -> Vec<String> {
    let row = |role: &Value| ["name", "route", "routeSource"].map(|key| role[key].as_str().unwrap()).join(" ");
    table["roles"].as_array().unwrap().iter().map(row).collect()
}

fn model(world: &World, args: &[&str]) -> Vec<String> {
    rows(&world.json(0, &[&["model"], args].concat()))
}

/// What a driver reads before each request.
fn current(world: &World, team: &str) -> Result<Value, Error> {
    let mut store = plugin().instantiate(&Grant::store(&Home::open(&world.path("home"))?)?)?;
    Ok(serde_json::from_str(&store.models(|models, cx| models.call_overrides(cx, team))?).unwrap())
}

#[test]
fn the_list_names_each_layer_of_the_waterfall() {
    let world = world();
    assert_eq!(model(&world, &["list", "t"]), ["writer A/own role", "critic A/big dispatch"]);
    assert_eq!(fs::read_dir(world.path("home/models")).unwrap().count(), 0);
    assert_eq!(model(&world, &["default", "t", "B/all"]), ["writer A/own role", "critic B/all team"]);
    assert_eq!(model(&world, &["set", "t", "Writer", "B/v/m:free$high"])[0], "writer B/v/m:free$high override");
    assert_eq!(
        current(&world, "t").unwrap(),
        json!({ "default": "B/all", "overrides": { "writer": "B/v/m:free$high" } })
    );
    world.run(&["model", "list", "t"]).exits(0).prints("writer  B/v/m:free$high  override");

    let reset = world.json(0, &["model", "reset", "t"]);
    assert_eq!(reset["cleared"], json!(["writer"]));
    assert_eq!(rows(&reset), ["writer A/own role", "critic B/all team"]);
    assert_eq!(model(&world, &["default", "t"])[1], "critic A/big dispatch");
}

#[test]
fn a_wrong_role_route_or_provider_is_refused_with_a_fix_and_stores_nothing() {
    let world = world();
    world.run(&["model", "set", "t", "writter", "B/x"]).exits(2).says("did you mean `writer`");
    world.run(&["model", "set", "t", "writer", "small"]).exits(2).says("write provider/model");
    world.run(&["model", "default", "t", "opnai/x"]).exits(2).says("did you mean `openai`");
    world.run(&["model", "reset", "t", "nobody"]).exits(2).says("choose from: writer, critic");
    world.run(&["model", "list", "nothing"]).exits(2).says("there is no team");
    assert_eq!(current(&world, "t").unwrap(), json!({ "overrides": {} }));
}

#[test]
fn overrides_are_kept_per_team_and_a_file_is_known_by_its_real_path() {
    let world = world();
    let file = dunce::canonicalize(world.write("work/t.yaml", world.read("home/teams/t.yaml"))).unwrap();
    model(&world, &["set", "t.yaml", "critic", "B/x"]);
    assert_eq!(model(&world, &["list", "../work/t.yaml"])[1], "critic B/x override");
    assert_eq!(model(&world, &["list", "t"])[1], "critic A/big dispatch");
    assert_eq!(current(&world, file.to_str().unwrap()).unwrap()["overrides"]["critic"], "B/x");
}

#[test]
fn a_member_called_captain_is_not_the_captain() {
    let world = world();
    world.team(" [{name: captain}]\ncaptain: {name: lead}");
    assert_eq!(model(&world, &["set", "t", "captain", "B/m"]), ["lead A/big dispatch", "captain B/m override"]);
    assert_eq!(model(&world, &["set", "t", "lead", "B/l"]), ["lead B/l override", "captain B/m override"]);
    assert_eq!(model(&world, &["reset", "t", "@captain"]), ["lead A/big dispatch", "captain B/m override"]);
}

#[test]
fn the_override_of_a_role_that_left_is_reported_and_can_be_reset() {
    let world = world();
    model(&world, &["set", "t", "critic", "B/x"]);
    world.team(" [{name: writer}]");
    world.run(&["model", "list", "t"]).exits(0).says("\"critic\", which is no longer a role");
    assert_eq!(world.json(0, &["model", "reset", "t", "critic"])["warnings"], json!([]));
}

#[test]
fn config_seeds_on_first_use_only_so_a_reset_stays() {
    let world = world();
    let seeds = "[{team: t, member: writer, model: B/mine}, {member: writer, model: B/any}, {team: u, member: critic, model: B/u}]";
    world.configure(&format!("defaultModel: B/all\noverrides: {seeds}"));
    assert_eq!(model(&world, &["list", "t"]), ["writer B/mine override", "critic B/all team"]);
    assert_eq!(current(&world, "t").unwrap()["overrides"], json!({ "writer": "B/mine" }));
    model(&world, &["reset", "t"]);
    model(&world, &["default", "t"]);
    assert_eq!(model(&world, &["list", "t"]), ["writer A/own role", "critic A/big dispatch"]);
}

#[test]
fn a_wrong_seed_is_reported_at_its_line() {
    let world = world();
    world.configure("overrides:\n  - member: writer\n    model: small");
    world.run(&["model", "list", "t"]).exits(2).says("config.yaml:9: \"small\" is not a route");
}

#[test]
fn a_corrupt_file_is_quarantined_and_not_lost() {
    let world = world();
    let damaged: [&[u8]; 4] = [b"{\"version\": 1, \"overr", b"{\"version\": 2, \"overrides\": {}}", b"[]", b"\xff\xfe"];
    for (index, content) in damaged.into_iter().enumerate() {
        let file = world.write("home/models/t.json", content);
        assert!(matches!(current(&world, "t"), Err(Error::Problem(problem)) if problem.code == "corrupt-overrides"));
        assert_eq!(fs::read(file).unwrap(), content);

        let aside = format!("models/t.json.corrupt-{}", index + 1);
        world.run(&["model", "list", "t"]).exits(0).says(&aside).prints("A/own");
        assert_eq!(fs::read(world.path("home").join(aside)).unwrap(), content);
        assert_eq!(world.run(&["model", "list", "t"]).exits(0).stderr, "");
    }
}

#[test]
fn one_bad_field_costs_only_itself() {
    let world = world();
    let text =
        "\u{feff}{\"version\": 1,\r\n\"default\": 7, \"overrides\": {\"writer\": \"oops\", \"critic\": \"B/x\"}}";
    world.write("home/models/t.json", text);
    assert_eq!(current(&world, "t").unwrap(), json!({ "overrides": { "critic": "B/x" } }));
    world.run(&["model", "list", "t"]).exits(0).says("the default is ignored").says("for \"writer\" is ignored");
    assert_eq!(model(&world, &["list", "t"]), ["writer A/own role", "critic B/x override"]);
    assert_eq!(world.read("home/models/t.json.corrupt-1"), text);
}

#[test]
fn processes_that_set_at_once_lose_no_update() {
    let world = world();
    let names: Vec<String> = (0..6).map(|index| format!("r{index}")).collect();
    world.team(&names.iter().map(|name| format!("\n- name: {name}")).collect::<String>());
    let children: Vec<_> = names.iter().map(|name| world.spawn(&["model", "set", "t", name, "B/x"])).collect();
    for child in children {
        Outcome::from(child.wait_with_output().unwrap()).exits(0);
    }
    assert_eq!(current(&world, "t").unwrap()["overrides"].as_object().unwrap().len(), names.len());
}
