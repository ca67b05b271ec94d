//! The three protocols, the built-in providers, what requests cost, and conversations that outgrow their model.

mod built_in;
mod compaction;
mod costs;
mod failures;
mod protocols;

use crate::support::{Model, Reply, World};

const PROTOCOLS: [&str; 3] = ["chat", "responses", "messages"];
const ONE: &str = " [{name: a, task: t}]";
/// One pixel.
const PNG: &[u8] =
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89\0\0\0\0IEND\xaeB`\x82";

/// A world with a provider for each protocol, named after it. All three are `model`.
fn speaking(model: &Model, first: &str) -> World {
    let world = World::new();
    let provider = |name| format!("  {name}:\n    baseUrl: {}\n    protocol: {name}\n", model.url);
    let others: String = PROTOCOLS.into_iter().filter(|name| *name != first).map(provider).collect();
    world.write("home/config.yaml", format!("model: {first}/big\nproviders:\n{others}{}", provider(first)));
    world
}

fn spent() -> Reply {
    Reply::error(402, "", "Nothing is left")
}
