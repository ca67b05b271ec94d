//! Reads a team file.

use teamcell_contract::Team;

use super::{check::TeamChecks, source::Source};
use crate::problem::{Problem, Result};

/// Reads and checks a team file.
pub fn read_team(source: &Source) -> Result<Team> {
    let team = parse_team(source)?;
    team.check().map_err(|fault| source.locate(fault))?;
    Ok(team)
}

/// As [`read_team`] but quicker, for a listing alone.
pub fn skim_team(source: &Source) -> Result<Team> {
    teamcell_yaml::skim(&source.text).filter(|team: &Team| team.check().is_ok()).map_or_else(|| read_team(source), Ok)
}

/// Reads a team file without checking it.
pub fn parse_team(source: &Source) -> Result<Team> {
    source.parse().map_err(|problem| {
        if !teamcell_yaml::parse_json(&source.text).is_ok_and(|json| json["format"].is_string()) {
            return problem;
        }
        let fix = "bring it in with `teamcell team import`";
        Problem::invalid(problem.code, format!("{}: a share document is not a team file; {fix}", source.file))
    })
}
