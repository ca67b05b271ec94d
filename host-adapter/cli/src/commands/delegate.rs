//! `teamcell delegate`

use anyhow::Result;
use serde_json::{Value, json};
use teamcell_host::{Detail, Instance, Run};

use crate::{
    app::App,
    driver::Job,
    exit::{Exit, invalid},
    output, terminal,
    terms::TermsFlags,
};

#[derive(clap::Args)]
#[command(mut_arg("max_concurrent", |flag| flag.hide(true)), mut_arg("max_roles", |flag| flag.hide(true)))]
pub struct Args {
    /// A subagent of the roster
    id: String,
    /// What it is to do
    prompt: String,
    /// Send the prompt as a later message of this run, which keeps its model, workspace and ceiling
    #[arg(long = "continue", value_name = "RUN")]
    #[arg(conflicts_with_all = ["workspace", "model", "CeilingFlags", "max_turns"])]
    earlier: Option<String>,
    #[command(flatten)]
    terms: TermsFlags,
}

pub fn run(app: &App, Args { id, prompt, earlier, terms }: &Args) -> Result<Exit> {
    if let Some(earlier) = earlier {
        let mut run = Run::take(&app.plugin, &app.home, earlier)?;
        if run.snapshot()?["spec"]["team"]["id"].as_str().and_then(subagent) != Some(id) {
            return Err(invalid("other-run", format!("run {earlier} is not a conversation with {id}")));
        }
        let command = json!({ "type": "resume", "message": prompt, "budget": terms.budget });
        return terminal::follow(app, Detail::Limited, || Job::resume(app, run, command));
    }
    let (setting, lock) = terms.settle(app, true, |store: &mut Instance, mut terms: Value| {
        terms["mission"] = json!(prompt);
        store.roster(|roster, cx| roster.call_prepare(cx, id, &terms.to_string()))
    })?;
    if let Some(way) = setting.spec["roles"][0]["subagentProvider"].as_str().filter(|way| *way != "spawn") {
        output::warn(&format!("`subagentProvider: {way}` means something only in Harness; {id} starts afresh"));
    }
    terminal::follow(app, Detail::Limited, || Job::start(setting).inspect(|_| drop(lock)))
}

/// The entry that a run is a delegation to, if it is one.
fn subagent(team: &str) -> Option<&str> {
    team.strip_prefix("subagent:")
}

/// If the completed `run` of `team` is a delegation, prints its answer alone, so that it can be piped, and returns `true`.
pub fn print_answer(app: &App, team: &str, run: &mut Run) -> Result<bool> {
    let Some(id) = subagent(team) else { return Ok(false) };
    let view = run.view(Detail::Full)?;
    app.print(&view, || view["roles"][0]["output"].as_str().unwrap_or_default().into())?;
    if run.snapshot()?["spec"]["continuable"] == true {
        output::progress(&format!("to go on: teamcell delegate {id} --continue {} MESSAGE", run.id()));
    }
    Ok(true)
}
