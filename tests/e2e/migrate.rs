//! `teamcell migrate`, on Harness homes laid out as the four plugins write them.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use teamcell_host::is_executable;

use crate::support::{Model, World, system};

const SECRET: &str = "sk-never-leaves-harness";
const SKILLS: &str = "user/.dsh/agent-team-presets/team-skills";

const WEB_PATCH: &str = r##"
- id: sandbox-policy
  disabled: !!js process.platform === 'win32'
  config:
    token: sk-never-leaves-harness
    root: !env ROOT
- id: agent-team-presets
  config:
    freshProvider: spawn
    forkProvider: remote
    seededDefaults: [builtin-audit, builtin-planning]
    teams:
      - id: team-1
        name: 报告小组
        description: Writes reports.
        metadata: { summary: Two passes., tags: [docs] }
        officialSkills: [{ skillId: grilling, roleName: boss }, { skillId: research, roleName: boss }]
        captain: { name: boss, description: Leads., systemPrompt: You lead., color: "#4c8dff", tools: [], provider: old }
        members:
          - { id: u-1, name: writer, description: Writes., systemPrompt: "Keep {{x}}.", color: "", provider: A,
              model: vendor/small, reasoningEffort: high, tools: [read, write, send_message, subagent] }
          - { id: u-2, name: 审核员, description: Checks., systemPrompt: You check., color: "", provider: "", model: "",
              reasoningEffort: "", toolMode: custom, tools: [] }
          - { id: captain, name: captain, description: Not the captain., systemPrompt: "", color: "", provider: A,
              toolMode: all, tools: [read] }
      - id: builtin-audit
        name: My audit
        captain: { name: captain, systemPrompt: Edited by me. }
        members: [{ name: vulnerability-expert, systemPrompt: Mine too., provider: A, model: sharp }]
      - { id: team-9, name: !!js process.env.TEAM }
    categories: [{ id: c2, name: Later, order: 2 }, { id: c1, name: 文档, order: 1 }]
    teamCategories: [{ teamId: team-1, categoryId: c1 }]
    selections: [{ sessionId: s-1, teamId: team-1 }, { sessionId: s-2, teamId: team-1, roleId: u-1 }]
- insert:
    - id: models
      name: dsh-team-models
      config: { overrides: [{ member: writer, model: A/seeded }, { member: captain, model: A/from-config }] }
"##;

/// Stores a skill as the plugin does, and returns its row of the registry.
fn asset(world: &World, root: &str, name: &str, others: &[&str]) -> Value {
    let (id, instructions) =
        (format!("custom:{name}"), format!("---\nname: {name}\ndescription: About {name}.\n---\n"));
    let folder: String = id.bytes().map(|byte| format!("{byte:02x}")).collect();
    let files = [("SKILL.md", &*instructions), ("bin/run.sh", "#!/bin/sh\n")].map(|(path, text)| {
        let file = world.write(&format!("{root}/assets/~{folder}/17-a/{path}"), text);
        system::set_mode(&file, if path == "SKILL.md" { 0o644 } else { 0o755 });
        json!({ "path": path, "size": text.len(), "sha256": format!("{:x}", Sha256::digest(text)), "text": true })
    });
    let dependencies = json!({ "executables": ["sh"], "otherSkills": others, "mcpServers": [] });
    json!({ "id": id, "skillId": name, "origin": "custom", "version": "17-a", "files": files, "dependencies": dependencies })
}

fn library(world: &World, root: &str) {
    let assets = [asset(world, root, "report", &["custom:style"]), asset(world, root, "style", &[])];
    world.write(&format!("{root}/registry.json"), json!({ "version": 1, "assets": assets }).to_string());
    let bind = |role: &str, asset: &str| json!({ "teamId": "team-1", "roleId": role, "assetId": asset });
    let mut bindings = vec![bind("u-1", "custom:report"), bind("u-1", "custom:style"), bind("u-2", "builtin:gone")];
    bindings.push(json!({ "teamId": "team-1", "roleId": "captain", "assetId": "custom:style", "captain": false }));
    let seeded = [r#"["team-1","captain","builtin:grilling"]"#];
    world.write(
        &format!("{root}/bindings.json"),
        json!({ "version": 1, "bindings": bindings, "seeded": seeded }).to_string(),
    );
    world.write(&format!("{root}/inbox/draft/SKILL.md"), "not scanned yet");
}

fn harness(model: &Model) -> World {
    let world = World::with(&[model]);
    let write = |path: &str, text: &str| drop(world.write(&format!("user/.dsh/{path}"), text));
    write(".credentials.yaml", &format!("description: {SECRET}"));
    write("profiles/web/cordis.patch.yml", WEB_PATCH);
    write("subagents/reader.yaml", "# Mine.\ndescription: Reads.\nprovider: A\nmodel: shared\npersona: You read.\n");
    write("subagents/broken.yaml", "description: [");
    write("subagents/_profiles/web/reader.yaml", "model: of-web\n");
    write("subagents/_profiles/headless/reader.yaml", "inherit: true\n");
    let slots = "[{ slot: facts, role: reader, assignment: List facts. }, { slot: gaps, role: old }]";
    write("subagents/_groups/survey.yaml", &format!("description: d\ninstructions: Cite.\nmembers: {slots}\n"));
    write(
        "settings.yaml",
        "subagent-library:\n  entries:\n    old: { description: Legacy. }\n    reader: { description: Stale. }\n",
    );
    let route = |model: &str| json!({ "provider": "A", "model": model });
    let overrides = json!({ "writer": route("set"), "member-2": route("second"), "nobody": route("x") });
    write(
        "storages/team-models/state.json",
        &json!({ "version": 1, "defaultModel": route("usual"), "overrides": overrides }).to_string(),
    );
    library(&world, SKILLS);
    world
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() })
        .collect()
}

fn team(world: &World, id: &str) -> Value {
    teamcell_yaml::parse(&world.read(&format!("home/teams/{id}.yaml"))).unwrap()
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

#[test]
fn teams_come_with_their_routes_policies_skills_categories_and_overrides() {
    let world = harness(&Model::echo());
    world.run(&["migrate"]).exits(0).says("of \"captain\" is left out: a route needs both");
    let expected = json!({
        "version": 1, "name": "报告小组", "description": "Writes reports.",
        "metadata": { "summary": "Two passes.", "tags": ["docs"] },
        "captain": { "name": "boss", "description": "Leads.", "color": "#4c8dff", "prompt": "You lead.", "skills": ["research"] },
        "members": [
            { "name": "writer", "description": "Writes.", "prompt": "Keep {{x}}.", "model": "A/vendor/small$high",
              "tools": ["read", "write"], "skills": ["report", "style"] },
            { "name": "审核员", "description": "Checks.", "prompt": "You check.", "tools": [] },
            { "name": "captain", "description": "Not the captain.", "skills": ["style"] },
        ],
    });
    assert_eq!(team(&world, "team-1"), expected);

    let table = world.json(0, &["model", "list", "team-1"]);
    let routes: Vec<&Value> = table["roles"].as_array().unwrap().iter().map(|role| &role["route"]).collect();
    assert_eq!(routes, ["A/usual", "A/set", "A/second", "A/from-config"]);
    let listing = world.json(0, &["team", "list", "--category", "文档"]);
    assert_eq!(names(&listing["teams"]), ["报告小组"]);
    assert!(world.read("home/state/selections.json").contains(r#"{"conversation":"s-1","team":"team-1"}"#));

    let skill = world.json(0, &["skill", "show", "report"]);
    assert_eq!(skill["dependencies"]["otherSkills"], json!(["style"]));
    let is_program = |file: &str| {
        let path = world.path(&format!("home/skills/versions/{}/{file}", skill["digest"].as_str().unwrap()));
        is_executable(&fs::metadata(path).unwrap())
    };
    assert_eq!([is_program("bin/run.sh"), is_program("SKILL.md")], [cfg!(unix), false]);
}

#[test]
fn a_built_in_team_keeps_the_users_edits_and_stays_read_only_and_a_deleted_one_stays_deleted() {
    let world = harness(&Model::echo());
    world.run(&["migrate"]).exits(0);
    let audit = team(&world, "builtin-audit");
    assert_eq!([&audit["name"], &audit["captain"]["prompt"]], ["My audit", "Edited by me."]);
    assert_eq!(names(&audit["members"]), ["vulnerability-expert"]);
    assert_eq!(audit["members"][0]["tools"], json!(["read", "glob", "grep"]));
    world.run(&["team", "show", "builtin-planning"]).exits(2).says("was deleted");
    world.run(&["team", "show", "builtin-standard"]).exits(0);
}

#[test]
fn a_group_runs_as_a_team_on_the_roster_with_the_profiles_routes() {
    let model = Model::echo();
    let world = harness(&model);
    world.run(&["migrate"]).exits(0);
    assert!(world.read("home/subagents/reader.yaml").starts_with("# Mine.\n"));
    world.run(&["run", "survey", "Look."]).exits(0);
    let facts = &model.requests_of("facts")[0];
    assert!(facts.system().contains("You read.") && facts.prompt().contains("Cite.\n\nList facts."));
    assert_eq!((facts.model(), model.requests().len()), ("of-web", 2));
}

#[test]
fn the_report_names_what_was_left_behind_and_no_secret_comes_along() {
    let world = harness(&Model::echo());
    let outcome = world.run(&["migrate", "--json"]).exits(0);
    let expected = [
        "agent-team-presets.forkProvider in profiles/web/cordis.patch.yml",
        "subagents/broken.yaml",
        "subagent-library.entries.reader in settings.yaml",
        "subagents/_profiles/headless/reader.yaml",
        "team-skills/inbox/draft",
        "team-9",
        "s-2",
        "builtin:gone for u-2 of team-1",
        "nobody",
    ];
    assert_eq!(names(&outcome.json()["leftBehind"]), expected);
    let written = files(&world.path("home")).into_values().map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(written.chain([outcome.stdout, outcome.stderr]).all(|text| !text.contains(SECRET)));
}

#[test]
fn a_dry_run_reports_the_same_and_a_second_run_changes_nothing_even_after_edits() {
    let world = harness(&Model::echo());
    let source = files(&world.path("user"));
    let mut dry = world.json(0, &["migrate", "--dry-run"]);
    assert!(files(&world.path("home")).keys().all(|path| path.ends_with("config.yaml") || path.ends_with("lock")));
    dry["dryRun"] = false.into();
    assert_eq!(world.json(0, &["migrate"]), dry);

    world.write("home/teams/team-1.yaml", "name: Mine now\nmembers: [{ name: writer }]\n");
    world.run(&["roster", "delete", "old"]).exits(0);
    world.run(&["model", "reset", "team-1"]).exits(0);
    world.run(&["skill", "remove", "report"]).exits(0);
    world.run(&["team", "restore", "builtin-planning"]).exits(0);
    let edited = files(&world.path("home"));
    world.run(&["migrate"]).exits(0).prints("0 brought over");
    assert_eq!(files(&world.path("home")), edited);
    assert_eq!(files(&world.path("user")), source);
}

#[test]
fn what_is_here_already_stays_and_its_namesake_comes_beside_it() {
    let world = harness(&Model::echo());
    world.write("home/teams/team-1.yaml", "name: Here first\n");
    world.write("home/subagents/reader.yaml", "description: Here first");
    world.write("work/style/SKILL.md", "---\nname: style\ndescription: Here first.\n---\n");
    world.run(&["skill", "import", "style"]).exits(0);
    let other = "- id: agent-team-presets\n  config: { teams: [{ id: team-1, name: Headless }] }\n";
    world.write("user/.dsh/profiles/headless/cordis.patch.yml", other);

    world.run(&["migrate"]).exits(0);
    let named = ["team-1", "team-1-2", "team-1-3"].map(|id| team(&world, id)["name"].take());
    assert_eq!(named, ["Here first", "报告小组", "Headless"]);
    assert_eq!(team(&world, "team-1-2")["members"][0]["skills"], json!(["report", "style-2"]));
    assert_eq!(world.json(0, &["skill", "show", "report"])["dependencies"]["otherSkills"], json!(["style-2"]));
    assert_eq!(team(&world, "survey")["members"][0]["use"], "reader-2");
    assert_eq!(world.read("home/subagents/reader.yaml"), "description: Here first");
}

#[test]
fn moved_folders_are_named_and_come_with_a_later_run() {
    let world = World::new();
    let patch = WEB_PATCH.replace("forkProvider: remote", "skillRoot: /srv/skills")
        + "- id: subagent-library\n  config: { entriesDir: !!js dshHomePath('mine') }\n";
    world.write("work/dsh/profiles/web/cordis.patch.yml", format!("\u{feff}{}", patch.replace('\n', "\r\n")));
    world.write("work/entries/moved.yaml", "description: d");
    library(&world, "work/skills");
    let first = world.run(&["migrate", "dsh"]).exits(0).says("unknown provider \"A\"");
    first.prints("/srv/skills; name it with --skill-root").prints("--entries-dir");

    world.run(&["migrate", "dsh", "--entries-dir", "entries", "--skill-root", "skills"]).exits(0);
    assert_eq!(team(&world, "team-1")["members"][0]["skills"], json!(["report", "style"]));
    world.run(&["roster", "show", "moved"]).exits(0);
    world.run(&["migrate", "dsh", "--profile", "wbe"]).exits(2).says("did you mean `web`");
    world.run(&["migrate", "nowhere"]).exits(2).says("nowhere");
}

#[test]
fn the_settings_that_harness_has_set_aside_are_found() {
    let world = harness(&Model::echo());
    fs::rename(world.path("user/.dsh/settings.yaml"), world.path("user/.dsh/settings.yaml.imported")).unwrap();
    world.run(&["migrate"]).exits(0);
    assert!(world.read("home/subagents/old.yaml").contains("Legacy."));
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_as_the_first_skill_arrives_loses_no_executable_bit() {
    use std::mem::MaybeUninit;

    use rustix::fs::inotify;

    let world = harness(&Model::echo());
    world.run(&["skill", "list"]).exits(0);
    let watcher = inotify::init(inotify::CreateFlags::CLOEXEC).unwrap();
    inotify::add_watch(&watcher, world.path("home/skills"), inotify::WatchFlags::MOVED_TO).unwrap();
    let mut migration = world.spawn(&["migrate"]);
    while !fs::read_to_string(world.path("home/skills/registry.json")).is_ok_and(|text| text.contains("report")) {
        inotify::Reader::new(&watcher, &mut [MaybeUninit::uninit(); 4096]).next().unwrap();
    }
    migration.kill().unwrap();
    migration.wait().unwrap();

    let digest = world.json(0, &["skill", "show", "report"])["digest"].take();
    let script = world.path(&format!("home/skills/versions/{}/bin/run.sh", digest.as_str().unwrap()));
    assert!(is_executable(&fs::metadata(script).unwrap()));
}
