//! The teams that the component embeds, and which of them a home has deleted.

use std::{collections::BTreeSet, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use teamcell_contract::Translation;

use super::state::State;
use crate::team::source::Source;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../presets/teams");

pub fn ids() -> impl Iterator<Item = &'static str> {
    FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".yaml"))
}

pub fn has(id: &str) -> bool {
    static IDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| ids().collect());
    IDS.contains(id)
}

/// The id and name of each series.
pub const SERIES: [(&str, &str); 3] =
    [("development-scale", "Development scale"), ("work-mode", "Work modes"), ("template", "Templates")];

pub fn series(id: &str) -> Option<&'static str> {
    let [scale, mode, template] = SERIES.map(|(id, _)| id);
    has(id).then(|| match id.strip_prefix("builtin-") {
        Some("lightweight" | "standard" | "fullstack") => scale,
        Some(_) => mode,
        None => template,
    })
}

/// Nothing for a team that its user has renamed.
pub fn chinese(id: &str, name: &str) -> Option<Translation> {
    let mut rows =
        has(id).then(|| include_str!("../../../../presets/teams.zh.txt").lines())?.map(|row| row.split(" | "));
    let mut row = rows.find_map(|mut row| (row.next() == Some(id) && row.next() == Some(name)).then_some(row))?;
    Some(Translation { name: row.next()?.into(), summary: row.next()?.into() })
}

pub fn source(id: &str) -> Option<Source> {
    let text = FILES.get_file(format!("{id}.yaml"))?.contents_utf8()?;
    Some(Source { file: format!("built-in team {id}"), text: text.into() })
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deleted {
    pub teams: BTreeSet<String>,
}

impl State for Deleted {
    const FILE: &str = "state/deleted-teams.json";
}
