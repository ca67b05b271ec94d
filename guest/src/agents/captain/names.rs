//! The names by which a captain reaches members. A role's own name can be any text; these are plain and unique.

use teamcell_yaml::suggest;

use crate::{
    problem::{Problem, Result},
    store::conversation::LEAD,
};

const MAX_CHARS: usize = 64;

/// Each member's target: its name in lower case where that is plain, or else `member-<position>`.
pub fn targets<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_plain = |name: &String| name != LEAD && name.len() <= MAX_CHARS && name.split('-').all(is_word);
    let own: Vec<Option<String>> = names.map(|name| Some(name.to_lowercase()).filter(is_plain)).collect();
    let mut targets: Vec<String> = Vec::new();
    for (name, position) in own.iter().zip(1..) {
        let is_taken = |name: &str| own.iter().flatten().chain(&targets).any(|other| other == name);
        targets.push(name.clone().unwrap_or_else(|| first_free(&format!("member-{position}"), is_taken)));
    }
    targets
}

/// The first of `base`, `base-2`, `base-3`… that is not taken. `base` is ASCII.
pub(super) fn first_free(base: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = |number: u64| {
        let suffix = format!("-{number}");
        format!("{}{suffix}", base[..base.len().min(MAX_CHARS - suffix.len())].trim_end_matches('-'))
    };
    [base.to_owned()].into_iter().chain((2..).map(numbered)).find(|name| !is_taken(name)).unwrap_or_default()
}

/// The position and target of the member that a model named by its target or its name.
pub fn find_member<'a>(names: impl Iterator<Item = &'a String> + Clone, typed: &str) -> Result<(usize, String)> {
    let (mut targets, typed) = (targets(names.clone()), typed.trim());
    let by_target = |typed: &str| targets.iter().position(|target| target == typed);
    let found = by_target(typed).or_else(|| names.clone().position(|name| name == typed));
    match found.or_else(|| by_target(&typed.to_lowercase())) {
        Some(at) => Ok((at, targets.swap_remove(at))),
        None => {
            let fix = suggest(typed, targets.iter().map(String::as_str));
            Err(Problem::invalid("unknown-member", format!("the team has no member {typed:?}; {fix}")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_not_plain_gets_a_target_that_no_other_member_has() {
        let names = ["执行者", "Member-1", "executor 2", "Lead", "QA"].map(String::from);
        assert_eq!(targets(names.iter()), ["member-1-2", "member-1", "member-3", "member-4", "qa"]);
        assert_eq!(find_member(names.iter(), "执行者").unwrap(), (0, "member-1-2".into()));
    }

    #[test]
    fn a_long_name_is_shortened_to_fit_its_number() {
        let base = "a".repeat(MAX_CHARS);
        assert_eq!(first_free(&base, |name| name == base), format!("{}-2", &base[2..]));
    }
}
