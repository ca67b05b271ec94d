//! A run as one self-contained HTML page. maud escapes every value, and the page allows itself no script or request.

mod graph;
mod log;
mod timeline;

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use teamcell_contract::{
    Consequence, FailedRequest, PlanSource, ReportOptions, RoleView, RunStatus, ShownEntry, View, spelling,
};

use super::{
    markup,
    prose::{RoleWords, amount, check_line, spending},
    view::Board,
};
use crate::{team::route::describe, text::date};

impl Board {
    pub fn html(&self, options: &ReportOptions) -> String {
        let mut transcripts: BTreeMap<&str, Vec<&ShownEntry>> = BTreeMap::new();
        options.log.iter().for_each(|entry| transcripts.entry(&entry.role).or_default().push(entry));
        let all: Vec<&RoleView> = self.view.everyone().collect();
        let instances = self.view.roles.iter().flat_map(|role| role.instances.iter().flatten());
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (self.view.team_name) " · " (self.view.run) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    (self.header())
                    (changes(&self.view, &options.diff))
                    (log::history(&options.log))
                    h2 { "Graph" }
                    .scroll { (graph::draw(&self.view.roles)) }
                    h2 { "Timeline" }
                    (timeline::draw(&all, self.view.started_at, self.view.updated_at))
                    h2 { "Routes and usage" }
                    .scroll { (usage(&all)) }
                    h2 { "Roles" }
                    @if options.log_is_cut { p.notice { "The transcripts are cut. " code { "teamcell runs log " (self.view.run) } " has them whole." } }
                    @for (index, role) in self.view.roles.iter().chain(instances).chain(&self.view.captain).enumerate() {
                        (card(index, role, transcripts.get(role.name.as_str()).map_or(&[], Vec::as_slice)))
                    }
                }
            }
        };
        page.into_string()
    }

    fn header(&self) -> Markup {
        html! {
            h1 { (self.view.team_name) " " (badge(&spelling(&self.view.status))) }
            p.muted {
                "Run " (self.view.run) " · " (date(self.view.started_at)) " · "
                (seconds(self.view.updated_at.saturating_sub(self.view.started_at))) " · " (spending(self.view.usage, self.view.cost, self.view.cost_is_partial))
            }
            @if !self.view.reason.is_empty() { p.notice { (self.view.reason) } }
            @if let Some(plan) = self.view.plan.as_ref().filter(|plan| plan.source == PlanSource::Fallback) {
                p.notice { "There was no usable plan, so the team's declared order was followed: " (plan.reason) }
            }
            h2 { "Mission" }
            .text { (self.view.mission) }
            h2 { "Summary" }
            .prose { (PreEscaped(markup::markdown(&self.view.summary))) }
            @if self.view.status == RunStatus::Completed { p { (self.grounds()) } }
        }
    }
}

fn changes(view: &View, diff: &str) -> Markup {
    html! {
        @if let Some(line) = check_line(&view.checks) { p { (line) } }
        @if let Some(why) = &view.unrecorded { p.notice { "Changes may be missing here: " (why) } }
        @if !view.changes.is_empty() {
            h2 { "Changes" }
            .scroll { table {
                tr { th { "File" } th { "Status" } th { "Roles" } }
                @for change in &view.changes {
                    tr {
                        td { (change.path) }
                        td { (spelling(&change.status)) @if change.unapplied { ", not in the workspace" } }
                        td { (change.roles.join(", ")) }
                    }
                }
            } }
            @if !diff.is_empty() { .prose.output { (PreEscaped(markup::diff(diff))) } }
            @for (what, verb, unapplied) in [("Undo", "undo", false), ("Apply", "apply", true)] {
                @if view.changes.iter().any(|change| change.unapplied == unapplied) {
                    p { (what) ": " code { "teamcell runs " (verb) " " (view.run) } }
                }
            }
        }
    }
}

fn usage(roles: &[&RoleView]) -> Markup {
    html! {
        table {
            tr {
                th { "Role" } th { "Status" } th { "Route" }
                th.number { "Failed requests" } th.number { "Tokens in" } th.number { "Tokens out" } th.number { "Cost" }
            }
            @for role in roles {
                tr {
                    td { (role.name) }
                    td { (badge(&spelling(&role.status))) }
                    td { (role.routing()) }
                    td.number { (role.failures.len()) }
                    td.number { (role.usage.input) }
                    td.number { (role.usage.output) }
                    td.number { (role.cost.map_or("–".into(), |cost| amount(cost, role.cost_is_partial))) }
                }
            }
        }
    }
}

fn card(index: usize, role: &RoleView, transcript: &[&ShownEntry]) -> Markup {
    html! {
        section id=(format!("role-{index}")) {
            h3 { (role.name) " " span class=(format!("badge {}", spelling(&role.status))) { (role.state()) } }
            @if !role.reason.is_empty() { p.notice { (role.reason) } }
            @if let Some(line) = check_line(&role.checks) { p { (line) } }
            details { summary { "Assignment" } .text { (role.task) } }
            @if !role.failures.is_empty() {
                ul.muted { @for failure in &role.failures { li { (failed_request(failure)) } } }
            }
            @if let Some(doing) = &role.doing { p { "Now: " (doing) } }
            (log::transcript(transcript))
            @if !role.output.is_empty() { .prose.output { (PreEscaped(markup::markdown(&role.output))) } }
        }
    }
}

fn failed_request(failure: &FailedRequest) -> String {
    let then = match failure.consequence {
        Consequence::Retry { .. } => "retried",
        Consequence::Shed { .. } => "the conversation was compacted",
        Consequence::DropImages => "retried without images",
        Consequence::UseResponses => "retried over Responses",
        Consequence::Leave => "the role left this route",
        Consequence::BenchModel { .. } => "the model was benched",
        Consequence::BenchProvider => "the provider was benched",
        _ => "not retried",
    };
    format!("{}: {} ({then})", describe(failure.route.as_ref()), failure.message)
}

fn badge(status: &str) -> Markup {
    html! { span class=(format!("badge {status}")) { (status) } }
}

fn seconds(millis: u64) -> String {
    format!("{:.1} s", millis as f64 / 1000.0)
}
