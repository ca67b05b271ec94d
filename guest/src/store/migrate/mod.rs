//! Brings over what the Harness plugins that teamcell replaces have stored.
//!
//! Each thing comes on its own, so one that cannot is named in the report and costs nothing else. Nothing in the home
//! is replaced, and a ledger of what has come keeps a second run from undoing later edits and deletions.

mod bindings;
mod harness;
mod harness_team;
mod ledger;
mod overrides;
mod roster;
mod skills;
mod teams;

use std::collections::BTreeMap;

use serde::Serialize;
use teamcell_contract::{ItemKind, ItemStatus, LeftBehind, MigrateOptions, MigratedItem, MigrationReport, Route};

use self::{harness::Harness, ledger::Ledger};
use super::{home::Home, preset::State, roster::Found};
use crate::{
    problem::{Problem, Result},
    team::settings::SettingsChecks,
};

/// Where a thing went.
type Arrival = (String, ItemStatus);

struct Migration<'a> {
    home: &'a Home,
    options: &'a MigrateOptions,
    ledger: Ledger,
    report: MigrationReport,
    /// Relative to `skills/versions`.
    executables: Vec<String>,
    /// Each warning, with what it concerns. Many things tend to share one.
    warnings: BTreeMap<String, Vec<String>>,
}

/// Returns the report, and the files that the host must make executable, relative to `skills/versions`.
/// Needs the lock.
pub fn migrate(home: &Home, files: &[Found], options: &MigrateOptions) -> Result<(MigrationReport, Vec<String>)> {
    let report = MigrationReport { dry_run: options.dry_run, ..MigrationReport::default() };
    let (ledger, executables, warnings) = (Ledger::read(home)?, Vec::new(), BTreeMap::new());
    let mut migration = Migration { home, options, ledger, report, executables, warnings };
    let harness = Harness::read(files, &mut migration)?;

    let subagents = migration.roster(&harness);
    let (bindings, skills) = migration.skills(&harness);
    let mut teams = migration.teams(&harness, &bindings);
    migration.bind(&bindings, &skills, &teams);
    migration.groups(&harness, &subagents, &mut teams);
    migration.overrides(&harness, &teams);

    let Migration { ledger, mut report, mut executables, warnings, .. } = migration;
    if !options.dry_run {
        ledger.save(home)?;
        // All of them each time, so that a second run mends a kill in a host that does not stage.
        executables = skills::executables(home, skills.values());
    }
    report.warnings = warnings.iter().map(|(warning, names)| format!("{}: {warning}", names.join(", "))).collect();
    Ok((report, executables))
}

impl Migration<'_> {
    /// Brings one thing over, unless it has come before with this `content`. Returns its id here.
    fn bring(
        &mut self,
        kind: ItemKind,
        name: &str,
        content: &impl Serialize,
        arrive: impl FnOnce(&mut Self) -> Result<Arrival>,
    ) -> Option<String> {
        let key = Ledger::key(kind, name, content);
        let arrival = match self.ledger.get(&key) {
            Some(id) => Ok((id.to_owned(), ItemStatus::Unchanged)),
            None => arrive(self),
        };
        let (id, status) = self.or_leave(kind, name, arrival)?;
        self.ledger.insert(key, &id);
        // Profiles often hold the same thing.
        if !self.report.items.iter().any(|item| (item.kind, &*item.name, &item.id) == (kind, name, &id)) {
            self.report.items.push(MigratedItem { kind, name: name.into(), id: id.clone(), status });
        }
        Some(id)
    }

    /// Makes a change, unless this is a dry run.
    fn change<T>(&self, change: impl FnOnce(&Home) -> Result<T>) -> Result<()> {
        if self.options.dry_run { Ok(()) } else { change(self.home).map(drop) }
    }

    /// Sets a value to `wanted`, unless it is set already: `own` is never replaced.
    fn fill<T>(&self, own: Option<&str>, wanted: &str, set: impl FnOnce(&Home) -> Result<T>) -> Result<ItemStatus> {
        match own {
            None => self.change(set).map(|()| ItemStatus::Added),
            Some(own) if own == wanted => Ok(ItemStatus::Unchanged),
            Some(own) => Err(cannot(format!("it is {own} here, which stays; in Harness it is {wanted}"))),
        }
    }

    fn leave(&mut self, kind: ItemKind, name: &str, reason: impl Into<String>) {
        let reason = reason.into();
        let reason = reason.strip_prefix(&format!("{name}: ")).unwrap_or(&reason).to_owned();
        if !self.report.left_behind.iter().any(|left| left.name == name && left.reason == reason) {
            self.report.left_behind.push(LeftBehind { kind, name: name.into(), reason });
        }
    }

    fn or_leave<T>(&mut self, kind: ItemKind, name: &str, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.leave(kind, name, problem.message)).ok()
    }

    fn warn(&mut self, name: &str, warning: impl Into<String>) {
        let names = self.warnings.entry(warning.into()).or_default();
        if !names.iter().any(|known| known == name) {
            names.push(name.into());
        }
    }

    /// Providers are configured in each host, with their keys, and so are not brought over.
    fn check_provider(&mut self, name: &str, route: &Route) {
        if let Err(fault) = self.options.settings.route(&route.to_string()) {
            self.warn(name, fault.message);
        }
    }
}

fn cannot(why: impl Into<String>) -> Problem {
    Problem::refused("left-behind", why)
}
