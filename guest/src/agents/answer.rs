//! What a call answers with.

use easy_ext::ext;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use teamcell_contract::{Allow, Answer, Prepared};

/// What a call needs to remember while the host works. Hosts pass it back unread.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    pub(super) subject: Subject,
    /// For the model, after the result.
    pub(super) notes: Vec<String>,
    /// Keys that the result has however the work ends.
    pub(super) known: Value,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Subject {
    Team,
    Subagent { continuable: bool },
    Seat { child: String, address: Option<String>, delegated: bool },
}

#[ext(Answers)]
pub impl Answer {
    /// A result that the model reads as compact JSON.
    fn json(value: Value) -> Self {
        Self::Result { content: value.to_string(), value }
    }

    fn start(Prepared { spec, mut warnings, withheld, find }: Prepared, background: bool, mut reply: Reply) -> Self {
        if !find.is_empty() {
            return Self::Find { executables: find };
        }
        warnings.extend(withheld.into_iter().map(|withheld| match withheld {
            Allow::Write => "The operator does not allow writing, so no role can change a file.".into(),
            Allow::Web => "The operator allows no host, so no role can read the web.".into(),
            Allow::Mcp => "The operator does not allow every MCP server that a role could use.".into(),
            _ => "The operator does not allow a shell, so no role can run a command.".into(),
        }));
        reply.notes.clone_from(&warnings);
        Self::Start { spec: spec.into(), warnings, background, reply: json!(reply) }
    }
}

impl Reply {
    pub(super) fn about(subject: Subject) -> Self {
        Self { subject, notes: Vec::new(), known: json!({}) }
    }
}
