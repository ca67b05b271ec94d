//! What a conversation's team has spent, and may spend.

use easy_ext::ext;
use teamcell_contract::{Account, AccountEntry, Budget, Route, Terms, Usage};

use crate::{
    problem::{Problem, Result},
    store::{home::Home, record::Record},
    team::{
        catalog::Catalog,
        spending::{BudgetChecks, Estimates},
    },
};

impl Record for Account {
    const KIND: &str = "account";
}

#[ext(Accounting)]
pub impl Account {
    fn enter(home: &Home, conversation: &str, terms: &Terms, entry: AccountEntry) -> Result<Account> {
        let mut account = Self::read(home, conversation)?.unwrap_or_default();
        let cost =
            |route: &Route, usage| terms.settings.providers.as_ref()?.get(&route.provider)?.cost(&route.model, usage);
        match entry {
            AccountEntry::Request { route } => {
                let budget = account.budget.over(terms.budget);
                let spent = budget.spent(account.usage, account.cost);
                if let Some(why) =
                    spent.or_else(|| budget.unpriced(Some(&route), cost(&route, Usage::default()).is_some()))
                {
                    return Err(Problem::refused("budget-spent", why));
                }
            }
            AccountEntry::Spent { route, usage, bytes } => {
                let usage = bytes.map_or(usage, Usage::estimate);
                account.usage += usage;
                account.cost += cost(&route, usage).unwrap_or(0.0);
                account.cost_is_partial |= cost(&route, usage).is_none();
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
