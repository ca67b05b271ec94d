//! Lets a task be written as plain code, though the component can only return to its host and not call it.

use std::{cell::Cell, future::poll_fn, rc::Rc, task::Poll};

use teamcell_contract::Operation;

#[derive(Clone, Default)]
pub struct Host(Rc<Exchange>);

#[derive(Default)]
struct Exchange {
    asked: Cell<Option<(Operation, Vec<u8>)>>,
    reply: Cell<Option<Result<Vec<u8>, String>>>,
}

impl Host {
    pub async fn ask(&self, operation: Operation, bytes: impl Into<Vec<u8>>) -> Result<Vec<u8>, String> {
        self.0.asked.set(Some((operation, bytes.into())));
        self.0.reply.take();
        poll_fn(|_| self.0.reply.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub fn asked(&self) -> (Operation, Vec<u8>) {
        self.0.asked.take().expect("a task waits only for its host")
    }

    pub fn reply(&self, reply: Result<Vec<u8>, String>) {
        self.0.reply.set(Some(reply));
    }
}
