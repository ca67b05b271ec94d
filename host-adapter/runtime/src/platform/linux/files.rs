//! Landlock: which files a shell can open, and which processes it can signal or trace.

use std::path::Path;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope,
};

use super::{Reach, namespaces::open_real};

const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// The kernel's Landlock version; negative if it has none.
pub fn version() -> i64 {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call takes no memory and creates nothing.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_VERSION) }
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
    let temporary = reach.temporary();
    // A right holds for all that is mounted beneath its folder.
    let holds_more = reach.read.iter().chain(&reach.write).any(|path| path.starts_with("/tmp"));
    let of_namespaces = [("/", read), ("/dev", own | AccessFs::IoctlDev), ("/tmp", own)];
    let of_namespaces = of_namespaces
        .map(|(path, access)| (Path::new(path), if holds_more { access & !AccessFs::ResolveUnix } else { access }));
    let rules = (reach.read.iter().filter(|_| !reach.namespaces).map(|path| (path.as_path(), read)))
        .chain(of_namespaces.into_iter().filter(|_| reach.namespaces))
        // A socket in the workspace may be served by a process outside.
        .chain(reach.write.iter().chain(&reach.layer).map(|path| (path.as_path(), own & !AccessFs::ResolveUnix)))
        .chain([(temporary.as_path(), own)])
        .chain(sinks.map(|path| (path, AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate)));
    for (path, access) in rules {
        ruleset = allow(ruleset, path, access).with_context(|| format!("cannot grant {}", path.display()))?;
    }
    Ok(ruleset)
}

fn allow(ruleset: RulesetCreated, path: &Path, access: BitFlags<AccessFs>) -> Result<RulesetCreated> {
    // Since the grant was made, another role may have put a link in the place of a folder.
    let handle = open_real(path)?;
    Ok(ruleset.add_rule(PathBeneath::new(handle, access))?)
}
