//! What a conversation's team has spent, and may spend.

use serde::{Deserialize, Serialize};

use crate::{
    home::Home,
    prepare::Terms,
    problem::{Problem, Result},
    protocol::{Bytes, Usage},
    route::Route,
    spec::Budget,
    tools::record::Record,
};

#[derive(Debug, Serialize, Deserialize, Default)]
pub struct Account {
    /// As stored, what a person has set for this conversation. In an answer, that laid over the operator's.
    budget: Budget,
    usage: Usage,
    cost: f64,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Entry {
    Request {
        route: Route,
    },
    Spent {
        route: Route,
        #[serde(default)]
        usage: Usage,
        bytes: Option<Bytes>,
    },
    Budget(Budget),
}

impl Record for Account {
    const KIND: &str = "account";
}

impl Account {
    pub fn enter(home: &Home, conversation: &str, terms: &Terms, entry: Entry) -> Result<Self> {
        let mut account = Self::read(home, conversation)?.unwrap_or_default();
        let price =
            |route: &Route| terms.settings.providers.as_ref()?.get(&route.provider)?.prices.get(&route.model).copied();
        match entry {
            Entry::Request { route } => {
                let budget = account.budget.over(terms.budget);
                let spent = budget.spent(account.usage, account.cost);
                if let Some(why) = spent.or_else(|| budget.unpriced(Some(&route), price(&route))) {
                    return Err(Problem::refused("budget-spent", why));
                }
            }
            Entry::Spent { route, usage, bytes } => {
                let usage = bytes.map_or(usage, Usage::estimate);
                account.usage += usage;
                account.cost += price(&route).map_or(0.0, |price| price.of(usage));
                account.write(home, conversation)?;
            }
            Entry::Budget(budget) if budget == Budget::default() => {}
            Entry::Budget(budget) => {
                account.budget = budget.over(account.budget);
                account.write(home, conversation)?;
            }
        }
        Ok(Self { budget: account.budget.over(terms.budget), ..account })
    }
}
