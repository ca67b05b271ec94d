//! Hosts and variables: what a shell gets by grant, and how a person learns of a refusal.

use serde_json::json;

use super::{ALL, bash, fails, has, mechanisms::under_each, results, run, solo, web::site};
use crate::support::{Model, Outcome, Reply, World};

#[test]
fn a_shell_reaches_the_granted_hosts_and_no_others() {
    under_each(|_| {
        let (world, granted, other) = (solo(""), site(), site());
        let by_name = granted.replace("127.0.0.1", "localhost");
        let proxied = |options: &str, host: &str| bash(format!("curl -fsS --noproxy '' {options} http://{host}/plain"));
        let calls = [
            bash(format!("curl -fsS http://{granted}/plain")),
            proxied("", &granted),
            proxied("--proxytunnel", &granted),
            proxied("", &by_name),
            proxied("", &other),
            proxied("--proxytunnel", &other),
            bash(format!("curl -fsS --noproxy '*' http://{other}/plain")),
        ];
        let flags = ["--allow", "write,shell", "--allow-host", &granted, "--allow-host", &by_name];

        let [direct, relayed, tunnelled, named, refused @ ..] = results(&world, &mut run(&world, &flags), calls);

        assert_eq!([direct, relayed, tunnelled, named], ["plain words"; 4]);
        refused.iter().for_each(|result| fails(result));
        world.run(&["runs", "show", "last"]).prints(&format!("--allow-host {other} allows it"));
        world.run(&[&["audit", "t", "--verify"], &flags[..]].concat()).exits(0).prints(&granted);
    });
}

#[test]
fn a_variable_is_passed_by_name_and_a_providers_key_never_is() {
    let world = solo("");
    let mut command = run(&world, &[&ALL[..], &["--allow-env", "STAGE"]].concat());

    let [seen] = results(&world, command.env("STAGE", "blue").env("OTHER", "red"), [bash("echo $STAGE,$OTHER")]);

    assert_eq!(seen, "blue,\n");
    assert_eq!(world.journal()[0]["manifest"]["roles"][0]["env"], json!(["STAGE"]));
    assert!(!world.journal()[0].to_string().contains("blue"));
    for name in ["OPENAI_API_KEY", "STAGE=blue"] {
        Outcome::of(&mut run(&world, &["--allow", "shell", "--allow-env", name])).exits(2);
    }
}

#[test]
fn bash_is_described_from_its_grant() {
    let described = |flags: &[&str]| {
        let model = Model::echo();
        World::with(&[&model])
            .team(" [{name: a, task: t, tools: bash}]")
            .run(&[&["run", "t", "m"], flags].concat())
            .exits(0);
        model.requests()[0].body["tools"].to_string()
    };

    has(&described(&ALL), "It reaches no other machine");
    has(&described(&["--allow", "shell,network"]), "It can use the network");
    has(&described(&["--allow", "shell", "--allow-host", "*.docs.example"]), "no others: *.docs.example");
}

#[test]
fn resume_takes_the_flag_that_a_refusal_names() {
    let host = site();
    let model = Model::echo();
    let world = World::with(&[&model]);
    world.team(&format!(" [{{name: a, task: t, check: \"curl -fsS --noproxy '' http://{host}/plain\"}}]"));

    let flags = ["run", "t", "m", "--allow", "shell", "--allow-host", "docs.example"];
    world.run(&flags).exits(1).says(&format!("teamcell resume {} --allow-host {host}", world.run_id()));

    assert_eq!(world.json(0, &["resume", "last", "--allow-host", &host])["status"], "completed");
}

#[test]
fn resume_gives_a_role_the_tools_that_were_withheld() {
    let model = Model::start(|request| match (request.tools().contains(&"bash"), request.tool_results().len()) {
        (false, _) => Reply::error(400, "bad", "No."),
        (true, 0) => Reply::call("bash", json!({ "command": "touch made" })),
        _ => Reply::text("done"),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}]").run(&["run", "t", "m"]).exits(1);

    world.run(&["resume", "last", "--allow", "write,shell"]).exits(0);

    assert!(world.path("work/made").exists());
}

#[test]
fn against_catches_each_new_grant() {
    let world = World::with(&[&Model::echo()]);
    world.team(" [{name: a, task: t}]");
    world.write("before.json", world.json(0, &["audit", "t", "--allow", "shell"]).to_string());
    let against = |flags: &[&str]| {
        world.run(&[&["audit", "t", "--against", "../before.json", "--allow", "shell"], flags].concat())
    };

    against(&[]).exits(0);
    against(&["--allow", "toolchains"]).exits(1).prints("toolchains");
    against(&["--allow-host", "docs.example"]).exits(1).prints("can now reach docs.example");
    against(&["--allow-env", "STAGE"]).exits(1).prints("now gets the variable STAGE");
}
