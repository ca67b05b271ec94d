//! The route of each request that a conversation's seats make. It fails over as a run does, but a conversation has no
//! end and cannot pause, so it forgets failures in time and never refuses to try.

use std::collections::BTreeMap;

use teamcell_contract::{
    Consequence, Failure, Layer, Note, Overrides, Route, RouterEvent, RouterOrder, RouterStep, SeatRoutes,
};

use crate::{
    run::{
        failover::{Bench, Failover, Situation},
        failure::Diagnose,
    },
    team::{route, seat::SeatWaterfall},
};

/// After this long without a failure, routes that were given up are tried again.
const MEMORY_MS: u64 = 15 * 60 * 1000;

#[derive(Debug, Default)]
pub struct Router {
    bench: Bench,
    last_failure: u64,
    /// By [`SeatRoutes::key`].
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
    pub fn report(&mut self, now: u64, routes: &SeatRoutes, overrides: &Overrides, event: RouterEvent) -> RouterStep {
        if now.saturating_sub(self.last_failure) > MEMORY_MS {
            self.bench = Bench::default();
            self.seats.values_mut().for_each(|seat| seat.failover = Failover::default());
        }
        let seat = self.seats.entry(routes.key.clone()).or_default();
        if let RouterEvent::Request { dispatch, .. } = &event {
            seat.dispatch.clone_from(dispatch);
        }
        let (first, layer) = routes.resolve(overrides);
        let first = first.or(seat.dispatch.as_ref()).cloned();
        let (order, note) = match event {
            RouterEvent::Request { turns, .. } if turns >= routes.limits.max_turns => {
                let message =
                    format!("{}: it used all {turns} of its turns (maxTurns); a new message lets it go on", routes.key);
                (RouterOrder::Stop { message }, None)
            }
            RouterEvent::Request { .. } => {
                (seat.request(now, &self.bench, (first.as_ref(), layer), &routes.fallback), None)
            }

            RouterEvent::Failure(failure) => {
                self.last_failure = now;
                seat.failure(now, &mut self.bench, first.as_ref(), routes, &failure)
            }
            _ => {
                seat.failover.succeeded();
                (RouterOrder::Go, None)
            }
        };
        RouterStep { order, notes: Vec::from_iter(note.map(|text| Note { warning: true, text })) }
    }
}

impl Progress {
    fn request(&mut self, now: u64, bench: &Bench, first: (Option<&Route>, Layer), fallback: &[Route]) -> RouterOrder {
        let choice = self.failover.choose(bench, first, fallback);
        let (route, layer, after) =
            choice.map_or((first.0, first.1, 0), |choice| (choice.route, choice.layer, choice.after));
        if after > now {
            return RouterOrder::Wait { ms: after - now };
        }
        self.sent = route.cloned();
        RouterOrder::Send { route: route.filter(|_| layer != Layer::Dispatch).cloned(), route_source: layer }
    }

    fn failure(
        &mut self,
        now: u64,
        bench: &mut Bench,
        first: Option<&Route>,
        routes: &SeatRoutes,
        failure: &Failure,
    ) -> (RouterOrder, Option<String>) {
        let (route, fallback, diagnosis) = (self.sent.as_ref(), &routes.fallback, failure.diagnose(now));
        let has_other_route = self.failover.has_other(bench, route, first, fallback);
        let situation = Situation {
            now,
            limits: &routes.limits,
            has_other_route,
            can_shed: 0,
            has_images: false,
            may_switch: false,
        };
        let consequence = self.failover.decide(route, &diagnosis, &situation);
        self.failover.failed(bench, route, &consequence, &diagnosis.message);

        let failed = format!("{}: {} failed ({})", routes.key, route::describe(route), diagnosis.message);
        let next = self.failover.choose(bench, (first, Layer::Dispatch), fallback).ok();
        // With nowhere else to go, the host's own retries are the ones that count.
        match next.filter(|_| consequence != Consequence::Fail && has_other_route) {
            Some(next) => (RouterOrder::Go, Some(format!("{failed}; trying {}", route::describe(next.route)))),
            None => {
                self.failover = Failover::default();
                (RouterOrder::Stop { message: failed }, None)
            }
        }
    }
}
