//! A run's `inbox`: how another process reaches whoever drives it. Each file is one `say` or `answer`.

use std::{fs, io::Write, path::PathBuf, thread, time::Duration};

use jiff::Timestamp;
use teamcell_contract::{Command, Say};

use crate::{Error, Home, Plugin, Problem, ProblemKind, Result, Run, decode, encode, error::At, journal};

const POLL: Duration = Duration::from_millis(20);

/// What waits for one run.
pub struct Inbox(PathBuf);

impl Inbox {
    /// Of the run `id`.
    pub fn of(home: &Home, id: &str) -> Result<Self> {
        Ok(Self(journal::find(home, id)?.join("inbox")))
    }

    /// Gives each command to `take`, oldest first, and removes it once that has returned. A refusal is left for its
    /// sender to find.
    pub fn drain(&self, mut take: impl FnMut(&Command) -> Result<()>) -> Result<()> {
        let files = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<PathBuf> = files.filter(|file| file.extension().is_some_and(|it| it == "json")).collect();
        files.sort();
        for file in files {
            if let Some(command @ (Command::Say(_) | Command::Answer { .. })) =
                fs::read_to_string(&file).ok().and_then(|text| decode(&text).ok())
            {
                take(&command).or_else(|error| if matches!(error, Error::Problem(_)) { Ok(()) } else { Err(error) })?;
            }
            fs::remove_file(&file).ok();
        }
        Ok(())
    }

    /// Has the process that drives a run take a `say` or an `answer`, and returns once that is in the journal.
    pub fn send(plugin: &Plugin, home: &Home, id: &str, mut command: Command) -> Result<()> {
        let (Self(folder), name) =
            (Self::of(home, id)?, format!("{}-{}", Timestamp::now().as_nanosecond(), std::process::id()));
        if let Command::Say(Say { id, .. }) = &mut command {
            id.clone_from(&name);
        }
        let is_due = || Run::read(plugin, home, id)?.would_record(&command);
        is_due()?;
        let file = folder.join(name + ".json");
        let post = || {
            fs::create_dir_all(&folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
            draft.write_all(encode(&command).as_bytes())?;
            crate::persist(draft, &file)
        };
        post().at(&folder)?;
        while file.exists() && Run::is_driven(home, id)? {
            thread::sleep(POLL);
        }
        let is_taken = fs::remove_file(&file).is_err();
        // An answer that was taken cannot be given again, and a repeated `say` records nothing.
        if is_taken && (matches!(command, Command::Answer { .. }) || !is_due()?) {
            return Ok(());
        }
        let message = format!("run {id} is not running; a resume takes answers and messages");
        Err(Error::Problem(Problem { kind: ProblemKind::Refused, code: "not-running".into(), message }))
    }
}
