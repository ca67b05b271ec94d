//! What a shell may reach, and the kernel features that hold it to that.

#[cfg(target_os = "linux")]
mod attributes;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod syscalls;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde::{Deserialize, Serialize};

/// Programs, libraries and what they read as they start. `/etc` is named piece by piece, since it also holds
/// `environment` and, for root, private keys. A trailing `*` stands for any ending.
pub const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/sbin",
    "/usr",
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/dev/random",
    "/dev/urandom",
    "/etc/alternatives",
    "/etc/ca-certificates*",
    "/etc/crypto-policies",
    "/etc/debian_version",
    "/etc/fonts",
    "/etc/gai.conf",
    "/etc/gitattributes",
    "/etc/gitconfig",
    "/etc/group",
    "/etc/host.conf",
    "/etc/hostname",
    "/etc/hosts",
    "/etc/java",
    "/etc/java-*",
    "/etc/ld-musl*",
    "/etc/ld.so*",
    "/etc/locale.alias",
    "/etc/localtime",
    "/etc/magic",
    "/etc/mime.types",
    "/etc/nsswitch.conf",
    "/etc/os-release",
    "/etc/passwd",
    "/etc/perl",
    "/etc/pki/ca-trust",
    "/etc/pki/tls/certs",
    "/etc/pki/tls/openssl.cnf",
    "/etc/protocols",
    "/etc/python*",
    "/etc/resolv.conf",
    "/etc/services",
    "/etc/ssl/certs",
    "/etc/ssl/openssl.cnf",
    "/etc/terminfo",
    "/etc/timezone",
];

/// The real paths of what this machine has of [`SYSTEM`].
pub fn system_paths() -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in SYSTEM {
        match entry.strip_suffix('*').and_then(|stem| stem.rsplit_once('/')) {
            Some((folder, stem)) => {
                let entries = std::fs::read_dir(format!("{folder}/")).into_iter().flatten().flatten();
                paths.extend(
                    entries.filter(|it| it.file_name().to_string_lossy().starts_with(stem)).map(|it| it.path()),
                );
            }
            None => paths.push(entry.into()),
        }
    }
    paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
}

/// Every path here is real: it has no link in it.
#[derive(Serialize, Deserialize)]
pub struct Reach {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// Writable, and the only place where it may connect to a Unix socket.
    pub temporary: PathBuf,
    pub network: bool,
}

impl Reach {
    pub fn reads(&self, path: &Path) -> bool {
        self.read.iter().chain(&self.write).any(|folder| path.starts_with(folder))
    }
}

/// What this kernel can hold a shell to, beyond files and the network.
#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub signals: bool,
}

/// Fails with the reason where a shell cannot be confined.
#[cfg(target_os = "linux")]
pub fn support() -> Result<Support, String> {
    syscalls::check()?;
    match files::version() {
        ..=0 => Err("this kernel does not offer Landlock".into()),
        // Before version 3 any file could be truncated.
        1 | 2 => Err("this kernel's Landlock is too old; Linux 6.2 or later is needed".into()),
        version => Ok(Support { signals: version >= 6 }),
    }
}

#[cfg(not(target_os = "linux"))]
pub fn support() -> Result<Support, String> {
    Err("confinement needs Linux".into())
}

/// Confines `command`, which the calling thread must then spawn. Part of it binds that thread too, for good.
#[cfg(target_os = "linux")]
pub fn apply(reach: &Reach, command: &mut Command) -> Result<()> {
    use std::io::Error;
    use std::os::unix::process::CommandExt;

    let mut ruleset = Some(files::ruleset(reach)?);
    let filters = syscalls::filters(reach.network, files::confines_unix_sockets())?;
    attributes::mediate(reach.write.iter().chain([&reach.temporary]).cloned().collect())?;
    let restrict = move || {
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
        shed_inheritance()?;
        ruleset.take().ok_or(std::io::ErrorKind::Other)?.restrict_self().map_err(|_| Error::last_os_error())?;
        filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter).map_err(|_| Error::last_os_error()))
    };
    // SAFETY: the closure only makes system calls on values that were built before the fork.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn apply(_: &Reach, _: &mut Command) -> Result<()> {
    anyhow::bail!("confinement needs Linux")
}

/// Gives up the descriptors that teamcell's own parent left open, and root's capabilities.
#[cfg(target_os = "linux")]
fn shed_inheritance() -> std::io::Result<()> {
    const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
    // CAP_DAC_OVERRIDE and CAP_FOWNER. Root in a container needs them for a workspace that another user owns, and
    // neither gets past Landlock.
    const KEPT: u32 = 1 << 1 | 1 << 3;

    let mut header = [CAPABILITY_VERSION_3, 0];
    // Effective, permitted and inheritable: the low words, then the high words.
    let mut sets = [0u32; 6];
    // SAFETY: `header` and `sets` have the layout of version 3 of these calls. The descriptors are only marked.
    let failed = unsafe {
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) != 0
            || libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr()) != 0
            || libc::syscall(
                libc::SYS_capset,
                header.as_mut_ptr(),
                [sets[0] & KEPT, sets[1] & KEPT, 0, 0, 0, 0].as_ptr(),
            ) != 0
    };
    if failed { Err(std::io::Error::last_os_error()) } else { Ok(()) }
}
