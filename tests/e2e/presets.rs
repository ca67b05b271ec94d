//! Listing, searching, grouping, selecting and checking teams.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use serde_json::{Value, json};

use crate::support::World;

/// The `key` of each item.
pub fn each<'a>(items: &'a Value, key: &str) -> Vec<&'a str> {
    items.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

pub fn found(world: &World, args: &[&str]) -> Vec<String> {
    each(&world.json(0, &[&["team", "list"], args].concat())["teams"], "id").into_iter().map(Into::into).collect()
}

pub fn team(world: &World, id: &str) -> Value {
    world.json(0, &["team", "show", id])["team"].take()
}

#[test]
fn a_new_home_has_the_built_in_teams_in_their_series() {
    let world = World::new();
    let series = |id| found(&world, &["--category", id]).join(" ").replace("builtin-", "");
    assert_eq!(series("development-scale"), "fullstack lightweight standard");
    assert_eq!(series("Work modes"), "audit discovery engineering planning research workflow");
    assert_eq!(series("template"), "engineering research review sweep");
    world.run(&["team", "list", "--category", "work-mod"]).exits(2).says("did you mean `work-mode`?");
    assert_eq!(world.json(0, &["team", "check"])["teams"].as_array().unwrap().len(), 13);
    world.run(&["team", "show", "builtin-standard"]).exits(0).prints("code-reviewer").prints("reviews executor");
}

#[test]
fn search_finds_every_word_in_any_case_and_in_chinese() {
    let world = World::new();
    world.write("home/teams/a.yaml", "name: 周报小组\nmetadata: { tags: [Zebra, 财务与税务核对] }");
    world.write("home/teams/b.yaml", "name: Zebra Étude\nmembers: [{ name: keeper, prompt: okapi }]");

    assert_eq!(found(&world, &["zebra"]), ["b", "a"], "a match in the name comes first");
    assert_eq!(found(&world, &["KEEPER", "étude"]), ["b"]);
    assert_eq!(found(&world, &["周报"]), ["a"]);
    assert_eq!(found(&world, &["财务核对"]), ["a"]);
    assert_eq!(found(&world, &["ｚｅｂｒａ\u{3000}税务"]), ["a"]);
    assert_eq!(found(&world, &["轻量研发团队"]), ["builtin-lightweight"]);
    assert!(found(&world, &["zebra", "okapi"]).is_empty());

    let listing = world.json(0, &["team", "list", "--source", "custom"]);
    assert_eq!((&listing["total"], &listing["matched"]), (&json!(15), &json!(2)));
    assert_eq!(listing["sources"], json!({ "builtin": 13, "custom": 2 }));

    world.write("home/teams/c.yaml", "name: Zebra");
    assert_eq!(found(&world, &["zebra"]), ["c", "b", "a"], "the whole name comes before a part of one");
}

#[test]
fn a_bad_or_oddly_named_file_is_explained_and_the_rest_are_listed() {
    let world = World::new();
    for name in ["short.yml", "My Team.yaml", "twice.yaml", "twice.yml", "loud.YAML", "_draft.yaml", "old.yaml~"] {
        world.write(&format!("home/teams/{name}"), "name: Fine");
    }
    world.write("home/teams/broken.yaml", "name: Broken\nmembrs: []");
    world.write("home/teams/latin.yaml", b"name: caf\xe9");
    world.write("home/teams/shared.json", "{}");
    fs::create_dir(world.path("home/teams/folder.yaml")).unwrap();

    let listing = world.json(0, &["team", "list", "--source", "custom"]);
    assert_eq!(each(&listing["teams"], "id"), ["My Team", "short"]);
    let codes = ["misnamed-file", "misnamed-file", "duplicate-team", "invalid-yaml", "not-a-file", "not-utf8"];
    assert_eq!(each(&listing["diagnostics"], "code"), codes);
    world.run(&["team", "list"]).exits(0).says("teams/broken.yaml:2: unknown key `membrs`; did you mean `members`?");
    world.run(&["team", "show", "twice"]).exits(2).says("has the same id");
    world.run(&["team", "show", "../teams/short"]).exits(2).says("there is no team");

    world.run(&["team", "edit", "short", "--name", "Edited"]).exits(0);
    assert_eq!(world.read("home/teams/short.yml"), "name: Edited\n");
}

#[test]
fn a_broken_copy_of_a_built_in_team_does_not_fall_back_to_the_shipped_one() {
    let world = World::new();
    world.write("home/teams/builtin-standard.yaml", "name: [");
    world.run(&["team", "show", "builtin-standard"]).exits(2).says("teams/builtin-standard.yaml");
    world.run(&["team", "restore", "builtin-standard"]).exits(2).says("teamcell team delete builtin-standard");
    world.run(&["team", "delete", "builtin-standard"]).exits(0);
    world.run(&["team", "restore", "builtin-standard"]).exits(0);
    assert_eq!(team(&world, "builtin-standard")["name"], "Standard Development");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_and_damaged_categories_are_explained() {
    let world = World::new();
    world.team(" []").write("home/state/categories.json", "{ damaged");
    std::os::unix::fs::symlink(world.write("work/t.yaml", "name: Linked"), world.path("home/teams/linked.yaml"))
        .unwrap();
    let listed = world.run(&["team", "list"]).exits(0).prints("Test team");
    listed.says("put the file itself here").says("state/categories.json");
    assert_eq!(team(&world, "t")["name"], "Test team");
    world.run(&["team", "category", "new", "Ops"]).exits(2).says("repair or remove the file");
}

#[test]
fn a_first_index_that_is_made_in_shares_lists_what_the_files_hold() {
    let world = World::new();
    for number in 0..101 {
        let text = if number % 25 == 0 { "name: [".into() } else { format!("name: 'quagga \"{number}\"'") };
        let file = world.write(&format!("home/teams/t{number}.yaml"), text);
        File::open(file).unwrap().set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    }
    let index = || serde_json::from_str::<serde_json::Value>(&world.read("home/state/team-index.json")).unwrap();
    let (shared, listed) = (world.json(0, &["team", "list", "quagga"]), index());
    assert_eq!((&shared["matched"], shared["diagnostics"].as_array().unwrap().len()), (&96.into(), 5));

    world.write("home/state/team-index.json", "{ damaged");
    assert_eq!((world.json(0, &["team", "list", "quagga"]), index()), (shared, listed));
}

#[test]
fn a_large_home_is_indexed_and_still_shows_every_hand_edit() {
    let world = World::new();
    for number in 0..40 {
        let file = world.write(&format!("home/teams/t{number}.yaml"), "name: quagga");
        File::open(file).unwrap().set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    }
    assert_eq!(found(&world, &["quagga"]).len(), 40);
    assert!(world.read("home/state/team-index.json").contains("teams/t39.yaml"));

    world.write("home/teams/t7.yaml", "name: wombat");
    fs::remove_file(world.path("home/teams/t8.yaml")).unwrap();
    assert_eq!(found(&world, &["wombat"]), ["t7"]);
    assert_eq!(found(&world, &["quagga"]).len(), 38);

    world.write("home/state/team-index.json", "{ damaged");
    assert_eq!(found(&world, &["quagga"]).len(), 38);
}

#[test]
fn categories_are_made_renamed_ordered_counted_and_deleted() {
    let world = World::new();
    let category = |code, args: &[&str]| world.json(code, &[&["team", "category"], args].concat());
    category(0, &["new", "Clients"]);
    category(0, &["new", "内部"]);
    assert_eq!(category(1, &["new", " clients "])["error"]["code"], "category-exists");
    world.run(&["team", "new", "Acme", "--category", "Clients"]).exits(0);
    world.run(&["team", "new", "Stray", "--category", "Cleints"]).exits(2).says("did you mean `Clients`?");
    category(0, &["set", "research", "clients"]);
    category(0, &["rename", "Clients", "Customers"]);

    let expected = json!([
        { "id": "category-2", "name": "内部", "count": 0 },
        { "id": "category-1", "name": "Customers", "count": 2 },
    ]);
    assert_eq!(category(0, &["move", "内部", "1"])["categories"], expected);
    assert_eq!(found(&world, &["--category", "Customers"]), ["acme", "research"]);
    assert_eq!(found(&world, &["--category", "Customers", "--source", "custom"]), ["acme"]);
    assert!(found(&world, &["--category", "none"]).is_empty());

    category(0, &["delete", "Customers"]);
    assert_eq!(found(&world, &["--category", "none"]), ["acme"]);
}

#[test]
fn each_conversation_keeps_its_own_selection_until_the_team_is_deleted() {
    let world = World::new();
    let select = |conversation, args: &[&str]| {
        world.json(0, &[&["team", "select", "--conversation", conversation], args].concat())["id"].take()
    };
    world.run(&["team", "new", "Mine"]).exits(0);
    select("one", &["mine"]);
    select("two", &["research"]);
    world.run(&["team", "select", "--conversation", "two", "reserch"]).exits(2).says("did you mean `research`?");
    assert_eq!(
        json!([select("one", &[]), select("two", &[]), select("three", &[])]),
        json!(["mine", "research", null])
    );

    world.run(&["team", "delete", "mine"]).exits(0);
    world.run(&["team", "new", "Mine", "--id", "mine"]).exits(0);
    assert_eq!(json!([select("one", &[]), select("two", &["--none"])]), json!([null, null]));
}

#[test]
fn check_names_every_role_at_fault_with_its_line() {
    let world = World::new();
    let members = "- { name: a, tools: Raed }\n- { name: b, model: nowhere/x }\n- { name: c, needs: [d] }";
    world.write("work/t.yaml", format!("name: T\nmembers:\n{members}"));
    let checked = world.run(&["team", "check", "t.yaml"]).exits(2).prints("3 faults");
    checked.says("t.yaml:3: role \"a\" has \"Raed\"").says("did you mean `read`?").says("t.yaml:4:").says("t.yaml:5:");

    world.write("work/t.yaml", "name: T\nmembers: [{ name: a, deny: [teleport] }]");
    world.run(&["team", "check", "t.yaml"]).exits(0).says("warning: t.yaml:2:").says("teleport");
}

#[test]
fn a_file_saved_on_windows_has_the_same_fields() {
    let world = World::new();
    let clean = "name: T\nmembers:\n  - name: a\n    tools: read, grep\n    prompt: |\n      One.\n      Two.\n";
    world.write("home/teams/clean.yaml", clean);
    world.write("home/teams/windows.yaml", format!("\u{feff}{}", clean.replace('\n', "\r\n")));
    assert_eq!(team(&world, "windows"), team(&world, "clean"));
    assert_eq!(team(&world, "windows")["members"][0]["prompt"], "One.\nTwo.\n");
}

#[test]
fn what_yaml_reads_as_null_is_blank_and_an_unquoted_colour_is_explained() {
    let world = World::new();
    world.team("\n  - name: a\n    prompt: ~\n    description: null\n    task:\nmetadata:");
    assert_eq!(team(&world, "t"), json!({ "name": "Test team", "members": [{ "name": "a" }] }));
    world.team("\n  - name: a\n    color: #4c8dff");
    world.run(&["team", "check", "t"]).exits(2).says("teams/t.yaml:3").says("write it in quotes");
}

#[test]
fn an_accent_is_the_same_however_it_was_composed() {
    let world = World::new();
    assert_eq!(world.json(0, &["team", "new", "Cafe\u{301} Zebra"])["id"], "caf\u{e9}-zebra");
    assert_eq!(found(&world, &["CAF\u{c9} zebra"]), ["caf\u{e9}-zebra"]);
    world.run(&["team", "new", "T", "--member", "\u{e9}", "--member", "e\u{301}"]).exits(2).says("duplicate role");
}

#[test]
fn a_file_past_a_limit_is_refused_with_the_limit() {
    let world = World::new();
    let long = |bytes| format!("name: T\ndescription: {}", "x".repeat(bytes));
    world.write("home/teams/long.yaml", long(1 << 20));
    world.write("home/teams/huge.yaml", long(5 << 20));
    world.write("home/teams/deep.yaml", format!("name: {}", "[".repeat(100_000)));
    world.run(&["team", "check", "long"]).exits(0);
    world.run(&["team", "check", "huge"]).exits(2).says("larger than 4 MiB");
    world.run(&["team", "check", "deep"]).exits(2).says("nested more than");
}
