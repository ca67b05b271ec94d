use std::cell::RefCell;

use teamcell_contract::{Account, Seat};

use super::{
    Answer, Component,
    exports::teamcell::plugin::captain::{Guest, GuestRouter},
};
use crate::{
    agents::captain::{self, Accounting, Router, teammates},
    problem::{from_json, to_json},
    store::{conversation::SeatRecord, home::Home},
};

impl Guest for Component {
    type Router = RefCell<Router>;

    fn lead(caller: String) -> Answer<String> {
        Ok(to_json(&captain::lead(&Home::mounted(), &from_json("caller", &caller)?)?))
    }

    fn member(child: String) -> Answer<String> {
        Ok(to_json(&Seat::load(&Home::mounted(), &child)?))
    }

    fn seats(conversation: String) -> Answer<String> {
        Ok(to_json(&captain::seats(&Home::mounted(), &conversation)?))
    }

    fn teammate(caller: String) -> Answer<String> {
        Ok(to_json(&teammates::routing(&Home::mounted(), &from_json("caller", &caller)?)?))
    }

    fn admit_message(conversation: String, to: String, running: Vec<String>) -> Answer<Option<String>> {
        Ok(captain::admit_message(&Home::mounted(), &conversation, &to, &running)?)
    }

    fn account(conversation: String, terms: String, entry: String) -> Answer<String> {
        let (terms, entry) = (from_json("terms", &terms)?, from_json("entry", &entry)?);
        Ok(to_json(&Account::enter(&Home::mounted(), &conversation, &terms, entry)?))
    }

    fn dismiss(conversation: String) -> Answer<()> {
        Ok(captain::dismiss(&Home::mounted(), &conversation)?)
    }
}

impl GuestRouter for RefCell<Router> {
    fn new() -> Self {
        Self::default()
    }

    fn report(&self, now: u64, routing: String, overrides: String, event: String) -> Answer<String> {
        let (routing, overrides) = (from_json("routing", &routing)?, from_json("overrides", &overrides)?);
        Ok(to_json(&self.borrow_mut().report(now, &routing, &overrides, from_json("event", &event)?)))
    }
}
