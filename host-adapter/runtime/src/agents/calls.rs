//! Performs one call, by doing whatever each of the component's answers asks for.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use teamcell_contract::{
    Answer, Caller, Command, Delegation, Event, InspectedRun, Resume, RunStatus, Snapshot, View, WorkDone,
};
use teamcell_host::{Detail, Error, Inbox, Instance, Log, Note, Run, Skills, decode, encode};
use tokio_util::sync::CancellationToken;

use super::AgentTools;
use crate::{Config, Job, Result, Watcher, driver::Setting, error::failed, job::Started, provider::Parent};

/// A run may be driven by another process, which can tell this one nothing.
const POLL: Duration = Duration::from_millis(50);

pub struct Call<'a> {
    pub tools: &'a AgentTools,
    /// Follows the run that it starts.
    pub watcher: &'a Arc<dyn Watcher>,
    /// Ends it, and its run unless that is in the background.
    pub cancel: &'a CancellationToken,
    /// The role that makes it, if one does.
    pub parent: Option<&'a dyn Parent>,
    /// As that role's model gave it.
    pub id: &'a str,
}

impl Call<'_> {
    pub fn perform(&self, mut caller: Caller, name: &str, arguments: &str) -> Result<Answer> {
        let AgentTools { runtime, scope, runs } = self.tools;
        let (plugin, home, mut store) = (&runtime.plugin, &runtime.home, runtime.store_in(&scope.workspace)?);
        let _servers = scope.servers.hold()?;
        let mut needs_runs = false;
        let (reply, done) = loop {
            let config = Config::load(home, &mut store)?;
            caller.terms = runtime.complete(caller.terms, scope, &config);
            let lock = home.lock()?;
            if needs_runs {
                caller.runs = decode(&Skills::open(plugin, home)?.runs(&lock)?.to_string())?;
            }
            let answer =
                decode(&store.tools(|tools, cx| tools.call_call(cx, &encode(&caller), name, &arguments.into()))?)?;
            let lock = matches!(answer, Answer::Start { .. }).then_some(lock);
            match answer {
                Answer::Result { .. } | Answer::Ask { .. } | Answer::Prompt { .. } => return Ok(answer),
                Answer::Survey => needs_runs = true,
                Answer::Find { executables } => caller.found = Some(Skills::on_path(executables)),
                Answer::Send { run, command } => {
                    Inbox::send(plugin, home, &run, *command)?;
                    caller.sent = true;
                }
                Answer::Inspect { run, wait_ms, diff, log } => {
                    let run = if run == "last" { runtime.find_run(&run, scope.workspace.path())? } else { run };
                    let mut run = self.wait_for(&run, Duration::from_millis(wait_ms))?;
                    let ((view, text), Snapshot::<Value> { spec, .. }) = (describe(&mut run)?, run.snapshot_as()?);
                    let diff = diff
                        .filter(|_| spec.cwd == caller.terms.cwd)
                        .map(|query| runtime.diff(run.id(), &query))
                        .transpose()?;
                    let diff = String::from_utf8_lossy(&diff.unwrap_or_default()).into();
                    let log = log.map(|role| self.log(run.id(), &role)).transpose()?.unwrap_or_default();
                    caller.run = Some(InspectedRun { spec, view, text, diff, log }.into());
                }
                Answer::Start { mut spec, warnings, background, reply } => {
                    scope.isolate_writers_of_files(&mut spec);
                    let job = Job::start(Setting::new(runtime, config, scope.clone(), *spec)?)?;
                    drop(lock);
                    // Recorded before the run spends anything, so that a resume goes on with it.
                    self.report(Event::Delegating(Delegation {
                        call: self.id.into(),
                        run: job.id().into(),
                        reply: reply.clone(),
                    }))?;
                    warnings.into_iter().for_each(|text| self.watcher.note(&Note { warning: true, text }));
                    break (reply, self.drive(job, background)?);
                }
                Answer::Resume { run, command, background, reply } => {
                    let Command::Resume(resume) = *command else { return Err(failed("only a resume can follow")) };
                    let run = self.within_ceiling(Run::take(plugin, home, &run)?)?;
                    break (reply, self.drive(runtime.resume(run, resume)?, background)?);
                }
                Answer::Cancel { run, reply } => {
                    if !runs.cancel(&run) && Run::is_driven(home, &run)? {
                        return Err(Error::Busy(run));
                    }
                    break (reply, ended(describe(&mut self.wait_for(&run, Duration::MAX)?)?));
                }
                _ => return Err(failed(format!("{name} needs something that this host cannot do"))),
            }
        };
        self.conclude(&mut store, &reply, &done)
    }

    /// Goes on with the run that a role's call had started when the role was stopped, and ends that call.
    pub fn rejoin(&self, Delegation { run, reply, .. }: &Delegation, parent: &dyn Parent) -> Result<Answer> {
        let runtime = &self.tools.runtime;
        let taken = Run::take(&runtime.plugin, &runtime.home, run);
        if let Err(busy @ Error::Busy(_)) = &taken {
            self.report(Event::Pause { reason: busy.to_string() })?;
        }
        let mut run = self.within_ceiling(taken?)?;
        let (view, text) = describe(&mut run)?;
        parent.charge(&view)?;
        let done = match view.status {
            RunStatus::Completed | RunStatus::Failed => ended((view, text)),
            _ => self
                .drive(runtime.resume(run, Resume { budget: parent.outline()?.budget, ..Resume::default() })?, false)?,
        };
        self.conclude(&mut runtime.store()?, reply, &done)
    }

    fn conclude(&self, store: &mut Instance, reply: &Value, done: &WorkDone) -> Result<Answer> {
        let _lock = self.tools.runtime.home.lock()?;
        decode(&store.tools(|tools, cx| tools.call_conclude(cx, &encode(reply), &encode(done)))?)
    }

    fn report(&self, event: Event) -> Result<()> {
        self.parent.map_or(Ok(()), |parent| parent.report(&event))
    }

    fn drive(&self, job: Job, background: bool) -> Result<WorkDone> {
        let id = job.id().to_owned();
        self.watcher.note(&Note { warning: false, text: format!("run {id}") });
        let live =
            self.tools.runs.enter(&id, if background { CancellationToken::new() } else { self.cancel.child_token() });
        if !background {
            let (view, text) = describe(&mut job.drive_for(self.parent, self.watcher, &live.cancel)?)?;
            if view.status == RunStatus::Paused {
                self.report(Event::Pause { reason: view.reason.clone() })?;
            }
            return Ok(ended((view, text)));
        }
        let watcher = self.watcher.clone();
        let drive = move || {
            if let Err(error) = job.drive(watcher.clone(), &live.cancel) {
                watcher.note(&Note { warning: true, text: format!("run {} stopped: {error}", live.id) });
            }
        };
        thread::Builder::new().spawn(drive).map_err(|error| failed(error.to_string()))?;
        Ok(WorkDone { run: Some(id), ..WorkDone::default() })
    }

    /// The last two parts of a transcript, of all roles if none is named.
    fn log(&self, id: &str, role: &str) -> Result<String> {
        let (mut log, mut end) =
            (Log::open(&self.tools.runtime.plugin, &self.tools.runtime.home, id)?, [String::new(), String::new()]);
        while let Some(part) = log.read(Some(role).filter(|role| !role.is_empty()), "text")? {
            if !part.is_empty() {
                end = [std::mem::take(&mut end[1]), part];
            }
        }
        Ok(end.concat())
    }

    fn wait_for(&self, id: &str, patience: Duration) -> Result<Run> {
        let (runtime, began) = (&self.tools.runtime, Instant::now());
        while Run::is_driven(&runtime.home, id)? && began.elapsed() < patience && !self.cancel.is_cancelled() {
            thread::sleep(POLL);
        }
        Run::read(&runtime.plugin, &runtime.home, id)
    }

    /// A run goes on with the access that it started with, so that must be no more than this operator gives.
    fn within_ceiling(&self, mut run: Run) -> Result<Run> {
        let Started { ceiling, allowance, .. } = run.snapshot_as::<Snapshot<_>>()?.manifest;
        if self.tools.scope.covers(&ceiling, &allowance) {
            return Ok(run);
        }
        Err(failed(format!(
            "run {0} was started with other access than is allowed here; use `teamcell resume {0}`",
            run.id()
        )))
    }
}

fn describe(run: &mut Run) -> Result<(View, String)> {
    Ok((run.view_as(Detail::Limited)?, run.render("text", Detail::Limited)?))
}

fn ended((view, text): (View, String)) -> WorkDone {
    WorkDone { view: Some(view), text, ..WorkDone::default() }
}
