//! The route of each request that a conversation's seats make. It fails over as a run does, but a conversation has no
//! end and cannot pause, so it forgets failures in time and never refuses to try.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Routes;
use crate::{
    failover::{Bench, Consequence, Failover, Situation},
    failure::Failure,
    route::{self, Layer, Overrides, Route},
};

/// After this long without a failure, routes that were given up are tried again.
const MEMORY_MS: u64 = 15 * 60 * 1000;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    Request {
        dispatch: Option<Route>,
        /// How many replies the seat has had in its present round.
        #[serde(default)]
        turns: usize,
    },
    Turn,
    Failure(Failure),
}

#[derive(Debug, Default)]
pub struct Router {
    bench: Bench,
    last_failure: u64,
    /// By [`Routes::key`].
    seats: BTreeMap<String, Progress>,
}

#[derive(Debug, Default)]
struct Progress {
    failover: Failover,
    dispatch: Option<Route>,
    /// The route of the request in flight.
    sent: Option<Route>,
}

impl Router {
    pub fn report(&mut self, now: u64, routes: &Routes, overrides: &Overrides, event: Event) -> Value {
        if now.saturating_sub(self.last_failure) > MEMORY_MS {
            self.bench = Bench::default();
            self.seats.values_mut().for_each(|seat| seat.failover = Failover::default());
        }
        let seat = self.seats.entry(routes.key.clone()).or_default();
        if let Event::Request { dispatch, .. } = &event {
            seat.dispatch.clone_from(dispatch);
        }
        let (first, layer) = routes.resolve(overrides);
        let first = first.or(seat.dispatch.as_ref()).cloned();
        let (order, note) = match event {
            Event::Request { turns, .. } if turns >= routes.limits.max_turns => {
                let message =
                    format!("{}: it used all {turns} of its turns (maxTurns); a new message lets it go on", routes.key);
                (json!({ "type": "stop", "message": message }), None)
            }
            Event::Request { .. } => (seat.request(now, &self.bench, (first.as_ref(), layer), &routes.fallback), None),
            Event::Turn => {
                seat.failover.succeeded();
                (json!({ "type": "go" }), None)
            }
            Event::Failure(failure) => {
                self.last_failure = now;
                seat.failure(now, &mut self.bench, first.as_ref(), routes, &failure)
            }
        };
        json!({ "order": order, "notes": Vec::from_iter(note.map(|text| json!({ "warning": true, "text": text }))) })
    }
}

impl Progress {
    fn request(&mut self, now: u64, bench: &Bench, first: (Option<&Route>, Layer), fallback: &[Route]) -> Value {
        let choice = self.failover.choose(bench, first, fallback);
        let (route, layer, after) =
            choice.map_or((first.0, first.1, 0), |choice| (choice.route, choice.layer, choice.after));
        if after > now {
            return json!({ "type": "wait", "ms": after - now });
        }
        self.sent = route.cloned();
        match layer {
            Layer::Dispatch => json!({ "type": "send", "routeSource": layer }),
            _ => json!({ "type": "send", "route": route, "routeSource": layer }),
        }
    }

    fn failure(
        &mut self,
        now: u64,
        bench: &mut Bench,
        first: Option<&Route>,
        routes: &Routes,
        failure: &Failure,
    ) -> (Value, Option<String>) {
        let (route, fallback, diagnosis) = (self.sent.as_ref(), &routes.fallback, failure.diagnose(now));
        let has_other_route = self.failover.has_other(bench, route, first, fallback);
        let situation = Situation { now, limits: &routes.limits, shed: None, has_other_route };
        let consequence = self.failover.decide(route, &diagnosis, &situation);
        self.failover.failed(bench, route, &consequence, &diagnosis.message);

        let failed = format!("{}: {} failed ({})", routes.key, route::describe(route), diagnosis.message);
        let next = self.failover.choose(bench, (first, Layer::Dispatch), fallback).ok();
        // With nowhere else to go, the host's own retries are the ones that count.
        match next.filter(|_| consequence != Consequence::Fail && has_other_route) {
            Some(next) => (json!({ "type": "go" }), Some(format!("{failed}; trying {}", route::describe(next.route)))),
            None => {
                self.failover = Failover::default();
                (json!({ "type": "stop", "message": failed }), None)
            }
        }
    }
}
