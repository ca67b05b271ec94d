//! Files and folders that a person names.

use std::{
    collections::BTreeMap,
    env,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use teamcell_contract::TeamRef;
use teamcell_host::RealPath;

use crate::{Result, Runtime, invalid};

/// The folder that a variable names, or else `default` in the user's home directory.
pub fn folder(variable: &str, default: &str) -> Option<PathBuf> {
    let named = env::var_os(variable).filter(|value| !value.is_empty());
    named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(default)))
}

/// A path from a file, where no shell has expanded `~`.
pub fn expand_home(path: &str) -> PathBuf {
    let beneath = Path::new(path).strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest)));
    beneath.unwrap_or_else(|| path.into())
}

/// Reads a text file that the user named, up to the size that the guest accepts.
pub fn read_text(path: &Path) -> Result<String> {
    let wrong = |code, why: &dyn std::fmt::Display| invalid(code, format!("{}: {why}", path.display()));
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(teamcell_yaml::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| wrong("unreadable-file", &error))? > teamcell_yaml::MAX_BYTES {
        return Err(wrong("too-large", &format!("the file is larger than {} MiB", teamcell_yaml::MAX_BYTES >> 20)));
    }
    String::from_utf8(bytes).map_err(|_| wrong("not-utf8", &"not UTF-8 text; save it as UTF-8"))
}

impl Runtime {
    /// The team that a person has named. It is a file if it looks like a path, and otherwise an id.
    pub fn team(&self, argument: &str) -> Result<TeamRef> {
        let path = Path::new(argument);
        let yaml =
            |extension: &std::ffi::OsStr| ["yaml", "yml", "json"].iter().any(|e| extension.eq_ignore_ascii_case(e));
        if !argument.contains(std::path::is_separator) && !path.extension().is_some_and(yaml) {
            return Ok(TeamRef::Stored { id: argument.into() });
        }
        let text = read_text(path)?;
        let real = path.real_path().unwrap_or_else(|_| path.into());
        // A stored team has the same overrides whether it is named by id or by path.
        let stored = real.parent() == Some(&self.home.path().join("teams"));
        let key = if stored { real.file_stem().unwrap_or_default() } else { real.as_os_str() };
        let schemas = real.parent().map(|folder| schemas(folder, &text)).unwrap_or_default();
        Ok(TeamRef::File { file: argument.into(), key: key.to_string_lossy().into(), text, schemas })
    }
}

/// The regular files beneath `folder` that a team names as schemas. The component says what is wrong with the rest.
fn schemas(folder: &Path, team: &str) -> BTreeMap<String, String> {
    let team: serde_json::Value = teamcell_yaml::parse(team).unwrap_or_default();
    let read = |typed: &str| {
        let real = folder.join(typed).real_path().ok().filter(|real| real.starts_with(folder) && real.is_file())?;
        Some((typed.into(), read_text(&real).ok()?))
    };
    team["members"].as_array().into_iter().flatten().filter_map(|member| read(member["output"].as_str()?)).collect()
}
