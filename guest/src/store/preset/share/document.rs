//! Reads a share document of version 1, 2 or 3, refusing what the original refuses under the same codes.

use serde_json::Value;
use teamcell_contract::{Metadata, Role, Team};
use teamcell_yaml::suggest;

use super::{
    FORMAT, MAX_LENGTH, MAX_MEMBERS, MAX_SKILL_BINDINGS, METADATA, length,
    merge::{Incoming, Kind, free_role_name},
    unfit_metadata,
};
use crate::{
    problem::{Problem, Result},
    store::shipped::is_built_in,
    team::{MAX_NAME_CHARS, TeamRoles, VERSION, same_name, source::Source},
};

const TEAM_KEYS: [&str; 7] =
    ["name", "description", "captain", "members", "metadata", "officialSkills", "personnelControl"];
const ROLE_KEYS: [&str; 4] = ["name", "description", "systemPrompt", "color"];
const LOCAL_KEYS: [&str; 9] =
    ["provider", "model", "reasoningEffort", "toolMode", "tools", "id", "category", "categoryId", "categories"];

pub fn read(source: &Source) -> Result<Incoming> {
    let file = &source.file;
    if length(&source.text) > MAX_LENGTH {
        return Err(Problem::invalid(
            "too-large",
            format!("{file}: a share document has at most {MAX_LENGTH} characters"),
        ));
    }
    let json = teamcell_yaml::parse_json(&source.text)
        .map_err(|error| Problem::invalid("invalid-json", error.in_file(file)))?;
    let root = Field { file, path: String::new(), value: Some(&json) }.object(&["format", "version", "team"])?;
    if json["format"] != FORMAT {
        return Err(root.get("format").must_be(&format!("{FORMAT:?}")));
    }
    let version = json["version"].as_f64().filter(|version| version.fract() == 0.0);
    let version = version.ok_or_else(|| root.get("version").must_be("a whole number"))? as i64;
    let known_keys = match version {
        1 => 4,
        2 => 6,
        3 => 7,
        _ => return Err(root.get("version").wrong("unsupported-version", "must be 1, 2 or 3")),
    };
    let fields = root.get("team").object(&TEAM_KEYS[..known_keys])?;
    let (name, description) = (fields.get("name").text()?, fields.get("description").text()?);
    let captain = role(fields.get("captain"))?;
    let members = fields.get("members").list()?;
    if members.len() > MAX_MEMBERS {
        return Err(fields.get("members").wrong("too-many-members", &format!("has more than {MAX_MEMBERS} roles")));
    }
    let mut team = Team {
        version: Some(VERSION),
        name,
        description,
        members: members.into_iter().map(role).collect::<Result<_>>()?,
        // A team without a captain is exported with a blank one.
        captain: Some(captain).filter(|captain| *captain != Role::default()),
        metadata: metadata(fields.get("metadata"))?,
        ..Team::default()
    };
    let mut warnings = bind_skills(&mut team, fields.get("officialSkills"))?;
    let control = fields.get("personnelControl");
    if version == 3 && control.value.and_then(Value::as_bool).ok_or_else(|| control.must_be("true or false"))? {
        warnings.push("`personnelControl` is left out: a captain here cannot add or remove members".into());
    }
    let invented = name_roles(&mut team, &mut warnings);
    Ok(Incoming { team, kind: Kind::Share, invented, warnings, keeps_links: true })
}

fn role(field: Field) -> Result<Role> {
    let fields = field.object(&ROLE_KEYS)?;
    let [name, description, prompt, color] = ROLE_KEYS.map(|key| fields.get(key).text());
    Ok(Role { name: name?, description: description?, prompt: prompt?, color: color?, ..Role::default() })
}

fn metadata(field: Field) -> Result<Metadata> {
    let Some(value) = field.value else { return Ok(Metadata::default()) };
    if !value.is_object() {
        return Err(field.wrong("invalid-metadata", "must be an object"));
    }
    let fields = field.object(&METADATA.map(|(key, ..)| key))?;
    if let Some((key, rule)) = unfit_metadata(value) {
        return Err(fields.get(key).wrong("invalid-metadata", &format!("must be {rule}")));
    }
    serde_json::from_value(value.clone())
        .map_err(|error| fields.wrong("invalid-metadata", &teamcell_yaml::in_plain_words(error.to_string())))
}

/// Returns a warning for each binding that cannot be made. Only built-in skills are bound: any other name could reach
/// a private skill of whoever imports the document.
fn bind_skills(team: &mut Team, field: Field) -> Result<Vec<String>> {
    let bindings = if field.value.is_some() { field.list()? } else { Vec::new() };
    if bindings.len() > MAX_SKILL_BINDINGS {
        return Err(field.must_be(&format!("a list of at most {MAX_SKILL_BINDINGS}")));
    }
    let mut warnings = Vec::new();
    for binding in bindings {
        if !binding.value.is_some_and(Value::is_object) {
            return Err(binding.wrong("unsupported-fields", "must be an object"));
        }
        let fields = binding.object(&["skillId", "roleName"])?;
        let filled = |field: Field| field.text().ok().filter(|text| !text.is_empty()).ok_or(field.must_be("a name"));
        let (skill, name) = (filled(fields.get("skillId"))?, filled(fields.get("roleName"))?);
        let is_exact = team.roles().any(|(_, role)| role.name == name);
        let is_meant = |role: &&mut Role| if is_exact { role.name == name } else { same_name(&role.name, &name) };
        let mut roles = team.captain.iter_mut().chain(&mut team.members).filter(is_meant);
        let why = match (roles.next(), roles.next()) {
            _ if !is_built_in(&skill) => "it is not a built-in skill",
            (None, _) => "the team has no such role",
            (Some(_), Some(_)) => "several roles have that name",
            (Some(role), None) => {
                role.skills.0.extend((!role.skills.contains(&skill)).then_some(skill));
                continue;
            }
        };
        warnings.push(format!("skill {skill:?} is not assigned to {name:?}: {why}"));
    }
    Ok(warnings)
}

/// Gives every role a usable name of its own, and returns the members' names that had to be made up.
/// The first holder of each good name keeps it.
pub fn name_roles(team: &mut Team, warnings: &mut Vec<String>) -> Vec<String> {
    let usable = |name: &str, otherwise: String| {
        let name = name.replace(char::is_control, " ");
        let name: String =
            name.trim_start_matches(|c: char| c == '@' || c.is_whitespace()).chars().take(MAX_NAME_CHARS).collect();
        if name.is_empty() { otherwise } else { name.trim_end().to_owned() }
    };
    let mut rename = |role: &mut Role, name: String, who: &str| {
        if role.name != name {
            warnings.push(format!("{who} is named {name:?}, since {:?} is blank, repeated or not usable", role.name));
            role.name = name;
        }
    };
    if let Some(captain) = &mut team.captain {
        rename(captain, usable(&captain.name, "captain".into()), "the captain");
    }
    let (mut taken, mut unsettled) = (Vec::new(), Vec::new());
    for (index, member) in team.members.iter().enumerate() {
        let name = free_role_name(&usable(&member.name, format!("member-{}", index + 1)), &taken);
        if name == member.name.trim() { taken.push(name) } else { unsettled.push(index) }
    }
    let settled = taken.len();
    for (index, member) in team.members.iter_mut().enumerate() {
        let mut name = usable(&member.name, format!("member-{}", index + 1));
        if unsettled.contains(&index) {
            name = free_role_name(&name, &taken);
            taken.push(name.clone());
        }
        rename(member, name, &format!("member {}", index + 1));
    }
    taken.split_off(settled)
}

/// A place in the document, which may be empty.
struct Field<'a> {
    file: &'a str,
    path: String,
    value: Option<&'a Value>,
}

impl<'a> Field<'a> {
    fn get(&self, key: &str) -> Self {
        let path = if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) };
        Self { file: self.file, path, value: self.value.and_then(|value| value.get(key)) }
    }

    fn object(self, keys: &[&str]) -> Result<Self> {
        let fields = self.value.and_then(Value::as_object).ok_or_else(|| self.must_be("an object"))?;
        let Some(key) = fields.keys().find(|key| !keys.contains(&key.as_str())) else { return Ok(self) };
        let why = if LOCAL_KEYS.contains(&key.as_str()) {
            "is a local setting, which a share document must not carry; remove it".into()
        } else if self.path == "team" && TEAM_KEYS.contains(&key.as_str()) {
            "needs a later `version`".into()
        } else {
            format!("is not part of a share document; {}", suggest(key, keys.iter().copied()))
        };
        Err(self.get(key).wrong("unsupported-fields", &why))
    }

    fn list(&self) -> Result<Vec<Self>> {
        let items = self.value.and_then(Value::as_array).ok_or_else(|| self.must_be("a list"))?;
        let item =
            |(index, value)| Self { file: self.file, path: format!("{}[{index}]", self.path), value: Some(value) };
        Ok(items.iter().enumerate().map(item).collect())
    }

    fn text(&self) -> Result<String> {
        self.value.and_then(Value::as_str).map(Into::into).ok_or_else(|| self.must_be("text"))
    }

    fn must_be(&self, what: &str) -> Problem {
        let missing = if self.value.is_none() { "is missing; it " } else { "" };
        self.wrong("invalid-format", &format!("{missing}must be {what}"))
    }

    fn wrong(&self, code: &'static str, why: &str) -> Problem {
        let place = if self.path.is_empty() { "a share document".into() } else { format!("`{}`", self.path) };
        Problem::invalid(code, format!("{}: {place} {why}", self.file))
    }
}
