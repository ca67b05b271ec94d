//! What a journal amounts to. Nothing here decides anything: the state changes only through `fold`.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use serde_json::Value;
use teamcell_contract::{
    Approval, Attempt, CAPTAIN, CheckStatus, Delegation, Entry, FailedRequest, Feature, Head, Layer, Outcome,
    Overrides, PLAN, Plan, Protocol, Provider, Refusal, RoleSpec, RoleStatus, Route, Routing, RunStatus, SUMMARY,
    Snapshot, Spec, Usage, Verdict,
};

use super::{
    failover::{Bench, Failover, model_key},
    grants,
    ledger::Ledger,
};
use crate::team::{
    graph::{Graph, Node},
    spec::SpecRoutes,
    value::Schema,
};

pub struct State {
    pub id: String,
    pub spec: Spec,
    /// The only part that is not in the journal: the host supplies it afresh.
    pub overrides: Overrides,
    /// The routes that a person has chosen for this run, by their keys. The empty key is every role's.
    pub chosen: BTreeMap<String, Route>,
    /// The members in the team's order, then [`PLAN`] and [`SUMMARY`], and then all instances.
    pub roles: Vec<Role>,
    pub positions: HashMap<String, usize>,
    /// The captain, or a planner without tools.
    pub lead: RoleSpec,
    pub graph: Graph,
    pub plan: Option<Plan>,
    pub bench: Bench,
    pub usage: Usage,
    pub cost: f64,
    /// The models whose servers have asked for Responses.
    pub switched: BTreeSet<String>,
    /// The models that have seemed to drop part of a request.
    pub cutting: BTreeSet<String>,
    /// The models that have served a request whose cost is not known.
    pub unpriced: BTreeSet<String>,
    /// What has been charged for each run that a role started.
    pub delegated: BTreeMap<String, (Usage, f64)>,
    /// Why the run is being cancelled.
    pub cancelling: Option<String>,
    pub end: Option<(RunStatus, String)>,
    pub started_at: u64,
    pub updated_at: u64,
    pub running: BTreeSet<usize>,
    /// The roles for which a person is being asked, for approval or for an answer.
    pub asking: BTreeSet<usize>,
    /// The members that may have become ready or blocked. It keeps scheduling linear in the size of the team.
    pub touched: BTreeSet<usize>,
    /// The members that wait for nothing but a slot, a route, a budget or their turn to write.
    pub ready: BTreeSet<usize>,
    /// What roles wait to be told.
    pub questions: BTreeMap<usize, String>,
    /// Those of them that nobody has been asked since the last resume.
    pub unput: BTreeSet<usize>,
    /// The ids of what people have said.
    pub said: BTreeSet<String>,
    /// The messages with which the run was taken up again.
    pub follow_ups: Vec<String>,
    /// How many of them the members have been given.
    pub handed_out: usize,
    /// What plans have added to each member's needs.
    pub planned_needs: BTreeMap<String, Vec<String>>,
    /// What those before the last follow-up had.
    pub earlier_needs: BTreeMap<String, Vec<String>>,
    /// The runs that roles have started.
    pub children: Vec<String>,
    /// Of the conversations that completed roles have kept.
    pub kept_bytes: usize,
    pub ledger: Ledger,
    pub refusals: Vec<Refusal>,
    /// Of the last resume that allowed more.
    pub granted: Option<Box<Snapshot>>,
    /// The running roles that have answered.
    pub answers: BTreeMap<usize, Answer>,
    /// Of the run's check.
    pub verification: Stage,
    /// What came of that each time.
    pub checks: Vec<CheckStatus>,
    /// How often its failure has gone back since the last resume.
    pub returns: u32,
}

pub struct Answer {
    pub outcome: Outcome,
    pub stage: Stage,
}

/// How far some finished work has got.
#[derive(PartialEq)]
pub enum Stage {
    Answered,
    Checking,
    /// With what the check printed.
    Checked(CheckStatus, String),
    Conflict(Vec<String>),
    /// Its copy is made again, without the changes in this diff.
    Rebased(String),
    Merged,
}

#[derive(Default)]
pub struct Role {
    pub name: String,
    pub status: RoleStatus,
    /// From the planner.
    pub assignment: String,
    pub approval: Option<Approval>,
    pub attempts: Vec<Attempt>,
    /// How many times its review has sent it back, since the run started or last retried the review.
    pub revisions: u32,
    /// What it is told of its last try: a review's findings, or why its plan was rejected.
    pub feedback: Option<Feedback>,
    pub work: Work,
    pub output: String,
    pub reason: String,
    pub verdict: Option<Verdict>,
    pub submission: Option<Value>,
    /// Cancelled only because the run was, so that a resume takes it up again.
    pub interrupted: bool,
    /// Paused for `reason`, until a resume.
    pub held: bool,
    /// Failed by its own word.
    pub admitted: bool,
    pub routing: Option<Routing>,
    pub served_model: Option<String>,
    pub failures: Vec<FailedRequest>,
    pub usage: Usage,
    pub cost: Option<f64>,
    /// Whether it has used tokens whose cost is not known.
    pub has_unpriced: bool,
    /// What it is shown of others' changes.
    pub diff: Option<String>,
    pub checks: Vec<CheckStatus>,
    /// By the last of those.
    pub printed: String,
    /// How often a check has returned its present work.
    pub returns: u32,
    /// Whether a conflict has.
    pub has_conflicted: bool,
    /// How often its value has been sent back.
    pub slips: u32,
    pub schema: OnceCell<Result<Schema, String>>,
    /// Why a person rejected it, or for the planner the plan.
    pub objection: String,
    /// What a person has said, and its model has yet to get.
    pub inbox: Vec<String>,
    /// Of a role with `forEach`, in the list's order.
    pub instances: Vec<usize>,
    /// Whether those are at work.
    pub is_fanned: bool,
    pub instance: Option<Instance>,
}

pub struct Instance {
    /// The member.
    pub of: usize,
    pub index: usize,
    pub item: Value,
}

pub struct Feedback {
    pub previous: String,
    pub findings: String,
}

/// One conversation, which may span several attempts.
#[derive(Default)]
pub struct Work {
    pub history: Vec<Entry>,
    /// Those of its last reply that have no result yet.
    pub delegations: Vec<Delegation>,
    pub turns: usize,
    pub crashes: usize,
    /// More than 0 from a request that was too long until the cell has compacted.
    pub shed: usize,
    pub failover: Failover,
    /// A failure that is recorded, and that the attempt's end must follow.
    pub fatal: Option<String>,
    /// Whether it had ended, and goes on only with a message.
    pub is_over: bool,
    /// How many follow-ups its first message has.
    pub follow_ups: usize,
}

impl State {
    pub fn new(Head { run, at, spec, .. }: Head) -> Result<Self, String> {
        let names = spec.roles.iter().map(|role| role.name.as_str()).chain([PLAN, SUMMARY]);
        let roles: Vec<Role> = names.map(|name| Role { name: name.into(), ..Role::default() }).collect();
        let positions: HashMap<_, _> = roles.iter().enumerate().map(|(at, role)| (role.name.clone(), at)).collect();
        if positions.len() < roles.len() {
            return Err("two roles have one name".into());
        }
        Ok(Self {
            id: run,
            overrides: spec.overrides.clone(),
            chosen: BTreeMap::new(),
            roles,
            positions,
            lead: spec.captain.clone().unwrap_or_else(|| grants::planner(&spec)),
            graph: graph(&spec, &BTreeMap::new())?,
            plan: None,
            bench: Bench::default(),
            usage: Usage::default(),
            cost: 0.0,
            switched: BTreeSet::new(),
            cutting: BTreeSet::new(),
            unpriced: BTreeSet::new(),
            delegated: BTreeMap::new(),
            cancelling: None,
            end: None,
            started_at: at,
            updated_at: at,
            running: BTreeSet::new(),
            asking: BTreeSet::new(),
            touched: BTreeSet::new(),
            ready: BTreeSet::new(),
            questions: BTreeMap::new(),
            unput: BTreeSet::new(),
            said: BTreeSet::new(),
            follow_ups: Vec::new(),
            handed_out: 0,
            planned_needs: BTreeMap::new(),
            earlier_needs: BTreeMap::new(),
            children: Vec::new(),
            kept_bytes: 0,
            ledger: Ledger::default(),
            refusals: Vec::new(),
            granted: None,
            answers: BTreeMap::new(),
            verification: Stage::Answered,
            checks: Vec::new(),
            returns: 0,
            spec,
        })
    }

    pub fn members(&self) -> std::ops::Range<usize> {
        0..self.spec.roles.len()
    }

    pub fn planner(&self) -> usize {
        self.spec.roles.len()
    }

    pub fn summariser(&self) -> usize {
        self.spec.roles.len() + 1
    }

    pub fn spec_of(&self, role: usize) -> &RoleSpec {
        self.spec.roles.get(self.member_of(role)).unwrap_or(&self.lead)
    }

    /// The role itself, unless it is an instance.
    pub fn member_of(&self, role: usize) -> usize {
        self.roles[role].instance.as_ref().map_or(role, |instance| instance.of)
    }

    /// Whether it is a member, or an instance of one.
    pub fn is_member(&self, role: usize) -> bool {
        self.members().contains(&self.member_of(role))
    }

    /// Those who hold a role's conversations: its instances, or else itself.
    pub fn workers(&self, role: usize) -> impl DoubleEndedIterator<Item = usize> {
        let is_alone = self.spec_of(role).for_each.is_none() || self.roles[role].instance.is_some();
        self.roles[role].instances.iter().copied().chain(is_alone.then_some(role))
    }

    pub fn item_of(&self, role: usize) -> Option<&Value> {
        Some(&self.roles[role].instance.as_ref()?.item)
    }

    /// The review that it is part of.
    pub fn loop_of(&self, role: usize) -> Option<usize> {
        *self.graph.loop_of.get(self.member_of(role))?
    }

    pub fn name(&self, role: usize) -> &str {
        &self.roles[role].name
    }

    pub fn names(&self, roles: impl IntoIterator<Item = usize>) -> String {
        roles.into_iter().map(|role| self.name(role)).collect::<Vec<_>>().join(", ")
    }

    /// Of the role's last request.
    pub fn route_of(&self, role: usize) -> Option<&Route> {
        self.roles[role].routing.as_ref()?.route.as_ref()
    }

    /// What so much costs on that route, if any was used.
    pub fn cost_for(&self, role: usize, usage: Usage) -> Option<f64> {
        self.spec.cost(self.route_of(role).filter(|_| usage.total() > 0)?, usage)
    }

    pub fn provider(&self, route: Option<&Route>) -> Option<&Provider> {
        self.spec.providers.get(&route?.provider)
    }

    /// `None` is chat completions, for a model that may still ask for Responses.
    pub fn protocol(&self, route: Option<&Route>) -> Option<Protocol> {
        if !self.spec.features.contains(&Feature::Protocols) {
            return Some(Protocol::Chat);
        }
        let asked = || self.switched.contains(&model_key(route)).then_some(Protocol::Responses);
        self.provider(route).and_then(|provider| provider.protocol).or_else(asked)
    }

    /// The role's route by the waterfall, before any failover.
    pub fn waterfall(&self, role: usize) -> (Option<&Route>, Layer) {
        let key = self.route_key(role);
        match self.chosen.get(key).or(self.chosen.get("")) {
            Some(route) => (Some(route), Layer::Override),
            None => self.spec.waterfall(&self.overrides).resolve(key, self.spec_of(role).model.as_ref()),
        }
    }

    pub fn route_key(&self, role: usize) -> &str {
        self.spec.roles.get(self.member_of(role)).map_or(CAPTAIN, |member| &member.name)
    }
}

/// The team's own graph, with the `planned` needs of each role added to it.
pub fn graph(spec: &Spec, planned: &BTreeMap<String, Vec<String>>) -> Result<Graph, String> {
    let with_planned =
        |role: &RoleSpec| role.needs.iter().chain(planned.get(&role.name).into_iter().flatten()).cloned().collect();
    let needs: Vec<Vec<String>> = spec.roles.iter().map(with_planned).collect();
    let nodes = spec.roles.iter().zip(&needs);
    let nodes: Vec<Node> =
        nodes.map(|(role, needs)| Node { name: &role.name, needs, reviews: role.reviews.as_ref() }).collect();
    Graph::new(&nodes).map_err(|fault| fault.message)
}
