//! A command's output, cut to its start and its end, where the error usually is.

use anstream::adapter::strip_str;

const HEAD_BYTES: usize = 10_000;
const TAIL_BYTES: usize = 30_000;

#[derive(Default)]
pub struct Output {
    head: Vec<u8>,
    tail: Vec<u8>,
    pub total: u64,
}

impl Output {
    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(HEAD_BYTES - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }

    pub fn text(self) -> String {
        let dropped = self.total - (self.head.len() + self.tail.len()) as u64;
        if dropped == 0 {
            return plain(&[self.head, self.tail].concat());
        }
        let (head, tail) = (plain(&self.head), plain(&self.tail));
        format!(
            "{}\n[{dropped} bytes left out. To see them, send the output to a file in $TMPDIR and search that.]\n{}",
            head.trim_end_matches(char::REPLACEMENT_CHARACTER),
            tail.trim_start_matches(char::REPLACEMENT_CHARACTER)
        )
    }
}

/// Without colours and other commands to a terminal.
fn plain(bytes: &[u8]) -> String {
    strip_str(&String::from_utf8_lossy(bytes)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_output_is_cut_and_never_within_a_character() {
        let text = |characters: usize| {
            let mut output = Output::default();
            format!("{}.", "€".repeat(characters)).as_bytes().chunks(4096).for_each(|chunk| output.push(chunk));
            output.text()
        };
        assert_eq!(text(13_000), format!("{}.", "€".repeat(13_000)));
        let cut = text(100_000);
        assert!(cut.len() < 40_200 && cut.contains("€\n[260001 bytes left out") && cut.ends_with("€."));
        assert!(!cut.contains(char::REPLACEMENT_CHARACTER));
    }
}
