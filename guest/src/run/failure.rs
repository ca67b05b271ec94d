//! What a failed request means. docs/providers.md lists the classes beside the providers' own error codes.

use std::time::UNIX_EPOCH;

use easy_ext::ext;
use serde_json::Value;
use teamcell_contract::{Failure, FailureClass};

use crate::text::excerpt;

const MESSAGE_CHARS: usize = 400;

#[derive(Debug, Clone, PartialEq)]
pub struct Diagnosis {
    pub class: FailureClass,
    /// One line.
    pub message: String,
    /// How many milliseconds the provider asked us to wait.
    pub wait: Option<u64>,
}

const SPENT: &[&str] = &[
    "insufficient_quota",
    "spend_limit_exceeded",
    "usage_limit_exceeded",
    "credit_balance",
    "billing_hard_limit",
    "billing_not_active",
    "exceeded your current quota",
    "insufficient balance",
    "insufficient credits",
    "credit balance is too low",
    "余额不足",
];
/// Azure ends the message of every burst limit with a link to its `quotaincrease` form.
const PACED: &[&str] = &["per min", "per-min", "per_min", "perminute", "per second", "(rpm)", "(tpm)", "quotaincrease"];
const TOO_LONG: &[&str] = &[
    "context_length",
    "context_window",
    "context_size",
    "context length",
    "context window",
    "context size",
    "prompt is too long",
];
const NO_MODEL: &[&str] = &["model_not_found", "model not exist", "not a valid model", "unknown_model", "no_adapter"];
const FLAGGED: &[&str] = &["moderation", "flagged", "guardrail", "content_policy", "content_filter"];

#[ext(Diagnose)]
pub impl Failure {
    fn diagnose(&self, now: u64) -> Diagnosis {
        let body: Value = serde_json::from_str(&self.message).unwrap_or_default();
        let body = body.get(0).unwrap_or(&body);
        let error = body.get("error").unwrap_or(body);
        let said = error["message"].as_str().or(error.as_str()).unwrap_or(&self.message);
        // An error inside a 200 stream carries its status as a numeric code.
        let inner = error["code"].as_u64().or_else(|| error["code"].as_str()?.parse().ok());
        let inner = inner.and_then(|code| u16::try_from(code).ok()).filter(|code| (400..600).contains(code));
        let status = self.status.filter(|status| !(200..300).contains(status)).or(inner);

        let codes = [self.code.as_deref(), error["code"].as_str(), error["type"].as_str()];
        let codes: Vec<String> = codes.into_iter().flatten().map(str::to_lowercase).collect();
        let upstream = error["metadata"]["raw"].as_str().unwrap_or_default();
        let text = format!("{} {said} {upstream}", codes.join(" ")).to_lowercase();
        // Gemini words a limit of a minute like a spent quota. Only the details name the limit, and the wait.
        let details = error["details"].to_string();
        let is_burst = status == Some(429) && details.contains("PerMinute") && !details.contains("PerDay");
        let delay = error["details"].as_array().into_iter().flatten().find_map(|detail| detail["retryDelay"].as_str());
        let delay = delay.and_then(|delay| delay.strip_suffix('s'));
        let wait = self.retry_after.as_deref().or(delay).and_then(|header| parse_wait(header, now));
        let class = if is_burst { FailureClass::Transient } else { classify(status, &codes, &text) };

        let prefix = status.map_or(String::new(), |status| format!("HTTP {status} "));
        let message = excerpt(&format!("{prefix}{said} {upstream}"), MESSAGE_CHARS);
        Diagnosis { class, message, wait }
    }
}

fn classify(status: Option<u16>, codes: &[String], text: &str) -> FailureClass {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let coded = |wanted: &[&str]| codes.iter().any(|code| wanted.contains(&code.as_str()));
    match status {
        // OpenRouter's cap on money in flight passes as soon as other requests finish.
        _ if says(&["in_flight_budget"]) => FailureClass::Transient,
        Some(402) => FailureClass::Quota,
        _ if says(SPENT) => FailureClass::Quota,
        None | Some(403 | 429) if says(&["quota"]) && !says(PACED) => FailureClass::Quota,
        Some(401) => FailureClass::Key,
        _ if coded(&["auth", "missing-key", "missing_credential", "invalid_api_key", "authentication_error"]) => {
            FailureClass::Key
        }
        Some(413) => FailureClass::Context,
        _ if status != Some(429) && says(TOO_LONG) => FailureClass::Context,
        _ if says(NO_MODEL) || coded(&["unknown-provider"]) => FailureClass::Model,
        None | Some(400 | 403) if says(FLAGGED) => FailureClass::Request,
        Some(403) => FailureClass::Key,
        Some(300..400 | 404) => FailureClass::Model,
        Some(408 | 409 | 425 | 429 | 500..) => FailureClass::Transient,
        Some(_) => FailureClass::Request,
        None if coded(&["unreachable"]) => FailureClass::Unreachable,
        None if coded(&["invalid_request", "invalid_request_error", "unsupported_reasoning_effort"]) => {
            FailureClass::Request
        }
        None => FailureClass::Transient,
    }
}

/// Reads `Retry-After`, which is a number of seconds or an HTTP date.
fn parse_wait(header: &str, now: u64) -> Option<u64> {
    if let Ok(seconds) = header.trim().parse::<f64>() {
        return (seconds >= 0.0).then_some((seconds * 1000.0).ceil() as u64);
    }
    let date = httpdate::parse_http_date(header.trim()).ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some((date.as_millis() as u64).saturating_sub(now))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn class(status: u16, error: Value) -> FailureClass {
        Failure { status: Some(status), message: json!({ "error": error }).to_string(), ..Failure::default() }
            .diagnose(0)
            .class
    }

    #[test]
    fn a_spent_quota_is_told_from_a_burst_limit() {
        let quota = json!({ "type": "insufficient_quota", "code": "project_spend_limit_exceeded" });
        assert_eq!(class(429, quota), FailureClass::Quota);
        assert_eq!(class(429, json!({ "message": "Your monthly quota is used up" })), FailureClass::Quota);
        assert_eq!(class(402, json!({ "message": "Insufficient Balance" })), FailureClass::Quota);
        assert_eq!(class(402, json!({ "code": "in_flight_budget_exhausted" })), FailureClass::Transient);
        assert_eq!(class(429, json!({ "message": "Quota of requests per minute reached" })), FailureClass::Transient);
        let burst = json!({ "code": "rate_limit_exceeded", "message": "Slow down, or add billing details" });
        assert_eq!(class(429, burst), FailureClass::Transient);
    }

    #[test]
    fn a_burst_limit_that_speaks_of_quota_is_still_a_burst_limit() {
        let azure = json!({ "code": "429", "message": "Token rate limit. See https://aka.ms/oai/quotaincrease" });
        assert_eq!(class(429, azure), FailureClass::Transient);

        let gemini = |limit: &str| {
            let details = json!([{ "violations": [{ "quotaId": limit }] }, { "retryDelay": "34s" }]);
            let body = json!([{ "error": { "message": "You exceeded your current quota", "details": details } }]);
            Failure { status: Some(429), message: body.to_string(), ..Failure::default() }.diagnose(0)
        };
        let burst = gemini("GenerateRequestsPerMinutePerProjectPerModel");
        assert_eq!((burst.class, burst.wait), (FailureClass::Transient, Some(34_000)));
        assert_eq!(gemini("GenerateRequestsPerDayPerProjectPerModel").class, FailureClass::Quota);
    }

    #[test]
    fn an_error_inside_a_stream_is_classed_by_its_own_code() {
        assert_eq!(class(200, json!({ "code": 402, "message": "Top up" })), FailureClass::Quota);
        assert_eq!(class(200, json!({ "code": 400, "message": "Bad" })), FailureClass::Request);
        assert_eq!(class(200, json!({ "code": "server_error", "message": "Upstream left" })), FailureClass::Transient);
        assert_eq!(class(200, json!({ "type": "invalid_request_error", "message": "Bad" })), FailureClass::Request);
    }

    #[test]
    fn refusals_are_told_apart() {
        assert_eq!(class(401, json!({ "type": "invalid_request_error" })), FailureClass::Key);
        assert_eq!(class(403, json!({ "message": "Region not supported" })), FailureClass::Key);
        assert_eq!(class(403, json!({ "message": "Input was flagged" })), FailureClass::Request);
        assert_eq!(class(400, json!({ "message": "Model Not Exist" })), FailureClass::Model);
        assert_eq!(class(400, json!({ "type": "exceed_context_size_error" })), FailureClass::Context);
        assert_eq!(class(400, json!({ "message": "the tool `quota` has no schema" })), FailureClass::Request);
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(parse_wait(" 1.5", 0), Some(1500));
        assert_eq!(parse_wait("Thu, 01 Jan 1970 00:00:10 GMT", 4000), Some(6000));
        assert_eq!([parse_wait("-1", 0), parse_wait("NaN", 0), parse_wait("soon", 0)], [None; 3]);
    }
}
