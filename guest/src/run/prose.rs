//! A run's result as text, for a terminal or for the model that started it.

use easy_ext::ext;
use teamcell_contract::{
    Change, CheckView, PlanSource, Refusal, RoleStatus, RoleView, RunStatus, Usage, View, spelling,
};

use super::view::Board;
use crate::{
    cell::conversation::said::admission,
    team::route::describe,
    text::{excerpt, truncate},
};

/// The most that `truncate` adds.
const MARK_CHARS: usize = 50;
const NAMES_CHARS: usize = 200;
const MAX_CHANGES: usize = 100;

impl Board {
    pub fn text(&self) -> String {
        let mut closing = format!("{}## Summary\n\n{}\n\n", self.facts(), self.view.summary.trim_end());
        if let Some(plan) = self.view.plan.as_ref().filter(|plan| plan.source == PlanSource::Fallback) {
            closing +=
                &format!("There was no usable plan, so the team's declared order was followed: {}\n", plan.reason);
        }
        closing += &format!(
            "Run {} {}, {}",
            self.view.run,
            spelling(&self.view.status),
            spending(self.view.usage, self.view.cost, self.view.cost_is_partial)
        );
        if !self.view.reason.is_empty() {
            closing += &format!(": {}", self.view.reason);
        }
        if self.view.status == RunStatus::Completed {
            closing += &format!(". {}", self.grounds());
        }
        // The closing lines say whether the run succeeded, so it is the outputs that give way.
        let room = self.limit.saturating_sub(closing.chars().count() + MARK_CHARS);
        format!("{}\n\n{closing}", truncate(&self.outputs(), room))
    }

    /// What a success rests on.
    pub fn grounds(&self) -> String {
        let named = |what: &str, names: &[String]| {
            (!names.is_empty()).then(|| format!("{what} {}", excerpt(&names.join(", "), NAMES_CHARS)))
        };
        let whole = self
            .view
            .checks
            .last()
            .filter(|_| self.is_verified)
            .map(|it| format!("the check `{}`", excerpt(&it.command, NAMES_CHARS)));
        let grounds = [
            whole,
            named("the check of", &self.checked),
            named("a review of", &self.reviewed),
            named("the verdict of", &self.gates),
        ];
        let grounds: Vec<String> = grounds.into_iter().flatten().collect();
        let is_bare = |role: &RoleView| {
            role.status != RoleStatus::Skipped
                && role.verdict.is_none()
                && !self.reviewed.contains(&role.name)
                && !self.checked.contains(&role.name)
        };
        let rest = if self.view.roles.iter().any(is_bare) { ", and otherwise on the roles' own word" } else { "" };
        if grounds.is_empty() {
            return "That rests on the roles' own word: nothing was reviewed.".into();
        }
        format!("That rests on {}{rest}.", grounds.join(" and "))
    }

    /// What teamcell itself saw: the changed files and the run's check.
    pub fn facts(&self) -> String {
        let View { changes, checks, unrecorded, refusals, questions, .. } = &self.view;
        let changes = (!changes.is_empty()).then(|| format!("## Changes\n\n{}\n\n", change_lines(changes)));
        let unrecorded = unrecorded.as_ref().map(|why| format!("Changes may be missing here: {why}.\n\n"));
        let lines = check_line(checks)
            .into_iter()
            .chain(refusals.iter().map(refusal_line))
            .chain(questions.iter().map(|it| format!("{} asks: {}", it.role, it.question)));
        changes.into_iter().chain(unrecorded).chain(lines.map(|line| line + "\n\n")).collect()
    }

    /// Each member's state and output.
    pub fn outputs(&self) -> String {
        self.view.roles.iter().map(RoleView::text).collect::<Vec<_>>().join("\n\n")
    }
}

#[ext(RoleWords)]
pub impl RoleView {
    fn text(&self) -> String {
        let mut parts = vec![format!("## {}: {}", self.name, self.state())];
        if !self.attempts.is_empty() {
            parts[0] += &format!("\n{}, {}", self.routing(), spending(self.usage, self.cost, self.cost_is_partial));
        }
        if self.waits_for.as_ref().is_some_and(|awaited| awaited.starts_with("approval")) {
            let after =
                if self.needs.is_empty() { String::new() } else { format!(" (after {})", self.needs.join(", ")) };
            parts.push(format!("Its task{after}: {}", self.task));
        }
        parts.extend(check_line(&self.checks));
        // A role that says it is not done has its own first words as the reason.
        let reason = if admission(&self.output).as_deref() == Some(&self.reason) { "" } else { &self.reason };
        parts.extend([reason, self.output.trim_end()].into_iter().filter(|part| !part.is_empty()).map(Into::into));
        parts.join("\n\n")
    }

    fn state(&self) -> String {
        match (&self.verdict, &self.waits_for) {
            (Some(verdict), _) => format!("{} (verdict: {})", spelling(&self.status), spelling(verdict)),
            (_, Some(awaited)) => format!("{} (waits for {awaited})", spelling(&self.status)),
            _ => spelling(&self.status),
        }
    }

    fn routing(&self) -> String {
        let Some(route) = &self.route else { return describe(None) };
        let mut text = format!("{route} ({})", self.route_source);
        if let Some(requested) = self.requested_route.as_ref().filter(|requested| *requested != route) {
            text += &format!(" in place of {requested}");
        }
        if let Some(served) = self.served_model.as_ref().filter(|served| **served != route.model) {
            text += &format!(", served as {served}");
        }
        text
    }
}

pub fn spending(usage: Usage, cost: Option<f64>, is_partial: bool) -> String {
    let about = if usage.estimated { "about " } else { "" };
    let cached = if usage.cached_input > 0 { format!(" ({} cached)", usage.cached_input) } else { String::new() };
    let cost = cost.map_or(String::new(), |cost| format!(", cost {}", amount(cost, is_partial)));
    format!("{about}{} tokens in{cached} and {} out{cost}", usage.input, usage.output)
}

pub fn amount(cost: f64, is_partial: bool) -> String {
    format!("{cost:.4}{}", if is_partial { " (partial: some requests have no price)" } else { "" })
}

pub fn change_lines(changes: &[Change]) -> String {
    let line = |Change { path, status, roles, unapplied }: &Change| {
        // A line break in a name must not pass for another line of the list.
        let path = if path.contains(char::is_control) { format!("{path:?}") } else { path.clone() };
        let place = if *unapplied { "; not in the workspace" } else { "" };
        format!("{:<8} {path} ({}{place})", spelling(status), roles.join(", "))
    };
    let more = (changes.len() > MAX_CHANGES).then(|| format!("and {} more", changes.len() - MAX_CHANGES));
    changes.iter().take(MAX_CHANGES).map(line).chain(more).collect::<Vec<_>>().join("\n")
}

pub fn check_line(checks: &[CheckView]) -> Option<String> {
    let statuses: Vec<String> = checks.iter().map(|check| spelling(&check.status)).collect();
    Some(format!("Check `{}`: {}", excerpt(&checks.first()?.command, NAMES_CHARS), statuses.join(", then ")))
}

pub fn refusal_line(Refusal { role, what, flag }: &Refusal) -> String {
    format!(
        "{role}: the sandbox refused {}; {} allows it",
        excerpt(what, NAMES_CHARS),
        excerpt(&flag.join(" "), NAMES_CHARS)
    )
}
