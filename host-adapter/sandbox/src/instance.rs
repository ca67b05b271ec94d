use std::sync::{Arc, mpsc};

use tokio::runtime::Handle;

use wasmtime::{
    Engine, PoolConcurrencyLimitError, Store, StoreLimitsBuilder, Trap,
    component::{Component, InstancePre, ResourceTable},
};
use wasmtime_wasi::{WasiCtx, p2::pipe::MemoryOutputPipe};

use crate::{
    Error, Grant, Limits, Problem, Result,
    timer::{self, TICK},
    tuning::trace,
    wasi::{State, linker},
    wit::exports::teamcell::plugin as exports,
};

/// Enough for a panic's message.
const STDERR_BYTES: usize = 4096;

/// The first argument of every generated `call_*` function.
pub type Context = Store<State>;

/// What every generated `call_*` function returns: a trap, a problem or an answer.
pub type Reply<T> = wasmtime::Result<Result<T, Problem>>;

/// One running copy of the component. Dropping it frees all that it held.
pub struct Instance {
    store: Context,
    inner: wasmtime::component::Instance,
    linked: Arc<Linked>,
    bound: Bound,
    stderr: MemoryOutputPipe,
    limits: Limits,
}

macro_rules! interfaces {
    ($($name:ident),*) => {
        /// The component, linked, and where its exports are.
        pub(crate) struct Linked {
            pre: InstancePre<State>,
            timer: Handle,
            $($name: exports::$name::GuestIndices,)*
        }

        /// Binding an interface checks the type of each of its functions, so an instance binds only those that it uses.
        #[derive(Default)]
        struct Bound {
            $($name: Option<exports::$name::Guest>,)*
        }

        impl Linked {
            pub fn new(engine: &Engine, on: Option<&Handle>, load: impl FnOnce() -> Result<Component>) -> Result<Self> {
                let timer = timer::start(engine, on).map_err(refused)?;
                let pre = link(engine, &timer, load)?;
                Ok(Self { $($name: exports::$name::GuestIndices::new(&pre).map_err(refused)?,)* pre, timer })
            }

            pub fn component(&self) -> &Component {
                self.pre.component()
            }
        }

        impl Instance {$(
            #[doc = concat!("Calls a function of the `", stringify!($name), "` interface, under the grant's deadline.")]
            pub fn $name<T>(&mut self, call: impl FnOnce(&exports::$name::Guest, &mut Context) -> Reply<T>) -> Result<T> {
                let guest = match &mut self.bound.$name {
                    Some(guest) => guest,
                    unbound => unbound.insert(self.linked.$name.load(&mut self.store, &self.inner).map_err(refused)?),
                };
                self.store.set_epoch_deadline(ticks(self.limits));
                let _timer = self.linked.timer.enter();
                call(guest, &mut self.store).map_err(|error| Error::Trap(self.explain(&error)))?.map_err(Error::Problem)
            }
        )*}
    };
}

interfaces!(presets, roster, migration, skills, models, orchestration, cell, tools, captain, audit, changes);

/// The timer's thread has nothing to do yet, so it defines the imports while this one loads the component.
fn link(engine: &Engine, timer: &Handle, load: impl FnOnce() -> Result<Component>) -> Result<InstancePre<State>> {
    let (send, imports) = mpsc::channel();
    let engine = engine.clone();
    timer.spawn(async move { send.send(linker(&engine)).ok() });
    let component = load()?;
    imports.recv().map_err(refused)?.and_then(|imports| imports.instantiate_pre(&component)).map_err(refused)
}

pub(crate) fn refused(error: impl std::fmt::Display) -> Error {
    Error::Component(format!("{error:#}"))
}

impl Instance {
    pub(crate) fn new<'a>(
        mut linked: &'a Arc<Linked>,
        grant: &Grant,
        overflow: impl FnOnce() -> Option<&'a Arc<Linked>>,
    ) -> Result<Self> {
        grant.unfit.clone().map_or(Ok(()), |why| Err(Error::Grant(why)))?;
        if grant.awaits_copy() {
            return Err(Error::Grant("the role is to work in a copy of the workspace, and was given none".into()));
        }
        let preopens = grant.mounts().iter().map(|mount| Ok((mount.open()?, mount.path.clone())));
        let limits = grant.limits();
        let stderr = MemoryOutputPipe::new(STDERR_BYTES);
        let state = State {
            wasi: WasiCtx::builder().allow_blocking_current_thread(true).stderr(stderr.clone()).build(),
            table: ResourceTable::new(),
            memory: StoreLimitsBuilder::new().memory_size(limits.memory_bytes).build(),
            preopens: preopens.collect::<Result<_>>()?,
        };
        let mut store = store_for(linked, state, limits);
        let mut inner = linked.pre.instantiate(&mut store);
        if inner.as_ref().is_err_and(|error| error.is::<PoolConcurrencyLimitError>())
            && let Some(overflow) = overflow()
        {
            (linked, store) = (overflow, store_for(overflow, store.into_data(), limits));
            inner = linked.pre.instantiate(&mut store);
        }
        Ok(Self {
            store,
            inner: inner.map_err(refused)?,
            linked: linked.clone(),
            bound: Bound::default(),
            stderr,
            limits,
        })
    }

    /// Running out of memory and panicking are the same trap. Only what the guest printed tells them apart.
    fn explain(&self, error: &wasmtime::Error) -> String {
        let printed = self.stderr.contents();
        let printed = String::from_utf8_lossy(&printed);
        if error.downcast_ref() == Some(&Trap::Interrupt) {
            format!("a call ran past its deadline of {} ms", self.limits.deadline_ms)
        } else if printed.contains("memory allocation of") {
            format!("it needed more than its {} MiB of memory", self.limits.memory_bytes >> 20)
        } else {
            let said = printed.lines().filter(|line| !line.is_empty() && !line.starts_with("note:"));
            said.chain([error.root_cause().to_string().as_str()]).collect::<Vec<_>>().join(" ")
        }
    }
}

fn store_for(linked: &Linked, state: State, limits: Limits) -> Context {
    let mut store = Store::new(linked.pre.engine(), state);
    // This caps what one call may pass to the host. The instance's memory does that already.
    store.set_hostcall_fuel(usize::MAX);
    store.limiter(|state| &mut state.memory);
    trace::listen(&mut store);
    store.set_epoch_deadline(ticks(limits));
    store
}

/// One more than fits, since the first tick may come at once.
fn ticks(limits: Limits) -> u64 {
    limits.deadline_ms.div_ceil(TICK.as_millis() as u64) + 1
}
