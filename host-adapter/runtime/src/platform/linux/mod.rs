//! Confines a shell on Linux: by namespaces, Landlock and seccomp.

mod files;
mod mediator;
mod namespaces;
mod resident;
mod syscalls;

use std::process::Command;

use anyhow::Result;

use super::{Kernel, Reach};
pub use resident::stay;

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

impl Reach {
    /// Whether the supervisor must make its connections, since it shares this machine's network.
    fn is_mediated(&self) -> bool {
        !self.namespaces && !self.network && !self.ports.is_empty()
    }
}

/// Fails with the reason where no shell can be confined.
pub fn kernel() -> Result<Kernel, String> {
    syscalls::check()?;
    let version = files::version();
    let rules = match version {
        ..=0 => Err("this kernel does not offer Landlock"),
        // Before version 3 any file could be truncated.
        1 | 2 => Err("this kernel's Landlock is too old, since Linux 6.2 or later is needed"),
        _ => Ok("Landlock"),
    };
    Ok(Kernel { has_namespaces: true, rules, signals: version >= 6, unix_sockets: version >= 9 })
}

/// Confines `command`, which the calling thread must then spawn. Part of it binds that thread too, for good, so it
/// must be the only one.
pub fn apply(reach: &Reach, command: &mut Command) -> Result<()> {
    if reach.namespaces {
        namespaces::enter(reach)?;
    }
    restrict(reach, command)
}

/// All of that but the namespaces.
fn restrict(reach: &Reach, command: &mut Command) -> Result<()> {
    use std::io::Error;
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let kernel = kernel().map_err(anyhow::Error::msg)?;
    let mut ruleset = (!reach.namespaces || kernel.rules.is_ok()).then(|| files::ruleset(reach)).transpose()?;
    let filters = syscalls::filters(reach, kernel.unix_sockets)?;
    if !reach.namespaces {
        mediator::mediate(reach)?;
    }
    // Only a soft limit: sanitizers map terabytes that they never use, and `ulimit -d unlimited` lets them.
    let (system, limit) = (rustix::system::sysinfo(), getrlimit(Resource::Data));
    let memory = system.totalram * u64::from(system.mem_unit);
    let memory = Rlimit { current: Some(limit.current.map_or(memory, |own| own.min(memory))), ..limit };
    let restrict = move || {
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
        setrlimit(Resource::Data, memory)?;
        shed_inheritance()?;
        ruleset.take().map(|rules| rules.restrict_self().map_err(|_| Error::last_os_error())).transpose()?;
        filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter).map_err(|_| Error::last_os_error()))
    };
    // SAFETY: the closure only makes system calls on values that were built before the fork.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

/// Gives up the descriptors that teamcell's own parent left open, and root's capabilities.
fn shed_inheritance() -> std::io::Result<()> {
    const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
    // CAP_DAC_OVERRIDE and CAP_FOWNER. Root in a container needs them for a workspace that another user owns, and
    // neither gets past Landlock or a read-only mount.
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
