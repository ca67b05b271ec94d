//! `teamcell audit`

mod probe;
mod reach;
mod table;
mod verify;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use teamcell_contract::Terms;
use teamcell_host::{Instance, Manifest};
use teamcell_runtime::{Work, read_text};

use self::{probe::Action, verify::Check};
use crate::{app::App, ceiling::CeilingFlags, exit::Exit, output, terms::Safeguards};

#[derive(clap::Args)]
pub struct Args {
    /// A team's id or file
    team: String,
    /// The folder that the team would work in
    #[arg(long, value_name = "DIR", default_value = ".")]
    workspace: PathBuf,
    /// The dispatch route, as provider/model
    #[arg(long, value_name = "ROUTE")]
    model: Option<String>,
    #[command(flatten)]
    ceiling: CeilingFlags,
    #[command(flatten)]
    safeguards: Safeguards,
    /// Start each role's real cell, and try every allowed and every forbidden mount
    #[arg(long)]
    verify: bool,
    /// Compare with a manifest saved by --json, and exit with 1 if more is granted now
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    manifest: Manifest,
    #[serde(skip_serializing_if = "Option::is_none")]
    verification: Option<Verification>,
    #[serde(skip_serializing_if = "Option::is_none")]
    widenings: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Verification {
    passed: bool,
    checks: Vec<Check>,
}

pub fn run(app: &App, args: &Args) -> Result<Exit> {
    let (scope, terms) = (
        args.ceiling.scope(app, &args.workspace)?,
        args.safeguards.over(Terms { model: args.model.clone(), ..Terms::default() }),
    );
    let (manifest, warnings) = app.audit(&scope, &Work::Team(app.team(&args.team)?), terms)?;
    output::warn_of(&warnings);
    let widenings = args.against.as_deref().map(|file| compare(&mut app.store()?, file, &manifest)).transpose()?;
    let checks = args.verify.then(|| verify::verify(app, &scope, &manifest)).transpose()?;
    let verification = checks.map(|checks| Verification { passed: checks.iter().all(Check::passed), checks });

    let passed = verification.as_ref().is_none_or(|it| it.passed) && widenings.as_ref().is_none_or(Vec::is_empty);
    let report = Report { manifest, verification, widenings };
    app.print(&report, || report.text())?;
    Ok(if passed { Exit::Done } else { Exit::Failed })
}

fn compare(guest: &mut Instance, file: &Path, manifest: &Manifest) -> Result<Vec<String>> {
    let (saved, current) = (read_text(file)?, serde_json::to_string(manifest)?);
    guest.audit(|audit, cx| audit.call_widenings(cx, &saved, &current)).with_context(|| file.display().to_string())
}

impl Report {
    fn text(&self) -> String {
        let verified = self.verification.as_ref().map(|Verification { passed, checks }| {
            if !passed {
                return table::indented("Verification FAILED", checks.iter().filter(|it| !it.passed()).map(mismatch));
            }
            let allowed = checks.iter().filter(|check| check.succeeded).count();
            let refused = checks.len() - allowed;
            format!("\nVerified: {allowed} attempts succeeded and {refused} were refused, all as the manifest says.")
        });
        let compared = self.widenings.as_ref().map(|widenings| match widenings.as_slice() {
            [] => "\nNothing is granted beyond the saved manifest.".into(),
            _ => table::indented("WIDER than the saved manifest", widenings.iter()),
        });
        [table::render(&self.manifest)].into_iter().chain(verified).chain(compared).collect::<Vec<_>>().join("\n")
    }
}

fn mismatch(Check { role, through, action, target, succeeded, .. }: &Check) -> String {
    let action = match action {
        Action::Read => "read",
        Action::Write => "write",
        Action::Connect => "connect to",
        Action::Reach => "reach",
        Action::See => "see the variable",
    };
    let (could, which) = if *succeeded { ("could", "forbids") } else { ("could not", "allows") };
    format!("{role}'s {through} {could} {action} {target}, which the manifest {which}")
}
