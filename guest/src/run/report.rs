//! What the coordinator makes of a role's events.

use serde_json::Value;
use teamcell_contract::{
    ASK_USER, Call, Chore, Ended, Ending, Entry, Event, Failure, Order, Outcome, Record, Request, Route, Routing,
    Usage, Verdict,
};

use super::{Transition, failover::Situation, failure::Diagnose, outcome::Outcomes};
use crate::{
    cell::{
        conversation::{
            Conversation,
            said::{admission, admission_after_echo, answer_in},
        },
        toolbox::Toolbox,
    },
    team::{catalog::Catalog, spec::SpecRoutes, spending::Estimates},
};

/// How often a role's cell is rebuilt before the role fails.
const MAX_CRASHES: usize = 2;
/// About how long a look at a small workspace takes.
const LOOK_MS: u64 = 20;

impl Transition<'_> {
    /// `role` is running.
    pub fn report(&mut self, role: usize, event: Event) -> Order {
        let name = self.state.name(role).to_owned();
        let outcome = match event {
            Event::Request => match self.request(role) {
                Ok(order) => return order,
                Err(outcome) => *outcome,
            },
            Event::Turn { usage, bytes, served_model, mut message, cost, seems_cut } => {
                if let Some(unfinished) = message.as_mut().filter(|reply| reply.ending != Ending::Whole) {
                    unfinished.calls.clear();
                }
                let usage = bytes.map_or(usage, Usage::estimate);
                let cost = cost.or_else(|| self.state.cost_for(role, usage));
                self.record(Record::Turn { role: name, usage, served_model, message, cost, seems_cut });
                return Order::Go;
            }
            Event::Compacted { compaction, usage, cost } => {
                let cost = cost.or_else(|| self.state.cost_for(role, usage));
                self.record(Record::Compact { role: name, compaction, usage, cost });
                return Order::Go;
            }
            Event::Failure { failure, usage, bytes, can_shed, has_images } => {
                self.failure(role, &failure, bytes.map_or(usage, Usage::estimate), can_shed, has_images);
                match &self.state.roles[role].work.fatal {
                    Some(message) => Outcome::stopped(message),
                    None => return Order::Go,
                }
            }
            Event::ToolStart(call) if call.name == ASK_USER && self.state.spec_of(role).asks => {
                self.ask_person(role, &call.arguments);
                return Order::Stop;
            }
            Event::ToolStart(Call { id, name: tool, arguments }) => {
                let (copy, path) = (self.state.place_of(role), self.state.written_by(role, &tool, &arguments));
                // An ignored file is stored before it is written, or it could not be brought back.
                if let Some(path) = path.clone().filter(|path| self.state.ledger.leaves_out(&copy, path)) {
                    self.waits_for(Some(Chore::Scan { copy, admit: Some(path) }));
                    return Order::Wait { ms: LOOK_MS };
                }
                // Delegations that run side by side have begun before their calls' turns.
                let work = &self.state.roles[role].work;
                if work.history.last() != Some(&Entry::ToolStart)
                    || !work.delegations.iter().any(|begun| begun.call == id)
                {
                    self.record(Record::ToolStart { role: name, id, name: tool.clone(), path });
                }
                return Order::Call { name: tool, arguments };
            }
            Event::ToolEnd(result) => {
                self.record(Record::ToolEnd { role: name, result });
                return Order::Go;
            }
            Event::Delegating(delegation) => {
                self.record(Record::Delegating { role: name, delegation });
                return Order::Go;
            }
            Event::Delegated { run, usage, cost, cost_is_partial } => {
                let (charged, paid) = self.state.delegated.get(&run).copied().unwrap_or_default();
                let (usage, cost) = (usage.beyond(charged), cost.map(|cost| cost - paid).filter(|cost| *cost >= 0.0));
                if usage.total() > 0 {
                    self.record(Record::Delegated { role: name, run, usage, cost, cost_is_partial });
                }
                return Order::Go;
            }
            Event::Pause { reason } => {
                self.stop(role, Outcome { held: true, ..Outcome::new(Ended::Paused, reason) });
                return Order::Stop;
            }
            Event::Advise => return self.notify(role).map_or(Order::Go, |text| Order::Tell { text }),
            Event::SideRequest { route } => return self.admit_side_request(role, &route),
            Event::SideRequestEnd { route, usage, bytes } => {
                let usage = bytes.map_or(usage, Usage::estimate);
                self.record(Record::SideRequest {
                    role: name,
                    cost: self.state.spec.cost(&route, usage),
                    route,
                    usage,
                });
                return Order::Go;
            }
            Event::Idle => return self.follow_up(role),
            Event::Abort { message } => Outcome::stopped(message),
            Event::End { output, error: Some(error), .. } => Outcome { output, ..Outcome::new(Ended::Failed, error) },
            Event::End { output, submission, error: None } => self.finish(role, output, submission),
            Event::Crash { message } if self.state.roles[role].work.crashes < MAX_CRASHES => {
                Outcome::new(Ended::Crashed, message)
            }
            Event::Crash { message } => Outcome::stopped(message),
            _ => Outcome::stopped("it reported an event that is not known here"),
        };
        let spec = self.state.spec_of(role);
        let has_news = outcome.status == Ended::Completed && !self.state.roles[role].inbox.is_empty();
        let outcome = if has_news { Outcome::new(Ended::Returned, "a person has spoken to it") } else { outcome };
        let is_accepted = outcome.status == Ended::Completed && outcome.verdict != Some(Verdict::Revise);
        if is_accepted && (spec.check.is_some() || spec.isolate) {
            self.record(Record::Answer { role: self.state.name(role).into(), outcome });
        } else {
            self.close(role, outcome);
        }
        Order::Stop
    }

    fn request(&mut self, role: usize) -> Result<Order, Box<Outcome>> {
        let state = &*self.state;
        let work = &state.roles[role].work;
        if let Some(reason) = work.exhaustion(state.spec.limits.max_turns) {
            return Err(Outcome::stopped(reason).into());
        }
        let (routing, after) = state.next_route(role).map_err(|reason| Outcome::new(Ended::Paused, reason))?;
        if after > self.now {
            return Ok(Order::Wait { ms: after - self.now });
        }
        let (route, provider) = (routing.route.as_ref(), state.provider(routing.route.as_ref()));
        let model = route.map_or("", |route| &route.model);
        let request = Request {
            route: route.cloned(),
            route_source: routing.route_source,
            dialect: provider.map(|provider| provider.dialect).unwrap_or_default(),
            protocol: state.protocol(route).unwrap_or_default(),
            window: provider.and_then(|provider| provider.window(model)),
            text_only: work.failover.is_text_only(route)
                || provider.is_some_and(|provider| provider.is_text_only(model)),
            // What was too long for one model may fit the next.
            shed: if state.roles[role].routing.as_ref() == Some(&routing) { work.shed } else { 0 },
            notice: None,
        };
        if state.roles[role].routing.as_ref() != Some(&routing) {
            self.record(Record::Route { role: state.name(role).into(), routing });
        }
        Ok(Order::Send(Request { notice: self.notify(role), ..request }))
    }

    fn notify(&mut self, role: usize) -> Option<String> {
        let (said, own) =
            (self.state.unheard(role), self.state.roles[role].work.notice(self.state.spec.limits.max_turns));
        let heard = said.is_some();
        let text = said.into_iter().chain(own).reduce(|said, own| said + "\n\n" + &own)?;
        self.record(Record::Notice { role: self.state.name(role).into(), text: text.clone(), heard });
        Some(text)
    }

    /// A role whose side request cannot be paid for is paused in the middle of its work, so the host must stop it.
    fn admit_side_request(&mut self, role: usize, route: &Route) -> Order {
        let Some(reason) = self.state.spent_budget().or_else(|| self.state.lacks_price(Some(route))) else {
            return Order::Go;
        };
        self.stop(role, Outcome::new(Ended::Paused, reason));
        Order::Stop
    }

    /// Does what a cell that held the role's conversation would do next.
    fn follow_up(&mut self, role: usize) -> Order {
        let start = self.state.brief(role, &Routing::default());
        let mut conversation = Conversation::new(start, Toolbox::new(Vec::new(), Vec::new()));
        match conversation.next_event() {
            Event::End { output, submission, error } => Order::End { output, submission, error },
            Event::ToolEnd(result) => {
                let text = result.content.clone();
                self.record(Record::ToolEnd { role: self.state.name(role).into(), result });
                Order::Tell { text }
            }
            _ => Order::Tell { text: conversation.reminder().into() },
        }
    }

    fn failure(&mut self, role: usize, failure: &Failure, usage: Usage, can_shed: usize, has_images: bool) {
        let state = &*self.state;
        let work = &state.roles[role].work;
        let route = state.roles[role].routing.as_ref().and_then(|routing| routing.route.as_ref());
        let fallback = &state.spec_of(role).fallback;
        let has_other_route = work.failover.has_other(&state.bench, route, state.waterfall(role).0, fallback);
        let may_switch = state.protocol(route).is_none();
        // A cell that was told to compact, and did not, would be told so for ever.
        let can_shed = if work.shed > 0 { 0 } else { can_shed };
        let situation =
            Situation { now: self.now, limits: &state.spec.limits, can_shed, has_images, may_switch, has_other_route };
        let diagnosis = failure.diagnose(self.now);
        let consequence = work.failover.decide(route, &diagnosis, &situation);
        let (class, message, cost) = (diagnosis.meaning.class(), diagnosis.message, state.cost_for(role, usage));
        self.record(Record::Failure { role: state.name(role).into(), class, message, consequence, usage, cost });
    }

    fn finish(&self, role: usize, output: String, submission: Option<Value>) -> Outcome {
        // A host that holds the conversation passes on what the model said as it is.
        let output = answer_in(&output).to_owned();
        let prompt = || self.state.brief(role, &Routing::default()).prompt;
        if self.state.is_judge(role) {
            self.state.judge(role, output, submission.as_ref())
        } else if let Some(reason) = admission(&output).or_else(|| admission_after_echo(&output, prompt)) {
            Outcome::admitted(output, reason)
        } else if let Some(schema) = &self.state.spec_of(role).output {
            self.state.judge_value(role, schema, output, submission)
        } else if role == self.state.planner() {
            Outcome { output, submission, ..Outcome::new(Ended::Completed, "") }
        } else if output.trim().is_empty() {
            Outcome::new(Ended::Failed, "it ended without an answer")
        } else {
            Outcome { output, ..Outcome::new(Ended::Completed, "") }
        }
    }
}
