//! Builds a document's value while counting what it expands to.

use std::{cell::Cell, fmt};

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IgnoredAny, MapAccess, SeqAccess, Unexpected, VariantAccess,
    Visitor,
};
use serde_json::{Map, Value};

const MAX_EXPANDED_BYTES: usize = 16 << 20;
pub const MAX_DEPTH: usize = 64;
/// Roughly what a value costs in memory, apart from its text.
const NODE_BYTES: usize = 32;

/// `tagged` stands in for each value that has a tag. Without it, such a value is an error.
pub fn read<'de, D: Deserializer<'de>>(document: D, tagged: Option<&Value>) -> Result<Value, D::Error> {
    Node { left: &Cell::new(MAX_EXPANDED_BYTES), depth: 0, tagged }.deserialize(document)
}

#[derive(Clone, Copy)]
struct Node<'a> {
    left: &'a Cell<usize>,
    depth: usize,
    tagged: Option<&'a Value>,
}

impl Node<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let too_large = || E::custom(format!("the file expands to more than {} MiB", MAX_EXPANDED_BYTES >> 20));
        self.left.set(self.left.get().checked_sub(bytes).ok_or_else(too_large)?);
        Ok(())
    }

    fn child<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(format!("values are nested more than {MAX_DEPTH} deep")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(NODE_BYTES)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a number, a list or a mapping; put this value in quotes")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend(text.len())?;
        Ok(text.into())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Value, A::Error> {
        let stand_in = self.tagged.ok_or_else(|| de::Error::invalid_type(Unexpected::Other("a tag"), &self))?;
        data.variant::<IgnoredAny>()?.1.newtype_variant::<IgnoredAny>()?;
        Ok(stand_in.clone())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let child = self.child()?;
        let mut items = Vec::new();
        while let Some(item) = seq.next_element_seed(child)? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let child = self.child()?;
        let mut entries = Map::new();
        while let Some(key) = map.next_key_seed(NewKey(&entries))? {
            self.spend(key.len())?;
            entries.insert(key, map.next_value_seed(child)?);
        }
        Ok(Value::Object(entries))
    }
}

/// Refuses a repeated key while the parser still stands on it, so that the error has the key's line.
struct NewKey<'a>(&'a Map<String, Value>);

impl<'de> DeserializeSeed<'de> for NewKey<'_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for NewKey<'_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key; put a value that starts with `{` in quotes")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<String, E> {
        if self.0.contains_key(key) {
            return Err(E::custom(format!("the key `{key}` appears twice; keep one")));
        }
        Ok(key.into())
    }
}
