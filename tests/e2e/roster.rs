//! The roster's files, and the commands that read and change them.

use serde_json::{Value, json};
use teamcell_host::{Error, Grant, Home};

use crate::support::{World, plugin};

fn ids(world: &World) -> Vec<String> {
    let listing = world.json(0, &["roster", "list"]);
    listing["subagents"].as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap().into()).collect()
}

fn entry(world: &World, id: &str) -> Value {
    world.json(0, &["roster", "show", id])["entry"].take()
}

const EVERY_KEY: &str = "\
description: 只读审核
provider: A
model: small
reasoningEffort: high
maxTokens: 900
subagentProvider: spawn
persona: |
  You review.
  Twice.
toolFilter:
  allow: [read, grep]
  deny: [grep]
maxDepth: 1
backgroundMode: continuable
enabled: true
";

#[test]
fn every_key_is_read_and_a_windows_file_reads_the_same() {
    let world = World::new();
    world.write("home/subagents/clean.yaml", EVERY_KEY);
    world.write("home/subagents/windows.yml", format!("\u{feff}{}", EVERY_KEY.replace('\n', "\r\n")));
    let expected = json!({
        "description": "只读审核", "provider": "A", "model": "small", "reasoningEffort": "high", "maxTokens": 900,
        "subagentProvider": "spawn", "persona": "You review.\nTwice.\n", "maxDepth": 1, "enabled": true,
        "toolFilter": { "allow": ["read", "grep"], "deny": ["grep"] }, "backgroundMode": "continuable",
    });
    assert_eq!(entry(&world, "clean"), expected);
    assert_eq!(entry(&world, "windows"), expected);
    world.run(&["roster", "list"]).exits(0).prints("clean    A/small$high  continuable  只读审核");
}

#[test]
fn a_broken_file_gets_a_diagnostic_while_the_rest_work() {
    let world = World::new();
    for name in ["good.yaml", "good.yml", "Upper.yaml", "a_b.yaml", "_draft.yaml", "_backups/old.yaml", "README.md"] {
        world.write(&format!("home/subagents/{name}"), format!("description: {name}"));
    }
    world.write("home/subagents/typo.yaml", "description: d\nmodle: A/cheap\n");
    world.write("home/subagents/latin.yaml", b"description: caf\xe9");

    let listing = world.json(0, &["roster", "list"]);
    assert_eq!(ids(&world), ["good"]);
    assert_eq!(listing["subagents"][0]["description"], "good.yaml");
    let diagnostics = listing["diagnostics"].as_array().unwrap();
    let said: Vec<Value> = diagnostics.iter().map(|d| json!([d["severity"], d["id"]])).collect();
    let expected =
        json!([["warning", "Upper"], ["error", "a_b"], ["error", "good"], ["error", "latin"], ["error", "typo"]]);
    assert_eq!(json!(said), expected);
    let opening: Vec<&Value> = diagnostics.iter().filter(|d| d["opens"] == true).map(|d| &d["id"]).collect();
    assert_eq!(opening, ["latin", "typo"]);
    assert_eq!(diagnostics[4]["message"], "subagents/typo.yaml:2: unknown key `modle`; did you mean `model`?");
}

#[test]
fn an_entry_is_made_edited_with_its_comments_and_deleted() {
    let world = World::new();
    world.run(&["roster", "new", "critic", "--description", "Finds faults: all", "--tools", "read,grep"]).exits(0);
    world.run(&["roster", "new", "critic", "--description", "Another"]).exits(1).says("already");
    world.run(&["roster", "new", "../critic", "--description", "d"]).exits(2).says("not a subagent id");

    let file = "home/subagents/critic.yaml";
    world.write(file, format!("# Mine.\n{}maxDepth: 1\n", world.read(file)));
    world.run(&["roster", "edit", "critic", "--model", "small", "--deny", "grep", "--unset", "maxDepth"]).exits(0);
    world.run(&["roster", "edit", "critic", "--unset", "modle"]).exits(2).says("did you mean `model`");
    let filter = json!({ "allow": ["read", "grep"], "deny": ["grep"] });
    let expected = json!({ "description": "Finds faults: all", "model": "small", "toolFilter": filter });
    assert_eq!(entry(&world, "critic"), expected);
    assert!(world.read(file).starts_with("# Mine.\n"));

    world.write("home/subagents/critic.yml", "description: the other spelling");
    world.run(&["roster", "delete", "critic"]).exits(0);
    assert!(ids(&world).is_empty());
    world.run(&["roster", "delete", "critic"]).exits(2).says("there is no subagent");
}

#[test]
fn a_save_or_a_delete_does_not_overwrite_an_edit_made_meanwhile() {
    let world = World::new();
    world.write("home/subagents/a.yaml", "description: [broken");
    let mut store = plugin().instantiate(&Grant::store(&Home::open(&world.path("home")).unwrap()).unwrap()).unwrap();
    let loaded: Value = serde_json::from_str(&store.roster(|roster, cx| roster.call_load(cx, "a")).unwrap()).unwrap();
    let mended = &json!({ "description": "mended" }).to_string();
    let seen = store.roster(|roster, cx| roster.call_save(cx, "a", mended, loaded["revision"].as_str())).unwrap();
    assert_eq!(entry(&world, "a")["description"], "mended");

    world.write("home/subagents/a.yaml", "description: by hand");
    let saved = store.roster(|roster, cx| roster.call_save(cx, "a", mended, Some(&seen))).map(drop);
    for refused in [saved, store.roster(|roster, cx| roster.call_delete(cx, "a", Some(&seen)))] {
        assert!(matches!(refused, Err(Error::Problem(problem)) if problem.code == "stale-revision"));
    }
    assert_eq!(world.read("home/subagents/a.yaml"), "description: by hand");
}

fn agent(world: &World, path: &str, frontmatter: &str) {
    world
        .write(&format!("work/agents/{path}"), format!("---\n{frontmatter}\n---\n\nYou are {path}. Keep {{{{x}}}}.\n"));
}

#[test]
fn a_tool_list_means_the_same_however_it_is_typed_and_never_widens() {
    let world = World::new();
    let lists = [("commas", "Read, Grep"), ("list", "[read, grep]"), ("none", "[]"), ("typo", "Raed")];
    for (name, tools) in lists {
        agent(&world, &format!("{name}.md"), &format!("description: d\ntools: {tools}"));
    }
    agent(&world, "absent.md", "description: d");
    world.run(&["roster", "import", "agents"]).exits(0).says("agents/typo.md:3: Raed is left out").says("`Read`?");

    let allowed = |id| entry(&world, id)["toolFilter"]["allow"].take();
    assert_eq!([allowed("commas"), allowed("list")], [json!(["read", "grep"]), json!(["read", "grep"])]);
    assert_eq!([allowed("none"), allowed("typo"), allowed("absent")], [json!([]), json!([]), Value::Null]);
}

#[test]
fn subagents_import_as_people_write_them_and_each_skipped_file_is_explained() {
    let world = World::new();
    agent(&world, "colon.md", "name: colon\ndescription: Two passes: style, then logic\nmodle: A/cheap");
    agent(&world, "long.md", "name: shell-5.1-expert\ndescription: Use it when\nuser: \"it breaks\"\ntools: Read");
    let clean = world.read("work/agents/colon.md").replace("name: colon", "name: windows");
    world.write("work/agents/w.md", format!("\u{feff}{}", clean.replace('\n', "\r\n")));
    world.write("work/agents/README.md", "# My agents\n");
    world.write("work/agents/logo.png", [0x89, 0xff]);
    world.write("work/agents/_old/gone.yaml", "description: d");

    let outcome = world.run(&["roster", "import", "agents", "--json"]).exits(0);
    let report = outcome.says("agents/colon.md:4: unknown key `modle` is left out; did you mean `model`?").json();
    assert_eq!(ids(&world), ["colon", "shell-5-1-expert", "windows"]);
    let expected =
        json!({ "description": "Two passes: style, then logic", "persona": "You are colon.md. Keep {{x}}." });
    assert_eq!([entry(&world, "colon"), entry(&world, "windows")], [expected.clone(), expected]);
    assert_eq!(entry(&world, "shell-5-1-expert")["description"], "Use it when\nuser: \"it breaks\"");
    let reasons: Vec<&Value> = report["skipped"].as_array().unwrap().iter().map(|file| &file["reason"]).collect();
    let expected = [
        "agents/README.md: not a subagent: it has no frontmatter with a `name` or a `description`",
        "agents/_old/gone.yaml: a name that starts with `_` is set aside",
        "agents/logo.png: not a .yaml, .yml or .md file",
    ];
    assert_eq!(reasons, expected);
    world.run(&["roster", "import", "agents/README.md"]).exits(2).says("not a subagent");
}

#[test]
fn namesakes_are_kept_apart_and_importing_again_adds_nothing() {
    let world = World::new();
    agent(&world, "one/tester.md", "name: tester\ndescription: first");
    agent(&world, "two/qa.md", "name: tester\ndescription: second");
    agent(&world, "z/tester-2.md", "description: third");
    world.run(&["roster", "import", "agents", "--dry-run"]).exits(0).prints("tester-3");
    assert!(ids(&world).is_empty());
    for _ in 0..2 {
        world.run(&["roster", "import", "agents"]).exits(0).says("another subagent is called tester");
        let described: Vec<Value> = ids(&world).iter().map(|id| entry(&world, id)["description"].take()).collect();
        assert_eq!(described, ["first", "third", "second"]);
    }
    agent(&world, "one/tester.md", "name: tester\ndescription: newer");
    assert_eq!(world.json(0, &["roster", "import", "agents", "--replace"])["imported"][0]["status"], "replaced");
    assert_eq!((ids(&world).len(), entry(&world, "tester")["description"].take()), (3, json!("newer")));
}

#[test]
fn imported_roster_yaml_keeps_its_comments_and_a_stray_key_warns_unless_it_limits() {
    let world = World::new();
    world.write("work/in/plain.yml", format!("# Mine.\n{EVERY_KEY}"));
    world.write("work/in/stray.yaml", "# Mine too.\ndescription: d\nmodle: A/cheap\n");
    world.write("work/in/unsafe.yaml", "description: d\ntoolFiltre: { deny: [bash] }\n");
    let outcome = world.run(&["roster", "import", "in"]).exits(0).says("in/stray.yaml:3: unknown key `modle` is left");
    outcome.says("skipped in/unsafe.yaml:2: unknown key `toolFiltre`").says("plain: unknown provider \"A\"");
    assert_eq!(ids(&world), ["plain", "stray"]);
    assert_eq!(world.read("home/subagents/plain.yaml"), world.read("work/in/plain.yml"));
    assert_eq!(world.read("home/subagents/stray.yaml"), "# Mine too.\ndescription: d\n");
}

#[test]
fn a_null_description_is_blank_and_not_the_word() {
    let world = World::new();
    world.write("home/subagents/a.yaml", "description: ~\n");
    world.run(&["roster", "show", "a"]).exits(2).says("the `description` is blank");
    world.write("home/subagents/a.yaml", "description: Kept.\n");
    world.run(&["roster", "edit", "a", "--unset", "description"]).exits(2).says("the `description` is blank");
    assert_eq!(entry(&world, "a")["description"], "Kept.");
}

#[test]
fn unsetting_enabled_brings_a_disabled_entry_back() {
    let world = World::new();
    world.write("home/subagents/a.yaml", "description: d\nenabled: false\n");
    world.run(&["roster", "edit", "a", "--model", "small"]).exits(0);
    assert_eq!(entry(&world, "a")["enabled"], false);
    world.run(&["roster", "edit", "a", "--unset", "enabled"]).exits(0);
    assert_eq!(entry(&world, "a"), json!({ "description": "d", "model": "small" }));
}

#[test]
fn of_a_plugin_only_the_agents_are_imported_and_none_with_more_than_it_had() {
    let world = World::new();
    let hook = "hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{type: command, command: ./check.sh}]";
    for root in ["one", "many/plugins/first"] {
        let agent =
            format!("---\nname: dba\ndescription: d\ntools: Read, Bash\nmodel: fable\neffort: 80\n{hook}\n---\nQuery.");
        world.write(&format!("work/{root}/agents/dba.md"), agent);
        for other in ["commands/ship.md", "commands/git/push.md", "skills/a/SKILL.md", "skills/a/notes.md"] {
            world.write(&format!("work/{root}/{other}"), "---\ndescription: d\n---\nDo $ARGUMENTS.");
        }
    }
    for source in ["one", "many"] {
        let outcome =
            world.run(&["roster", "import", source, "--json"]).exits(0).says("commands/: 2 file(s) of a plugin");
        let report = outcome.says("and so is what they guard: bash").json();
        assert_eq!(["imported", "skipped"].map(|key| report[key].as_array().unwrap().len()), [1, 2]);
    }
    let entry = world.read("home/subagents/dba.yaml");
    assert!(["model: fable", "reasoningEffort: medium", "deny:"].iter().all(|line| entry.contains(line)), "{entry}");
}
