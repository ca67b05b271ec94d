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
        if paths.is_empty() && !self.members.iter().map(|it| &it.name).eq(other.members.iter().map(|it| &it.name)) {
            paths.push("members (reordered)".into());
        }
        paths
    }

    /// The members that `later` has renamed. One is known by its `id`, or else by a text that it has kept.
    fn renamed_in(&self, later: &Self) -> Renamed {
        let is_kept = |old: &String, new: &String| !old.is_empty() && old == new;
        let has_text = |old: &Role, new: &Role| {
            [(&old.prompt, &new.prompt), (&old.description, &new.description), (&old.task, &new.task)]
                .iter()
                .any(|(old, new)| is_kept(old, new))
        };
        let place = |team: &Self, role: &Role| team.members.iter().position(|member| member.name == role.name);
        let is_in_place = |old: &Role, new: &Role| place(self, old) == place(later, new);
        // The surest first. A copied role has its original's `id`.
        type Rule<'a> = &'a dyn Fn(&Role, &Role) -> bool;
        let rules: [Rule; 6] = [
            &|old, new| old.id == new.id && old.name == new.name,
            &|old, new| is_kept(&old.id, &new.id),
            &|old, new| old.name == new.name,
            &|old, new| is_in_place(old, new) && has_text(old, new),
            &has_text,
            &|old, new| is_in_place(old, new) && old.prompt == new.prompt,
        ];
        let (mut left, mut come) = (Vec::from_iter(&self.members), Vec::from_iter(&later.members));
        let mut renamed = Renamed::new();
        for is_same in rules {
            left.retain(|old| {
                let new = come.iter().position(|new| is_same(old, new)).map(|at| come.remove(at));
                renamed.extend(new.filter(|new| new.name != old.name).map(|new| (old.name.clone(), new.name.clone())));
                new.is_none()
            });
        }
        renamed
    }

    /// Points `needs`, `reviews`, `forEach` and `when`, which hold old names, at the new ones. Another member may now have an old name.
    fn follow(&mut self, renamed: &Renamed) {
        self.members.iter_mut().for_each(|member| member.follow(renamed));
    }

    /// Each route or alias that it names, with its place.
    fn routes(&self) -> Vec<(Vec<String>, &str)> {
        let captain = self.captain.iter().map(|role| (vec!["captain".to_owned()], role));
        let members =
            self.members.iter().enumerate().map(|(at, role)| (vec!["members".to_owned(), at.to_string()], role));
        let of_roles = captain.chain(members).map(|(path, role)| (path, &role.model, &role.fallback));
        let mut routes = Vec::new();
        for (path, model, fallback) in [(Vec::new(), &self.model, &self.fallback)].into_iter().chain(of_roles) {
            let named = model.iter().map(|it| ("model", it)).chain(fallback.iter().map(|it| ("fallback", it)));
            routes.extend(named.map(|(key, text)| ([&path[..], &[key.into()]].concat(), text.as_str())));
        }
        routes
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
        differing_keys(self, other).into_iter().filter(|key| key != "id").collect()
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
        let id = if local.id.is_empty() { self.id } else { local.id.clone() };
        Self { id, base, model, fallback, max_tokens, tools, deny, writes, skills, approval, check, isolate, ..self }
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
