//! The run's history, and one role's transcript.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use teamcell_contract::ShownEntry;

use super::badge;
use crate::text::date;

pub fn history(log: &[ShownEntry]) -> Markup {
    let milestones: Vec<&ShownEntry> = log.iter().filter(|entry| entry.milestone).collect();
    html! { @if !milestones.is_empty() { h2 { "History" } (steps(&milestones)) } }
}

pub fn transcript(entries: &[&ShownEntry]) -> Markup {
    html! { @if !entries.is_empty() { details { summary { "Transcript" } (steps(entries)) } } }
}

fn steps(entries: &[&ShownEntry]) -> Markup {
    let mut rounds: BTreeMap<&str, usize> = BTreeMap::new();
    html! {
        ol.steps {
            @for ShownEntry { at, role, kind, state, html, .. } in entries {
                li {
                    p {
                        strong { @if role.is_empty() { "The run" } @else { (role) } } " "
                        @if kind == "verdict" { "round " (rounds.entry(role).and_modify(|round| *round += 1).or_insert(1)) } @else { (kind) }
                        " " @if !state.is_empty() { (badge(state)) } " " span.muted { (date(*at)) }
                    }
                    .prose { (PreEscaped(html)) }
                }
            }
        }
    }
}
