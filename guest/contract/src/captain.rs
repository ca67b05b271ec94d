//! Captain mode: a conversation's lead takes the captain's place in a team, and spawns its members as it goes.

use crate::{forms::*, *};

/// All that one agent of a conversation's team is given. No part has a default: a record that lacks one is refused.
#[apply(object!)]
pub struct Seat {
    /// The lead's.
    pub conversation: String,
    /// The host's id for a member.
    #[serde(skip_serializing_if = "is_default")]
    pub child: Option<String>,
    /// By which the others reach it.
    pub name: String,
    /// Whose it is.
    pub team: TeamName,
    /// Literal text for its system prompt.
    pub system: String,
    /// Its `tools`, `workspace`, `writes` and `skills` make its grant.
    pub role: RoleSpec,
    /// Over the host's tools.
    pub filter: Filter,
    /// For `router.report`.
    pub routing: SeatRoutes,
    /// The deepest place in a chain for it and what it starts.
    pub max_depth: usize,
    /// Whether it is a subagent from the roster, and so no member of the conversation's team.
    pub delegated: bool,
}

/// Which team.
#[apply(object!)]
pub struct TeamName {
    /// Its overrides are kept under this.
    pub id: String,
    /// For people.
    pub name: String,
}

/// Which of the host's tools an agent gets.
#[apply(either!)]
pub enum Filter {
    /// Only these.
    Allow(Vec<String>),
    /// All but these.
    Deny(Vec<String>),
}

/// What decides a seat's route, apart from the overrides, which are read at each request.
#[apply(object!)]
pub struct SeatRoutes {
    /// The member's name in the team file.
    pub role: String,
    /// Where its override is kept: `role` for a member's first instance, and `role#2` for its second.
    pub key: String,
    /// The role's own.
    pub model: Option<Route>,
    /// The team's default.
    pub team: Option<Route>,
    /// In the order of trying.
    pub fallback: Vec<Route>,
    /// On turns and retries.
    pub limits: Limits,
}

/// What a conversation's lead is given.
#[apply(object!)]
pub struct Lead {
    /// All that it has spawned.
    pub members: Vec<SpawnedMember>,
    /// About its team.
    pub warnings: Vec<String>,
    /// Absent if the conversation has no team.
    #[serde(skip_serializing_if = "is_default")]
    pub seat: Option<Seat>,
}

/// An agent that a lead has spawned.
#[apply(object!)]
pub struct SpawnedMember {
    /// As in its seat.
    pub name: String,
    /// The host's id for it.
    pub child: String,
}

/// What a conversation's agents have, for an audit.
#[apply(object!)]
pub struct Seats {
    /// The lead's.
    pub captain: Seat,
    /// Those that it has spawned, and for each member without one like it, the seat that a spawn would give.
    pub members: Vec<RoutedSeat>,
    /// The team's.
    pub limits: Limits,
}

/// A seat, and where its requests may go.
#[apply(object!)]
pub struct RoutedSeat {
    /// What it is given.
    #[serde(flatten)]
    pub seat: Seat,
    /// In the order of trying.
    pub routes: Vec<Route>,
}

/// What the router needs for an agent that has no seat.
#[apply(object!)]
pub struct Teammate {
    /// It stands for the conversation's teammates, and has no name.
    pub team: TeamName,
    /// For `router.report`.
    pub routing: SeatRoutes,
}

/// What a conversation's account is told.
#[apply(tagged!)]
pub enum AccountEntry {
    /// A request is about to be made. After the problem `budget-spent`, it must not be.
    Request {
        /// Where it would go.
        route: Route,
    },
    /// It has ended. This needs the lock, and may be left out while the budget is empty.
    Spent {
        /// Where it went.
        route: Route,
        /// As the provider reported it.
        #[serde(default)]
        usage: Usage,
        /// In place of `usage`.
        bytes: Option<Bytes>,
    },
    /// A person sets these parts for this conversation, in place of the operator's. This needs the lock.
    Budget(Budget),
}

/// What a conversation's team has spent, and may spend.
#[apply(object!)]
#[derive(Default)]
pub struct Account {
    /// As stored, what a person has set for this conversation. In an answer, that laid over the operator's.
    pub budget: Budget,
    /// In tokens.
    pub usage: Usage,
    /// Of the requests that have a price.
    pub cost: f64,
    /// Whether `cost` leaves out requests that have no price.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost_is_partial: bool,
}

/// What the router is told of a seat.
#[apply(tagged!)]
pub enum RouterEvent {
    /// It wants to call its model.
    Request {
        /// The route that the host would use by itself.
        dispatch: Option<Route>,
        /// The replies that it has had since it was last given a task. At `maxTurns` it is stopped.
        #[serde(default)]
        turns: usize,
    },
    /// The request finished. This may be left out if the seat has had no `failure` since its last one.
    Turn,
    /// The request failed.
    Failure(Failure),
}

/// The router's answer.
#[apply(object!)]
pub struct RouterStep {
    /// What the seat does next.
    pub order: RouterOrder,
    /// For the person who watches.
    pub notes: Vec<Note>,
}

/// What a seat does next.
#[apply(tagged!)]
pub enum RouterOrder {
    /// Carry on. After a `failure`, report `request` again.
    Go,
    /// Sleep, then report `request` again.
    Wait {
        /// For how long.
        ms: u64,
    },
    /// Make the request.
    Send {
        /// Without one, the host's own passes through.
        #[serde(skip_serializing_if = "is_default")]
        route: Option<Route>,
        /// Where it came from.
        route_source: Layer,
    },
    /// No other route can mend the failure, which is left to the host's own retries. Or its turns are used up.
    Stop {
        /// For the person.
        message: String,
    },
}

/// A line for the person who watches.
#[apply(object!)]
pub struct Note {
    /// Whether it reports something that went wrong, as opposed to progress.
    pub warning: bool,
    /// It may quote models and providers, so show it as text.
    pub text: String,
}
