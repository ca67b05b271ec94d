//! Reads the schemas that a team names by path.

use serde_json::Value;
use teamcell_contract::{Fault, Team, TeamRef};

use crate::{
    store::{
        home::Home,
        project::{FOLDER, Project},
    },
    team::{source::Source, value::check_paths},
};

/// The team with each such schema in its place, or the faults of its schemas and its paths. Without `named`, it is one
/// of the home's.
pub fn inline(home: &Home, mut team: Team, named: Option<&TeamRef>, source: &Source) -> Result<Team, Vec<Fault>> {
    let read = |typed: &str| {
        let path = typed.trim_start_matches("./");
        if path.split('/').any(|part| matches!(part, "" | "..")) {
            return Err(format!("{typed:?} is not beneath the team's folder"));
        }
        let found = match named {
            Some(TeamRef::File { schemas, .. }) => {
                Ok(schemas.get(typed).map(|text| Source { file: path.into(), text: text.clone() }))
            }
            _ if Project::has_path(&source.file) => home.read(&format!("{FOLDER}/teams/{path}")),
            _ => home.read(&format!("teams/{path}")),
        };
        let found =
            found.and_then(|found| found.map(|file| file.parse::<Value>()).transpose()).map_err(|it| it.message)?;
        found.ok_or(format!("there is no regular file {typed:?} beneath the team's folder"))
    };
    for (index, member) in team.members.iter_mut().enumerate() {
        if let Some(Value::String(path)) = &member.output {
            let fault = |why| vec![Fault::new(&[&"members", &index, &"output"], "invalid-output", why)];
            member.output = Some(read(path).map_err(fault)?);
        }
    }
    let checked = team.members.iter().enumerate().map(|(index, member)| (index, check_paths(&team, member)));
    let faults: Vec<Fault> =
        checked.filter_map(|(index, result)| Some(result.err()?.under(&[&"members", &index]))).collect();
    if faults.is_empty() { Ok(team) } else { Err(faults) }
}
