//! A host without I/O. Everything passes through JSON, as it does between instances.

use std::collections::VecDeque;

use serde_json::Value;
use teamcell_contract::{Command, Effect, Event, Order, Start, ViewOptions};
use teamcell_guest::{cell::{conversation::Conversation, toolbox::Toolbox}, problem::{from_json, to_json}, run::{Run, Step}};

/// More than any input of the allowed length can need.
const MAX_EVENTS: usize = 50_000;

/// Drives `run` to its end, with `answer` as the model. Then checks that the journal gives the same result.
pub fn drive(mut run: Run, first: Step, mut journal: Vec<u8>, mut answer: impl FnMut(&mut Conversation, &Value)) {
    let (mut now, mut events, mut ended) = (1_800_000_000_000_u64, 0, false);
    let mut effects = VecDeque::new();
    let mut commit = |step: Step, effects: &mut VecDeque<Effect>| {
        journal.extend(step.records.iter().flat_map(|record| record.bytes().chain(*b"\n")));
        effects.extend(step.effects);
        step.order
    };
    commit(first, &mut effects);
    while let Some(effect) = effects.pop_front() {
        match effect {
            Effect::Start(start) => {
                let start: Start = from_json("start", &to_json(&start)).expect("a cell can read its start");
                let (role, attempt, toolbox) = (start.role.clone(), start.attempt, Toolbox::new(vec![], vec![]));
                let mut conversation = Conversation::new(start, toolbox);
                loop {
                    events += 1;
                    assert!(events < MAX_EVENTS, "the run does not end");
                    let event = to_json(&conversation.next_event());
                    let event: Event = from_json("event", &event).expect("the coordinator can read a cell's event");
                    match commit(run.report(now, &role, attempt, event), &mut effects).expect("a report has an order") {
                        Order::Go => {}
                        Order::Wait { ms } => now += ms,
                        Order::Send(send) => {
                            let Ok(body) = conversation.request(&send) else { return };
                            answer(&mut conversation, &serde_json::from_str(&body).expect("a request is JSON"));
                        }
                        Order::Call { .. } => conversation.call(),
                        Order::Stop => break,
other => panic!("a cell cannot obey {other:?}"),
                    }
                }
            }
            Effect::Ask { subject, .. } => {
                let step = run.command(now, Command::Approve { subject }).expect("what is asked can be approved");
                commit(step, &mut effects);
            }
                        Effect::End { .. } => ended = true,
_ => {}
        }
    }
    assert!(ended, "the run neither ends nor has anything to do");
    let (replayed, _) = Run::replay(&journal).expect("a run can read the journal that it wrote");
    assert_eq!(show(&replayed), show(&run));
}

/// Renders the run in every way, and returns its full view.
pub fn show(run: &Run) -> String {
    for options in [ViewOptions::default(), ViewOptions { live: true, brief: true, full: false }] {
        let view = run.view(options);
        view.text();
        assert!(!view.html(&Default::default()).contains("<script>alert"), "text became markup");
    }
    to_json(&run.view(ViewOptions { full: true, ..ViewOptions::default() }).view)
}
