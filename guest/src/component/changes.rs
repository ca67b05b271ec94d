use std::cell::RefCell;

use super::{Answer, Component, exports::teamcell::plugin::changes as wit};
use crate::{
    problem::{from_json, to_json},
    recorder::Performance,
};

impl wit::Guest for Component {
    type Task = RefCell<Performance>;
}

impl wit::GuestTask for RefCell<Performance> {
    fn open(task: String) -> Answer<wit::Task> {
        Ok(wit::Task::new(Self::new(Performance::open(from_json("task", &task)?)?)))
    }

    fn step(&self, reply: Result<Vec<u8>, String>) -> (String, Vec<u8>) {
        let (operation, bytes) = self.borrow_mut().step(reply);
        (to_json(&operation), bytes)
    }
}
