//! A role, as the run that its tool call started sees it. That run spends the role's budget, and pauses the role with it.

use anyhow::Result;
use serde_json::{Value, json};
use teamcell_host::{Detail, Start};

use super::{Driver, lock};

pub struct Parent<'a> {
    pub(super) driver: &'a Driver<'a>,
    pub(super) start: &'a Start,
    /// The id of the tool call.
    pub(super) call: &'a str,
}

impl Parent<'_> {
    /// Records the run before it spends anything, so that a resume goes on with it.
    pub fn adopt(&self, run: &str, reply: &Value) -> Result<()> {
        self.report(&json!({ "type": "delegating", "call": self.call, "run": run, "reply": reply }))
    }

    /// Takes the run's view as it stands.
    pub fn charge(&self, view: &Value) -> Result<()> {
        self.report(&json!({ "type": "delegated", "run": view["run"], "usage": view["usage"], "cost": view["cost"] }))
    }

    pub fn pause(&self, reason: &str) -> Result<()> {
        self.report(&json!({ "type": "pause", "reason": reason }))
    }

    /// Why the role's run, or one above that, can pay for no further request.
    pub(super) fn budget_spent(&self) -> Result<Option<String>> {
        let own = self.view()?["budgetSpent"].as_str().map(String::from);
        Ok(self.driver.parent.map_or(Ok(None), Self::budget_spent)?.or(own))
    }

    pub fn view(&self) -> Result<Value> {
        Ok(lock(&self.driver.run).view(Detail::Brief)?)
    }

    fn report(&self, event: &Value) -> Result<()> {
        self.driver.report(&self.start.role, self.start.attempt, &event.to_string()).map(drop)
    }
}
