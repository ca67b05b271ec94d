//! The flags that set the terms of a new run, and how they become one that is ready to start.

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use teamcell_host::{Ceiling, Error, Instance, Lock, Skills, Workspace};

use crate::{
    app::App,
    ceiling::{self, Allow, CeilingFlags},
    config::Config,
    driver::Setting,
    exit::invalid,
    output, terminal,
};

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
    /// How many replies one role may use [default: 60]
    #[arg(long, value_name = "N")]
    max_turns: Option<u64>,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Debug, Clone, clap::Args, Serialize)]
pub struct Budget {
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

#[derive(Deserialize)]
struct Prepared {
    spec: Value,
    warnings: Vec<String>,
    withheld: Vec<String>,
    #[serde(default)]
    find: Vec<String>,
}

impl TermsFlags {
    /// The keys of a `presets.prepare` request but `team` and `mission`.
    pub fn terms(&self, config: &Config, workspace: &Workspace, ceiling: &Ceiling) -> Value {
        let limits =
            [("maxConcurrent", self.max_concurrent), ("maxRoles", self.max_roles), ("maxTurns", self.max_turns)];
        let limits: Value = limits.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
        json!({
            "cwd": workspace.path().to_string_lossy(),
            "settings": config.settings,
            "model": self.model,
            "allow": ceiling::allowed(ceiling),
            "limits": limits,
            "budget": self.budget,
            "failsRolesAlone": true,
        })
    }

    /// Has the guest `prepare` a run on these terms. With `may_ask`, a person at the terminal is offered once to raise
    /// the ceiling, unless `--allow` has already answered. The home's lock is to be held until the run has started.
    pub fn settle(
        &self,
        app: &App,
        may_ask: bool,
        prepare: impl Fn(&mut Instance, Value) -> teamcell_host::Result<String>,
    ) -> Result<(Setting, Lock)> {
        let mut store = app.store()?;
        let config = Config::load(app, &mut store)?;
        let workspace = Workspace::open(&self.workspace, &app.home, &app.plugin)?;
        let (mut flags, mut may_ask) = (self.ceiling.clone(), may_ask && self.ceiling.allow.is_empty());
        let mut found = None;
        loop {
            let ceiling = flags.ceiling(app, &workspace)?;
            let lock = app.home.lock()?;
            let mut terms = self.terms(&config, &workspace, &ceiling);
            terms["found"] = json!(found);
            let prepared = prepare(&mut store, terms).map_err(|error| explain(app, error))?;
            let Prepared { spec, warnings, withheld, find } = serde_json::from_str(&prepared)?;
            if !find.is_empty() {
                found = Some(Skills::on_path(find));
                continue;
            }
            if std::mem::take(&mut may_ask) && !withheld.is_empty() && terminal::is_attended() {
                drop(lock);
                flags.allow = offer(&withheld, &workspace);
                continue;
            }
            warnings.iter().for_each(|warning| output::warn(warning));
            if !withheld.is_empty() {
                let (what, flag) = (withheld.join(" and "), withheld.join(","));
                output::warn(&format!("{what} withheld from roles that could use it; grant it with --allow {flag}"));
            }
            return Ok((Setting::new(app, config, workspace, ceiling, spec)?, lock));
        }
    }
}

fn offer(withheld: &[String], workspace: &Workspace) -> Vec<Allow> {
    use Allow::{Shell, Write};
    let folder = workspace.path().display();
    let (question, answers): (String, &[(&str, &[Allow])]) = match withheld {
        [only] if only == "write" => {
            (format!("change files in {folder}? [y]es or [n]o"), &[("yes", &[Write]), ("no", &[])])
        }
        [_] => ("run commands in a confined shell? [y]es or [n]o".into(), &[("yes", &[Shell]), ("no", &[])]),
        _ => (
            format!("change files in {folder} and run commands in a confined shell? [y]es, [w]rite only or [n]o"),
            &[("yes", &[Write, Shell]), ("write", &[Write]), ("no", &[])],
        ),
    };
    terminal::ask(&format!("May roles {question}"), answers).unwrap_or_default().into()
}

/// Adds the shortest way to a model, which only this host knows.
fn explain(app: &App, error: Error) -> anyhow::Error {
    match error {
        Error::Problem(problem) if problem.code == "no-model" => {
            let config = app.home.path().join("config.yaml");
            let message = format!(
                "{}. Name one with --model:\n\n  \
                 --model deepseek/deepseek-v4-flash   with DEEPSEEK_API_KEY set\n  \
                 --model openai/MODEL                 with OPENAI_API_KEY set\n  \
                 --model openrouter/VENDOR/MODEL      with OPENROUTER_API_KEY set\n  \
                 --model ollama/MODEL                 with Ollama running here\n\n\
                 or once, as `model: ROUTE` in {}. `teamcell run --rehearse` needs no model.",
                problem.message,
                config.display()
            );
            invalid(&problem.code, message)
        }
        other => other.into(),
    }
}
