//! One attempt of one role: moves events, requests and tool calls between its cell and the outside.

use std::{
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use anyhow::{Result, anyhow};
use serde_json::json;
use teamcell_host::{Cell, Error, Order, Request, Start};
use tokio_util::sync::CancellationToken;

use super::{Driver, Message, extra};
use crate::{shell::Shell, wire};

/// Why an attempt stopped before the coordinator told it to.
enum Halt {
    /// Only this role is affected.
    Role(anyhow::Error),
    Run(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Role(error.into())
    }
}

pub fn work(driver: &Driver, start: &Start, cancel: &CancellationToken) {
    let conversed = panic::catch_unwind(AssertUnwindSafe(|| converse(driver, start, cancel)));
    let ended = match conversed.unwrap_or_else(|_| Err(anyhow!("its thread panicked").into())) {
        Ok(()) => Ok(()),
        Err(Halt::Run(error)) => Err(error),
        Err(Halt::Role(error)) => {
            let event = match error.downcast_ref() {
                Some(Error::Trap(_)) => json!({ "type": "crash", "message": error.to_string() }),
                Some(Error::Grant(_)) => json!({ "type": "abort", "message": error.to_string() }),
                _ => json!({ "type": "end", "error": format!("{error:#}") }),
            };
            driver.report(&start.role, start.attempt, &event.to_string()).map(drop)
        }
    };
    if let Err(error) = ended {
        driver.inbox.send(Message::Abort(error)).ok();
    }
}

fn converse(driver: &Driver, start: &Start, cancel: &CancellationToken) -> Result<(), Halt> {
    let grant = driver.setting.grant(&start.role)?;
    let mut cell = Cell::open(&driver.setting.app.plugin, grant, start)?;
    let mut last = None;
    let mut shell = Shell::new(grant);
    while !cancel.is_cancelled() {
        let event = cell.event()?;
        match driver.report(&start.role, start.attempt, &event).map_err(Halt::Run)? {
            Order::Go => {}
            Order::Wait { ms } => {
                wire::wait(cancel, async { tokio::time::sleep(Duration::from_millis(ms)).await }).unwrap_or_default()
            }
            Order::Send(request) => send(driver, &mut cell, last.insert(request), cancel)?,
            Order::Call { name, .. } if !start.tools.contains(&name) => cell.call()?,
            Order::Call { name, .. } if extra::is_extra(driver, start, &name) => {
                let outcome = extra::call(driver, start, last.as_ref(), &event, cancel);
                cell.answer(outcome.map_err(|error| format!("{error:#}")))?;
            }
            Order::Call { name, arguments } if name == "bash" && grant.shell().is_some() => {
                cell.answer(shell.call(&arguments, cancel))?
            }
            // The cell runs its own tools, and refuses any that the role was not granted.
            Order::Call { .. } => cell.call()?,
            Order::Stop => break,
        }
    }
    Ok(())
}

fn send(driver: &Driver, cell: &mut Cell, request: &Request, cancel: &CancellationToken) -> Result<()> {
    let (body, provider) = (cell.request(request)?, request.provider());
    let failure = match driver.setting.endpoint(provider) {
        Ok(endpoint) => wire::post(&endpoint, body, cancel, |data| Ok(cell.chunk(data)?))?,
        Err(error) => Some(wire::failure("unknown-provider", format!("{error:#}"))),
    };
    Ok(cell.close(failure.as_ref())?)
}
