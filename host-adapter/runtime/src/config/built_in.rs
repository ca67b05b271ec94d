//! The providers that need no configuration.

use teamcell_contract::{Dialect, Protocol};

pub struct BuiltIn {
    pub names: &'static [&'static str],
    pub url: &'static str,
    /// The variables by which its own tools, or common ones, are pointed elsewhere. The first that is set counts.
    pub addresses: &'static [&'static str],
    /// What those tools add to such an address, unless it ends in `/v1`.
    pub path: &'static str,
    pub keys: &'static [&'static str],
    pub dialect: Dialect,
    pub protocol: Protocol,
    /// To suggest to someone who has its key.
    pub first_model: Option<&'static str>,
    /// Whether an entry with its own `baseUrl` keeps the rest of the row. Under the names that were not built in at 1.0,
    /// such an entry is the user's own provider.
    pub is_inherited: bool,
}

const fn row(
    names: &'static [&'static str],
    url: &'static str,
    addresses: &'static [&'static str],
    keys: &'static [&'static str],
    first_model: &'static str,
) -> BuiltIn {
    let first_model = if first_model.is_empty() { None } else { Some(first_model) };
    let (dialect, protocol) = (Dialect::Compatible, Protocol::Chat);
    BuiltIn { names, url, addresses, path: "", keys, dialect, protocol, first_model, is_inherited: false }
}

#[rustfmt::skip]
pub const BUILT_IN: [BuiltIn; 13] = [
    BuiltIn { dialect: Dialect::Deepseek, is_inherited: true, ..row(
        &["deepseek", "deepseek-official"], "https://api.deepseek.com",
        &["DEEPSEEK_BASE_URL"], &["DEEPSEEK_API_KEY"], "deepseek-flash") },
    BuiltIn { protocol: Protocol::Messages, path: "/v1", ..row(
        &["anthropic"], "https://api.anthropic.com/v1",
        &["ANTHROPIC_BASE_URL"], &["ANTHROPIC_API_KEY"], "claude-sonnet-5-6") },
    BuiltIn { dialect: Dialect::Openai, protocol: Protocol::Responses, is_inherited: true, ..row(
        &["openai"], "https://api.openai.com/v1",
        &["OPENAI_BASE_URL"], &["OPENAI_API_KEY"], "gpt-6.2-sol") },
    BuiltIn { dialect: Dialect::Gemini, ..row(
        &["gemini"], "https://generativelanguage.googleapis.com/v1beta/openai",
        &["GEMINI_BASE_URL"], &["GEMINI_API_KEY", "GOOGLE_API_KEY"], "gemini-3.8-flash") },
    BuiltIn { dialect: Dialect::Openrouter, is_inherited: true, ..row(
        &["openrouter"], "https://openrouter.ai/api/v1",
        &[], &["OPENROUTER_API_KEY"], "deepseek/deepseek-flash") },
    row(
        &["xai"], "https://api.x.ai/v1",
        &["XAI_BASE_URL", "XAI_API_BASE"], &["XAI_API_KEY"], "grok-4.7"),
    BuiltIn { dialect: Dialect::Mistral, ..row(
        &["mistral"], "https://api.mistral.ai/v1",
        &["MISTRAL_BASE_URL", "MISTRAL_API_BASE"], &["MISTRAL_API_KEY"], "mistral-large-latest") },
    BuiltIn { path: "/openai/v1", ..row(
        &["groq"], "https://api.groq.com/openai/v1",
        &["GROQ_BASE_URL", "GROQ_API_BASE"], &["GROQ_API_KEY"], "openai/gpt-oss-120b") },
    BuiltIn { dialect: Dialect::Moonshot, ..row(
        &["moonshot"], "https://api.moonshot.ai/v1",
        &["MOONSHOT_BASE_URL", "MOONSHOT_API_BASE"], &["MOONSHOT_API_KEY"], "kimi-k3.1-pro") },
    BuiltIn { dialect: Dialect::Deepseek, ..row(
        &["zai"], "https://api.z.ai/api/paas/v4",
        &["ZAI_BASE_URL", "ZAI_API_BASE"], &["ZAI_API_KEY"], "glm-5.4") },
    row(
        &["dashscope"], "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        &["DASHSCOPE_BASE_URL", "DASHSCOPE_API_BASE"], &["DASHSCOPE_API_KEY"], "qwen3.8-flash"),
    BuiltIn { path: "/v1", is_inherited: true, ..row(
        &["ollama"], "http://127.0.0.1:11434/v1",
        &["OLLAMA_HOST"], &[], "") },
    BuiltIn { path: "/v1", ..row(
        &["lmstudio"], "http://127.0.0.1:1234/v1",
        &["LM_STUDIO_API_BASE"], &["LM_STUDIO_API_KEY"], "") },
];
