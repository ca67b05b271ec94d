//! Which route a role tries next. A route of `None` is the host's own.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{Consequence, Layer, Limits, Route};

use super::failure::{Diagnosis, Meaning};
use crate::text::date;

const FIRST_BACKOFF_MS: u64 = 500;
const LONGEST_BACKOFF_MS: u64 = 30_000;

/// What no role uses any more, with the reasons. It is keyed by `provider` or `provider/model`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bench(BTreeMap<String, String>);

/// One role's failures.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Failover {
    /// The models that it has left, with the reasons.
    left: BTreeMap<String, String>,
    /// The models that have refused its images.
    text_only: BTreeSet<String>,
    /// The model that is being retried.
    retrying: Option<Retrying>,
}

#[derive(Debug, Clone, PartialEq)]
struct Retrying {
    model: String,
    failures: usize,
    after: u64,
}

/// The route for a role's next request.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice<'a> {
    pub route: Option<&'a Route>,
    pub layer: Layer,
    /// The request must not be sent before this time.
    pub after: u64,
}

/// What is known of a role when its request fails.
pub struct Situation<'a> {
    pub now: u64,
    pub limits: &'a Limits,
    /// How many entries its cell could compact.
    pub can_shed: usize,
    pub has_images: bool,
    /// Whether the request was a chat completion, and could go to Responses.
    pub may_switch: bool,
    /// Whether it has a route besides the one that failed.
    pub has_other_route: bool,
}

fn provider_key(route: Option<&Route>) -> &str {
    route.map_or("the host's provider", |route| &route.provider)
}

pub(super) fn model_key(route: Option<&Route>) -> String {
    route.map_or_else(|| "the host's model".into(), Route::without_effort)
}

impl Failover {
    /// The first usable route of the waterfall's and then the fallbacks, or else why each is unusable.
    pub fn choose<'a>(
        &self,
        bench: &Bench,
        first: (Option<&'a Route>, Layer),
        fallback: &'a [Route],
    ) -> Result<Choice<'a>, String> {
        let mut reasons: Vec<String> = Vec::new();
        for (route, layer) in [first].into_iter().chain(fallback.iter().map(|route| (Some(route), Layer::Fallback))) {
            let model = model_key(route);
            let benched = bench.0.get_key_value(provider_key(route)).or_else(|| bench.0.get_key_value(&model));
            let Some((name, why)) = benched.or_else(|| self.left.get_key_value(&model)) else {
                return Ok(Choice { route, layer, after: self.retrying(route).map_or(0, |retrying| retrying.after) });
            };
            let reason = format!("{name}: {why}");
            reasons.extend((!reasons.contains(&reason)).then_some(reason));
        }
        Err(format!("no route is left ({})", reasons.join("; ")))
    }

    pub fn decide(&self, route: Option<&Route>, diagnosis: &Diagnosis, situation: &Situation) -> Consequence {
        let Situation { now, limits, can_shed, has_images, may_switch, has_other_route } = *situation;
        let failures = self.retrying(route).map_or(0, |retrying| retrying.failures);
        let give_up = if has_other_route { Consequence::Leave } else { Consequence::Fail };
        match (diagnosis.meaning, diagnosis.wait) {
            (Meaning::Moderation, _) => Consequence::Fail,
            (Meaning::Quota | Meaning::Key, _) => Consequence::BenchProvider,
            (Meaning::ModelQuota, _) => Consequence::BenchModel { until: None },
            (Meaning::Context, _) if can_shed > 0 => Consequence::Shed { results: can_shed },
            (Meaning::NeedsResponses, _) if may_switch => Consequence::UseResponses,
            (Meaning::Request | Meaning::Model, _) if has_images => Consequence::DropImages,
            (Meaning::Context | Meaning::Model | Meaning::Request | Meaning::NeedsResponses, _) => give_up,
            (_, Some(wait)) if wait > limits.max_retry_wait_seconds as u64 * 1000 => {
                Consequence::BenchModel { until: Some(now.saturating_add(wait)) }
            }
            (_, wait) if failures < limits.max_retries => {
                let backoff = (FIRST_BACKOFF_MS << failures.min(16)).min(LONGEST_BACKOFF_MS);
                // The clock's last digits keep roles that failed together from coming back together.
                let jitter = now.wrapping_mul(7919) % (backoff / 4);
                // One more, since `now` was rounded down.
                Consequence::Retry { after: now + wait.unwrap_or(backoff + jitter) + 1 }
            }
            (Meaning::Unreachable, _) => Consequence::BenchModel { until: None },
            // The failure may lie in this role's request, so other roles keep the route.
            _ => Consequence::Leave,
        }
    }

    /// Takes note of a failure and what was decided about it.
    pub fn failed(&mut self, bench: &mut Bench, route: Option<&Route>, consequence: &Consequence, message: &str) {
        let model = model_key(route);
        match *consequence {
            Consequence::Retry { after } => {
                let failures = self.retrying(route).map_or(0, |retrying| retrying.failures) + 1;
                self.retrying = Some(Retrying { model, failures, after });
            }
            Consequence::DropImages => drop(self.text_only.insert(model)),
            Consequence::Leave => drop(self.left.insert(model, message.into())),
            Consequence::BenchModel { until } => {
                let reset = until.map_or(String::new(), |until| format!(", resets at {}", date(until)));
                bench.0.insert(model, format!("{message}{reset}"));
            }
            Consequence::BenchProvider => drop(bench.0.insert(provider_key(route).into(), message.into())),
            _ => {}
        }
    }

    pub fn is_text_only(&self, route: Option<&Route>) -> bool {
        self.text_only.contains(&model_key(route))
    }

    pub fn succeeded(&mut self) {
        self.retrying = None;
    }

    /// Whether the role could go on without `route`.
    pub fn has_other(&self, bench: &Bench, route: Option<&Route>, first: Option<&Route>, fallback: &[Route]) -> bool {
        let mut without = self.clone();
        without.left.insert(model_key(route), String::new());
        without.choose(bench, (first, Layer::Dispatch), fallback).is_ok()
    }

    fn retrying(&self, route: Option<&Route>) -> Option<&Retrying> {
        self.retrying.as_ref().filter(|retrying| retrying.model == model_key(route))
    }
}
