//! Keeps the published JSON Schemas in step with what the product accepts.
//!
//! Each test starts from a file that has every key, spoils one value at a time, and expects the schema and the product
//! to agree. The product is more lenient in ways that an editor should still flag: a blank value, or a number for text.

use std::{collections::BTreeSet, fs, path::Path};

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

use crate::support::{Outcome, World};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const STRAY_KEY: &str = "zzzzzzzz";

struct Schema {
    document: Value,
    compiled: Schemas,
    index: SchemaIndex,
}

impl Schema {
    fn of(format: &str) -> Self {
        let text = fs::read_to_string(format!("{ROOT}/docs/schemas/{format}.schema.json")).unwrap();
        let (document, mut compiled, mut compiler) = (text.parse::<Value>().unwrap(), Schemas::new(), Compiler::new());
        compiler.add_resource("urn:teamcell", document.clone()).unwrap();
        let index = compiler.compile("urn:teamcell", &mut compiled).unwrap();
        Self { document, compiled, index }
    }

    fn accepts(&self, file: &Value) -> bool {
        self.compiled.validate(file, self.index).is_ok()
    }

    /// The keys that the schema offers in the mapping at `pointer`, if it allows no others.
    fn keys(&self, pointer: &str) -> Option<BTreeSet<&str>> {
        let mut schema = &self.document;
        for step in pointer.split('/').skip(1) {
            let inner =
                schema["properties"].get(step).or(schema.get("items")).unwrap_or(&schema["additionalProperties"]);
            let target = inner["$ref"].as_str().or(inner["allOf"][0]["$ref"].as_str());
            schema = target.map_or(inner, |target| self.document.pointer(&target[1..]).unwrap());
        }
        let keys = schema["properties"].as_object()?.keys().map(String::as_str);
        (schema["additionalProperties"] == false).then(|| keys.collect())
    }

    /// `product` says what it makes of a file. A warning counts as a refusal.
    fn agrees_with(&self, full: &Value, product: impl Fn(&Value) -> Outcome) {
        let compare = |file: &Value| {
            let outcome = product(file);
            let accepted = outcome.code == Some(0) && outcome.stderr.is_empty();
            assert_eq!(self.accepts(file), accepted, "{file}\n{}", outcome.stderr);
            outcome
        };
        compare(full).exits(0);
        for (pointer, value) in places(full, String::new()) {
            let with = |change: &dyn Fn(&mut Value)| {
                let mut file = full.clone();
                change(file.pointer_mut(&pointer).unwrap());
                file
            };
            let spoilt = match value {
                Value::Number(_) => vec![json!("many"), json!(-1), json!(0), json!(0.5), json!(101)],
                Value::Bool(_) => vec![json!("yes")],
                _ => vec![json!([[1]])],
            };
            spoilt.iter().for_each(|bad| drop(compare(&with(&|value| *value = bad.clone()))));

            let Some(offered) = self.keys(&pointer).filter(|_| value.is_object()) else { continue };
            for key in value.as_object().unwrap().keys() {
                compare(&with(&|mapping| drop(mapping.as_object_mut().unwrap().shift_remove(key))));
            }
            let refusal = compare(&with(&|mapping| mapping[STRAY_KEY] = json!(1))).stderr;
            let choices = refusal.split_once("choose from: ").unwrap().1.lines().next().unwrap();
            let mut known: BTreeSet<&str> = choices.split(", ").collect();
            // A captain is read as any role is, and only then refused a member's keys.
            if pointer == "/captain" {
                known.retain(|key| {
                    ![
                        "task", "needs", "needsAll", "reviews", "approval", "check", "isolate", "verdict", "output",
                        "forEach", "when",
                    ]
                    .contains(key)
                });
            }
            assert_eq!(offered, known, "the keys at {pointer:?}");
        }
    }
}

/// Every value in `value`, with its JSON pointer.
fn places(value: &Value, pointer: String) -> Vec<(String, &Value)> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(entries) => {
            entries.iter().map(|(key, child)| (key.replace('~', "~0").replace('/', "~1"), child)).collect()
        }
        Value::Array(items) => items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let mut all: Vec<_> =
        children.into_iter().flat_map(|(step, child)| places(child, format!("{pointer}/{step}"))).collect();
    all.push((pointer, value));
    all
}

#[test]
fn the_team_schema_agrees_with_the_product() {
    let world = World::new();
    world.write("home/subagents/helper.yaml", "description: Helps");
    let full = json!({
        "version": 1, "name": "T", "description": "d", "projectInstructions": false, "model": "ollama/a", "fallback": ["ollama/b"],
        "metadata": { "summary": "s", "tags": ["t"], "useCases": ["u"], "quickPrompts": ["q"], "notes": "n" },
        "captain": { "name": "lead", "tools": "read, grep" },
        "members": [{ "name": "a" }, {
            "name": "b", "use": "helper", "description": "d", "color": "#4c8dff", "prompt": "p", "task": "t",
            "model": "ollama/a", "fallback": ["ollama/b"], "maxTokens": 9, "tools": ["read"], "deny": ["bash"],
            "writes": ["docs"], "skills": ["research"], "needs": ["a"], "needsAll": true,
            "reviews": { "role": "a", "maxRounds": 2 }, "approval": true,
            "check": "true", "isolate": true, "verdict": true,
        }],
    });
    Schema::of("team").agrees_with(&full, |file| {
        world.write("home/teams/t.yaml", file.to_string());
        world.run(&["team", "show", "t"])
    });
}

#[test]
fn the_built_in_teams_pass_the_team_schema() {
    let schema = Schema::of("team");
    let files: Vec<_> = fs::read_dir(Path::new(ROOT).join("presets/teams")).unwrap().collect();
    assert!(!files.is_empty());
    for file in files.into_iter().map(|entry| entry.unwrap().path()) {
        assert!(schema.accepts(&teamcell_yaml::parse(&fs::read_to_string(&file).unwrap()).unwrap()), "{file:?}");
    }
}

#[test]
fn the_roster_schema_agrees_with_the_product() {
    let world = World::new();
    let full = json!({
        "version": 1, "description": "d", "provider": "ollama", "model": "a", "reasoningEffort": "high", "maxTokens": 9,
        "subagentProvider": "fork", "toolFilter": { "allow": ["read"], "deny": ["bash"] }, "maxDepth": 2,
        "backgroundMode": "continuable", "enabled": true, "persona": "p",
    });
    Schema::of("roster").agrees_with(&full, |file| {
        world.write("home/subagents/helper.yaml", file.to_string());
        world.run(&["roster", "list"])
    });
}

#[test]
fn the_config_schema_agrees_with_the_product() {
    let world = World::new();
    world.team(" [{ name: a }]");
    let provider = json!({
        "baseUrl": "http://127.0.0.1:9/v1", "apiKeyEnv": "KEY", "dialect": "openai", "timeoutSeconds": 9,
        "protocol": "messages", "headers": { "x-team": "search" }, "contextWindow": { "small": 9 },
        "prices": { "small": { "input": 1, "output": 2, "cachedInput": 1, "cacheWrite": 1 } },
    });
    let full = json!({
        "version": 1, "providers": { "local": provider }, "model": "ollama/a", "aliases": { "fast": "ollama/b" },
        "limits": {
            "maxConcurrent": 1, "maxRoles": 1, "maxRoleOutputChars": 1, "maxResultChars": 1, "maxDepth": 1,
            "maxTurns": 1, "maxItems": 1, "maxRetries": 1, "maxRetryWaitSeconds": 1,
        },
        "defaultModel": "ollama/a", "overrides": [{ "team": "t", "member": "a", "model": "ollama/b" }],
        "allowSelfSelect": true,
        "mcpServers": { "books": { "type": "stdio", "command": "books", "args": [], "timeoutSeconds": 9 } },
        "workspaces": { "~/nowhere": { "allow": ["write"], "allowRead": ["~/a"], "allowHost": "a.example", "allowMcp": ["books"], "allowEnv": ["A"] } },
    });
    Schema::of("config").agrees_with(&full, |file| {
        world.write("home/config.yaml", file.to_string());
        world.run(&["team", "check", "t"])
    });
}
