//! A file from elsewhere, and the entry that it becomes.

use serde_json::{Map, Value};
use teamcell_contract::{Fault, Subagent};
use teamcell_yaml::suggest;

use super::entry::{KEYS, SubagentChecks, resembles};
use crate::{
    problem::{Problem, Result},
    team::source::Source,
};

/// Ignoring a key like one of these would let the subagent do what its author kept from it.
const LIMITS: [&str; 6] = ["toolFilter", "tools", "allow", "deny", "maxDepth", "enabled"];

/// An entry that has no id yet.
#[derive(Debug)]
pub struct Draft {
    /// What it calls itself, where that may differ from its file's name.
    pub name: Option<String>,
    pub entry: Subagent,
    /// What its file will hold.
    pub text: String,
    pub warnings: Vec<String>,
}

impl Draft {
    /// Checks an entry that was made from the file `file`.
    pub fn of(file: &str, entry: Subagent) -> Result<Self> {
        entry.check().map_err(|fault| Problem::invalid(fault.code, format!("{file}: {}", fault.message)))?;
        Ok(Self { name: None, text: Source::written(file, &entry)?.text, entry, warnings: Vec::new() })
    }

    /// Reads a roster file. It keeps its comments, and a key that means nothing here is dropped with a warning.
    pub fn read(source: &Source) -> Result<Self> {
        let mut keys: Map<String, Value> = source.parse()?;
        if !keys.contains_key("description") {
            let message = format!("{}: not a subagent: it has no `description`", source.file);
            return Err(Problem::invalid("invalid-subagent", message));
        }
        let mut warnings = Vec::new();
        for key in keys.keys().filter(|key| !KEYS.contains(&key.as_str())) {
            let say = |text: String| source.locate(Fault::new(&[key], "invalid-subagent", text));
            if LIMITS.iter().any(|limit| resembles(key, limit)) {
                let fix = "limit a subagent with `toolFilter: { allow, deny }`, `maxDepth` and `enabled`";
                return Err(say(format!("unknown key `{key}`; {fix}")));
            }
            if matches!(key.as_str(), "members" | "captain") {
                return Err(say("a team or a group, and not a subagent".into()));
            }
            warnings.push(say(format!("unknown key `{key}` is left out; {}", suggest(key, KEYS))).message);
        }
        keys.retain(|key, _| KEYS.contains(&key.as_str()));
        let source = if warnings.is_empty() { source.clone() } else { source.revised(&keys)? };
        let (entry, more) = Subagent::read(&source)?;
        Ok(Self { name: None, entry, text: source.text, warnings: [warnings, more].concat() })
    }
}
