//! Everything that reaches the terminal passes through here, so that users' and models' text stays text.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str};
use serde::Serialize;

/// Whether a terminal would obey the character instead of showing it.
fn is_command(c: char) -> bool {
    (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes out escape sequences and direction overrides, which are valid in that form in JSON too.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if is_command(c) { shown.push_str(&format!("\\u{:04x}", u32::from(c))) } else { shown.push(c) }
    }
    shown
}

/// `text` on one line.
pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The start of `text`, on one line of at most this width.
pub fn cut(text: &str, columns: usize) -> String {
    console::truncate_str(&one_line(text), columns, "…").into()
}

/// Prints a result.
pub fn print_text(text: &str) -> io::Result<()> {
    print_bytes((printable(text.trim_end()) + "\n").as_bytes())
}

/// For what is printable already, or goes to no terminal. A reader that has stopped listening, as `head` does, is no error.
pub fn print_bytes(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_text(&serde_json::to_string_pretty(value)?)
}

/// Prints to standard error. Losing a line of progress must not stop a run.
pub fn progress(text: &str) {
    io::stderr().write_all(format!("{}\n", printable(text)).as_bytes()).ok();
}

pub fn warn(text: &str) {
    progress(&format!("warning: {text}"));
}

pub fn warn_of<'a>(warnings: impl IntoIterator<Item = &'a String>) {
    warnings.into_iter().for_each(|warning| warn(warning));
}

/// Aligns rows in columns, by the width that a terminal gives each character.
pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = [header.map(String::from)].into_iter().chain(rows);
    let rows: Vec<[String; N]> = rows.map(|row| row.map(|cell| one_line(&cell))).collect();
    let width = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| pad_str(cell, width, Alignment::Left, None));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// For a table.
pub fn cost(cost: Option<f64>, is_partial: bool) -> String {
    cost.map_or(String::new(), |cost| format!("{cost:.4}{}", if is_partial { " (partial)" } else { "" }))
}
