//! The WIT layer: one module an interface, which converts types and holds no rules.

mod audit;
mod captain;
mod cell;
mod changes;
mod migration;
mod models;
mod orchestration;
mod presets;
mod roster;
mod skills;
mod tools;

use std::alloc::System;

use teamcell_heap::Heap;

use self::teamcell::plugin::types;
use crate::problem::{Kind, Problem};

wit_bindgen::generate!({ path: "../wit", world: "teamcell" });

/// It has no wider classes, since a toolchain may have the host allocate through `malloc` itself.
#[global_allocator]
static HEAP: Heap<System, 32> = Heap::new(System);

struct Component;

export!(Component);

type Answer<T> = Result<T, types::Problem>;

impl From<Problem> for types::Problem {
    fn from(problem: Problem) -> Self {
        let kind = match problem.kind {
            Kind::Invalid => types::ProblemKind::Invalid,
            Kind::Refused => types::ProblemKind::Refused,
        };
        Self { kind, code: problem.code, message: problem.message }
    }
}
