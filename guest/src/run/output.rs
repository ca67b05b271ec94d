//! How a role with an `output` ends. Only a submitted value that fits the schema is a success.

use serde_json::Value;
use teamcell_contract::{Ended, ExtraTool, Outcome};

use super::{outcome::Outcomes, state::State};
use crate::{team::value::Schema, text::excerpt};

/// How often the faults go back.
const MAX_SLIPS: u32 = 2;
const REASON_CHARS: usize = 600;

pub const RULE: &str = "End by calling submit_output. Its arguments are all that is passed on.";

pub fn tool(schema: &Value) -> ExtraTool {
    let mut parameters = schema.clone();
    // Some providers refuse it.
    parameters.as_object_mut().map(|keys| keys.shift_remove("$schema"));
    let description = "Submits your result. This ends your work.".into();
    ExtraTool { name: "submit_output".into(), description, parameters, submits: true }
}

impl State {
    pub fn judge_value(&self, role: usize, schema: &Value, said: String, submission: Option<Value>) -> Outcome {
        let faults =
            match (&submission, self.roles[self.member_of(role)].schema.get_or_init(|| Schema::compile(schema))) {
                (_, Err(why)) => return Outcome::new(Ended::Failed, format!("its `output` cannot be used: {why}")),
                (None, _) => vec!["submit_output was not called".into()],
                (Some(value @ Value::Object(_)), Ok(schema)) => schema.faults(value),
                _ => vec!["the arguments are not a JSON object".into()],
            };
        if let Some(value) = submission.filter(|_| faults.is_empty()) {
            return Outcome {
                output: value.to_string(),
                submission: Some(value),
                ..Outcome::new(Ended::Completed, "")
            };
        }
        let reason = excerpt(&format!("it gave no value that fits its `output`: {}", faults.join("; ")), REASON_CHARS);
        if self.roles[role].slips >= MAX_SLIPS {
            return Outcome { output: said, ..Outcome::new(Ended::Failed, reason) };
        }
        let message = format!(
            "Your result is not accepted:\n- {}\n\nCall submit_output now, with the whole result.",
            faults.join("\n- ")
        );
        Outcome { message, ..Outcome::new(Ended::Returned, reason) }
    }
}
