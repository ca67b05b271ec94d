//! One file a team under `models/`. It stays after a reset, which is what keeps the configuration from seeding again.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use teamcell_contract::{Overrides, Route};

use crate::{
    problem::{Kind, Problem, Result},
    store::home::Home,
};

const VERSION: u64 = 1;
const MAX_PLAIN_KEY: usize = 64;

/// A team's overrides, as far as its file could be understood.
#[derive(Debug)]
pub struct Stored {
    team: String,
    pub overrides: Overrides,
    pub warnings: Vec<String>,
    state: State,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum State {
    Missing,
    Seeded,
    Sound,
    /// Some fields were dropped.
    Flawed,
    Corrupt,
}

/// The team's file, relative to the home. A key that is no plain id, such as a path, is hashed.
pub fn file(team: &str) -> String {
    let plain = team.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if plain && (1..=MAX_PLAIN_KEY).contains(&team.len()) {
        format!("models/{team}.json")
    } else {
        format!("models/_{:x}.json", Sha256::digest(team))
    }
}

/// Reads the overrides and changes nothing, so it needs no lock.
pub fn current(home: &Home, team: &str) -> Result<Overrides> {
    let stored = Stored::read(home, team)?;
    match stored.state {
        State::Corrupt => Err(Problem::invalid("corrupt-overrides", stored.warnings.concat())),
        _ => Ok(stored.overrides),
    }
}

pub fn save(home: &Home, team: &str, Overrides { default, overrides }: &Overrides) -> Result<()> {
    let document = json!({ "version": VERSION, "team": team, "default": default, "overrides": overrides });
    home.publish(&file(team), format!("{document:#}\n"))
}

impl Stored {
    pub fn read(home: &Home, team: &str) -> Result<Self> {
        let file = file(team);
        let mut stored =
            Self { team: team.into(), overrides: Overrides::default(), warnings: Vec::new(), state: State::Sound };
        let understood = match home.read(&file) {
            Ok(None) => return Ok(Self { state: State::Missing, ..stored }),
            Ok(Some(source)) => stored.parse(&file, &source.text).map_err(|why| format!("{file}: {why}")),
            Err(problem) if problem.kind == Kind::Invalid => Err(problem.message),
            Err(problem) => return Err(problem),
        };
        if let Err(why) = understood {
            (stored.state, stored.warnings) = (State::Corrupt, vec![why]);
        }
        Ok(stored)
    }

    /// Whether nothing was ever stored for the team.
    pub fn is_new(&self) -> bool {
        self.state == State::Missing
    }

    pub fn or_seeded(mut self, seeds: impl FnOnce() -> Result<Overrides>) -> Result<Self> {
        if self.is_new() {
            self.overrides = seeds()?;
            if self.overrides != Overrides::default() {
                self.state = State::Seeded;
            }
        }
        Ok(self)
    }

    /// Writes `overrides`. A file that was not wholly understood is first set aside. The host's lock must be held.
    pub fn save(&mut self, home: &Home) -> Result<()> {
        if matches!(self.state, State::Flawed | State::Corrupt) {
            let file = file(&self.team);
            let mut names = (1u32..).map(|count| format!("{file}.corrupt-{count}"));
            let aside = names.find(|name| !home.path(name).exists()).unwrap_or_default();
            fs::rename(home.path(&file), home.path(&aside)).map_err(|error| Problem::io(&file, &error))?;
            self.warnings.push(format!("the damaged {file} is kept as {aside}"));
        }
        self.state = State::Sound;
        save(home, &self.team, &self.overrides)
    }

    /// Makes the file say what `overrides` says, if it does not yet.
    pub fn settle(&mut self, home: &Home) -> Result<()> {
        if matches!(self.state, State::Missing | State::Sound) { Ok(()) } else { self.save(home) }
    }

    fn parse(&mut self, file: &str, text: &str) -> Result<(), String> {
        let document: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| format!("not JSON: {error}"))?;
        if document["version"] != VERSION {
            return Err(format!("`version` is {}, and this teamcell reads version {VERSION}", document["version"]));
        }
        let entries = document["overrides"].as_object().ok_or("`overrides` is not an object")?;
        let mut route = |what: &str, value: &Value| {
            let parsed = value.as_str().ok_or_else(|| format!("{value} is not a route")).and_then(str::parse::<Route>);
            parsed.map_err(|why| self.warnings.push(format!("{file}: {what} is ignored: {why}"))).ok()
        };
        let default = Some(&document["default"]).filter(|value| !value.is_null());
        self.overrides.default = default.and_then(|value| route("the default", value));
        for (role, value) in entries {
            let route = route(&format!("the override for {role:?}"), value);
            self.overrides.overrides.extend(route.map(|route| (role.clone(), route)));
        }
        let keys = document.as_object().into_iter().flat_map(|fields| fields.keys());
        let unknown = keys.filter(|key| !["version", "team", "default", "overrides"].contains(&key.as_str()));
        self.warnings.extend(unknown.map(|key| format!("{file}: the unknown key {key:?} is ignored")));
        if !self.warnings.is_empty() {
            self.state = State::Flawed;
        }
        Ok(())
    }
}
