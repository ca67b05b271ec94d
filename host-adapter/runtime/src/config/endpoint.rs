//! Where one provider's requests go.

use std::{net::IpAddr, time::Duration};

use reqwest::{Url, header::HeaderMap};
use teamcell_contract::Protocol;

pub(super) const PATHS: [(Protocol, &str); 3] =
    [(Protocol::Chat, "/chat/completions"), (Protocol::Responses, "/responses"), (Protocol::Messages, "/messages")];

/// `base` with each of those.
pub(super) fn urls(base: &Url) -> [Url; 3] {
    PATHS.map(|(_, path)| {
        let mut url = base.clone();
        url.set_path(&format!("{}{path}", base.path().trim_end_matches('/')));
        url
    })
}

/// Where one provider's requests go.
#[derive(Clone)]
pub struct Endpoint {
    /// One for each of [`PATHS`].
    pub(super) urls: [Url; 3],
    pub(crate) protocol: Protocol,
    pub(crate) key: Option<String>,
    pub(crate) headers: HeaderMap,
    /// The key, and each header's value that came from the environment.
    pub(crate) secrets: Vec<String>,
    /// The variable that should hold the key or a header, if the provider needs it and it is not set.
    pub missing_key: Option<String>,
    /// The longest silence, before the response or within it.
    pub(crate) timeout: Duration,
}

impl Endpoint {
    /// Without its query, which may hold a key.
    pub fn address(&self) -> String {
        let url = self.url(self.protocol);
        url.origin().ascii_serialization() + url.path()
    }

    /// Whether requests carry a key.
    pub fn has_key(&self) -> bool {
        !self.secrets.is_empty()
    }

    /// Whether requests would leave this machine unencrypted.
    pub fn is_exposed(&self) -> bool {
        self.is_plain() && !self.is_local()
    }

    pub(crate) fn url(&self, protocol: Protocol) -> &Url {
        &self.urls[PATHS.iter().position(|(known, _)| *known == protocol).unwrap_or(0)]
    }

    /// Whether it lacks TLS.
    pub(crate) fn is_plain(&self) -> bool {
        self.urls[0].scheme() == "http"
    }

    /// A server that listens on every address prints `0.0.0.0`, and people copy that.
    pub(crate) fn is_local(&self) -> bool {
        let host = self.urls[0].host_str().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    }
}
