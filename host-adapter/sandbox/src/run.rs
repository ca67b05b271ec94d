use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Serialize, de::DeserializeOwned};
use teamcell_contract::{
    Command, Effect, Event, Order, Query, ReportOptions, RunStatus, RunSummary, Spec, Task, View, ViewOptions,
};
use wasmtime::component::ResourceAny;

use crate::{
    Context, Error, Grant, Home, Instance, Log, Note, Plugin, Problem, Result, decode, encode,
    error::At,
    journal::{self, Journal},
    recorder::remove_all,
    summary::Stamp,
    wit::exports::teamcell::plugin::{orchestration as wit, orchestration::GuestRun},
};

/// About how much of the transcripts a page holds.
const REPORT_BYTES: usize = 16 << 20;

/// A run: its coordinator instance and its journal.
///
/// [`begin`](Self::begin) one, or [`take`](Self::take) one and [`instruct`](Self::instruct) it to resume. Then act on
/// each [`Decision`], and [`tell`](Self::tell) it what the roles do, until the effect `End`. A coordinator that traps is
/// rebuilt from the journal.
pub struct Run {
    id: String,
    folder: PathBuf,
    plugin: Plugin,
    coordinator: Coordinator,
    /// `None` for a run that is only being read.
    journal: Option<Journal>,
    live: bool,
    /// The last overrides, which are the only input that the journal does not hold.
    overrides: Option<String>,
    now: Now,
}

/// Gives the time of a run's records, in milliseconds since the Unix epoch.
pub type Now = Arc<dyn Fn() -> u64 + Send + Sync>;

/// What follows from one event. Its records are already in the journal, and synced if there is anything to act on.
#[derive(Debug)]
#[non_exhaustive]
pub struct Decision {
    /// What to do for the run.
    pub effects: Vec<Effect>,
    /// What the role that reported does next.
    pub order: Order,
    /// What to tell the person who watches.
    pub notes: Vec<Note>,
}

impl Decision {
    fn read(step: wit::Step) -> Result<Self> {
        // Read as an effect, a start would be taken apart and copied first, history and all.
        let read = |json: &String| {
            if json.starts_with(r#"{"type":"start","#) { decode(json).map(Effect::Start) } else { decode(json) }
        };
        Ok(Self {
            effects: step.effects.iter().map(read).collect::<Result<_>>()?,
            order: step.order.as_deref().map_or(Ok(Order::Go), decode)?,
            notes: step.notes,
        })
    }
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
    pub fn begin(
        plugin: &Plugin,
        home: &Home,
        spec: &Spec,
        manifest: &impl Serialize,
        now: Now,
    ) -> Result<(Self, Decision)> {
        let manifest =
            serde_json::to_string(manifest).map_err(|error| Error::Grant(format!("the manifest: {error}")))?;
        let (run, step) = Self::create(plugin, home, encode(spec), manifest, now)?;
        Ok((run, Decision::read(step)?))
    }

    pub(crate) fn create(
        plugin: &Plugin,
        home: &Home,
        spec: String,
        manifest: String,
        now: Now,
    ) -> Result<(Self, wit::Step)> {
        let folder = journal::create(home)?;
        let id = folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        let journal = Some(Journal::take(folder.path(), &id)?);
        let mut instance = plugin.instantiate(&Grant::coordinator())?;
        let (run, step) =
            instance.orchestration(|guest, cx| guest.run().call_start(cx, now(), &id, &spec, &manifest))?;
        drop((spec, manifest));
        let (plugin, coordinator) = (plugin.clone(), Coordinator { instance, run });
        let mut run =
            Self { id, folder: folder.path().into(), plugin, coordinator, journal, live: true, overrides: None, now };
        let step = run.commit(step)?;
        journal::sync_folder(folder.path())?;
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
        Ok(Self {
            id: id.into(),
            folder,
            plugin: plugin.clone(),
            coordinator,
            journal,
            live: true,
            overrides: None,
            now: Arc::new(system_time),
        })
    }

    /// The same run, with this in place of the system's clock.
    pub fn with_clock(self, now: Now) -> Self {
        Self { now, ..self }
    }

    /// Opens a run to look at it, whoever is driving it.
    pub fn read(plugin: &Plugin, home: &Home, id: &str) -> Result<Self> {
        let folder = journal::find(home, id)?;
        let live = journal::is_driven(&folder);
        let (coordinator, _) = Coordinator::replay(plugin, &folder)?;
        Ok(Self {
            id: id.into(),
            folder,
            plugin: plugin.clone(),
            coordinator,
            journal: None,
            live,
            overrides: None,
            now: Arc::new(system_time),
        })
    }

    /// A run's row in a listing, with as much of its `spec` as names its skills. It is replayed only if it has changed.
    pub fn summary(plugin: &Plugin, home: &Home, id: &str) -> Result<RunSummary> {
        let folder = journal::find(home, id)?;
        let stamp = Stamp::of(&folder).filter(|_| !journal::is_driven(&folder));
        match stamp.as_ref().and_then(|stamp| stamp.read(&folder)).filter(|kept| kept.run == id) {
            Some(summary) => Ok(summary),
            None => Self::read(plugin, home, id)?.summarize(stamp),
        }
    }

    /// Keeps the summary under `stamp`, which was taken no later than the journal was read.
    fn summarize(&mut self, stamp: Option<Stamp>) -> Result<RunSummary> {
        let live = self.live;
        let summary: RunSummary = decode(&self.call(|guest, cx, run| guest.call_summary(cx, run, live).map(Ok))?)?;
        stamp
            .filter(|_| summary.status != RunStatus::Running)
            .into_iter()
            .for_each(|it| it.keep(&self.folder, &summary));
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
        let held = Journal::take(&folder, id)?;
        // Without its journal nobody can take the run, and Windows may keep a folder whose files are open.
        fs::remove_file(folder.join(journal::EVENTS)).at(&folder)?;
        drop(held);
        remove_all(&folder).at(&folder)
    }

    /// The run's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Passes on an event of one attempt of one role.
    pub fn tell(&mut self, role: &str, attempt: u32, event: &Event) -> Result<Decision> {
        Decision::read(self.take_event(role, attempt, encode(event))?)
    }

    /// The same, for a caller that will tell of the next event at once. Records that lead to no action are written
    /// with that one's.
    pub fn tell_first(&mut self, role: &str, attempt: u32, event: &Event) -> Result<Decision> {
        let mut step = self.decide(role, attempt, encode(event))?;
        if let Some(journal) = self.journal.as_mut().filter(|_| !acts(&step)) {
            journal.hold(&std::mem::take(&mut step.records));
            return Decision::read(step);
        }
        Decision::read(self.commit(step)?)
    }

    pub(crate) fn take_event(&mut self, role: &str, attempt: u32, event: String) -> Result<wit::Step> {
        self.decide(role, attempt, event).and_then(|step| self.commit(step))
    }

    fn decide(&mut self, role: &str, attempt: u32, event: String) -> Result<wit::Step> {
        let now = (self.now)();
        self.call(|guest, cx, run| guest.call_report(cx, run, now, role, attempt, &event))
    }

    /// Passes on a command.
    pub fn instruct(&mut self, command: &Command) -> Result<Decision> {
        Decision::read(self.take_command(encode(command))?)
    }

    pub(crate) fn take_command(&mut self, command: String) -> Result<wit::Step> {
        let now = (self.now)();
        let step = self.call(|guest, cx, run| guest.call_command(cx, run, now, &command))?;
        self.commit(step)
    }

    /// Tries a command on this copy of the run, which then serves no further purpose.
    pub(crate) fn would_record(mut self, command: &Command) -> Result<bool> {
        Ok(!self.call(|guest, cx, run| guest.call_command(cx, run, 0, &encode(command)))?.records.is_empty())
    }

    /// Supplies what `models.overrides` says of the run's team. It applies from each role's next request.
    pub fn set_overrides(&mut self, overrides: &str) -> Result<()> {
        if self.overrides.as_deref() != Some(overrides) {
            let (command, now) = (overriding(overrides)?, (self.now)());
            self.call(|guest, cx, run| guest.call_command(cx, run, now, &command))?;
            self.overrides = Some(overrides.into());
        }
        Ok(())
    }

    /// The result so far, as a [`View`] or whatever part of one `T` is.
    pub fn view_as<T: DeserializeOwned>(&mut self, detail: Detail) -> Result<T> {
        let options = self.options(detail);
        decode(&self.call(|guest, cx, run| guest.call_view(cx, run, &options))?)
    }

    /// The brief view, with its `roles` left empty.
    pub fn outline(&mut self) -> Result<View> {
        let live = self.live;
        decode(&self.call(|guest, cx, run| guest.call_outline(cx, run, live).map(Ok))?)
    }

    /// The view as `text` or `html`.
    pub fn render(&mut self, format: &str, detail: Detail) -> Result<String> {
        let options = self.options(detail);
        self.call(|guest, cx, run| guest.call_render(cx, run, format, &options))
    }

    /// The `html` page, with the run's history and transcripts. `diff` is the answer to the query `preview`.
    pub fn report_page(&mut self, home: &Home, diff: String) -> Result<String> {
        let mut options =
            ReportOptions { view: decode(&self.options(Detail::Full))?, diff, ..ReportOptions::default() };
        let (mut log, mut bytes) = (Log::open(&self.plugin, home, &self.id)?, 0);
        while let Some(part) = log.read(None, if bytes > REPORT_BYTES { "milestones" } else { "shown" })? {
            options.log_is_cut = bytes > REPORT_BYTES;
            bytes += part.len();
            options.log.extend(part.lines().map(decode).collect::<Result<Vec<_>>>()?);
        }
        self.call(|guest, cx, run| guest.call_render(cx, run, "html", &encode(&options)))
    }

    /// What the run started from, as a [`Snapshot`](crate::contract::Snapshot).
    pub fn snapshot_as<T: DeserializeOwned>(&mut self) -> Result<T> {
        decode(&self.call(|guest, cx, run| guest.call_snapshot(cx, run))?)
    }

    /// The task that answers a query about the run's changes, for a [`Recorder`](crate::Recorder). There is none if it
    /// changed nothing.
    pub fn query(&mut self, query: &Query) -> Result<Option<Task>> {
        self.call(|guest, cx, run| guest.call_query(cx, run, &encode(query)))?.as_deref().map(decode).transpose()
    }

    fn options(&self, detail: Detail) -> String {
        encode(&ViewOptions { live: self.live, brief: detail == Detail::Brief, full: detail == Detail::Full })
    }

    /// The records are kept whether or not the rest of the step is understood.
    fn commit(&mut self, mut step: wit::Step) -> Result<wit::Step> {
        let journal = self.journal.as_mut().ok_or_else(|| Error::Grant("the run was opened only to be read".into()))?;
        journal.append(&std::mem::take(&mut step.records), acts(&step))?;
        // An end is the last effect, and far shorter than any start.
        if step.effects.last().is_some_and(|last| last.len() < 64 && matches!(decode(last), Ok(Effect::End { .. }))) {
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
                self.journal.iter_mut().try_for_each(|journal| journal.append(&[], false))?;
                self.coordinator = Coordinator::replay(&self.plugin, &self.folder)?.0;
                if let Some(command) = self.overrides.as_deref().map(overriding).transpose()? {
                    self.coordinator.call(|guest, cx, run| guest.call_command(cx, run, (self.now)(), &command))?;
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

fn acts(step: &wit::Step) -> bool {
    !step.effects.is_empty() || step.order.as_ref().is_some_and(|order| *order != encode(&Order::Go))
}

fn overriding(overrides: &str) -> Result<String> {
    Ok(encode(&Command::Overrides(decode(overrides)?)))
}

/// The system's clock, in milliseconds since the Unix epoch.
pub fn system_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
