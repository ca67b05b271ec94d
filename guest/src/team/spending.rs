//! Counting tokens and money against a budget.

use easy_ext::ext;
use teamcell_contract::{Budget, Bytes, Price, Route, Usage};

use super::route::describe;

/// For providers that report no usage. Too few would let a run pass its budget, so this errs low.
const BYTES_A_TOKEN: u64 = 3;

#[ext(Estimates)]
pub impl Usage {
    fn estimate(Bytes { input, output }: Bytes) -> Self {
        Self { input: input.div_ceil(BYTES_A_TOKEN), output: output.div_ceil(BYTES_A_TOKEN), estimated: true }
    }

    /// What a running total has gained since it was `earlier`.
    fn beyond(self, earlier: Self) -> Self {
        Self {
            input: self.input.saturating_sub(earlier.input),
            output: self.output.saturating_sub(earlier.output),
            ..self
        }
    }
}

#[ext(BudgetChecks)]
pub impl Budget {
    /// Why nothing more may be spent, if so.
    fn spent(self, usage: Usage, cost: f64) -> Option<String> {
        let tokens = usage.total();
        let of_tokens = self.tokens.filter(|limit| tokens >= *limit);
        let of_tokens = of_tokens.map(|limit| format!("the token budget is spent ({tokens} of {limit})"));
        let of_money = self.money.filter(|limit| cost >= *limit);
        of_tokens.or_else(|| of_money.map(|limit| format!("the money budget is spent ({cost:.4} of {limit})")))
    }

    /// Why it could not be kept on a route that has this price, if so.
    fn unpriced(self, route: Option<&Route>, price: Option<Price>) -> Option<String> {
        let lacks = self.money.is_some() && price.is_none();
        lacks.then(|| format!("{} has no price, so the money budget cannot be kept", describe(route)))
    }
}

#[ext(Pricing)]
pub impl Price {
    fn of(self, usage: Usage) -> f64 {
        (usage.input as f64 * self.input + usage.output as f64 * self.output) / 1e6
    }
}
