//! `teamcell audit`

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{import_skill, run};
use crate::support::{Model, Outcome, World, fits, system::set_mode};

const TEAM: &str = "
  - { name: accountant, task: Count., tools: [], skills: [ledger], fallback: [A/small] }
  - { name: writer, task: Write., tools: [read, write, bash], writes: [docs/api] }";

fn office(model: &Model) -> World {
    let world = World::with(&[model]);
    import_skill(&world, "ledger", "payroll");
    world.team(TEAM);
    world
}

/// The strict schema for auditors, and the contract's.
fn fits_schema(manifest: &Value) -> Result<(), String> {
    let mut contract: Value = serde_json::from_str(include_str!("../../../wit/schema/teamcell.json")).unwrap();
    contract["$ref"] = json!("#/$defs/Manifest");
    fits(&contract, manifest)?;
    fits(&serde_json::from_str(include_str!("../../../docs/schemas/manifest.schema.json")).unwrap(), manifest)
}

fn mounts(role: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    role["mounts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", text(&it["access"]), text(&it["path"])))
        .collect()
}

#[test]
fn the_manifest_shows_the_component_and_each_grant_and_fits_its_schema() {
    let model = Model::echo();
    let world = office(&model);
    let mut manifest = world.json(0, &["audit", "t", "--allow", "write"]);

    world.json(0, &["component", "teamcell.wasm"]);
    let component = std::fs::read(world.path("work/teamcell.wasm")).unwrap();
    assert_eq!(manifest["component"]["sha256"], format!("{:x}", Sha256::digest(component)));
    let imports = manifest["component"]["imports"].to_string();
    assert!(imports.contains("wasi:filesystem/types") && !imports.contains("sockets") && !imports.contains("http"));
    let (accountant, writer) = (&manifest["roles"][0], &manifest["roles"][1]);
    assert_eq!(mounts(accountant), ["read /skills/ledger"]);
    assert_eq!(
        accountant["routes"][1],
        json!({ "route": "A/small", "endpoint": format!("{}/chat/completions", model.url) })
    );
    assert_eq!(mounts(writer), ["read /workspace", "write /workspace/docs/api"]);
    assert_eq!(writer["tools"], json!(["read", "write"]));
    assert_eq!(mounts(&world.json(0, &["audit", "t"])["roles"][1]), ["read /workspace"]);

    let digest = accountant["mounts"][0]["digest"].as_str().unwrap();
    world.run(&["audit", "t"]).exits(0).prints(&format!("/skills/ledger ({digest})")).prints("Not confined");
    assert!(model.requests().is_empty() && !world.path("work/docs").exists());

    assert_eq!(fits_schema(&manifest), Ok(()));
    manifest["roles"][1]["mounts"][0]["access"] = json!("execute");
    assert!(fits_schema(&manifest).is_err());
}

#[test]
fn a_team_can_be_audited_with_no_model_configured() {
    let manifest = World::new().json(0, &["audit", "engineering"]);
    assert_eq!(fits_schema(&manifest), Ok(()));
    assert_eq!(manifest["roles"][0]["routes"], json!([]));
}

#[test]
fn a_runs_journal_records_the_manifest_that_audit_prints() {
    let world = office(&Model::echo());
    let flags = ["--allow", "write,shell"];
    Outcome::of(&mut run(&world, &flags)).exits(0);
    assert_eq!(world.journal()[0]["manifest"], world.json(0, &[&["audit", "t"][..], &flags].concat()));
}

#[test]
fn verify_tries_what_is_allowed_and_what_is_not_and_leaves_nothing_behind() {
    let world = office(&Model::echo());
    let report = world.json(0, &["audit", "t", "--allow", "write,shell", "--verify"]);
    assert_eq!(fits_schema(&report), Ok(()));

    let checks = report["verification"]["checks"].as_array().unwrap();
    let outcome = |role: &str, through: &str, action: &str, target: &str| {
        let is = |it: &&Value| {
            it["role"] == role && it["through"] == through && it["action"] == action && it["target"] == target
        };
        checks.iter().find(is).unwrap_or_else(|| panic!("{role} did not {action} {target}"))["succeeded"] == true
    };
    assert!(
        outcome("accountant", "cell", "read", "/skills/ledger") && !outcome("writer", "cell", "read", "/skills/ledger")
    );
    assert!(
        !outcome("accountant", "cell", "write", "/skills/ledger")
            && !outcome("accountant", "cell", "read", "/workspace")
    );
    assert!(
        outcome("writer", "cell", "write", "/workspace/docs/api") && !outcome("writer", "cell", "write", "/workspace")
    );
    assert!(!outcome("writer", "cell", "read", "/workspace/../home"));
    if cfg!(target_os = "linux") {
        assert!(outcome("writer", "shell", "write", world.path("work/docs/api").to_str().unwrap()));
        assert!(!outcome("writer", "shell", "read", report["roles"][0]["mounts"][0]["real"].as_str().unwrap()));
    }
    assert_eq!(fs::read_dir(world.path("work")).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn verify_fails_when_a_grant_does_not_hold() {
    // With a `printenv` that always succeeds, the shell seems to have every variable.
    let world = office(&Model::echo());
    set_mode(&world.write("bin/printenv", "#!/bin/sh\n"), 0o755);
    let mut command = world.command(&["audit", "t", "--allow", "shell", "--allow-read", "../bin", "--verify"]);
    Outcome::of(&mut command).exits(0).prints("all as the manifest says");
    Outcome::of(command.env("PATH", world.path("bin"))).exits(1).prints("writer's shell could see");
}

#[test]
fn against_fails_on_a_widening_and_passes_on_the_same_or_less() {
    let world = office(&Model::echo());
    world.write("saved.json", world.run(&["audit", "t", "--allow", "write", "--json"]).exits(0).stdout);
    let against = |flags: &[&str]| world.run(&[&["audit", "t", "--against", "../saved.json"], flags].concat());

    against(&["--allow", "write"]).exits(0);
    against(&[]).exits(0);
    against(&["--allow", "write,unconfined-shell"]).exits(1).prints("role writer gains the tool bash");
    world.team(&TEAM.replace("docs/api] ", "docs], skills: [ledger] "));
    let widened = against(&["--allow", "write", "--json"]).exits(1).json();
    assert_eq!(
        widened["widenings"],
        json!([
            "role writer gains the tool skill",
            "role writer can now write /workspace/docs",
            "role writer can now read /skills/ledger"
        ])
    );
    assert_eq!(fits_schema(&widened), Ok(()));

    world.write("saved.json", "{}");
    against(&[]).exits(2).says("saved.json").says("teamcell audit TEAM --json");
}
