//! One running MCP server.

use std::{
    collections::BTreeMap,
    env,
    process::Stdio,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use rmcp::{
    RoleClient,
    model::{CallToolRequestParams, CallToolResult, ProtocolVersion, Tool},
    service::{ClientLifecycleMode, ClientServiceExt, RunningService},
    transport::{StreamableHttpClientTransport, streamable_http_client::StreamableHttpClientTransportConfig},
};
use teamcell_host::RealPath;
use teamcell_host::Workspace;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    process::Child,
    time::timeout,
};

use crate::{
    config::{Launch, Transport},
    files::expand_home,
    http,
    platform::{self, Task},
};

/// A server gets these, and those of its entry. No key is among them. The last three are for a Windows program under WSL.
const PASSED: &str = "HOME USER LOGNAME LANG LC_ALL TZ TMPDIR XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR \
    SSL_CERT_FILE NODE_EXTRA_CA_CERTS HTTP_PROXY HTTPS_PROXY NO_PROXY http_proxy https_proxy no_proxy TEMP TMP \
    USERPROFILE APPDATA LOCALAPPDATA";
/// How much of the end of its standard error is kept, to say why it failed.
const SAID_BYTES: usize = 600;
const SHORTEST_SECRET: usize = 8;
const STOP_LIMIT: Duration = Duration::from_secs(5);

pub struct Connection {
    client: RunningService<RoleClient, ()>,
    process: Option<Process>,
    secrets: Vec<String>,
}

struct Process {
    supervisor: Child,
    said: Arc<Mutex<Vec<u8>>>,
    _folder: tempfile::TempDir,
}

impl Connection {
    pub async fn open(
        Launch { transport, values, secrets }: Launch,
        workspace: &Workspace,
        patience: Duration,
    ) -> Result<Self, String> {
        let mode =
            ClientLifecycleMode::Auto { preferred_versions: vec![ProtocolVersion::V_2026_07_28], legacy_version: None };
        let mut process = None;
        let connect = async {
            Ok::<_, anyhow::Error>(match transport {
                Transport::Command(command) => {
                    let (task, started) = start(command, values, workspace)?;
                    let supervisor = &mut process.insert(started).supervisor;
                    let (output, mut input) =
                        supervisor.stdout.take().zip(supervisor.stdin.take()).context("it has no pipes")?;
                    input.write_all((serde_json::to_string(&task)? + "\n").as_bytes()).await?;
                    ().serve_with_lifecycle((output, input), mode).await?
                }
                Transport::Http(url) => {
                    let headers = values.iter().map(|(name, value)| Some((name.parse().ok()?, value.parse().ok()?)));
                    let headers = headers.collect::<Option<_>>().context("a header has a character that none can")?;
                    let is_local =
                        matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")) && url.scheme() == "http";
                    let client =
                        if is_local { http::builder(false).no_proxy() } else { http::builder(true) }.build()?;
                    let config = StreamableHttpClientTransportConfig::with_uri(url.as_str()).custom_headers(headers);
                    ().serve_with_lifecycle(StreamableHttpClientTransport::with_client(client, config), mode).await?
                }
            })
        };
        match timeout(patience, connect)
            .await
            .unwrap_or_else(|_| Err(anyhow!("it did not answer in {} s", patience.as_secs())))
        {
            Ok(client) => Ok(Self { client, process, secrets }),
            Err(error) => {
                let said = if let Some(mut process) = process { process.end().await } else { String::new() };
                Err(blank(&secrets, format!("{error}{said}")))
            }
        }
    }

    pub fn is_alive(&self) -> bool {
        !self.client.is_transport_closed()
    }

    pub async fn tools(&self) -> Result<Vec<Tool>, String> {
        self.client.list_all_tools().await.map_err(|error| self.explain(error))
    }

    /// Dropping the future tells the server to cancel.
    pub async fn call(&self, request: CallToolRequestParams) -> Result<CallToolResult, String> {
        self.client.call_tool(request).await.map_err(|error| self.explain(error))
    }

    pub fn blank(&self, text: String) -> String {
        blank(&self.secrets, text)
    }

    fn explain(&self, error: rmcp::ServiceError) -> String {
        let said = self.process.as_ref().filter(|_| !self.is_alive()).map(Process::said).unwrap_or_default();
        self.blank(format!("{error}{said}"))
    }

    pub async fn close(self) {
        let _ = timeout(STOP_LIMIT, self.client.cancel()).await;
        if let Some(mut process) = self.process {
            process.end().await;
        }
    }
}

impl Process {
    /// Waits for the supervisor, whose input has closed.
    async fn end(&mut self) -> String {
        let _ = timeout(STOP_LIMIT, self.supervisor.wait()).await;
        tokio::task::yield_now().await;
        self.said()
    }

    fn said(&self) -> String {
        let said = self.said.lock().unwrap_or_else(PoisonError::into_inner);
        let said = String::from_utf8_lossy(&said);
        if said.trim().is_empty() { String::new() } else { format!("; it last said: {}", said.trim()) }
    }
}

/// It starts in an empty folder and finds no program in the workspace, where a role could have put one.
fn start(mut command: Vec<String>, values: BTreeMap<String, String>, workspace: &Workspace) -> Result<(Task, Process)> {
    let program = workspace.outside_program(&expand_home(&command[0]).to_string_lossy());
    command[0] = program
        .with_context(|| format!("there is no program {:?} outside the workspace", command[0]))?
        .display()
        .to_string();
    let is_outside = |folder: &std::path::PathBuf| {
        folder.is_absolute() && folder.real_path().is_ok_and(|it| !it.starts_with(workspace.path()))
    };
    let path = env::join_paths(env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter(is_outside))?;
    let passed = [PASSED, platform::USER_VARIABLES].into_iter().flat_map(str::split_whitespace);
    let passed = passed.filter_map(|name| Some((name.into(), env::var(name).ok()?)));
    let environment = passed.chain([("PATH".into(), path.to_string_lossy().into())]).chain(values).collect();

    let (_folder, mut supervisor) =
        (platform::private_temporary()?, tokio::process::Command::from(platform::supervisor()?));
    let mut supervisor = supervisor.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (said, mut errors) = (Arc::<Mutex<Vec<u8>>>::default(), supervisor.stderr.take().context("it has no pipes")?);
    let kept = said.clone();
    tokio::spawn(async move {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = errors.read(&mut buffer).await {
            let mut said = kept.lock().unwrap_or_else(PoisonError::into_inner);
            said.extend(&buffer[..count]);
            // By whole lines, so that no part of a secret is left at the cut.
            while said.len() > SAID_BYTES {
                let line = said.iter().position(|byte| *byte == b'\n').map_or(said.len(), |end| end + 1);
                said.drain(..line);
            }
        }
    });
    Ok((
        Task { command, cwd: _folder.path().into(), environment, reach: None, serves: true },
        Process { supervisor, said, _folder },
    ))
}

fn blank(secrets: &[String], text: String) -> String {
    secrets
        .iter()
        .filter(|secret| secret.len() >= SHORTEST_SECRET)
        .fold(text, |text, secret| text.replace(secret, "[redacted]"))
}
