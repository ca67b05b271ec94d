//! A role's value: its schema, and the paths by which other roles name a part of it.

use boon::{Compiler, SchemaIndex, Schemas, SchemeUrlLoader, ValidationError};
use serde_json::Value;
use teamcell_contract::{Fault, Role, Team, ValuePath};
use teamcell_yaml::suggest;

use crate::text::excerpt;

const MAX_FAULTS: usize = 10;
const FAULT_CHARS: usize = 300;
/// Ends a loop of references.
const MAX_REFERENCES: usize = 16;
/// With one of these, `properties` may not be all that a schema allows.
const OPEN: [&str; 7] = ["anyOf", "oneOf", "allOf", "if", "patternProperties", "$ref", "$dynamicRef"];

pub struct Schema(Schemas, SchemaIndex);

impl Schema {
    pub fn compile(schema: &Value) -> Result<Self, String> {
        const NAME: &str = "schema:output";
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.use_loader(Box::new(SchemeUrlLoader::new()));
        compiler.add_resource(NAME, schema.clone()).map_err(|error| error.to_string())?;
        match compiler.compile(NAME, &mut schemas) {
            Ok(_) if schema["type"] != "object" => {
                Err("it must have `type: object`, since the value is a tool's arguments; put a list under a key".into())
            }
            Ok(index) => Ok(Self(schemas, index)),
            Err(boon::CompileError::ValidationError { src, .. }) => Err(leaves(&src).join("; ")),
            Err(boon::CompileError::LoadUrlError { url, .. } | boon::CompileError::UnsupportedUrlScheme { url }) => {
                Err(format!("it refers to {url}, and a schema fetches nothing; put that under `$defs`"))
            }
            Err(error) => Err(error.to_string()),
        }
    }

    pub fn faults(&self, value: &Value) -> Vec<String> {
        self.0.validate(value, self.1).err().map_or(Vec::new(), |error| leaves(&error))
    }
}

fn leaves(error: &ValidationError) -> Vec<String> {
    if error.causes.is_empty() {
        return vec![excerpt(&error.to_string(), FAULT_CHARS)];
    }
    error.causes.iter().flat_map(leaves).take(MAX_FAULTS).collect()
}

/// Reads `ROLE.KEY.KEY`. A member's name may hold dots, so the longest that fits is meant.
pub fn path_in(members: &[Role], typed: &str) -> ValuePath {
    let typed = typed.trim();
    let fits = |name: &&str| typed.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let named = members.iter().map(|member| member.name.as_str()).filter(fits).max_by_key(|name| name.len());
    let role = named.or(typed.split('.').next()).unwrap_or_default();
    ValuePath { role: role.into(), keys: typed[role.len()..].split('.').skip(1).map(Into::into).collect() }
}

/// A role's `needs`, with the members whose values it names.
pub fn needs_of(members: &[Role], role: &Role) -> Vec<String> {
    let sources = role.for_each.iter().chain(&role.when).map(|typed| path_in(members, typed).role);
    role.needs.iter().cloned().chain(sources).collect()
}

pub fn part<K: AsRef<str>>(value: &Value, keys: impl IntoIterator<Item = K>) -> &Value {
    keys.into_iter().fold(value, |value, key| &value[key.as_ref()])
}

pub fn is_true(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(value) => *value,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// Text as it is, and all else as JSON.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// Each `item` and `item.KEY` that a template names.
pub fn item_names(template: &str) -> impl Iterator<Item = &str> {
    let names = template.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
    names.filter(|name| name.split('.').next() == Some("item"))
}

pub fn instance_name(role: &str, index: usize) -> String {
    format!("{role}#{}", index + 1)
}

/// Whether `name` is the role's, or that of one of its instances.
pub fn is_of(name: &str, role: &str) -> bool {
    name == role || name.rsplit_once('#').is_some_and(|(of, number)| of == role && number.parse::<usize>().is_ok())
}

/// What is wrong with a member's schema, or with the paths that it names. Its schema is inline by now.
pub fn check_paths(team: &Team, role: &Role) -> Result<(), Fault> {
    let name = &role.name;
    if let Some(why) = role.output.iter().find_map(|schema| Schema::compile(schema).err()) {
        return Err(Fault::new(
            &[&"output"],
            "invalid-output",
            format!("the `output` of {name:?} cannot be used: {why}"),
        ));
    }
    for (key, typed) in [("forEach", &role.for_each), ("when", &role.when)] {
        let Some(typed) = typed else { continue };
        let wrong = |why: String| Fault::new(&[&key], "invalid-path", format!("`{key}: {typed}` in {name:?}: {why}"));
        let ValuePath { role: source, keys } = path_in(&team.members, typed);
        let Some(from) = team.members.iter().find(|member| member.name == source) else { continue };
        let root = from.output.as_ref().ok_or_else(|| wrong(format!("{source:?} has no `output`, and so no value")))?;
        let item = match from.for_each {
            Some(_) if !keys.is_empty() => {
                return Err(wrong(format!("the value of {source:?} is a list, without keys")));
            }
            Some(_) => root,
            None => match descend(root, root, keys.iter().map(String::as_str)).map_err(wrong)? {
                list if key == "forEach" && !allows(list, "array") => return Err(wrong("that is no list".into())),
                list => &list["items"],
            },
        };
        for (field, template) in
            [("prompt", &role.prompt), ("task", &role.task)].into_iter().filter(|_| key == "forEach")
        {
            for named in item_names(template) {
                let wrong = |why| Fault::new(&[&field], "invalid-path", format!("{{{{{named}}}}} in {name:?}: {why}"));
                descend(root, item, named.split('.').skip(1)).map_err(wrong)?;
            }
        }
    }
    Ok(())
}

/// The schema of what lies at `keys`, or null where that cannot be told.
fn descend<'a, 'k>(
    root: &'a Value,
    from: &'a Value,
    mut keys: impl Iterator<Item = &'k str>,
) -> Result<&'a Value, String> {
    let target = |schema: &&'a Value| root.pointer(schema["$ref"].as_str()?.strip_prefix('#')?);
    let resolve = |schema| std::iter::successors(Some(schema), target).take(MAX_REFERENCES).last().unwrap_or(schema);
    keys.try_fold(resolve(from), |schema, key| match schema["properties"].as_object() {
        _ if !allows(schema, "object") => Err(format!("what would hold `{key}` is no object")),
        Some(known) if known.contains_key(key) => Ok(resolve(&known[key])),
        Some(known) if OPEN.iter().all(|it| schema[it].is_null()) && !schema["additionalProperties"].is_object() => {
            Err(format!("the schema has no `{key}`; {}", suggest(key, known.keys().map(String::as_str))))
        }
        _ => Ok(&Value::Null),
    })
}

fn allows(schema: &Value, kind: &str) -> bool {
    let named = &schema["type"];
    named.is_null() || named == kind || named.as_array().is_some_and(|kinds| kinds.contains(&kind.into()))
}
