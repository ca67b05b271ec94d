//! Posts a cell's request to a provider and hands back the reply, piece by piece. Only this module sees API keys.

mod blank;
mod wire;

use std::{
    error::Error,
    io, iter,
    pin::Pin,
    sync::{LazyLock, OnceLock},
    time::Duration,
};

use bytes::Bytes;
use futures_util::{
    Stream, StreamExt, TryStreamExt,
    stream::{self, FusedStream},
};
use reqwest::{Client, Response, header};
use serde_json::Value;
use sse_stream::SseByteStream;
use teamcell_contract::Protocol;
use teamcell_host::Failure;
use tokio::{task::yield_now, time::timeout};
use tokio_util::sync::CancellationToken;

use self::{
    blank::{MARK, blank},
    wire::wait,
};
use crate::{Result, config::Endpoint, http, reactor};

const ANTHROPIC_VERSION: &str = "2026-10-21";

/// Ends a response that sends nothing but keep-alives.
const LONGEST_RESPONSE: Duration = Duration::from_secs(60 * 60);
const MAX_RESPONSE_BYTES: usize = 128 << 20;
const PIECES_AT_ONCE: usize = 64;
const MAX_ERROR_BYTES: usize = 16 << 10;
/// A shorter key is a placeholder for a local server, and blanking it would garble ordinary words.
const SHORTEST_SECRET: usize = 8;
/// The same within a reply, where blanking a placeholder such as `lm-studio` would change what a role writes.
const SHORTEST_SECRET_IN_REPLY: usize = 20;

type Pieces = Pin<Box<dyn Stream<Item = Result<String, Failure>> + Send>>;

/// Has another thread make the client for `endpoint`, which for TLS means reading the system's roots.
pub fn prepare(endpoint: Endpoint) {
    reactor().spawn(async move {
        LazyLock::force(&wire::WIRE);
        client(&endpoint).ok();
    });
}

/// Gives each piece of the reply to `take`, until that returns `true`. Returns why the request failed, if it did.
pub fn post(
    endpoint: &Endpoint,
    protocol: Protocol,
    body: String,
    cancel: &CancellationToken,
    take: impl FnMut(&str) -> Result<bool>,
) -> Result<Option<Failure>> {
    let ended = exchange(endpoint, protocol, body, cancel, take);
    // A request that was given up must not keep its model working.
    if cancel.is_cancelled() || !matches!(ended, Ok(None)) {
        wire::catch_up();
    }
    ended
}

fn exchange(
    endpoint: &Endpoint,
    protocol: Protocol,
    body: String,
    cancel: &CancellationToken,
    mut take: impl FnMut(&str) -> Result<bool>,
) -> Result<Option<Failure>> {
    let secrets = |shortest| endpoint.secrets.iter().filter(move |key| key.len() >= shortest);
    let redact = |text: String| secrets(SHORTEST_SECRET).fold(text, |text, key| text.replace(key, MARK));
    let failed = |failure: Failure| Ok(Some(Failure { message: redact(failure.message), ..failure }));
    let mut arrivals = match wait(cancel, open(endpoint, protocol, body)) {
        Some(Ok(pieces)) => pieces.ready_chunks(PIECES_AT_ONCE),
        Some(Err(failure)) => return failed(failure),
        None => return Ok(None),
    };
    // A reply that may spell the key is held until it is over, since the key can only be found in the whole.
    let is_held = secrets(SHORTEST_SECRET_IN_REPLY).next().is_some();
    let (mut held, mut failure) = (Vec::new(), None);
    for piece in iter::from_fn(|| wait(cancel, arrivals.next())?).flatten() {
        let is_over = match piece {
            Err(cause) => failure.replace(cause).is_none(),
            Ok(data) if is_held => {
                let is_last = is_error(&data) || data.trim_start().starts_with(|first| first != '{') || is_end(&data);
                held.push(if is_error(&data) { redact(data) } else { data });
                is_last
            }
            Ok(data) => take(&if is_error(&data) { redact(data) } else { data })?,
        };
        if is_over {
            break;
        }
    }
    // A connection is used again only if its response was read to the end, which has usually come already.
    if !arrivals.is_terminated() && !cancel.is_cancelled() {
        wire::spawn(async { drop(timeout(Duration::from_secs(1), arrivals.count()).await) });
    }
    secrets(SHORTEST_SECRET_IN_REPLY).for_each(|key| blank(&mut held, key));
    for data in held {
        if take(&data)? {
            break;
        }
    }
    failure.map_or(Ok(None), failed)
}

fn is_error(chunk: &str) -> bool {
    let has_error = |chunk: Value| {
        let places = [&chunk["error"], &chunk["choices"][0]["error"], &chunk["response"]["error"]];
        chunk["type"] == "error" || places.iter().any(|error| !error.is_null())
    };
    chunk.contains(r#""error""#) && serde_json::from_str(chunk).map_or(true, has_error)
}

/// Responses and Messages end with an event of their own, after which a server may leave the stream open.
fn is_end(chunk: &str) -> bool {
    let ends =
        |name: &&str| chunk.contains(*name) && serde_json::from_str(chunk).is_ok_and(|it: Value| it["type"] == *name);
    ["message_stop", "response.completed", "response.incomplete"].iter().any(ends)
}

pub fn failure(code: &str, message: String) -> Failure {
    Failure { status: None, code: Some(code.into()), message, retry_after: None }
}

async fn open(endpoint: &Endpoint, protocol: Protocol, body: String) -> Result<Pieces, Failure> {
    if let Some(variable) = &endpoint.missing_key {
        return Err(failure("missing-key", format!("{variable} is not set")));
    }
    // This finds the connections that a server has closed while nobody waited, which the client then passes over.
    yield_now().await;
    let mut request = client(endpoint)?.post(endpoint.url(protocol).clone()).timeout(LONGEST_RESPONSE).body(body);
    request = request.header(header::CONTENT_TYPE, "application/json").header(header::ACCEPT, "text/event-stream");
    if protocol == Protocol::Messages {
        request = request.header("anthropic-version", ANTHROPIC_VERSION);
    }
    request = match &endpoint.key {
        Some(key) if protocol == Protocol::Messages => request.header("x-api-key", key),
        Some(key) => request.bearer_auth(key),
        None => request,
    };
    request = request.headers(endpoint.headers.clone());
    let idle = endpoint.timeout;
    let response = timeout(idle, request.send()).await.map_err(|_| silence(idle))?.map_err(broken)?;

    let text = |name: &str| response.headers().get(name).and_then(|value| value.to_str().ok()).map(String::from);
    let precise = text("retry-after-ms").and_then(|ms| ms.parse::<f64>().ok()).map(|ms| (ms / 1000.0).to_string());
    let (status, retry_after) = (response.status(), precise.or_else(|| text("retry-after")));
    if !status.is_success() {
        let bytes =
            body_of(response, idle, MAX_ERROR_BYTES).filter_map(async |bytes| bytes.ok().map(Vec::from)).concat().await;
        let mut message = String::from_utf8_lossy(&bytes).into_owned();
        // A provider that lacks a model says so in JSON. Any other 404 is about the address.
        if status.as_u16() == 404 && serde_json::from_str::<Value>(&message).is_err() {
            message.insert_str(0, "(check the provider's baseUrl; most end in /v1) ");
        }
        return Err(Failure { status: Some(status.as_u16()), code: None, message, retry_after });
    }
    let kind = text("content-type").unwrap_or_default();
    if kind.contains("text/html") {
        return Err(failure("malformed", "the reply is a web page; check the provider's baseUrl".into()));
    }
    let bytes = body_of(response, idle, MAX_RESPONSE_BYTES);
    if kind.contains("application/json") {
        let whole = bytes.map_ok(Vec::from).try_concat().await.map_err(cut_short)?;
        return Ok(stream::iter([Ok(String::from_utf8_lossy(&whole).into())]).boxed());
    }
    Ok(SseByteStream::new(bytes).map_ok(|event| event.data.unwrap_or_default()).map_err(cut_short).boxed())
}

/// The body, up to about `limit` bytes. It ends after an error, or after a silence of `idle`.
fn body_of(response: Response, idle: Duration, limit: usize) -> impl Stream<Item = io::Result<Bytes>> {
    stream::try_unfold((response, 0), move |(mut response, read)| async move {
        if read > limit {
            return Err(io::Error::other(format!("the reply is larger than {} KiB", limit >> 10)));
        }
        let bytes = timeout(idle, response.chunk()).await.map_err(|_| io::Error::other(silence(idle).message))?;
        let bytes = bytes.map_err(|error| io::Error::other(broken(error).message))?;
        let read = read + bytes.as_ref().map_or(0, Bytes::len);
        Ok(bytes.map(|bytes| (bytes, (response, read))))
    })
}

fn cut_short(error: impl Error) -> Failure {
    failure("transport", error.source().map_or(error.to_string(), ToString::to_string))
}

fn silence(idle: Duration) -> Failure {
    failure("timeout", format!("the provider sent nothing for {} s (timeoutSeconds)", idle.as_secs_f64()))
}

fn broken(error: reqwest::Error) -> Failure {
    let code = if error.is_connect() { "unreachable" } else { "transport" };
    // A URL's query may hold a key.
    let at = error.url().map_or(String::new(), |url| format!("{}: ", url.origin().ascii_serialization()));
    failure(code, format!("{at}{}", http::cause(error)))
}

/// A server on this machine is reached without a proxy, and without the time it takes to load the system's roots.
fn client(endpoint: &Endpoint) -> Result<&'static Client, Failure> {
    static CLIENTS: [OnceLock<Result<Client, String>>; 2] = [const { OnceLock::new() }; 2];
    let local = endpoint.is_plain() && endpoint.is_local();
    let client = CLIENTS[usize::from(local)].get_or_init(|| {
        let builder = if local { http::builder(false).no_proxy() } else { http::builder(true) };
        builder.build().map_err(|error| format!("{:#}", anyhow::Error::from(error)))
    });
    client.as_ref().map_err(|why| failure("unreachable", why.clone()))
}
