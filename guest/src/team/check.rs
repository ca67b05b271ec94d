//! What makes a team that parses a usable one.

use std::collections::BTreeMap;

use easy_ext::ext;
use teamcell_contract::{Fault, Role, Team};

use super::{
    folded,
    graph::{Graph, Node},
    policy,
    value::{is_of, needs_of},
};

pub const VERSION: u32 = 1;
pub const MAX_NAME_CHARS: usize = 64;
const MAX_ROUNDS: u32 = 100;

#[ext(TeamChecks)]
pub impl Team {
    fn check(&self) -> Result<(), Fault> {
        self.faults().into_iter().next().map_or(Ok(()), Err)
    }

    /// At most one fault for each role, and one for the graph.
    fn faults(&self) -> Vec<Fault> {
        if let Some(version) = self.version.filter(|version| *version != VERSION) {
            let message = format!("version {version} is not known to this teamcell, which reads version {VERSION}");
            return vec![Fault::new(&[&"version"], "unsupported-version", message)];
        }
        let mut faults = Vec::new();
        if self.name.trim().is_empty() {
            faults.push(Fault::new(&[&"name"], "invalid-team", "the team's `name` is blank; give it one"));
        }
        if let Some(captain) = &self.captain {
            let checked = captain.check().and_then(|()| captain.check_as_captain());
            faults.extend(checked.err().map(|fault| fault.under(&[&"captain"])));
        }
        let mut seen = BTreeMap::new();
        for (index, member) in self.members.iter().enumerate() {
            if let Err(fault) = member.check() {
                faults.push(fault.under(&[&"members", &index]));
            } else if let Some(first) = seen.insert(folded(&member.name), index) {
                let message =
                    format!("duplicate role {:?}: member {} has that name; rename one", member.name, first + 1);
                faults.push(Fault::new(&[&"members", &index, &"name"], "duplicate-role", message));
            }
        }
        for fan in self.members.iter().filter(|member| member.for_each.is_some()) {
            let taken = self.members.iter().position(|other| other.name != fan.name && is_of(&other.name, &fan.name));
            let message = || format!("an instance of {:?} has this name; rename the member", fan.name);
            faults.extend(taken.map(|index| Fault::new(&[&"members", &index, &"name"], "duplicate-role", message())));
        }
        let needs: Vec<Vec<String>> = self.members.iter().map(|member| needs_of(&self.members, member)).collect();
        let nodes = self.members.iter().zip(&needs).map(|(m, needs)| Node {
            name: &m.name,
            needs,
            reviews: m.reviews.as_ref(),
        });
        faults.extend(Graph::new(&nodes.collect::<Vec<_>>()).err().map(|fault| fault.under(&[&"members"])));
        faults
    }
}

#[ext(RoleChecks)]
impl Role {
    fn check(&self) -> Result<(), Fault> {
        let name = &self.name;
        let wrong = if name.trim().is_empty() {
            Some("a role needs a `name`".to_owned())
        } else if name.chars().count() > MAX_NAME_CHARS {
            Some(format!("a role's name has at most {MAX_NAME_CHARS} characters; shorten it"))
        } else if name.starts_with('@') || name.trim() != name || name.chars().any(char::is_control) {
            Some(format!(
                "the role name {name:?} starts with `@`, or has outer spaces or control characters; remove them"
            ))
        } else {
            None
        };
        if let Some(message) = wrong {
            return Err(Fault::new(&[&"name"], "invalid-role", message));
        }
        for (index, folder) in self.writes.iter().flat_map(|list| list.iter()).enumerate() {
            policy::write_folder(folder).map_err(|why| Fault::new(&[&"writes", &index], "invalid-writes", why))?;
        }
        if self.check.as_ref().is_some_and(|command| command.trim().is_empty() || command.contains('\0')) {
            return Err(Fault::new(&[&"check"], "invalid-role", "`check` must be a command, such as `pytest -q`"));
        }
        for (key, path) in [("forEach", &self.for_each), ("when", &self.when)] {
            if path.as_ref().is_some_and(|path| path.trim().is_empty()) {
                return Err(Fault::new(
                    &[&key],
                    "invalid-role",
                    format!("`{key}` must name a value, such as `finder.files`"),
                ));
            }
        }
        if self.output.is_some() && (self.verdict || self.reviews.is_some()) {
            return Err(Fault::new(
                &[&"output"],
                "invalid-role",
                "a reviewer or a gate ends with a verdict, so it takes no `output`",
            ));
        }
        if self.max_tokens == Some(0) {
            let message = "`maxTokens` must be at least 1; remove it for the model's own limit";
            return Err(Fault::new(&[&"maxTokens"], "invalid-role", message));
        }
        if self.reviews.as_ref().is_some_and(|review| !(1..=MAX_ROUNDS).contains(&review.max_rounds)) {
            let message = format!("`maxRounds` must be from 1 to {MAX_ROUNDS}");
            return Err(Fault::new(&[&"reviews", &"maxRounds"], "invalid-review", message));
        }
        Ok(())
    }

    fn check_as_captain(&self) -> Result<(), Fault> {
        let members_only = [
            ("task", !self.task.is_empty()),
            ("needs", !self.needs.is_empty()),
            ("needsAll", self.needs_all),
            ("reviews", self.reviews.is_some()),
            ("approval", self.approval),
            ("check", self.check.is_some()),
            ("isolate", self.isolate),
            ("verdict", self.verdict),
            ("output", self.output.is_some()),
            ("forEach", self.for_each.is_some()),
            ("when", self.when.is_some()),
        ];
        match members_only.into_iter().find(|(_, set)| *set) {
            Some((key, _)) => {
                let message =
                    format!("the captain only plans and sums up, so it takes no `{key}`; move that to a member");
                Err(Fault::new(&[&key], "invalid-role", message))
            }
            None => Ok(()),
        }
    }
}
