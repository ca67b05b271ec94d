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
        self.input = self.input.saturating_add(other.input);
        self.output = self.output.saturating_add(other.output);
        self.estimated = self.estimated || other.estimated;
    }
}

impl Budget {
    /// This budget, with the parts of `base` that it lacks.
    pub fn over(self, base: Self) -> Self {
        Self { tokens: self.tokens.or(base.tokens), money: self.money.or(base.money) }
    }
}
