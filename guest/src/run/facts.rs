//! What reviewers, gates and people who approve are told besides the roles' own words.

use teamcell_contract::{CheckStatus, Feature, spelling};

use super::{ledger::Entry, prose::change_lines, state::State};
use crate::text::{excerpt, fenced, truncate};

/// How much of a check's output is shown, from its end.
const PRINTED_CHARS: usize = 2000;

impl State {
    /// Why the record of changes may be incomplete.
    pub fn unrecorded(&self) -> Option<String> {
        let unreadable = Vec::from_iter(self.ledger.unreadable.iter().map(String::as_str)).join(", ");
        let has_written = |role: usize| self.may_write(role) && !self.roles[role].attempts.is_empty();
        if !self.has(Feature::Changes) && (0..self.roles.len()).any(has_written) {
            return Some("its host does not record changes".into());
        }
        self.ledger
            .failure
            .clone()
            .or((!unreadable.is_empty()).then(|| format!("{} could not be read", excerpt(&unreadable, 300))))
    }

    /// The members whose work the role judges: those of its review, or else all.
    fn is_judged(&self, judge: usize, role: usize) -> bool {
        let is_its_item = role == self.member_of(role)
            || self.partner(judge, self.member_of(role)).is_none_or(|partner| partner == role);
        self.member_of(role) != self.member_of(judge)
            && is_its_item
            && (self.spec_of(judge).reviews.is_none() || self.loop_of(role) == self.loop_of(judge))
    }

    pub fn is_shown(&self, judge: usize, entry: &Entry) -> bool {
        let mut roles = entry.roles.iter().filter_map(|name| self.find(name).ok());
        entry.held.is_none() && (self.spec_of(judge).reviews.is_none() || roles.any(|role| self.is_judged(judge, role)))
    }

    /// The files that those members changed, and their diff. There is none where nobody could have changed any.
    pub fn diff_for(&self, judge: usize) -> Option<String> {
        let has_written = |role: usize| self.may_write(role) && !self.roles[role].attempts.is_empty();
        if !self.has(Feature::Changes) || !self.members().any(|role| self.is_judged(judge, role) && has_written(role)) {
            return None;
        }
        let changes = self.ledger.changes(|entry| self.is_shown(judge, entry));
        let diff = self.roles[judge].diff.as_deref().filter(|diff| !diff.is_empty()).map(fenced).unwrap_or_default();
        Some(match (self.unrecorded(), changes.is_empty()) {
            (None, true) => "No file was changed.".into(),
            (None, false) => format!("{}\n\n{diff}", change_lines(&changes)),
            (Some(why), _) => format!("This may not be all: {why}.\n\n{}\n\n{diff}", change_lines(&changes)),
        })
    }

    /// The last check of each of those members.
    pub fn checks_for(&self, judge: usize) -> Option<String> {
        let describe = |role: usize| {
            let (command, own) = (self.spec_of(role).check.as_ref()?, &self.roles[role]);
            let failed = own.checks.iter().filter(|status| **status == CheckStatus::Failed).count();
            let end = own.printed.char_indices().nth_back(PRINTED_CHARS).map_or(0, |(at, _)| at);
            let (status, printed) = (spelling(own.checks.last()?), fenced(&own.printed[end..]));
            Some(format!(
                "For {}, `{command}` {status}. It failed {failed} of {} times. It last printed:\n\n{printed}",
                own.name,
                own.checks.len()
            ))
        };
        let checks: Vec<String> = self
            .members()
            .flat_map(|role| self.workers(role))
            .filter(|&role| self.is_judged(judge, role))
            .filter_map(describe)
            .collect();
        (!checks.is_empty()).then(|| truncate(&checks.join("\n\n"), self.spec.limits.max_role_output_chars).into())
    }
}
