//! `teamcell delegate`

use anyhow::Result;
use teamcell_contract::{Resume, Snapshot};
use teamcell_host::Run;
use teamcell_runtime::Work;

use crate::{
    app::App,
    exit::{Exit, invalid},
    outcome::{self, Shown},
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
        let mut run = Run::take(app.plugin(), app.home(), &app.run_id(earlier)?)?;
        if outcome::subagent(&run.snapshot_as::<Snapshot>()?.spec.team.id) != Some(id) {
            return Err(invalid("other-run", format!("run {earlier} is not a conversation with {id}")));
        }
        let resume = Resume { message: Some(prompt.clone()), budget: (&terms.budget).into(), ..Resume::default() };
        return terminal::follow(app, &Shown::default(), || app.resume(run, resume));
    }
    let ready =
        terms.settle(app, true, |scope| app.prepare(scope, &Work::Subagent(id.clone()), terms.terms(prompt)))?;
    for way in ready.spec().roles.iter().flat_map(|role| &role.subagent_provider).filter(|way| *way != "spawn") {
        output::warn(&format!("`subagentProvider: {way}` means something only in Harness; {id} starts afresh"));
    }
    terminal::follow(app, &Shown::default(), || ready.start())
}
