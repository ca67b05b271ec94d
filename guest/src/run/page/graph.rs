//! The roles as boxes, each in the column after the last of its needs.

use std::collections::BTreeMap;

use maud::{Markup, html};
use teamcell_contract::{RoleView, spelling};

use crate::text::excerpt;

const WIDTH: usize = 160;
const HEIGHT: usize = 46;
const COLUMN: usize = WIDTH + 50;
const ROW: usize = HEIGHT + 30;
/// Leaves room above the first row for edges that pass over a column.
const TOP: usize = 24;

pub fn draw(roles: &[RoleView]) -> Markup {
    let positions: BTreeMap<&str, usize> =
        roles.iter().enumerate().map(|(at, role)| (role.name.as_str(), at)).collect();
    let needs: Vec<Vec<usize>> =
        roles.iter().map(|role| role.needs.iter().map(|need| positions[need.as_str()]).collect()).collect();
    let mut rows: BTreeMap<usize, usize> = BTreeMap::new();
    let place = |column: usize| {
        let row = *rows.entry(column).and_modify(|row| *row += 1).or_default();
        (1 + column * COLUMN, TOP + row * ROW)
    };
    let corners: Vec<(usize, usize)> = columns(&needs).into_iter().map(place).collect();
    let width = corners.iter().map(|corner| corner.0 + WIDTH + 1).max().unwrap_or(0);
    let height = corners.iter().map(|corner| corner.1 + HEIGHT + 1).max().unwrap_or(0);
    html! {
        svg width=(width) height=(height) role="img" aria-label="The roles and what each needs" {
            marker #arrow viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto" {
                path d="M0 0L8 4L0 8z" {}
            }
            @for (at, role) in roles.iter().enumerate() {
                @for &need in &needs[at] {
                    path.edge.review[role.reviews.as_ref() == Some(&roles[need].name)] d=(edge(corners[need], corners[at])) {}
                }
            }
            @for (at, (role, (x, y))) in roles.iter().zip(&corners).enumerate() {
                a href=(format!("#role-{at}")) class=(spelling(&role.status)) {
                    title { (role.name) }
                    rect x=(x) y=(y) width=(WIDTH) height=(HEIGHT) rx="6" {}
                    text.name x=(x + 10) y=(y + 19) { (label(&role.name)) }
                    text.state x=(x + 10) y=(y + 36) {
                        (spelling(&role.status)) @if role.attempts.len() > 1 { ", " (role.attempts.len()) " attempts" }
                    }
                }
            }
        }
    }
}

/// Cuts a name to its box. Characters outside ASCII may be twice as wide.
fn label(name: &str) -> String {
    excerpt(name, if name.is_ascii() { 19 } else { 10 })
}

/// An edge that skips columns runs in the gap above its target's row, so that it passes behind no box.
fn edge(from: (usize, usize), to: (usize, usize)) -> String {
    let ((x1, y1), (x2, y2)) = ((from.0 + WIDTH, from.1 + HEIGHT / 2), (to.0, to.1 + HEIGHT / 2));
    let gap = COLUMN - WIDTH;
    let bend = |(x, y): (usize, usize), to_y: usize| format!("C{0} {y} {0} {to_y} {1} {to_y}", x + gap / 2, x + gap);
    if x2 - x1 == gap {
        return format!("M{x1} {y1}{}", bend((x1, y1), y2));
    }
    let lane = to.1 - (ROW - HEIGHT) / 2;
    format!("M{x1} {y1}{}H{}{}", bend((x1, y1), lane), x2 - gap, bend((x2 - gap, lane), y2))
}

/// The length of the longest chain of needs behind each role. It keeps its own stack: chains can be very long.
fn columns(needs: &[Vec<usize>]) -> Vec<usize> {
    let mut columns: Vec<Option<usize>> = vec![None; needs.len()];
    let mut pending: Vec<usize> = (0..needs.len()).rev().collect();
    while let Some(&role) = pending.last() {
        let unplaced: Vec<usize> = needs[role].iter().copied().filter(|&need| columns[need].is_none()).collect();
        if unplaced.is_empty() {
            columns[role] = Some(needs[role].iter().filter_map(|&need| columns[need]).max().map_or(0, |last| last + 1));
            pending.pop();
        }
        pending.extend(unplaced);
    }
    columns.into_iter().flatten().collect()
}
