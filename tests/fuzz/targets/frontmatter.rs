//! Any text is read or refused at one of its lines, and the same whether or not Windows saved it.
#![no_main]

use teamcell_guest::store::frontmatter::Document;

const KEYS: [&str; 4] = ["name", "description", "tools", "model"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = Document::read(text, &KEYS);
    let lines = 1..=text.split(['\n', '\r']).count();
    match &read {
        Ok(document) => {
            for key in KEYS {
                assert!(document.text(key).is_none_or(|text| !text.is_empty()));
                assert!(document.line_of(key).is_none_or(|line| lines.contains(&line)));
            }
        }
        Err(error) => assert!(error.line.is_none_or(|line| lines.contains(&line)), "{error:?}"),
    }
    if !text.contains('\r') {
        assert_eq!(Document::read(&format!("\u{feff}{}", text.replace('\n', "\r\n")), &KEYS), read);
    }
});
