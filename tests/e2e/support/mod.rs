//! What the end-to-end tests and the benchmark stand on.

// Each of the two uses its own part.
#![allow(dead_code, unused_imports)]

mod model;
mod protocols;
pub mod system;
mod world;

pub use model::{Model, Reply, Request};
pub use protocols::Say;
pub use world::{CACHE, Outcome, World, plugin, role, statuses, wait_until};

/// Validates a document against a JSON Schema.
pub fn fits(schema: &serde_json::Value, document: &serde_json::Value) -> Result<(), String> {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:schema", schema.clone()).unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    schemas.validate(document, index).map_err(|error| format!("{error:#}"))
}
