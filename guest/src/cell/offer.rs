//! A tool as a model is told of it. Every cell tells of its own anew, so they are constants and no tree is built.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use teamcell_contract::ExtraTool;

#[derive(Clone, Serialize)]
pub struct Offer<'a> {
    pub name: &'a str,
    pub description: Cow<'a, str>,
    pub parameters: Schema<'a>,
}

impl<'a> From<&'a ExtraTool> for Offer<'a> {
    fn from(ExtraTool { name, description, parameters, .. }: &'a ExtraTool) -> Self {
        Self { name, description: description.into(), parameters: Schema::Given(parameters) }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Schema<'a> {
    Object {
        #[serde(serialize_with = "by_name")]
        properties: &'static [Parameter],
        required: &'static [&'static str],
    },
    #[serde(untagged)]
    Given(&'a Value),
}

impl Schema<'_> {
    pub fn to_value(self) -> Value {
        json!(self)
    }
}

/// Its name, its type and its description.
pub type Parameter = (&'static str, &'static str, &'static str);

fn by_name<S: Serializer>(parameters: &[Parameter], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Property {
        r#type: &'static str,
        description: &'static str,
    }
    serializer
        .collect_map(parameters.iter().map(|&(name, r#type, description)| (name, Property { r#type, description })))
}

pub const fn offer(
    name: &'static str,
    description: &'static str,
    properties: &'static [Parameter],
    required: &'static [&'static str],
) -> Offer<'static> {
    Offer { name, description: Cow::Borrowed(description), parameters: Schema::Object { properties, required } }
}
