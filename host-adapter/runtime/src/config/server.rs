//! One entry of `mcpServers`, in the shape of other clients' `.mcp.json`.

use std::{collections::BTreeMap, env, num::NonZeroU64, time::Duration};

use reqwest::Url;
use serde::Deserialize;
use sha2::{Digest, Sha256};

const DEFAULT_TIMEOUT_SECONDS: u64 = 120;

#[derive(Clone, Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a server, such as `{ command: … }` or `{ url: … }`"
)]
pub struct ServerEntry {
    r#type: Option<String>,
    command: Option<String>,
    args: Vec<Text>,
    env: BTreeMap<String, Text>,
    url: Option<String>,
    headers: BTreeMap<String, Text>,
    timeout_seconds: Option<NonZeroU64>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "text, or `{ env: NAME }`")]
enum Text {
    Written(String),
    Number(i64),
    Switch(bool),
    Variable { env: String },
}

/// An entry with the environment's values in it.
pub struct Launch {
    pub transport: Transport,
    /// Its variables, or its headers.
    pub values: BTreeMap<String, String>,
    /// What must be kept out of its answers.
    pub secrets: Vec<String>,
}

pub enum Transport {
    Command(Vec<String>),
    Http(Url),
}

impl ServerEntry {
    pub fn check(&self, name: &str) -> Result<(), &'static str> {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        match (self.r#type.as_deref(), &self.command, &self.url) {
            _ if !is_plain || name.contains("__") || !(1..=32).contains(&name.len()) => {
                Err("a server's name has up to 32 letters, digits, `-` and single `_`")
            }
            (None | Some("stdio"), Some(_), None) if self.headers.is_empty() => Ok(()),
            (None | Some("http" | "streamable-http"), None, Some(_)) if self.args.is_empty() && self.env.is_empty() => {
                Ok(())
            }
            (Some("sse"), ..) => Err("the old `sse` transport is not spoken; use the server's streamable HTTP address"),
            _ => Err("give either `command` with `args` and `env`, or `url` with `headers`"),
        }
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout_seconds.map_or(DEFAULT_TIMEOUT_SECONDS, NonZeroU64::get))
    }

    /// For the manifest. Arguments, a path and a query may each hold a key, so only a digest of them is shown.
    pub fn describe(&self) -> String {
        let origin = self
            .url
            .as_deref()
            .map(|url| Url::parse(url).map_or("a URL".into(), |url| url.origin().ascii_serialization()));
        let digest = Sha256::digest(format!("{:?}", (&self.args, &self.url)));
        format!("{} ({digest:.12x})", self.command.clone().or(origin).unwrap_or_default())
    }

    pub fn launch(&self) -> Result<Launch, String> {
        let mut secrets = Vec::new();
        let mut expand = |text: &Text| {
            let template = match text {
                Text::Written(text) => text.clone(),
                Text::Number(number) => number.to_string(),
                Text::Switch(is_on) => is_on.to_string(),
                Text::Variable { env } => format!("${{{env}}}"),
            };
            let mut parts = template.split("${");
            let mut whole = String::from(parts.next().unwrap_or_default());
            for (inside, rest) in parts.map(|part| part.split_once('}').unwrap_or((part, ""))) {
                let (name, default) =
                    inside.split_once(":-").map_or((inside, None), |(name, default)| (name, Some(default)));
                let value = env::var(name).ok().filter(|value| !value.is_empty());
                secrets.extend(
                    value
                        .iter()
                        .filter(|it| !it.starts_with('/'))
                        .flat_map(|it| it.split_whitespace().last().map(String::from)),
                );
                whole = whole + value.as_deref().or(default).ok_or(format!("{name} is not set"))? + rest;
            }
            Ok::<_, String>(whole)
        };
        let values = self.env.iter().chain(&self.headers).map(|(name, text)| Ok((name.clone(), expand(text)?)));
        let values = values.collect::<Result<_, String>>()?;
        let first = expand(&Text::Written(self.command.clone().or(self.url.clone()).unwrap_or_default()))?;
        let transport = match &self.command {
            Some(_) => Transport::Command(
                [Ok(first)].into_iter().chain(self.args.iter().map(&mut expand)).collect::<Result<_, _>>()?,
            ),
            None => Transport::Http(Url::parse(&first).map_err(|_| "its `url` is not a URL")?),
        };
        Ok(Launch { transport, values, secrets })
    }
}
