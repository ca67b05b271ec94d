//! What every HTTP client here has in common.

use std::{error::Error, time::Duration};

use reqwest::{Client, ClientBuilder, redirect};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

/// Without `tls`, it spares the time that loading the system's roots takes.
pub fn builder(tls: bool) -> ClientBuilder {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds in seconds")]
    rustls::crypto::ring::default_provider().install_default().ok();
    // A redirect would take a key or a request somewhere that the operator did not name.
    let builder = Client::builder().redirect(redirect::Policy::none()).connect_timeout(CONNECT_TIMEOUT);
    let builder = builder.user_agent(concat!("teamcell/", env!("CARGO_PKG_VERSION")));
    if tls { builder } else { builder.tls_certs_only([]) }
}

/// What lies at the bottom of an error. It leaves out the URL, whose query may hold a key.
pub fn cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last().unwrap_or(&error).to_string()
}
