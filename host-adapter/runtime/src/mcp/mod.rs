//! The tools of the MCP servers that an operator allows.

mod connection;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak},
};

use futures_util::future::join_all;
use rmcp::model::{CallToolRequestParams, CallToolResult, Tool};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use teamcell_contract::{HostTool, Server};
use teamcell_host::Workspace;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::connection::Connection;
use crate::{
    Result,
    config::ServerEntry,
    invalid,
    reactor::{reactor, wait},
};

/// The most that providers take of a tool's name.
const MAX_NAME_BYTES: usize = 64;
const MAX_DESCRIPTION_CHARS: usize = 2000;
const MAX_RESULT_CHARS: usize = 50_000;

/// One scope's servers. They run only while something holds their [`Running`].
pub struct Servers {
    entries: BTreeMap<String, ServerEntry>,
    workspace: Workspace,
    /// By the names that roles know them by, each with its server. They are listed once.
    tools: OnceLock<BTreeMap<String, (String, Tool)>>,
    running: Mutex<Weak<Running>>,
}

/// A server starts when it is first needed, and again after it has died. All stop when this is dropped.
pub struct Running(BTreeMap<String, tokio::sync::Mutex<Option<Arc<Connection>>>>);

impl Drop for Running {
    fn drop(&mut self) {
        let open: Vec<Connection> =
            self.0.values_mut().filter_map(|slot| Arc::into_inner(slot.get_mut().take()?)).collect();
        if !open.is_empty() {
            reactor().block_on(join_all(open.into_iter().map(Connection::close)));
        }
    }
}

impl Servers {
    pub fn new(entries: BTreeMap<String, ServerEntry>, workspace: &Workspace) -> Self {
        Self { entries, workspace: workspace.clone(), tools: OnceLock::new(), running: Mutex::default() }
    }

    /// Keeps the servers from stopping. The first call starts them, and lists their tools.
    pub fn hold(&self) -> Result<Arc<Running>> {
        let mut shared = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        let slots = || self.entries.keys().map(|name| (name.clone(), Default::default())).collect();
        let running = shared.upgrade().unwrap_or_else(|| Arc::new(Running(slots())));
        *shared = Arc::downgrade(&running);
        if self.tools.get().is_none() && !self.entries.is_empty() {
            let list = async |name: &String| {
                let connection = self.connect(&running, name).await?;
                timeout(self.entries[name].timeout(), connection.tools())
                    .await
                    .map_err(|_| "it does not list its tools")?
            };
            let mut tools = BTreeMap::new();
            for (server, listed) in self.entries.keys().zip(reactor().block_on(join_all(self.entries.keys().map(list))))
            {
                let listed = listed.map_err(|why: String| {
                    invalid("mcp-server", format!("the MCP server {server} cannot be used: {why}"))
                })?;
                tools.extend(listed.into_iter().map(|tool| (tool_name(server, &tool.name), (server.clone(), tool))));
            }
            self.tools.get_or_init(|| tools);
        }
        Ok(running)
    }

    pub fn answers(&self, name: &str) -> bool {
        let Some((entry, running)) = self.entries.get(name).zip(self.hold().ok()) else { return false };
        let ask = async { timeout(entry.timeout(), async { self.connect(&running, name).await?.tools().await }).await };
        matches!(reactor().block_on(ask), Ok(Ok(_)))
    }

    /// Those to which any of these tools belongs.
    pub fn behind(&self, tools: &[String]) -> Vec<Server> {
        let is_used = |name: &String| {
            tools.iter().filter_map(|tool| self.tools.get()?.get(tool)).any(|(server, _)| server == name)
        };
        let used = self.entries.iter().filter(|(name, _)| is_used(name));
        used.map(|(name, entry)| Server { name: name.clone(), at: entry.describe() }).collect()
    }

    async fn connect(&self, running: &Running, name: &str) -> Result<Arc<Connection>, String> {
        let (mut slot, entry) = (running.0[name].lock().await, &self.entries[name]);
        match slot.clone().filter(|connection| connection.is_alive()) {
            Some(connection) => Ok(connection),
            None => Ok(slot
                .insert(Connection::open(entry.launch()?, &self.workspace, entry.timeout()).await?.into())
                .clone()),
        }
    }

    pub fn describe(&self) -> Vec<HostTool> {
        let describe = |(name, (_, tool)): (&String, &(String, Tool))| {
            let mut parameters = json!(tool.input_schema);
            // Some providers refuse an object that has none.
            parameters["properties"] = parameters.get("properties").cloned().unwrap_or(json!({}));
            let description =
                tool.description.as_deref().unwrap_or(&tool.name).chars().take(MAX_DESCRIPTION_CHARS).collect();
            HostTool { name: name.clone(), description, parameters: Some(parameters), ..HostTool::default() }
        };
        self.tools.get().into_iter().flatten().map(describe).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.tools.get().is_some_and(|tools| tools.contains_key(name))
    }

    pub fn perform(&self, name: &str, arguments: &str, cancel: &CancellationToken) -> Result<String, String> {
        let (server, tool) = self.tools.get().and_then(|tools| tools.get(name)).ok_or("There is no such tool.")?;
        let arguments = serde_json::from_str(if arguments.trim().is_empty() { "{}" } else { arguments });
        let arguments = arguments.map_err(|error| format!("Invalid arguments: {error}. Send one JSON object."))?;
        let (running, limit) = (self.hold().map_err(|error| error.to_string())?, self.entries[server].timeout());
        let work = async {
            let connection = self.connect(&running, server).await?;
            let result = timeout(
                limit,
                connection.call(CallToolRequestParams::new(tool.name.clone()).with_arguments(arguments)),
            )
            .await;
            let result =
                result.map_err(|_| format!("it gave no answer in {} s, and was told to cancel", limit.as_secs()))??;
            Ok::<_, String>((connection.blank(text_of(&result)), result.is_error == Some(true)))
        };
        let ended = wait(cancel, work).ok_or("Cancelled.")?;
        let (mut text, is_error) = ended
            .map_err(|why| format!("The call to the MCP server {server} failed, and may have taken effect: {why}"))?;
        if let Some((end, _)) = text.char_indices().nth(MAX_RESULT_CHARS) {
            text.replace_range(end.., "\n[The rest is cut off. Ask for less.]");
        }
        if is_error { Err(text) } else { Ok(text) }
    }
}

/// A name that had to change gets a digest of the original, so that no two become one.
fn tool_name(server: &str, tool: &str) -> String {
    let whole = format!("mcp__{server}__{tool}");
    let plain: String = whole.chars().map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).collect();
    if plain == whole && whole.len() <= MAX_NAME_BYTES {
        return whole;
    }
    format!("{plain:.0$}_{1:.6x}", MAX_NAME_BYTES - 7, Sha256::digest(tool))
}

fn text_of(result: &CallToolResult) -> String {
    let text = |block: Value| {
        let own = [&block["text"], &block["resource"]["text"], &block["uri"]].into_iter().find_map(Value::as_str);
        own.map_or_else(|| format!("[A part of the type {} is left out.]", block["type"]), Into::into)
    };
    let parts: Vec<String> = result.content.iter().map(|block| text(json!(block))).collect();
    let structured = || result.structured_content.as_ref().map_or("[No output.]".into(), Value::to_string);
    if parts.is_empty() { structured() } else { parts.join("\n") }
}
