//! Finds every fault of a team, each with its place, for an editor.

use serde_json::Value;
use teamcell_contract::{CheckTeam, Checked, Fault, List, Role, Spec, Team, TeamRef, Terms};

use super::{Purpose, prepare_team, schemas};
use crate::{
    problem::{Problem, Result},
    store::{
        home::Home,
        preset::{NamedTeam, draft},
    },
    team::{Position, TeamChanges, TeamChecks, TeamRoles, parse_team, settings::SettingsChecks, source::Source},
};

/// Finding a fault's line parses the file again.
const MAX_FAULTS: usize = 20;

pub fn check(home: &Home, request: CheckTeam<Value>) -> Result<Checked> {
    let terms = Terms { inspect: true, ..request.terms };
    match (request.draft, request.team) {
        (Some(draft), _) => Ok(match draft::read(draft, request.renamed.as_ref()) {
            Ok(team) => inspect(home, None, &team, &nowhere(), &terms),
            Err(fault) => Checked { faults: vec![fault], ..Checked::default() },
        }),
        (None, Some(named)) => {
            let source = named.source(home)?;
            let mut checked = match parse_team(&source) {
                Ok(team) => inspect(home, Some(&named), &team, &source, &terms),
                Err(problem) => return Ok(Checked { faults: vec![fault_of(problem)], ..Checked::default() }),
            };
            checked.faults.iter_mut().for_each(|fault| fault.message = source.locate(fault.clone()).message);
            Ok(checked)
        }
        (None, None) => Err(Problem::invalid("invalid-json", "request: give a `team` or a `draft`")),
    }
}

fn inspect(home: &Home, named: Option<&TeamRef>, team: &Team, source: &Source, terms: &Terms) -> Checked {
    let (id, mut faults) = (named.map_or("", |named| named.key()), team.faults());
    faults.extend(schemas::inline(home, team.clone(), named, source).err().into_iter().flatten());
    if faults.is_empty() {
        match prepare_team(home, id, team, source, terms, Purpose::Check) {
            Ok(mut prepared) => {
                prepared.warnings.extend(size_warning(&prepared.spec));
                let routes =
                    team.routes().into_iter().filter_map(|(_, text)| terms.settings.route(text).ok()).collect();
                return Checked { faults, warnings: prepared.warnings, routes };
            }
            Err(problem) => faults.push(fault_of(problem)),
        }
    }
    // Preparing stops at its first fault, so the others are found by preparing each role alone.
    for (position, role) in team.roles() {
        if faults.len() < MAX_FAULTS {
            let fault = fault_alone(home, position, role, terms);
            faults.extend(fault.filter(|fault| !faults.iter().any(|known| known.path == fault.path)));
        }
    }
    faults.truncate(MAX_FAULTS);
    Checked { faults, ..Checked::default() }
}

fn fault_alone(home: &Home, position: Position, role: &Role, terms: &Terms) -> Option<Fault> {
    let alone =
        Team { members: vec![Role { needs: List::default(), reviews: None, ..role.clone() }], ..Team::default() };
    let mut fault = *prepare_team(home, "", &alone, &nowhere(), terms, Purpose::Check).err()?.fault?;
    fault.path = fault.path.get(2..)?.to_vec();
    Some(match position {
        Position::Captain => fault.under(&[&"captain"]),
        Position::Member(index) => fault.under(&[&"members", &index]),
    })
}

fn size_warning(spec: &Spec) -> Option<String> {
    match (spec.roles.len(), spec.limits.max_roles) {
        (0, _) => Some("the team has no members, so it cannot run yet".into()),
        (count, limit) => (count > limit)
            .then(|| format!("the team has {count} roles; raise `maxRoles`, which is {limit}, to run it")),
    }
}

fn nowhere() -> Source {
    Source { file: "draft".into(), text: String::new() }
}

fn fault_of(problem: Problem) -> Fault {
    problem.fault.map_or_else(|| Fault::new(&[], problem.code, problem.message), |fault| *fault)
}
