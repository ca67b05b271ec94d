//! What listing and searching a large home cost.

use std::{fs, thread, time::Duration};

use crate::{
    measure::{cost, report},
    support::World,
};

const TARGET_MS: f64 = 200.0;
const MAX_GROWTH: f64 = 12.0;
const QUERIES: [(&str, &[&str]); 3] = [
    ("list", &["team", "list"]),
    ("list --json", &["team", "list", "--json"]),
    ("search in Chinese", &["team", "list", "安全审计"]),
];

/// Copies of the built-in teams, of about 7 kB each.
fn home_of(teams: usize) -> World {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../presets/teams")).unwrap();
    let shipped: Vec<String> = folder.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    let world = World::new();
    for (number, text) in shipped.iter().cycle().take(teams).enumerate() {
        world.write(&format!("home/teams/t{number}.yaml"), text.replacen("\nname: ", &format!("\nname: {number} "), 1));
    }
    // A file that was written a moment ago is not indexed.
    thread::sleep(Duration::from_millis(100));
    world
}

/// The first listing, which parses every file, and then each of [`QUERIES`].
fn times(teams: usize) -> (f64, [f64; 3]) {
    let world = home_of(teams);
    let unindexed = || (fs::remove_file(world.path("home/state/team-index.json")), world.command(QUERIES[0].1)).1;
    let first = cost(5, unindexed).wall_ms;
    assert_eq!(world.json(0, &["team", "list", "--source", "custom"])["matched"], teams);
    (first, QUERIES.map(|(_, args)| cost(5, || world.command(args)).wall_ms))
}

pub fn bench() {
    let ((first, small), (large_first, large)) = (times(1_000), times(10_000));
    report("1,000 teams of 7 kB: first listing, which builds the index", first, "ms", Some(TARGET_MS));
    report("10,000 teams: first listing, over 1,000", large_first / first, "x", Some(MAX_GROWTH));
    for (at, (what, _)) in QUERIES.iter().enumerate() {
        report(&format!("1,000 teams: {what}"), small[at], "ms", Some(TARGET_MS));
        report(&format!("10,000 teams: {what}, over 1,000"), large[at] / small[at], "x", Some(MAX_GROWTH));
    }
}
