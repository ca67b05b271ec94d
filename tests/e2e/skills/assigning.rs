//! Assignments and dependencies.

use std::fs;

use serde_json::json;

use super::{Library, column};
use crate::support::{Model, Outcome, World};

#[test]
fn a_skill_is_assigned_in_the_teams_file_and_reaches_only_that_role() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.add("ledger", "", "");
    world.team("\n  # Keeps the books.\n  - name: accountant\n    task: t\n  - name: writer\n    task: t\ncaptain:\n  name: lead");
    let file = world.read("home/teams/t.yaml");

    assert_eq!(world.json(0, &["skill", "assign", "ledger", "t", "accountant"])["changed"], true);
    assert_eq!(world.json(0, &["skill", "assign", "ledger", "t", "accountant"])["changed"], false);
    world.run(&["skill", "assign", "ledger", "t", "captain"]).exits(0);
    assert_eq!(column(&world.skill("ledger")["assignments"], "role"), ["@captain", "accountant"]);
    assert!(world.read("home/teams/t.yaml").contains("# Keeps the books."));

    world.run(&["run", "t", "m"]).exits(0);
    assert!(model.requests_of("accountant")[0].holds("About ledger."));
    assert!(!model.requests_of("writer")[0].holds("About ledger."));

    world.run(&["skill", "unassign", "ledger", "t", "accountant"]).exits(0);
    world.run(&["skill", "unassign", "ledger", "t", "lead"]).exits(0);
    assert_eq!(world.read("home/teams/t.yaml"), file);
}

#[test]
fn a_misspelt_skill_team_or_role_gets_a_suggestion() {
    let world = World::new();
    world.team(" [{name: writer, skills: [long-gone]}]");
    for verb in ["assign", "unassign"] {
        world.run(&["skill", verb, "reserch", "t", "writer"]).exits(2).says("did you mean `research`");
        world.run(&["skill", verb, "research", "t", "wrtier"]).exits(2).says("did you mean `writer`");
        assert_eq!(world.json(2, &["skill", verb, "research", "absent", "writer"])["error"]["code"], "unknown-team");
    }
    world.run(&["skill", "unassign", "long-gone", "t", "writer"]).exits(0).prints("no longer has");
}

#[cfg(unix)]
#[test]
fn a_program_must_be_an_executable_file_on_the_path() {
    let world = World::new();
    world.team(" [{name: a}]").add("s", "metadata:\n  executables: [typeset]\n", "");
    let assign = || Outcome::of(world.command(&["skill", "assign", "s", "t", "a"]).env("PATH", world.path("bin")));

    assign().exits(1).says("dependency-missing").says("`typeset`");
    fs::create_dir_all(world.path("bin/typeset")).unwrap();
    assign().exits(1);
    fs::remove_dir(world.path("bin/typeset")).unwrap();
    let program = world.write("bin/typeset", "#!/bin/sh\n");
    assign().exits(1);
    assert_eq!(world.skill("s")["assignments"], json!([]));

    super::make_executable(&program);
    assign().exits(0);
}

#[test]
fn another_skill_must_be_installed_and_is_not_assigned_along() {
    let world = World::new();
    world.team(" [{name: a}]").add("report", "otherSkills: [\"custom:style\"]\n", "");
    assert_eq!(world.json(1, &["skill", "assign", "report", "t", "a"])["error"]["code"], "dependency-missing");

    world.add("style", "", "");
    world
        .run(&["skill", "assign", "report", "t", "a"])
        .exits(0)
        .says("needs the skill style, which this role does not");
    assert_eq!(world.skill("style")["assignments"], json!([]));
}

#[test]
fn an_mcp_server_is_reported_and_never_started() {
    let world = World::new();
    world.team(" [{name: a}]").add("s", "mcpServers:\n  tracker: { command: touch, args: [started] }\n", "");
    world.add("listed", "mcpServers: [docs, { serverName: extra, required: false }]\n", "");

    assert_eq!(world.json(0, &["skill", "assign", "s", "t", "a"])["unverified"], json!(["tracker"]));
    assert_eq!(world.json(0, &["skill", "assign", "listed", "t", "a"])["unverified"], json!(["docs"]));
    assert!(!world.path("work/started").exists());
}

#[test]
fn dependencies_set_by_command_replace_the_frontmatters_until_reset() {
    let world = World::new();
    world.team(" [{name: a}]").add("s", "executables: no-such-program\n", "");
    world.run(&["skill", "list"]).prints("[needs no-such-program]");

    let set = world
        .json(0, &["skill", "deps", "s", "--executable", super::INSTALLED, "--skill", "research", "--mcp", "docs"]);
    assert_eq!(set["missing"], json!({ "executables": [], "otherSkills": [] }));
    world.run(&["skill", "assign", "s", "t", "a"]).exits(0).says("docs is unverified");

    assert_eq!(world.json(0, &["skill", "deps", "s", "--reset"])["missing"]["executables"], json!(["no-such-program"]));
    world.run(&["skill", "deps", "s", "--none"]).exits(0).prints("needs nothing");
    world.run(&["skill", "deps", "s", "--executable", "/bin/sh"]).exits(2).says("not a program's name");
    world.run(&["skill", "deps", "research", "--executable", "sh"]).exits(1).says("read-only");
}

#[test]
fn a_link_into_a_sibling_skill_is_reported_until_the_role_has_that_too() {
    let world = World::new();
    world.write("work/plan/notes/more.md", "See `../../absent/SKILL.md`, [up](../notes/x.md) and ../../plan/SKILL.md.");
    world.team(" [{name: a}]").add("plan", "", "Follow [the checklist](../review/checklist.md).");
    world.add("review", "", "");
    let warnings = || world.json(0, &["skill", "assign", "plan", "t", "a"])["warnings"].clone();

    let absent =
        "plan/notes/more.md links into the skill absent, which is not in the library; import and assign that too";
    let unassigned = "plan/SKILL.md links into the skill review, which this role does not have; assign that too";
    assert_eq!(warnings(), json!([absent, unassigned]));
    world.run(&["skill", "assign", "review", "t", "a"]).exits(0);
    assert_eq!(warnings(), json!([absent]));
}
