//! A workspace's own teams, skills, subagents and instructions.

use std::os::unix::fs::symlink;

use serde_json::json;

use super::{ALL, bash, has, make_pipe, results, run};
use crate::support::{Model, Reply, World, system::set_mode};

const TEAM: &str = "name: Own\nmembers: [{name: solo, task: t, skills: [house]}]\n";

fn project(world: &World) {
    world.write("work/.teamcell/teams/t.yaml", TEAM);
    world.write("work/.teamcell/skills/house/SKILL.md", "---\nname: house\ndescription: Rules.\n---\nUse tabs.\n");
}

#[test]
fn init_makes_a_team_that_runs_and_keeps_one_that_is_there() {
    let model = Model::start(|request| match request.role() {
        "reviewer" => Reply::verdict("pass", "Fine."),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);

    world.run(&["init"]).exits(0).prints("Created .teamcell/teams/project.yaml");

    assert_eq!(world.json(0, &["run", "project", "m"])["status"], "completed");
    world.write("work/.teamcell/teams/project.yaml", TEAM);
    world.run(&["init"]).exits(0).prints("Kept");
    assert_eq!(world.read("work/.teamcell/teams/project.yaml"), TEAM);
}

#[test]
fn a_projects_skill_is_pinned_with_its_script_and_marked_in_the_manifest() {
    let world = World::new();
    project(&world);
    let script = world.write("work/.teamcell/skills/house/lint", "#!/bin/sh\necho linted\n");
    set_mode(&script, 0o755);
    let calls =
        || [bash("sed -i s/tabs/spaces/ .teamcell/skills/house/SKILL.md"), ("skill", json!({ "name": "house" }))];

    has(&results(&world, &mut run(&world, &ALL), calls())[1], "Use tabs");
    has(&results(&world, &mut run(&world, &ALL), calls())[1], "Use spaces");

    let manifest = world.json(0, &["audit", "t"]);
    has(&manifest["notConfined"].to_string(), "project-skills");
    let pinned = manifest["roles"][0]["mounts"][1]["real"].as_str().unwrap();
    assert_eq!(results(&world, &mut run(&world, &ALL), [bash(format!("{pinned}/lint"))]), ["linted\n"]);
}

#[test]
fn the_homes_names_and_the_built_in_ones_win_with_a_warning() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    project(&world);
    world.write("work/.teamcell/teams/research.yaml", TEAM);
    world.team(" [{name: mine, task: t}]");

    world.run(&["run", "t", "m"]).exits(0).says(".teamcell/teams/t.yaml is not used");

    assert_eq!(model.roles(), ["mine"]);
    assert_ne!(world.json(0, &["audit", "research"])["roles"][0]["name"], "solo");
}

#[test]
fn a_projects_subagent_takes_a_task() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.write("work/.teamcell/subagents/scout.yaml", "description: Looks around.\npersona: You scout.\n");

    world.run(&["delegate", "scout", "Look."]).exits(0);

    has(&model.requests()[0].body.to_string(), "You scout.");
}

#[test]
fn a_cloned_repository_grants_nothing_and_no_link_or_pipe_is_read() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    project(&world);
    world.write("work/.teamcell/config.yaml", "workspaces: { .: { allow: [write, shell] } }\n");
    let secret = world.write("outside/secret.yaml", "name: hidden\nmembers: [{name: a, task: t}]\n");
    for link in ["AGENTS.md", ".teamcell/teams/linked.yaml"] {
        symlink(&secret, world.path("work").join(link)).unwrap();
    }
    make_pipe(&world.path("work/.teamcell/teams/pipe.yaml"));

    world.run(&["run", "t", "m"]).exits(0).says("a project sets no grant").says("a link that leaves the workspace");

    let request = &model.requests()[0];
    assert!(!request.body.to_string().contains("hidden") && !request.tools().contains(&"write"));
    world.run(&["run", "linked", "m"]).exits(2).says("a link that leaves the workspace");
    world.run(&["run", "pipe", "m"]).exits(2).says("not a regular file");
    symlink(&secret, world.path("work/.teamcell/skills/house/notes")).unwrap();
    world.run(&["run", "t", "m"]).exits(2).says("a link that leaves the workspace");
}

#[test]
fn agents_md_or_else_claude_md_reaches_each_role_that_has_the_workspace() {
    let told = |files: &[(&str, &str)], keys: &str| {
        let model = Model::echo();
        let world = World::with(&[&model]);
        for (name, text) in files {
            world.write(&format!("work/{name}"), text);
        }
        world.team(&format!(" [{{name: a, task: t}}, {{name: b, task: t, tools: []}}]\n{keys}"));
        world.run(&["run", "t", "m"]).exits(0);
        let rules = |role| ["rule A", "rule C"].map(|rule| model.requests_of(role)[0].body.to_string().contains(rule));
        assert_eq!(rules("b"), [false, false]);
        rules("a")
    };
    let both = [("AGENTS.md", "\u{FEFF}rule A\r\n"), ("CLAUDE.md", "rule C")];

    assert_eq!(told(&both, ""), [true, false]);
    assert_eq!(told(&both[1..], ""), [false, true]);
    assert_eq!(told(&both, "projectInstructions: false"), [false, false]);
}
