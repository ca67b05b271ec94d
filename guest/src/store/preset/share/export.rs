//! Writes a share document of version 2, within every limit that the original checks.

use serde_json::{Value, json};
use teamcell_contract::{ExportedTeam, Role, Team};

use super::{FORMAT, MAX_LENGTH, MAX_MEMBERS, MAX_SKILL_BINDINGS, length, unfit_metadata};
use crate::{
    problem::{Problem, Result},
    store::{
        home::Home,
        overrides,
        preset::{self, category},
        roster,
        shipped::is_built_in,
    },
    team::{RoleChanges, TeamChanges, TeamRoles},
};

const MAX_FILE_STEM_CHARS: usize = 64;

pub fn export(home: &Home, id: &str) -> Result<ExportedTeam> {
    let mut team = preset::load(home, id)?.team;
    for role in team.captain.iter_mut().chain(&mut team.members) {
        fill_from_roster(home, role)?;
    }
    let too_big = |code, what: String| {
        Problem::refused(code, format!("a share document holds at most {what}; share the file of team {id:?} instead"))
    };
    if team.members.len() > MAX_MEMBERS {
        return Err(too_big("too-many-members", format!("{MAX_MEMBERS} members")));
    }
    let mut left_out = local_fields(&team);
    let mut fields = json!({
        "name": team.name,
        "description": team.description,
        "metadata": metadata(&team, &mut left_out),
        "captain": shared(team.captain.as_ref().unwrap_or(&Role::default())),
        "members": team.members.iter().map(shared).collect::<Value>(),
        "officialSkills": bindings(&team, &mut left_out),
    });
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|key, value| key == "members" || (*value != json!({}) && *value != json!([])));
    }
    if overrides::current(home, id).is_ok_and(|stored| stored != Default::default()) {
        left_out.push("model overrides".into());
    }
    if category::read(home).is_ok_and(|categories| categories.of(id).is_some()) {
        left_out.push("the category".into());
    }
    let text = format!("{:#}\n", json!({ "format": FORMAT, "version": 2, "team": fields }));
    if length(&text) > MAX_LENGTH {
        return Err(too_big("too-large", format!("{MAX_LENGTH} characters")));
    }
    Ok(ExportedTeam { file_name: file_name(&team.name), text, left_out })
}

/// Whoever imports the document lacks this roster, so a role takes along the text that it has from there.
fn fill_from_roster(home: &Home, role: &mut Role) -> Result<()> {
    let Some(id) = &role.base else { return Ok(()) };
    let entry = roster::find(home, id)?.entry;
    for (own, base) in [(&mut role.description, Some(entry.description)), (&mut role.prompt, entry.persona)] {
        if own.is_empty() {
            *own = base.unwrap_or_default();
        }
    }
    Ok(())
}

fn shared(role: &Role) -> Value {
    json!({ "name": role.name, "description": role.description, "systemPrompt": role.prompt, "color": role.color })
}

/// Found by comparison, so that a key that is added to team files later is reported too.
fn local_fields(team: &Team) -> Vec<String> {
    let without_routes = Team { model: None, fallback: Default::default(), ..team.clone() };
    let of_role = |role: &Role| {
        let Role { name, description, prompt, color, skills, .. } = role.clone();
        role.differences(&Role { name, description, prompt, color, skills, ..Role::default() })
    };
    let roles = team.roles().map(|(_, role)| (format!("role {:?}", role.name), of_role(role)));
    let all = [("the team".to_owned(), team.differences(&without_routes))].into_iter().chain(roles);
    all.filter(|(_, keys)| !keys.is_empty()).map(|(who, keys)| format!("{who}: {}", keys.join(", "))).collect()
}

fn metadata(team: &Team, left_out: &mut Vec<String>) -> Value {
    let mut metadata = json!(team.metadata);
    while let Some((key, rule)) = unfit_metadata(&metadata)
        && metadata.as_object_mut().and_then(|fields| fields.shift_remove(key)).is_some()
    {
        left_out.push(format!("metadata.{key}, which would have to be {rule}"));
    }
    metadata
}

fn bindings(team: &Team, left_out: &mut Vec<String>) -> Vec<Value> {
    let mut bindings = Vec::new();
    for (role, skill) in team.roles().flat_map(|(_, role)| role.skills.iter().map(move |skill| (role, skill))) {
        let why = if !is_built_in(skill) {
            "which is not built in"
        } else if team.roles().filter(|(_, other)| other.name == role.name).count() > 1 {
            "since the captain and a member share that name"
        } else if bindings.len() == MAX_SKILL_BINDINGS {
            "since the document has no room for more"
        } else {
            bindings.push(json!({ "skillId": skill, "roleName": role.name }));
            continue;
        };
        left_out.push(format!("role {:?}: skill {skill}, {why}", role.name));
    }
    bindings
}

fn file_name(team: &str) -> String {
    let words = team.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c)).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").trim_matches('-').chars().take(MAX_FILE_STEM_CHARS).collect();
    format!("{}.json", if stem.is_empty() { "team" } else { &stem })
}
