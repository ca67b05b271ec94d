//! How one version of a team relates to another.

use easy_ext::ext;
use serde::Serialize;
use serde_json::{Map, Value};
use teamcell_contract::{Renamed, Role, Team};

#[ext(TeamChanges)]
pub impl Team {
    /// Where `other` differs, as paths such as `description`, `captain.prompt` and `members.writer.tools`.
    fn differences(&self, other: &Self) -> Vec<String> {
        let mut paths = differing_keys(self, other);
        paths.retain(|key| key != "members");
        if let (Some(one), Some(another)) = (&self.captain, &other.captain) {
            paths.retain(|key| key != "captain");
            paths.extend(one.differences(another).iter().map(|key| format!("captain.{key}")));
        }
        for member in &self.members {
            let path = format!("members.{}", member.name);
            match other.member(&member.name) {
                Some(same) => paths.extend(member.differences(same).iter().map(|key| format!("{path}.{key}"))),
                None => paths.push(format!("{path} (removed)")),
            }
        }
        let added = other.members.iter().filter(|member| self.member(&member.name).is_none());
        paths.extend(added.map(|member| format!("members.{} (added)", member.name)));
        if paths.is_empty() && self.members != other.members {
            paths.push("members (reordered)".into());
        }
        paths
    }

    /// The members that `later` seems to have renamed: each keeps its place, and its prompt or description.
    fn renamed_in(&self, later: &Self) -> Renamed {
        let is_renamed = |(old, new): &(&Role, &Role)| {
            let same_text =
                old.prompt == new.prompt || (old.description == new.description && !old.description.is_empty());
            same_text && later.member(&old.name).is_none() && self.member(&new.name).is_none()
        };
        let pairs = self.members.iter().zip(&later.members).filter(is_renamed);
        pairs.map(|(old, new)| (old.name.clone(), new.name.clone())).collect()
    }

    /// Points `needs`, `reviews`, `forEach` and `when`, which hold old names, at the new ones. Another member may now have an old name.
    fn follow(&mut self, renamed: &Renamed) {
        self.members.iter_mut().for_each(|member| member.follow(renamed));
    }

    /// The member of exactly this name.
    fn member(&self, name: &str) -> Option<&Role> {
        self.members.iter().find(|member| member.name == name)
    }
}

#[ext(RoleChanges)]
pub impl Role {
    /// The keys in which `other` differs.
    fn differences(&self, other: &Self) -> Vec<String> {
        differing_keys(self, other)
    }

    fn follow(&mut self, renamed: &Renamed) {
        for name in self.needs.0.iter_mut().chain(self.reviews.as_mut().map(|review| &mut review.role)) {
            if let Some(new) = renamed.get(name) {
                name.clone_from(new);
            }
        }
        for path in self.for_each.iter_mut().chain(&mut self.when) {
            let moved = |(old, new): (&String, &String)| {
                Some(format!(
                    "{new}{}",
                    path.strip_prefix(old).filter(|rest| rest.is_empty() || rest.starts_with('.'))?
                ))
            };
            *path = renamed.iter().rev().find_map(moved).unwrap_or(path.clone());
        }
    }

    /// This role with the routes and policy of `local`, and the skills of both.
    fn with_local(self, local: &Self) -> Self {
        let Self { base, model, fallback, max_tokens, tools, deny, writes, mut skills, approval, check, .. } =
            local.clone();
        skills.0.extend(self.skills.iter().filter(|skill| !local.skills.contains(skill)).cloned());
        let (approval, isolate) = (approval || self.approval, local.isolate || self.isolate);
        Self { base, model, fallback, max_tokens, tools, deny, writes, skills, approval, check, isolate, ..self }
    }
}

fn differing_keys<T: Serialize>(one: &T, other: &T) -> Vec<String> {
    let [one, other] = [one, other].map(|value| match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    });
    let keys = one.keys().chain(other.keys().filter(|key| !one.contains_key(*key)));
    keys.filter(|key| one.get(*key) != other.get(*key)).cloned().collect()
}
