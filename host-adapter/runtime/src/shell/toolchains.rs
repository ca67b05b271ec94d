//! The installations behind the operator's `PATH`. Only the parts that are named here are granted, so a file of
//! credentials beside them never is.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
};
use teamcell_host::RealPath;

use crate::{files::folder, platform};

const PROGRAMS: [&str; 4] = ["bin", "sbin", "shims", "condabin"];
/// What an installation's programs need.
const PARTS: &str = "bin sbin shims condabin lib lib64 libexec include share plugins version pyenv.d rbenv.d pyvenv.cfg \
    conda-meta ssl compiler_compat x86_64-conda-linux-gnu aarch64-conda-linux-gnu registry git pkg jmods release boot";
/// Folders of further installations.
const NESTS: [&str; 4] = ["versions", "envs", "installs", "Cellar"];
/// A file by which an installation is known, and what only such a one also needs.
const KINDS: [(&str, &str); 3] = [("go.env", "go.env VERSION api src"), ("jmods", "conf"), ("Cellar", "opt")];
/// A program, the variable and the folder of the user's home in which it keeps more, and the parts of that.
const KEEPERS: [(&str, &str, &str, &str); 5] = [
    ("rustup", "RUSTUP_HOME", ".rustup", "toolchains settings.toml"),
    ("cargo", "CARGO_HOME", ".cargo", "registry git"),
    ("uv", "UV_PYTHON_INSTALL_DIR", ".local/share/uv/python", ""),
    ("go", "GOPATH", "go", "pkg/mod"),
    ("mise", "MISE_DATA_DIR", ".local/share/mise", "installs"),
];

/// Real paths, none within another. Nothing in `workspace` is looked at.
pub fn find(workspace: &Path) -> Vec<PathBuf> {
    let real = |path: &Path| {
        let is_outside = |above: &Path| above.real_path().is_ok_and(|real| !real.starts_with(workspace));
        (path.is_absolute() && path.ancestors().all(is_outside)).then(|| path.real_path().ok())?
    };
    let is_system = |path: &Path| platform::system_paths().iter().any(|(_, system)| path.starts_with(system));
    let on_path: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter_map(|it| real(&it)).collect();
    // Such folders gather links to programs that are installed elsewhere.
    let gathering = on_path
        .iter()
        .filter(|folder| folder.ends_with("local/bin") || folder.ends_with(".local/bin") || prefix(folder).is_none());
    let gathering = gathering.filter(|folder| !is_system(folder) || folder.ends_with("local/bin"));
    let linked =
        gathering.flat_map(|folder| children(folder)).filter(|it| it.is_symlink()).filter_map(|link| real(&link));
    let linked: BTreeSet<PathBuf> =
        linked.map(|file| file.parent().filter(|it| prefix(it).is_some()).map_or(file.clone(), Into::into)).collect();

    let mut found = Vec::new();
    for path in on_path.iter().chain(&linked).filter(|path| !is_system(path)) {
        found.push(path.clone());
        found.extend(prefix(path).into_iter().flat_map(|prefix| parts(prefix, 2)));
    }
    for (program, variable, default, kept) in KEEPERS {
        let root = folder(variable, default).filter(|_| on_path.iter().any(|it| it.join(program).exists()));
        found.extend(root.iter().flat_map(|root| kept.split(' ').map(|part| root.join(part))));
    }
    let home = env::home_dir().and_then(|home| home.real_path().ok());
    let is_narrow = |path: &PathBuf| {
        !is_system(path) && !workspace.starts_with(path) && home.as_ref().is_none_or(|it| !it.starts_with(path))
    };
    let mut found =
        Vec::from_iter(found.iter().filter_map(|path| real(path)).filter(is_narrow).collect::<BTreeSet<_>>());
    found.dedup_by(|inner, outer| inner.starts_with(outer));
    found
}

/// The installation whose programs are in `folder`. A user's home is none, and neither is a project's checkout.
fn prefix(folder: &Path) -> Option<&Path> {
    let prefix = folder.parent().filter(|_| PROGRAMS.iter().any(|name| folder.ends_with(name)))?;
    let is_home = env::home_dir().and_then(|home| home.real_path().ok()).is_some_and(|home| home.starts_with(prefix));
    let is_checkout =
        prefix.join(".git").exists() && !["shims", "Cellar"].iter().any(|name| prefix.join(name).exists());
    (!is_home && !is_checkout).then_some(prefix)
}

fn parts(prefix: &Path, depth: usize) -> Vec<PathBuf> {
    // All else in ~/.local is the user's own data.
    let names = if prefix.ends_with(".local") { "bin lib" } else { PARTS };
    let of_kind = KINDS.iter().filter(|(mark, _)| prefix.join(mark).exists()).flat_map(|(_, more)| more.split(' '));
    let mut found: Vec<PathBuf> = names.split_whitespace().chain(of_kind).map(|name| prefix.join(name)).collect();
    let mut nested: Vec<PathBuf> =
        NESTS.iter().filter(|_| depth > 0).flat_map(|nest| children(&prefix.join(nest))).collect();
    // Some keep a folder for each tool, and in that one for each version.
    nested.extend(nested.iter().filter(|it| !it.join("bin").exists()).flat_map(|it| children(it)).collect::<Vec<_>>());
    found.extend(nested.iter().flat_map(|inner| parts(inner, depth - 1)));
    // A link may lead anywhere, such as to a folder of keys.
    found.retain(|part| part.symlink_metadata().is_ok_and(|it| !it.is_symlink()));
    found
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
