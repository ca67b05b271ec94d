//! What a skill says about itself: the frontmatter of SKILL.md, and its links into other skills.

use std::collections::BTreeMap;

use serde_json::Value;
use teamcell_contract::{Dependencies, SkillName};
use teamcell_yaml::Error;

use super::{
    content::{Content, INSTRUCTIONS},
    dependency::DependencyChecks,
};
use crate::{
    problem::{Problem, Result},
    store::frontmatter::Document,
};

const KEYS: [&str; 10] = [
    "name",
    "description",
    "license",
    "compatibility",
    "allowed-tools",
    "metadata",
    "dependencies",
    "executables",
    "otherSkills",
    "mcpServers",
];

pub struct Header {
    pub name: SkillName,
    pub description: String,
    pub dependencies: Dependencies,
}

impl Header {
    pub fn of(content: &Content) -> Result<Self> {
        let (_, document) = instructions(content)?;
        let at = |key: &str, code, message: String| fault(code, Error { line: document.line_of(key), message });
        let name = document.text("name").ok_or_else(|| "the frontmatter has no `name`; add one".to_owned());
        let name = name.and_then(SkillName::try_from).map_err(|why| at("name", "invalid-name", why))?;
        let description = document.text("description").ok_or_else(|| {
            let message = "the frontmatter needs a `description`, as text: say what the skill does and when to use it";
            at("description", "missing-description", message.into())
        })?;

        let mut dependencies = Dependencies::default();
        for key in Dependencies::KEYS {
            let nested =
                ["metadata", "dependencies"].map(|outer| (outer, document.get(outer).and_then(|v| v.get(key))));
            for (place, value) in [(key, document.get(key))].into_iter().chain(nested) {
                let added = dependencies.add(key, value.unwrap_or(&Value::Null));
                added.map_err(|why| at(place, "invalid-dependencies", why))?;
            }
        }
        Ok(Self { name, description, dependencies })
    }
}

fn fault(code: &'static str, error: Error) -> Problem {
    Problem::invalid(code, error.in_file(INSTRUCTIONS))
}

fn instructions(content: &Content) -> Result<(&str, Document)> {
    let whole = |code, message: &str| fault(code, Error { line: None, message: message.into() });
    let bytes = content.files.get(INSTRUCTIONS).ok_or_else(|| whole("missing-skill-file", "every skill needs one"))?;
    let text = str::from_utf8(bytes).map_err(|_| whole("invalid-frontmatter", "not UTF-8 text; save it as UTF-8"))?;
    let document = Document::read(text, &KEYS).map_err(|error| fault("invalid-frontmatter", error))?;
    if document.keys.is_none() {
        let message = "there is no frontmatter; start the file with `name` and `description` between lines of `---`";
        return Err(whole("invalid-frontmatter", message));
    }
    Ok((text, document))
}

/// Gives a skill that has no name that of its folder.
pub fn name_after(content: &mut Content, folder: Option<&str>) -> Result<()> {
    let name = folder
        .filter(|_| is_nameless(content))
        .map(|folder| folder.trim().to_lowercase().replace([' ', '_', '.'], "-"));
    name.and_then(|name| SkillName::try_from(name).ok()).map_or(Ok(()), |name| rename(content, &name))
}

fn is_nameless(content: &Content) -> bool {
    instructions(content).is_ok_and(|(_, document)| document.text("name").is_none())
}

/// Rewrites the line of SKILL.md that holds the name, and no other.
pub fn rename(content: &mut Content, name: &SkillName) -> Result<()> {
    let (text, document) = instructions(content)?;
    if document.text("name").as_deref() == Some(name.as_str()) {
        return Ok(());
    }
    let line = format!("name: {name}{}", if text.contains("\r\n") { "\r\n" } else { "\n" });
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    match document.line_of("name") {
        Some(number) => lines[number - 1] = &line,
        None => lines.insert(lines.iter().position(|line| line.contains("---")).map_or(0, |fence| fence + 1), &line),
    }
    content.files.insert(INSTRUCTIONS.into(), lines.concat().into_bytes());
    Ok(())
}

/// The sibling skills that the Markdown files point into with `../`, each with the first file that does.
pub fn links(content: &Content, own: &SkillName) -> BTreeMap<SkillName, String> {
    let mut links = BTreeMap::new();
    for (path, bytes) in content.files.iter().filter(|(path, _)| path.ends_with(".md")) {
        let to_siblings = "../".repeat(path.matches('/').count() + 1);
        let text = String::from_utf8_lossy(bytes);
        for word in text.split(|c: char| !c.is_alphanumeric() && !"./-_".contains(c)) {
            let folder = word.trim_start_matches("./").strip_prefix(&to_siblings).and_then(|rest| rest.split_once('/'));
            if let Some(Ok(sibling)) = folder.map(|(name, _)| SkillName::try_from(name.to_owned()))
                && sibling != *own
            {
                links.entry(sibling).or_insert_with(|| path.clone());
            }
        }
    }
    links
}
