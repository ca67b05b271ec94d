//! Performs a call of one of the component's agent-facing tools, by doing whatever each of its answers asks for.

use std::{
    collections::BTreeMap,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_host::{Ceiling, Detail, Error, Instance, Note, Run, Skills, Workspace};
use tokio_util::sync::CancellationToken;

use crate::{
    app::App,
    config::Config,
    driver::{Job, Parent, Setting, Watcher},
    field::text,
    output,
};

/// A run may be driven by another process, which can tell this one nothing.
const POLL: Duration = Duration::from_millis(50);

/// Where calls are made, and the most that any run which they start can reach.
pub struct Venue<'a> {
    pub app: &'a App,
    pub workspace: &'a Workspace,
    pub ceiling: &'a Ceiling,
    pub runs: &'a Arc<LiveRuns>,
    /// Follows the runs that calls start.
    pub watcher: &'a Arc<dyn Watcher>,
    /// Ends a call, and its run unless that is in the background.
    pub cancel: &'a CancellationToken,
    /// The role that makes the calls, if one does.
    pub parent: Option<&'a Parent<'a>>,
}

pub enum Ending {
    Result {
        content: String,
        value: Value,
    },
    /// Put this to a person, and call again with their answer as the caller's `approved`.
    Ask {
        question: String,
    },
}

/// wit/tools.wit describes these. This host spawns no lasting agents, so it is never asked to.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Answer {
    Result { content: String, value: Value },
    Ask { question: String },
    Inspect { run: String, wait_ms: u64 },
    Find { executables: Vec<String> },
    Survey,
    Start { spec: Value, warnings: Vec<String>, background: bool, reply: Value },
    Resume { run: String, command: Value, background: bool, reply: Value },
    Cancel { run: String, reply: Value },
}

impl Venue<'_> {
    /// Blocks until the call has ended. `caller` is as wit/tools.wit describes it, and gains `terms.settings` here.
    pub fn call(&self, mut caller: Value, name: &str, arguments: &str) -> Result<Ending> {
        let App { plugin, home, .. } = self.app;
        let mut store = self.app.store()?;
        let mut needs_runs = false;
        let (reply, outcome) = loop {
            let config = Config::load(self.app, &mut store)?;
            (caller["terms"]["settings"], caller["terms"]["failsRolesAlone"]) = (config.settings.clone(), true.into());
            let lock = home.lock()?;
            if needs_runs {
                caller["runs"] = Skills::open(plugin, home)?.runs(&lock)?;
            }
            let answer = store.tools(|tools, cx| tools.call_call(cx, &caller.to_string(), name, &arguments.into()))?;
            let answer = serde_json::from_str(&answer)?;
            let lock = matches!(answer, Answer::Start { .. }).then_some(lock);
            match answer {
                Answer::Result { content, value } => return Ok(Ending::Result { content, value }),
                Answer::Ask { question } => return Ok(Ending::Ask { question }),
                Answer::Survey => needs_runs = true,
                Answer::Find { executables } => {
                    caller["found"] = Skills::on_path(executables).into();
                }
                Answer::Inspect { run, wait_ms } => {
                    let mut run = self.wait_for(&run, Duration::from_millis(wait_ms))?;
                    caller["run"] = describe(&mut run)?;
                    caller["run"]["spec"] = run.snapshot()?["spec"].take();
                }
                Answer::Start { spec, warnings, background, reply } => {
                    let setting = Setting::new(self.app, config, self.workspace.clone(), self.ceiling.clone(), spec)?;
                    let job = Job::start(setting)?;
                    drop(lock);
                    self.parent.map_or(Ok(()), |parent| parent.adopt(job.id(), &reply))?;
                    warnings.into_iter().for_each(|text| self.watcher.note(&Note { warning: true, text }));
                    break (reply, self.drive(job, background)?);
                }
                Answer::Resume { run, command, background, reply } => {
                    let mut run = Run::take(plugin, home, &run)?;
                    self.check_ceiling(&mut run)?;
                    break (reply, self.drive(Job::resume(self.app, run, command)?, background)?);
                }
                Answer::Cancel { run, reply } => {
                    if !self.runs.cancel(&run) && Run::is_driven(home, &run)? {
                        return Err(Error::Busy(run).into());
                    }
                    break (reply, describe(&mut self.wait_for(&run, Duration::MAX)?)?);
                }
            }
        };
        self.conclude(&mut store, &reply, &outcome)
    }

    /// Goes on with the run that a role's call had started when the role was stopped, and ends that call.
    pub fn rejoin(&self, id: &str, reply: &Value, parent: &Parent) -> Result<Ending> {
        let taken = Run::take(&self.app.plugin, &self.app.home, id);
        if let Err(busy @ Error::Busy(_)) = &taken {
            parent.pause(&busy.to_string())?;
        }
        let mut run = taken?;
        self.check_ceiling(&mut run)?;
        let mut outcome = describe(&mut run)?;
        parent.charge(&outcome["view"])?;
        if !matches!(outcome["view"]["status"].as_str(), Some("completed" | "failed")) {
            let command = json!({ "type": "resume", "budget": parent.view()?["budget"] });
            outcome = self.drive(Job::resume(self.app, run, command)?, false)?;
        }
        self.conclude(&mut self.app.store()?, reply, &outcome)
    }

    fn conclude(&self, store: &mut Instance, reply: &Value, outcome: &Value) -> Result<Ending> {
        let _lock = self.app.home.lock()?;
        let answer = store.tools(|tools, cx| tools.call_conclude(cx, &reply.to_string(), &outcome.to_string()))?;
        let Answer::Result { content, value } = serde_json::from_str(&answer)? else { bail!("the call has no result") };
        Ok(Ending::Result { content, value })
    }

    fn drive(&self, job: Job, background: bool) -> Result<Value> {
        let id = job.id().to_owned();
        self.watcher.note(&Note { warning: false, text: format!("run {id}") });
        let live = self.runs.enter(&id, if background { CancellationToken::new() } else { self.cancel.child_token() });
        if !background {
            let outcome = describe(&mut job.drive(self.watcher, &live.cancel, self.parent)?)?;
            if let Some(parent) = self.parent.filter(|_| outcome["view"]["status"] == "paused") {
                parent.pause(text(&outcome["view"]["reason"]))?;
            }
            return Ok(outcome);
        }
        let watcher = self.watcher.clone();
        thread::Builder::new().spawn(move || {
            if let Err(error) = job.drive(&watcher, &live.cancel, None) {
                output::warn(&format!("run {} stopped: {error:#}", live.id));
            }
        })?;
        Ok(json!({ "run": id }))
    }

    fn wait_for(&self, id: &str, patience: Duration) -> Result<Run> {
        let began = Instant::now();
        while Run::is_driven(&self.app.home, id)? && began.elapsed() < patience && !self.cancel.is_cancelled() {
            thread::sleep(POLL);
        }
        Ok(Run::read(&self.app.plugin, &self.app.home, id)?)
    }

    /// A run goes on with the access that it started with, so that must be no more than this operator gives.
    fn check_ceiling(&self, run: &mut Run) -> Result<()> {
        let started = Ceiling::deserialize(&run.snapshot()?["manifest"]["ceiling"])?;
        if !self.ceiling.covers(&started) {
            bail!("run {0} was started with other access than is allowed here; use `teamcell resume {0}`", run.id());
        }
        Ok(())
    }
}

fn describe(run: &mut Run) -> Result<Value> {
    Ok(json!({ "view": run.view(Detail::Limited)?, "text": run.render("text", Detail::Limited)? }))
}

/// The runs that calls have started and that are still going.
#[derive(Default)]
pub struct LiveRuns {
    by_id: Mutex<BTreeMap<String, CancellationToken>>,
    one_ended: Condvar,
}

/// Keeps a run among the live ones until it is dropped.
struct Live {
    runs: Arc<LiveRuns>,
    id: String,
    cancel: CancellationToken,
}

impl LiveRuns {
    /// Cancels them all, and waits until each has recorded its end.
    pub fn stop(&self) {
        let mut live = self.lock();
        while !live.is_empty() {
            live.values().for_each(CancellationToken::cancel);
            live = self.one_ended.wait(live).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn enter(self: &Arc<Self>, id: &str, cancel: CancellationToken) -> Live {
        self.lock().insert(id.into(), cancel.clone());
        Live { runs: self.clone(), id: id.into(), cancel }
    }

    fn cancel(&self, id: &str) -> bool {
        self.lock().get(id).map(CancellationToken::cancel).is_some()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<String, CancellationToken>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.runs.lock().remove(&self.id);
        self.runs.one_ended.notify_all();
    }
}
