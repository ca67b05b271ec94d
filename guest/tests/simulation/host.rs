//! A host with no I/O: it moves one role at a time, chosen by the scenario's seed, on a clock of its own.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use teamcell_contract::{Effect, Event, Failure, Order, Request, ViewOptions};
use teamcell_guest::{
    cell::{conversation::Conversation, toolbox::Toolbox},
    run::{Run, Step},
};

use crate::scenario::{Scenario, hash};

const MAX_MOVES: usize = 5000;

/// A request, as its role, its prompt and the number of replies before it.
type Asked = (String, String, usize);

pub struct Host<'a> {
    scenario: &'a Scenario,
    run: Run,
    pub journal: Vec<String>,
    /// The requests whose replies are in the journal, each with the record's position.
    pub finished: BTreeMap<Asked, usize>,
    /// At which move to cancel which role, or the whole run.
    pub cancellations: BTreeMap<usize, Option<usize>>,
    /// Whether a person speaks to roles now and then.
    pub speaks: bool,
    cells: BTreeMap<String, Cell>,
    /// The answers to tasks and checks, by whose they are, until the seed picks them.
    answers: BTreeMap<String, Value>,
    now: u64,
    requests: usize,
}

struct Cell {
    attempt: u32,
    conversation: Conversation,
    last_request: Option<Asked>,
    last_failed: bool,
}

impl<'a> Host<'a> {
    pub fn start(scenario: &'a Scenario) -> Self {
        let (run, step) = Run::start(0, "r".into(), scenario.spec(), "{}").unwrap();
        let mut host = Self::new(scenario, run, Vec::new());
        host.act(step);
        host
    }

    /// Reads `journal` back with a torn line after it.
    pub fn replay(scenario: &'a Scenario, journal: &[String]) -> Self {
        let text = journal.join("\n") + "\n";
        let (run, whole) = Run::replay(format!("{text}{{\"type\":\"team/ro").as_bytes()).unwrap();
        assert_eq!(whole, text.len());
        Self::new(scenario, run, journal.into())
    }

    fn new(scenario: &'a Scenario, run: Run, journal: Vec<String>) -> Self {
        let (finished, cancellations, cells, answers) = Default::default();
        Self { scenario, run, journal, finished, cancellations, speaks: false, cells, answers, now: 0, requests: 0 }
    }

    /// Moves roles, and resumes after each pause or cancellation, until the run has completed or failed.
    pub fn finish(&mut self) {
        for count in 0..MAX_MOVES {
            self.now += 1;
            if let Some(role) = self.cancellations.remove(&count) {
                let role = role.map(|at| format!("r{}", at % self.scenario.roles.len()));
                self.command(json!({ "type": "cancel", "role": role }));
            }
            if let Some(role) = self
                .cells
                .keys()
                .next()
                .filter(|_| self.speaks && hash((self.scenario.seed, count, "say")).is_multiple_of(15))
            {
                self.command(json!({ "type": "say", "role": role, "text": format!("word {}.", self.journal.len()) }));
            }
            let pick = hash((self.scenario.seed, count)) as usize % (self.cells.len() + self.answers.len()).max(1);
            if let Some(whose) = self.answers.keys().nth(pick).cloned() {
                let answer = self.answers.remove(&whose).unwrap();
                self.command(answer);
                continue;
            }
            match self.cells.keys().nth(pick - self.answers.len()).cloned() {
                Some(role) => self.advance(&role),
                None if ["completed", "failed"].iter().any(|status| self.view()["status"] == *status) => return,
                None => self.resume(),
            }
        }
        panic!("the run does not end: {}", self.view());
    }

    pub fn resume(&mut self) {
        let view = self.view();
        let spent = view["usage"]["input"].as_u64().unwrap() + view["usage"]["output"].as_u64().unwrap();
        let budget = json!({ "tokens": self.scenario.budget.map(|more| spent + more) });
        let answers: BTreeMap<&str, &str> =
            view["questions"].as_array().unwrap().iter().map(|it| (it["role"].as_str().unwrap(), "yes")).collect();
        self.command(json!({ "type": "resume", "budget": budget, "approve": view["approvals"], "answers": answers, "features": self.scenario.features() }));
    }

    pub fn follow_up(&mut self) {
        self.finished.clear();
        self.command(json!({ "type": "resume", "message": "more", "features": self.scenario.features() }));
    }

    pub fn view(&self) -> Value {
        json!(self.run.view(ViewOptions::default()).view)
    }

    /// What must not depend on where the run was cut.
    pub fn result(&self) -> Value {
        let (view, records) = (self.view(), self.records());
        // A reply that broke is paid for too, and a resumed role may meet other breaks.
        let turns = |name: &Value| {
            let own = records.iter().filter(|record| record["type"] == "team/role/turn" && record["role"] == *name);
            own.map(|record| record["usage"].clone()).collect::<Value>()
        };
        let instances = |role: &Value| {
            role["instances"].as_array().into_iter().flatten().map(|it| turns(&it["name"])).collect::<Value>()
        };
        let role = |role: &Value| {
            json!([role["status"], role["output"], role["verdict"], turns(&role["name"]), instances(role)])
        };
        let roles: Value =
            ["roles", "captain"].iter().flat_map(|key| view[key].as_array().unwrap()).map(role).collect();
        json!([view["status"], view["summary"], roles])
    }

    pub fn records(&self) -> Vec<Value> {
        self.journal.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn command(&mut self, command: Value) {
        let step = self.run.command(self.now, serde_json::from_value(command).unwrap()).unwrap();
        self.act(step);
    }

    fn act(&mut self, step: Step) {
        self.journal.extend(step.records);
        let (mut questions, luck) = (Vec::new(), hash((self.scenario.seed, self.journal.len())));
        for effect in step.effects {
            match effect {
                Effect::Start(start) => {
                    let (role, attempt) = (start.role.clone(), start.attempt);
                    let conversation = Conversation::new(*start, Toolbox::new(Vec::new(), Vec::new()));
                    self.cells.insert(role, Cell { attempt, conversation, last_request: None, last_failed: false });
                }
                Effect::Stop { role, .. } => assert!(
                    self.cells.remove(&role).is_some()
                        || self.answers.remove(&role).is_some()
                        || self.scenario.codes
                        || self.scenario.grows
                ),
                Effect::Check(check) => {
                    let status = if luck.is_multiple_of(2) { "failed" } else { "passed" };
                    let answer = json!({ "type": "checked", "role": check.role, "attempt": check.attempt, "status": status, "output": "" });
                    assert!(self.answers.insert(check.role, answer).is_none());
                }
                Effect::Task(task) => {
                    let delta =
                        json!([{ "path": format!("f{}", luck % 3), "before": null, "after": luck.to_string() }]);
                    let conflicts = Vec::from_iter((task.grant.is_some() && luck.is_multiple_of(3)).then_some("f0"));
                    let error = luck.is_multiple_of(41).then_some("full");
                    let answer = json!({ "type": "done", "tree": "t", "seen": delta, "written": delta, "conflicts": conflicts, "error": error });
                    assert!(self.answers.insert("task".into(), answer).is_none(), "two tasks at once");
                }
                Effect::Ask { subject, .. } => {
                    let answer =
                        if hash((self.scenario.seed, &subject)).is_multiple_of(2) { "approve" } else { "defer" };
                    questions.push(json!({ "type": answer, "subject": subject }));
                }
                Effect::Question(asked) => questions.push(
                    json!({ "type": "answer", "role": asked.role, "text": luck.is_multiple_of(2).then_some("yes") }),
                ),
                Effect::End { .. } => assert!(self.cells.is_empty() && self.answers.is_empty()),
                other => panic!("{other:?} is not simulated"),
            }
        }
        for answer in questions {
            // An earlier answer may have led to the end of the role that asked.
            let is_open = |it: &Value| it["role"] == answer["role"];
            if answer["type"] != "answer" || self.view()["questions"].as_array().unwrap().iter().any(is_open) {
                self.command(answer);
            }
        }
    }

    fn advance(&mut self, role: &str) {
        let mut cell = self.cells.remove(role).unwrap();
        // Only a first attempt's cell traps, so that no role runs out of rebuilds.
        let traps = cell.attempt == 1 && hash((self.scenario.seed, self.now)).is_multiple_of(25);
        let event = if traps { Event::Crash { message: "trap".into() } } else { cell.conversation.next_event() };
        if matches!(event, Event::Turn { .. }) {
            self.finished.insert(cell.last_request.take().unwrap(), self.journal.len());
        }
        let step = self.run.report(self.now, role, cell.attempt, event);
        match step.order.as_ref().unwrap() {
            Order::Go | Order::Stop => {}
            Order::Wait { ms } => self.now += ms,
            Order::Send(send) => self.serve(role, &mut cell, send),
            Order::Call { .. } => cell.conversation.answer(Ok("result".into())),
            order => panic!("a cell is never idle, but got {order:?}"),
        }
        if step.order != Some(Order::Stop) {
            self.cells.insert(role.into(), cell);
        }
        self.act(step);
    }

    fn serve(&mut self, role: &str, cell: &mut Cell, send: &Request) {
        let body: Value = serde_json::from_str(&cell.conversation.request(send).unwrap()).unwrap();
        let messages = body["messages"].as_array().unwrap();
        let turn = messages.iter().filter(|message| message["role"] == "assistant").count();
        let request = (role.to_owned(), messages[1]["content"].as_str().unwrap().to_owned(), turn);
        // A check's failure has work judged again, on what may be the same prompt.
        assert!(
            self.scenario.codes || self.speaks || !self.finished.contains_key(&request),
            "{request:?} is paid for twice"
        );
        self.requests += 1;

        let refusal = |status| Some(Failure { status: Some(status), ..Failure::default() });
        let spent = send.route.as_ref().unwrap().provider == "A" && self.requests > self.scenario.quota;
        let fault = if cell.last_failed { None } else { Some(hash((self.scenario.seed, self.requests)) % 12) };
        let failure = match (fault, self.scenario.delta(role, &request.1, turn)) {
            _ if spent => refusal(402),
            (Some(0), _) => refusal(429),
            (Some(1), _) => refusal(503),
            (_, Err(failure)) => Some(failure),
            (_, Ok(delta)) => {
                let finish_reason = (fault != Some(2)).then_some("stop");
                let usage = finish_reason.map(|_| json!({ "prompt_tokens": 10, "completion_tokens": 5 }));
                let chunk = json!({ "choices": [{ "delta": delta, "finish_reason": finish_reason }], "usage": usage });
                cell.conversation.chunk(&chunk.to_string());
                None
            }
        };
        cell.conversation.close(failure);
        (cell.last_request, cell.last_failed) = (Some(request), matches!(fault, Some(0..=2)));
    }
}
