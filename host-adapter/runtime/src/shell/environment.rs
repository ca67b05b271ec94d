//! The variables that a shell gets. They are chosen by name, so a key under any other name never arrives.

use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{Path, PathBuf},
};
use teamcell_host::RealPath;

use crate::platform::{self, Reach};

/// Locale, identity, and where toolchains are.
const PASSED: [&str; 18] = [
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "TZ",
    "USER",
    "LOGNAME",
    "CARGO_HOME",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "GOROOT",
    "GOPATH",
    "GOMODCACHE",
    "JAVA_HOME",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "PYENV_ROOT",
    "NVM_DIR",
    "SSL_CERT_FILE",
];
const PROXIES: [&str; 6] = ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy"];
const OWN_HOSTS: &str = "localhost,127.0.0.1,::1,0.0.0.0";

pub fn variables(cwd: &Path, temporary: &Path, reach: Option<&Reach>, granted: &[String]) -> BTreeMap<String, String> {
    let inherited = |name: &str| Some((name.to_owned(), env::var(name).ok()?));
    let online = reach.is_none_or(|reach| reach.network);
    // An address with `@` holds a password.
    let proxies = PROXIES.into_iter().filter_map(inherited).filter(|(_, value)| online && !value.contains('@'));
    let ours = reach.and_then(|reach| reach.ports.first()).map(|port| format!("http://127.0.0.1:{port}"));
    let ours = ours.iter().flat_map(|url| {
        PROXIES.map(|name| (name, if name.eq_ignore_ascii_case("NO_PROXY") { OWN_HOSTS } else { url }.into()))
    });
    let own = [
        ("PATH", search_path(reach)),
        ("PWD", cwd.display().to_string()),
        ("HOME", temporary.join("home").display().to_string()),
        ("TMPDIR", temporary.display().to_string()),
        ("TERM", "dumb".into()),
        ("NO_COLOR", "1".into()),
        ("GIT_TERMINAL_PROMPT", "0".into()),
        ("NODE_USE_ENV_PROXY", "1".into()),
    ];
    let of_windows = ["TEMP", "TMP"].into_iter().filter(|_| cfg!(windows));
    let of_windows = of_windows.map(|name| (name, temporary.display().to_string()));
    let named = PASSED.into_iter().chain(platform::USER_VARIABLES.split_whitespace());
    let passed = named.chain(granted.iter().map(String::as_str)).filter_map(inherited).chain(proxies);
    passed.chain(ours.chain(own).chain(of_windows).map(|(name, value)| (name.to_owned(), value))).collect()
}

/// A virtual environment that a copy borrows knows the project by its place in the workspace, and must find the copy.
pub fn python_path(copy: &Path, lent: &[PathBuf]) -> Option<(String, String)> {
    let has_venv = lent.iter().any(|folder| folder.join("pyvenv.cfg").is_file());
    has_venv.then(|| ("PYTHONPATH".into(), joined(&[copy.join("src"), copy.into()])))
}

/// Leaves out the folders that the shell cannot read: a `python` in one would hide the system's, and then not start.
fn search_path(reach: Option<&Reach>) -> String {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let readable = |folder: &PathBuf| {
        folder.is_absolute() && folder.real_path().is_ok_and(|real| reach.is_none_or(|reach| reach.reads(&real)))
    };
    let mut folders = Vec::new();
    for folder in env::split_paths(&inherited).chain(platform::STANDARD_PATH.iter().map(Into::into)).filter(readable) {
        if !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    joined(&folders)
}

fn joined(folders: &[PathBuf]) -> String {
    env::join_paths(folders).unwrap_or_default().to_string_lossy().into()
}

/// Makes the shell's own `HOME`, with a link to each granted folder of the user's, so that `~/.rustup` is found.
pub fn make_home(temporary: &Path, granted: &[PathBuf], gitconfig: &str) -> io::Result<()> {
    let home = temporary.join("home");
    fs::create_dir(&home)?;
    fs::write(home.join(".gitconfig"), gitconfig)?;
    let Some(users) = env::home_dir().and_then(|home| home.real_path().ok()) else { return Ok(()) };
    let outermost = |folder: &&PathBuf| !granted.iter().any(|other| other != *folder && folder.starts_with(other));
    for folder in granted.iter().filter(outermost) {
        if let Ok(relative) = folder.strip_prefix(&users)
            && let Some(parent) = relative.parent()
        {
            fs::create_dir_all(home.join(parent))?;
            platform::link_folder(folder, &home.join(relative))?;
        }
    }
    Ok(())
}
