//! Tools that run in the host, outside a role's cell.

use std::sync::Arc;

use teamcell_contract::{Delegation, Event, HostTool, Route, Spec, Start, View};
use teamcell_host::Grant;

use tokio_util::sync::CancellationToken;

use crate::{Result, Runtime, Scope, Watcher, hint::Hint, temporary::Temporary};

/// Runs some of the roles' tools. No sandbox holds it, and the manifest says so.
pub trait ToolProvider: Send + Sync {
    /// The tools that it adds, each with a `description` and `parameters`. A role gets those that its policy admits.
    fn tools(&self) -> Vec<HostTool>;

    /// Whether this call is its own. It is asked only about tools that the role was granted.
    fn runs(&self, call: &ToolCall) -> bool {
        self.tools().iter().any(|tool| tool.name == call.name)
    }

    /// Blocks until the call has ended. Both the result and the error are text for the model. Calls of different roles
    /// come at once, and one that a kill interrupted is not made again.
    fn call(&self, call: &ToolCall) -> Result<String, String>;
}

/// One call of a tool by a role.
pub struct ToolCall<'a> {
    /// The tool's.
    pub name: &'a str,
    /// What the model wrote, which may not fit the tool's parameters.
    pub arguments: &'a str,
    /// The attempt that makes the call.
    pub start: &'a Start,
    /// What that role can reach.
    pub grant: &'a Grant,
    /// Cancelled when the result is no longer wanted.
    pub cancel: &'a CancellationToken,
    pub(crate) id: &'a str,
    /// Of the role's last request, which a subagent inherits.
    pub(crate) route: Option<&'a Route>,
    /// The run that this call had started when an earlier attempt was stopped.
    pub(crate) begun: Option<&'a Delegation>,
    pub(crate) temporary: &'a Temporary,
    pub(crate) runtime: &'a Runtime,
    pub(crate) scope: &'a Scope,
    pub(crate) spec: &'a Spec,
    pub(crate) watcher: &'a Arc<dyn Watcher>,
    pub(crate) parent: &'a dyn Parent,
    /// Takes what the sandbox refused.
    pub(crate) tell: &'a dyn Fn(Hint),
}

/// A role, as a run that its tool call started sees it. That run spends the role's budget, and pauses the role with it.
pub trait Parent: Sync {
    fn report(&self, event: &Event) -> Result<()>;

    /// Of the role's own run.
    fn outline(&self) -> Result<View>;

    /// Why the role's run, or one above that, can pay for no further request.
    fn budget_spent(&self) -> Result<Option<String>>;

    /// Takes the view of the run that it started, as that stands.
    fn charge(&self, view: &View) -> Result<()> {
        self.report(&Event::Delegated {
            run: view.run.clone(),
            usage: view.usage,
            cost: view.cost,
            cost_is_partial: view.cost_is_partial,
        })
    }
}
