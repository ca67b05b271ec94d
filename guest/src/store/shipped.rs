//! The folders of the skills that the component embeds.

use include_dir::{Dir, include_dir};

pub static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../presets/skills");

pub fn is_built_in(name: &str) -> bool {
    FOLDERS.dirs().any(|folder| folder.path().as_os_str() == name)
}
