//! Prints what a run has come to.

use anyhow::Result;
use teamcell_contract::{RoleStatus, RoleView, RunStatus, Snapshot, Spec, View};
use teamcell_host::{Detail, Run};

use crate::{
    app::App,
    exit::{Exit, invalid},
    output,
};

#[derive(Default, clap::Args)]
pub struct Shown {
    /// Cut no output in the result, nor in a new run between roles
    #[arg(long)]
    pub full: bool,
    /// Print only this role's value or text
    #[arg(long = "print", value_name = "ROLE")]
    role: Option<String>,
}

impl Shown {
    /// Refuses a mistyped role before anything is spent.
    pub fn check(&self, spec: &Spec) -> Result<()> {
        let names = || spec.roles.iter().map(|role| role.name.as_str());
        let Some(name) = self.role.as_ref().filter(|name| !names().any(|own| own == *name)) else { return Ok(()) };
        Err(invalid(
            "unknown-role",
            format!("the team has no member {name:?}; {}", teamcell_yaml::suggest(name, names())),
        ))
    }
}

/// Prints the result of a run that has ended, and how to go on with it.
pub fn conclude(app: &App, run: &mut Run, shown: &Shown) -> Result<Exit> {
    let View { team, status, reason, approvals, questions, changes, refusals, .. } = run.outline()?;
    if status == RunStatus::Completed
        && let Some(id) = subagent(&team)
    {
        print_answer(app, id, run)?;
        return Ok(Exit::Done);
    }
    print(app, run, shown)?;
    if !changes.is_empty() {
        let (verb, why) =
            if changes.iter().any(|it| it.unapplied) { ("apply", "put in") } else { ("undo", "take back") };
        output::progress(&format!(
            "to read the changes: teamcell runs diff {0}\nto {why} the changes: teamcell runs {verb} {0}",
            run.id()
        ));
    }
    let approve = |subject: &String| format!(" --approve {}", shell_words::quote(subject));
    let mut flags: String = approvals.iter().map(approve).collect();
    flags.extend(questions.iter().map(|it| format!(" --answer {}=TEXT", shell_words::quote(&it.role))));
    for (spent, flag) in [("token budget", " --budget-tokens N"), ("money budget is", " --budget-money N")] {
        flags.extend(reason.contains(spent).then_some(flag));
    }
    flags.extend(refusals.iter().map(|refusal| format!(" {}", shell_words::join(&refusal.flag))));
    let (exit, next) = match status {
        RunStatus::Completed => return Ok(Exit::Done),
        RunStatus::Paused => (Exit::Paused, format!("paused: {reason}\nto go on")),
        RunStatus::Cancelled => (Exit::Interrupted, "to go on".into()),
        _ => (Exit::Failed, "to retry what did not complete".into()),
    };
    output::progress(&format!("{next}: teamcell resume {}{flags}", run.id()));
    Ok(exit)
}

pub fn print(app: &App, run: &mut Run, shown: &Shown) -> Result<()> {
    let detail = if shown.full { Detail::Full } else { Detail::Limited };
    let Some(name) = &shown.role else {
        return Ok(if app.json {
            output::print_json(&run.view_as::<View>(detail)?)
        } else {
            output::print_text(&run.render("text", detail)?)
        }?);
    };
    let View { roles, reason, .. } = run.view_as(Detail::Full)?;
    if !reason.is_empty() {
        output::progress(&reason);
    }
    // What a role did not hand over must not pass down a pipe for its work. A gate's findings are its work.
    let is_handed_over = |role: &&RoleView| role.status == RoleStatus::Completed || role.verdict.is_some();
    Ok(match roles.iter().filter(is_handed_over).find(|role| role.name == *name) {
        Some(role) => match &role.value {
            Some(value) => output::print_json(value),
            None if app.json => output::print_json(&role.output),
            None => output::print_text(&role.output),
        },
        None => Ok(()),
    }?)
}

/// The entry that a run is a delegation to, if it is one.
pub fn subagent(team: &str) -> Option<&str> {
    team.strip_prefix("subagent:")
}

/// Prints a subagent's answer alone, so that it can be piped.
fn print_answer(app: &App, id: &str, run: &mut Run) -> Result<()> {
    let view: View = run.view_as(Detail::Full)?;
    app.print(&view, || view.roles.iter().map(|role| role.output.as_str()).collect())?;
    if run.snapshot_as::<Snapshot>()?.spec.continuable {
        output::progress(&format!("to go on: teamcell delegate {id} --continue {} MESSAGE", run.id()));
    }
    Ok(())
}
