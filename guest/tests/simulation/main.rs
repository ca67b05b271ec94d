//! Random teams on a simulated host and clock, with failing models, cancellations and kills.

mod host;
mod scenario;

use std::collections::BTreeMap;

use host::Host;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use scenario::{Fate, Scenario, scenarios};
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

/// Whether `to` is `from`, or needs it through any chain.
fn leads(needs: &[Vec<usize>], from: usize, to: usize) -> bool {
    from == to || needs[to].iter().any(|&need| leads(needs, from, need))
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
        // A planner's failure may have added to the declared needs.
        let position = |name: &Value| name.as_str().unwrap()[1..].parse::<usize>().unwrap();
        let needs_of = |role: &Value| role["needs"].as_array().unwrap().iter().map(position).collect();
        let needs: Vec<Vec<usize>> = view["roles"].as_array().unwrap().iter().map(needs_of).collect();
        let reviews = || scenario.roles.iter().enumerate().filter_map(|(at, role)| Some((role.reviews?.0, at)));
        let is_in_review_of = |role, author| {
            reviews().any(|(of, reviewer)| of == author && leads(&needs, author, role) && leads(&needs, role, reviewer))
        };
        // Outside a review, its roles' work counts only once every reviewer has passed it.
        let is_handed_over = |need, to| {
            let hidden_by = |author| is_in_review_of(need, author) && !is_in_review_of(to, author);
            let passed = |reviewer: usize| completed(reviewer) && view["roles"][reviewer]["verdict"] == "pass";
            completed(need) && reviews().all(|(author, reviewer)| !hidden_by(author) || passed(reviewer))
        };
        prop_assert_eq!(view["status"] == "completed", (0..scenario.roles.len()).all(completed));
        for (at, role) in scenario.roles.iter().enumerate() {
            prop_assert!(!completed(at) || role.fate != Fate::Refused);
            if view["status"] == "completed" && role.reviews.is_some() {
                prop_assert_eq!(&view["roles"][at]["verdict"], "pass");
            }
            let is_author = |need: usize| role.reviews.is_some_and(|(author, _)| author == need);
            let missing: Vec<usize> = needs[at].iter().copied().filter(|&need| !is_handed_over(need, at)).collect();
            let blocked = !missing.is_empty()
                && (missing.len() == needs[at].len() || role.needs_all || missing.iter().any(|&need| is_author(need)));
            prop_assert_eq!(view["roles"][at]["status"] == "blocked", blocked, "r{}", at);
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_run_killed_after_any_record_ends_the_same_and_repeats_no_finished_request(
        scenario in (scenarios(), any::<bool>()).prop_map(|(scenario, grows)| Scenario { grows, ..scenario }),
    ) {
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

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_checks_and_copies_a_run_ends_wherever_it_is_cut_and_completes_only_on_evidence(
        scenario in scenarios().prop_map(|scenario| Scenario { codes: true, ..scenario }),
        cancellations in prop::collection::btree_map(0..120usize, prop::option::of(0..7usize), 0..2),
        cuts in prop::collection::vec(any::<prop::sample::Index>(), 4),
    ) {
        let mut whole = Host::start(&scenario);
        whole.cancellations = cancellations;
        whole.finish();
        for cut in cuts.iter().map(|cut| 1 + cut.index(whole.journal.len())).chain([whole.journal.len()]) {
            let mut host = Host::replay(&scenario, &whole.journal[..cut]);
            host.finish();
            let (view, records) = (host.view(), host.records());
            check_journal(&records, scenario.max_concurrent);
            prop_assert_eq!(&view, &Host::replay(&scenario, &host.journal).view());
            let last = |kind: &str, role: &str| records.iter().rposition(|it| it["type"] == kind && it["role"] == role);
            let passed = |role: &str| last("team/check/end", role).filter(|&at| records[at]["status"] == "passed");
            for role in scenario.spec().roles.iter().filter(|_| view["status"] == "completed") {
                prop_assert!(passed("@check") > last("team/role/end", &role.name));
                prop_assert!(role.check.is_none() || passed(&role.name) > last("team/role/start", &role.name));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn with_messages_and_a_follow_up_a_run_ends_wherever_it_is_cut_and_loses_no_word(
        scenario in (scenarios(), any::<bool>()).prop_map(|(scenario, codes)| Scenario { codes, grows: true, ..scenario }),
    ) {
        let mut whole = Host::start(&scenario);
        whole.speaks = true;
        whole.finish();
        whole.follow_up();
        whole.finish();

        for cut in 1..=whole.journal.len() {
            let mut host = Host::replay(&scenario, &whole.journal[..cut]);
            host.speaks = true;
            host.finish();

            let (view, records) = (host.view(), host.records());
            check_journal(&records, scenario.max_concurrent);
            for (at, said) in records.iter().enumerate().filter(|(_, record)| record["type"] == "team/say") {
                let own = || records[at + 1..].iter().filter(|record| record["role"] == said["role"]);
                let tells = |record: &Value| record["text"].as_str().is_some_and(|text| text.contains(said["text"].as_str().unwrap()));
                let end = own().position(|record| record["type"] == "team/role/end" && record["status"] == "completed");
                let has_failed = own().any(|record| record["status"] == "failed");
                prop_assert!(has_failed || end.is_none_or(|end| own().take(end).any(tells)), "{} is lost", said);
            }
            for role in view["roles"].as_array().unwrap().iter().filter(|_| view["status"] == "completed") {
                prop_assert!(role["status"] == "completed" || role["status"] == "skipped");
                prop_assert!(role["instances"].as_array().into_iter().flatten().all(|it| it["status"] == "completed"));
            }
        }
    }
}
