//! The WIT passes JSON as text. These turn the types of [`contract`](crate::contract) into that, and back.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Error, Result};

/// A document, for the component.
pub fn encode(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("documents have only string keys")
}

/// A document that the component gave.
pub fn decode<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Error::Component(format!("its answer is not understood: {error}")))
}
