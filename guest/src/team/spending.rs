//! Counting tokens and money against a budget.

use easy_ext::ext;
use teamcell_contract::{Budget, Bytes, Price, Route, Usage};

use super::route::describe;

/// For providers that report no usage. Too few would let a run pass its budget, so this errs low.
const BYTES_A_TOKEN: u64 = 3;

#[ext(Estimates)]
pub impl Usage {
    fn estimate(Bytes { input, output }: Bytes) -> Self {
        Self {
            input: input.div_ceil(BYTES_A_TOKEN),
            output: output.div_ceil(BYTES_A_TOKEN),
            estimated: true,
            ..Self::default()
        }
    }

    /// What a running total has gained since it was `earlier`.
    fn beyond(self, earlier: Self) -> Self {
        Self {
            input: self.input.saturating_sub(earlier.input),
            output: self.output.saturating_sub(earlier.output),
            cached_input: self.cached_input.saturating_sub(earlier.cached_input),
            cache_write: self.cache_write.saturating_sub(earlier.cache_write),
            reasoning: self.reasoning.saturating_sub(earlier.reasoning),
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

    /// Why it could not be kept on this route, if so.
    fn unpriced(self, route: Option<&Route>, has_price: bool) -> Option<String> {
        let lacks = self.money.is_some() && !has_price;
        lacks.then(|| format!("{} has no price, so the money budget cannot be kept", describe(route)))
    }
}

#[ext(Pricing)]
pub impl Price {
    fn of(self, usage: Usage) -> f64 {
        let fresh = usage.input.saturating_sub(usage.cached_input).saturating_sub(usage.cache_write);
        let parts = [
            (fresh, self.input),
            (usage.cached_input, self.cached_input.unwrap_or(self.input)),
            (usage.cache_write, self.cache_write.unwrap_or(self.input)),
            (usage.output, self.output),
        ];
        parts.iter().map(|(tokens, price)| *tokens as f64 * price).sum::<f64>() / 1e6
    }
}
