//! A shell's only way out, for as long as one command runs: an HTTP proxy that connects to the granted hosts.

use std::{
    io,
    net::{Ipv4Addr, TcpListener},
    sync::{Arc, mpsc},
};

use reqwest::Url;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, copy_bidirectional},
    net::TcpStream,
    task::JoinSet,
};

use super::hosts::{self, Denial};
use crate::{hint::Hint, platform::Reach, reactor::reactor};

/// In a namespace every port is free.
const PORT: u16 = 31280;
const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_CONNECTIONS: usize = 128;

pub struct Proxy {
    rules: Arc<[String]>,
    port: u16,
    /// Dropping them ends every connection.
    listeners: JoinSet<io::Result<()>>,
    refused: (mpsc::SyncSender<Hint>, mpsc::Receiver<Hint>),
}

impl Proxy {
    /// Gives `reach` the proxy's port, and then the granted ports of this machine's loopback, which need no proxy.
    pub fn open(rules: &[String], is_needed: bool, reach: &mut Reach) -> io::Result<Self> {
        let mut proxy =
            Self { rules: rules.into(), port: PORT, listeners: JoinSet::new(), refused: mpsc::sync_channel(20) };
        if is_needed && !rules.is_empty() {
            if !reach.namespaces {
                let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
                proxy.port = listener.local_addr()?.port();
                proxy.serve(listener);
            }
            let local = rules.iter().filter_map(|rule| hosts::split(rule).filter(|(host, _)| *host == "127.0.0.1")?.1);
            reach.ports = [proxy.port].into_iter().chain(local.filter(|port| *port != proxy.port)).collect();
        }
        Ok(proxy)
    }

    pub fn serve(&mut self, listener: TcpListener) {
        let (rules, refused, own) = (self.rules.clone(), self.refused.0.clone(), self.port);
        let accept = async move {
            let (port, mut connections) = (listener.local_addr()?.port(), JoinSet::new());
            let listener = listener.set_nonblocking(true).and_then(|()| tokio::net::TcpListener::from_std(listener))?;
            loop {
                while connections.try_join_next().is_some()
                    || (connections.len() >= MAX_CONNECTIONS && connections.join_next().await.is_some())
                {
                }
                let (mut client, rules, refused) = (listener.accept().await?.0, rules.clone(), refused.clone());
                connections.spawn(async move {
                    if port == own {
                        return relay(client, &rules, &refused).await;
                    }
                    copy_bidirectional(&mut client, &mut TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?)
                        .await
                        .map(drop)
                });
            }
        };
        self.listeners.spawn_on(accept, reactor().handle());
    }

    /// Returns what it refused.
    pub fn close(self) -> Vec<Hint> {
        self.refused.1.try_iter().collect()
    }
}

/// Whatever follows the first request goes to the address that was checked for it.
async fn relay(client: TcpStream, rules: &[String], refused: &mpsc::SyncSender<Hint>) -> io::Result<()> {
    let (mut client, mut head) = (BufReader::new(client), Vec::new());
    let mut limited = (&mut client).take(MAX_HEAD_BYTES);
    while !head.ends_with(b"\r\n\r\n") && limited.read_until(b'\n', &mut head).await? > 0 {}
    let mut fields = [httparse::EMPTY_HEADER; 128];
    let mut request = httparse::Request::new(&mut fields);
    request.parse(&head).map_err(io::Error::other)?;
    let (method, target) = request.method.zip(request.path).ok_or(io::ErrorKind::InvalidData)?;
    let url = if method == "CONNECT" { Url::parse(&format!("http://{target}")) } else { Url::parse(target) };
    let url = url.ok().filter(|url| url.scheme() == "http").ok_or(io::ErrorKind::InvalidData)?;

    let connected = match hosts::admit(rules, &url).await {
        Ok(addresses) => TcpStream::connect(&*addresses).await.map_err(|error| ("502 Bad Gateway", error.to_string())),
        Err(Denial::Unresolved(error)) => Err(("502 Bad Gateway", error.to_string())),
        Err(Denial::Refused(hint)) => {
            let why = format!("teamcell: the operator has not granted {}", hint.what);
            let _ = refused.try_send(hint);
            Err(("403 Forbidden", why))
        }
    };
    let mut server = match connected {
        Ok(server) => server,
        Err((status, why)) => {
            return client
                .write_all(
                    format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{why}", why.len())
                        .as_bytes(),
                )
                .await;
        }
    };
    if method == "CONNECT" {
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    } else {
        let query = url.query().map_or(String::new(), |query| format!("?{query}"));
        let is_ours =
            |name: &str| ["connection", "proxy-connection", "proxy-authorization"].contains(&&*name.to_lowercase());
        let mut sent = format!("{method} {}{query} HTTP/1.1\r\nconnection: close\r\n", url.path()).into_bytes();
        for field in request.headers.iter().filter(|field| !is_ours(field.name)) {
            sent.extend([field.name.as_bytes(), b": ", field.value, b"\r\n"].concat());
        }
        server.write_all(&[&sent, &b"\r\n"[..]].concat()).await?;
    }
    copy_bidirectional(&mut client, &mut server).await.map(drop)
}
