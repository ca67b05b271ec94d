//! A teamcell host on the `teamcell-host` crate, which keeps the lock, the journal and the mounts.
//! It runs one role at a time. docs/embedding.md explains each step.

mod wire;

use std::{collections::VecDeque, env, fs, path::PathBuf, process::ExitCode, sync::Arc, thread, time::Duration};

use anyhow::{Context, Result};
use clap::Parser;
use serde::{Deserialize, Serialize};
use serde_json::json;
use teamcell_host::{
    COMPONENT, Ceiling, Cell, Decision, Detail, Error, Grant, Home, Library, Plugin, Run, Workspace,
    contract::{
        self, Allow, Command, Effect, Event, Order, Resume, Settings, Snapshot, Spec, Start, TeamRef, Terms, View,
    },
    decode, encode, system_time,
};

/// Runs a team against an OpenAI-compatible server. Its key, if it needs one, is in API_KEY.
#[derive(Parser)]
struct Args {
    /// The server, such as http://127.0.0.1:8080/v1. Teams know it as the provider `local`
    #[arg(long)]
    url: String,
    #[arg(long)]
    home: PathBuf,
    #[arg(long, required_unless_present = "resume")]
    model: Option<String>,
    #[arg(long, default_value = ".")]
    workspace: PathBuf,
    #[arg(long)]
    allow_write: bool,
    /// Go on with this run
    #[arg(long)]
    resume: Option<String>,
    #[arg(long)]
    approve: Vec<String>,
    #[arg(required_unless_present = "resume", requires = "mission")]
    team: Option<PathBuf>,
    mission: Option<String>,
}

/// What a resume needs of the manifest.
#[derive(Serialize, Deserialize)]
struct Scope {
    workspace: PathBuf,
    ceiling: Ceiling,
}

/// What each role may reach. It builds the cells and, in the journal, is the run's manifest.
#[derive(Serialize)]
struct Grants {
    #[serde(flatten)]
    scope: Scope,
    roles: Vec<Named>,
    #[serde(skip)]
    planner: Option<Named>,
}

#[derive(Serialize)]
struct Named {
    name: String,
    #[serde(flatten)]
    grant: Grant,
}

impl Grants {
    fn new(plugin: &Plugin, home: &Home, scope: Scope, spec: &Spec) -> Result<Self> {
        let (workspace, library) = (Workspace::open(&scope.workspace, home, plugin)?, Library::new(home));
        let mut coordinator = plugin.instantiate(&Grant::coordinator())?;
        let wanted: contract::Grants = decode(&coordinator.audit(|audit, cx| audit.call_grants(cx, &encode(spec)))?)?;
        let give = |role: contract::GrantRequest| {
            let name = role.name.clone();
            anyhow::Ok(Named { name, grant: Grant::cell(&(&role).into(), &scope.ceiling, &workspace, &library)? })
        };
        let roles = wanted.roles.into_iter().map(give).collect::<Result<_>>()?;
        Ok(Self { roles, planner: wanted.planner.map(give).transpose()?, scope })
    }

    fn of(&self, start: &Start) -> Result<&Grant> {
        let named = self.roles.iter().chain(&self.planner).find(|named| named.name == start.grant);
        Ok(&named.context("the role has no grant")?.grant)
    }
}

fn start(plugin: &Plugin, home: &Home, args: &Args) -> Result<(Run, Grants, Decision)> {
    let workspace = Workspace::open(&args.workspace, home, plugin)?.path().to_owned();
    let file = args.team.as_ref().context("name a team file")?;
    let text = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let team = TeamRef::File {
        file: file.display().to_string(),
        key: file.canonicalize()?.display().to_string(),
        text,
        schemas: Default::default(),
    };
    let terms = Terms {
        mission: args.mission.clone().unwrap_or_default(),
        cwd: workspace.display().to_string(),
        settings: Settings { providers: Some([("local".into(), Default::default())].into()), ..Settings::default() },
        model: args.model.as_ref().map(|model| format!("local/{model}")),
        allow: Vec::from_iter(args.allow_write.then_some(Allow::Write)),
        limits: [("maxConcurrent".into(), 1)].into(),
        ..Terms::default()
    };
    let request = encode(&contract::PrepareRequest { team, terms });
    // Held until the first record is in the journal, so that the run's skills cannot be removed meanwhile.
    let _lock = home.lock()?;
    let mut store = plugin.instantiate(&Grant::store(home)?)?;
    let prepared: contract::Prepared = decode(&store.presets(|presets, cx| presets.call_prepare(cx, &request))?)?;
    eprintln!("warnings: {:?}, withheld: {:?}", prepared.warnings, prepared.withheld);
    let scope = Scope { workspace, ceiling: Ceiling { write: args.allow_write, shell: None } };
    let grants = Grants::new(plugin, home, scope, &prepared.spec)?;
    let (run, first) = Run::begin(plugin, home, &prepared.spec, &grants, Arc::new(system_time))?;
    Ok((run, grants, first))
}

/// A run keeps the workspace and the ceiling that it started with, but this host has no shell.
fn resume(plugin: &Plugin, home: &Home, id: &str, approve: &[String]) -> Result<(Run, Grants, Decision)> {
    let mut run = Run::take(plugin, home, id)?;
    let Snapshot::<Scope> { spec, manifest: mut scope } = run.snapshot_as()?;
    scope.ceiling.shell = None;
    let grants = Grants::new(plugin, home, scope, &spec)?;
    let first = run.instruct(&Command::Resume(Resume { approve: approve.into(), ..Resume::default() }))?;
    Ok((run, grants, first))
}

/// Drives one attempt of one role in a cell of its own, and returns the step that closed it.
fn work(plugin: &Plugin, run: &mut Run, grant: &Grant, start: &Start, url: &str) -> Result<Decision> {
    let mut cell = Cell::begin(plugin, grant, start)?;
    loop {
        let step = run.tell(&start.role, start.attempt, &cell.next_event()?)?;
        match &step.order {
            Order::Go => {}
            Order::Wait { ms } => thread::sleep(Duration::from_millis(*ms)),
            Order::Send(request) => wire::send(url, cell.body(request)?, &mut cell)?,
            Order::Call { .. } => cell.call()?,
            _ => return Ok(step),
        }
    }
}

/// Returns the run's result.
fn host(args: &Args) -> Result<View> {
    let cache = env::var_os("XDG_CACHE_HOME").map(|folder| PathBuf::from(folder).join("teamcell"));
    let plugin = Plugin::load(COMPONENT, cache.as_deref().filter(|folder| folder.is_absolute()))?;
    let home = Home::open(&args.home)?;
    let (mut run, grants, first) = match &args.resume {
        Some(id) => resume(&plugin, &home, id, &args.approve)?,
        None => start(&plugin, &home, args)?,
    };
    let mut effects = VecDeque::from(first.effects);
    while let Some(effect) = effects.pop_front() {
        let step = match effect {
            Effect::Start(start) => match work(&plugin, &mut run, grants.of(&start)?, &start, &args.url) {
                Err(error) if matches!(error.downcast_ref(), Some(Error::Trap(_))) => {
                    run.tell(&start.role, start.attempt, &Event::Crash { message: error.to_string() })?
                }
                step => step?,
            },
            Effect::Ask { subject, .. } => run.instruct(&Command::Defer { subject })?,
            // No role is at work between two effects, so there is none to stop.
            _ => continue,
        };
        effects.extend(step.effects);
    }
    Ok(run.view_as(Detail::Limited)?)
}

fn main() -> ExitCode {
    let result = host(&Args::parse());
    let printed = result.as_ref().map(|view| json!(view)).unwrap_or_else(|error| {
        let code = error.downcast_ref().map_or("failed", Error::code);
        json!({ "error": { "code": code, "message": format!("{error:#}") } })
    });
    println!("{printed:#}");
    if result.is_ok_and(|view| view.status == contract::RunStatus::Completed) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
