//! The forms that documents take in JSON, stated once.

pub(crate) use macro_rules_attribute::apply;
use serde::{Deserialize, Deserializer};

macro_rules_attribute::attribute_alias! {
    #[apply(object!)] =
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")];

    #[apply(word!)] =
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive];

    #[apply(either!)] =
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
        #[non_exhaustive];

    #[apply(tagged!)] = #[apply(either!)] #[serde(tag = "type")];
}

/// Whether a key can be left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A key without a value means the same as no key. Left to the YAML parser, `prompt: ~` would be the text "~".
pub(crate) fn or_blank<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(value: D) -> Result<T, D::Error> {
    Option::deserialize(value).map(Option::unwrap_or_default)
}

/// Tells a key that is null from one that is absent.
pub(crate) fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}

/// A word, such as a status, as JSON spells it.
pub fn spelling(word: &impl serde::Serialize) -> String {
    serde_json::to_value(word).ok().and_then(|word| word.as_str().map(Into::into)).unwrap_or_default()
}
