//! Posts a cell's request and feeds it the reply. Only this module sees the API key.

use std::{env, time::Duration};

use anyhow::Result;
use futures_util::StreamExt;
use reqwest::{Client, Response, header, redirect};
use sse_stream::SseByteStream;
use teamcell_host::{Cell, Failure};
use tokio::runtime::Builder;

const LONGEST_SILENCE: Duration = Duration::from_secs(180);

/// The cell is called between two `block_on`s, since its calls panic inside an async context.
pub fn send(url: &str, body: String, cell: &mut Cell) -> Result<()> {
    let key = env::var("API_KEY").ok().filter(|key| !key.is_empty());
    let redact = |text: &str| key.as_ref().map_or(text.into(), |key| text.replace(key, "[API key]"));
    let failure = |status, message: &str, retry_after| {
        let code = Option::is_none(&status).then(|| "transport".into());
        Some(Failure { status, code, message: redact(message), retry_after })
    };
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let failed = match runtime.block_on(post(url, key.as_deref(), body)) {
        Err(error) => failure(None, &format!("{error:#}"), None),
        Ok(response) if !response.status().is_success() => {
            let retry_after = response.headers().get(header::RETRY_AFTER).and_then(|value| value.to_str().ok());
            let (status, retry_after) = (response.status().as_u16(), retry_after.map(Into::into));
            failure(Some(status), &runtime.block_on(async { response.text().await }).unwrap_or_default(), retry_after)
        }
        Ok(response) => {
            let mut events = SseByteStream::new(response.bytes_stream());
            loop {
                match runtime.block_on(events.next()) {
                    Some(Ok(event)) if !cell.chunk(&redact(event.data.as_deref().unwrap_or_default()))? => {}
                    Some(Err(error)) => break failure(None, &error.to_string(), None),
                    _ => break None,
                }
            }
        }
    };
    Ok(cell.close(failed.as_ref())?)
}

async fn post(url: &str, key: Option<&str>, body: String) -> Result<Response> {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds in seconds")]
    rustls::crypto::ring::default_provider().install_default().ok();
    // A redirect would take the key somewhere that the operator did not name.
    let client = Client::builder().redirect(redirect::Policy::none()).read_timeout(LONGEST_SILENCE).build()?;
    let mut request = client.post(format!("{url}/chat/completions")).header(header::CONTENT_TYPE, "application/json");
    if let Some(key) = key {
        request = request.bearer_auth(key);
    }
    Ok(request.body(body).send().await?)
}
