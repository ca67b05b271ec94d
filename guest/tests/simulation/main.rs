//! Random teams on a simulated host and clock, with failing models, cancellations and kills.

mod host;
mod scenario;

use std::collections::BTreeMap;

use host::Host;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use scenario::{Fate, scenarios};
use serde_json::{Value, json};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The journal's invariant and the limit on concurrency, checked without the coordinator's own fold.
fn check_journal(records: &[Value], max_concurrent: usize) {
    let (mut open, mut attempts) = (BTreeMap::new(), BTreeMap::new());
    assert_eq!(records[0]["type"], "team/start");
    for (before, record) in records.iter().zip(&records[1..]) {
        let (kind, role) = (record["type"].as_str().unwrap(), record["role"].as_str().unwrap_or_default());
        assert!(before["type"] != "team/end" || kind == "team/resume", "{record} follows an end");
        match kind {
            "team/role/start" => {
                let attempt = *attempts.entry(role).and_modify(|attempt| *attempt += 1).or_insert(1);
                assert_eq!((open.insert(role, attempt), &record["attempt"]), (None, &json!(attempt)));
                assert!(open.len() <= max_concurrent);
            }
            "team/role/end" => assert_eq!(open.remove(role), Some(record["attempt"].as_u64().unwrap())),
            "team/end" => assert!(open.is_empty(), "the run ends with {open:?} open"),
            "team/role/skip" => assert!(!open.contains_key(role)),
            _ => assert!(!kind.starts_with("team/role/") || open.contains_key(role), "{record} is outside an attempt"),
        }
    }
    assert_eq!(records.last().unwrap()["type"], "team/end");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_journal_keeps_its_invariant_through_failures_and_cancellations(
        scenario in scenarios(),
        cancellations in prop::collection::btree_map(0..120usize, prop::option::of(0..7usize), 0..4),
    ) {
        let mut host = Host::start(&scenario);
        host.cancellations = cancellations;
        host.finish();
        check_journal(&host.records(), scenario.max_concurrent);
        prop_assert_eq!(host.view(), Host::replay(&scenario, &host.journal).view());
    }

    #[test]
    fn a_run_completes_only_if_every_role_did_and_blocks_by_the_rule(scenario in scenarios()) {
        let mut host = Host::start(&scenario);
        host.finish();
        let view = host.view();
        let completed = |at: usize| view["roles"][at]["status"] == "completed";
        prop_assert_eq!(view["status"] == "completed", (0..scenario.roles.len()).all(completed));
        for (at, role) in scenario.roles.iter().enumerate() {
            prop_assert!(!completed(at) || role.fate != Fate::Refused);
            if view["status"] == "completed" && role.reviews.is_some() {
                prop_assert_eq!(&view["roles"][at]["verdict"], "pass");
            }
            if scenario.roles.iter().all(|role| role.reviews.is_none()) {
                // A planner's failure may have added to the declared needs.
                let needs = view["roles"][at]["needs"].as_array().unwrap();
                let met = needs.iter().filter(|need| completed(need.as_str().unwrap()[1..].parse().unwrap())).count();
                let blocked = met < needs.len() && (met == 0 || role.needs_all);
                prop_assert_eq!(view["roles"][at]["status"] == "blocked", blocked);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_run_killed_after_any_record_ends_the_same_and_repeats_no_finished_request(scenario in scenarios()) {
        let mut whole = Host::start(&scenario);
        whole.finish();
        for cut in 1..whole.journal.len() {
            let mut resumed = Host::replay(&scenario, &whole.journal[..cut]);
            resumed.finished = whole.finished.iter().filter(|(_, at)| **at < cut).map(|(k, at)| (k.clone(), *at)).collect();
            resumed.resume();
            resumed.finish();
            check_journal(&resumed.records(), scenario.max_concurrent);
            let paid: u64 = resumed.records().iter().filter_map(|record| record["usage"]["input"].as_u64()).sum();
            prop_assert_eq!(&resumed.view()["usage"]["input"], paid);
            prop_assert_eq!(resumed.result(), whole.result(), "cut after record {}", cut);
        }
    }
}
