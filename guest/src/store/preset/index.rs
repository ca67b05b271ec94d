//! What a listing shows of each team, remembered so that a large home is not parsed on every search.
//!
//! An entry is used only while its file's size and time are unchanged, and only for listings: whatever runs or changes
//! a team reads its file. The index can be deleted at any time.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde::Deserialize;
use teamcell_contract::{Metadata, Team, TeamCard, TeamDiagnostic, TeamOrigin};

use super::file::{self, TeamFile};
use crate::{
    problem::{Result, to_json},
    store::home::Home,
    team::skim_team,
};

const FILE: &str = "state/team-index.json";
/// Another release may read the same files differently.
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Parsing fewer files than this is quicker than writing the index again.
const WORTH_SAVING: usize = 16;
/// Parsing fewer than this is quicker than dealing them out.
const WORTH_SHARING: usize = 64;
const MAX_BYTES: u64 = 128 << 20;

/// A file's size, and its time in nanoseconds.
type Stamp = (u64, u64);
/// By path.
type Known = BTreeMap<String, (Stamp, TeamCard)>;

#[derive(Deserialize)]
struct Index {
    version: String,

    teams: Known,
}

#[derive(Clone)]
pub struct Indexed {
    pub file: TeamFile,
    pub card: TeamCard,
    stamp: Option<Stamp>,
}

/// Every team that can be read, by id, and the files that cannot.
type Cards = (Vec<Indexed>, Vec<TeamDiagnostic>);

/// The cards as they were when `name` was first given. Only the newest snapshot is kept.
///
/// Checking a thousand files' times takes longer than a keystroke may, on a host whose file calls are slow.
pub fn snapshot(home: &Home, name: &str) -> Result<Cards> {
    thread_local! {
        static NEWEST: RefCell<Option<(String, Cards)>> = const { RefCell::new(None) };
    }
    NEWEST.with_borrow_mut(|newest| match newest {
        Some((taken, cards)) if taken == name => Ok(cards.clone()),
        _ => Ok(newest.insert((name.into(), cards(home)?)).1.clone()),
    })
}

pub fn cards(home: &Home) -> Result<Cards> {
    let ((files, mut diagnostics), mut known) = (file::all(home)?, read(home).unwrap_or_default());
    let ((teams, unread), learnt) = look_up(home, files, &mut known);
    if learnt + known.len() >= WORTH_SAVING {
        keep(home, &[entries(&teams)]);
    }
    diagnostics.extend(unread);
    Ok((teams, diagnostics))
}

/// One share of a first index, for [`keep`].
pub fn share(home: &Home, part: usize, parts: usize) -> Option<String> {
    let (files, _) = (!home.path(FILE).exists()).then(|| file::all(home))?.ok()?;
    let ours = (files.len() >= WORTH_SHARING).then(|| files.into_iter().skip(part).step_by(parts.max(1)).collect())?;
    Some(entries(&look_up(home, ours, &mut BTreeMap::new()).0.0))
}

/// Takes from `known` what it can, and also returns how many files it parsed that an index could spare it.
fn look_up(home: &Home, files: Vec<TeamFile>, known: &mut Known) -> (Cards, usize) {
    let (mut teams, mut diagnostics, mut learnt, now) = (Vec::with_capacity(files.len()), Vec::new(), 0, now());
    for file in files {
        // Taken before the file is read, so that an edit in between leaves an entry that no longer matches.
        let stamp = stamp(home, &file, now);
        let card = match known.remove(&file.path).filter(|(then, _)| Some(*then) == stamp) {
            Some((_, card)) => Ok(card),
            None => {
                let team = file.read(home).and_then(|source| skim_team(&source));
                learnt += usize::from(team.is_ok() && stamp.is_some());
                team.map(card)
            }
        };
        match card {
            Ok(card) => teams.push(Indexed { file, card, stamp }),
            Err(problem) => diagnostics.push(file.diagnostic(problem)),
        }
    }
    ((teams, diagnostics), learnt)
}

fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// A file so fresh that it could change again within one tick of the file system's clock has no stamp.
fn stamp(home: &Home, file: &TeamFile, now: Duration) -> Option<Stamp> {
    let metadata = matches!(file.origin, TeamOrigin::Custom | TeamOrigin::Edited)
        .then(|| fs::metadata(home.path(&file.path)))?
        .ok()?;
    let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    let tick = Duration::from_millis(if modified.subsec_nanos() == 0 { 2000 } else { 20 });
    (now.abs_diff(modified) > tick).then_some((metadata.len(), modified.as_nanos().try_into().ok()?))
}

fn read(home: &Home) -> Option<Known> {
    let path = home.path(FILE);
    fs::metadata(&path).ok().filter(|metadata| metadata.is_file() && metadata.len() <= MAX_BYTES)?;
    let index: Index = serde_json::from_str(&fs::read_to_string(path).ok()?).ok()?;
    (index.version == VERSION).then_some(index.teams)
}

/// The members of a JSON object, without its braces, so that several can be joined.
fn entries(teams: &[Indexed]) -> String {
    let entry = |team: &Indexed| Some(format!("{}:{}", to_json(&team.file.path), to_json(&(team.stamp?, &team.card))));
    teams.iter().filter_map(entry).collect::<Vec<_>>().join(",")
}

/// Listings hold no lock, so each writer has a temporary of its own. A failure costs only time.
pub fn keep(home: &Home, shares: &[String]) {
    let shares: Vec<&str> = shares.iter().map(String::as_str).filter(|share| !share.is_empty()).collect();
    let index = format!(r#"{{"version":"{VERSION}","teams":{{{}}}}}"#, shares.join(","));
    let temporary = home.path(&format!("{FILE}.{}", now().as_nanos()));
    if fs::write(&temporary, index).and_then(|()| fs::rename(&temporary, home.path(FILE))).is_err() {
        fs::remove_file(temporary).ok();
    }
}

fn card(team: Team) -> TeamCard {
    let Team { name, description, metadata, captain, members, .. } = team;
    let Metadata { summary, tags, use_cases, quick_prompts, .. } = metadata;
    let (captain, members) = (captain.map(|role| role.name), members.into_iter().map(|role| role.name).collect());
    TeamCard { name, description, summary, tags, use_cases, quick_prompts, captain, members }
}
