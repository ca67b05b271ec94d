//! Lays an imported team over a stored one. Nothing that the file lacks is removed, and no role gains a tool, a route or a private
//! skill.

use teamcell_contract::{
    CAPTAIN, CollisionChoice, ImportedRole, Metadata, Renamed, Role, RoleAction, Team, is_default,
};

use crate::{
    store::shipped::is_built_in,
    team::{MAX_NAME_CHARS, RoleChanges, same_name},
};

#[derive(Clone)]
pub struct Incoming {
    pub team: Team,
    pub kind: Kind,
    /// Members' names that the document did not give. Such a name says nothing about which stored role is meant.
    pub invented: Vec<String>,
    pub warnings: Vec<String>,
    /// Whether a role keeps the links that the file lacks.
    pub keeps_links: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Share,
    TeamFile,
}

/// `name`, or else the first of `name 2`, `name 3` and so on that is not `taken`.
pub fn free_role_name(name: &str, taken: &[String]) -> String {
    let numbered = (2..).map(|number| {
        let suffix = format!(" {number}");
        name.chars().take(MAX_NAME_CHARS - suffix.len()).collect::<String>() + &suffix
    });
    let is_free = |name: &String| !taken.iter().any(|other| same_name(other, name));
    [name.to_owned()].into_iter().chain(numbered).find(is_free).expect("the numbers do not end")
}

impl Incoming {
    /// `choice` is asked about each role that collides, by its key.
    pub fn merge_into(&mut self, team: &mut Team, choice: impl Fn(&str) -> CollisionChoice) -> Vec<ImportedRole> {
        let incoming = self.team.clone();
        if (&incoming.model, &incoming.fallback) != (&team.model, &team.fallback) {
            self.warn_of_kept("the team", &["routes".into()]);
        }
        (team.name, team.description) = (incoming.name, incoming.description);
        let (Metadata { summary, tags, use_cases, quick_prompts, notes }, own) =
            (incoming.metadata, &mut team.metadata);
        [(&mut own.summary, summary), (&mut own.notes, notes)].into_iter().for_each(|(own, new)| take_given(own, new));
        for (own, new) in
            [(&mut own.tags, tags), (&mut own.use_cases, use_cases), (&mut own.quick_prompts, quick_prompts)]
        {
            take_given(own, new);
        }

        let mut taken: Vec<String> =
            team.members.iter().chain(&incoming.members).map(|role| role.name.clone()).collect();
        let mut fresh = |name: &str| {
            let name = free_role_name(name, &taken);
            taken.push(name.clone());
            name
        };

        // Names are settled first, so that a team file's `needs` can follow them.
        let mut places = Vec::new();
        let mut renamed = Renamed::new();
        for role in &incoming.members {
            let own = team.members.iter().position(|own| same_name(&own.name, &role.name));
            let is_meant = |own: &usize| {
                let same_text =
                    (&team.members[*own].prompt, &team.members[*own].description) == (&role.prompt, &role.description);
                choice(&role.name) == CollisionChoice::Replace && (same_text || !self.invented.contains(&role.name))
            };
            let (place, name, action) = match own {
                None => (None, role.name.clone(), RoleAction::Added),
                Some(own) if is_meant(&own) => (Some(own), team.members[own].name.clone(), RoleAction::Replaced),
                Some(_) => (None, fresh(&role.name), RoleAction::Renamed),
            };
            renamed.insert(role.name.clone(), name.clone());
            places.push((place, ImportedRole { key: role.name.clone(), name, action }));
        }
        let absent = team.members.iter().filter(|own| !renamed.values().any(|name| *name == own.name));
        let kept: Vec<ImportedRole> = absent.map(|own| outcome(&own.name, own, RoleAction::Kept)).collect();

        let mut outcomes = Vec::new();
        let mut second_captain = None;
        match (incoming.captain, &mut team.captain) {
            (None, None) => {}
            (None, Some(own)) => outcomes.push(outcome(CAPTAIN, own, RoleAction::Kept)),
            (Some(role), vacant @ None) => outcomes.push(outcome(CAPTAIN, vacant.insert(role), RoleAction::Added)),
            (Some(role), Some(own)) if choice(CAPTAIN) == CollisionChoice::Replace => {
                *own = self.replacing(own, role);
                outcomes.push(outcome(CAPTAIN, own, RoleAction::Replaced));
            }
            // A team has one captain, so keeping both makes the new one a member.
            (Some(role), Some(own)) => {
                taken.push(own.name.clone());
                let role = Role { name: free_role_name(&role.name, &taken), ..role };
                outcomes.push(outcome(CAPTAIN, second_captain.insert(role), RoleAction::Renamed));
            }
        }
        for (mut role, (place, outcome)) in incoming.members.into_iter().zip(places) {
            role.name.clone_from(&outcome.name);
            role.follow(&renamed);
            match place {
                Some(own) => team.members[own] = self.replacing(&team.members[own], role),
                None => team.members.push(role),
            }
            outcomes.push(outcome);
        }
        team.members.extend(second_captain);
        outcomes.extend(kept);
        outcomes
    }

    fn replacing(&mut self, own: &Role, role: Role) -> Role {
        let mut offered = role.clone();
        offered.skills.0.retain(|skill| is_built_in(skill));
        let Role { task, needs, needs_all, reviews, verdict, output, for_each, when, .. } = offered.clone();
        let mut merged = offered.with_local(own);
        self.warn_of_kept(&format!("role {:?}", role.name), &role.differences(&merged));
        if self.keeps_links {
            let own = own.clone();
            (merged.task, merged.needs, merged.needs_all) = (own.task, own.needs, own.needs_all || needs_all);
            (merged.for_each, merged.when) = (for_each.or(own.for_each), when.or(own.when));
            take_given(&mut merged.task, task);
            take_given(&mut merged.needs, needs);
            // These are three ways to end, and a role has one.
            if reviews.is_none() && !verdict && output.is_none() {
                (merged.reviews, merged.verdict, merged.output) = (own.reviews, own.verdict, own.output);
            }
        }
        merged
    }

    fn warn_of_kept(&mut self, who: &str, keys: &[String]) {
        if self.kind == Kind::TeamFile && !keys.is_empty() {
            let fix = "`teamcell team edit --from` takes a file whole";
            self.warnings.push(format!("{who} keeps its own {}; {fix}", keys.join(", ")));
        }
    }
}

pub fn outcome(key: &str, role: &Role, action: RoleAction) -> ImportedRole {
    ImportedRole { key: key.into(), name: role.name.clone(), action }
}

fn take_given<T: Default + PartialEq>(own: &mut T, new: T) {
    if !is_default(&new) {
        *own = new;
    }
}
