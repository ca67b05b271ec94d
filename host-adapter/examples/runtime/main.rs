//! Runs two roles at once, one with a confined shell and one with a tool of this program's own, and a third after them.
//!
//!     cargo run --example runtime -- ROUTE
//!
//! It uses the home and the providers of the `teamcell` command, and works in the current folder.

use std::{env, error::Error, path::Path, sync::Arc};

use serde_json::json;
use teamcell_runtime::{
    CancellationToken, Runtime, Shell, ToolCall, ToolProvider, Work,
    contract::{HostTool, RunStatus, TeamRef, Terms, View},
    host::{Ceiling, Detail, Note},
};

const TEAM: &str = "
name: Stocktaking
members:
  - { name: files, task: Count the files here with your shell., tools: [bash] }
  - { name: stock, task: Look up how many bolts are in stock., tools: [stock] }
  - { name: report, task: Report both numbers., tools: [], needs: [files, stock] }";

struct Warehouse;

impl ToolProvider for Warehouse {
    fn tools(&self) -> Vec<HostTool> {
        let parameters = Some(json!({ "type": "object", "properties": { "item": { "type": "string" } } }));
        let description = "Says how many of an item are in stock.".into();
        vec![HostTool { name: "stock".into(), description, parameters, ..HostTool::default() }]
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        if call.arguments.contains("bolt") { Ok("412".into()) } else { Err("We stock only bolts.".into()) }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    teamcell_runtime::supervise_if_asked();
    let runtime = Runtime::from_environment()?.with_tools(Warehouse);
    let scope = runtime.scope(Path::new("."), Ceiling { write: false, shell: Some(Shell::confined(60)?) })?;

    let team = TeamRef::File {
        file: "stocktaking".into(),
        key: "stocktaking".into(),
        text: TEAM.into(),
        schemas: Default::default(),
    };
    let terms = Terms { mission: "Take stock.".into(), model: env::args().nth(1), ..Terms::default() };
    let job = runtime.prepare(&scope, &Work::Team(team), terms)?.start()?;
    let mut run =
        job.drive(Arc::new(|note: &Note| eprintln!("{}", note.text.escape_debug())), &CancellationToken::new())?;

    let view: View = run.view_as(Detail::Limited)?;
    view.roles.iter().for_each(|role| println!("{}: {:?}", role.name, role.output));
    if view.status == RunStatus::Completed { Ok(()) } else { Err(view.reason.into()) }
}
