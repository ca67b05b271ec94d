//! Tokens, money and budgets.

use std::ops::AddAssign;

use crate::forms::*;

/// Tokens.
#[apply(object!)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Usage {
    /// In requests.
    pub input: u64,
    /// In replies.
    pub output: u64,
    /// Some were counted from the text's length, because the provider reported none.
    #[serde(skip_serializing_if = "is_default")]
    pub estimated: bool,
    /// The part of `input` that was read from a cache.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cached_input: u64,
    /// The part of `input` that was written to one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cache_write: u64,
    /// The part of `output` that the model spent on thinking, where the provider says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reasoning: u64,
}

/// The lengths from which usage is estimated.
#[apply(object!)]
#[derive(Copy)]
pub struct Bytes {
    /// Of the request.
    pub input: u64,
    /// Of its reply.
    pub output: u64,
}

/// Money for a million tokens, in whatever currency the budget is in.
#[apply(object!)]
#[derive(Copy)]
pub struct Price {
    /// In requests.
    pub input: f64,
    /// In replies.
    pub output: f64,
    /// Read from a cache. Absent: as `input`.
    #[serde(skip_serializing_if = "is_default")]
    pub cached_input: Option<f64>,
    /// Written to one. Absent: as `input`.
    #[serde(skip_serializing_if = "is_default")]
    pub cache_write: Option<f64>,
}

/// What may be spent in all. A part that is absent has no limit.
#[apply(object!)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Budget {
    /// Input and output together.
    #[serde(skip_serializing_if = "is_default")]
    pub tokens: Option<u64>,
    /// By the providers' prices.
    #[serde(skip_serializing_if = "is_default")]
    pub money: Option<f64>,
}

impl Usage {
    /// Input and output together.
    pub fn total(self) -> u64 {
        self.input.saturating_add(self.output)
    }
}

impl AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        for (sum, more) in [
            (&mut self.input, other.input),
            (&mut self.output, other.output),
            (&mut self.cached_input, other.cached_input),
            (&mut self.cache_write, other.cache_write),
            (&mut self.reasoning, other.reasoning),
        ] {
            *sum = sum.saturating_add(more);
        }
        self.estimated = self.estimated || other.estimated;
    }
}

impl Budget {
    /// This budget, with the parts of `base` that it lacks.
    pub fn over(self, base: Self) -> Self {
        Self { tokens: self.tokens.or(base.tokens), money: self.money.or(base.money) }
    }
}
