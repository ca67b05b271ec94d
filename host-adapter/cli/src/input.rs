//! Texts that a person gives in a file, or on standard input.

use std::{
    fs::File,
    io::{self, Read},
};

use anyhow::Result;
use teamcell_contract::Input;

use crate::exit::invalid;

const STANDARD: &str = "-";
const MAX_BYTES: usize = 1 << 20;

/// The mission and its inputs. Standard input is read only where `-` names it.
pub fn read(mission: &str, files: &[String]) -> Result<(String, Vec<Input>)> {
    if files.iter().map(String::as_str).chain([mission]).filter(|name| *name == STANDARD).count() > 1 {
        return Err(invalid("invalid-input", "`-` is given twice, and standard input can be read only once"));
    }
    Ok((words(mission)?, files.iter().map(|name| file(name)).collect::<Result<_>>()?))
}

/// What was typed, or for `-` what is on standard input.
pub fn words(typed: &str) -> Result<String> {
    Ok(if typed == STANDARD { file(typed)?.text.trim().into() } else { typed.into() })
}

fn file(typed: &str) -> Result<Input> {
    let name = if typed == STANDARD { "standard input" } else { typed };
    let wrong = |code, why: &dyn std::fmt::Display| invalid(code, format!("{name}: {why}"));
    let source: io::Result<Box<dyn Read>> =
        if typed == STANDARD { Ok(Box::new(io::stdin())) } else { File::open(typed).map(|it| Box::new(it) as _) };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| wrong("unreadable-file", &error))? > MAX_BYTES {
        return Err(wrong(
            "too-large",
            &format!("it is larger than {} MiB; let the roles read it in the workspace", MAX_BYTES >> 20),
        ));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text
        .ok_or_else(|| wrong("not-utf8", &"not UTF-8 text; save it as UTF-8"))?
        .trim_start_matches('\u{FEFF}')
        .replace("\r\n", "\n");
    // A command that failed upstream leaves a pipe empty.
    if typed == STANDARD && text.trim().is_empty() {
        return Err(wrong("empty-input", &"it is empty"));
    }
    Ok(Input { name: name.into(), text })
}
