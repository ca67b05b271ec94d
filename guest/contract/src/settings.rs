//! What a host tells the component of its configuration.

use std::collections::BTreeMap;

use crate::{forms::*, *};

/// A host's configuration. Providers appear by name, without address or key.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Settings {
    /// Null where the host checks providers itself.
    pub providers: Option<BTreeMap<String, Provider>>,
    /// Where a person adds a provider, as in `in Harness's settings`, if not in config.yaml.
    pub providers_at: Option<String>,
    /// The dispatch route.
    pub model: Option<String>,
    /// Short names for routes.
    pub aliases: BTreeMap<String, String>,
    /// By their names in `Limits`.
    pub limits: BTreeMap<String, u64>,
    /// Seeds a team's default route the first time that the team is used.
    pub default_model: Option<String>,
    /// Seed its overrides at the same time.
    pub overrides: Vec<Seed>,
    /// Whether a teammate may change its own route. It may unless this says otherwise.
    pub allow_self_select: Option<bool>,
}

/// An override that a team starts with.
#[apply(object!)]
pub struct Seed {
    /// Absent: every team that has such a member.
    pub team: Option<String>,
    /// Its name.
    pub member: String,
    /// A route or an alias.
    pub model: String,
}

/// What the component may know of a provider.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Provider {
    /// How its requests are worded.
    pub dialect: Dialect,
    /// What it speaks. Absent: chat completions, until its server asks for Responses.
    #[serde(skip_serializing_if = "is_default")]
    pub protocol: Option<Protocol>,
    /// The built-in provider whose models it serves, so that their shipped prices and windows apply.
    #[serde(skip_serializing_if = "is_default")]
    pub catalog: Option<String>,
    /// Why no request can go to it. It is never recorded.
    #[serde(skip_serializing_if = "is_default")]
    pub unusable: Option<String>,
    /// In tokens, by model.
    #[serde(default, skip_serializing_if = "is_default")]
    pub context_window: BTreeMap<String, u64>,
    /// The variable that should hold its key, if that is not set. It is never recorded.
    #[serde(skip_serializing_if = "is_default")]
    pub missing_key: Option<String>,
    /// By model.
    #[serde(skip_serializing_if = "is_default")]
    pub prices: BTreeMap<String, Price>,
}

/// How a provider departs from the common chat-completions protocol.
#[apply(word!)]
#[derive(Default)]
pub enum Dialect {
    /// Not at all.
    #[default]
    Compatible,
    /// `thinking`, and `reasoning_content` on every turn.
    Deepseek,
    /// `max_completion_tokens`.
    Openai,
    /// `reasoning` and `reasoning_details`.
    Openrouter,
    /// A thought signature on every tool call.
    Gemini,
    /// No `stream_options`, and no user's message straight after a tool's.
    Mistral,
    /// `reasoning_content` on every turn.
    Moonshot,
}

/// How requests and replies are written. Each names the path that a host adds to the provider's address.
#[apply(word!)]
#[derive(Default)]
pub enum Protocol {
    /// `/chat/completions`.
    #[default]
    Chat,
    /// OpenAI's `/responses`.
    Responses,
    /// Anthropic's `/messages`.
    Messages,
}

/// A run's limits.
#[apply(object!)]
#[serde(default)]
pub struct Limits {
    /// Roles at work at once.
    pub max_concurrent: usize,
    /// Members of a team.
    pub max_roles: usize,
    /// How much of a role's output its dependants and the result get.
    pub max_role_output_chars: usize,
    /// How much all outputs take of the result.
    pub max_result_chars: usize,
    /// Links in a chain of delegation.
    pub max_depth: usize,
    /// Finished requests of one role in one round.
    pub max_turns: usize,
    /// Further tries on one route after a failure that may pass.
    pub max_retries: usize,
    /// A longer `Retry-After` fails over or pauses instead.
    pub max_retry_wait_seconds: usize,
    /// Instances of one role.
    #[serde(skip_serializing_if = "is_usual")]
    pub max_items: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_concurrent: 4,
            max_roles: 8,
            max_role_output_chars: 20_000,
            max_result_chars: 50_000,
            max_depth: 3,
            max_turns: 60,
            max_retries: 3,
            max_retry_wait_seconds: 60,
            max_items: 1000,
        }
    }
}

/// Left out then, so that a manifest stays what it was before there were instances.
fn is_usual(max_items: &usize) -> bool {
    *max_items == Limits::default().max_items
}
