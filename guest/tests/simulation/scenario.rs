//! A random team, and how its models behave.

use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::prelude::*;
use serde_json::{Value, json};
use teamcell_contract::{Failure, Spec};
use teamcell_guest::run::Run;

#[derive(Debug, Clone)]
pub struct Scenario {
    pub roles: Vec<Role>,
    pub max_concurrent: usize,
    pub captain: bool,
    /// With a planner, how many invalid plans it gives first.
    pub planner: Option<u8>,
    /// Provider A's quota is spent after this many requests. Every role falls back on B.
    pub quota: usize,
    /// Each resume raises the token budget by this much.
    pub budget: Option<u64>,
    /// Decides which role moves next, and when a request fails in passing.
    pub seed: u64,
    /// Whether roles write, and some have checks, copies or verdicts. The run then has a check too.
    pub codes: bool,
    /// Whether `r0` has a value, on which others fan out or are skipped. Some ask, and a person speaks to them.
    pub grows: bool,
}

#[derive(Debug, Clone)]
pub struct Role {
    /// Earlier roles.
    pub needs: Vec<usize>,
    pub needs_all: bool,
    pub approval: bool,
    /// The author, and the round in which the reviewer is content. There are two rounds.
    pub reviews: Option<(usize, u32)>,
    pub tool_turns: usize,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fate {
    Answers,
    /// Its last request is refused as wrong.
    Refused,
    /// It never says anything.
    Silent,
}

pub fn scenarios() -> impl Strategy<Value = Scenario> {
    let fate = prop_oneof![8 => Just(Fate::Answers), 1 => Just(Fate::Refused), 1 => Just(Fate::Silent)];
    let rare = || prop::bool::weighted(0.2);
    let role = (any::<u8>(), rare(), rare(), prop::option::weighted(0.3, (0..7usize, 1..=3u32)), 0..3usize, fate);
    let roles = prop::collection::vec(role, 1..=7).prop_map(|roles| {
        let roles = roles.into_iter().enumerate();
        let roles = roles.map(|(at, (mask, needs_all, approval, reviews, tool_turns, fate))| Role {
            needs: (0..at).filter(|need| mask >> need & 1 == 1).collect(),
            reviews: reviews.filter(|_| at > 0).map(|(author, round)| (author % at, round)),
            needs_all,
            approval,
            tool_turns,
            fate,
        });
        roles.collect()
    });
    let budget = prop::option::weighted(0.3, 20..80u64);
    (roles, 1..=4usize, any::<bool>(), prop::option::of(0..3u8), 0..30usize, budget, any::<u64>())
        .prop_map(|(roles, max_concurrent, captain, planner, quota, budget, seed)| Scenario {
            roles,
            max_concurrent,
            captain,
            planner,
            quota,
            budget,
            seed,
            codes: false,
            grows: false,
        })
        .prop_filter("reviews overlap", |scenario| Run::start(0, "r".into(), scenario.spec(), "{}").is_ok())
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Scenario {
    pub fn features(&self) -> Vec<&str> {
        let all = [(self.codes, &["changes", "checks", "copies"][..]), (self.grows, &["instances", "questions"])];
        all.into_iter().filter(|(has, _)| *has).flat_map(|(_, features)| features).copied().collect()
    }

    fn grows(&self, at: usize, what: &str) -> bool {
        self.grows && at > 0 && hash((self.seed, at, what)).is_multiple_of(2)
    }

    pub fn spec(&self) -> Spec {
        let role = |(at, role): (usize, &Role)| {
            let has = |what: &str| self.codes && hash((self.seed, at, what)).is_multiple_of(3);
            let path = |key: &str| json!({ "role": "r0", "keys": [key] });
            let is_source = self.grows && at == 0;
            json!({
                "name": format!("r{at}"),
                "output": is_source.then(|| json!({ "type": "object", "required": ["items"] })),
                "forEach": self.grows(at, "each").then(|| path("items")),
                "when": (self.grows(at, "when") && self.grows(at, "rare")).then(|| path("go")),
                "asks": self.grows(at, "asks"),
                "task": if self.planner.is_some() { "" } else { "t" },
                "fallback": ["B/m"],
                "needs": role.needs.iter().chain((self.grows && at > 0).then_some(&0)).map(|need| format!("r{need}")).collect::<Value>(),
                "needsAll": role.needs_all,
                "approval": role.approval,
                "workspace": self.codes.then_some("write"),
                "tools": ["tool"],
                "check": has("check").then_some("c"),
                "isolate": has("isolate"),
                "verdict": has("verdict") && role.reviews.is_none() && !is_source,
                "reviews": role.reviews.map(|(author, _)| json!({ "role": format!("r{author}"), "maxRounds": 2 })),
            })
        };
        let spec = json!({
            "team": { "fallback": ["B/m"] },
            "mission": "m",
            "allow": ["write", "shell"],
            "features": self.features(),
            "check": self.codes.then_some("c"),
            "isolate": self.codes && self.seed.is_multiple_of(4),
            "dispatch": "A/m",
            "limits": { "maxConcurrent": self.max_concurrent },
            "budget": { "tokens": self.budget },
            "captain": self.captain.then(|| json!({ "name": "lead", "fallback": ["B/m"] })),
            "roles": self.roles.iter().enumerate().map(role).collect::<Value>(),
        });
        serde_json::from_value(spec).unwrap()
    }

    /// What a working model says. An answer is a hash of the prompt, so equal results mean equal inputs throughout.
    pub fn delta(&self, name: &str, prompt: &str, turn: usize) -> Result<Value, Failure> {
        let call = |name: &str, arguments: Value| json!({ "tool_calls": [{ "id": "c", "function": { "name": name, "arguments": arguments.to_string() } }] });
        let answer = format!("answer {}", hash(prompt));
        if name == "@plan" {
            let valid = u8::from(prompt.contains("Why it was rejected")) >= self.planner.unwrap();
            let assign = |at| json!({ "role": format!("r{at}"), "task": if valid { "planned" } else { "" } });
            return Ok(call(
                "submit_plan",
                json!({ "assignments": (0..self.roles.len()).map(assign).collect::<Value>() }),
            ));
        }
        let Some(at) = name.strip_prefix('r').map(|at| at[..1].parse::<usize>().unwrap()) else {
            return Ok(json!({ "content": "summary" }));
        };
        let role = &self.roles[at];
        match (role.fate, role.reviews) {
            _ if turn < role.tool_turns && self.grows(at, "asks") => Ok(call("ask_user", json!({ "question": "q" }))),
            _ if turn < role.tool_turns => Ok(call("tool", json!({}))),
            (Fate::Refused, _) => Err(Failure { status: Some(400), message: "wrong".into(), ..Failure::default() }),
            (Fate::Silent, _) => Ok(json!({})),
            _ if self.grows && at == 0 => {
                let items = Vec::from_iter((0..hash((self.seed, turn)) % 4).map(|item| hash((item, turn / 2)) % 9));
                Ok(call("submit_output", json!({ "items": items, "go": self.seed.is_multiple_of(2) })))
            }
            (_, Some((_, round))) => {
                let verdict =
                    if (round..=2).any(|n| prompt.contains(&format!("round {n} of"))) { "pass" } else { "revise" };
                Ok(call("submit_verdict", json!({ "verdict": verdict, "findings": answer })))
            }
            _ if prompt.contains("You are the gate") => {
                Ok(call("submit_verdict", json!({ "verdict": "pass", "findings": answer })))
            }
            _ => Ok(json!({ "content": answer })),
        }
    }
}
