//! A model's text as HTML. It can give its words a shape, and no more: nothing in it becomes a tag or an attribute of
//! its own choosing, and nothing loads or links anywhere.

use maud::html;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// A browser gives up on elements that are nested much deeper.
const MAX_DEPTH: usize = 100;

pub fn markdown(text: &str) -> String {
    let (mut events, mut addresses, mut depth) = (Vec::new(), Vec::new(), 0);
    for event in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        depth = depth + usize::from(matches!(event, Event::Start(_))) - usize::from(matches!(event, Event::End(_)));
        if depth > MAX_DEPTH {
            return plain(text);
        }
        events.push(match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                addresses.push(dest_url);
                continue;
            }
            Event::End(TagEnd::Link | TagEnd::Image) => match addresses.pop() {
                Some(address) if events.last() != Some(&Event::Text(address.clone())) => {
                    Event::Text(format!(" ({address})").into())
                }
                _ => continue,
            },
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::CodeBlock),
            // So that none passes for a heading of the page.
            Event::Start(Tag::Heading { .. }) => {
                Event::Start(Tag::Heading { level: HeadingLevel::H5, id: None, classes: Vec::new(), attrs: Vec::new() })
            }
            Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H5)),
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::SoftBreak => Event::HardBreak,
            shape => shape,
        });
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

pub fn plain(text: &str) -> String {
    html! { @if !text.is_empty() { pre { (text) } } }.into_string()
}

pub fn diff(text: &str) -> String {
    let mut in_hunk = false;
    html! {
        pre {
            @for line in text.split_inclusive('\n') {
                @let first = line.bytes().next();
                @let () = in_hunk = first == Some(b'@') || (in_hunk && first != Some(b'd'));
                @match first {
                    Some(b'+') if in_hunk => ins { (line) },
                    Some(b'-') if in_hunk => del { (line) },
                    Some(b' ') => (line),
                    _ => small { (line) },
                }
            }
        }
    }
    .into_string()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn words_get_their_shape_and_addresses_stay_text() {
        let html = markdown("# Plan\n\n- **see** [the notes](http://a/b) ![chart](http://a/c.png)");
        assert!(
            html.contains("<h5>Plan</h5>")
                && html.contains("<li><strong>see</strong> the notes (http://a/b) chart (http://a/c.png)")
        );
        assert!(
            diff("--- a/f\n@@ -1 +1 @@\n--- x\n+<b>\n").contains("</small><del>--- x\n</del><ins>+&lt;b&gt;\n</ins>")
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_text_makes_a_tag_of_its_own(text in r#"(<img src=x>|<script>|</pre>|<a href=j>|!?\[a\]\(j:x "t"\)|<http://a>|\[r\]: j|\[r\]|```"><b|\|a\||\|:-\||&lt;|[-*#>`~ \n]|1\. |\n\n){0,30}"#) {
            let allowed = "p br hr h5 ul ol li em strong del ins small code pre blockquote table thead tbody tr th td";
            for tag in [markdown(&text), plain(&text), diff(&text)].concat().split('<').skip(1) {
                let tag = tag.split('>').next().unwrap().trim_matches(['/', ' ']);
                let name = tag.strip_suffix(r#" style="text-align: left""#).unwrap_or(tag);
                prop_assert!(allowed.split(' ').any(|it| it == name) || name.starts_with("ol start=\""), "{tag}");
            }
        }
    }
}
