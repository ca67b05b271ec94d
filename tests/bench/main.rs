//! The benchmark behind docs/performance.md: the real binary against an instant model on loopback.
//! `cargo bench` runs every area, and `cargo bench -- runs` only the ones named.

mod cells;
mod changes;
mod codex;
mod journals;
mod langgraph;
mod long;
mod measure;
mod roster;
mod runs;
mod shell;
mod skills;
mod start;
#[path = "../e2e/support/mod.rs"]
mod support;
mod teams;
mod tools;

const AREAS: &[(&str, fn())] = &[
    ("runs", runs::bench),
    ("long", long::bench),
    ("journals", journals::bench),
    ("changes", changes::bench),
    ("cells", cells::bench),
    ("shell", shell::bench),
    ("roster", roster::bench),
    ("skills", skills::bench),
    ("tools", tools::bench),
    ("teams", teams::bench),
    ("start", start::bench),
    ("codex", codex::bench),
    ("langgraph", langgraph::bench),
];

fn main() {
    measure::stand_in_if_asked();
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    // Fills the compile cache.
    support::plugin();
    for (name, bench) in AREAS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|want| want == name)) {
        println!("\n{name}");
        bench();
    }
}
