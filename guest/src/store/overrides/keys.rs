//! The keys under which a team's overrides are kept.

use teamcell_contract::{CAPTAIN, Spec};

use crate::team::spec::SpecRoutes;

pub fn member<'a>(spec: &'a Spec, typed: &str) -> Option<&'a str> {
    let typed = typed.trim().to_lowercase();
    spec.roles.iter().map(|role| role.name.as_str()).find(|name| name.to_lowercase() == typed)
}

/// The key of a role's override. A member wins over the captain, who can always be named as `@captain`.
pub fn role_key(spec: &Spec, typed: &str) -> Option<String> {
    let captain = spec.captain.as_ref().map(|captain| captain.name.as_str());
    let names_captain = captain.into_iter().chain([CAPTAIN, "captain"]).any(|name| name.eq_ignore_ascii_case(typed));
    let has_captain = captain.is_some() || spec.planned();
    let role = member(spec, typed).or((names_captain && has_captain).then_some(CAPTAIN));
    role.map(Into::into).or_else(|| instance_key(spec, typed))
}

/// `executor#2` is the second instance that a conversation's captain has spawned of the member `executor`.
pub fn instance_key(spec: &Spec, typed: &str) -> Option<String> {
    let (name, number) = typed.rsplit_once('#')?;
    Some(format!("{}#{}", member(spec, name)?, number.parse::<u32>().ok().filter(|number| *number > 1)?))
}
