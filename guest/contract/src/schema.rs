//! Generates `wit/schema/teamcell.json`, and checks that it is current and that the WIT names its types.

use std::{env, fs, path::Path};

use schemars::{Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Map, Value, json};

use crate::*;

/// The named types and all that they hold, and the names of the first.
macro_rules! definitions {
    ($settings:expr; $($document:ty),* $(,)?) => {{
        let mut generator = $settings.into_generator();
        $(generator.subschema_for::<$document>();)*
        (generator.take_definitions(true), [$(stringify!($document)),*])
    }};
}

/// What the component writes is described as it is written, so that a key which is always there is `required`. What
/// hosts write is described as it is read, so that a key with a default is not.
fn definitions() -> Map<String, Value> {
    let written = SchemaSettings::draft2020_12().for_serialize().with_transform(RecursiveTransform(absent_is_not_null));
    let (mut all, _) = definitions!(written;
        Account, Answer, Assigned, ChangedSkill, Checked, Effect, ExportedTeam, Grants, Head, ImportedSkills,
        ImportedSubagents, ImportedTeam, Lead, Line, LogEntry, Manifest, MigrationReport, Order, Prepared, Preset, Rehearsal, Removal,
        Restored, Retold, RoleRoutes, Roster, RouteTable, RouterStep, RunSummary, Seats, ShownEntry, SkillDetail, SkillListing,
        Snapshot, Start, Request, Subagent, SubagentFile, TeamListing, TeamText, Teammate, ToolHints, View, Operation, Task,
    );
    let (read, requests) = definitions!(SchemaSettings::draft2020_12().for_deserialize();
        AccountEntry, Caller, CheckTeam, Command, Event, Failure, ImportSkills, ImportSubagents, ImportTeam, MigrateOptions,
        PrepareRequest, Provider, Query, ReportOptions, RestoreTeam, Review, RoutedTeam, RouterEvent, RunFacts, SaveTeam, Settings, TeamQuery, Terms, ViewOptions, WorkDone,
    );
    for (name, definition) in read {
        if requests.contains(&name.as_str()) || !all.contains_key(&name) {
            all.insert(name, definition);
        }
    }
    all.sort_keys();
    all
}

/// schemars leaves out the tag of a struct.
pub fn head(schema: &mut Schema) {
    schema.as_object_mut().unwrap()["properties"]["type"] = json!({ "type": "string", "const": "team/start" });
}

/// A key that the component may leave out is left out in place of being null.
fn absent_is_not_null(object: &mut Schema) {
    let required = object.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(keys)) = object.get_mut("properties") else { return };
    for (_, key) in keys.iter_mut().filter(|(name, _)| !required.contains(&json!(name))) {
        if key["type"][1] == "null" {
            key["type"] = key["type"][0].take();
        } else if key["anyOf"][1]["type"] == "null" {
            key["$ref"] = key.as_object_mut().unwrap().remove("anyOf").unwrap()[0]["$ref"].take();
        }
    }
}

fn wit() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../wit"))
}

#[test]
fn the_schema_is_current() {
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "teamcell",
        "description": "The JSON documents of the WIT. scripts/generate makes this from guest/contract. Objects may gain keys.",
        "$defs": definitions(),
    });
    let (file, text) = (wit().join("schema/teamcell.json"), format!("{schema:#}\n"));
    if env::var_os("TEAMCELL_GENERATE").is_some() {
        fs::write(&file, &text).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == text, "wit/schema is stale; run scripts/generate");
}

#[test]
fn every_function_that_passes_json_names_documents_that_exist() {
    let (definitions, mut functions) = (definitions(), 0);
    for file in fs::read_dir(wit()).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        for item in fs::read_to_string(file).unwrap().split(";\n") {
            let quoted = item.split('`').skip(1).step_by(2).map(|name| name.split('.').next().unwrap());
            let is_type = |name: &&str| {
                name.starts_with(char::is_uppercase) && name.chars().nth(1).is_some_and(char::is_lowercase)
            };
            let types: Vec<&str> = quoted.filter(is_type).filter(|name| !name.contains('-')).collect();
            assert!(types.iter().all(|name| definitions.contains_key(*name)), "{types:?} in {item}");
            if item.lines().last().is_some_and(|last| last.contains("func(") && last.contains("json")) {
                assert!(!types.is_empty() || item.contains("as the model wrote"), "no document is named in {item}");
                functions += 1;
            }
        }
    }
    assert!(functions > 50, "only {functions} functions were found");
}
