//! Finds a role by what a person or a model calls it.

use easy_ext::ext;
use teamcell_contract::{CAPTAIN, Role, Team};
use teamcell_yaml::suggest;
use unicode_normalization::UnicodeNormalization;

use crate::problem::{Problem, Result};

/// A role's place in its team.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    Captain,
    Member(usize),
}

/// Text as it is compared: without outer spaces, in lower case, and the same however its accents were composed or
/// its letters widened.
pub fn folded(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfkc().flat_map(char::to_lowercase).collect() }
}

/// Whether two teams, roles or categories have the same name.
pub fn same_name(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

#[ext(TeamRoles)]
pub impl Team {
    /// The captain, if there is one, and then the members.
    fn roles(&self) -> impl Iterator<Item = (Position, &Role)> {
        let members = self.members.iter().enumerate().map(|(index, member)| (Position::Member(index), member));
        self.captain.iter().map(|captain| (Position::Captain, captain)).chain(members)
    }

    /// Finds a member by name, or else the captain by name, as `captain` or as `@captain`. So a member called
    /// `captain` is not the captain, and `@captain` always is.
    fn position(&self, name: &str) -> Result<Position> {
        let is_captain = |captain: &Role| [&captain.name, "captain", CAPTAIN].iter().any(|own| same_name(own, name));
        let member = self.members.iter().position(|member| same_name(&member.name, name)).map(Position::Member);
        member.or(self.captain.as_ref().is_some_and(is_captain).then_some(Position::Captain)).ok_or_else(|| {
            let fix = suggest(name, self.roles().map(|(position, _)| self.key(position)));
            Problem::invalid("unknown-role", format!("team {:?} has no role {name:?}; {fix}", self.name))
        })
    }

    /// The name that always leads back to `position`: a member's own, or `@captain`.
    fn key(&self, position: Position) -> &str {
        match position {
            Position::Captain => CAPTAIN,
            Position::Member(index) => &self.members[index].name,
        }
    }

    /// The role that `position` finds.
    fn role(&self, name: &str) -> Result<&Role> {
        Ok(match self.position(name)? {
            Position::Captain => self.captain.as_ref().expect("only a team with a captain has that position"),
            Position::Member(index) => &self.members[index],
        })
    }

    /// The role that `position` finds.
    fn role_mut(&mut self, name: &str) -> Result<&mut Role> {
        Ok(match self.position(name)? {
            Position::Captain => self.captain.as_mut().expect("only a team with a captain has that position"),
            Position::Member(index) => &mut self.members[index],
        })
    }
}
