//! `teamcell runs log` and `teamcell runs say`

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use anyhow::Result;
use serde_json::json;
use teamcell_contract::{self as contract, CHECK, Command, View};
use teamcell_host::{Detail, Inbox, Run};

use crate::{app::App, exit::invalid, input, output};

const POLL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Log {
    /// The run's id, a part of it, or `last`
    run: String,
    /// Only this role, with its instances
    role: Option<String>,
    /// Go on until the run has stopped
    #[arg(long)]
    follow: bool,
}

#[derive(clap::Args)]
pub struct Say {
    /// The run's id, a part of it, or `last`
    run: String,
    role: String,
    /// The words, or - to read them from standard input
    text: String,
}

pub fn log(app: &App, Log { run, role, follow }: &Log) -> Result<()> {
    let id = app.run_id(run)?;
    if let Some(name) = role {
        let view: View = Run::read(app.plugin(), app.home(), &id)?.view_as(Detail::Brief)?;
        let names = || view.everyone().map(|role| role.name.as_str()).chain([CHECK]);
        if !names().any(|own| own == name || name.rsplit_once('#').is_some_and(|(of, _)| of == own)) {
            return Err(invalid(
                "unknown-role",
                format!("the run has no role {name:?}; {}", teamcell_yaml::suggest(name, names())),
            ));
        }
    }
    let mut log = teamcell_host::Log::open(app.plugin(), app.home(), &id)?;
    loop {
        // Asked first, so that the last records are not missed.
        let goes_on = *follow && Run::is_driven(app.home(), &id)?;
        while let Some(part) = log.read(role.as_deref(), if app.json { "json" } else { "text" })? {
            match io::stdout().write_all(if app.json { part } else { output::printable(&part) }.as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
                written => written?,
            }
        }
        if !goes_on {
            return Ok(());
        }
        thread::sleep(POLL);
    }
}

pub fn say(app: &App, Say { run, role, text }: &Say) -> Result<()> {
    let (id, text) = (app.run_id(run)?, input::words(text)?);
    let view = Run::read(app.plugin(), app.home(), &id)?.outline()?;
    let command = match view.questions.iter().any(|question| question.role == *role) {
        true => Command::Answer { role: role.clone(), text: Some(text) },
        false => Command::Say(contract::Say { role: role.clone(), text, id: String::new() }),
    };
    Inbox::send(app.plugin(), app.home(), &id, command)?;
    app.print(&json!({ "run": id, "told": role }), || format!("{role} gets it with its next request."))
}
