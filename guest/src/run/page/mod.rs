//! A run as one self-contained HTML page. maud escapes every value, and the page allows itself no script or request.

mod graph;
mod timeline;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    prose::{spending, word},
    record::{PlanSource, RunStatus},
    state::FailedRequest,
    view::{RoleView, View},
};
use crate::{failover::Consequence, text::date};

impl View<'_> {
    pub fn html(&self) -> String {
        let (planning, summing_up): (Vec<_>, Vec<_>) =
            self.captain.iter().partition(|lead| lead.name == super::state::PLAN);
        let all: Vec<&RoleView> = planning.into_iter().chain(&self.roles).chain(summing_up).collect();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (self.team_name) " · " (self.run) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    (self.header())
                    h2 { "Graph" }
                    .scroll { (graph::draw(&self.roles)) }
                    h2 { "Timeline" }
                    (timeline::draw(&all, self.started_at, self.updated_at))
                    h2 { "Routes and usage" }
                    .scroll { (usage(&all)) }
                    h2 { "Roles" }
                    @for (index, role) in self.roles.iter().enumerate() { (card(index, role)) }
                }
            }
        };
        page.into_string()
    }

    fn header(&self) -> Markup {
        html! {
            h1 { (self.team_name) " " (badge(&word(&self.status))) }
            p.muted {
                "Run " (self.run) " · " (date(self.started_at)) " · "
                (seconds(self.updated_at.saturating_sub(self.started_at))) " · " (spending(self.usage, self.cost))
            }
            @if !self.reason.is_empty() { p.notice { (self.reason) } }
            @if let Some(plan) = self.plan.as_ref().filter(|plan| plan.source == PlanSource::Fallback) {
                p.notice { "There was no usable plan, so the team's declared order was followed: " (plan.reason) }
            }
            h2 { "Mission" }
            .text { (self.mission) }
            h2 { "Summary" }
            .text { (self.summary) }
            @if self.status == RunStatus::Completed { p { (self.grounds()) } }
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
                    td { (badge(&word(&role.status))) }
                    td { (role.routing()) }
                    td.number { (role.failures.len()) }
                    td.number { (role.usage.input) }
                    td.number { (role.usage.output) }
                    td.number { (role.cost.map_or("–".into(), |cost| format!("{cost:.4}"))) }
                }
            }
        }
    }
}

fn card(index: usize, role: &RoleView) -> Markup {
    html! {
        section id=(format!("role-{index}")) {
            h3 { (role.name) " " span class=(format!("badge {}", word(&role.status))) { (role.state()) } }
            @if !role.reason.is_empty() { p.notice { (role.reason) } }
            details { summary { "Assignment" } .text { (role.task) } }
            @if !role.failures.is_empty() {
                ul.muted { @for failure in role.failures { li { (failed_request(failure)) } } }
            }
            @if !role.output.is_empty() { .text.output { (role.output) } }
        }
    }
}

fn failed_request(failure: &FailedRequest) -> String {
    let then = match failure.consequence {
        Consequence::Retry { .. } => "retried",
        Consequence::Shed { .. } => "old tool results were shed",
        Consequence::Leave => "the role left this route",
        Consequence::BenchModel { .. } => "the model was benched",
        Consequence::BenchProvider => "the provider was benched",
        Consequence::Fail => "not retried",
    };
    format!("{}: {} ({then})", crate::route::describe(failure.route.as_ref()), failure.message)
}

fn badge(status: &str) -> Markup {
    html! { span class=(format!("badge {status}")) { (status) } }
}

fn seconds(millis: u64) -> String {
    format!("{:.1} s", millis as f64 / 1000.0)
}
