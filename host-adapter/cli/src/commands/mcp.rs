//! `teamcell mcp`

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ClientResult, ContentBlock, ElicitRequest,
        ElicitRequestParams, ElicitationSchema, Implementation, InputRequest, InputRequiredResult, ListToolsResult,
        PaginatedRequestParams, ProgressNotificationParam, ServerCapabilities, ServerConfig, ServerRequest, Tool,
    },
    service::{RequestContext, ServerInitializeError, serve_server_with_ct},
};
use serde_json::{Map, Value, json};
use teamcell_contract::{Answer, Caller, Can, Question, Terms, Who};
use teamcell_host::{Note, encode};
use teamcell_runtime::{AgentTools, Watcher, reactor};
use tokio::sync::mpsc;

use crate::{app::App, exit::Exit, output, terminal, terms::TermsFlags};

const INSTRUCTIONS: &str = "Runs teams of agents in the operator's workspace. get_team_preset lists the stored teams, \
    `team` runs one, and `delegate` gives a task to one named subagent. A run can take many minutes: if your calls \
    time out, set run_in_background and wait with team_run_get.";
/// Clients may give up on a call that reports nothing for long, and one model request can take minutes.
const HEARTBEAT: Duration = Duration::from_secs(10);

const APPROVAL: &str = "approval";
const REPLIES: &str = "replies";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    terms: TermsFlags,
}

#[derive(Clone)]
struct Server {
    agents: AgentTools,
    caller: Caller,
    tools: Vec<Tool>,
}

pub fn run(app: &App, Args { terms }: &Args) -> Result<Exit> {
    let mut store = app.store()?;
    let agents = AgentTools::new(app, &terms.ceiling.scope(app, &terms.workspace)?);
    let caller = Caller {
        who: Who::Lead { conversation: "mcp".into() },
        can: vec![Can::Run, Can::Background],
        terms: Terms { settings: app.config()?.settings, ..terms.terms("") },
        // MCP does not say who began a turn. Whatever needs a person's turn needs their approval too.
        human_turn: true,
        ..Caller::default()
    };
    let catalog = store.tools(|tools, cx| tools.call_catalog(cx, &encode(&caller)))?.into_iter();
    let tools = catalog.map(|tool| {
        let hints = store.tools(|tools, cx| tools.call_annotations(cx, &tool.name).map(Ok))?;
        let schema: Map<_, _> = serde_json::from_str(&tool.parameters)?;
        Ok(Tool::new(tool.name, tool.description, schema).with_annotations(serde_json::from_str(&hints)?))
    });
    let server = Server { agents: agents.clone(), tools: tools.collect::<Result<_>>()?, caller };
    let interrupted = terminal::interruption()?;
    let served = reactor().block_on(async {
        match serve_server_with_ct(server, rmcp::transport::stdio(), interrupted.child_token()).await {
            Ok(service) => Ok(service.waiting().await.map(drop)?),
            Err(ServerInitializeError::ConnectionClosed(_) | ServerInitializeError::Cancelled) => Ok(()),
            Err(error) => Err(error).context("the client did not begin an MCP session"),
        }
    });
    agents.stop();
    served.map(|()| if interrupted.is_cancelled() { Exit::Interrupted } else { Exit::Done })
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("teamcell", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools.clone()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if !self.tools.iter().any(|tool| tool.name == request.name) {
            return Err(ErrorData::invalid_params(format!("there is no tool {:?}", request.name), None));
        }
        let mut caller = self.caller.clone();
        let elicitation = context.client_capabilities().and_then(|capabilities| capabilities.elicitation);
        // A client that names no mode takes forms.
        if elicitation.is_some_and(|modes| modes.form.is_some() || modes.url.is_none()) {
            caller.can.extend([Can::Ask, Can::Prompt]);
        }
        request.input_responses.iter().flatten().for_each(|(key, response)| learn(&mut caller, key, response));
        loop {
            let result = match self.perform(caller.clone(), &request, &context).await {
                Ok(Answer::Result { content, mut value }) => {
                    // Some clients show their model only the structured part, so it must say no less than the text.
                    if value.is_object() && !serde_json::from_str::<Value>(&content).is_ok_and(|text| text == value) {
                        value["text"] = content.as_str().into();
                    }
                    let mut result = CallToolResult::success(vec![ContentBlock::text(content)]);
                    result.structured_content = Some(value).filter(Value::is_object);
                    result
                }
                Ok(answer @ (Answer::Ask { .. } | Answer::Prompt { .. })) => {
                    let (key, form) = elicit(answer);
                    // Since the handshake went from the protocol, a server asks by answering, and the client calls again.
                    if context.protocol_version().is_some_and(|version| !version.has_initialize()) {
                        let requests = [(key.into(), InputRequest::Elicitation(form))].into();
                        return Ok(CallToolResponse::InputRequired(InputRequiredResult::from_input_requests(requests)));
                    }
                    let asked =
                        context.ct.run_until_cancelled(context.peer.send_request(ServerRequest::ElicitRequest(form)));
                    let response = match asked.await {
                        Some(Ok(ClientResult::ElicitResult(answer))) => json!(answer),
                        _ => Value::Null,
                    };
                    learn(&mut caller, key, &response);
                    continue;
                }
                Ok(_) => CallToolResult::error(vec![ContentBlock::text("the call has no result")]),
                Err(error) => CallToolResult::error(vec![ContentBlock::text(format!("{error:#}"))]),
            };
            return Ok(CallToolResponse::Complete(result));
        }
    }
}

/// A form, and its name among a result's requests for input. It has one box for an approval, or a field for each question.
fn elicit(answer: Answer) -> (&'static str, ElicitRequest) {
    let field = |it: &Question| (it.role.clone(), json!({ "type": "string", "title": it.role }));
    let (key, message, properties): (_, _, Map<_, _>) = match answer {
        Answer::Prompt { questions } => {
            let asked: Vec<String> = questions.iter().map(|it| format!("{} asks: {}", it.role, it.question)).collect();
            (REPLIES, asked.join("\n\n"), questions.iter().map(field).collect())
        }
        Answer::Ask { question } => {
            (APPROVAL, question, Map::from_iter([(APPROVAL.into(), json!({ "type": "boolean", "title": "Approve" }))]))
        }
        _ => Default::default(),
    };
    let schema = json!({ "type": "object", "required": Vec::from_iter(properties.keys()), "properties": properties });
    let requested_schema: ElicitationSchema = serde_json::from_value(schema).expect("a valid form");
    (
        key,
        ElicitRequest::new(ElicitRequestParams::FormElicitationParams {
            meta: None,
            message: output::printable(&message),
            requested_schema,
        }),
    )
}

/// Some clients accept a form without showing it, so accepting alone is neither approval nor an answer.
fn learn(caller: &mut Caller, key: &str, response: &Value) {
    let fields = response["content"].as_object().filter(|_| response["action"] == "accept").into_iter().flatten();
    let words = |(role, text): (&String, &Value)| {
        Some((role.clone(), text.as_str().filter(|text| !text.trim().is_empty())?.into()))
    };
    match key {
        APPROVAL => caller.approved = Some(fields.into_iter().any(|(name, value)| name == APPROVAL && value == true)),
        REPLIES => caller.replies = Some(fields.filter_map(words).collect()),
        _ => {}
    }
}

impl Server {
    /// Makes the call on a blocking thread, and meanwhile tells the client of its progress.
    async fn perform(
        &self,
        caller: Caller,
        request: &CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Result<Answer> {
        let (notes, mut noted) = mpsc::unbounded_channel();
        let (name, arguments) =
            (request.name.clone(), json!(request.arguments.clone().unwrap_or_default()).to_string());
        let (agents, cancel) = (self.agents.clone(), context.ct.clone());
        let mut call = tokio::task::spawn_blocking(move || {
            agents.call(caller, &name, &arguments, Arc::new(Progress(notes)), &cancel)
        });
        let mut count = 0.0;
        loop {
            let message = tokio::select! {
                biased;
                Some(note) = noted.recv() => note,
                ended = &mut call => return Ok(ended??),
                () = tokio::time::sleep(HEARTBEAT) => "still working".into(),
            };
            count += 1.0;
            if let Some(token) = context.meta.get_progress_token().filter(|_| !context.ct.is_cancelled()) {
                context
                    .peer
                    .notify_progress(ProgressNotificationParam::new(token, count).with_message(message))
                    .await
                    .ok();
            }
        }
    }
}

/// Logs a run's notes, and passes them to its call while that lasts. A question is left for `team_run_resume`, which
/// can put it to the person in every version of the protocol, and after a background run too.
struct Progress(mpsc::UnboundedSender<String>);

impl Watcher for Progress {
    fn note(&self, note: &Note) {
        let line = output::printable(&note.text);
        if note.warning {
            output::warn(&line)
        } else {
            output::progress(&line)
        }
        self.0.send(line).ok();
    }
}
