//! What the person is told when the sandbox refuses something.

/// Something that the sandbox refused, and how a person can allow it.
pub struct Hint {
    pub what: String,
    pub flag: Vec<String>,
}

impl Hint {
    pub fn new(what: impl ToString, flag: &str, value: impl ToString) -> Self {
        Self { what: what.to_string(), flag: vec![flag.into(), value.to_string()] }
    }
}
