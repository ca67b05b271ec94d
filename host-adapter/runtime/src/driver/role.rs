//! One attempt of one role: moves events, requests and tool calls between its cell and the outside.

use std::panic::{self, AssertUnwindSafe};

use teamcell_contract::{Call, Entry, Event, Order, Request, Start, View};
use teamcell_host::{Cell, Error, Grant};
use tokio_util::sync::CancellationToken;

use super::{
    Driver, Message, Setting,
    delegates::{self, Delegates},
};
use crate::{Result, ToolCall, error::failed, model, provider::Parent, temporary::Temporary};

struct Attempt<'a> {
    driver: &'a Driver<'a>,
    start: &'a Start,
    cancel: &'a CancellationToken,
}

/// Why an attempt stopped before the coordinator told it to.
enum Halt {
    /// Only this role is affected.
    Role(Error),
    Run(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Role(error)
    }
}

pub fn work(driver: &Driver, start: &Start, cancel: &CancellationToken) {
    let attempt = Attempt { driver, start, cancel };
    let conversed = panic::catch_unwind(AssertUnwindSafe(|| attempt.converse()));
    let ended = match conversed.unwrap_or_else(|_| Err(failed("its thread panicked").into())) {
        Ok(()) => Ok(()),
        Err(Halt::Run(error)) => Err(error),
        Err(Halt::Role(error @ Error::Trap(_))) => attempt.report(&Event::Crash { message: error.to_string() }),
        Err(Halt::Role(Error::Grant(message))) => attempt.report(&Event::Abort { message }),
        Err(Halt::Role(error)) => {
            attempt.report(&Event::End { output: String::new(), submission: None, error: Some(error.to_string()) })
        }
    };
    if let Err(error) = ended {
        driver.inbox.send(Message::Abort(error)).ok();
    }
}

impl Attempt<'_> {
    fn converse(&self) -> Result<(), Halt> {
        let Self { driver, start, cancel } = *self;
        let Setting { runtime, spec, .. } = driver.setting;
        let grant = &driver.recorder.place(driver.setting.grant(&start.grant)?, start.copy.as_ref())?;
        let mut cell = Cell::begin(&runtime.plugin, grant, start)?;
        let (mut last, mut held, temporary) = (None, None, Temporary::default());
        let mut delegates = Delegates::default();
        start.history.iter().rev().find_map(Entry::reply).inspect(|reply| delegates.expect(&reply.calls));
        while !cancel.is_cancelled() {
            let event = held.take().map_or_else(|| cell.next_event(), Ok)?;
            match (driver.report(start, &event, temporary.is_unused()).map_err(Halt::Run)?, &event) {
                (Order::Go, Event::Turn { message: Some(reply), .. }) => delegates.expect(&reply.calls),
                (Order::Go, _) => {}
                (Order::Wait { ms }, _) => {
                    runtime.clock.sleep(ms, cancel);
                    held = Some(event);
                }
                (Order::Send(request), _) => self.send(&mut cell, last.insert(request))?,
                (Order::Call { name, arguments }, Event::ToolStart(announced)) => {
                    let call = Call { id: announced.id.clone(), name, arguments };
                    let provide =
                        |call: &Call, temporary: &Temporary| self.provide(call, grant, last.as_ref(), temporary);
                    if delegates::is_one(&call) && start.tools.contains(&call.name) {
                        let make = |call: &Call| {
                            provide(call, &Temporary::default()).unwrap_or(Err("There is no such tool.".into()))
                        };
                        cell.answer(delegates.perform(&call, spec.limits.max_concurrent, make))?;
                    } else if let Some(result) = provide(&call, &temporary) {
                        cell.answer(result)?;
                    } else {
                        // The cell runs its own tools, and refuses any that the role was not granted.
                        cell.call()?;
                    }
                }
                (Order::Stop, _) => break,
                (other, _) => return Err(failed(format!("this host cannot obey {other:?}")).into()),
            }
        }
        Ok(())
    }

    /// Makes a call, if it is the host's to make. `last` is this attempt's last request.
    fn provide(
        &self,
        call: &Call,
        grant: &Grant,
        last: Option<&Request>,
        temporary: &Temporary,
    ) -> Option<Result<String, String>> {
        let Self { driver, start, cancel } = *self;
        let Setting { runtime, scope, spec, providers, .. } = driver.setting;
        let made = ToolCall {
            name: &call.name,
            arguments: &call.arguments,
            id: &call.id,
            route: last.map_or(&start.route, |last| &last.route).as_ref(),
            // A provider may use an id again, so only a call from before the first request can be an old one.
            begun: start.delegations.iter().find(|begun| last.is_none() && begun.call == call.id),
            temporary,
            watcher: driver.watcher,
            parent: self,
            tell: &|hint| driver.refused(&start.role, hint),
            start,
            grant,
            cancel,
            runtime,
            scope,
            spec,
        };
        Some(providers.iter().find(|provider| start.tools.contains(&call.name) && provider.runs(&made))?.call(&made))
    }

    fn send(&self, cell: &mut Cell, request: &mut Request) -> Result<()> {
        let Setting { spec, .. } = self.driver.setting;
        let provider = request.route.as_ref().map_or("", |route| &route.provider);
        let endpoint = self.driver.setting.endpoint(provider);
        // The coordinator knows nothing of a provider that was added after the run began.
        let late = endpoint.as_ref().ok().filter(|_| !spec.providers.contains_key(provider));
        request.protocol = late.map_or(request.protocol, |endpoint| endpoint.protocol);
        let body = cell.body(request)?;
        let failure = match endpoint {
            Ok(endpoint) => model::post(&endpoint, request.protocol, body, self.cancel, |data| cell.chunk(data))?,
            Err(error) => Some(model::failure("unknown-provider", error.to_string())),
        };
        cell.close(failure.as_ref())
    }
}

impl Parent for Attempt<'_> {
    fn report(&self, event: &Event) -> Result<()> {
        self.driver.report(self.start, event, false).map(drop)
    }

    fn outline(&self) -> Result<View> {
        self.driver.outline()
    }

    fn budget_spent(&self) -> Result<Option<String>> {
        let own = self.outline()?.budget_spent;
        Ok(self.driver.parent.map_or(Ok(None), Parent::budget_spent)?.or(own))
    }
}
