//! A scripted model server on loopback. Its requests and replies are chat completions, but for those of `Say`.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

#[derive(Clone)]
pub struct Model {
    pub url: String,
    seen: Arc<Seen>,
}

#[derive(Default)]
struct Seen {
    requests: Mutex<Vec<Request>>,
    hang_ups: AtomicUsize,
    connections: AtomicUsize,
}

#[derive(Debug, Clone)]
pub struct Request {
    /// How many requests came before it.
    pub index: usize,
    pub at: Instant,
    pub path: String,
    /// With lower-case names.
    pub headers: BTreeMap<String, String>,
    pub body: Value,
    /// The body as it was sent.
    pub bytes: Vec<u8>,
}

impl Request {
    pub fn messages(&self) -> &[Value] {
        self.body["messages"].as_array().unwrap()
    }

    pub fn system(&self) -> &str {
        self.messages()[0]["content"].as_str().unwrap()
    }

    /// The first user message: the mission, the assignment and the inputs.
    pub fn prompt(&self) -> &str {
        self.messages()[1]["content"].as_str().unwrap()
    }

    /// The role's name, as its prompt gives it, or `@plan` or `@summary`.
    pub fn role(&self) -> &str {
        if self.tools().contains(&"submit_plan") {
            return "@plan";
        }
        self.prompt().split_once("# Your assignment as ").map_or("@summary", |(_, rest)| rest.lines().next().unwrap())
    }

    pub fn model(&self) -> &str {
        self.body["model"].as_str().unwrap()
    }

    pub fn tools(&self) -> Vec<&str> {
        let tools = self.body["tools"].as_array().into_iter().flatten();
        tools.map(|tool| tool["function"]["name"].as_str().unwrap()).collect()
    }

    pub fn tool_results(&self) -> Vec<&str> {
        let results = self.messages().iter().filter(|message| message["role"] == "tool");
        results.map(|message| message["content"].as_str().unwrap()).collect()
    }

    /// How many replies of its own the role has had.
    pub fn turn(&self) -> usize {
        self.messages().iter().filter(|message| message["role"] == "assistant").count()
    }

    /// Whether `text` is anywhere in the body.
    pub fn holds(&self, text: &str) -> bool {
        let quoted = json!(text).to_string();
        self.body.to_string().contains(&quoted[1..quoted.len() - 1])
    }
}

#[derive(Debug, Clone)]
pub struct Reply {
    status: u16,
    headers: Vec<(String, String)>,
    body: String,
    delay: Duration,
    hang: bool,
    closes: bool,
}

impl Reply {
    /// A finished answer. Every finished reply reports 10 input and 5 output tokens.
    pub fn text(text: &str) -> Self {
        Self::deltas([json!({ "content": text })], "stop")
    }

    pub fn call(name: &str, arguments: Value) -> Self {
        Self::calls(&[(name, arguments)])
    }

    /// Gives each role, with its needs, the task "task of ROLE".
    pub fn plan(roles: &[(&str, &[&str])]) -> Self {
        let assign =
            |(role, needs): &(&str, _)| json!({ "role": role, "task": format!("task of {role}"), "needs": needs });
        Self::call("submit_plan", json!({ "assignments": roles.iter().map(assign).collect::<Value>() }))
    }

    pub fn verdict(verdict: &str, findings: &str) -> Self {
        Self::call("submit_verdict", json!({ "verdict": verdict, "findings": findings }))
    }

    pub fn calls(calls: &[(&str, Value)]) -> Self {
        let delta = |(index, (name, arguments)): (usize, &(&str, Value))| {
            let function = json!({ "name": name, "arguments": arguments.to_string() });
            json!({ "tool_calls": [{ "index": index, "id": format!("call_{index}"), "type": "function", "function": function }] })
        };
        Self::deltas(calls.iter().enumerate().map(delta), "tool_calls")
    }

    pub fn deltas(deltas: impl IntoIterator<Item = Value>, finish_reason: &str) -> Self {
        let chunks = deltas.into_iter().map(|delta| json!({ "choices": [{ "index": 0, "delta": delta }] }));
        let finish = json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": finish_reason }] });
        let usage = json!({ "choices": [], "usage": { "prompt_tokens": 10, "completion_tokens": 5 } });
        let mut reply = Self::chunks(chunks.chain([finish, usage]));
        reply.body.push_str("data: [DONE]\n\n");
        reply
    }

    /// Exactly these events, and then the stream ends.
    pub fn chunks(chunks: impl IntoIterator<Item = Value>) -> Self {
        Self::raw(
            200,
            "text/event-stream",
            &chunks.into_iter().map(|chunk| format!("data: {chunk}\n\n")).collect::<String>(),
        )
    }

    pub fn error(status: u16, code: &str, message: &str) -> Self {
        Self::raw(status, "application/json", &json!({ "error": { "code": code, "message": message } }).to_string())
    }

    pub fn raw(status: u16, content_type: &str, body: &str) -> Self {
        let headers = vec![("content-type".into(), content_type.into())];
        Self { status, headers, body: body.into(), delay: Duration::ZERO, hang: false, closes: false }
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Sends the body and then stays silent until the client hangs up.
    pub fn then_hang(self) -> Self {
        Self { hang: true, ..self }
    }

    /// Closes the connection a moment later without having said so, as a server does with one that is idle.
    pub fn then_close(self) -> Self {
        Self { closes: true, ..self }
    }

    pub fn hang() -> Self {
        Self::chunks([]).then_hang()
    }
}

impl Model {
    /// Serves until the process ends. `script` runs on each connection's own thread, so it may block.
    pub fn start(script: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let model = Self { url: format!("http://{}/v1", listener.local_addr().unwrap()), seen: Arc::default() };
        let (script, seen) = (Arc::new(script), model.seen.clone());
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                seen.connections.fetch_add(1, Ordering::SeqCst);
                let (script, seen) = (script.clone(), seen.clone());
                thread::spawn(move || serve(&stream, &*script, &seen));
            }
        });
        model
    }

    /// Answers every role with "output of ROLE".
    pub fn echo() -> Self {
        Self::start(|request| Reply::text(&format!("output of {}", request.role())))
    }

    pub fn requests(&self) -> Vec<Request> {
        self.seen.requests.lock().unwrap().clone()
    }

    pub fn count(&self) -> usize {
        self.seen.requests.lock().unwrap().len()
    }

    pub fn requests_of(&self, role: &str) -> Vec<Request> {
        self.requests().into_iter().filter(|request| request.role() == role).collect()
    }

    /// The role of each request, in order.
    pub fn roles(&self) -> Vec<String> {
        self.requests().iter().map(|request| request.role().into()).collect()
    }

    pub fn connections(&self) -> usize {
        self.seen.connections.load(Ordering::SeqCst)
    }

    /// How many hanging replies the client has closed.
    pub fn hang_ups(&self) -> usize {
        self.seen.hang_ups.load(Ordering::SeqCst)
    }
}

fn serve(mut stream: &TcpStream, script: &dyn Fn(&Request) -> Reply, seen: &Seen) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream);
    loop {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if reader.read_line(&mut head)? == 0 {
                return Ok(());
            }
        }
        let mut fields = [httparse::EMPTY_HEADER; 32];
        let mut parsed = httparse::Request::new(&mut fields);
        parsed.parse(head.as_bytes()).map_err(io::Error::other)?;
        let text = |field: &httparse::Header| (field.name.to_lowercase(), String::from_utf8_lossy(field.value).into());
        let headers: BTreeMap<String, String> = parsed.headers.iter().map(text).collect();
        let mut body = vec![0; headers["content-length"].parse().unwrap()];
        reader.read_exact(&mut body)?;

        let (path, body, bytes) = (parsed.path.unwrap().into(), serde_json::from_slice(&body)?, body);
        let mut requests = seen.requests.lock().unwrap();
        let request = Request { index: requests.len(), at: Instant::now(), path, headers, body, bytes };
        requests.push(request.clone());
        drop(requests);

        let reply = script(&request);
        thread::sleep(reply.delay);
        let length = (!reply.hang).then(|| ("content-length".into(), reply.body.len().to_string()));
        let fields: String = reply.headers.into_iter().chain(length).map(|(n, v)| format!("{n}: {v}\r\n")).collect();
        stream.write_all(format!("HTTP/1.1 {} Scripted\r\n{fields}\r\n{}", reply.status, reply.body).as_bytes())?;
        if reply.closes {
            thread::sleep(Duration::from_millis(100));
            return Ok(());
        }
        if reply.hang {
            io::copy(&mut reader, &mut io::sink()).ok();
            seen.hang_ups.fetch_add(1, Ordering::SeqCst);
            return Ok(());
        }
    }
}
