//! The person's text editor.

use std::{env, path::Path};

use anyhow::{Context, Result, anyhow};

use crate::{exit::invalid, platform};

/// Waits until the person has closed `file`. `otherwise` says how to manage without an editor.
pub fn open(file: &Path, otherwise: &str) -> Result<()> {
    let editor = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok()).find(|it| !it.is_empty());
    let editor = editor.ok_or_else(|| invalid("no-editor", format!("set EDITOR, or {otherwise}")))?;
    let status = platform::edit(&editor, file).status();
    let status = status.with_context(|| format!("cannot start {editor}"))?;
    status.success().then_some(()).ok_or_else(|| anyhow!("{editor} failed ({status}), so nothing was saved"))
}
