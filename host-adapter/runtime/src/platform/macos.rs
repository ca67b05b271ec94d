//! Confines a shell on macOS, by a Seatbelt profile.

use std::process::Command;

use anyhow::{Context, Result};

use super::{Kernel, Reach, seatbelt};

/// Programs, libraries and what they read as they start. `/System/Volumes` leads to the user's own files.
pub const SYSTEM: &[&str] = &[
    "/bin",
    "/sbin",
    "/usr",
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer/CommandLineTools",
    "/Applications/Xcode.app",
    "/var/db/timezone",
    "/var/db/xcode_select_link",
    "/var/select",
    "/dev/random",
    "/dev/urandom",
    "/etc/group",
    "/etc/hosts",
    "/etc/localtime",
    "/etc/passwd",
    "/etc/protocols",
    "/etc/resolv.conf",
    "/etc/services",
    "/etc/ssl/cert.pem",
    "/etc/ssl/openssl.cnf",
];

pub fn kernel() -> Result<Kernel, String> {
    Ok(Kernel { has_namespaces: false, rules: Ok("Seatbelt"), signals: true, unix_sockets: true })
}

/// Makes `command` one that runs under the profile. Its streams are not yet set.
pub fn apply(reach: &Reach, command: &mut Command) -> Result<()> {
    let mut confined = Command::new("/usr/bin/sandbox-exec");
    confined.args(seatbelt::arguments(reach)).arg("--").arg(command.get_program()).args(command.get_args());
    confined.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    confined.current_dir(command.get_current_dir().context("the shell has no folder")?);
    *command = confined;
    Ok(())
}
