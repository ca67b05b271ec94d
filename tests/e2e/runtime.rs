//! `teamcell-runtime`, and the typed side of `teamcell-host`, as an embedder uses them.

use std::{
    path::Path,
    sync::{
        Arc, Barrier,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
};

use serde_json::{Value, json};
use teamcell_contract::{
    self as contract, Command, Effect, Event, Feature, HostTool, Order, Resume, RunStatus, Spec, TeamRef, Terms, View,
};
use teamcell_host::{Ceiling, Decision, Detail, Note, Run, system_time};
use teamcell_runtime::{CancellationToken, Clock, Job, Ready, Result, Runtime, ToolCall, ToolProvider, Work};

use crate::support::{CACHE, Model, Outcome, Reply, World};

fn runtime(world: &World) -> Runtime {
    Runtime::open(&world.path("home"), Some(&Path::new(CACHE).join("teamcell"))).unwrap()
}

fn prepare(runtime: &Runtime, world: &World) -> Result<Ready> {
    let scope = runtime.scope(&world.path("work"), Ceiling { write: false, shell: None })?;
    let terms = Terms { mission: "m".into(), ..Terms::default() };
    runtime.prepare(&scope, &Work::Team(TeamRef::Stored { id: "t".into() }), terms)
}

fn drive(job: Result<Job>) -> View {
    let mut run = job.unwrap().drive(Arc::new(|_: &Note| {}), &CancellationToken::new()).unwrap();
    let brief: View = run.view_as(Detail::Brief).unwrap();
    assert_eq!(run.outline().unwrap(), View { roles: Vec::new(), ..brief });
    run.view_as(Detail::Limited).unwrap()
}

/// Has one tool of this name, which repeats its arguments.
struct Echo(&'static str);

impl ToolProvider for Echo {
    fn tools(&self) -> Vec<HostTool> {
        vec![HostTool { name: self.0.into(), parameters: Some(json!({ "type": "object" })), ..HostTool::default() }]
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        Ok(format!("{} said {}", call.start.role, call.arguments))
    }
}

#[cfg(unix)]
#[test]
fn the_example_runs_two_roles_at_once_with_a_shell_and_a_tool_of_its_own() {
    assert!(include_str!("../../host-adapter/examples/runtime/main.rs").lines().count() <= 60);
    let both = Barrier::new(2);
    let model = Model::start(move |request| {
        if request.turn() == 0 && request.role() != "report" {
            both.wait();
        }
        match (request.role(), request.tool_results().first()) {
            ("files", None) => Reply::call("bash", json!({ "command": "ls | wc -l" })),
            ("stock", None) => Reply::call("stock", json!({ "item": "bolts" })),
            (role, result) => Reply::text(&format!("{role} found {}", result.unwrap_or(&"both"))),
        }
    });
    let world = World::with(&[&model]);
    world.write("work/only.txt", "");
    // Cargo builds the examples with the tests, unless it is told to build only some.
    let example = Path::new(env!("CARGO_BIN_EXE_teamcell")).with_file_name("examples/runtime");

    Outcome::of(&mut world.program(example.to_str().unwrap(), &["A/big"])).exits(0).prints("report found both");

    let report = &model.requests_of("report")[0];
    assert!(report.holds("files found 1") && report.holds("stock found 412"), "{report:?}");
    assert_eq!(model.requests_of("stock")[0].tools(), ["stock"]);
    assert!(
        world.journal()[0]["manifest"]["notConfined"].as_array().unwrap().iter().any(|it| it["code"] == "host-tools")
    );
}

#[test]
fn an_injected_clock_dates_the_records_and_times_the_waits() {
    struct Still(AtomicU64);
    impl Clock for Still {
        fn now(&self) -> u64 {
            self.0.load(SeqCst)
        }

        fn sleep(&self, ms: u64, _: &CancellationToken) {
            self.0.fetch_add(ms, SeqCst);
        }
    }
    let model = Model::start(|request| match request.index {
        0 => Reply::error(429, "rate_limit_exceeded", "Slow down.").header("retry-after", "50"),
        _ => Reply::text("Done."),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]");

    let view = drive(prepare(&runtime(&world).with_clock(Still(1000.into())), &world).and_then(Ready::start));

    assert_eq!((view.status, view.started_at, view.updated_at / 1000), (RunStatus::Completed, 1000, 51));
}

#[test]
fn only_a_program_that_has_a_runs_tools_resumes_it() {
    let model = Model::start(|request| match request.index {
        0 => Reply::error(402, "insufficient_quota", "No credit."),
        1 => Reply::call("echo", json!({ "n": 1 })),
        _ => Reply::text(request.tool_results()[0]),
    });
    let world = World::with(&[&model]);
    let runtime = runtime(world.team(" [{name: a, task: t}]")).with_tools(Echo("echo"));
    let paused = drive(prepare(&runtime, &world).and_then(Ready::start));

    world.run(&["resume", &paused.run]).exits(2).says("the tool \"echo\", which is not to be had here");

    let run = Run::take(runtime.plugin(), runtime.home(), &paused.run).unwrap();
    assert_eq!(drive(runtime.resume(run, Resume::default())).roles[0].output, r#"a said {"n":1}"#);
}

#[test]
fn a_provider_cannot_take_the_name_of_another_tool() {
    let world = World::with(&[&Model::echo()]);
    world.team(" [{name: a, task: t}]");
    for name in ["read", "bash", "delegate", "submit_plan", "echo"] {
        let runtime = runtime(&world).with_tools(Echo("echo")).with_tools(Echo(name));
        assert_eq!(
            prepare(&runtime, &world).err().as_ref().map(|error| error.code()),
            Some("duplicate-tool"),
            "{name}"
        );
    }
}

/// A run whose host has `features`, after the first reply of its reviewer `a`.
fn after_a_reply(world: &World, features: &[Feature], reply: contract::Reply) -> Run {
    let runtime = runtime(world.team(" [{name: w, task: t}, {name: a, task: t, needs: [w], reviews: {role: w}}]"));
    let spec = Spec { features: features.into(), ..prepare(&runtime, world).unwrap().spec().clone() };
    let (mut run, _) =
        Run::begin(runtime.plugin(), runtime.home(), &spec, &Value::Null, Arc::new(system_time)).unwrap();
    run.tell("w", 1, &Event::End { output: "A draft.".into(), submission: None, error: None }).unwrap();
    let turn = Event::Turn {
        usage: Default::default(),
        bytes: None,
        served_model: None,
        message: Some(reply),
        cost: None,
        seems_cut: false,
    };
    for event in [Event::Request, turn] {
        run.tell("a", 1, &event).unwrap();
    }
    run
}

#[test]
fn an_idle_role_is_told_to_go_on_or_to_end_and_loses_no_record() {
    let submits = |verdict: &str| {
        let arguments = json!({ "verdict": verdict, "findings": "None." }).to_string();
        let calls = vec![contract::Call { id: "c".into(), name: "submit_verdict".into(), arguments }];
        contract::Reply { calls, ..Default::default() }
    };
    let world = || World::with(&[&Model::echo()]);
    let idle = |verdict| after_a_reply(&world(), &[], submits(verdict)).tell("a", 1, &Event::Idle).unwrap().order;
    assert!(matches!(idle("pass"), Order::End { submission: Some(_), .. }));
    assert!(matches!(idle("maybe"), Order::Tell { .. }));

    // The released `Order` has neither, and cannot grow.
    let world = world();
    let error = after_a_reply(&world, &[], submits("maybe")).report("a", 1, r#"{"type":"idle"}"#).unwrap_err();
    assert!(error.to_string().contains("Run::tell"), "{error}");
    assert_eq!(world.journal().last().unwrap()["type"], "team/role/tool/end");
}

#[test]
fn a_host_is_asked_only_for_the_features_that_it_names_when_it_resumes() {
    let call = contract::Call { id: "c".into(), name: "delegate".into(), arguments: "{}".into() };
    let delegation = contract::Delegation { call: "c".into(), run: "child".into(), reply: Value::Null };
    let (old, new) = (&[][..], &[Feature::Delegations][..]);
    for (first, later, expected) in [(new, new, 1), (new, old, 0), (old, new, 1)] {
        let world = World::with(&[&Model::echo()]);
        let mut run = after_a_reply(&world, first, contract::Reply { calls: vec![call.clone()], ..Default::default() });
        for event in [Event::ToolStart(call.clone()), Event::Delegating(delegation.clone())] {
            run.tell("a", 1, &event).unwrap();
        }
        let resume = Command::Resume(Resume { features: later.into(), ..Resume::default() });
        let Decision { effects, .. } = run.instruct(&resume).unwrap();
        let Some(Effect::Start(start)) = effects.last() else { panic!("{effects:?}") };
        assert_eq!(start.delegations.len(), expected, "{first:?}, then {later:?}");
    }
}
