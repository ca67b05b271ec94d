//! Teams that take their shape from the work, and that a person talks to.

mod fans;
mod talk;
mod values;

use serde_json::{Value, json};

use crate::support::{Model, Reply, Request, World};

const RUN: [&str; 3] = ["run", "t", "m"];
const FINDER: &str = "
- name: finder
  task: t
  output:
    type: object
    required: [files]
    properties: {files: {type: array, items: {type: string}}, risky: {type: boolean}}";

fn submit(value: Value) -> Reply {
    Reply::call("submit_output", value)
}

/// A team of `finder`, which finds `files`, and these members, which answer by `script` or else with their names.
fn finding(
    files: &[&str],
    members: &str,
    script: impl Fn(&Request) -> Option<Reply> + Send + Sync + 'static,
) -> (World, Model) {
    let found = json!({ "files": files, "risky": false });
    let model = Model::start(move |request| {
        script(request).unwrap_or_else(|| match request.role() {
            "finder" => submit(found.clone()),
            role => Reply::text(&format!("work of {role}")),
        })
    });
    let world = World::with(&[&model]);
    world.team(&format!("{FINDER}{members}"));
    (world, model)
}

fn sorted(mut roles: Vec<String>) -> String {
    roles.sort();
    roles.join(" ")
}
