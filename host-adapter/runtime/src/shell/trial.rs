//! Finds how a shell can be confined here by trying it, since a kernel can offer what a container then forbids.

use std::{fs, io, sync::LazyLock, time::Duration};

use tokio_util::sync::CancellationToken;

use super::{bash, process};
use crate::platform::{self, Kernel, Reach};

/// Prints a word for each thing that worked.
const PROBE: &str = r#"read -r < open && echo read; read -r < ../closed && echo escape; : > ../made; : > made && echo layer
: > "$TMPDIR/f" && chmod +x "$TMPDIR/f" && echo modes; : > /dev/tcp/127.0.0.1/$PORT && echo escape; true"#;

/// What confines shells on this machine.
#[derive(Debug, Clone)]
pub struct Confinement {
    kernel: Kernel,
    no_namespaces: Option<String>,
    pub(crate) layer: bool,
    modes: bool,
}

impl Confinement {
    /// It is tried once in a process. The error says why no shell can be confined here.
    pub fn here() -> Result<&'static Self, String> {
        static FOUND: LazyLock<Result<Confinement, String>> = LazyLock::new(|| {
            let kernel = platform::kernel()?;
            let alone = || kernel.rules.map_err(io::Error::other).and_then(|_| attempt(false));
            let (no_namespaces, printed) = match kernel.has_namespaces.then(|| attempt(true)) {
                Some(Ok(printed)) => (None, printed),
                Some(Err(why)) => {
                    let why = format!("namespaces fail ({why})");
                    (Some(why.clone()), alone().map_err(|other| format!("{why}, and {other}"))?)
                }
                None => (Some("this system has no namespaces".into()), alone().map_err(|why| why.to_string())?),
            };
            let worked = |word| printed.lines().any(|line| line == word);
            Ok(Confinement { kernel, no_namespaces, layer: worked("layer"), modes: worked("modes") })
        });
        FOUND.as_ref().map_err(Clone::clone)
    }

    /// Whether each shell has its own files, processes and network.
    pub fn has_namespaces(&self) -> bool {
        self.no_namespaces.is_none()
    }

    pub(crate) fn signals(&self) -> bool {
        self.has_namespaces() || self.kernel.signals
    }

    /// The mechanisms in use, in words.
    pub fn name(&self) -> &'static str {
        match (self.has_namespaces(), self.kernel.rules) {
            (true, Ok(_)) => "namespaces and Landlock",
            (true, Err(_)) => "namespaces",
            (false, rules) => rules.unwrap_or_default(),
        }
    }

    /// Whether ordinary work fails, and not only some projects' tests.
    pub fn is_impaired(&self) -> bool {
        !self.modes
    }

    /// What shells go without, in words.
    pub fn lacks(&self) -> Vec<String> {
        let own =
            self.no_namespaces.as_ref().map(|why| format!("/tmp, /dev/shm, terminals and localhost, since {why}"));
        let others = [
            (self.layer, "a layer in which a read-only role can build"),
            (self.modes, "chmod and touch, and so git, since another program listens to seccomp"),
            (self.kernel.unix_sockets, "Unix sockets, which need a newer Landlock"),
            (self.signals(), "confined signals, which need Linux 6.12"),
        ];
        own.into_iter().chain(others.iter().filter(|(has, _)| !has).map(|(_, what)| what.to_string())).collect()
    }
}

fn attempt(namespaces: bool) -> io::Result<String> {
    let (private, outer) = (crate::temporary::Temporary::default(), platform::private_temporary()?);
    let workspace = outer.path().join("workspace");
    fs::create_dir(&workspace)?;
    [workspace.join("open"), outer.path().join("closed")].iter().try_for_each(|file| fs::write(file, "\n"))?;
    let system = platform::system_paths();
    let reach = Reach {
        read: system.iter().map(|(_, real)| real.clone()).chain([workspace.clone()]).collect(),
        private: private.path(Reach::furnish)?.into(),
        links: system.iter().filter(|(named, real)| named != real).cloned().collect(),
        layer: namespaces.then(|| workspace.clone()),
        namespaces,
        ..Reach::default()
    };
    let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
    let environment = [
        ("PORT", listener.local_addr()?.port().to_string()),
        ("PATH", "/usr/bin:/bin:/run/current-system/sw/bin".into()),
        ("TMPDIR", reach.temporary().display().to_string()),
    ];
    let task = bash(
        "bash",
        PROBE.into(),
        &workspace,
        environment.map(|(name, value)| (name.into(), value)).into(),
        Some(reach),
    );
    let printed = process::run(&task, &mut None, Duration::from_secs(30), &CancellationToken::new(), drop)?
        .map_err(io::Error::other)?;
    let has_written = [&workspace, outer.path()].iter().any(|folder| folder.join("made").exists());
    if has_written || !printed.starts_with("read\n") || printed.lines().any(|line| line == "escape") {
        return Err(io::Error::other("a trial shell was not held to its files, or reached the network"));
    }
    Ok(printed)
}
