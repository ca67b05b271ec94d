//! A system on which no shell can be confined.

use std::process::Command;

use super::{Kernel, Reach};

const WHY: &str = "confinement needs Linux or macOS";
pub const SYSTEM: &[&str] = &[];

pub fn kernel() -> Result<Kernel, String> {
    Err(WHY.into())
}

pub fn apply(_: &Reach, _: &mut Command) -> anyhow::Result<()> {
    anyhow::bail!(WHY)
}
