use teamcell_contract::{Call, Event, Request, Start};
use wasmtime::component::ResourceAny;

use crate::{
    Access, Context, Error, Failure, Grant, Instance, Plugin, Result, decode, draft, encode,
    wit::exports::teamcell::plugin::{cell as wit, cell::GuestConversation},
};

/// One role's conversation, in an instance of its own.
///
/// Report each [`next_event`](Self::next_event) to the [`Run`](crate::Run) and obey the [`Order`](crate::contract::Order) that comes back.
/// On `Send`, post the body from [`body`](Self::body), feed the reply to [`chunk`](Self::chunk), then
/// [`close`](Self::close). On `Call`, either [`call`](Self::call) or run the tool yourself and [`answer`](Self::answer).
pub struct Cell {
    instance: Instance,
    conversation: ResourceAny,
    grant: Grant,
    plugin: Plugin,
    tools: Vec<String>,
    /// The call that the last event announced.
    announced: Option<Call>,
}

impl Cell {
    /// Refuses a `start` that would offer the role a tool that `grant` does not have.
    pub fn begin(plugin: &Plugin, grant: &Grant, start: &Start) -> Result<Self> {
        if let Some(tool) = start.tools.iter().find(|tool| !grant.tools().contains(tool)) {
            return Err(Error::Grant(format!("role {:?} was not granted the tool {tool:?}", start.role)));
        }
        // Only `bash` is described by it, and a history can be long to copy.
        let described = grant
            .shell()
            .map(|_| decode(&encode(grant)).map(|granted| Start { granted, ..start.clone() }))
            .transpose()?;
        let (mounts, brief) = (Self::mounts(grant), encode(described.as_ref().unwrap_or(start)));
        let mut instance = plugin.instantiate(grant)?;
        let _turn = if start.attempt > 1 { draft::take_turn(grant)? } else { None };
        let conversation = instance.cell(|cell, cx| cell.conversation().call_open(cx, &mounts, &brief))?;
        Ok(Self {
            instance,
            conversation,
            grant: grant.clone(),
            plugin: plugin.clone(),
            tools: start.tools.clone(),
            announced: None,
        })
    }

    /// A grant's mounts, as a cell is promised them.
    pub fn mounts(grant: &Grant) -> Vec<wit::Mount> {
        let promise = |mount: &crate::Mount| wit::Mount {
            path: mount.path.clone(),
            real: mount.real.to_string_lossy().into(),
            writable: mount.access == Access::Write,
        };
        grant.mounts().iter().map(promise).collect()
    }

    /// The next event to report.
    pub fn next_event(&mut self) -> Result<Event> {
        let event = decode(&self.with(|guest, cx, own| guest.call_next(cx, own))?.map_err(Error::Problem)?)?;
        self.announced = if let Event::ToolStart(call) = &event { Some(call.clone()) } else { None };
        Ok(event)
    }

    /// The body to post.
    pub fn body(&mut self, request: &Request) -> Result<String> {
        self.with(|guest, cx, own| guest.call_request(cx, own, &encode(request)))?.map_err(Error::Problem)
    }

    /// Takes one server-sent event's data, and says whether the reply is over.
    pub fn chunk(&mut self, data: &str) -> Result<bool> {
        self.with(|guest, cx, own| guest.call_chunk(cx, own, data))
    }

    /// Ends the request, with the reason if the response did not simply end.
    pub fn close(&mut self, failure: Option<&Failure>) -> Result<()> {
        self.with(|guest, cx, own| guest.call_close(cx, own, failure))
    }

    /// Runs the announced tool call inside the cell. One that changes a file waits its turn, and leaves the file whole.
    pub fn call(&mut self) -> Result<()> {
        let Call { name, arguments, .. } = self.announced.take().unwrap_or_default();
        if name == "grep"
            && let Some(answer) = self.plugin.grep(&self.grant, &Self::mounts(&self.grant), &self.tools, arguments)?
        {
            return self.answer(Ok(answer));
        }
        let turn = if matches!(name.as_str(), "write" | "edit") { draft::take_turn(&self.grant)? } else { None };
        if turn.is_some()
            && let Some(draft) = self.with(|guest, cx, own| guest.call_draft(cx, own))?
            && let Err(error) = draft::dress(&self.grant, &draft)
        {
            return self.answer(Err(format!("The file was not changed, since it would have lost its mode: {error}.")));
        }
        self.with(|guest, cx, own| guest.call_call(cx, own))
    }

    /// Supplies the announced tool call's output, or its error.
    pub fn answer(&mut self, outcome: Result<String, String>) -> Result<()> {
        let outcome = wit::ToolResult { is_error: outcome.is_err(), content: outcome.unwrap_or_else(|error| error) };
        self.with(|guest, cx, own| guest.call_answer(cx, own, &outcome))
    }

    fn with<T>(
        &mut self,
        call: impl FnOnce(&GuestConversation, &mut Context, ResourceAny) -> wasmtime::Result<T>,
    ) -> Result<T> {
        self.instance.cell(|cell, cx| call(&cell.conversation(), cx, self.conversation).map(Ok))
    }
}
