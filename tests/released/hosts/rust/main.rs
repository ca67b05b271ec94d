//! A teamcell host on the `teamcell-host` crate, which keeps the lock, the journal and the mounts.
//! It runs one role at a time. docs/embedding.md explains each step.

mod wire;

use std::{collections::VecDeque, env, fs, path::PathBuf, process::ExitCode, thread, time::Duration};

use anyhow::{Context, Result};
use clap::Parser;
use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_host::{
    COMPONENT, Ceiling, Cell, Detail, Effect, Error, Grant, Home, Library, Order, Plugin, RoleRequest, Run, Start,
    Step, Workspace,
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

/// What each role may reach. It builds the cells and, in the journal, is the run's manifest.
#[derive(serde::Serialize)]
struct Grants {
    workspace: PathBuf,
    ceiling: Ceiling,
    roles: Vec<Named>,
    #[serde(skip)]
    captain: Grant,
}

#[derive(serde::Serialize)]
struct Named {
    name: String,
    #[serde(flatten)]
    grant: Grant,
}

impl Grants {
    fn new(home: &Home, workspace: &Workspace, ceiling: Ceiling, spec: &Value) -> Result<Self> {
        let library = Library::new(home);
        let grant = |role: &RoleRequest| Grant::cell(role, &ceiling, workspace, &library);
        let members = Vec::<RoleRequest>::deserialize(&spec["roles"])?;
        let captain = Option::<RoleRequest>::deserialize(&spec["captain"])?;
        let roles =
            members.iter().chain(&captain).map(|role| Ok(Named { name: role.name.clone(), grant: grant(role)? }));
        let (roles, captain) = (roles.collect::<Result<_>>()?, grant(&captain.unwrap_or_default())?);
        Ok(Self { workspace: workspace.path().into(), ceiling, roles, captain })
    }

    fn of(&self, role: &str) -> Result<&Grant> {
        let member = self.roles.iter().find(|named| named.name == role).map(|named| &named.grant);
        if role.starts_with('@') { Ok(&self.captain) } else { member.context("the role has no grant") }
    }
}

fn start(plugin: &Plugin, home: &Home, args: &Args) -> Result<(Run, Grants, Step)> {
    let workspace = Workspace::open(&args.workspace, home, plugin)?;
    let file = args.team.as_ref().context("name a team file")?;
    let text = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let request = json!({
        "team": { "file": file, "key": file.canonicalize()?, "text": text },
        "mission": args.mission,
        "cwd": workspace.path(),
        "settings": { "providers": { "local": {} } },
        "model": args.model.as_ref().map(|model| format!("local/{model}")),
        "allow": Vec::from_iter(args.allow_write.then_some("write")),
        "limits": { "maxConcurrent": 1 },
    });
    // Held until the first record is in the journal, so that the run's skills cannot be removed meanwhile.
    let _lock = home.lock()?;
    let mut store = plugin.instantiate(&Grant::store(home)?)?;
    let prepared = store.presets(|presets, cx| presets.call_prepare(cx, &request.to_string()))?;
    let prepared: Value = serde_json::from_str(&prepared)?;
    eprintln!("warnings: {}, withheld: {}", prepared["warnings"], prepared["withheld"]);
    let grants = Grants::new(home, &workspace, Ceiling { write: args.allow_write, shell: None }, &prepared["spec"])?;
    let (run, step) = Run::start(plugin, home, &prepared["spec"].to_string(), &serde_json::to_string(&grants)?)?;
    Ok((run, grants, step))
}

/// A run keeps the workspace and the ceiling that it started with.
fn resume(plugin: &Plugin, home: &Home, id: &str, approve: &[String]) -> Result<(Run, Grants, Step)> {
    let mut run = Run::take(plugin, home, id)?;
    let snapshot = run.snapshot()?;
    let workspace = Workspace::open(&PathBuf::deserialize(&snapshot["manifest"]["workspace"])?, home, plugin)?;
    let ceiling = Ceiling { write: snapshot["manifest"]["ceiling"]["write"] == true, shell: None };
    let grants = Grants::new(home, &workspace, ceiling, &snapshot["spec"])?;
    let step = run.command(&json!({ "type": "resume", "approve": approve }))?;
    Ok((run, grants, step))
}

/// Drives one attempt of one role in a cell of its own, and returns the step that closed it.
fn work(plugin: &Plugin, run: &mut Run, grant: &Grant, start: &Start, url: &str) -> Result<Step> {
    let mut cell = Cell::open(plugin, grant, start)?;
    loop {
        let step = run.report(&start.role, start.attempt, &cell.event()?)?;
        match &step.order {
            Order::Go => {}
            Order::Wait { ms } => thread::sleep(Duration::from_millis(*ms)),
            Order::Send(request) => wire::send(url, cell.request(request)?, &mut cell)?,
            Order::Call { .. } => cell.call()?,
            Order::Stop => return Ok(step),
        }
    }
}

/// Returns the run's result.
fn host(args: &Args) -> Result<Value> {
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
            Effect::Start(start) => match work(&plugin, &mut run, grants.of(&start.role)?, &start, &args.url) {
                Err(error) if matches!(error.downcast_ref(), Some(Error::Trap(_))) => {
                    let crash = json!({ "type": "crash", "message": error.to_string() });
                    run.report(&start.role, start.attempt, &crash.to_string())?
                }
                step => step?,
            },
            Effect::Ask { subject, .. } => run.command(&json!({ "type": "defer", "subject": subject }))?,
            // No role is at work between two effects, so there is none to stop.
            Effect::Stop { .. } | Effect::End { .. } => continue,
        };
        effects.extend(step.effects);
    }
    Ok(run.view(Detail::Limited)?)
}

fn main() -> ExitCode {
    let result = host(&Args::parse()).unwrap_or_else(|error| {
        let code = error.downcast_ref().map_or("failed", Error::code);
        json!({ "error": { "code": code, "message": format!("{error:#}") } })
    });
    println!("{result:#}");
    if result["status"] == "completed" { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
