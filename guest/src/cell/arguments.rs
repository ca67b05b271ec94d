//! A tool call's arguments as models really write them. A slip of form is mended where the schema leaves no doubt.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::text::excerpt;

const MESSAGE_CHARS: usize = 400;

/// Reads `text` as the arguments that `schema` describes. What cannot be made to fit is left for [`parse`] to name.
pub fn coerce(text: &str, schema: &Value) -> Result<Value, String> {
    let mut arguments = serde_json::from_str(if text.trim().is_empty() { "{}" } else { text })
        .map_err(|error| format!("they are not valid JSON ({error})"))?;
    fit(&mut arguments, schema);
    Ok(arguments)
}

/// `text` with its slips mended. It stays byte for byte the same if it has none, or is no JSON.
pub fn mend(text: &str, schema: &Value) -> String {
    let changed = |mended: &Value| serde_json::from_str::<Value>(text).ok().as_ref() != Some(mended);
    coerce(text, schema).ok().filter(changed).map_or_else(|| text.into(), |mended| mended.to_string())
}

/// The error names the parameter, and its type in the schema's words.
pub fn parse<T: DeserializeOwned>(arguments: Value) -> Result<T, String> {
    if !arguments.is_object() {
        return Err("they are not a JSON object".into());
    }
    serde_path_to_error::deserialize(arguments).map_err(|error| {
        let said = error.inner().to_string();
        let said = match said.rsplit_once(", expected ") {
            Some((found, "usize" | "u64" | "u32")) => format!("{found}, expected a whole number from 0"),
            _ => said,
        };
        let said = excerpt(&said, MESSAGE_CHARS);
        match excerpt(&error.path().to_string(), MESSAGE_CHARS) {
            path if path == "." || said.starts_with("unknown field") => said,
            path => format!("`{path}`: {said}"),
        }
    })
}

fn fit(value: &mut Value, schema: &Value) {
    let wanted = schema["type"].as_str().unwrap_or_default();
    if let Some(meant) = meant(value, wanted) {
        *value = meant;
    }
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                schema["properties"].get(key).inspect(|schema| fit(field, schema));
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| fit(item, &schema["items"])),
        Value::String(text) => {
            let choices = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
            if let [only] = choices.filter(|choice| choice.eq_ignore_ascii_case(text.trim())).collect::<Vec<_>>()[..] {
                *text = only.into();
            }
        }
        _ => {}
    }
}

/// The one value of the type `wanted` that `value` can stand for, if it has another type.
fn meant(value: &Value, wanted: &str) -> Option<Value> {
    let decoded = |text: &str| serde_json::from_str::<Value>(text).ok();
    match (wanted, value) {
        ("string", Value::Bool(_)) => Some(value.to_string().into()),
        // 1.10 has been read as 1.1, so only a whole number is sure to be what was written.
        ("string", Value::Number(number)) if !number.is_f64() => Some(number.to_string().into()),
        ("integer", Value::Number(number)) if number.is_f64() => {
            let exact = |number: &f64| number.fract() == 0.0 && number.abs() < 2f64.powi(53);
            number.as_f64().filter(exact).map(|number| (number as i64).into())
        }
        ("boolean", Value::String(text)) => decoded(&text.to_lowercase()).filter(Value::is_boolean),
        ("integer" | "number", Value::String(text)) => {
            decoded(text).filter(Value::is_number).map(|number| meant(&number, wanted).unwrap_or(number))
        }
        ("object", Value::String(text)) => {
            decoded(text).and_then(|inner| if inner.is_object() { Some(inner) } else { meant(&inner, wanted) })
        }
        ("array", Value::String(text)) => decoded(text).filter(Value::is_array).or_else(|| {
            let is_one = !text.trim().is_empty() && !text.contains([',', '[', '\n']);
            is_one.then(|| vec![value.clone()].into())
        }),
        ("array", Value::Object(_)) => Some(vec![value.clone()].into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn fitted(kind: &str, given: Value) -> Value {
        let schema =
            json!({ "type": "object", "properties": { "x": { "type": kind, "items": { "type": "string" } } } });
        coerce(&json!({ "x": given }).to_string(), &schema).unwrap()["x"].take()
    }

    #[test]
    fn what_can_mean_one_thing_is_taken_as_that() {
        for (kind, given, meant) in [
            ("integer", json!(" 3 "), json!(3)),
            ("integer", json!("3.0"), json!(3)),
            ("integer", json!(3.0), json!(3)),
            ("boolean", json!("False"), json!(false)),
            ("string", json!(404), json!("404")),
            ("array", json!("read"), json!(["read"])),
            ("array", json!("[\"a\", 1]"), json!(["a", "1"])),
            ("object", json!(json!("{}").to_string()), json!({})),
        ] {
            assert_eq!(fitted(kind, given), meant);
        }
    }

    #[test]
    fn what_is_in_doubt_is_left() {
        for (kind, given) in [
            ("integer", json!("3 lines")),
            ("integer", json!(2.5)),
            ("boolean", json!("maybe")),
            ("boolean", json!(2)),
            ("string", json!(1.1)),
            ("string", json!({ "a": 1 })),
            ("string", json!("{\"a\": 1}")),
            ("array", json!("a, b")),
        ] {
            assert_eq!(fitted(kind, given.clone()), given);
        }
    }
}
