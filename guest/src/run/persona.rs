//! A role's system prompt: its own, and what it must know of its grant.

use teamcell_contract::{Access, Allow, PinnedSkill, RoleSpec, Route, Spec};

use crate::{
    team::value::{item_names, part, plain},
    text::{excerpt, expand},
};

const SKILL_DESCRIPTION_CHARS: usize = 1024;

/// Where a role works, and on what.
pub struct Setting<'a> {
    pub cwd: &'a str,
    pub mission: &'a str,
    /// The project's.
    pub instructions: &'a str,
    /// An instance's.
    pub item: Option<&'a serde_json::Value>,
}

impl<'a> Setting<'a> {
    pub fn of(spec: &'a Spec) -> Self {
        Self { cwd: &spec.cwd, mission: &spec.mission, instructions: &spec.instructions, item: None }
    }
}

pub fn system_prompt(setting: &Setting, role: &RoleSpec, route: Option<&Route>) -> String {
    let own = match role.prompt.trim() {
        "" => format!("You are {}, one role in a team of AI agents. {}", role.name, role.description).trim().into(),
        _ => fill(setting, role.prompt.trim_end(), route),
    };
    let instructions = role.workspace.filter(|_| !setting.instructions.is_empty()).map(|_| setting.instructions.into());
    [vec![own], grant_notes(setting, role), Vec::from_iter(instructions)].concat().join("\n\n")
}

/// What a role must know of its workspace, its shell and its skills, in paragraphs.
pub fn grant_notes(setting: &Setting, role: &RoleSpec) -> Vec<String> {
    let reach = match (role.workspace, &role.writes) {
        (None, _) => None,
        (Some(Access::Read), _) => Some("You can read it but not change it.".into()),
        (_, Some(folders)) if !folders.contains(&String::new()) => {
            Some(format!("You can read all of it, and change only these: {}.", folders.join(", ")))
        }
        _ => Some("You can read and change it.".into()),
    };
    let mut parts = Vec::new();
    parts.extend(reach.map(|reach| format!("The workspace is {}, where relative paths start. {reach}", setting.cwd)));
    if role.isolate {
        parts.push(
            "It is your own copy of the project, without git's history. Your changes are merged when you finish."
                .into(),
        );
    }
    if role.withheld.contains(&Allow::Shell) {
        parts.push("You cannot run commands here, so do not report having run any.".into());
    }
    if !role.skills.is_empty() {
        let line = |skill: &PinnedSkill| {
            format!("\n- {}: {}", skill.name, excerpt(&skill.description, SKILL_DESCRIPTION_CHARS))
        };
        let skills: String = role.skills.iter().map(line).collect();
        parts.push(format!(
            "You have these skills. When one fits your work, load it first with the skill tool.{skills}"
        ));
    }
    parts
}

pub fn fill(setting: &Setting, template: &str, route: Option<&Route>) -> String {
    if !template.contains('{') {
        return template.into();
    }
    let of_item = |name| Some((name, plain(part(setting.item?, str::split(name, '.').skip(1)))));
    let parts: Vec<(&str, String)> = item_names(template).filter_map(of_item).collect();
    let mut values = vec![("cwd", setting.cwd), ("mission", setting.mission)];
    values.extend(parts.iter().map(|(name, text)| (*name, text.as_str())));
    values.extend(route.into_iter().flat_map(|route| [("provider", route.provider.as_str()), ("model", &route.model)]));
    expand(template, &values)
}
