//! The ways in which an attempt ends.

use easy_ext::ext;
use teamcell_contract::{Ended, Outcome};

#[ext(Outcomes)]
pub impl Outcome {
    fn new(status: Ended, reason: impl Into<String>) -> Self {
        let (output, reason) = (String::new(), reason.into());
        let (continues, held, admitted, message) = Default::default();
        Self { status, output, reason, verdict: None, submission: None, continues, held, admitted, message }
    }

    fn admitted(output: String, reason: String) -> Self {
        Self { output, admitted: true, ..Self::new(Ended::Failed, reason) }
    }

    /// A failure that the role did not report itself, so its conversation is unfinished.
    fn stopped(reason: impl Into<String>) -> Self {
        Self { continues: true, ..Self::new(Ended::Failed, reason) }
    }
}
