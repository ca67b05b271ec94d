use std::{
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasmtime::component::ResourceAny;

use crate::{
    Context, Effect, Error, Grant, Home, Instance, Plugin, Problem, Result, Step,
    error::At,
    journal::{self, Journal},
    step::parse,
    summary::Stamp,
    wit::exports::teamcell::plugin::orchestration::{self as wit, GuestRun},
};

/// A run: its coordinator instance and its journal.
///
/// [`start`](Self::start) one, or [`take`](Self::take) one and send the [`command`](Self::command) `resume`. Then act
/// on each [`Step`], and [`report`](Self::report) what the roles do, until the effect `End`. A coordinator that traps is
/// rebuilt from the journal.
pub struct Run {
    id: String,
    folder: PathBuf,
    plugin: Plugin,
    coordinator: Coordinator,
    /// `None` for a run that is only being read.
    journal: Option<Journal>,
    live: bool,
    /// The last `overrides` command, which is the only input that the journal does not hold.
    overrides: Option<String>,
}

struct Coordinator {
    instance: Instance,
    run: ResourceAny,
}

/// How much of a run's text to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// No outputs and no tasks.
    Brief,
    /// Outputs within the run's limits.
    Limited,
    /// Everything that the journal has.
    Full,
}

impl Run {
    /// Begins a run of a `spec` from `presets.prepare`, and records `manifest` with it.
    pub fn start(plugin: &Plugin, home: &Home, spec: &str, manifest: &str) -> Result<(Self, Step)> {
        let folder = journal::create(home)?;
        let id = folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        let journal = Some(Journal::take(folder.path(), &id)?);
        let mut instance = plugin.instantiate(&Grant::coordinator())?;
        let (run, step) = instance
            .orchestration(|guest, cx| guest.run().call_start(cx, now(), &id, &spec.into(), &manifest.into()))?;
        let (path, coordinator) = (folder.path().into(), Coordinator { instance, run });
        let mut run =
            Self { id, folder: path, plugin: plugin.clone(), coordinator, journal, live: true, overrides: None };
        let step = run.commit(step)?;
        let _kept = folder.keep();
        Ok((run, step))
    }

    /// Opens a run to drive it. Fails with [`Error::Busy`] while another process does.
    pub fn take(plugin: &Plugin, home: &Home, id: &str) -> Result<Self> {
        let folder = journal::find(home, id)?;
        let mut journal = Journal::take(&folder, id)?;
        let (coordinator, whole) = Coordinator::replay(plugin, &folder)?;
        journal.keep(whole)?;
        let journal = Some(journal);
        Ok(Self { id: id.into(), folder, plugin: plugin.clone(), coordinator, journal, live: true, overrides: None })
    }

    /// Opens a run to look at it, whoever is driving it.
    pub fn read(plugin: &Plugin, home: &Home, id: &str) -> Result<Self> {
        let folder = journal::find(home, id)?;
        let live = journal::is_driven(&folder);
        let (coordinator, _) = Coordinator::replay(plugin, &folder)?;
        Ok(Self { id: id.into(), folder, plugin: plugin.clone(), coordinator, journal: None, live, overrides: None })
    }

    /// A run's row in a listing, with as much of its `spec` as names its skills. It is replayed only if it has changed.
    pub fn summary(plugin: &Plugin, home: &Home, id: &str) -> Result<Value> {
        let folder = journal::find(home, id)?;
        let stamp = Stamp::of(&folder).filter(|_| !journal::is_driven(&folder));
        match stamp.as_ref().and_then(|stamp| stamp.read(&folder)).filter(|kept| kept["run"] == id) {
            Some(summary) => Ok(summary),
            None => Self::read(plugin, home, id)?.summarize(stamp),
        }
    }

    /// Keeps the summary under `stamp`, which was taken no later than the journal was read.
    fn summarize(&mut self, stamp: Option<Stamp>) -> Result<Value> {
        let live = self.live;
        let summary: Value = parse(&self.call(|guest, cx, run| guest.call_summary(cx, run, live).map(Ok))?)?;
        stamp.filter(|_| summary["status"] != "running").into_iter().for_each(|it| it.keep(&self.folder, &summary));
        Ok(summary)
    }

    /// Whether any process is driving the run now.
    pub fn is_driven(home: &Home, id: &str) -> Result<bool> {
        Ok(journal::is_driven(&journal::find(home, id)?))
    }

    /// The ids of a home's runs. They begin with the time, so this is the oldest first.
    pub fn ids(home: &Home) -> Result<Vec<String>> {
        let runs = home.path().join("runs");
        let names =
            fs::read_dir(&runs).at(&runs)?.map(|entry| Ok(entry.at(&runs)?.file_name().to_string_lossy().into()));
        let mut ids: Vec<String> = names.collect::<Result<_>>()?;
        ids.retain(|id| journal::find(home, id).is_ok());
        ids.sort();
        Ok(ids)
    }

    /// Removes a run for good, which lets go of its skills. Fails with [`Error::Busy`] while a process drives it.
    pub fn delete(home: &Home, id: &str) -> Result<()> {
        let folder = journal::find(home, id)?;
        let _held = Journal::take(&folder, id)?;
        fs::remove_dir_all(&folder).at(&folder)
    }

    /// The run's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Passes on an event of one attempt of one role.
    pub fn report(&mut self, role: &str, attempt: u32, event: &str) -> Result<Step> {
        let step = self.call(|guest, cx, run| guest.call_report(cx, run, now(), role, attempt, &event.into()))?;
        self.commit(step)
    }

    /// Passes on one of the commands in wit/orchestration.wit.
    pub fn command(&mut self, command: &Value) -> Result<Step> {
        let step = self.call(|guest, cx, run| guest.call_command(cx, run, now(), &command.to_string()))?;
        self.commit(step)
    }

    /// Supplies what `models.overrides` says of the run's team. It applies from each role's next request.
    pub fn set_overrides(&mut self, overrides: &str) -> Result<()> {
        let mut command: serde_json::Map<String, Value> = parse(overrides)?;
        command.insert("type".into(), "overrides".into());
        let command = Value::from(command).to_string();
        if self.overrides.as_ref() != Some(&command) {
            self.call(|guest, cx, run| guest.call_command(cx, run, now(), &command))?;
            self.overrides = Some(command);
        }
        Ok(())
    }

    /// The result so far, which is also the board.
    pub fn view(&mut self, detail: Detail) -> Result<Value> {
        self.view_as(detail)
    }

    /// The keys of the view that `T` has, without the cost of holding the rest.
    pub fn view_as<T: DeserializeOwned>(&mut self, detail: Detail) -> Result<T> {
        let options = self.options(detail);
        parse(&self.call(|guest, cx, run| guest.call_view(cx, run, &options))?)
    }

    /// The view as `text` or `html`.
    pub fn render(&mut self, format: &str, detail: Detail) -> Result<String> {
        let options = self.options(detail);
        self.call(|guest, cx, run| guest.call_render(cx, run, format, &options))
    }

    /// What the run started from, as `{spec, manifest}`.
    pub fn snapshot(&mut self) -> Result<Value> {
        parse(&self.call(|guest, cx, run| guest.call_snapshot(cx, run))?)
    }

    fn options(&self, detail: Detail) -> String {
        json!({ "live": self.live, "brief": detail == Detail::Brief, "full": detail == Detail::Full }).to_string()
    }

    fn commit(&mut self, mut step: wit::Step) -> Result<Step> {
        let records = std::mem::take(&mut step.records);
        let step = Step::read(step)?;
        let journal = self.journal.as_mut().ok_or_else(|| Error::Grant("the run was opened only to be read".into()))?;
        journal.append(&records, step.acts())?;
        if step.effects.iter().any(|effect| matches!(effect, Effect::End { .. })) {
            self.summarize(Stamp::of(&self.folder))?;
        }
        Ok(step)
    }

    fn call<T>(
        &mut self,
        call: impl Fn(&GuestRun, &mut Context, ResourceAny) -> wasmtime::Result<Result<T, Problem>>,
    ) -> Result<T> {
        match self.coordinator.call(&call) {
            // A call that trapped left nothing in the journal, so it can be made again.
            Err(Error::Trap(_)) => {
                self.coordinator = Coordinator::replay(&self.plugin, &self.folder)?.0;
                if let Some(overrides) = &self.overrides {
                    self.coordinator.call(|guest, cx, run| guest.call_command(cx, run, now(), overrides))?;
                }
                self.coordinator.call(&call)
            }
            answer => answer,
        }
    }
}

impl Coordinator {
    /// Also returns the length of the journal's whole lines.
    fn replay(plugin: &Plugin, folder: &Path) -> Result<(Self, u64)> {
        let mut next_part = journal::parts(folder)?;
        let (mut instance, mut part) = (plugin.instantiate(&Grant::coordinator())?, next_part()?);
        let (run, mut whole) = instance.orchestration(|guest, cx| guest.run().call_replay(cx, &part))?;
        while part.ends_with(b"\n") {
            part = next_part()?;
            whole += instance.orchestration(|guest, cx| guest.run().call_extend(cx, run, &part))?;
        }
        Ok((Self { instance, run }, whole))
    }

    fn call<T>(
        &mut self,
        call: impl Fn(&GuestRun, &mut Context, ResourceAny) -> wasmtime::Result<Result<T, Problem>>,
    ) -> Result<T> {
        self.instance.orchestration(|guest, cx| call(&guest.run(), cx, self.run))
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
