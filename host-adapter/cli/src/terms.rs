//! The flags that set the terms of a new run, and how they become one that is ready to start.

use std::path::PathBuf;

use anyhow::Result;
use teamcell_contract::{Allow, Budget, Terms, spelling};
use teamcell_host::Error;
use teamcell_runtime::{Ready, Saved, Scope};

use crate::{app::App, ceiling::CeilingFlags, exit::invalid, offer::offer, output, platform, terminal};

#[derive(Debug, Clone, clap::Args)]
pub struct TermsFlags {
    /// The folder that roles work in
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub workspace: PathBuf,
    /// The route for roles that have none of their own, as provider/model[$effort] or an alias
    #[arg(long, value_name = "ROUTE")]
    model: Option<String>,
    #[command(flatten)]
    pub ceiling: CeilingFlags,
    /// How many roles work at once [default: 4]
    #[arg(long, value_name = "N")]
    max_concurrent: Option<u64>,
    /// How many members a team may have [default: 8]
    #[arg(long, value_name = "N")]
    max_roles: Option<u64>,
    /// How many instances one role may have [default: 1000]
    #[arg(long, value_name = "N")]
    max_items: Option<u64>,
    /// How many replies one role may use [default: 60]
    #[arg(long, value_name = "N")]
    max_turns: Option<u64>,
    #[command(flatten)]
    pub budget: BudgetFlags,
}

#[derive(Debug, Clone, clap::Args)]
pub struct Safeguards {
    /// A command that must succeed once the members are done; a failure goes back to the one that last changed files
    #[arg(long, value_name = "COMMAND")]
    check: Option<String>,
    /// Work in a copy, and keep the changes out of the workspace until `teamcell runs apply`
    #[arg(long)]
    isolate: bool,
}

impl Safeguards {
    pub fn over(&self, terms: Terms) -> Terms {
        Terms { check: self.check.clone(), isolate: self.isolate, ..terms }
    }
}

#[derive(Debug, Clone, clap::Args)]
pub struct BudgetFlags {
    /// Pause once the run has used this many tokens in all
    #[arg(long = "budget-tokens", value_name = "N")]
    tokens: Option<u64>,
    /// Pause once the run has cost this much in all, by the prices in config.yaml
    #[arg(long = "budget-money", value_name = "AMOUNT", value_parser = amount)]
    money: Option<f64>,
}

fn amount(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|amount: &f64| amount.is_finite() && *amount >= 0.0).ok_or("write a number, such as 2.50")
}

impl From<&BudgetFlags> for Budget {
    fn from(&BudgetFlags { tokens, money }: &BudgetFlags) -> Self {
        Self { tokens, money }
    }
}

impl TermsFlags {
    pub fn terms(&self, mission: &str) -> Terms {
        let limits = [
            ("maxConcurrent", self.max_concurrent),
            ("maxRoles", self.max_roles),
            ("maxItems", self.max_items),
            ("maxTurns", self.max_turns),
        ];
        let limits = limits.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect();
        Terms {
            mission: mission.into(),
            model: self.model.clone(),
            limits,
            budget: (&self.budget).into(),
            ..Terms::default()
        }
    }

    /// Has a run prepared in these flags' scope. With `may_ask`, a person at the terminal is offered once to raise the
    /// ceiling, unless `--allow` or config.yaml has already answered.
    pub fn settle(
        &self,
        app: &App,
        may_ask: bool,
        prepare: impl Fn(&Scope) -> teamcell_runtime::Result<Ready>,
    ) -> Result<Ready> {
        let mut flags = self.ceiling.clone();
        let scope = flags.scope(app, &self.workspace)?;
        let mut ready = prepare(&scope).map_err(|error| explain(app, error))?;
        let is_open = may_ask && flags.allow.is_empty() && !ready.withheld.is_empty() && terminal::is_attended();
        if is_open && Saved::of(app.home(), &self.workspace)?.is_none() {
            let withheld = std::mem::take(&mut ready.withheld);
            // The home's lock is not held while a person thinks.
            drop(ready);
            offer(app, &scope, &withheld, &mut flags)?;
            ready = prepare(&flags.scope(app, &self.workspace)?)?;
        }
        output::warn_of(&ready.warnings);
        let words: Vec<String> = ready.withheld.range(..=Allow::Shell).map(spelling).collect();
        if !words.is_empty() {
            output::warn(&format!(
                "{} withheld from roles that could use it; grant it with --allow {}",
                words.join(" and "),
                words.join(",").replace("shell", platform::SHELL)
            ));
        }
        for (what, name, flag) in
            [(Allow::Web, "the web", "--allow-host HOST"), (Allow::Mcp, "an MCP server", "--allow-mcp SERVER")]
        {
            if ready.withheld.contains(&what) {
                output::warn(&format!("{name} is withheld from roles that could use it; grant it with {flag}"));
            }
        }
        Ok(ready)
    }
}

/// Adds the shortest way to a model, which only this host knows.
fn explain(app: &App, error: Error) -> anyhow::Error {
    match error {
        Error::Problem(problem) if problem.code == "no-model" => {
            let config = app.home().path().join("config.yaml");
            let mut routes = app.config().map(|config| config.suggestions()).unwrap_or_default();
            let has_key = routes.iter().any(|(.., is_set)| *is_set);
            routes.retain(|(.., is_set)| *is_set || !has_key);
            let state = if has_key { "since" } else { "once" };
            let hosted = routes.iter().map(|(route, key, _)| format!("  --model {route:<36} {state} {key} is set\n"));
            let local = [("ollama/MODEL", "Ollama"), ("lmstudio/MODEL", "LM Studio")].into_iter().filter(|_| !has_key);
            let local = local.map(|(route, server)| format!("  --model {route:<36} with {server} running here\n"));
            let message = format!(
                "{}. Name one with --model:\n\n{}\nor once, as `model: ROUTE` in {}. `teamcell run --rehearse` needs no model.",
                problem.message,
                hosted.chain(local).collect::<String>(),
                config.display()
            );
            invalid(&problem.code, message)
        }
        Error::Problem(problem) if problem.code == "no-shell" => {
            invalid(&problem.code, format!("{} with --allow {}", problem.message, platform::SHELL))
        }
        other => other.into(),
    }
}
