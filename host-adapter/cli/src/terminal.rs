//! Follows a run for the person who started it: a live board on a terminal, and plain lines anywhere else.

use std::{
    io::{self, IsTerminal, Write},
    process, slice,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use teamcell_contract::{Question, View};
use teamcell_host::{Error, Note};
use teamcell_runtime::{CancellationToken, Job, Watcher, reactor};

use crate::{
    app::App,
    board,
    exit::Exit,
    outcome::{Shown, conclude},
    output,
    platform::{self, Hush},
};

struct Terminal {
    /// Hidden unless standard error is a terminal.
    board: ProgressBar,
    /// Holds the warnings that come while a question is on the screen.
    deferred: Mutex<Vec<String>>,
    /// Keeps what is typed meanwhile from the screen, and from the next question.
    asking: Mutex<Option<Hush>>,
}

impl Watcher for Terminal {
    fn note(&self, note: &Note) {
        self.notes(slice::from_ref(note));
    }

    fn notes(&self, notes: &[Note]) {
        let line = |note: &Note| if note.warning { format!("warning: {}", note.text) } else { note.text.clone() };
        if !self.board.is_hidden() {
            let warnings = notes.iter().filter(|note| note.warning).map(line);
            self.deferred.lock().unwrap_or_else(PoisonError::into_inner).extend(warnings);
        } else if !notes.is_empty() {
            output::progress(&Vec::from_iter(notes.iter().map(line)).join("\n"));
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

    fn approve(&self, question: &str) -> Option<Result<(), String>> {
        self.converse(|| {
            loop {
                let typed = read_line(&format!("{question} [y]es, [n]o and why, or [l]ater"))?;
                let (word, reason) = typed.split_once([' ', ',', ':']).unwrap_or((&typed, ""));
                match ["later", "yes", "no"].into_iter().find(|whole| whole.starts_with(&word.to_lowercase())) {
                    Some("later") => return None,
                    Some("yes") if reason.is_empty() => return Some(Ok(())),
                    Some("no") => return Some(Err(reason.trim().into())),
                    _ => {}
                }
            }
        })
    }

    fn answer(&self, Question { role, question }: &Question) -> Option<String> {
        self.converse(|| {
            read_line(&format!("{role} asks: {question}\nYour answer, or nothing for later"))
                .filter(|it| !it.is_empty())
        })
    }
}

impl Terminal {
    /// Takes the board off the screen for one question.
    fn converse<T>(&self, ask: impl FnOnce() -> T) -> T {
        let mut hush = self.asking.lock().unwrap_or_else(PoisonError::into_inner);
        self.board.set_message("");
        self.board.force_draw();
        let was_hushed = hush.take().is_some();
        let answer = ask();
        *hush = was_hushed.then(Hush::begin).flatten();
        answer
    }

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
                    Hush::end();
                    process::exit(Exit::Interrupted as i32);
                }
                cancel.cancel();
            }
        });
    }
    Ok(cancel)
}

/// Launches a job, drives it to its end and prints the result.
pub fn follow(app: &App, shown: &Shown, launch: impl FnOnce() -> teamcell_runtime::Result<Job>) -> Result<Exit> {
    let cancel = interruption()?;
    let job = launch()?;
    let id = job.id().to_owned();
    output::progress(&format!("run {id}"));
    let board = ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg}")?);
    let terminal = Arc::new(Terminal {
        board,
        deferred: Mutex::default(),
        asking: Mutex::new(is_attended().then(Hush::begin).flatten()),
    });
    let driven = job.drive(terminal.clone(), &cancel);
    terminal.board.finish_and_clear();
    terminal.flush();
    // While a question is open, the terminal is as it was anyway.
    drop(terminal.asking.try_lock().map(|mut hush| hush.take()));
    match driven {
        // Taking it apart would only delay the exit.
        Ok(run) => Ok(match conclude(app, Box::leak(Box::new(run)), shown)? {
            Exit::Interrupted if !cancel.is_cancelled() => Exit::Failed,
            exit => exit,
        }),
        Err(error @ Error::Journal { .. }) => Err(anyhow::Error::from(error)
            .context(format!("run {id} stopped; make room, then go on with `teamcell resume {id}`"))),
        Err(error) => Err(error.into()),
    }
}
