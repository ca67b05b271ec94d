//! The tools by which an agent runs and edits teams. They need the store, so they run outside any cell.

mod calls;
mod live;

use std::sync::Arc;

use teamcell_contract::{Answer, Caller, Can, HostTool, Terms, Who};
use teamcell_host::{Note, decode, encode};
use tokio_util::sync::CancellationToken;

use self::{calls::Call, live::LiveRuns};
use crate::{Result, Runtime, Scope, ToolCall, ToolProvider, Watcher, error::failed};

/// The agents' tools, for an agent of the embedder's own. No run that they start reaches beyond the scope.
#[derive(Clone)]
pub struct AgentTools {
    runtime: Runtime,
    scope: Scope,
    runs: Arc<LiveRuns>,
}

impl AgentTools {
    /// The store's `tools.catalog` says which of them a caller gets.
    pub fn new(runtime: &Runtime, scope: &Scope) -> Self {
        Self { runtime: runtime.clone(), scope: scope.clone(), runs: Arc::default() }
    }

    /// Blocks until the call has its `Result`, or must `Ask` a person. Then call again with their answer as the caller's
    /// `approved`. Its `terms` are filled in as for [`Runtime::prepare`].
    pub fn call(
        &self,
        caller: Caller,
        name: &str,
        arguments: &str,
        watcher: Arc<dyn Watcher>,
        cancel: &CancellationToken,
    ) -> Result<Answer> {
        Call { tools: self, watcher: &watcher, cancel, parent: None, id: "" }.perform(caller, name, arguments)
    }

    /// Cancels the runs that calls have left going, and waits until each has recorded its end.
    pub fn stop(&self) {
        self.runs.stop();
    }
}

/// Provides them to the roles that list them.
pub struct ForRoles;

impl ToolProvider for ForRoles {
    /// The component describes these itself.
    fn tools(&self) -> Vec<HostTool> {
        Vec::new()
    }

    fn runs(&self, call: &ToolCall) -> bool {
        call.start.extra_tools.iter().any(|tool| tool.name == call.name)
    }

    fn call(&self, call: &ToolCall) -> Result<String, String> {
        for_role(call).map_err(|error| error.to_string())
    }
}

fn for_role(call: &ToolCall) -> Result<String> {
    let ToolCall { name, spec, start, parent, id, cancel, .. } = *call;
    let (role, outer) = (start.role.clone(), call.watcher.clone());
    let nested =
        move |note: &Note| outer.note(&Note { warning: note.warning, text: format!("{role} > {}", note.text) });
    let (tools, watcher) = (AgentTools::new(call.runtime, call.scope), Arc::new(nested) as Arc<dyn Watcher>);
    let own = Call { tools: &tools, watcher: &watcher, cancel, parent: Some(parent), id };
    let answer = match call.begun {
        Some(delegation) => own.rejoin(delegation, parent)?,
        None => {
            let (model, limits) = (call.route.map(ToString::to_string), decode(&encode(&spec.limits))?);
            let terms = Terms { model, limits, budget: parent.outline()?.budget_left, ..Terms::default() };
            let who = Who::Role { spec: spec.clone().into(), name: start.role.clone() };
            own.perform(Caller { who, can: vec![Can::Run], terms, ..Caller::default() }, name, call.arguments)?
        }
    };
    match answer {
        Answer::Result { content, .. } => Ok(content),
        _ => Err(failed(format!("{name} needs a person's approval, and a role cannot ask for it"))),
    }
}
