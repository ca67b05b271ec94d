//! `teamcell doctor`. It names a key's variable but never its value, and contacts a provider only for `--try`.

mod trial;

use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;
use teamcell_contract::{ListedSkill, Roster, SkillDetail, SkillListing, TeamListing, TeamQuery};
use teamcell_host::{Instance, Skills, decode, encode};
use teamcell_runtime::{Config, Confinement, Endpoint};

use crate::{app::App, exit::Exit, output, platform::is_open};

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    /// A provider that nothing needs has no key.
    Unused,
    /// Runs work, but with less than they could have.
    Warning,
    Failed,
}

#[derive(Serialize)]
struct Check {
    name: String,
    status: Status,
    detail: String,
}

type Finding = (Status, String);

#[derive(Default)]
struct Report(Vec<Check>);

impl Report {
    fn add(&mut self, name: &str, finding: Result<Finding>) {
        let (status, detail) = finding.unwrap_or_else(|error| (Status::Failed, format!("{error:#}")));
        self.0.push(Check { name: name.into(), status, detail });
    }
}

pub fn run(json: bool, route: Option<&str>) -> Result<Exit> {
    let mut report = Report::default();
    match App::open(json).and_then(|app| Ok((app.store()?, app))) {
        Ok((mut store, app)) => match route {
            Some(route) => trial::examine(&app, route, &mut report)?,
            None => examine(&app, &mut store, &mut report),
        },
        Err(error) => report.add("home", Err(error)),
    }
    let ok = report.0.iter().all(|check| check.status != Status::Failed);
    if json {
        output::print_json(&json!({ "ok": ok, "version": env!("CARGO_PKG_VERSION"), "checks": report.0 }))?;
    } else {
        let row = |check: Check| [check.name, format!("{:?}", check.status).to_lowercase(), check.detail];
        output::print_text(&output::table(["CHECK", "STATUS", "DETAIL"], report.0.into_iter().map(row)))?;
    }
    Ok(if ok { Exit::Done } else { Exit::Failed })
}

fn examine(app: &App, store: &mut Instance, report: &mut Report) {
    report.add("home", home(app.home().path()));
    report.add("component", Ok((Status::Ok, format!("sha256 {}", app.plugin().sha256()))));
    report.add("cache", Ok(cache(app.plugin().cache())));
    report.add("teams", teams(store));
    report.add("subagents", subagents(store));
    report.add("skills", skills(store));
    match Config::load(app.home(), store) {
        Ok(config) => providers(&config, report),
        Err(error) => report.add("config", Err(error.into())),
    }
    report.add("git", Ok(git()));
    report.add("shell", Ok(shell()));
}

fn home(path: &Path) -> Result<Finding> {
    let runs = path.join("runs");
    let probe = tempfile::tempfile_in(&runs).with_context(|| format!("{} cannot be written", runs.display()))?;
    probe.sync_all().with_context(|| format!("{} cannot be synced", runs.display()))?;
    probe.try_lock().with_context(|| format!("{} is on a file system without locks", path.display()))?;
    Ok(if is_open(path) && is_open(&runs) {
        let quoted = shell_words::quote(&path.to_string_lossy()).into_owned();
        (Status::Warning, format!("other users can reach the runs' journals; run `chmod 700 {quoted}`"))
    } else {
        (Status::Ok, path.display().to_string())
    })
}

fn cache(folder: Option<&Path>) -> Finding {
    let slow = |why| (Status::Warning, format!("{why}, so every command compiles the component; set XDG_CACHE_HOME"));
    match folder.map(|folder| (folder.display(), tempfile::tempfile_in(folder))) {
        Some((folder, Ok(_))) => (Status::Ok, folder.to_string()),
        Some((folder, Err(error))) => slow(format!("{folder} cannot be written ({error})")),
        None => slow("there is no cache folder".into()),
    }
}

fn teams(store: &mut Instance) -> Result<Finding> {
    let listing: TeamListing =
        decode(&store.presets(|presets, cx| presets.call_list(cx, &encode(&TeamQuery::default())))?)?;
    Ok(tally(listing.total, listing.diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect()))
}

fn subagents(store: &mut Instance) -> Result<Finding> {
    let roster: Roster = decode(&store.roster(|roster, cx| roster.call_list(cx))?)?;
    Ok(tally(roster.subagents.len(), roster.diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect()))
}

fn skills(store: &mut Instance) -> Result<Finding> {
    let listing: SkillListing = decode(&store.skills(|skills, cx| skills.call_list(cx, &[]))?)?;
    let mut faults = Vec::new();
    for ListedSkill { name, .. } in &listing.skills {
        let skill: SkillDetail = decode(&store.skills(|skills, cx| skills.call_show(cx, name.as_str(), &[]))?)?;
        faults.extend(skill.damage.map(|damage| damage.message));
    }
    Ok(tally(listing.skills.len(), faults))
}

/// A broken file takes nothing down but itself.
fn tally(count: usize, faults: Vec<String>) -> Finding {
    if faults.is_empty() { (Status::Ok, format!("{count} found")) } else { (Status::Warning, faults.join("; ")) }
}

fn providers(config: &Config, report: &mut Report) {
    let route = config.settings.model.as_deref().map(str::trim);
    let route = route.map(|text| config.settings.aliases.get(text).map_or(text, |route| route.trim()));
    let model = match route {
        Some(route) => (Status::Ok, format!("the default model is {route}")),
        None => (Status::Warning, "there is no default model; pass --model, or set `model` in config.yaml".into()),
    };
    report.add("config", Ok(model));
    for (name, why) in
        config.settings.providers.iter().flatten().filter_map(|(name, it)| Some((name, it.unusable.clone()?)))
    {
        let is_default = route.and_then(|route| route.split('/').next()) == Some(name);
        report.add(&format!("provider {name}"), Ok((if is_default { Status::Failed } else { Status::Warning }, why)));
    }
    for (name, endpoint) in &config.endpoints {
        let is_default = route.and_then(|route| route.split('/').next()) == Some(name);
        report.add(&format!("provider {name}"), Ok(provider(endpoint, is_default)));
    }
}

fn provider(endpoint: &Endpoint, is_default: bool) -> Finding {
    let address = endpoint.address();
    match (&endpoint.missing_key, endpoint.has_key()) {
        (Some(variable), _) if is_default => (Status::Failed, format!("the default model needs {variable}; set it")),
        (Some(variable), _) => (Status::Unused, format!("{variable} is not set")),
        (_, true) if endpoint.is_exposed() => {
            (Status::Warning, format!("{address} would get its key unencrypted; use https"))
        }
        (_, true) => (Status::Ok, format!("{address}, with a key")),
        (_, false) => (Status::Ok, format!("{address}, without a key")),
    }
}

fn shell() -> Finding {
    if let Err(error) = tempfile::tempdir() {
        return (Status::Failed, format!("TMPDIR: {error}"));
    }
    let confinement = match Confinement::here() {
        Ok(confinement) => confinement,
        Err(why) => {
            let otherwise = "--allow unconfined-shell grants one that can reach all that you can";
            return (Status::Warning, format!("roles get no shell, as it cannot be confined: {why}; {otherwise}"));
        }
    };
    let lacks: String = confinement.lacks().iter().map(|what| format!("; it lacks {what}")).collect();
    let status = if confinement.has_namespaces() && !confinement.is_impaired() { Status::Ok } else { Status::Warning };
    (status, format!("a trial shell was confined to its own files by {}{lacks}", confinement.name()))
}

fn git() -> Finding {
    match Skills::on_path(vec!["git".into()]).first() {
        Some(_) => (Status::Ok, "it is installed, so runs' changes are recorded".into()),
        None => (Status::Warning, "it is not installed, so runs' changes are not recorded".into()),
    }
}
