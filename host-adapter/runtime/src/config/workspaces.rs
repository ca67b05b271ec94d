//! `workspaces`: what the operator allows in one folder without saying so each time.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use teamcell_contract::{List, is_default};
use teamcell_host::Home;
use teamcell_host::RealPath;

use super::{Config, ConfigFile};
use crate::{Result, error::failed, files::expand_home, read_text};

/// The flags of the same names.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "grants, such as `{ allow: [write] }`")]
#[expect(missing_docs, reason = "each is its flag")]
pub struct Saved {
    #[serde(skip_serializing_if = "is_default")]
    pub allow: List,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_read: List,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_host: List,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_mcp: List,
    #[serde(skip_serializing_if = "is_default")]
    pub allow_env: List,
}

impl Saved {
    /// What the home's `config.yaml` has for exactly this folder. A repository that is cloned beneath it gets nothing.
    pub fn of(home: &Home, workspace: &Path) -> Result<Option<Self>> {
        let (ConfigFile { workspaces, .. }, _) = ConfigFile::read(home)?;
        let Ok(real) = workspace.real_path() else { return Ok(None) };
        let is_here = |named: PathBuf| named.real_path().is_ok_and(|it| it == real);
        Ok(workspaces.into_iter().find(|(named, _)| is_here(expand_home(named))).map(|(_, mut saved)| {
            saved.allow_read.0.iter_mut().for_each(|folder| *folder = expand_home(folder).display().to_string());
            saved
        }))
    }
}

impl Config {
    /// Adds an entry to the home's `config.yaml`, which keeps its comments.
    pub fn save(home: &Home, workspace: &Path, saved: &Saved) -> Result<()> {
        let (_lock, named) = (home.lock()?, home.path().join("config.yaml"));
        let path = named.real_path().unwrap_or(named);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let write = || -> anyhow::Result<()> {
            let mut settings: Value = teamcell_yaml::parse(&text).map_err(|error| anyhow::anyhow!(error.message))?;
            settings["workspaces"][&*workspace.to_string_lossy()] = json!(saved);
            let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(home.path()))?;
            draft.write_all(
                teamcell_yaml::revise(&text, &settings).map_err(|error| anyhow::anyhow!(error.message))?.as_bytes(),
            )?;
            fs::metadata(&path).map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
            draft.as_file().sync_all()?;
            Ok(teamcell_host::persist(draft, &path)?)
        };
        write().map_err(|error| failed(format!("{} was not saved: {error}", path.display())))
    }
}
