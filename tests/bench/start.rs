//! The first command after installing. `TEAMCELL_BIN` should name a binary from `scripts/release`.

use std::fs;

use crate::{
    measure::{cost, report},
    runs,
    support::World,
};

pub fn bench() {
    let model = runs::model();
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]");
    let command = || {
        let mut command = world.command(&["run", "t", "m"]);
        command.env("XDG_CACHE_HOME", world.path("cache"));
        command
    };
    let first = cost(5, || (fs::remove_dir_all(world.path("cache")), command()).1);
    let later = cost(11, command);
    report("one role, the first command", first.wall_ms, "ms", Some((10.0 * later.wall_ms).floor()));
    report("one role, a later command", later.wall_ms, "ms", None);
}
