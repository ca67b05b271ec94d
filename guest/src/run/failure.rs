//! What a failed request means. docs/providers.md lists the classes beside the providers' own error codes.

use std::{sync::LazyLock, time::UNIX_EPOCH};

use easy_ext::ext;
use serde::Deserialize;
use serde_json::Value;
use teamcell_contract::{Failure, FailureClass};

use crate::text::excerpt;

const MESSAGE_CHARS: usize = 400;

#[derive(Debug, Clone, PartialEq)]
pub struct Diagnosis {
    pub meaning: Meaning,
    /// One line.
    pub message: String,
    /// How many milliseconds the provider asked us to wait.
    pub wait: Option<u64>,
}

/// A failure's class, as finely as it decides what follows.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Transient,
    Unreachable,
    Quota,
    ModelQuota,
    Key,
    Model,
    Context,
    Request,
    NeedsResponses,
    Moderation,
}

impl Meaning {
    pub fn class(self) -> FailureClass {
        match self {
            Self::Transient => FailureClass::Transient,
            Self::Unreachable => FailureClass::Unreachable,
            Self::Quota | Self::ModelQuota => FailureClass::Quota,
            Self::Key => FailureClass::Key,
            Self::Model => FailureClass::Model,
            Self::Context => FailureClass::Context,
            Self::Request | Self::NeedsResponses | Self::Moderation => FailureClass::Request,
        }
    }
}

/// A row of `wordings.yaml`.
#[derive(Deserialize)]
struct Wording {
    says: String,
    means: Meaning,
    /// The only statuses with which it counts. 0 is none.
    #[serde(default)]
    with: Vec<u16>,
    #[serde(default)]
    hint: String,
}

static WORDINGS: LazyLock<Vec<Wording>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("wordings.yaml")).expect("the table is tested"));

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

        let upstream = error["metadata"]["raw"].as_str().unwrap_or_default();
        // Each code is in backticks, so that a row can ask for a whole one.
        let codes = [&error["code"], &error["type"], &error["metadata"]["reason"], &error["details"]["error_code"]];
        let codes: String = codes
            .map(Value::as_str)
            .into_iter()
            .chain([self.code.as_deref()])
            .flatten()
            .map(|code| format!("`{code}` "))
            .collect();
        // Gemini words a limit of a minute like a spent quota. Only the details name the limit, and the wait.
        let text = format!("{codes}{said} {upstream} {}", error["details"]).to_lowercase();
        let delay = error["details"].as_array().into_iter().flatten().find_map(|detail| detail["retryDelay"].as_str());
        let delay = delay.and_then(|delay| delay.strip_suffix('s'));
        let wait = self.retry_after.as_deref().or(delay).and_then(|header| parse_wait(header, now));
        let (meaning, hint) = classify(status, &text, WORDINGS.iter());
        let prefix = status.map_or(String::new(), |status| format!("HTTP {status} "));
        let message = excerpt(&format!("{prefix}{said} {upstream}"), MESSAGE_CHARS);
        Diagnosis { meaning, message: if hint.is_empty() { message } else { format!("{message} ({hint})") }, wait }
    }
}

/// The first row that fits decides, and without one the status does.
fn classify<'a>(status: Option<u16>, text: &str, mut rows: impl Iterator<Item = &'a Wording>) -> (Meaning, &'a str) {
    let fits =
        |row: &&Wording| text.contains(&row.says) && (row.with.is_empty() || row.with.contains(&status.unwrap_or(0)));
    let by_status = match status {
        Some(402) => Meaning::Quota,
        Some(401 | 403) => Meaning::Key,
        Some(413) => Meaning::Context,
        Some(300..=399 | 404) => Meaning::Model,
        None | Some(408 | 409 | 425 | 429 | 500..) => Meaning::Transient,
        Some(_) => Meaning::Request,
    };
    rows.find(fits).map_or((by_status, ""), |row| (row.means, &row.hint))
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
            .meaning
            .class()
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
        assert_eq!((burst.meaning.class(), burst.wait), (FailureClass::Transient, Some(34_000)));
        assert_eq!(gemini("GenerateRequestsPerDayPerProjectPerModel").meaning, Meaning::ModelQuota);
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
    fn each_wording_has_a_source_and_decides_its_example() {
        let rows: Vec<Value> = serde_yaml::from_str(include_str!("wordings.yaml")).unwrap();
        for (index, (row, wording)) in rows.iter().zip(WORDINGS.iter()).enumerate() {
            let (status, text) = (row["example"][0].as_u64().unwrap() as u16, row["example"][1].as_str().unwrap());
            let (status, text) = ((status > 0).then_some(status), text.to_lowercase());
            let others = WORDINGS.iter().enumerate().filter(|(at, _)| *at != index).map(|(_, other)| other);
            assert_eq!(classify(status, &text, WORDINGS.iter()).0, wording.means, "{row}");
            assert_ne!(classify(status, &text, others).0, wording.means, "it is not needed: {row}");
            assert!(row["source"].is_string(), "{row}");
        }
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(parse_wait(" 1.5", 0), Some(1500));
        assert_eq!(parse_wait("Thu, 01 Jan 1970 00:00:10 GMT", 4000), Some(6000));
        assert_eq!([parse_wait("-1", 0), parse_wait("NaN", 0), parse_wait("soon", 0)], [None; 3]);
    }
}
