//! The system prompts of a captain and its members.

use teamcell_contract::{RoleSpec, Route, Spec};

use super::targets;
use crate::run::{Setting, fill, grant_notes};

const LEADING: &str = "\
Start a member with spawn_team_member, and give it a task that stands alone: by default it sees nothing of this \
conversation. Members work in the background, in the same workspace as you, and you are told when one finishes. \
Each spawn makes a new instance, so to go on with one that exists, use send_message. Give members that work at the \
same time separate files, and wait for those whose work you need before you give your final answer.";

pub fn captain(spec: &Spec, captain: &RoleSpec) -> String {
    let line = |(role, target): (&RoleSpec, String)| {
        let name = if role.name == target { String::new() } else { format!(" ({})", role.name) };
        format!("- {target}{name}: {}", role.description.trim()).trim_end_matches([':', ' ']).to_owned()
    };
    let roster = spec.roles.iter().zip(targets(spec.roles.iter().map(|role| &role.name))).map(line);
    let roster = roster.collect::<Vec<_>>().join("\n");
    paragraphs(&[
        &own(spec, captain, spec.dispatch.as_ref(), "what the person asks of you"),
        &format!("# Your team\n\nYou are the captain of the team {:?}. {}", spec.team.name, spec.team.description),
        &if roster.is_empty() { "It has no members.".into() } else { format!("Its members:\n{roster}\n\n{LEADING}") },
    ])
}

pub fn member(spec: &Spec, role: &RoleSpec, name: &str, route: Option<&Route>, task: &str) -> String {
    let place = format!(
        "# Your team\n\nYou are {name}, a member of the team {:?}. {}\n\n\
         Your tasks come from the team's lead, who sees only what you report. Others may be changing the same \
         workspace, so keep to the files that your task needs.",
        spec.team.name, role.description
    );
    paragraphs(&[&own(spec, role, route, task), &place])
}

/// The role's own prompt, and then what it must know of its grant.
pub fn own(spec: &Spec, role: &RoleSpec, route: Option<&Route>, mission: &str) -> String {
    let terms = Spec { cwd: spec.cwd.clone(), mission: mission.into(), ..Spec::default() };
    let prompt = fill(&Setting::of(&terms), &role.prompt, route.or(spec.dispatch.as_ref()));
    paragraphs(&[&prompt, &grant_notes(&Setting::of(spec), role).join("\n\n")])
}

fn paragraphs(parts: &[&str]) -> String {
    parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}
