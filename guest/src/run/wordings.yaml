# What providers' errors mean, where the status alone would mislead. The first row that fits decides. A wording that is
# missing here costs only a retry, a compaction or a bench: the role still goes on to its next route.
#
# `says` is looked for in the message, the details and the codes, all in lower case and each code in backticks. `with`
# lists the only statuses with which it counts, where 0 is none. `source` is whose errors have it; most wordings for a
# long conversation are as @earendil-works/pi-ai 1.11.0 lists them. A test checks that each row decides its `example`.

# Limits that pass, though they speak of quotas or of money.
- { says: "perday", means: model-quota, with: [429], source: "Gemini",
    example: [429, "You exceeded your current quota. GenerateRequestsPerDayPerProjectPerModel"] }
- { says: "per day", means: model-quota, with: [429], source: "Groq",
    example: [429, "Rate limit reached for model on tokens per day (TPD)"] }
- { says: "can only afford", means: model-quota, source: "OpenRouter",
    example: [402, "You requested up to 64000 tokens, but can only afford 900"] }
- { says: "in_flight_budget", means: transient, source: "OpenRouter",
    example: [402, "`in_flight_budget_exhausted`"] }
- { says: "perminute", means: transient, with: [429], source: "Gemini",
    example: [429, "You exceeded your current quota. GenerateRequestsPerMinutePerProjectPerModel"] }
- { says: "per min", means: transient, with: [0, 403, 429], source: "Azure",
    example: [429, "Quota of requests per minute reached"] }
- { says: "per-min", means: transient, with: [0, 403, 429], source: "Vertex AI",
    example: [429, "The per-minute quota is exceeded"] }
- { says: "per_min", means: transient, with: [0, 403, 429], source: "Vertex AI",
    example: [429, "Quota exceeded for generate_content_requests_per_minute"] }
- { says: "per second", means: transient, with: [0, 403, 429], source: "DashScope",
    example: [429, "The quota of requests per second is exceeded"] }
- { says: "(rpm)", means: transient, with: [0, 403, 429], source: "gateways",
    example: [429, "Quota (RPM) exceeded"] }
- { says: "(tpm)", means: transient, with: [0, 403, 429], source: "gateways",
    example: [429, "Quota (TPM) exceeded"] }
- { says: "quotaincrease", means: transient, source: "Azure",
    example: [429, "Token rate limit. See https://aka.ms/oai/quotaincrease"] }

# Nothing is left to spend.
- { says: "insufficient_quota", means: quota, source: "OpenAI",
    example: [400, "`insufficient_quota`"] }
- { says: "spend_limit", means: quota, source: "OpenAI, Anthropic",
    example: [429, "`enforced_spend_limit_reached`"] }
- { says: "usage_limit_exceeded", means: quota, source: "OpenAI",
    example: [429, "`organization_usage_limit_exceeded`"] }
- { says: "usage limit", means: quota, source: "Anthropic, Z.ai, OpenCode",
    example: [429, "Monthly usage limit reached"] }
- { says: "credit_balance", means: quota, source: "OpenAI",
    example: [429, "`credit_balance_exhausted`"] }
- { says: "credit balance is too low", means: quota, source: "Anthropic",
    example: [400, "Your credit balance is too low to access the API"] }
- { says: "`billing_", means: quota, source: "OpenAI, Anthropic",
    example: [400, "`billing_hard_limit_reached`"] }
- { says: "insufficient balance", means: quota, source: "DeepSeek, Z.ai",
    example: [429, "Insufficient balance or no resource package"] }
- { says: "insufficient credits", means: quota, source: "OpenRouter",
    example: [0, "Insufficient credits"] }
- { says: "余额不足", means: quota, source: "Z.ai",
    example: [429, "余额不足或无可用资源包"] }
- { says: "exceeded your current quota", means: quota, source: "OpenAI",
    example: [400, "You exceeded your current quota"] }
- { says: "quota", means: quota, with: [0, 403, 429], source: "gateways",
    example: [429, "Your monthly quota is used up"] }

# The key.
- { says: "api key not valid", means: key, source: "Gemini",
    example: [400, "API key not valid. Please pass a valid API key."] }
- { says: "incorrect api key", means: key, source: "xAI",
    example: [400, "Incorrect API key provided"] }
- { says: "`invalid_api_key`", means: key, source: "OpenAI",
    example: [0, "`invalid_api_key`"] }
- { says: "`authentication_error`", means: key, source: "Anthropic",
    example: [0, "`authentication_error`"] }
- { says: "`auth`", means: key, source: "Harness",
    example: [0, "`AUTH`"] }
- { says: "`missing_credential`", means: key, source: "Harness",
    example: [0, "`MISSING_CREDENTIAL`"] }
- { says: "`missing-key`", means: key, source: "teamcell",
    example: [0, "`missing-key`"] }

# The conversation is too long. With 429, the same words are about a rate.
- { says: "context_length", means: context, with: [0, 400, 403, 422, 500], source: "OpenAI",
    example: [400, "`context_length_exceeded`"] }
- { says: "context_window", means: context, with: [0, 400, 403, 422, 500], source: "Harness, Z.ai",
    example: [400, "`CONTEXT_WINDOW_EXCEEDED`"] }
- { says: "context_size", means: context, with: [0, 400, 403, 422, 500], source: "llama.cpp",
    example: [400, "`exceed_context_size_error`"] }
- { says: "context length", means: context, with: [0, 400, 403, 422, 500], source: "OpenRouter, Mistral, LM Studio",
    example: [400, "The maximum context length is 9000 tokens"] }
- { says: "context window", means: context, with: [0, 400, 403, 422, 500], source: "OpenAI",
    example: [400, "Your input exceeds the context window"] }
- { says: "context size", means: context, with: [0, 400, 403, 422, 500], source: "llama.cpp",
    example: [400, "The request exceeds the available context size"] }
- { says: "prompt is too long", means: context, with: [0, 400, 403, 422, 500], source: "Anthropic",
    example: [400, "prompt is too long: 9900 tokens > 9000 maximum"] }
- { says: "prompt too long", means: context, with: [0, 400, 403, 422, 500], source: "Z.ai",
    example: [400, "Prompt too long"] }
- { says: "prompt exceeds max length", means: context, with: [0, 400, 403, 422, 500], source: "Z.ai",
    example: [400, "Prompt exceeds max length"] }
- { says: "request_too_large", means: context, with: [0, 400, 403, 422, 500], source: "Anthropic",
    example: [400, "`request_too_large`"] }
- { says: "input token count", means: context, with: [0, 400, 403, 422, 500], source: "Gemini",
    example: [400, "The input token count (9900) exceeds the maximum number of tokens allowed"] }
- { says: "maximum prompt length", means: context, with: [0, 400, 403, 422, 500], source: "xAI",
    example: [400, "The maximum prompt length is 9000"] }
- { says: "exceeded model token limit", means: context, with: [0, 400, 403, 422, 500], source: "Moonshot",
    example: [400, "Your request exceeded model token limit"] }
- { says: "reduce the length of the messages", means: context, with: [0, 400, 403, 422, 500], source: "Groq",
    example: [400, "Please reduce the length of the messages or completion"] }
- { says: "range of input length", means: context, with: [0, 400, 403, 422, 500], source: "DashScope",
    example: [400, "Range of input length should be [1, 9000]"] }
- { says: "input is too long", means: context, with: [0, 400, 403, 422, 500], source: "Bedrock",
    example: [400, "Input is too long for requested model"] }

# The model, the address or the protocol.
- { says: "/responses", means: needs-responses, with: [400, 404], source: "OpenAI",
    example: [400, "Function tools with reasoning are not supported. Use /v1/responses"] }
- { says: "unexpected endpoint", means: model, hint: "check the provider's baseUrl; most end in /v1", source: "LM Studio",
    example: [0, "Unexpected endpoint or method. Returning 200 anyway"] }
- { says: "model_not_found", means: model, source: "OpenAI",
    example: [403, "`model_not_found` The project does not have access to this model"] }
- { says: "model not exist", means: model, source: "DeepSeek",
    example: [400, "Model Not Exist"] }
- { says: "not a valid model", means: model, source: "OpenRouter",
    example: [400, "x is not a valid model ID"] }
- { says: "unknown_model", means: model, source: "Harness",
    example: [0, "`UNKNOWN_MODEL`"] }
- { says: "no_adapter", means: model, source: "Harness",
    example: [0, "`NO_ADAPTER`"] }
- { says: "`unknown-provider`", means: model, source: "teamcell",
    example: [0, "`unknown-provider`"] }
- { says: "image input is not supported", means: request, source: "llama.cpp",
    example: [500, "image input is not supported"] }

# Moderation, which is not put to another model.
- { says: "moderation", means: moderation, with: [0, 400, 403], source: "OpenRouter",
    example: [400, "The model requires moderation"] }
- { says: "flagged", means: moderation, with: [0, 400, 403], source: "OpenAI",
    example: [400, "Your prompt was flagged"] }
- { says: "guardrail", means: moderation, with: [0, 400, 403], source: "OpenRouter",
    example: [400, "Blocked by a guardrail"] }
- { says: "content_policy", means: moderation, with: [0, 400, 403], source: "OpenAI",
    example: [400, "`content_policy_violation`"] }
- { says: "content_filter", means: moderation, with: [0, 400, 403], source: "Azure",
    example: [400, "`content_filter`"] }
- { says: "data_inspection_failed", means: moderation, with: [0, 400, 403], source: "DashScope",
    example: [400, "`data_inspection_failed`"] }
- { says: "content exists risk", means: moderation, with: [0, 400, 403], source: "DeepSeek",
    example: [400, "Content Exists Risk"] }

# Codes of failures that have no status.
- { says: "`unreachable`", means: unreachable, with: [0], source: "teamcell",
    example: [0, "`unreachable`"] }
- { says: "`invalid_request", means: request, with: [0], source: "OpenAI, Anthropic, Harness",
    example: [0, "`invalid_request_error`"] }
- { says: "`unsupported_reasoning_effort`", means: request, with: [0], source: "Harness",
    example: [0, "`UNSUPPORTED_REASONING_EFFORT`"] }
- { says: "`tool_use_failed`", means: request, with: [0], source: "Groq",
    example: [0, "`tool_use_failed`"] }
- { says: "`not_found_error`", means: model, with: [0], source: "Anthropic",
    example: [0, "`not_found_error`"] }
