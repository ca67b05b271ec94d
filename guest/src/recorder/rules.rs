//! What is left out of the record. The rules are read once, so that no role can hide a file by changing them.

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use teamcell_contract::Operation;

use super::git::{Git, Result, names};

/// What tools leave behind in any project, and the file tools' own drafts.
const ALWAYS: &str = "__pycache__/\n.pytest_cache/\n.mypy_cache/\n.ruff_cache/\n.teamcell-*.draft\n";

pub struct Rules(Gitignore);

impl Rules {
    pub fn new(text: &str) -> Self {
        let mut builder = GitignoreBuilder::new(".");
        // Git passes over a rule that it cannot parse.
        text.lines().for_each(|line| drop(builder.add_line(None, line)));
        Self(builder.build().unwrap_or_else(|_| Gitignore::empty()))
    }

    /// As in git, nothing in an ignored folder can be brought back.
    pub fn ignore(&self, path: &str) -> bool {
        let folders = path.match_indices('/').map(|(at, _)| (&path[..at], true));
        folders.chain([(path, false)]).any(|(path, is_folder)| self.0.matched(path, is_folder).is_ignore())
    }
}

/// The rules that do not come from the workspace's subfolders, and the files that its repository tracks.
pub async fn outer(git: &Git, cwd: &[&str]) -> Result<(String, Vec<String>)> {
    let up = |levels: usize| "../".repeat(levels);
    let mut top = None;
    for levels in 0..=cwd.len() {
        if !read(git, format!("{}.git/HEAD", up(levels))).await.is_empty() {
            top = Some(levels);
            break;
        }
    }
    let (mut rules, mut tracked) = (String::from(ALWAYS), Vec::new());
    let inside = |levels: usize| cwd[cwd.len() - levels..].iter().map(|name| format!("{name}/")).collect::<String>();
    let excludes = top.map(|top| (top, ".git/info/exclude"));
    for (levels, file) in excludes.into_iter().chain((0..=top.unwrap_or(0)).rev().map(|levels| (levels, ".gitignore")))
    {
        let (text, prefix) = (text(&read(git, up(levels) + file).await), inside(levels));
        // A workspace that its repository ignores as a whole is a project of its own.
        if levels == 0 || !Rules::new(&text).ignore(&format!("{prefix}\0")) {
            rules.extend(
                patterns(&text).filter_map(|(not, rule)| Some(format!("{not}{}\n", seen_from(&prefix, rule)?))),
            );
        }
    }
    if let Some(top) = top {
        let listing = git.call("tracked", &[], &read(git, up(top) + ".git/index").await).await.unwrap_or_default();
        let prefix = inside(top);
        tracked.extend(names(&listing).filter_map(|path| path.strip_prefix(&prefix).map(String::from)));
    }
    Ok((rules, tracked))
}

/// The rules of a subfolder's `.gitignore`, as the workspace's own would have to put them.
pub async fn inner(git: &Git, folder: &str) -> String {
    let text = text(&read(git, format!("{folder}/.gitignore")).await);
    let moved = |(not, rule): (&str, &str)| {
        let anywhere = if is_anchored(rule) { "" } else { "**/" };
        format!("{not}{}/{anywhere}{}\n", literal(folder), rule.trim_start_matches('/'))
    };
    patterns(&text).map(moved).collect()
}

/// The rule for exactly this path.
pub fn literal(path: &str) -> String {
    let escape = |c: char| match c {
        '\n' | '\r' => "?".into(),
        '*' | '?' | '[' | '\\' | ' ' => format!("\\{c}"),
        c => c.to_string(),
    };
    format!("/{}", path.chars().map(escape).collect::<String>())
}

/// The rules that ignore every file but these.
pub fn all_but(paths: &[&str]) -> String {
    let ways = paths.iter().flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..at]).chain([*path]));
    ways.fold("*\n".into(), |rules, path| rules + &format!("!{}\n", literal(path)))
}

/// A rule of a folder above the workspace, which lies at `prefix` there.
fn seen_from(prefix: &str, rule: &str) -> Option<String> {
    if !is_anchored(rule) {
        return Some(rule.into());
    }
    let mut rest = rule.trim_start_matches('/');
    for name in prefix.split_terminator('/') {
        match rest.split_once('/')? {
            ("**", _) => break,
            (glob, after) if Rules::new(glob).ignore(name) => rest = after,
            _ => return None,
        }
    }
    (!rest.is_empty()).then(|| format!("/{rest}"))
}

fn is_anchored(rule: &str) -> bool {
    rule.trim_end().trim_end_matches('/').contains('/')
}

/// Each rule, apart from the `!` that it may begin with.
fn patterns(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines.map(|line| line.strip_prefix('!').map_or(("", line), |rule| ("!", rule)))
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').into()
}

/// A file that cannot be read has no rules, so more is recorded and never less.
async fn read(git: &Git, path: String) -> Vec<u8> {
    git.host.ask(Operation::Read { path }, []).await.unwrap_or_default()
}
