//! Whoever follows a run.

use teamcell_contract::{Question, View};
use teamcell_host::Note;

use crate::Result;

/// Whoever follows a run. A function that takes a note is one.
pub trait Watcher: Send + Sync {
    /// Takes a line of progress, or a warning.
    fn note(&self, note: &Note);

    /// Takes all the notes that have gathered, for a watcher that can show them at one go.
    fn notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| self.note(note));
    }

    /// Called several times a second. `view` gives the board, at a cost that grows with the team.
    fn tick(&self, _view: &mut dyn FnMut() -> Result<View>) {}

    /// Asks a person, and may block until they answer. An error is a no, with its reason if they gave one. `None`
    /// leaves the question for a resume.
    fn approve(&self, _question: &str) -> Option<Result<(), String>> {
        None
    }

    /// The same for a role's own question, whose answer is in words. Another process may answer it first.
    fn answer(&self, _question: &Question) -> Option<String> {
        None
    }
}

impl<F: Fn(&Note) + Send + Sync> Watcher for F {
    fn note(&self, note: &Note) {
        self(note);
    }
}
