//! What a person at a terminal sees and is asked.

use std::{
    fs::File,
    io::{Read, Write},
    os::fd::{FromRawFd, OwnedFd},
    process::Child,
    ptr,
    sync::{Arc, Mutex},
    thread,
};

use crate::support::{Model, Outcome, Reply, World, statuses, wait_until};

/// `teamcell` with its input and its progress on a pseudo-terminal.
struct Session {
    child: Child,
    keyboard: File,
    screen: Arc<Mutex<Vec<u8>>>,
}

impl Session {
    fn start(world: &World, args: &[&str]) -> Self {
        let (mut ours, mut theirs) = (0, 0);
        // SAFETY: openpty fills in two new descriptors, which nothing else owns.
        let (mut ours, theirs) = unsafe {
            assert_eq!(libc::openpty(&mut ours, &mut theirs, ptr::null_mut(), ptr::null_mut(), ptr::null_mut()), 0);
            (File::from_raw_fd(ours), OwnedFd::from_raw_fd(theirs))
        };
        let mut command = world.command(args);
        let child = command.env("TERM", "xterm").stdin(theirs.try_clone().unwrap()).stderr(theirs).spawn().unwrap();
        let session = Self { child, keyboard: ours.try_clone().unwrap(), screen: Arc::default() };
        let screen = session.screen.clone();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = ours.read(&mut buffer) {
                screen.lock().unwrap().extend(&buffer[..count]);
            }
        });
        session
    }

    /// Waits for a line that has all of `words`.
    #[track_caller]
    fn shows(&self, words: &[&str]) {
        wait_until(&format!("the terminal shows {words:?}"), || {
            let screen = String::from_utf8_lossy(&self.screen.lock().unwrap()).into_owned();
            screen.lines().any(|line| words.iter().all(|word| line.contains(word)))
        });
    }

    fn answer(&mut self, question: &str, typed: &str) {
        self.shows(&[question]);
        writeln!(self.keyboard, "{typed}").unwrap();
    }

    fn finish(self) -> Outcome {
        self.child.wait_with_output().unwrap().into()
    }
}

#[test]
fn the_board_shows_state_tokens_model_and_what_each_role_waits_for() {
    let model = Model::start(|request| if request.role() == "first" { Reply::text("done") } else { Reply::hang() });
    let world = World::with(&[&model]);
    world.team(
        " [{name: first, task: t}, {name: slow, task: t, model: A/small}, {name: last, task: t, needs: [first, slow]}]",
    );
    let mut session = Session::start(&world, &["run", "t", "m", "--allow", "write"]);

    session.shows(&["first", "completed", " 15 ", "A/big (dispatch)"]);
    session.shows(&["slow", "running", "0:0", "A/small (role)"]);
    session.shows(&["last", "pending", "(dispatch)  slow"]);

    session.child.kill().unwrap();
    session.finish();
}

#[test]
fn the_ceiling_is_asked_for_once_and_the_default_is_no() {
    for (typed, tools) in [("y", &["write"][..]), ("", &[])] {
        let model = Model::echo();
        let world = World::with(&[&model]);
        world.team(" [{name: a, task: t, tools: write}, {name: b, task: t, tools: write}]");
        let mut session = Session::start(&world, &["run", "t", "m"]);

        session.answer("May roles change files", typed);

        session.finish().exits(0);
        assert!(model.requests().len() == 2 && model.requests().iter().all(|request| request.tools() == tools));
    }
}

#[test]
fn an_answer_is_saved_for_the_workspace_and_then_not_asked_for_again() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.configure("# A comment.").team(" [{name: a, task: t, tools: [write, bash, web_fetch]}]");
    let mut session = Session::start(&world, &["run", "t", "m"]);

    session.answer("Which hosts", "docs.example");
    session.answer("and reach docs.example?", "always");

    session.finish().exits(0);
    Session::start(&world, &["run", "t", "m"]).finish().exits(0);
    assert!(model.requests().len() == 2 && model.requests().iter().all(|request| request.tools().len() == 3));
    assert!(world.read("home/config.yaml").contains("# A comment."));
    let beneath = world.write("work/clone/file", "");
    let audit = Outcome::of(world.command(&["audit", "t", "--json"]).current_dir(beneath.parent().unwrap()));
    assert_eq!(audit.json()["ceiling"]["write"], false);
}

#[test]
fn a_role_asks_on_the_terminal_and_what_was_typed_before_is_no_answer() {
    let typed = Arc::new(std::sync::Barrier::new(2));
    let has_typed = typed.clone();
    let model = Model::start(move |request| match request.turn() {
        0 => (has_typed.wait(), Reply::call("ask_user", serde_json::json!({ "question": "Which colour?" }))).1,
        _ => Reply::text(request.tool_results()[0]),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t, tools: ask_user}, {name: b, task: t, tools: [], needs: a, approval: true}]");
    let mut session = Session::start(&world, &["run", "t", "m"]);
    session.shows(&["a", "running", "thinking"]);
    writeln!(session.keyboard, "stray").unwrap();
    session.shows(&["a", "running", "0:01"]);
    typed.wait();

    session.answer("Your answer", "Blue.");
    session.answer("Let b start?", "no, not today");

    assert!(!String::from_utf8_lossy(&session.screen.lock().unwrap()).contains("stray"));
    session.finish().exits(1).prints("Blue.").prints("it was not approved: not today");
}

#[test]
fn an_approval_is_asked_for_with_the_roles_inputs_while_other_branches_go_on() {
    for (typed, code, status) in [("yes", 0, "completed"), ("n", 1, "cancelled"), ("", 3, "pending")] {
        let model = Model::echo();
        let world = World::with(&[&model]);
        world.team(
            " [{name: a, task: t}, {name: ship, task: t, needs: a, approval: true}, {name: b, task: t, needs: a}]",
        );
        let mut session = Session::start(&world, &["run", "t", "m", "--allow", "write", "--json"]);

        session.shows(&["output of a"]);
        wait_until("b is asked", || model.requests_of("b").len() == 1);
        assert!(model.requests_of("ship").is_empty());
        session.answer("Let ship start?", typed);

        assert_eq!(statuses(&session.finish().exits(code).json()), ["completed", status, "completed"]);
    }
}
