//! Imports a share document or a team file, or previews doing so.

use teamcell_contract::{
    Collision, CollisionChoice, ImportTeam, ImportedRole, ImportedTeam, Renamed, RoleAction, Team, TeamAction,
};
use teamcell_yaml::suggest;

use super::{
    document,
    merge::{Incoming, Kind, outcome},
};
use crate::{
    problem::{Problem, Result},
    store::{
        home::Home,
        preset::{
            self, StoredTeam, built_in, category, listing,
            write::{check_revision, commit, create_from, unsaved, vacancy},
        },
        shipped::is_built_in,
    },
    team::{TeamChanges, TeamChecks, TeamRoles, read_team, same_name, source::Source},
};

const UNNAMED: &str = "Imported team";

pub fn import(home: &Home, request: ImportTeam) -> Result<ImportedTeam> {
    let source = Source { file: request.file.clone(), text: request.text.clone() };
    let mut incoming = if is_share_document(&source) { document::read(&source)? } else { team_file(&source)? };
    check_choices(&request, &incoming.team)?;
    if let Some(category) = &request.category {
        category::read(home)?.find(category)?;
    }
    let stored = collision(home, &request, &incoming)?;
    let collision =
        stored.as_ref().map(|it| Collision { id: it.id.clone(), name: it.team.name.clone(), revision: it.revision });
    if incoming.team.name.trim().is_empty() {
        incoming.team.name = stored.as_ref().map_or(UNNAMED, |stored| &stored.team.name).into();
    }

    let stored = stored.filter(|_| request.on_collision == CollisionChoice::Replace);
    let before = stored.as_ref().map(|stored| stored.team.clone());
    let (id, action, team, roles, changed) = match stored {
        Some(stored) => {
            check_revision(&stored.id, request.revision, stored.revision)?;
            let mut team = stored.team.clone();
            let chosen = |key: &str| request.roles.iter().find(|(role, _)| same_name(role, key)).map(|found| *found.1);
            let choice = |key: &str| chosen(key).unwrap_or(request.on_role_collision);
            // A file that turns the order of work around would make a cycle with the stored links.
            let mut trial = team.clone();
            incoming.clone().merge_into(&mut trial, choice);
            incoming.keeps_links = incoming.kind == Kind::Share || trial.check().is_ok();
            let roles = incoming.merge_into(&mut team, choice);
            team.check().map_err(unsaved)?;
            let (id, changed) = (stored.id.clone(), stored.team.differences(&team));
            if !request.dry_run {
                commit(home, stored, &team, &Renamed::new())?;
            }
            (id, if changed.is_empty() { TeamAction::Unchanged } else { TeamAction::Replaced }, team, roles, changed)
        }
        None => {
            let mut team = incoming.team.clone();
            if request.id.is_none() && (collision.is_some() || !namesakes(home, &incoming)?.is_empty()) {
                team.name = listing::free_name(home, &team.name)?;
            }
            let model = (incoming.kind == Kind::TeamFile).then_some(&source);
            let id = match request.dry_run {
                true => vacancy(home, request.id.as_deref(), &team.name)?.id,
                false => create_from(home, request.id.as_deref(), &team, model)?.id,
            };
            let roles =
                team.roles().map(|(position, role)| outcome(team.key(position), role, RoleAction::Added)).collect();
            (id, TeamAction::Created, team, roles, Vec::new())
        }
    };
    if !request.dry_run && request.category.is_some() {
        category::assign(home, &id, request.category.as_deref())?;
    }
    let mut warnings = incoming.warnings;
    warnings.extend(newcomers(&team, &roles, action == TeamAction::Created));
    Ok(ImportedTeam {
        id,
        name: team.name.clone(),
        action,
        dry_run: request.dry_run,
        collision,
        roles,
        changed,
        warnings,
        before,
        team,
    })
}

/// A team file, in YAML or JSON, has a `name` at the top. A share document has not.
fn is_share_document(source: &Source) -> bool {
    let file = source.file.to_lowercase();
    let text = source.text.trim_start_matches('\u{feff}').trim_start();
    match teamcell_yaml::parse_json(text) {
        Ok(json) => json.get("name").is_none() || json.get("format").is_some(),
        Err(_) => {
            file.ends_with(".json") || (text.starts_with('{') && !file.ends_with(".yaml") && !file.ends_with(".yml"))
        }
    }
}

fn team_file(source: &Source) -> Result<Incoming> {
    Ok(Incoming {
        team: read_team(source)?,
        kind: Kind::TeamFile,
        invented: Vec::new(),
        warnings: Vec::new(),
        keeps_links: true,
    })
}

fn check_choices(request: &ImportTeam, team: &Team) -> Result<()> {
    let keys = || team.roles().map(|(position, _)| team.key(position));
    let Some(stray) = request.roles.keys().find(|role| !keys().any(|key| same_name(key, role))) else { return Ok(()) };
    let message = format!("{} has no role {stray:?}; {}", request.file, suggest(stray, keys()));
    Err(Problem::invalid("unknown-role", message))
}

/// The stored team that stands in the way: the one of the given id, or else of the same name.
fn collision(home: &Home, request: &ImportTeam, incoming: &Incoming) -> Result<Option<StoredTeam>> {
    let name = &incoming.team.name;
    let ids = match &request.id {
        Some(id) => preset::exists(home, id)?.then(|| id.clone()).into_iter().collect(),
        None => namesakes(home, incoming)?,
    };
    if ids.len() > 1 && request.on_collision == CollisionChoice::Replace {
        let message =
            format!("the teams {} are all called {name:?}; give the id of the one to replace", ids.join(", "));
        return Err(Problem::refused("ambiguous-team", message));
    }
    ids.first().map(|id| preset::load(home, id)).transpose()
}

/// A team file that happens to be called "Research" is its author's own team. Merged into the built-in one, it would
/// lose its tool lists and gain members.
fn namesakes(home: &Home, incoming: &Incoming) -> Result<Vec<String>> {
    let mut ids = listing::named(home, &incoming.team.name)?;
    ids.retain(|id| incoming.kind != Kind::TeamFile || !built_in::has(id));
    Ok(ids)
}

/// What a person should look at before running the roles that are new.
fn newcomers(team: &Team, outcomes: &[ImportedRole], is_new_team: bool) -> Vec<String> {
    let is_new = |name: &str| {
        outcomes.iter().any(|it| it.name == name && matches!(it.action, RoleAction::Added | RoleAction::Renamed))
    };
    let mut notes = Vec::new();
    for (_, role) in team.roles().filter(|(_, role)| is_new(&role.name)) {
        let private: Vec<&str> = role.skills.iter().map(String::as_str).filter(|skill| !is_built_in(skill)).collect();
        if !private.is_empty() {
            notes.push(format!("role {:?} will see these skills of your library: {}", role.name, private.join(", ")));
        }
        if !is_new_team && role.tools.is_none() {
            notes.push(format!("the new role {:?} has no `tools` list, so it gets all that a run allows", role.name));
        }
    }
    notes
}
