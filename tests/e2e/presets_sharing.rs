//! Importing and exporting share documents.

use serde_json::{Value, json};

use crate::{
    presets::{each, found, team},
    support::World,
};

const STORED: &str = "\
# Mine.
name: 文档小组
metadata: { summary: Old }
captain: { name: chief, prompt: Old lead., tools: [] }
members:
  - name: Writer
    prompt: Old writer.
    model: ollama/small  # cheap
    tools: [read]
  - { name: keeper, needs: [Writer] }
";

fn role(name: &str, prompt: &str) -> Value {
    json!({ "name": name, "description": "职责", "systemPrompt": prompt, "color": "#4c8dff" })
}

fn document(version: u32) -> Value {
    let mut team = json!({
        "name": "文档小组", "description": "Writes {{anything}}: well", "captain": role("team-lead", "你是队长。\n1. 分派\n"),
        "members": [role("writer", "  Indented \r\nand odd\t"), role("editor", "Edit.")],
    });
    if version > 1 {
        team["metadata"] = json!({ "summary": "New", "tags": ["文档", "a, b"], "notes": "1.10" });
        team["officialSkills"] = json!([{ "skillId": "research", "roleName": "writer" }]);
    }
    if version > 2 {
        team["personnelControl"] = json!(true);
    }
    json!({ "format": "dsh-agent-team-preset", "version": version, "team": team })
}

#[track_caller]
fn import(world: &World, code: i32, document: &Value, args: &[&str]) -> Value {
    world.write("work/in.json", format!("{document:#}"));
    world.json(code, &[&["team", "import", "in.json"], args].concat())
}

fn with_stored() -> World {
    let world = World::new();
    world.write("home/teams/t.yaml", STORED);
    world
}

#[test]
fn every_version_imports_and_exports_as_version_2_with_nothing_lost() {
    for version in 1..=3 {
        let world = World::new();
        let imported = import(&world, 0, &document(version), &[]);
        assert_eq!(imported["id"], "文档小组");
        assert_eq!(imported["warnings"].to_string().contains("personnelControl"), version == 3);

        let mut expected = document(version.min(2));
        expected["version"] = json!(2);
        assert_eq!(world.run(&["team", "export", "文档小组"]).exits(0).json(), expected);
        assert_eq!(import(&world, 0, &document(version), &[])["action"], "unchanged");
    }
}

#[test]
fn a_document_saved_on_windows_imports_the_same() {
    let world = World::new();
    let clean = import(&world, 0, &document(2), &["--dry-run"]);
    world.write("work/windows.json", format!("\u{feff}{:#}", document(2)).replace('\n', "\r\n"));
    assert_eq!(world.json(0, &["team", "import", "windows.json", "--dry-run"]), clean);
}

#[test]
fn blank_repeated_and_unusable_role_names_lose_no_role() {
    let world = World::new();
    let long = "长".repeat(70);
    let names = ["", "审查员", "审查员", "审查员 2", " ", "member-1", "@captain", " padded ", &long];
    let mut document = document(1);
    document["team"]["name"] = json!("");
    document["team"]["members"] = names.iter().zip(0..).map(|(name, at)| role(name, &at.to_string())).collect();
    let imported = import(&world, 0, &document, &[]);

    let members = &team(&world, "imported-team")["members"];
    let expected =
        ["member-1 2", "审查员", "审查员 3", "审查员 2", "member-5", "member-1", "captain", "padded", &long[..192]];
    assert_eq!(each(members, "name"), expected);
    assert_eq!(each(members, "prompt").concat(), "012345678");
    assert_eq!(imported["warnings"].as_array().unwrap().len(), 6);

    assert_eq!(import(&world, 0, &document, &[])["id"], "imported-team-2", "blank names never collide");
    document["team"]["members"][4]["systemPrompt"] = json!("another");
    import(&world, 0, &document, &["--id", "imported-team"]);
    assert_eq!(each(&team(&world, "imported-team")["members"], "prompt").concat(), "012345678another");
}

#[test]
fn what_the_format_forbids_is_refused_under_its_code() {
    let world = World::new();
    let cases = [
        (2, "/team/members/0", "tools", json!(["bash"]), "unsupported-fields"),
        (2, "/team/captain", "model", json!("big"), "unsupported-fields"),
        (2, "/team", "categoryId", json!("c"), "unsupported-fields"),
        (2, "/team", "personnelControl", json!(true), "unsupported-fields"),
        (1, "/team", "metadata", json!({}), "unsupported-fields"),
        (3, "/team", "personnelControl", json!("yes"), "invalid-format"),
        (2, "/team/members/1", "color", json!(null), "invalid-format"),
        (2, "", "format", json!("other"), "invalid-format"),
        (2, "", "version", json!("2"), "invalid-format"),
        (2, "", "version", json!(4), "unsupported-version"),
        (2, "/team", "members", json!(vec![role("", ""); 65]), "too-many-members"),
        (2, "/team/metadata", "summary", json!("😀".repeat(251)), "invalid-metadata"),
        (2, "/team", "description", json!("x".repeat(524_288)), "too-large"),
    ];
    for (version, at, key, value, code) in cases {
        let mut document = document(version);
        document.pointer_mut(at).unwrap()[key] = value;
        assert_eq!(import(&world, 2, &document, &[])["error"]["code"], code, "{at}/{key}");
    }
    world.write("work/in.json", "{\n\"version\": 1,\n\"version\": 2 }");
    world.run(&["team", "import", "in.json"]).exits(2).says("in.json:3: the key `version` appears twice");
    assert!(found(&world, &["--source", "custom"]).is_empty());
    import(&world, 0, &document(2), &[]);
    world.run(&["team", "check", "in.json"]).exits(2).says("bring it in with `teamcell team import`");
}

#[test]
fn replacing_keeps_the_id_routes_policies_comments_and_absent_members() {
    let world = with_stored();
    let preview = import(&world, 0, &document(1), &["--dry-run"]);
    assert_eq!(world.read("home/teams/t.yaml"), STORED);
    assert_eq!(each(&preview["roles"], "action"), ["replaced", "replaced", "added", "kept"]);

    assert_eq!(import(&world, 0, &document(1), &[])["id"], "t");
    let stored = team(&world, "t");
    assert_eq!(stored, preview["team"]);
    assert_eq!(each(&stored["members"], "name"), ["Writer", "keeper", "editor"]);
    assert_eq!((&stored["captain"]["name"], &stored["captain"]["tools"]), (&json!("team-lead"), &json!([])));
    assert_eq!(stored["members"][0]["prompt"], document(1)["team"]["members"][0]["systemPrompt"]);
    assert!(world.read("home/teams/t.yaml").contains("model: ollama/small  # cheap\n    tools: [read]\n"));

    assert_eq!(stored["metadata"]["summary"], "Old");
    import(&world, 0, &document(2), &[]);
    assert_eq!(team(&world, "t")["metadata"]["summary"], "New");
}

#[test]
fn renaming_adds_a_team_or_a_role_beside_the_old_one() {
    let world = with_stored();
    assert_eq!(import(&world, 0, &document(2), &["--on-collision", "rename"])["name"], "文档小组 2");
    assert_eq!(import(&world, 0, &document(2), &["--on-collision", "rename"])["name"], "文档小组 3");
    assert_eq!(world.read("home/teams/t.yaml"), STORED);

    let both = import(&world, 0, &document(2), &["--on-role-collision", "rename", "--dry-run"])["team"].take();
    assert_eq!(each(&both["members"], "name"), ["Writer", "keeper", "writer 2", "editor", "team-lead"]);
    assert_eq!(both["captain"]["prompt"], "Old lead.");

    import(&world, 2, &document(2), &["--role", "wirter=rename"]);
    import(&world, 0, &document(2), &["--role", "writer=rename"]);
    let stored = team(&world, "t");
    assert_eq!([&stored["captain"]["name"], &stored["members"][0]["prompt"]], ["team-lead", "Old writer."]);
    assert_eq!(
        (&stored["members"][2]["name"], &stored["members"][2]["skills"]),
        (&json!("writer 2"), &json!(["research"]))
    );
}

#[test]
fn a_name_that_several_teams_have_needs_an_id() {
    let world = with_stored();
    world.write("home/teams/u.yaml", STORED);
    assert_eq!(import(&world, 1, &document(2), &[])["error"]["code"], "ambiguous-team");
    assert_eq!(import(&world, 0, &document(2), &["--id", "u"])["action"], "replaced");
}

#[test]
fn a_document_binds_only_built_in_skills() {
    let world = World::new();
    let mut document = document(2);
    let bindings = [("ledger", "writer"), ("grilling", "nobody"), ("grilling", "team-lead")];
    document["team"]["officialSkills"] =
        bindings.map(|(skill, role)| json!({ "skillId": skill, "roleName": role })).into();
    let imported = import(&world, 0, &document, &[]);
    assert_eq!(imported["team"]["captain"]["skills"], json!(["grilling"]));
    assert_eq!(imported["team"]["members"][0].get("skills"), None);
    assert_eq!(imported["warnings"].as_array().unwrap().len(), 2);
}

#[test]
fn a_team_file_imports_as_it_is_but_widens_no_stored_role() {
    let world = World::new();
    world.write("work/mine.yaml", STORED);
    world.run(&["team", "import", "mine.yaml", "--id", "t"]).exits(0);
    assert_eq!(world.read("home/teams/t.yaml"), STORED);

    let wider = STORED.replace("Old writer.", "New.").replace("[read]", "[read, bash]\n    skills: [ledger]");
    world.write("work/mine.yaml", wider);
    world.run(&["team", "import", "mine.yaml"]).exits(0).says("role \"Writer\" keeps its own tools, skills");
    assert_eq!(world.read("home/teams/t.yaml"), STORED.replace("Old writer.", "New."));
}

#[test]
fn export_leaves_out_what_is_local_and_says_so() {
    let world = World::new();
    world.write("home/subagents/helper.yaml", "description: Helps\npersona: You help.");
    let members =
        "\n  - { name: a, model: ollama/x, tools: [read], skills: [ledger, research] }\n  - { name: b, use: helper }";
    world.team(&format!("{members}\nmetadata: {{ summary: Fine, notes: {} }}", "n".repeat(2001)));
    world.run(&["team", "category", "new", "Private"]).exits(0);
    world.run(&["team", "category", "set", "t", "Private"]).exits(0);

    let exported = world.run(&["team", "export", "t", "-o", "."]).exits(0).says("role \"a\": model, tools");
    exported.says("skill ledger").says("role \"b\": use").says("metadata.notes").says("the category");
    let shared = |name, description, prompt| json!({ "name": name, "description": description, "systemPrompt": prompt, "color": "" });
    let expected = json!({
        "name": "Test team", "description": "", "metadata": { "summary": "Fine" }, "captain": shared("", "", ""),
        "members": [shared("a", "", ""), shared("b", "Helps", "You help.")],
        "officialSkills": [{ "skillId": "research", "roleName": "a" }],
    });
    assert_eq!(world.read("work/Test-team.json").parse::<Value>().unwrap()["team"], expected);
    assert_eq!(
        World::new().json(0, &["team", "import", world.path("work/Test-team.json").to_str().unwrap()])["team"]
            .get("captain"),
        None
    );
}

#[test]
fn every_built_in_team_exports_whole() {
    let world = World::new();
    for id in found(&world, &[]) {
        let exported = world.run(&["team", "export", &id]).exits(0);
        assert!(!exported.stderr.contains("metadata") && !exported.stderr.contains("skill "), "{}", exported.stderr);
        assert_eq!(import(&world, 0, &exported.json(), &["--dry-run"])["action"], "unchanged", "{id}");
    }
}

#[test]
fn a_team_file_updates_a_built_in_team_only_by_its_id() {
    let world = World::new();
    let (shipped, mine) = (team(&world, "research"), "name: Research\nmembers: [{ name: writer, tools: [] }]\n");
    world.write("work/mine.yaml", mine);
    for action in ["created", "unchanged"] {
        let imported = world.json(0, &["team", "import", "mine.yaml"]);
        assert_eq!([&imported["id"], &imported["action"]], ["research-2", action]);
    }
    assert_eq!(world.read("home/teams/research-2.yaml"), mine);
    assert_eq!(team(&world, "research"), shipped);
    assert_eq!(world.json(0, &["team", "import", "mine.yaml", "--id", "research"])["action"], "replaced");
}

#[test]
fn exporting_into_a_folder_creates_it() {
    let world = World::new();
    world.run(&["team", "export", "research", "-o", "out/"]).exits(0);
    assert!(world.read("work/out/Research.json").contains("dsh-agent-team-preset"));
}

#[test]
fn an_import_keeps_what_its_document_cannot_carry() {
    let world = World::new();
    let metadata = format!("{{ notes: {}, quickPrompts: [Go.] }}", "n".repeat(3000));
    world.write("home/teams/t.yaml", STORED.replace("{ summary: Old }", &metadata));
    let before = team(&world, "t");
    world.run(&["team", "export", "t", "--output", "own.json"]).exits(0);
    world.run(&["team", "import", "own.json"]).exits(0);
    assert_eq!(team(&world, "t"), before);

    import(&world, 0, &document(1), &[]);
    assert_eq!(team(&world, "t")["metadata"], before["metadata"]);
}
