//! Follows a run for the person who started it: a live board on a terminal, and plain lines anywhere else.

use std::{
    io::{self, IsTerminal, Write},
    process,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use teamcell_contract::{RunStatus, Snapshot, View};
use teamcell_host::{Detail, Error, Note, Run};
use teamcell_runtime::{CancellationToken, Job, Watcher, reactor};

use crate::{app::App, board, exit::Exit, output, platform};

struct Terminal {
    /// Hidden unless standard error is a terminal.
    board: ProgressBar,
    /// Holds the warnings that come while a question is on the screen.
    deferred: Mutex<Vec<String>>,
    asking: Mutex<()>,
}

impl Watcher for Terminal {
    fn note(&self, note: &Note) {
        let line = if note.warning { format!("warning: {}", note.text) } else { note.text.clone() };
        if self.board.is_hidden() {
            output::progress(&line);
        } else if note.warning {
            self.deferred.lock().unwrap_or_else(PoisonError::into_inner).push(line);
        }
    }

    fn tick(&self, view: &mut dyn FnMut() -> teamcell_runtime::Result<View>) {
        if let Ok(_screen) = self.asking.try_lock()
            && !self.board.is_hidden()
            && let Ok(view) = view()
        {
            self.flush();
            self.board.set_message(board::draw(&view));
        }
    }

    fn approve(&self, question: &str) -> Option<bool> {
        let _screen = self.asking.lock().unwrap_or_else(PoisonError::into_inner);
        self.board.set_message("");
        self.board.force_draw();
        let answers = [("yes", Some(true)), ("no", Some(false)), ("later", None)];
        ask(&format!("{question} [y]es, [n]o or [l]ater"), &answers).flatten()
    }
}

impl Terminal {
    fn flush(&self) {
        for line in self.deferred.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            self.board.suspend(|| output::progress(&line));
        }
    }
}

/// Whether a person can be asked.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks until one of `answers`, or its start, is typed. An empty line is the last answer. Returns `None` where nobody
/// is there to ask.
pub fn ask<T: Copy>(question: &str, answers: &[(&str, T)]) -> Option<T> {
    loop {
        let typed = read_line(question)?.to_lowercase();
        if let Some((_, answer)) = answers.iter().rfind(|(word, _)| word.starts_with(&typed)) {
            return Some(*answer);
        }
    }
}

pub fn read_line(question: &str) -> Option<String> {
    is_attended().then(|| write!(io::stderr(), "{}: ", output::printable(question)))?.ok()?;
    Some(io::stdin().lines().next()?.ok()?.trim().into())
}

/// A token that Ctrl-C, a request to terminate or a closed terminal cancels. A second signal exits at once.
pub fn interruption() -> Result<CancellationToken> {
    let (cancel, _runtime) = (CancellationToken::new(), reactor().enter());
    for mut signals in platform::interruptions()? {
        let cancel = cancel.clone();
        reactor().spawn(async move {
            while signals.recv().await.is_some() {
                if cancel.is_cancelled() {
                    process::exit(Exit::Interrupted as i32);
                }
                cancel.cancel();
            }
        });
    }
    Ok(cancel)
}

/// Launches a job, drives it to its end and prints the result.
pub fn follow(app: &App, detail: Detail, launch: impl FnOnce() -> teamcell_runtime::Result<Job>) -> Result<Exit> {
    let cancel = interruption()?;
    let job = launch()?;
    let id = job.id().to_owned();
    output::progress(&format!("run {id}"));
    let board = ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg}")?);
    let terminal = Arc::new(Terminal { board, deferred: Mutex::default(), asking: Mutex::default() });
    let driven = job.drive(terminal.clone(), &cancel);
    terminal.board.finish_and_clear();
    terminal.flush();
    match driven {
        Ok(mut run) => Ok(match conclude(app, &mut run, detail)? {
            Exit::Interrupted if !cancel.is_cancelled() => Exit::Failed,
            exit => exit,
        }),
        Err(error @ Error::Journal { .. }) => Err(anyhow::Error::from(error)
            .context(format!("run {id} stopped; make room, then go on with `teamcell resume {id}`"))),
        Err(error) => Err(error.into()),
    }
}

/// Prints the result of a run that has ended, and how to go on with it.
pub fn conclude(app: &App, run: &mut Run, detail: Detail) -> Result<Exit> {
    let View { team, status, reason, approvals, changes, refusals, .. } = run.view_as(Detail::Brief)?;
    if status == RunStatus::Completed
        && let Some(id) = subagent(&team)
    {
        print_answer(app, id, run)?;
        return Ok(Exit::Done);
    }
    print(app, run, detail)?;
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

pub fn detail(full: bool) -> Detail {
    if full { Detail::Full } else { Detail::Limited }
}

pub fn print(app: &App, run: &mut Run, detail: Detail) -> Result<()> {
    Ok(if app.json {
        output::print_json(&run.view_as::<View>(detail)?)
    } else {
        output::print_text(&run.render("text", detail)?)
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
