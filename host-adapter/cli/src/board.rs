//! Draws a run's view as a table that fits the terminal.

use console::{Style, Term, truncate_str};
use teamcell_contract::{
    Attempt, Change,
    RoleStatus::{Completed, Failed, Pending, Running},
    RoleView, View, spelling,
};

use crate::output;

const HEADER: [&str; 7] = ["ROLE", "STATE", "TIME", "TOKENS", "COST", "MODEL", "DOING, OR WAITS FOR"];

const MAX_CHANGES: usize = 8;

pub fn draw(view: &View) -> String {
    let (height, width) = Term::stderr().size();
    // Instances are folded into their role, except those that are at work or need attention.
    let is_shown = |it: &&RoleView| {
        matches!(it.status, Running | Failed) || view.questions.iter().any(|asked| asked.role == it.name)
    };
    let roles: Vec<&RoleView> = view
        .everyone()
        .flat_map(|role| [role].into_iter().chain(role.instances.iter().flatten().filter(is_shown)))
        .collect();
    // A team that does not fit shows the roles at work first, then those that wait.
    let rank = |role: &RoleView| [Running, Failed, Pending].iter().position(|status| role.status == *status);
    let mut shown: Vec<usize> = (0..roles.len()).collect();
    shown.sort_by_key(|&at| rank(roles[at]).unwrap_or(usize::MAX));
    shown.truncate(usize::from(height).saturating_sub(4).max(1));
    shown.sort_unstable();

    let now = teamcell_host::system_time();
    let table = output::table(HEADER, shown.iter().map(|&at| row(roles[at], now)));
    let styles = [Style::new().bold()].into_iter().chain(shown.iter().map(|&at| style(roles[at])));
    let fitted = table.lines().map(|line| truncate_str(line, usize::from(width).saturating_sub(1), "…"));
    let mut lines: Vec<String> =
        fitted.zip(styles).map(|(line, style)| style.for_stderr().apply_to(line).to_string()).collect();
    if shown.len() < roles.len() {
        lines.push(format!("… and {} more", roles.len() - shown.len()));
    }
    let room = usize::from(height).saturating_sub(lines.len() + 4).min(MAX_CHANGES);
    let change = |it: &Change| format!("{:<8} {} ({})", spelling(&it.status), it.path, it.roles.join(", "));
    let more = (view.changes.len() > room).then(|| format!("… {} files changed in all", view.changes.len()));
    let changes = view.changes.iter().take(room).map(change).chain(more);
    lines.extend(changes.map(|line| output::cut(&line, usize::from(width).saturating_sub(1))));
    lines.join("\n")
}

fn row(role: &RoleView, now: u64) -> [String; 7] {
    let done = role
        .instances
        .as_ref()
        .filter(|all| !all.is_empty())
        .map(|all| format!("{} of {} done", all.iter().filter(|it| it.status == Completed).count(), all.len()));
    let length = |attempt: &Attempt| attempt.ended_at.unwrap_or(now).saturating_sub(attempt.started_at);
    let millis = role.attempts.iter().map(length).reduce(u64::saturating_add);
    [
        format!("{}{}", if role.item.is_some() { "└ " } else { "" }, role.name),
        spelling(&role.status),
        millis.map_or(String::new(), |millis| format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)),
        millis.map_or(String::new(), |_| role.usage.total().to_string()),
        output::cost(role.cost, role.cost_is_partial),
        format!("{} ({})", role.route.clone().map(String::from).unwrap_or_default(), role.route_source),
        role.doing.clone().or(done).or(role.waits_for.clone()).unwrap_or_default(),
    ]
}

fn style(role: &RoleView) -> Style {
    match role.status {
        Running => Style::new().cyan(),
        Completed => Style::new().green(),
        Failed => Style::new().red(),
        Pending => Style::new().dim(),
        _ => Style::new().yellow(),
    }
}
