//! Where one provider's requests go.

use std::{net::IpAddr, time::Duration};

use reqwest::{Url, header::HeaderMap};
use teamcell_contract::Protocol;

pub(super) const PATHS: [(Protocol, &str); 3] =
    [(Protocol::Chat, "/chat/completions"), (Protocol::Responses, "/responses"), (Protocol::Messages, "/messages")];

/// Where one provider's requests go.
#[derive(Clone)]
pub struct Endpoint {
    /// Without a protocol's path.
    pub(crate) base: Url,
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
        format!("{}{}", self.base.origin().ascii_serialization(), self.url(self.protocol).path())
    }

    /// Whether requests carry a key.
    pub fn has_key(&self) -> bool {
        !self.secrets.is_empty()
    }

    /// Whether requests would leave this machine unencrypted.
    pub fn is_exposed(&self) -> bool {
        self.base.scheme() == "http" && !self.is_local()
    }

    pub(crate) fn url(&self, protocol: Protocol) -> Url {
        let path = PATHS.iter().find(|(known, _)| *known == protocol).unwrap_or(&PATHS[0]).1;
        let mut url = self.base.clone();
        url.set_path(&format!("{}{path}", self.base.path().trim_end_matches('/')));
        url
    }

    /// A server that listens on every address prints `0.0.0.0`, and people copy that.
    pub(crate) fn is_local(&self) -> bool {
        let host = self.base.host_str().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    }
}
