//! A library that cannot be read is not an empty one.

use std::fs;

use super::Library;
use crate::support::{Model, World, statuses};

const TEAM: &str = "\n  - name: a\n    task: t\n    skills:\n      - research\n      - ledger";

#[test]
fn a_role_with_an_unknown_skill_is_refused_at_its_line() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(TEAM).add("ledgers", "", "");
    world.run(&["run", "t", "m"]).exits(2).says("teams/t.yaml:7: role \"a\"").says("did you mean `ledgers`");
    assert!(model.requests().is_empty());

    world.add("ledger", "", "");
    world.run(&["run", "t", "m"]).exits(0);
}

#[test]
fn a_damaged_registry_stops_only_what_needs_skills_and_is_not_overwritten() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(TEAM).add("ledger", "", "");
    world.write("home/teams/plain.yaml", "name: Plain\nmembers: [{name: b, task: t}]");
    let registry = world.path("home/skills/registry.json");

    for (damage, reason) in
        [(Some("{\"version\": 1, \"ski"), "EOF"), (Some("{\"version\": 2}"), "has version 2"), (None, "No such file")]
    {
        damage.map_or_else(|| fs::remove_file(&registry), |text| fs::write(&registry, text)).unwrap();
        for args in [&["skill", "list"][..], &["skill", "import", "ledger"], &["skill", "prune"], &["run", "t", "m"]] {
            world.run(args).exits(1).says("the skill library cannot be read").says(reason);
        }
        assert_eq!((fs::read_to_string(&registry).ok().as_deref(), world.stored_versions()), (damage, 1));
    }
    world.run(&["run", "plain", "m"]).exits(0);
    assert_eq!(model.roles(), ["b"]);

    fs::rename(world.path("home/skills"), world.path("work/aside")).unwrap();
    world.run(&["skill", "import", "aside/versions"]).exits(0);
    world.run(&["run", "t", "m"]).exits(0);
}

#[test]
fn a_changed_version_is_refused_until_it_is_imported_again() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(TEAM).add("ledger", "", "");
    let (version, elsewhere) = (world.version("ledger"), world.path("elsewhere"));
    let damages: [(&dyn Fn() -> std::io::Result<()>, &str); 3] = [
        (&|| fs::write(version.join("extra.md"), ""), "no longer match their digest"),
        (&|| fs::hard_link(version.join("SKILL.md"), &elsewhere), "SKILL.md is a hard link"),
        (&|| fs::remove_dir_all(&version), "No such file"),
    ];
    for (damage, reason) in damages {
        damage().unwrap();
        world.run(&["run", "t", "m"]).exits(1).says("teams/t.yaml:7").says(reason);
        world.run(&["skill", "assign", "ledger", "t", "a"]).exits(1).says(reason);
        assert_eq!(world.skill("ledger")["damage"]["code"], "skill-damaged");
        world.run(&["skill", "import", "ledger"]).exits(0);
    }
    assert!(model.requests().is_empty());
    world.run(&["run", "t", "m"]).exits(0);
}

#[test]
fn a_built_in_skill_is_written_when_a_role_needs_it_and_mends_itself() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, skills: [research]}]").run(&["team", "check", "t"]).exits(0);
    let file = world.version("research").join("SKILL.md");
    assert_eq!(world.stored_versions(), 0);

    world.run(&["run", "t", "m"]).exits(0);
    let text = fs::read(&file).unwrap();
    fs::write(&file, "changed").unwrap();
    world.run(&["run", "t", "m"]).exits(0);
    assert_eq!(fs::read(&file).unwrap(), text);
}

#[test]
fn a_damaged_skill_stops_only_the_roles_that_still_need_it() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.add("ledger", "", "");
    world.team(
        " [{name: a, task: t, skills: [ledger]}, {name: b, task: t}, {name: c, task: t, needs: a, approval: true}]",
    );
    let damage = || fs::write(world.version("ledger").join("extra.md"), "").unwrap();
    damage();
    let outcome = world.run(&["run", "t", "m", "--json"]).exits(1).says("role \"a\" will fail");
    assert_eq!(statuses(&outcome.json()), ["failed", "completed", "blocked"]);
    world.run(&["skill", "import", "ledger"]).exits(0);
    world.run(&["resume", &world.run_id()]).exits(3);
    damage();
    world.run(&["resume", &world.run_id(), "--approve", "c"]).exits(0);
    assert_eq!(model.roles(), ["b", "a", "c"]);
}

#[test]
fn the_bytecode_that_a_script_leaves_is_removed() {
    let world = World::with(&[&Model::echo()]);
    world.team(" [{name: a, task: t, skills: [ledger], approval: true}]").add("ledger", "", "");
    let left = world.version("ledger").join("scripts/__pycache__/sums.cpython-312.pyc");
    world.write(left.to_str().unwrap(), "code");
    world.run(&["run", "t", "m"]).exits(3);
    assert!(!left.exists());
    world.write(left.to_str().unwrap(), "code");
    world.run(&["resume", &world.run_id(), "--approve", "a"]).exits(0);
    assert!(!left.exists());
}

#[test]
fn a_program_that_a_skill_needs_is_looked_for_when_a_run_starts() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(TEAM).add("ledger", &format!("executables: [{}, no-such-program]\n", super::INSTALLED), "");
    let with_shell = ["run", "t", "m", "--allow", "unconfined-shell"];
    world.run(&with_shell).exits(1).says("teams/t.yaml:7").says("ledger needs no-such-program, which the PATH lacks");
    assert!(model.requests().is_empty());
    world.run(&["run", "t", "m"]).exits(0).says("ledger needs no-such-program");
}
