//! The wire protocols. Each renders the same neutral [`Prompt`], and reads its replies into the same [`Received`].

mod body;
mod chat;
mod chat_reply;
mod messages;
mod prompt;
mod received;
mod responses;

use teamcell_contract::{Failure, Protocol};

pub use body::Body;
pub use prompt::{Head, Prompt, Turn, no_images};
pub use received::{Finished, Received};

use crate::text::excerpt;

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
            let chunk = serde_json::from_str::<received::Chunk>(data).map_err(malformed);
            reply.failure = chunk.and_then(|chunk| read(reply, &chunk)).and_then(|()| reply.check_size()).err();
            reply.is_over |= reply.failure.is_some();
        }
    }
    reply.is_over
}
