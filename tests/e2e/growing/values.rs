//! `output`, `when`, `--input` and `--print`.

use std::io::Write;

use serde_json::json;

use super::{FINDER, RUN, finding, submit};
use crate::support::{Model, Outcome, Reply, World, statuses};

#[test]
fn a_values_faults_go_back_and_dependants_and_the_result_get_it_whole() {
    let long = "x".repeat(30_000);
    let value = json!({ "files": [long] });
    let given = value.clone();
    let (world, model) =
        finding(&[], "\n- {name: b, task: t, needs: finder}", move |request| match (request.role(), request.turn()) {
            ("finder", 0) => Some(Reply::text("I found some.")),
            ("finder", 1) => Some(submit(json!({ "files": [{}] }))),
            ("finder", _) => Some(submit(given.clone())),
            _ => None,
        });

    let result = world.json(0, &RUN);

    assert!(model.requests()[1].holds("submit_output was not called") && model.requests()[2].holds("/files/0"));
    assert!(model.requests_of("b")[0].holds(&long));
    assert_eq!((&result["roles"][0]["value"], &result["evidence"]), (&value, &json!(["output"])));
    assert_eq!(world.run(&["runs", "show", "last", "--print", "finder"]).json(), value);
    assert_eq!(world.run(&["resume", "last", "--print", "b"]).stdout, "work of b\n");
}

#[test]
fn a_third_bad_value_fails_the_role_and_nothing_is_printed_for_it() {
    let (world, model) = finding(&[], "", |_| Some(submit(json!({ "risky": true }))));

    let failed = world.run(&["run", "t", "m", "--print", "finder"]).exits(1).says("missing properties 'files'");

    assert_eq!((failed.stdout.as_str(), model.count()), ("", 3));
    world.run(&["run", "t", "m", "--print", "findr"]).exits(2).says("did you mean");
    assert_eq!(model.count(), 3);
}

#[test]
fn a_schema_comes_from_a_regular_file_beneath_the_teams_folder_and_fetches_nothing() {
    let model = Model::start(|_| submit(json!({ "n": 1 })));
    let world = World::with(&[&model]);
    let schema = "\u{FEFF}{\"type\": \"object\",\r\n\"required\": [\"n\"]}";
    let team = |output: &str| format!("name: T\nmembers: [{{name: a, task: t, output: {output}}}]");
    for (folder, name) in [("home/teams", "t"), ("work/.teamcell/teams", "own"), ("work/teams", "teams/file.yaml")] {
        let file = format!("{folder}/{}", if name.contains('/') { "file.yaml".into() } else { format!("{name}.yaml") });
        let check = |output: &str| (world.write(&file, team(output)), world.run(&["team", "check", name]).exits(2)).1;
        world.write(&format!("{folder}/schemas/n.json"), schema);
        world.write(&file, team("schemas/n.json"));
        assert_eq!(world.json(0, &["run", name, "m"])["roles"][0]["value"]["n"], 1);

        world.write("outside.json", schema);
        #[cfg(unix)]
        std::os::unix::fs::symlink(world.path("outside.json"), world.path(folder).join("schemas/link.json")).unwrap();
        check("schemas/link.json");
        check("../../outside.json").says("not beneath");
        check("{type: object, $ref: '../n.json'}");
        check(&format!("{{type: object, $ref: '{}/n.json'}}", model.url)).says("fetches nothing");
        check("{type: object, required: 3}").says("/required");
        check("{type: array}").says("type: object");
    }
    assert_eq!(model.count(), 3);
}

#[test]
fn check_finds_a_path_that_the_schema_cannot_have() {
    let world = World::new();
    for (keys, said) in [
        ("forEach: finder.file", "did you mean `files`"),
        ("forEach: finder.risky", "no list"),
        ("when: finder.risky.very", "no object"),
        ("when: findr.risky", "not a role"),
        ("when: other.risky", "has no `output`"),
        ("forEach: finder.files, prompt: '{{item.path}}'", "{{item.path}}"),
        ("when: ", "must name a value"),
    ] {
        world
            .team(&format!("{FINDER}\n- {{name: other}}\n- {{name: b, {keys} }}"))
            .run(&["team", "check", "t"])
            .exits(2)
            .says(said);
    }
}

#[test]
fn when_skips_a_role_and_what_needs_only_that_and_is_no_evidence() {
    let members = "
- {name: gate, task: t, when: finder.risky, verdict: true}
- {name: after, task: t, needs: gate}
- {name: last, task: t, needs: [gate, finder], needsAll: true}
- {name: other, task: t, when: finder.files}";
    let (world, model) = finding(&["a"], members, |_| None);

    let result = world.json(0, &RUN);

    assert_eq!(statuses(&result), ["completed", "skipped", "skipped", "completed", "completed"]);
    assert_eq!(result["evidence"], json!(["output"]));
    assert!(model.requests_of("last")[0].holds("skipped, since finder.risky is false"));
}

fn piped(world: &World, args: &[&str], text: &str) -> Outcome {
    let mut child = world.command(args).stdin(std::process::Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_diff_is_piped_to_review_which_gates_on_it() {
    let model = Model::start(|request| Reply::verdict(if request.holds("+bug") { "revise" } else { "pass" }, "Seen."));
    let world = World::with(&[&model]);
    let review = ["run", "review", "Review this change.", "--input", "-", "--print", "reviewer"];

    assert_eq!(piped(&world, &review, "+fix\n").exits(0).stdout, "Seen.\n");
    piped(&world, &review, "+bug\n").exits(1).prints("Seen.");
    piped(&world, &review, "").exits(2).says("standard input: it is empty");
}

#[test]
fn the_mission_and_inputs_are_read_as_people_save_them_and_only_when_asked() {
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]").write("work/notes.txt", "\u{FEFF}one\r\n{{mission}}\r\n");
    world.write("work/utf16.txt", b"\xff\xfea\0");
    world.write("work/half.txt", "x".repeat(600_000));

    piped(&world, &["run", "t", "-", "--input", "notes.txt"], "From a pipe.\n").exits(0);

    assert!(
        model.requests()[0]
            .prompt()
            .starts_with("# Mission\n\nFrom a pipe.\n\n# Attached: notes.txt\n\n```\none\n{{mission}}\n```")
    );
    for (inputs, said) in
        [("utf16.txt", "UTF-8"), ("gone.txt", "gone.txt"), ("half.txt half.txt", "1 MiB"), ("- -", "only once")]
    {
        let flags = inputs.split(' ').flat_map(|name| ["--input", name]);
        world.run(&RUN.into_iter().chain(flags).collect::<Vec<_>>()).exits(2).says(said);
    }
    let mut open = world.command(&RUN).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let _held = open.stdin.take();
    assert!(open.wait().unwrap().success());
}
