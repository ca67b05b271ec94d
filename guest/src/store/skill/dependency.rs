//! What a skill needs: programs, other skills and MCP servers.

use easy_ext::ext;
use serde::Deserialize;
use serde_json::Value;
use teamcell_contract::{Dependencies, List, McpServer};

use super::name::without_origin;
use crate::problem::{Problem, Result};

fn named(server_name: String) -> McpServer {
    McpServer { server_name, required: true, capabilities: Vec::new(), tool_names: Vec::new() }
}

#[ext(DependencyChecks)]
pub impl Dependencies {
    const KEYS: [&str; 3] = ["executables", "otherSkills", "mcpServers"];

    /// Reads `{executables?, otherSkills?, mcpServers?}` as a person or a model wrote it.
    fn read(value: &Value) -> Result<Dependencies> {
        let invalid = |why| Problem::invalid("invalid-dependencies", why);
        let expected = || invalid(format!("dependencies are an object with the keys {}", Self::KEYS.join(", ")));
        let mut dependencies = Self::default();
        for (key, value) in value.as_object().ok_or_else(expected)? {
            dependencies.add(key, value).map_err(invalid)?;
        }
        Ok(dependencies)
    }

    /// Adds what one of [`Self::KEYS`] lists.
    fn add(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let added = match key {
            "executables" => extend(&mut self.executables, names(value), executable),
            "otherSkills" => {
                extend(&mut self.other_skills, names(value), |id| without_origin(&id).to_owned().try_into())
            }
            "mcpServers" => extend(&mut self.mcp_servers, servers(value), Ok),
            _ => Err(format!("unknown key; {}", teamcell_yaml::suggest(key, Self::KEYS))),
        };
        added.map_err(|why| format!("`{key}`: {why}"))
    }

    /// The servers that the skill requires. Whether they run is the host's matter, and is never checked.
    fn unverified(&self) -> Vec<String> {
        self.mcp_servers.iter().filter(|server| server.required).map(|server| server.server_name.clone()).collect()
    }
}

fn extend<A, B: PartialEq>(
    list: &mut Vec<B>,
    items: Result<Vec<A>, String>,
    parse: impl Fn(A) -> Result<B, String>,
) -> Result<(), String> {
    const MAX_ITEMS: usize = 100;
    for item in items? {
        let item = parse(item)?;
        if !list.contains(&item) {
            list.push(item);
        }
        if list.len() > MAX_ITEMS {
            return Err(format!("list at most {MAX_ITEMS}"));
        }
    }
    Ok(())
}

fn names(value: &Value) -> Result<Vec<String>, String> {
    List::deserialize(value).map(|list| list.0).map_err(|error| error.to_string())
}

/// A host looks the name up on its PATH, so a path here would let a skill ask which files exist.
fn executable(name: String) -> Result<String, String> {
    if name.is_empty() || name.contains(|c: char| matches!(c, '/' | '\\' | ':') || c.is_whitespace() || c.is_control())
    {
        return Err(format!("{name:?} is not a program's name; give it without folder or arguments, as in `git`"));
    }
    Ok(name)
}

fn servers(value: &Value) -> Result<Vec<McpServer>, String> {
    let server = |item: &Value| match item {
        Value::String(name) => Ok(named(name.clone())),
        _ => {
            McpServer::deserialize(item).map_err(|error| format!("{error}; write a name, or {{serverName, required}}"))
        }
    };
    match value {
        Value::Array(items) => items.iter().map(server).collect(),
        // An MCP client's configuration. Its commands are not kept.
        Value::Object(by_name) => Ok(by_name.keys().cloned().map(named).collect()),
        _ => Ok(names(value)?.into_iter().map(named).collect()),
    }
}
