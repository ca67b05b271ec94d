//! Landlock: which files a shell can open, and which processes it can signal or trace.

use std::path::Path;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope,
};
use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, openat2};

use super::Reach;

const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// The kernel's Landlock version; negative if it has none.
pub fn version() -> i64 {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call takes no memory and creates nothing.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_VERSION) }
}

/// Whether Landlock can tell the shell's own Unix sockets from others. If not, it gets none.
pub fn confines_unix_sockets() -> bool {
    version() >= 9
}

pub fn ruleset(reach: &Reach) -> Result<RulesetCreated> {
    let all = AccessFs::from_all(ABI::V9);
    let read = AccessFs::from_read(ABI::V9);
    let own = all & !(AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::IoctlDev);
    let mut ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V3))?
        // The rest is newer than some kernels in use. Seccomp stands in for it, or the manifest says that it is missing.
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?;

    let sinks = SINKS.iter().map(Path::new).filter(|path| path.exists());
    let rules = (reach.read.iter().map(|path| (path.as_path(), read)))
        // A socket in the workspace may be served by a process outside.
        .chain(reach.write.iter().map(|path| (path.as_path(), own & !AccessFs::ResolveUnix)))
        .chain([(reach.temporary.as_path(), own)])
        .chain(sinks.map(|path| (path, AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate)));
    for (path, access) in rules {
        ruleset = allow(ruleset, path, access).with_context(|| format!("cannot grant {}", path.display()))?;
    }
    Ok(ruleset)
}

fn allow(ruleset: RulesetCreated, path: &Path, access: BitFlags<AccessFs>) -> Result<RulesetCreated> {
    // Since the grant was made, another role may have put a link in the place of a folder.
    let handle = openat2(CWD, path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty(), ResolveFlags::NO_SYMLINKS)?;
    Ok(ruleset.add_rule(PathBeneath::new(handle, access))?)
}
