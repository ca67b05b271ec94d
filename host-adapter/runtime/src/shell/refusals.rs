//! Reads from a command's output what the sandbox kept from it. The kernel does not say, so this is a guess, and only
//! ever a hint to the person.

use std::{
    cell::LazyCell,
    fs::File,
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use teamcell_host::Grant;
use teamcell_host::RealPath;

use super::{Site, toolchains};
use crate::{hint::Hint, platform::Reach};

const NO_FILE: [&str; 5] = ["No such file", "Permission denied", "not found", "ENOENT", "EACCES"];
/// What tools say before the name of a host that they cannot find.
const NO_HOST: [&str; 5] =
    ["Could not resolve host: ", "getaddrinfo EAI_AGAIN ", "getaddrinfo ENOTFOUND ", "(host='", "dial tcp: lookup "];
const NO_NETWORK: [&str; 2] = ["Temporary failure in name resolution", "Network is unreachable"];
const MAX_LINES: usize = 20;

pub fn read(output: &str, cwd: &Path, reach: &Reach, grant: &Grant, site: &Site) -> Vec<Hint> {
    let toolchains = LazyCell::new(|| toolchains::find(site.workspace.path()));
    let for_file = |real: PathBuf| {
        if toolchains.iter().any(|part| real.starts_with(part)) && grant.further().toolchains.is_none() {
            return Some(Hint::new(real.display(), "--allow", "toolchains"));
        }
        // A model can print anything, and must not talk the person into opening their keys or their home.
        let folder = if real.is_dir() { &real } else { real.parent()? };
        let is_hidden = folder.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_wide = folder.iter().count() < 3 || std::env::home_dir().is_some_and(|home| home.starts_with(folder));
        let is_own =
            [site.workspace.path(), &site.home].iter().any(|own| own.starts_with(folder) || folder.starts_with(own));
        (!is_hidden && !is_wide && !is_own).then(|| Hint::new(real.display(), "--allow-read", folder.display()))
    };
    let mut hints = Vec::new();
    for line in output.lines().filter(|line| NO_FILE.iter().any(|sign| line.contains(sign))).take(MAX_LINES) {
        let program = line.strip_suffix(": command not found").and_then(|start| start.rsplit(' ').next());
        let words =
            line.split(|c: char| c.is_whitespace() || "'\"‘’`:,()".contains(c)).filter(|word| word.contains('/'));
        let named =
            words.take(MAX_LINES).map(|word| cwd.join(word)).chain(program.and_then(|name| which::which(name).ok()));
        hints.extend(named.filter_map(|path| out_of_reach(&path, reach)).filter_map(for_file));
    }
    if !reach.network && grant.further().hosts.is_empty() {
        let is_name = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
        let named = NO_HOST.iter().find_map(|sign| output.split_once(sign)?.1.split(|c| !is_name(c)).next());
        let unnamed = || {
            NO_NETWORK.iter().any(|sign| output.contains(sign)).then(|| Hint::new("a connection", "--allow", "network"))
        };
        hints.extend(
            named.filter(|host| host.contains('.')).map(|host| Hint::new(host, "--allow-host", host)).or_else(unnamed),
        );
    }
    hints
}

/// The real path of a file, or of the interpreter that it names, if the shell cannot read that.
fn out_of_reach(path: &Path, reach: &Reach) -> Option<PathBuf> {
    let real = path.real_path().ok()?;
    if !reach.reads(&real) {
        return Some(real);
    }
    let first = BufReader::new(File::open(real.is_file().then_some(real)?).ok()?.take(512)).lines().next()?.ok()?;
    Path::new(first.strip_prefix("#!")?.split_whitespace().next()?).real_path().ok().filter(|real| !reach.reads(real))
}
