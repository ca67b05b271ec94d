//! Claude Code's subagents: Markdown whose frontmatter describes the agent and whose body is its prompt.

use serde_json::Value;
use teamcell_contract::{List, Settings, Subagent, ToolFilter};
use teamcell_yaml::suggest;

use super::{Draft, base::MODEL_FAMILIES, entry::resembles};
use crate::{
    problem::{Problem, Result},
    store::frontmatter::Document,
    team::{settings::SettingsChecks, source::Source},
};

const READ: [&str; 10] = [
    "name",
    "description",
    "tools",
    "allowed-tools",
    "disallowedTools",
    "permissionMode",
    "model",
    "effort",
    "hooks",
    "isolation",
];
/// Claude Code's other keys.
const UNUSED: [&str; 7] = ["color", "skills", "mcpServers", "memory", "maxTurns", "background", "initialPrompt"];
/// Ignoring a misspelling of one of these would give the subagent tools that its author kept from it.
const LIMITS: [&str; 6] = ["tools", "allowed-tools", "disallowedTools", "permissionMode", "hooks", "isolation"];

/// Claude Code's tools, with ours that do the same job.
const TOOLS: [(&str, &[&str]); 12] = [
    ("Read", &["read"]),
    ("NotebookRead", &["read"]),
    ("Glob", &["glob"]),
    ("LS", &["glob"]),
    ("Grep", &["grep"]),
    ("Write", &["write"]),
    ("Edit", &["edit"]),
    ("MultiEdit", &["edit"]),
    ("Bash", &["bash"]),
    ("Skill", &["skill"]),
    ("Agent", &["delegate", "list_subagents"]),
    ("Task", &["delegate", "list_subagents"]),
];
/// The same, for tools that only Harness has.
const HARNESS_TOOLS: [(&str, &[&str]); 4] = [
    ("WebSearch", &["web_search"]),
    ("WebFetch", &["web_fetch"]),
    ("TodoWrite", &["todo_write"]),
    ("AskUserQuestion", &["ask_user_question"]),
];

pub fn read(source: &Source, settings: &Settings) -> Result<Draft> {
    let document = Document::read(&source.text, &[&READ[..], &UNUSED].concat())
        .map_err(|error| Problem::invalid("invalid-frontmatter", error.in_file(&source.file)))?;
    let mut agent = Agent { file: &source.file, document: &document, warnings: Vec::new() };
    let name = document.text("name");
    let Some(description) = document.text("description").or(name.clone()) else {
        return Err(agent.refuse("", "not a subagent: it has no frontmatter with a `name` or a `description`"));
    };
    if document.text("description").is_none() {
        agent.warn("name", "there is no `description`, so the name stands in for it");
    }
    agent.check_keys()?;
    agent.check_swallowed_keys()?;
    let entry = Subagent {
        description,
        model: agent.model(settings),
        reasoning_effort: agent.effort(),
        tool_filter: agent.filter()?,
        persona: Some(document.body.clone()).filter(|body| !body.is_empty()),
        ..Subagent::default()
    };
    Ok(Draft { name, warnings: agent.warnings, ..Draft::of(&source.file, entry)? })
}

struct Agent<'a> {
    file: &'a str,
    document: &'a Document,
    warnings: Vec<String>,
}

impl Agent<'_> {
    fn check_keys(&mut self) -> Result<()> {
        for key in self.document.keys.iter().flat_map(|keys| keys.keys()).filter(|key| !READ.contains(&key.as_str())) {
            if let Some(meant) = LIMITS.iter().find(|limit| resembles(key, limit)) {
                return Err(self.refuse(key, &format!("unknown key `{key}`; did you mean `{meant}`?")));
            }
            match key.as_str() {
                "color" => {}
                key if UNUSED.contains(&key) => {
                    self.warn(key, &format!("`{key}` is left out: an entry has no such key"))
                }
                key => self.warn(key, &format!("unknown key `{key}` is left out; {}", suggest(key, READ))),
            }
        }
        Ok(())
    }

    /// A line such as `tools:Read` is no key, and so reads as part of the value above it.
    fn check_swallowed_keys(&self) -> Result<()> {
        let is_missing_key = |word: &str| {
            READ.iter().any(|key| key.eq_ignore_ascii_case(word.trim()) && self.document.get(key).is_none())
        };
        for key in self.document.keys.iter().flat_map(|keys| keys.keys()) {
            let text = self.document.text(key).unwrap_or_default();
            let mut starts = text.lines().skip(1).filter_map(|line| Some(line.split_once([':', '：'])?.0));
            if let Some(word) = starts.find(|word| is_missing_key(word)) {
                let fix = "start the line with the key in its exact case, then a colon and one plain space";
                return Err(self.refuse(key, &format!("the line `{}:` is read as part of `{key}`; {fix}", word.trim())));
            }
        }
        Ok(())
    }

    /// An alias is kept by name, so that it follows the configuration.
    fn model(&mut self, settings: &Settings) -> Option<String> {
        let typed = self.document.text("model").filter(|model| !model.eq_ignore_ascii_case("inherit"))?;
        if settings.route(&typed).is_ok() {
            return Some(typed);
        }
        let family = MODEL_FAMILIES.iter().find(|family| typed.to_lowercase().contains(*family));
        if family.is_none() {
            self.warn("model", &format!("the model {typed:?} is no route or alias, so the caller's is inherited"));
        }
        family.map(|family| family.to_string())
    }

    /// Claude Code also takes a number up to 100, which no provider does.
    fn effort(&mut self) -> Option<String> {
        let typed = self.document.text("effort")?;
        let Ok(number) = typed.parse::<f64>() else { return Some(typed) };
        let level =
            [(50.0, "low"), (85.0, "medium")].iter().find(|(most, _)| number <= *most).map_or("high", |it| it.1);
        self.warn("effort", &format!("the effort {typed} becomes the level `{level}`"));
        Some(level.into())
    }

    /// The tools that a hook could refuse a call of. Hooks do not run here, so those go. `None` is all of them.
    fn guarded(&mut self) -> Option<Vec<String>> {
        let Some(hooks) = self.document.get("hooks") else { return Some(Vec::new()) };
        let is_guard = |event: &str| ["PreToolUse", "PermissionRequest"].iter().any(|guard| resembles(event, guard));
        let guards = hooks.as_object().map(|events| events.iter().filter(|(event, _)| is_guard(event)));
        let tools = guards.and_then(|guards| {
            let rules = guards.map(|(_, rules)| rules.as_array()).collect::<Option<Vec<_>>>()?;
            rules.into_iter().flatten().map(|rule| matched(rule["matcher"].as_str()?)).collect::<Option<Vec<_>>>()
        });
        let tools = tools.map(|tools| once_each(tools.concat()).0);
        let loss = match tools.as_deref() {
            Some([]) => String::new(),
            Some(tools) => format!(", and so is what they guard: {}", tools.join(", ")),
            None => ", and they may guard any tool, so the subagent gets none".into(),
        };
        self.warn("hooks", &format!("`hooks` are left out{loss}"));
        tools
    }

    fn filter(&mut self) -> Result<Option<ToolFilter>> {
        let mut filter = ToolFilter::default();
        let is_written = |key: &&str| self.document.keys.iter().any(|keys| keys.contains_key(*key));
        if let Some(key) = ["tools", "allowed-tools"].into_iter().find(is_written) {
            let names = self.names(key)?;
            if !matches!(names.join(" ").to_lowercase().as_str(), "*" | "all" | "all tools") {
                let tools = once_each(names.iter().flat_map(|name| self.allowed(key, name)));
                if tools.is_empty() && self.document.get(key) != Some(&Value::Array(Vec::new())) {
                    self.warn(key, &format!("`{key}` names no tool that exists here, so the subagent gets none"));
                }
                filter.allow = Some(tools);
            }
        }
        let key = "disallowedTools";
        let mut denied: Vec<String> = self.names(key)?.iter().flat_map(|name| self.denied(key, name)).collect();
        match self.document.text("permissionMode").as_deref() {
            None | Some("default") => {}
            Some("plan") => denied.extend(["write".into(), "edit".into()]),
            Some(_) => self.warn("permissionMode", "`permissionMode` is left out: the operator grants with --allow"),
        }
        if self.document.get("isolation").is_some() {
            self.warn(
                "isolation",
                "`isolation` is left out, and so are write, edit and bash, which would change the real files",
            );
            denied.extend(["write", "edit", "bash"].map(Into::into));
        }
        match self.guarded() {
            Some(tools) => denied.extend(tools),
            None => filter.allow = Some(List::default()),
        }
        filter.deny = once_each(denied);
        Ok(Some(filter).filter(|filter| *filter != ToolFilter::default()))
    }

    fn allowed(&mut self, key: &str, name: &str) -> Vec<String> {
        if let Some(tools) = mapped(&TOOLS, name) {
            return tools;
        }
        if let Some(tools) = mapped(&HARNESS_TOOLS, name).or(name.starts_with("mcp__").then(|| vec![name.into()])) {
            self.warn(key, &format!("{name} is kept as `{}`, which only a host such as Harness has", tools.concat()));
            return tools;
        }
        let why = match name.contains('(') {
            true => "a tool cannot be granted in part, and the whole would be more".into(),
            false => format!("there is no such tool; {}", suggest(name, TOOLS.map(|tool| tool.0))),
        };
        self.warn(key, &format!("{name} is left out: {why}"));
        Vec::new()
    }

    /// An unknown name is kept, since some host may have that tool.
    fn denied(&mut self, key: &str, name: &str) -> Vec<String> {
        let whole = name.split('(').next().unwrap_or(name);
        if whole != name {
            self.warn(key, &format!("{name} denies all of {whole}: a tool cannot be denied in part"));
        }
        mapped(&TOOLS, whole).or_else(|| mapped(&HARNESS_TOOLS, whole)).unwrap_or_else(|| {
            self.warn(key, &format!("{whole} is not a tool here; {}", suggest(whole, TOOLS.map(|tool| tool.0))));
            vec![whole.into()]
        })
    }

    fn names(&self, key: &str) -> Result<Vec<String>> {
        let items = match self.document.get(key) {
            None => &[],
            Some(Value::Array(items)) => items.as_slice(),
            Some(one) => std::slice::from_ref(one),
        };
        let texts: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
        let texts = texts.ok_or_else(|| self.refuse(key, &format!("`{key}` must be names, such as `Read, Grep`")))?;
        Ok(split_names(&texts.join(",")))
    }

    fn at(&self, key: &str, message: &str) -> String {
        teamcell_yaml::Error { line: self.document.line_of(key), message: message.into() }.in_file(self.file)
    }

    fn warn(&mut self, key: &str, message: &str) {
        self.warnings.push(self.at(key, message));
    }

    fn refuse(&self, key: &str, message: &str) -> Problem {
        Problem::invalid("invalid-subagent", self.at(key, message))
    }
}

/// Looks a tool up by Claude Code's name or by ours.
fn mapped(table: &[(&str, &[&str])], name: &str) -> Option<Vec<String>> {
    let same = |tool: &&str| tool.eq_ignore_ascii_case(name);
    let theirs = table.iter().find(|(theirs, _)| same(theirs)).map(|(_, ours)| ours.to_vec());
    let ours = || table.iter().flat_map(|(_, ours)| *ours).copied().find(same).map(|tool| vec![tool]);
    Some(theirs.or_else(ours)?.into_iter().map(Into::into).collect())
}

/// Our tools that a hook's matcher covers. Any pattern but a list of names could match a tool that is not known here.
fn matched(matcher: &str) -> Option<Vec<String>> {
    let names = matcher.split(['|', ',']).map(|name| {
        let name = name.trim();
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        is_name.then(|| mapped(&TOOLS, name).or_else(|| mapped(&HARNESS_TOOLS, name)).unwrap_or(vec![name.into()]))
    });
    Some(names.collect::<Option<Vec<_>>>()?.concat())
}

/// Splits at commas and spaces, but not within brackets, as in `Bash(git diff:*)`.
fn split_names(text: &str) -> Vec<String> {
    let (mut names, mut open) = (vec![String::new()], 0usize);
    for (index, c) in text.char_indices() {
        match c {
            '(' => open += 1,
            ')' => open = open.saturating_sub(1),
            _ => {}
        }
        // `Bash (git:*)` is one name too. Read as two, it would grant the whole shell.
        let before_bracket = || c == ' ' && text[index..].trim_start_matches(' ').starts_with('(');
        match names.last_mut() {
            Some(_) if before_bracket() => {}
            Some(name) if open > 0 || !(c.is_whitespace() || ",，、;".contains(c)) => name.push(c),
            _ => names.push(String::new()),
        }
    }
    let names = names.iter().map(|name| name.trim_matches(['[', ']', '"', '\'']));
    names.filter(|name| !name.is_empty()).map(Into::into).collect()
}

fn once_each(names: impl IntoIterator<Item = String>) -> List {
    let mut list = List::default();
    for name in names {
        if !list.contains(&name) {
            list.0.push(name);
        }
    }
    list
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn import(keys: &str) -> Result<Draft> {
        let text = format!("---\nname: a\ndescription: d\n{keys}\n---\nPrompt.");
        read(&Source { file: "a.md".into(), text }, &Settings::default())
    }

    fn filter(keys: &str) -> Value {
        json!(import(keys).unwrap().entry.tool_filter)
    }

    #[test]
    fn what_cannot_be_granted_exactly_is_not_granted() {
        for tools in ["Raed", "", "Bash(git diff:*, Write )", "Bash (git:*)", "Task(worker)", "none", "NotebookEdit"] {
            assert_eq!(filter(&format!("tools: {tools}")), json!({ "allow": [] }), "{tools}");
        }
        assert_eq!(filter("tools: Read Edit, MultiEdit"), json!({ "allow": ["read", "edit"] }));
        assert_eq!(filter("tools: '*'"), Value::Null);
    }

    #[test]
    fn what_cannot_be_denied_exactly_is_denied_whole() {
        assert_eq!(filter("disallowedTools: Bash(rm:*), Write"), json!({ "deny": ["bash", "write"] }));
        assert_eq!(filter("permissionMode: plan"), json!({ "deny": ["write", "edit"] }));
    }

    #[test]
    fn what_a_hook_or_a_worktree_guarded_is_denied() {
        let hook = |event: &str, rule: &str| filter(&format!("hooks:\n  {event}:\n    - {rule}"));
        assert_eq!(hook("PreToolUse", "matcher: Edit|Write"), json!({ "deny": ["edit", "write"] }));
        for rule in ["matcher: '*'", "matcher: ''", "matcher: 'Ba.*'", "hooks: []", "Bash"] {
            assert_eq!(hook("PreToolUse", rule), json!({ "allow": [] }), "{rule}");
        }
        assert_eq!(hook("PostToolUse", "matcher: Bash"), Value::Null);
        assert_eq!(filter("hooks: ./hooks.json"), json!({ "allow": [] }));
        assert_eq!(filter("isolation: worktree"), json!({ "deny": ["write", "edit", "bash"] }));
    }

    #[test]
    fn a_limit_that_cannot_be_read_refuses_the_file() {
        for keys in ["tool: Read", "Tools: Read", "disallowed_tools: Bash", "tools: {write: false}"] {
            assert!(import(keys).is_err(), "{keys}");
        }
        for keys in ["tools:Read", "tools:\u{a0}Read", "tools：Read", " tools: Read"] {
            assert!(import(keys).unwrap_err().message.contains("`tools:` is read as part of `description`"), "{keys}");
        }
        assert!(import("toolbar: wide").is_ok());
    }
}
