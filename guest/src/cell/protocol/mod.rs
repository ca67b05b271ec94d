//! The wire protocols. Each renders the same neutral [`Prompt`], and reads its replies into the same [`Received`].

mod chat;
mod chat_reply;
mod messages;
mod prompt;
mod received;
mod responses;

use serde_json::Value;
use teamcell_contract::{Failure, Protocol};

pub use prompt::{Prompt, Turn, no_images, origin};
pub use received::{Finished, Received};

use crate::text::excerpt;

/// The conversation comes last in each, so that a request begins with nearly all the bytes of the one before.
pub fn body(prompt: &Prompt) -> String {
    let body = match prompt.send.protocol {
        Protocol::Responses => responses::body(prompt),
        Protocol::Messages => messages::body(prompt),
        _ => chat::body(prompt),
    };
    let mut text = String::new();
    write(&body, &mut text);
    text
}

/// As serde_json would write it. Most of a turn's work is escaping the history, which that does a byte at a time.
fn write(value: &Value, text: &mut String) {
    fn quoted(string: &str, text: &mut String) {
        text.push('"');
        v_jsonescape::escape_string(string, text);
        text.push('"');
    }
    match value {
        Value::String(string) => quoted(string, text),
        Value::Array(items) => {
            text.push('[');
            for (at, item) in items.iter().enumerate() {
                text.extend((at > 0).then_some(','));
                write(item, text);
            }
            text.push(']');
        }
        Value::Object(fields) => {
            text.push('{');
            for (at, (key, field)) in fields.iter().enumerate() {
                text.extend((at > 0).then_some(','));
                quoted(key, text);
                text.push(':');
                write(field, text);
            }
            text.push('}');
        }
        scalar => text.push_str(&scalar.to_string()),
    }
}

/// Takes the data of one event, and returns whether the reply is over.
pub fn take(protocol: Protocol, reply: &mut Received, data: &str) -> bool {
    let read = match protocol {
        Protocol::Responses => responses::read,
        Protocol::Messages => messages::read,
        _ => chat_reply::read,
    };
    let malformed = |_| Failure::coded("malformed", format!("the reply is not JSON: {}", excerpt(data, 200)));
    match data.trim() {
        "" => {}
        "[DONE]" => reply.is_over = true,
        _ if reply.is_over => {}
        data => {
            let chunk = serde_json::from_str::<Value>(data).map_err(malformed);
            reply.failure = chunk.and_then(|chunk| read(reply, &chunk)).and_then(|()| reply.check_size()).err();
            reply.is_over |= reply.failure.is_some();
        }
    }
    reply.is_over
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_body_is_written_as_serde_json_writes_it() {
        let text: String = ('\0'..'\u{200}').chain("团\u{2028}🙂".chars()).collect();
        let (value, mut written) =
            (serde_json::json!({ &text: [&text, 1.5, null, true, [], {}], "": "" }), String::new());
        super::write(&value, &mut written);
        assert_eq!(written, value.to_string());
    }
}
