//! Turns what a URL gave into text for a model. Strangers made it, so this runs in an instance that reaches nothing.

use encoding_rs::{Encoding, UTF_8};
use htmd::HtmlToMarkdown;

use crate::problem::{Problem, Result};

const UNSHOWN: [&str; 8] = ["script", "style", "noscript", "template", "svg", "iframe", "img", "button"];
/// Where browsers look for a page's own word on its encoding.
const HEAD_BYTES: usize = 1024;

pub fn read_page(content_type: &str, body: &[u8]) -> Result<String> {
    let unreadable = |why: String| Problem::refused("unreadable-page", why);
    let kind = content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    let text = |declared: &str| charset(content_type).or_else(|| charset(declared)).unwrap_or(UTF_8).decode(body).0;
    match kind.as_str() {
        _ if body.starts_with(b"%PDF-") => pdf_extract::extract_text_from_mem(body)
            .map_err(|error| unreadable(format!("the PDF cannot be read: {error}"))),
        "text/html" | "application/xhtml+xml" => {
            let html = text(&String::from_utf8_lossy(&body[..body.len().min(HEAD_BYTES)]));
            let converter = HtmlToMarkdown::builder().skip_tags(UNSHOWN.into()).build();
            converter.convert(&html).map_err(|error| unreadable(error.to_string()))
        }
        _ if kind.starts_with("text/")
            || ["json", "xml", "yaml", "javascript"].iter().any(|form| kind.ends_with(form)) =>
        {
            Ok(text("").into())
        }
        _ => Err(unreadable(format!("its type is {kind:?}, and only pages, text and PDFs can be read"))),
    }
}

fn charset(declaration: &str) -> Option<&'static Encoding> {
    let lower = declaration.to_ascii_lowercase();
    let label = lower
        .split_once("charset=")?
        .1
        .trim_start_matches(['"', '\''])
        .split(['"', '\'', ';', ' ', '>', '/'])
        .next()?;
    Encoding::for_label(label.as_bytes())
}
