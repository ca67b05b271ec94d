//! One module a command.

pub mod audit;
pub mod completions;
pub mod component;
pub mod delegate;
pub mod doctor;
pub mod init;
pub mod mcp;
pub mod migrate;
pub mod model;
pub mod resume;
pub mod roster;
pub mod run;
pub mod runs;
pub mod skill;
pub mod team;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;

/// Parses a flag's value as one of the contract's words.
fn word<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: &[&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words).try_map(|word| serde_json::from_value(word.into()))
}
