//! Each attempt as a bar in time, with a tick at each failed request.

use maud::{Markup, html};
use teamcell_contract::{RoleView, spelling};

use super::{failed_request, seconds};

pub fn draw(roles: &[&RoleView], start: u64, end: u64) -> Markup {
    let whole = end.saturating_sub(start);
    let percent = |millis: u64| 100.0 * millis as f64 / whole.max(1) as f64;
    let left = |at: u64| format!("left:{:.2}%", percent(at.saturating_sub(start)));
    html! {
        .timeline {
            @for role in roles {
                .label { (role.name) }
                .track {
                    @for attempt in &role.attempts {
                        @let length = attempt.ended_at.unwrap_or(end).saturating_sub(attempt.started_at);
                        @let status = attempt.status.map_or("running".into(), |status| spelling(&status));
                        span class=(format!("bar {status}"))
                            style=(format!("{};width:{:.2}%", left(attempt.started_at), percent(length)))
                            title=(format!("{status}, {}", seconds(length))) {}
                    }
                    @for failure in &role.failures {
                        span.tick style=(left(failure.at)) title=(failed_request(failure)) {}
                    }
                }
            }
            div {}
            .axis.muted { span { "0 s" } span { "a tick marks a failed request" } span { (seconds(whole)) } }
        }
    }
}
