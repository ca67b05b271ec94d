//! What a conversation's team has spent, and may spend.

use easy_ext::ext;
use teamcell_contract::{Account, AccountEntry, Budget, Route, Terms, Usage};

use crate::{
    problem::{Problem, Result},
    store::{home::Home, record::Record},
    team::spending::{BudgetChecks, Estimates, Pricing},
};

impl Record for Account {
    const KIND: &str = "account";
}

#[ext(Accounting)]
pub impl Account {
    fn enter(home: &Home, conversation: &str, terms: &Terms, entry: AccountEntry) -> Result<Account> {
        let mut account = Self::read(home, conversation)?.unwrap_or_default();
        let price =
            |route: &Route| terms.settings.providers.as_ref()?.get(&route.provider)?.prices.get(&route.model).copied();
        match entry {
            AccountEntry::Request { route } => {
                let budget = account.budget.over(terms.budget);
                let spent = budget.spent(account.usage, account.cost);
                if let Some(why) = spent.or_else(|| budget.unpriced(Some(&route), price(&route))) {
                    return Err(Problem::refused("budget-spent", why));
                }
            }
            AccountEntry::Spent { route, usage, bytes } => {
                let usage = bytes.map_or(usage, Usage::estimate);
                account.usage += usage;
                account.cost += price(&route).map_or(0.0, |price| price.of(usage));
                account.write(home, conversation)?;
            }

            AccountEntry::Budget(budget) if budget != Budget::default() => {
                account.budget = budget.over(account.budget);
                account.write(home, conversation)?;
            }
            _ => {}
        }
        Ok(Self { budget: account.budget.over(terms.budget), ..account })
    }
}
