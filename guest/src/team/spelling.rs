//! How the host spells paths. A real path that begins with a drive or a share says that it is Windows.

/// Where a cell has the workspace.
pub const WORKSPACE: &str = "/workspace";
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];

pub fn is_windows(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic())
        || path.starts_with(r"\\")
}

pub fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || is_windows(path)
}

fn separators(real: &str) -> &'static [char] {
    if is_windows(real) { &['/', '\\'] } else { &['/'] }
}

/// Removes `.`, `..` and doubled separators from an absolute path, without touching the disk.
pub fn normalize(path: &str) -> String {
    let path = path.strip_prefix(r"\\?\").filter(|rest| is_windows(rest)).unwrap_or(path);
    let start = match is_windows(path) {
        true if path.starts_with('\\') => r"\\",
        true => "",
        false => "/",
    };
    let mut names = Vec::new();
    for name in path.split(separators(path)) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()),
            name => names.push(name),
        }
    }
    [start, &names.join("/")].concat()
}

pub fn beneath<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    match path.strip_prefix(folder)? {
        rest if rest.is_empty() || folder.is_empty() => Some(rest),
        rest => rest.strip_prefix('/'),
    }
}

/// As [`beneath`], for a folder that Windows finds in any case.
pub fn beneath_real<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let typed =
        path.get(..folder.len()).filter(|typed| is_windows(folder) && typed.to_lowercase() == folder.to_lowercase());
    beneath(path, typed.unwrap_or(folder))
}

/// Where a path that a model gives lies in the workspace at `real`, going by its text alone.
pub fn path_within(real: &str, path: &str) -> Option<String> {
    let path = if is_absolute(path) { normalize(path) } else { normalize(&format!("{real}/{path}")) };
    beneath_real(&path, &normalize(real))
        .or_else(|| beneath(&path, WORKSPACE))
        .filter(|it| !it.is_empty())
        .map(Into::into)
}

/// The names along a link's target, in a folder whose real path is `real`. There are none unless it is plainly relative.
pub fn steps<'a>(target: &'a str, real: &str) -> Option<Vec<&'a str>> {
    let names: Vec<&str> = target.split(separators(real)).collect();
    let is_plain = |name: &&str| !is_windows(real) || matches!(*name, "." | "..") || !is_reserved(name);
    (!target.starts_with(separators(real)) && names.iter().all(is_plain)).then_some(names)
}

/// Whether Windows takes the name for something else: a device, a stream, or the same name without its last dot.
pub fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = ["com", "lpt"].iter().find_map(|kind| stem.strip_prefix(kind));
    DEVICES.contains(&stem.as_str())
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
        || name.ends_with(['.', ' '])
        || name.contains(|c: char| c.is_control() || r#"<>:"|?*\"#.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_windows_path_finds_one_file() {
        for typed in [r"C:\Work\src\a.rs", "c:/work//src/./a.rs", r"\\?\C:\WORK\x\..\src\a.rs"] {
            assert_eq!(beneath_real(&normalize(typed), &normalize(r"C:\Work")), Some("src/a.rs"), "{typed}");
        }
        assert_eq!(beneath_real(&normalize(r"\\NAS\team\a"), &normalize(r"\\nas\Team")), Some("a"));
        assert_eq!(beneath_real("C:/Workshop/a", "C:/Work"), None);
        assert_eq!(beneath_real("/Work/a", "/work"), None);
    }

    #[test]
    fn a_links_target_is_read_as_its_system_reads_it() {
        assert_eq!(steps(r"..\sub/.git\config", "C:/Work").unwrap(), ["..", "sub", ".git", "config"]);
        assert_eq!(steps(r"../a\b./C:", "/work").unwrap(), ["..", r"a\b.", "C:"]);
        assert_eq!(steps("/work/a", "/work"), None);
        for target in
            [r"C:\Work\.git", r"\\?\C:\Work", r"\Work", "/Work", "C:.git", r".git.\config", ".git::$INDEX_ALLOCATION"]
        {
            assert_eq!(steps(target, "C:/Work"), None, "{target}");
        }
    }

    #[test]
    fn devices_and_streams_are_reserved() {
        assert!(["NUL", "con.txt", "aux .c", "COM1", "lpt²", "a:b", ".git.", ".git "].into_iter().all(is_reserved));
        assert!(!["console.txt", "com10", "null", ".git", "a.b"].into_iter().any(is_reserved));
    }
}
