//! Runs the `delegate` calls that follow each other in a reply side by side. The cell still gets their results in order.

use std::{collections::VecDeque, thread};

use teamcell_contract::Call;

#[derive(Default)]
pub struct Delegates {
    /// Of the last reply.
    calls: Vec<Call>,
    /// Those that have ended ahead of their turns.
    results: VecDeque<Result<String, String>>,
}

impl Delegates {
    pub fn expect(&mut self, calls: &[Call]) {
        *self = Self {
            calls: calls.iter().map(|call| if is_one(call) { call.clone() } else { Call::default() }).collect(),
            ..Self::default()
        };
    }

    /// The result of the call that is due, for which up to `limit` are made at once.
    pub fn perform(
        &mut self,
        due: &Call,
        limit: usize,
        make: impl Fn(&Call) -> Result<String, String> + Sync,
    ) -> Result<String, String> {
        if let Some(result) = self.results.pop_front() {
            return result;
        }
        let later = self.calls.iter().skip_while(|call| call.id != due.id).skip(1).take_while(|call| is_one(call));
        thread::scope(|scope| {
            let others: Vec<_> = later.take(limit - 1).map(|call| scope.spawn(|| make(call))).collect();
            let first = make(due);
            self.results =
                others.into_iter().map(|other| other.join().unwrap_or(Err("The call failed.".into()))).collect();
            first
        })
    }
}

pub fn is_one(call: &Call) -> bool {
    call.name == "delegate"
}
