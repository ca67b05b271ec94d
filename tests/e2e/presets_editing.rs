//! Creating, changing, deleting and restoring teams, from the CLI and as an editor does through the component.

use std::thread;

use serde_json::{Value, json};
use teamcell_host::{Error, Grant, Home, Instance, Problem};

use crate::{
    presets::{each, found, team},
    support::{Outcome, World, plugin},
};

const HAND_WRITTEN: &str = "\
# Checks releases.
name: Release   # shown in lists
captain: { name: chief }

members:
  # Writes first.
  - name: writer
    prompt: >
      You write
      notes.
    tools: Read, Grep
    skills: [research]  # for sources

  - name: captain
    needs: [writer]
    reviews: { role: writer }
";

/// The component, as the pages call it.
struct Editor {
    home: Home,
    store: Instance,
}

impl Editor {
    fn of(world: &World) -> Self {
        let home = Home::open(&world.path("home")).unwrap();
        Self { store: plugin().instantiate(&Grant::store(&home).unwrap()).unwrap(), home }
    }

    fn load(&mut self, id: &str) -> Value {
        self.store.presets(|teams, cx| teams.call_load(cx, id)).unwrap().parse().unwrap()
    }

    fn save(&mut self, request: &Value) -> Result<Value, Problem> {
        let _lock = self.home.lock().unwrap();
        match self.store.presets(|teams, cx| teams.call_save(cx, &request.to_string())) {
            Err(Error::Problem(problem)) => Err(problem),
            saved => Ok(saved.unwrap().parse().unwrap()),
        }
    }

    fn change(&mut self, id: &str, change: impl FnOnce(&mut Value)) -> Result<Value, Problem> {
        let mut preset = self.load(id);
        change(&mut preset["team"]);
        self.save(&preset)
    }

    fn fault_paths(&mut self, draft: Value) -> Value {
        let request = json!({ "draft": draft }).to_string();
        let checked: Value = self.store.presets(|teams, cx| teams.call_check(cx, &request)).unwrap().parse().unwrap();
        checked["faults"].as_array().unwrap().iter().map(|fault| fault["path"].clone()).collect()
    }
}

fn hand_written() -> World {
    let world = World::new();
    world.write("home/teams/t.yaml", HAND_WRITTEN);
    world
}

/// Each role's overridden route, by name.
fn overrides(world: &World, id: &str) -> Value {
    let table = world.json(0, &["model", "list", id]);
    assert_eq!(table["warnings"], json!([]));
    let overridden = table["roles"].as_array().unwrap().iter().filter(|role| role["routeSource"] == "override");
    overridden.map(|role| (role["name"].as_str().unwrap(), role["route"].clone())).collect()
}

#[test]
fn a_new_team_gets_a_free_id_and_never_overwrites() {
    let world = World::new();
    let new = |args: &[&str]| world.json(0, &[&["team", "new"], args].concat())["id"].take();
    assert_eq!(new(&["Release review!", "--member", "a", "--member", "b"]), "release-review");
    assert_eq!(
        [new(&["release REVIEW"]), new(&["Research"]), new(&["发布 检查"])],
        ["release-review-2", "research-2", "发布-检查"]
    );
    world.run(&["team", "new", "Other", "--id", "release-review"]).exits(1).says("already a team");
    world.run(&["team", "new", "Other", "--id", "../other"]).exits(2).says("cannot be a team's id");
    assert_eq!(each(&team(&world, "release-review")["members"], "name"), ["a", "b"]);
}

#[test]
fn a_small_change_keeps_the_comments_layout_bom_and_line_endings() {
    let world = World::new();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    world.write("home/teams/t.yaml", windows(HAND_WRITTEN));
    let assign = |team: &mut Value| {
        team["members"][0]["skills"] = json!(["research", "grilling"]);
        team["members"][1]["skills"] = json!(["grilling"]);
    };
    Editor::of(&world).change("t", assign).unwrap();
    let expected = HAND_WRITTEN.replace("[research]", "[research, grilling]");
    let expected = expected.replace("    needs:", "    skills: [grilling]\n    needs:");
    assert_eq!(world.read("home/teams/t.yaml"), windows(&expected));

    world.run(&["skill", "unassign", "grilling", "t", "writer"]).exits(0);
    world.run(&["skill", "unassign", "grilling", "t", "captain"]).exits(0);
    assert_eq!(world.read("home/teams/t.yaml"), windows(HAND_WRITTEN));
}

#[test]
fn a_duplicate_keeps_the_comments_and_the_category() {
    let world = hand_written();
    world.run(&["team", "category", "new", "Ops"]).exits(0);
    world.run(&["team", "category", "set", "t", "Ops"]).exits(0);
    world.run(&["team", "duplicate", "t"]).exits(0);
    assert_eq!(world.read("home/teams/release-2.yaml"), HAND_WRITTEN.replace("name: Release", "name: Release 2"));
    assert_eq!(found(&world, &["--category", "Ops"]), ["release-2", "t"]);
    assert_eq!(world.json(0, &["team", "duplicate", "builtin-audit", "mine"])["origin"], "custom");
}

#[test]
fn a_stale_save_keeps_the_hand_edit_and_says_what_changed() {
    let world = hand_written();
    let mut editor = Editor::of(&world);
    let mut draft = editor.load("t");
    assert!(draft["revision"].as_u64().unwrap() < 1 << 53);
    draft["base"] = draft["team"].clone();
    draft["team"]["description"] = json!("Mine");
    let edited = HAND_WRITTEN.replace("Read, Grep", "Read");
    world.write("home/teams/t.yaml", &edited);

    let stale = editor.save(&draft).unwrap_err();
    assert_eq!(stale.code, "stale-revision");
    assert!(stale.message.ends_with("read: members.writer.tools"), "{}", stale.message);
    assert_eq!(world.read("home/teams/t.yaml"), edited);

    draft["revision"] = editor.load("t")["revision"].take();
    assert_eq!(editor.save(&draft).unwrap()["team"]["description"], "Mine");
}

#[test]
fn processes_that_write_at_once_lose_no_update() {
    let world = World::new();
    world.team(&(0..6).map(|number| format!("\n  - name: old{number}")).collect::<String>());
    let rename = |number| world.spawn(&["team", "rename-role", "t", &format!("old{number}"), &format!("new{number}")]);
    let children: Vec<_> = (0..6).map(rename).collect();
    thread::scope(|scope| {
        for tag in ["x", "y"] {
            let mut editor = Editor::of(&world);
            let append = move |team: &mut Value| team["name"] = json!(team["name"].as_str().unwrap().to_owned() + tag);
            scope.spawn(move || {
                while let Err(problem) = editor.change("t", append) {
                    assert_eq!(problem.code, "stale-revision");
                }
            });
        }
    });
    children.into_iter().for_each(|child| drop(Outcome::from(child.wait_with_output().unwrap()).exits(0)));
    let team = team(&world, "t");
    assert_eq!(each(&team["members"], "name"), ["new0", "new1", "new2", "new3", "new4", "new5"]);
    assert!(["Test teamxy", "Test teamyx"].contains(&team["name"].as_str().unwrap()), "{team}");
}

#[test]
fn a_renamed_role_keeps_its_skills_dependants_and_override() {
    let world = hand_written();
    world.run(&["model", "set", "t", "writer", "ollama/small"]).exits(0);
    world.run(&["team", "rename-role", "t", "writer", "作者"]).exits(0);
    assert_eq!(world.read("home/teams/t.yaml"), HAND_WRITTEN.replace("writer", "作者"));
    assert_eq!(overrides(&world, "t"), json!({ "作者": "ollama/small" }));
    world.run(&["team", "rename-role", "t", "作者", "Captain"]).exits(2).says("duplicate role");

    let mut editor = Editor::of(&world);
    let mut draft = editor.load("t");
    draft["team"]["members"][0] = json!({ "name": "poet", "prompt": "You rhyme." });
    draft["renamed"] = json!({ "作者": "poet" });
    assert_eq!(editor.save(&draft).unwrap()["team"]["members"][1]["reviews"]["role"], "poet");
    assert_eq!(overrides(&world, "t"), json!({ "poet": "ollama/small" }));

    editor.change("t", |team| team["members"] = json!([{ "name": "captain" }])).unwrap();
    assert_eq!(overrides(&world, "t"), json!({}));
}

#[test]
fn members_that_swap_names_keep_their_links_and_overrides() {
    let world = hand_written();
    world.run(&["model", "set", "t", "writer", "ollama/small"]).exits(0);
    let mut editor = Editor::of(&world);
    let mut draft = editor.load("t");
    draft["team"]["members"][0]["name"] = json!("captain");
    draft["team"]["members"][1]["name"] = json!("writer");
    draft["renamed"] = json!({ "writer": "captain", "captain": "writer" });

    let reviewer = editor.save(&draft).unwrap()["team"]["members"][1].take();

    assert_eq!((&reviewer["needs"], &reviewer["reviews"]["role"]), (&json!(["captain"]), &json!("captain")));
    assert_eq!(overrides(&world, "t"), json!({ "captain": "ollama/small" }));
}

#[test]
fn a_member_called_captain_is_not_the_captain() {
    let world = hand_written();
    world.run(&["team", "rename-role", "t", "captain", "critic"]).exits(0);
    assert_eq!(team(&world, "t")["captain"]["name"], "chief");
    world.run(&["team", "rename-role", "t", "captain", "boss"]).exits(0);
    let team = team(&world, "t");
    assert_eq!([&team["captain"]["name"], &team["members"][1]["name"]], ["boss", "critic"]);
}

#[test]
fn a_deleted_team_leaves_no_override_for_the_next_of_its_id() {
    let world = hand_written();
    world.run(&["model", "set", "t", "writer", "ollama/small"]).exits(0);
    world.run(&["team", "delete", "t"]).exits(0);
    world.run(&["team", "delete", "t"]).exits(2).says("there is no team");
    world.write("home/teams/t.yaml", HAND_WRITTEN);
    assert_eq!(overrides(&world, "t"), json!({}));
}

#[test]
fn a_draft_gets_its_faults_by_path() {
    let world = World::new();
    let mut editor = Editor::of(&world);
    let draft = json!({
        "name": " ",
        "captain": { "name": "lead", "tools": ["read", "Raed"] },
        "members": [{ "name": "a", "needs": ["z"] }, { "name": "b", "model": "no route" }, { "name": "A" }],
    });
    let paths = json!([
        ["name"],
        ["members", "2", "name"],
        ["members", "0", "needs", "0"],
        ["captain", "tools", "1"],
        ["members", "1", "model"],
    ]);
    assert_eq!(editor.fault_paths(draft), paths);
    let mistyped = json!({ "name": "T", "members": [{ "name": "a", "maxTokens": "many" }] });
    assert_eq!(editor.fault_paths(mistyped), json!([["members", "0", "maxTokens"]]));
    assert_eq!(editor.fault_paths(json!({ "name": "T", "members": [{ "name": "a" }] })), json!([]));
}

#[test]
fn a_deleted_built_in_team_stays_deleted_until_it_is_restored() {
    let world = World::new();
    assert_eq!(world.json(0, &["team", "edit", "research", "--name", "Mine"])["origin"], "edited");
    world.run(&["team", "category", "new", "Mine"]).exits(0);
    world.run(&["team", "category", "set", "research", "Mine"]).exits(0);
    world.run(&["team", "delete", "research"]).exits(0);
    world.run(&["team", "show", "research"]).exits(2).says("teamcell team restore research");
    let listing = world.json(0, &["team", "list"]);
    assert_eq!((&listing["total"], &listing["deleted"]), (&json!(12), &json!(["research"])));

    assert_eq!(each(&world.json(0, &["team", "restore", "--all"])["teams"], "id"), ["research"]);
    assert_eq!(world.json(0, &["team", "show", "research"])["origin"], "builtin");
    assert_eq!(found(&world, &["--category", "Mine"]), ["research"]);
}

#[test]
fn restore_brings_back_the_shipped_fields_and_keeps_routes_and_policies() {
    let (world, id) = (World::new(), "builtin-lightweight");
    let mut expected = team(&world, id);
    world.run(&["team", "edit", id, "--description", "Mine"]).exits(0);
    world.run(&["team", "restore", id]).exits(0).prints("description");
    assert!(!world.path("home/teams/builtin-lightweight.yaml").exists());

    expected["members"][1]["model"] = json!("ollama/coder");
    expected["members"][1]["tools"] = json!(["read"]);
    let edit = |team: &mut Value| {
        *team = expected.clone();
        team["members"][1]["prompt"] = json!("Mine");
        team["members"][1]["skills"] = json!([]);
        team["members"].as_array_mut().unwrap().push(json!({ "name": "extra" }));
    };
    Editor::of(&world).change(id, edit).unwrap();
    world.run(&["team", "rename-role", id, "executor", "coder"]).exits(0);
    Editor::of(&world).change(id, |team| team["members"].as_array_mut().unwrap().reverse()).unwrap();
    world.run(&["team", "restore", id]).exits(0).prints("members.extra (removed)");
    assert_eq!(team(&world, id), expected);
}

#[cfg(unix)]
#[test]
fn the_editor_saves_only_a_sound_team_and_never_loses_what_was_typed() {
    let world = hand_written();
    let edit = |editor: &str| {
        Outcome::of(world.command(&["team", "edit", "t"]).env("EDITOR", editor).env("TMPDIR", world.path("work")))
    };
    let kept = |outcome: Outcome| {
        let file = outcome.stderr.lines().find_map(|line| line.split_once("--from ")).unwrap().1.to_owned();
        world.read(&file)
    };
    assert!(kept(edit("sed -i.bak s/tools/tols/").exits(2).says(":11: unknown key `tols`")).contains("tols"));
    assert_eq!(world.read("home/teams/t.yaml"), HAND_WRITTEN);

    let meanwhile = edit("echo '# by hand' >> ../home/teams/t.yaml; sed -i.bak s/Release/Ship/");
    assert!(kept(meanwhile.exits(1).says("has changed since")).contains("name: Ship"));

    edit("sed -i.bak s/Release/Ship/").exits(0);
    assert_eq!(world.read("home/teams/t.yaml"), HAND_WRITTEN.replace("Release", "Ship") + "# by hand\n");
}
