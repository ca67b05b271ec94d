//! The skill library.

mod archives;
mod assigning;
mod damage;
mod editing;
mod holders;
mod importing;
#[cfg(target_os = "linux")]
mod kills;

use std::{fs, path::PathBuf};

use serde_json::Value;

use crate::support::World;

fn instructions(name: &str, more_frontmatter: &str, body: &str) -> String {
    format!("---\nname: {name}\ndescription: About {name}.\n{more_frontmatter}---\n{body}\n")
}

#[cfg(unix)]
fn make_executable(path: &std::path::Path) {
    crate::support::system::set_mode(path, 0o755);
}

#[cfg(unix)]
fn is_executable(path: &std::path::Path) -> bool {
    std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o100 != 0
}

/// What these tests do to a library.
trait Library {
    /// Writes the folder `work/<name>` and imports it.
    fn add(&self, name: &str, more_frontmatter: &str, body: &str);
    fn skill(&self, name: &str) -> Value;
    fn own_skills(&self) -> Vec<String>;
    /// The folder of the skill's current version.
    fn version(&self, name: &str) -> PathBuf;
    fn stored_versions(&self) -> usize;
}

impl Library for World {
    fn add(&self, name: &str, more_frontmatter: &str, body: &str) {
        self.write(&format!("work/{name}/SKILL.md"), instructions(name, more_frontmatter, body));
        self.run(&["skill", "import", name, "--replace"]).exits(0);
    }

    fn skill(&self, name: &str) -> Value {
        self.json(0, &["skill", "show", name])
    }

    fn own_skills(&self) -> Vec<String> {
        let listing = self.json(0, &["skill", "list"]);
        let own = listing["skills"].as_array().unwrap().iter().filter(|skill| skill["origin"] != "builtin");
        own.map(|skill| skill["name"].as_str().unwrap().into()).collect()
    }

    fn version(&self, name: &str) -> PathBuf {
        self.path("home").join(self.skill(name)["folder"].as_str().unwrap())
    }

    fn stored_versions(&self) -> usize {
        fs::read_dir(self.path("home/skills/versions")).map_or(0, Iterator::count)
    }
}

/// One key of each object in a list.
fn column<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap_or("-")).collect()
}

/// A program that is always on the `PATH`.
const INSTALLED: &str = if cfg!(windows) { "cmd" } else { "sh" };
