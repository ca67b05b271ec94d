//! `teamcell team check`

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use teamcell_contract::{Allow, CheckTeam, Checked, Fault, Team, TeamDiagnostic, TeamQuery, TeamRef, Terms};
use teamcell_host::{decode, encode};

use super::listing;
use crate::{app::App, exit::Exit, output};

#[derive(clap::Args)]
pub struct Check {
    /// Ids or files. Without any, every stored team
    teams: Vec<String>,
}

#[derive(Serialize)]
struct Verdict {
    team: String,
    #[serde(flatten)]
    checked: Checked,
}

pub fn run(app: &App, args: &Check) -> Result<Exit> {
    let terms = Terms { settings: app.config()?.settings, allow: vec![Allow::Write, Allow::Shell], ..Terms::default() };
    let (mut store, mut results) = (app.store()?, Vec::new());
    let mut teams = args.teams.iter().map(|team| Ok((team.clone(), app.team(team)?))).collect::<Result<Vec<_>>>()?;
    if teams.is_empty() {
        let listing = listing(app, &TeamQuery::default())?;
        teams.extend(listing.teams.into_iter().map(|team| (team.id.clone(), TeamRef::Stored { id: team.id })));
        for TeamDiagnostic { file, code, message, .. } in listing.diagnostics {
            results.push(Verdict {
                team: file,
                checked: Checked {
                    faults: vec![Fault::new(&[], code, message)],
                    warnings: Vec::new(),
                    routes: Vec::new(),
                },
            });
        }
    }
    for (name, team) in teams {
        let request = encode(&CheckTeam::<Team> { team: Some(team), terms: terms.clone(), ..CheckTeam::default() });
        results.push(Verdict {
            team: name,
            checked: decode(&store.presets(|teams, cx| teams.call_check(cx, &request))?)?,
        });
    }
    for Verdict { checked, .. } in &results {
        output::warn_of(&checked.warnings);
        checked.faults.iter().for_each(|fault| output::progress(&format!("error: {}", fault.message)));
    }
    let ok = results.iter().all(|result| result.checked.faults.is_empty());
    app.print(&json!({ "ok": ok, "teams": results }), || {
        let line = |Verdict { team, checked }: &Verdict| match checked.faults.len() {
            0 => format!("{team}: ok\n"),
            1 => format!("{team}: 1 fault\n"),
            count => format!("{team}: {count} faults\n"),
        };
        results.iter().map(line).collect()
    })?;
    Ok(if ok { Exit::Done } else { Exit::BadInput })
}
