//! Steps as a patch.

use serde::{Deserialize, Serialize};
use teamcell_contract::Delta;

use super::{
    git::{EMPTY_TREE, Git, Result},
    merge::{by_path, replay},
};
use crate::text::{fair_limit, truncate};

const PREVIEW_CHARS: usize = 60_000;
/// The least that is shown of one file. Where that is too much, the last files are left out.
const LEAST_CHARS: usize = 400;
const HEADING: &str = "\ndiff --git ";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Patch,
    Preview,
    Stat,
}

pub async fn of(git: &Git, steps: &[Delta], form: Form) -> Result<Vec<u8>> {
    let mut files = Vec::new();
    for (path, steps) in by_path(steps) {
        // What others changed between two steps is left out, where it can be told apart.
        let (before, last) = (steps[0].before.clone(), steps[steps.len() - 1].after.clone());
        files.push((path, replay(git, before.clone(), &steps).await?.unwrap_or(last), before));
    }
    let old = git.amend(EMPTY_TREE, files.iter().map(|(path, _, before)| (*path, before))).await?;
    let new = git.amend(EMPTY_TREE, files.iter().map(|(path, after, _)| (*path, after))).await?;
    match form {
        Form::Patch => git.call("patch", &[&old, &new], &[]).await,
        Form::Stat => git.call("stat", &[&old, &new], &[]).await,
        Form::Preview => Ok(shorten(&String::from_utf8_lossy(&git.call("preview", &[&old, &new], &[]).await?)).into()),
    }
}

/// The files share the room, so that a lock file cannot crowd out the code.
fn shorten(patch: &str) -> String {
    let files: Vec<&str> = patch.split(HEADING).collect();
    let limit = fair_limit(files.iter().map(|file| file.chars().count()).collect(), PREVIEW_CHARS).max(LEAST_CHARS);
    let shown: Vec<_> = files.iter().map(|file| truncate(file, limit)).collect();
    truncate(&shown.join(HEADING), PREVIEW_CHARS * 5 / 4).into()
}
